use super::store::{can_lock, lacks_a_beam};
use crate::{
    flight::FlightState,
    maths::{Portable, rotation},
    stats::SeekerStats,
    world::{
        AircraftId, Contact,
        geometry::{FORWARD, Vec3, turn_toward, unit_or},
    },
};

/// The eye of the next missile to launch.
#[derive(Clone, Copy, Debug)]
pub struct Seeker {
    /// Where it looks, in the aircraft's own axes.
    pub direction: Vec3,
    pub lock: Option<AircraftId>,
}

impl Default for Seeker {
    fn default() -> Self {
        Self { direction: FORWARD, lock: None }
    }
}

impl Seeker {
    /// Slews toward a target inside its range and cone, or else back to the nose.
    pub fn track(&mut self, stats: &SeekerStats, own: &FlightState, target: Option<&Contact>, dt: f64) {
        let target =
            target.filter(|target| can_lock(stats.locks, target) && !lacks_a_beam(stats.locks, target));
        let seen = target.and_then(|target| {
            let offset = own.orientation.inverse() * (target.position - own.position);
            let visible = offset.norm() <= stats.range_m
                && offset.z >= offset.norm() * stats.lock_angle_deg.to_radians().cosine();
            visible.then(|| (target.id, unit_or(offset, FORWARD)))
        });
        let goal = seen.map_or(FORWARD, |(_, bearing)| bearing);
        // A locked head is gyro-stabilised, so the aircraft's own roll does not shake it off.
        let held = seen.is_some_and(|(id, _)| self.lock == Some(id));
        let from = if held { rotation(own.angular_velocity * -dt) * self.direction } else { self.direction };
        self.direction = turn_toward(from, goal, stats.slew_dps.to_radians() * dt);
        self.lock = seen.filter(|_| self.direction == goal).map(|(id, _)| id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        stats::Locks,
        testing::contact,
        world::{TICK, geometry::on_heading},
    };

    const STATS: SeekerStats = SeekerStats {
        locks: Locks::Air,
        range_m: 2000.0,
        lock_angle_deg: 45.0,
        slew_dps: 30.0,
        flare_chance: 0.0,
        radar: None,
    };

    fn ticks_to_lock(seeker: &mut Seeker, bearing_deg: f64, range_m: f64) -> Option<usize> {
        let target = contact(on_heading(bearing_deg) * range_m, Vec3::zeros());
        (1..=300).find(|_| {
            seeker.track(&STATS, &FlightState::default(), Some(&target), TICK);
            seeker.lock.is_some()
        })
    }

    #[test]
    fn it_locks_when_its_slew_arrives() {
        assert_eq!(ticks_to_lock(&mut Seeker::default(), 29.9, 1000.0), Some(60));
    }

    #[test]
    fn it_locks_only_what_its_file_says() {
        let locked = |locks, surface| {
            let (mut seeker, target) =
                (Seeker::default(), Contact { surface, ..contact(FORWARD * 900.0, Vec3::zeros()) });
            seeker.track(&SeekerStats { locks, ..STATS }, &FlightState::default(), Some(&target), TICK);
            seeker.lock.is_some()
        };
        assert_eq!(
            [Locks::Air, Locks::Surface, Locks::Both]
                .map(|locks| [locked(locks, false), locked(locks, true)]),
            [[true, false], [false, true], [true, true]]
        );
    }

    #[test]
    fn outside_its_range_or_cone_it_returns_to_the_nose() {
        for (bearing, range) in [(46.0, 1000.0), (20.0, 2001.0)] {
            let mut seeker = Seeker::default();
            assert!(ticks_to_lock(&mut seeker, 20.0, 1000.0).is_some());
            assert_eq!(ticks_to_lock(&mut seeker, bearing, range), None);
            assert_eq!(seeker.direction, FORWARD);
        }
    }
}
