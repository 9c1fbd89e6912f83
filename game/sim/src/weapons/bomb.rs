//! A bomb's fall, which the air does not slow.

use crate::{
    flight::FlightState,
    maths::Portable,
    stats::GuidanceStats,
    world::{
        AircraftId, Airspace, Contact, GRAVITY_MPS2, Ground,
        geometry::{UP, Vec3},
    },
};

/// A straight line this long in time strays 8 cm from the curve.
const STRIDE_S: f64 = 0.25;
const LONGEST_FALL_S: f64 = 120.0;

/// Where a bomb is `seconds` after it had this position and velocity.
pub fn fallen(position: Vec3, velocity: Vec3, seconds: f64) -> Vec3 {
    position + velocity * seconds - UP * (0.5 * GRAVITY_MPS2 * seconds * seconds)
}

/// The time that a bomb takes to get `drop_m` lower, if it is ever that high.
pub fn fall_s(velocity: Vec3, drop_m: f64) -> Option<f64> {
    Some((velocity.y + (velocity.y * velocity.y + 2.0 * GRAVITY_MPS2 * drop_m).sqrt()) / GRAVITY_MPS2)
        .filter(|seconds| *seconds > 0.0)
}

/// Where a bomb let go now would meet the ground.
pub fn impact_point(position: Vec3, velocity: Vec3, ground: &Ground) -> Option<Vec3> {
    (0..(LONGEST_FALL_S / STRIDE_S) as u32).find_map(|stride| {
        let [from, to] =
            [stride, stride + 1].map(|strides| fallen(position, velocity, f64::from(strides) * STRIDE_S));
        Some(from.lerp(&to, ground.first_hit(from, to)?))
    })
}

/// How far from where it would fall a guided bomb can land, after so many `seconds`. Half its g is kept in hand.
pub fn glide_slack_m(guidance: &GuidanceStats, seconds: f64) -> f64 {
    0.25 * guidance.turn_g * GRAVITY_MPS2 * seconds * seconds
}

/// The furthest that a guided bomb which `own` dropped now would hit `target` from.
pub fn glide_reach_m(guidance: &GuidanceStats, own: &FlightState, target: &Contact) -> f64 {
    let drop_m = own.position.y - target.position.y;
    let reach_m =
        |seconds| (own.velocity.xz().norm() * seconds + glide_slack_m(guidance, seconds)).hypotenuse(drop_m);
    fall_s(own.velocity, drop_m).map_or(0.0, reach_m).min(guidance.seeker.range_m)
}

/// The level push that brings a guided bomb down on `target`.
pub fn steering_mps2(guidance: &GuidanceStats, position: Vec3, velocity: Vec3, target: &Contact) -> Vec3 {
    // Twice would just do. More mends a miss early, while there is g to spare.
    const GAIN: f64 = 3.0;
    fall_s(velocity, position.y - target.position.y).map_or(Vec3::zeros(), |seconds| {
        let miss = target.position + target.velocity * seconds - fallen(position, velocity, seconds);
        (miss * (GAIN / (seconds * seconds))).cap_magnitude(guidance.turn_g * GRAVITY_MPS2)
    })
}

/// Whom a burst of this `damage` and `radius_m` at `position` hurts, in order of id, and by how much before their armour.
pub fn blast_victims(
    (damage, radius_m): (f64, f64),
    position: Vec3,
    airspace: &Airspace,
) -> Vec<(AircraftId, f64)> {
    let near = airspace.near_path(position, Vec3::zeros(), 0.0, radius_m);
    let hurt = near.map(|victim| (victim.id, blast_damage((damage, radius_m), position, victim)));
    let mut victims = Vec::from_iter(hurt.filter(|(_, amount)| *amount > 0.0));
    victims.sort_by_key(|(id, _)| *id);
    victims
}

/// The health that a burst of this `damage` and `radius_m` at `position` takes from `victim`, before its armour.
pub fn blast_damage((damage, radius_m): (f64, f64), position: Vec3, victim: &Contact) -> f64 {
    let gap_m = (victim.position - position).norm() - victim.radius_m;
    damage * (1.0 - gap_m / radius_m).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::contact, world::geometry::FORWARD};

    #[test]
    fn let_go_level_at_490_m_a_bomb_falls_for_ten_seconds() {
        let (height_m, velocity) = (50.0 * GRAVITY_MPS2, FORWARD * 200.0);
        let impact = impact_point(UP * height_m, velocity, &Ground::default()).unwrap();
        assert!(
            (impact - FORWARD * 2000.0).norm() < 0.5
                && (fall_s(velocity, height_m).unwrap() - 10.0).abs() < 1e-9
        );
    }

    #[test]
    fn a_blast_fades_from_the_hit_sphere_to_its_radius() {
        let damage =
            |range_m| blast_damage((200.0, 50.0), Vec3::zeros(), &contact(FORWARD * range_m, Vec3::zeros()));
        assert_eq!([2.0, 29.0, 60.0].map(damage), [200.0, 100.0, 0.0]);
    }
}
