//! Which way a runway or a dam should lie, for a designer who only clicks.

use super::MissionView;
use boresight::authoring::{Ground, Vec3, on_heading};
use boresight_sim::{
    generate::siting::{along, best_runway},
    world::{Boundary, geometry::at_altitude},
};

/// A dam looks this far for the valley's floor, and this far to each side for its ends.
const FLOOR_WITHIN_M: f64 = 300.0;
const WING_M: f64 = 1200.0;
const DEPTHS_M: [f64; 5] = [70.0, 50.0, 35.0, 25.0, 15.0];

/// No offset, and then `rings` rings of them that are `step_m` apart.
pub fn spiral(step_m: f64, rings: u8) -> impl Iterator<Item = Vec3> {
    let ring = move |ring: u8| {
        (0..24u8).map(move |step| on_heading(15.0 * f64::from(step)) * step_m * f64::from(ring))
    };
    [Vec3::zeros()].into_iter().chain((1..=rings).flat_map(ring))
}

/// The direction in which a runway through `middle` is flattest and has the clearest approach, inside the boundary.
pub fn runway_direction(middle: Vec3, length_m: f64, view: &MissionView) -> Vec3 {
    let boundary = view.mission().map(|(node, mission)| Boundary {
        centre: view.position(node),
        radius_m: mission.boundary_radius_m.into(),
        ..Boundary::default()
    });
    best_runway(middle, length_m, view.ground, boundary).0
}

/// The valley's floor near `place`, the way along the valley, and the depth in metres of the shortest deep dam there.
pub fn dam_near(place: Vec3, ground: &Ground) -> Option<(Vec3, Vec3, f64)> {
    let places = spiral(FLOOR_WITHIN_M / 6.0, 6)
        .map(|offset| at_altitude(place + offset, ground.height_m(place + offset)));
    let floor = places.min_by(|one, other| one.y.total_cmp(&other.y))?;
    DEPTHS_M.into_iter().find_map(|depth_m| {
        let wing = |way: Vec3| {
            along(floor, way, WING_M, 60).position(|place| ground.height_m(place) > floor.y + depth_m + 6.0)
        };
        let walls = (0..18u8)
            .map(|step| on_heading(10.0 * f64::from(step)))
            .filter_map(|way| Some((wing(way)? + wing(-way)?, way)));
        let (_, across) = walls.min_by_key(|(length, _)| *length)?;
        Some((floor, across.cross(&Vec3::y()), depth_m))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::generate::Heights;

    #[test]
    fn a_dam_goes_on_the_floor_and_square_to_the_valley_and_a_plain_has_no_place_for_one() {
        let valley = Heights::from_fn(10_000.0, 257, |x, z| 100.0 + 2000.0 * (x - z).abs()).ground();
        let (floor, axis, depth_m) = dam_near(Vec3::new(200.0, 0.0, 0.0), &valley).unwrap();
        assert!((floor.x - floor.z).abs() < 40.0 && depth_m == 70.0, "{floor:?}");
        assert!(axis.dot(&Vec3::new(1.0, 0.0, 1.0).normalize()).abs() > 0.9, "{axis:?}");
        assert_eq!(dam_near(Vec3::zeros(), &Heights::from_fn(10_000.0, 65, |_, _| 50.0).ground()), None);
    }
}
