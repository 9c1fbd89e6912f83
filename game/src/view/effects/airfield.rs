//! A runway's lights and its windsock.

use super::{glows::light, sprites::Sprite};
use boresight_sim::world::{
    Strip,
    geometry::{UP, Vec3},
};

const WHITE: [f32; 4] = [1.0, 0.95, 0.8, 0.9];
const RED: [f32; 4] = [1.0, 0.1, 0.06, 1.0];
const GREEN: [f32; 4] = [0.2, 1.0, 0.4, 1.0];
const SEEN_M: f64 = 25_000.0;
/// A windsock stands straight out in this wind.
const STIFF_MPS: f64 = 9.0;

/// How many of the four slope lights are white from `eye`: two on the slope, and more above it.
fn whites(strip: &Strip, eye: Vec3) -> usize {
    let offset = eye - strip.point(strip.lights_m, 0.0);
    let above = offset.y.atan2(offset.xz().norm()).to_degrees() / strip.slope_deg - 1.0;
    [-0.15, -0.05, 0.05, 0.15].into_iter().filter(|step| above > *step).count()
}

pub fn lights(strip: &Strip, wind: Vec3, eye: Vec3, foot_m: impl Fn(Vec3) -> f64, sprites: &mut Vec<Sprite>) {
    if strip.distance_m(eye).max(eye.y) > SEEN_M {
        return;
    }
    let mut lamp = |along_m: f64, right_m: f64, radius_m: f64, color| {
        let (place, distance_m) =
            (strip.point(along_m, right_m), (strip.point(along_m, right_m) - eye).norm());
        // Drawn nearer, or the ground would cut it in half.
        let nearer = (distance_m / 5000.0).min(0.1);
        let position = Vec3::new(place.x, foot_m(place) + radius_m, place.z).lerp(&eye, nearer);
        sprites.push(
            light(position, Vec3::zeros(), radius_m, color)
                .faded(1.2 - distance_m / (radius_m * 0.5 * SEEN_M)),
        );
    };
    let (edge_m, count) = (0.5 * strip.width_m + 1.5, (strip.length_m / 100.0).round());
    for (place, side) in (0..=count as u32).flat_map(|place| [-1.0, 1.0].map(|side| (f64::from(place), side)))
    {
        lamp(strip.length_m * place / count, side * edge_m, 0.4, WHITE);
    }
    for place in (-4..=4).map(f64::from) {
        lamp(-2.0, place * edge_m / 4.0, 0.5, GREEN);
        lamp(strip.length_m + 2.0, place * edge_m / 4.0, 0.5, RED);
        lamp(-100.0 * (place + 5.0), 0.0, 0.7, WHITE);
    }
    let spacing_m = 10.0 + 1.5 * strip.slope_deg;
    for place in 0..4 {
        lamp(
            strip.lights_m,
            -edge_m - spacing_m * (4 - place) as f64,
            1.6,
            if place < whites(strip, eye) { WHITE } else { RED },
        );
    }
    let (top, stiffness) =
        (strip.point(200.0, edge_m + 20.0) + UP * 8.0, (wind.xz().norm() / STIFF_MPS).min(1.0));
    let sock = (wind.try_normalize(1e-6).unwrap_or(-UP) * stiffness - UP * (1.05 - stiffness)).normalize();
    let cloth = |position, stretch, radius_m, color| Sprite {
        glow: 0.0,
        hardness: 8.0,
        ..light(position, stretch, radius_m, color)
    };
    sprites.push(cloth(top - UP * 4.0, UP * 4.5, 0.2, [0.8, 0.8, 0.8, 1.0]));
    sprites.extend((0..4u8).map(|band| {
        cloth(
            top + sock * (0.7 + 1.3 * f64::from(band)),
            sock * 0.3,
            0.9 - 0.13 * f64::from(band),
            [[1.0, 0.4, 0.1, 1.0], [0.95; 4]][usize::from(band % 2)],
        )
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slope_lights_are_two_and_two_on_the_slope_and_all_red_well_below() {
        let mut strip = boresight_sim::story::Runway::default()
            .strip(&fyrox::scene::pivot::PivotBuilder::new(Default::default()).build_node());
        (strip.threshold, strip.direction, strip.slope_deg, strip.lights_m) =
            (Vec3::zeros(), Vec3::z(), 3.0, 0.0);
        assert_eq!(
            [2.0f64, 2.7, 3.0, 3.3, 4.0]
                .map(|deg| whites(&strip, Vec3::new(0.0, 1000.0 * deg.to_radians().tan(), -1000.0))),
            [0, 1, 2, 3, 4]
        );
    }
}
