use super::{flares::seduction_chance, intercept, sweep};
use crate::{
    stats::MissileStats,
    world::{
        AircraftId, Airspace, Contact, GRAVITY_MPS2, Ground, Team,
        geometry::{Vec3, turn_toward, unit_or},
    },
};
use rand::Rng;

/// A missile in flight.
#[derive(Clone, Copy, Debug)]
pub struct MissileFlight {
    pub shooter: AircraftId,
    pub team: Team,
    /// With none, it flies straight.
    pub target: Option<AircraftId>,
    pub position: Vec3,
    /// The unit vector that it flies along.
    pub direction: Vec3,
    pub age_s: f64,
    /// The number of the last flare that it has weighed up.
    pub last_flare: u32,
    /// The flare that it has left its target for.
    pub decoy: Option<(AircraftId, u32)>,
}

/// A missile's end.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub position: Vec3,
    /// Time into the step.
    after_s: f64,
}

impl MissileFlight {
    /// Gives each new flare of its target's one chance to draw it off.
    pub fn weigh_flares(&mut self, stats: &MissileStats, airspace: &Airspace, rng: &mut impl Rng) {
        let Some(target) = self.target.and_then(|id| airspace.contact(id)) else { return };
        for flare in airspace.flares_of(target.id) {
            let is_new = flare.serial > self.last_flare && self.age_s > 0.0;
            self.last_flare = self.last_flare.max(flare.serial);
            if is_new
                && rng.gen_bool(seduction_chance(
                    &stats.seeker,
                    self.position,
                    self.direction * stats.speed_mps,
                    target,
                    flare,
                ))
            {
                (self.target, self.decoy) = (None, Some((flare.owner, flare.serial)));
            }
        }
    }

    /// Flies on for `dt` seconds, unless it explodes.
    pub fn step(
        &mut self,
        stats: &MissileStats,
        airspace: &Airspace,
        ground: &Ground,
        dt: f64,
    ) -> Option<Blast> {
        let target = self.target.and_then(|id| airspace.contact(id));
        self.target = target.map(|target| target.id);
        let flare = self
            .decoy
            .and_then(|(owner, serial)| airspace.flares_of(owner).find(|flare| flare.serial == serial));
        let flare = flare.map(|flare| Contact {
            position: flare.position,
            velocity: flare.velocity,
            ..Contact::default()
        });
        let mut lost = false;
        if let Some(target) = target.or(flare.as_ref()) {
            // Its speed is fixed, so it inherits nothing. A target too fast to catch is still chased.
            let aim = intercept(self.position, Vec3::zeros(), stats.speed_mps, target).map_or_else(
                || unit_or(target.position - self.position, self.direction),
                |lead| lead.direction,
            );
            lost = self.direction.angle(&aim) > stats.tracking_angle_deg.to_radians();
            self.direction =
                turn_toward(self.direction, aim, stats.turn_g * GRAVITY_MPS2 / stats.speed_mps * dt);
        }
        if lost || self.age_s >= stats.fuel_s {
            return Some(Blast { position: self.position, after_s: 0.0 });
        }
        let velocity = self.direction * stats.speed_mps;
        let enemies = airspace
            .near_path(self.position, velocity, dt, stats.fuse_radius_m)
            .filter(|contact| contact.team != self.team);
        let strike = sweep(self.position, velocity, stats.fuse_radius_m, enemies, ground, dt);
        self.position += velocity * dt;
        self.age_s += dt;
        strike.map(|strike| Blast { position: strike.position, after_s: strike.after_s })
    }

    /// The aircraft inside `blast`, friends included, but never the shooter.
    pub fn victims<'a>(
        &'a self,
        blast: Blast,
        stats: &'a MissileStats,
        airspace: &'a Airspace,
    ) -> impl Iterator<Item = AircraftId> + 'a {
        // What set off the fuse is exactly at its radius, which may equal the blast's.
        const ROUNDING_M: f64 = 1e-6;
        airspace
            .near_path(blast.position, Vec3::zeros(), blast.after_s, stats.blast_radius_m)
            .filter(move |contact| {
                let distance = (contact.position + contact.velocity * blast.after_s - blast.position).norm();
                contact.id != self.shooter && distance <= stats.blast_radius_m + contact.radius_m + ROUNDING_M
            })
            .map(|contact| contact.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        stats::{Locks, SeekerStats},
        testing::contact,
        world::{
            TICK,
            geometry::{FORWARD, RIGHT, UP},
        },
    };

    const STATS: MissileStats = MissileStats {
        speed_mps: 400.0,
        turn_g: 8.0,
        fuel_s: 10.0,
        tracking_angle_deg: 90.0,
        fuse_radius_m: 5.0,
        blast_radius_m: 5.0,
        damage: 50.0,
        seeker: SeekerStats {
            locks: Locks::Air,
            range_m: 2000.0,
            lock_angle_deg: 45.0,
            slew_dps: 30.0,
            flare_chance: 0.8,
        },
    };
    const START: Vec3 = Vec3::new(0.0, 1000.0, 0.0);

    fn launched(direction: Vec3) -> MissileFlight {
        let target = Some(contact(START, START).id);
        MissileFlight {
            shooter: AircraftId(9),
            team: Team::Blue,
            target,
            position: START,
            direction,
            age_s: 0.0,
            last_flare: 0,
            decoy: None,
        }
    }

    /// Where and when it exploded, and how many aircraft that hurt.
    fn fly(mut missile: MissileFlight, contacts: Vec<Contact>) -> (Vec3, f64, usize) {
        let mut airspace = Airspace::of(contacts);
        loop {
            if let Some(blast) = missile.step(&STATS, &airspace, &Ground::default(), TICK) {
                return (blast.position, missile.age_s, missile.victims(blast, &STATS, &airspace).count());
            }
            airspace =
                Airspace::of(airspace.contacts().iter().map(|contact| Contact {
                    position: contact.position + contact.velocity * TICK,
                    ..*contact
                }));
        }
    }

    #[test]
    fn launched_on_a_collision_course_it_never_needs_to_turn() {
        let target = contact(START + FORWARD * 1600.0, RIGHT * 240.0);
        let course = RIGHT * 0.6 + FORWARD * 0.8;
        let (position, seconds, victims) = fly(launched(course), vec![target]);
        assert!((position - START).angle(&course) < 1e-6);
        assert!((seconds - 5.0).abs() < 0.05);
        assert_eq!(victims, 1);
    }

    #[test]
    fn it_turns_at_the_rate_that_its_g_gives() {
        let airspace = Airspace::of([contact(START + (RIGHT + FORWARD) * 9000.0, Vec3::zeros())]);
        let mut missile = launched(FORWARD);
        for _ in 0..60 {
            missile.step(&STATS, &airspace, &Ground::default(), TICK);
        }
        assert!((missile.direction.angle(&FORWARD) - 8.0 * GRAVITY_MPS2 / 400.0).abs() < 1e-6);
    }

    #[test]
    fn it_explodes_when_the_aim_point_leaves_its_tracking_angle() {
        assert_eq!(
            fly(launched(FORWARD), vec![contact(START - FORWARD * 500.0, Vec3::zeros())]),
            (START, 0.0, 0)
        );
    }

    #[test]
    fn with_its_target_gone_it_flies_straight_until_its_fuel_or_the_ground_ends_it() {
        let (position, ..) = fly(launched(FORWARD), Vec::new());
        assert!((position - START - FORWARD * 4000.0).norm() < 7.0);
        assert!(fly(launched(-UP), Vec::new()).0.norm() < 1e-6);
    }
}
