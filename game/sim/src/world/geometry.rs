//! Axes and the vector maths that every layer shares.
//!
//! The world has Y up, Z north and X *west*, with the sea at Y = 0. An aircraft has Z forward,
//! Y up and X to its *left*. Both follow from Fyrox and glTF being right-handed with Z in front.

use crate::{maths::Portable, stats::Offset};
use fyrox::core::algebra::{UnitQuaternion, Vector3};

/// A position in metres, or any other vector.
pub type Vec3 = Vector3<f64>;
/// An orientation.
pub type Quat = UnitQuaternion<f64>;

pub const FORWARD: Vec3 = Vec3::new(0.0, 0.0, 1.0);
pub const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
pub const RIGHT: Vec3 = Vec3::new(-1.0, 0.0, 0.0);

impl From<Offset> for Vec3 {
    fn from(Offset(right, up, forward): Offset) -> Self {
        RIGHT * right + UP * up + FORWARD * forward
    }
}

/// `vector` scaled to length 1, or `fallback` if it has no direction.
pub fn unit_or(vector: Vec3, fallback: Vec3) -> Vec3 {
    vector.try_normalize(1e-9).unwrap_or(fallback)
}

/// The part of `vector` at right angles to the unit vector `axis`.
pub fn across(vector: Vec3, axis: Vec3) -> Vec3 {
    vector - axis * vector.dot(&axis)
}

/// The compass heading of `direction`, in degrees from 0 to 360.
pub fn heading_deg(direction: Vec3) -> f64 {
    (-direction.x).arctangent_over(direction.z).to_degrees().rem_euclid(360.0)
}

/// The nearest of the eight points of the compass to `direction`, such as "north-east".
pub fn compass_point(direction: Vec3) -> &'static str {
    const POINTS: [&str; 8] =
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
    POINTS[(heading_deg(direction) / 45.0).round() as usize % 8]
}

/// The level unit vector on a compass heading in degrees.
pub fn on_heading(heading_deg: f64) -> Vec3 {
    let (sin, cos) = heading_deg.to_radians().sine_cosine();
    RIGHT * sin + FORWARD * cos
}

/// The wings-level orientation whose nose points along `direction`.
pub fn facing(direction: Vec3) -> Quat {
    let direction = unit_or(direction, FORWARD);
    Quat::face_towards(&direction, &unit_or(across(UP, direction), FORWARD))
}

/// The unit vector `from`, turned toward the unit vector `to` by at most `max_angle` radians.
pub fn turn_toward(from: Vec3, to: Vec3, max_angle: f64) -> Vec3 {
    if from == to || max_angle >= std::f64::consts::PI {
        return to;
    }
    let (sine, cosine) = max_angle.sine_cosine();
    if from.dot(&to) >= cosine {
        return to;
    }
    let aside = across(to, from).try_normalize(1e-9).unwrap_or_else(|| facing(from) * -RIGHT);
    (from * cosine + aside * sine).normalize()
}

/// Radians that the level vector `to` lies to the right of the level vector `from`.
pub fn angle_to_the_right(from: Vec3, to: Vec3) -> f64 {
    (from.x * to.z - from.z * to.x).arctangent_over(from.x * to.x + from.z * to.z)
}

/// `vector` turned to the right by `angle` radians, about the upright.
pub fn turned_right(vector: Vec3, angle: f64) -> Vec3 {
    let (sin, cos) = angle.sine_cosine();
    Vec3::new(vector.x * cos - vector.z * sin, vector.y, vector.z * cos + vector.x * sin)
}

/// The level unit vector along `vector`, or `fallback` if it is upright.
pub fn level_or(vector: Vec3, fallback: Vec3) -> Vec3 {
    unit_or(across(vector, UP), fallback)
}

/// `position` at another height above the sea.
pub fn at_altitude(position: Vec3, altitude_m: f64) -> Vec3 {
    Vec3::new(position.x, altitude_m, position.z)
}

/// Metres from `point` to the nearest point of a straight stretch, seen from above.
pub fn distance_to_stretch(point: Vec3, [from, to]: [Vec3; 2]) -> f64 {
    let (offset, stretch) = ((point - from).xz(), (to - from).xz());
    (offset - stretch * (offset.dot(&stretch) / stretch.norm_squared().max(1e-9)).clamp(0.0, 1.0)).norm()
}

/// From 0 at `from` to 1 at `to`, level at both.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The part of a convex `polygon` where `inside`, which must change evenly with place, is not negative.
pub fn clipped(polygon: &[Vec3], inside: impl Fn(Vec3) -> f64) -> Vec<Vec3> {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let kept = sides.flat_map(|(from, to)| {
        let (start, end) = (inside(*from), inside(*to));
        [(start >= 0.0).then_some(*from), (start * end < 0.0).then(|| from.lerp(to, start / (start - end)))]
    });
    kept.flatten().collect()
}

/// `value` moved toward `goal` by at most `max_step`.
pub fn approach(value: f64, goal: f64, max_step: f64) -> f64 {
    value + (goal - value).clamp(-max_step, max_step)
}

/// How far through `travel`, from 0 to 1, a point that starts at `offset` from a sphere's centre
/// is first inside it. Both are relative to the sphere, so it may be moving too.
pub fn sweep_sphere(offset: Vec3, travel: Vec3, radius: f64) -> Option<f64> {
    let outside = offset.norm_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(&travel);
    let discriminant = closing * closing - travel.norm_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some(outside / (closing + discriminant.sqrt())).filter(|share| *share <= 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn east_is_to_the_right_of_north() {
        assert!((heading_deg(facing(FORWARD) * RIGHT) - 90.0).abs() < 1e-9);
        assert!((heading_deg(on_heading(250.0)) - 250.0).abs() < 1e-9);
    }

    #[test]
    fn a_sweep_finds_the_entry_point_even_when_it_ends_beyond_the_sphere() {
        let start = FORWARD * -10.0;
        assert_eq!(sweep_sphere(start, FORWARD * 32.0, 2.0), Some(0.25));
        assert_eq!(sweep_sphere(start, FORWARD * 7.0, 2.0), None);
        assert_eq!(sweep_sphere(start, FORWARD * -32.0, 2.0), None);
        assert_eq!(sweep_sphere(start + UP * 2.1, FORWARD * 32.0, 2.0), None);
    }

    #[test]
    fn turning_toward_the_opposite_direction_still_turns() {
        assert!((turn_toward(UP, -UP, 0.1).angle(&UP) - 0.1).abs() < 1e-9);
    }
}
