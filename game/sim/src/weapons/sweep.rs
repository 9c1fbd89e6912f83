use crate::world::{
    AircraftId, Contact, Ground,
    geometry::{Vec3, sweep_sphere},
};

/// The first thing that a shot met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// `None` for the ground.
    pub aircraft: Option<AircraftId>,
    pub position: Vec3,
    /// Time into the step.
    pub after_s: f64,
}

/// Follows a shot for `dt` seconds, against the ground and against each aircraft's own motion, so
/// nothing tunnels at any closing speed. It strikes an aircraft within `reach_m` of its hit sphere.
pub fn sweep<'a>(
    position: Vec3,
    velocity: Vec3,
    reach_m: f64,
    aircraft: impl Iterator<Item = &'a Contact>,
    ground: &Ground,
    dt: f64,
) -> Option<Strike> {
    let hits = aircraft.filter_map(|contact| {
        let travel = (velocity - contact.velocity) * dt;
        Some((
            sweep_sphere(position - contact.position, travel, contact.radius_m + reach_m)?,
            Some(contact.id),
        ))
    });
    let ground_hit =
        ground.first_contact(position, position + velocity * dt, 0.0, 0.0).map(|share| (share, None));
    let (share, aircraft) = hits
        .chain(ground_hit)
        .min_by(|a, b| a.0.total_cmp(&b.0).then((a.1.is_none(), a.1).cmp(&(b.1.is_none(), b.1))))?;
    Some(Strike { aircraft, position: position + velocity * (share * dt), after_s: share * dt })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::contact,
        world::{
            TICK,
            geometry::{FORWARD, RIGHT, UP},
        },
    };

    fn hits(velocity: Vec3, mut target: Contact) -> bool {
        let mut position = UP * 500.0;
        (0..120).any(|_| {
            let strike = sweep(position, velocity, 0.0, [target].iter(), &Ground::default(), TICK);
            position += velocity * TICK;
            target.position += target.velocity * TICK;
            strike.is_some()
        })
    }

    #[test]
    fn a_round_closing_at_1600_mps_hits_whatever_the_tick_phase() {
        for phase in 0..100 {
            let start = UP * 500.0 + FORWARD * (800.0 + 0.3 * f64::from(phase));
            assert!(hits(FORWARD * 1300.0, contact(start, FORWARD * -300.0)));
            assert!(!hits(FORWARD * 1300.0, contact(start + RIGHT * 4.1, FORWARD * -300.0)));
        }
    }

    #[test]
    fn a_target_that_crosses_the_path_within_one_tick_is_hit() {
        // It is 15 m to one side when one tick begins, and 15 m to the other when the next does.
        let seconds = 30.5 * TICK;
        let start = UP * 500.0 + FORWARD * (1000.0 * seconds) - RIGHT * (1800.0 * seconds);
        assert!(hits(FORWARD * 1000.0, contact(start, RIGHT * 1800.0)));
    }

    #[test]
    fn the_ground_shields_what_is_behind_it() {
        let sunken = contact(UP * -10.0, Vec3::zeros());
        let strike = sweep(UP * 2.0, UP * -1000.0, 0.0, [sunken].iter(), &Ground::default(), TICK).unwrap();
        assert_eq!(strike.aircraft, None);
        assert!(strike.position.y.abs() < 1e-9);
    }
}
