//! A bomb's fall, which the air does not slow.

use crate::{
    stats::BombStats,
    world::{
        Contact, GRAVITY_MPS2, Ground,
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

/// The health that a burst at `position` takes from `victim`.
pub fn blast_damage(stats: &BombStats, position: Vec3, victim: &Contact) -> f64 {
    let gap_m = (victim.position - position).norm() - victim.radius_m;
    stats.damage * (1.0 - gap_m / stats.blast_radius_m).clamp(0.0, 1.0)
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
        let stats = BombStats { blast_radius_m: 50.0, damage: 200.0, interval_s: 1.0 };
        let damage =
            |range_m| blast_damage(&stats, Vec3::zeros(), &contact(FORWARD * range_m, Vec3::zeros()));
        assert_eq!([2.0, 29.0, 60.0].map(damage), [200.0, 100.0, 0.0]);
    }
}
