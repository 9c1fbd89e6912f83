//! Whether a seeker falls for a flare, or for chaff.

use crate::{
    stats::SeekerStats,
    world::{
        Contact, Decoy,
        geometry::{Vec3, across, unit_or},
    },
};

/// A flare works best dropped between these times before the hit. Later, the missile is committed.
/// Earlier, it has time to see that the flare is not flying.
const BEST_S: (f64, f64) = (0.8, 2.0);
const USELESS_S: (f64, f64) = (0.2, 5.0);

/// The time until something at `position` reaches `target`, at the speed at which they now close.
pub fn time_to_hit_s(position: Vec3, velocity: Vec3, target_position: Vec3, target_velocity: Vec3) -> f64 {
    let offset = target_position - position;
    offset.norm_squared() / (velocity - target_velocity).dot(&offset).max(1e-9)
}

/// The chance that a missile at `position` leaves `target` for a decoy that it has just dropped.
pub fn seduction_chance(
    seeker: &SeekerStats,
    position: Vec3,
    velocity: Vec3,
    target: &Contact,
    flare: &Decoy,
) -> f64 {
    let left_s = time_to_hit_s(position, velocity, target.position, target.velocity);
    let timing = ((left_s - USELESS_S.0) / (BEST_S.0 - USELESS_S.0))
        .min((USELESS_S.1 - left_s) / (USELESS_S.1 - BEST_S.1))
        .clamp(0.0, 1.0);
    let (sight, course) =
        (unit_or(target.position - position, Vec3::zeros()), unit_or(target.velocity, Vec3::zeros()));
    if flare.is_chaff {
        // Chaff stops at once, so only a target that is side-on has an echo like it.
        let aspect = 0.3 + 0.7 * across(course, sight).norm_squared();
        return seeker.radar.map_or(0.0, |radar| radar.chaff_chance) * timing * aspect;
    }
    // Side-on, flare and aircraft part quickly. From behind, the engine outshines it.
    let aspect = (0.5 + 0.5 * across(course, sight).norm())
        * (1.0 - 0.6 * course.dot(&sight).max(0.0) * flare.rival_heat);
    seeker.flare_chance * timing * aspect
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::{contact, library},
        world::geometry::{FORWARD, RIGHT},
    };

    #[test]
    fn a_flare_works_best_side_on_and_in_time_and_worst_from_behind_a_hot_engine() {
        let seeker = library().missile("heatseeker").unwrap().seeker;
        let chance = |range_m: f64, course: Vec3, rival_heat| {
            let target = contact(FORWARD * range_m, course * 200.0);
            let flare = Decoy {
                owner: target.id,
                serial: 1,
                position: target.position,
                velocity: target.velocity,
                rival_heat,
                is_chaff: false,
            };
            seduction_chance(&seeker, Vec3::zeros(), FORWARD * 500.0, &target, &flare)
        };
        assert_eq!(
            [50.0, 750.0, 3000.0].map(|range_m| chance(range_m, RIGHT, 1.0)),
            [0.0, seeker.flare_chance, 0.0]
        );
        assert!(
            chance(450.0, FORWARD, 1.0) < chance(450.0, FORWARD, 0.0)
                && chance(450.0, FORWARD, 0.0) < seeker.flare_chance
        );
    }
}
