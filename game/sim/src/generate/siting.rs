//! Which way a runway should lie, and how high.

use crate::world::{
    Boundary, Ground,
    geometry::{FORWARD, Vec3, on_heading},
};

/// An approach is looked at this far out, and must be clear under this slope.
const APPROACH_M: f64 = 8000.0;
const APPROACH_SLOPE: f64 = 0.04;

/// The ends of `steps` equal steps along a line, and its start.
pub fn along(from: Vec3, direction: Vec3, length_m: f64, steps: u8) -> impl Iterator<Item = Vec3> + Clone {
    (0..=steps).map(move |step| from + direction * length_m * f64::from(step) / f64::from(steps))
}

/// The mean height of the ground under a runway, where it needs the least digging.
pub fn runway_level_m(threshold: Vec3, direction: Vec3, length_m: f64, ground: &Ground) -> f64 {
    (along(threshold, direction, length_m, 10).map(|place| ground.height_m(place)).sum::<f64>() / 11.0)
        .round()
}

/// The direction in which a runway through `middle` is flattest and has the clearest approach, inside the boundary.
/// With it come the metres of ground that are still in the way.
pub fn best_runway(middle: Vec3, length_m: f64, ground: &Ground, boundary: Option<Boundary>) -> (Vec3, f64) {
    let outside_m = |place: Vec3| boundary.map_or(0.0, |boundary| -boundary.margin_m(place)).max(0.0);
    let cost_m = |direction: Vec3| {
        let threshold = middle - direction * 0.5 * length_m;
        let level_m = runway_level_m(threshold, direction, length_m, ground);
        let strip = along(threshold, direction, length_m, 20);
        let digging_m = strip.map(|place| {
            (ground.height_m(place) - level_m).abs()
                + outside_m(place)
                + if ground.is_water(place) { 30.0 } else { 0.0 }
        });
        let blocked_m = |way: Vec3| {
            let end = middle + way * 0.5 * length_m;
            let over = |place: Vec3| {
                ground.height_m(place) - level_m - APPROACH_SLOPE * (place - end).norm()
                    + 0.1 * outside_m(place)
            };
            along(end, way, APPROACH_M, 40).map(over).fold(0.0, f64::max)
        };
        digging_m.sum::<f64>() / 21.0 + blocked_m(-direction) + 0.7 * blocked_m(direction)
    };
    let directions = (0..72u8).map(|step| on_heading(5.0 * f64::from(step)));
    directions
        .map(|direction| (direction, cost_m(direction)))
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap_or((FORWARD, 0.0))
}
