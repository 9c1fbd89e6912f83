use crate::view::{
    camera::Lens,
    canvas::{Picture, Point},
};
use boresight_sim::world::geometry::{UP, Vec3};
use fyrox::core::color::Color;
use rand::Rng;

const MOST_DROPS: f32 = 260.0;
const FALL_MPS: f64 = 9.0;
/// Drops fill a box of this size round the eye, and each is drawn out over this time.
const BOX_M: f64 = 50.0;
const STREAK_S: f64 = 0.02;

/// Streaks of `rain`, from 0 to 1, for an eye that moves through the air at `air_velocity`.
pub fn draw_rain(rain: f32, air_velocity: Vec3, seconds: f64, lens: &Lens, picture: &mut Picture) {
    let (mut rng, past) = (rand_pcg::Pcg32::new((seconds * 30.0) as u64, 5), -air_velocity - UP * FALL_MPS);
    let middle = lens.view.position + lens.view.orientation * Vec3::z() * (0.55 * BOX_M);
    for _ in 0..(MOST_DROPS * rain) as u32 {
        let drop = middle + Vec3::from_fn(|_, _| rng.gen_range(-0.5..0.5)) * BOX_M;
        let Some((from, to)) =
            lens.visible(drop).zip(lens.point(drop + (past * STREAK_S).cap_magnitude(3.0) - UP * 0.3))
        else {
            continue;
        };
        let side = (to - from).try_normalize(0.1).map_or(Point::x(), |way| Point::new(-way.y, way.x)) * 0.7;
        picture.fill(&[from, to + side, to - side], Color::from_rgba(215, 225, 235, 120));
    }
}
