//! Lines for spawns and the mission's area. Their size is in pixels, so they read from any distance.

use super::{Labels, PLATE, Projector};
use crate::ui::{ACCENT, PLAIN};
use boresight::authoring::{Ground, Library, Picture, Point, Reach, Seat, Vec3, heading_deg, on_heading};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left};

const SEEKER: Color = Color::opaque(255, 150, 90);
const TURN: Color = Color::opaque(150, 240, 190);
const ARROW_PX: (f64, f64) = (28.0, 58.0);

/// A level arc round `centre` between two headings.
fn arc(centre: Vec3, radius_m: f64, from_deg: f64, to_deg: f64) -> impl Iterator<Item = Vec3> {
    const SIDES: u8 = 64;
    (0..=SIDES).map(move |side| {
        centre + on_heading(from_deg + (to_deg - from_deg) * f64::from(side) / f64::from(SIDES)) * radius_m
    })
}

pub fn draw_boundary(
    centre: Vec3,
    radius_m: f64,
    ground: &Ground,
    projector: &Projector,
    picture: &mut Picture,
) {
    let on_ground = |point: Vec3| Vec3::new(point.x, ground.height_m(point), point.z);
    projector.line(arc(centre, radius_m, 0.0, 360.0).map(on_ground), 1.2, PLAIN.with_new_alpha(150), picture);
    if let Some(north) = projector.place(on_ground(centre + on_heading(0.0) * radius_m)) {
        picture.text(north + Point::y() * 10.0, Center, 13.0, PLAIN, "N");
    }
}

/// An arrow along `direction`, and a line down to the ground.
pub fn draw_heading(
    position: Vec3,
    direction: Vec3,
    color: Color,
    ground: &Ground,
    projector: &Projector,
    picture: &mut Picture,
) {
    let pixel_m = projector.metres_per_pixel(position);
    let (tip, side) = (
        position + direction * (ARROW_PX.1 * pixel_m),
        on_heading(heading_deg(direction) + 90.0) * (8.0 * pixel_m),
    );
    let neck = tip - direction * (16.0 * pixel_m);
    projector.line([position + direction * (ARROW_PX.0 * pixel_m), tip], 3.0, color, picture);
    projector.line([neck + side, tip, neck - side], 3.0, color, picture);

    let foot = Vec3::new(position.x, ground.height_m(position), position.z);
    projector.line([position, foot], 1.3, color, picture);
    projector.line(arc(foot, 6.0 * pixel_m, 0.0, 360.0).step_by(4), 1.3, color, picture);
}

/// The seeker's cone, the cannon's range and the tightest turn either way, or how far a surface unit shoots.
pub fn draw_reach(
    seat: &Seat,
    library: &Library,
    projector: &Projector,
    labels: &mut Labels,
    picture: &mut Picture,
) {
    if seat.surface {
        let range_m = Reach::of_unit_m(&seat.aircraft, library);
        return range_m.into_iter().for_each(|range_m| {
            projector.line(arc(seat.position, range_m, 0.0, 360.0), 1.5, SEEKER, picture)
        });
    }
    let Some(reach) = Reach::of(&seat.aircraft, library, seat.position.y, seat.speed_mps) else { return };
    let (position, heading) = (seat.position, heading_deg(seat.direction));
    let mut legend = Vec::new();
    if let Some((range_m, angle_deg)) = reach.seeker {
        let fan = [position]
            .into_iter()
            .chain(arc(position, range_m, heading - angle_deg, heading + angle_deg))
            .chain([position]);
        projector.line(fan, 1.5, SEEKER, picture);
        legend.push((SEEKER, format!("Seeker: {range_m:.0} m, {angle_deg:.0}° off the nose")));
    }
    if let Some(range_m) = reach.cannon_m {
        projector.line(
            arc(position, range_m, heading - 12.0, heading + 12.0).step_by(8),
            2.5,
            ACCENT,
            picture,
        );
        legend.push((ACCENT, format!("Cannon: {range_m:.0} m")));
    }
    if let Some(radius_m) = reach.turn_radius_m {
        for side in [-90.0, 90.0] {
            projector.line(
                arc(position + on_heading(heading + side) * radius_m, radius_m, 0.0, 360.0),
                1.3,
                TURN,
                picture,
            );
        }
        legend.push((TURN, format!("Tightest turn: {radius_m:.0} m radius")));
    }
    let size = Point::new(215.0, 8.0 + 17.0 * legend.len() as f32);
    let corner = Point::new(8.0, projector.size.y - 28.0 - size.y);
    picture.fill_box(corner, size, PLATE);
    labels.keep_clear(corner, size);
    for (row, (color, words)) in legend.into_iter().enumerate() {
        picture.text(corner + Point::new(8.0, 12.0 + 17.0 * row as f32), Left, 12.0, color, words);
    }
}
