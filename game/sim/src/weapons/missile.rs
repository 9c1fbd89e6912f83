use super::{
    flares::seduction_chance, gun::scattered, intercept, lacks_a_beam, motor::Motion, share_through, sweep,
};
use crate::{
    maths::Direction,
    stats::{Locks, MissileStats},
    world::{
        AircraftId, Airspace, Contact, Ground, TICK, Team, Threat,
        geometry::{Vec3, facing, turn_toward, unit_or},
    },
};
use rand::Rng;

/// A radar seeker gives up a target that it has not seen for this long.
const MEMORY_S: f64 = 1.0;
/// It looks for its target among the hills once in this many ticks.
const TICKS_PER_LOOK: u64 = 10;
/// A missile that has lost its beam strays by up to this, so it still hits from near.
const STRAY_DEG: f64 = 1.5;
/// Pilots reckon that they could flee at this speed.
const FLEEING_MPS: f64 = 300.0;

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
    pub speed_mps: f64,
    pub age_s: f64,
    /// For how long its radar has not seen its target.
    pub blind_s: f64,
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
    fn motion(&self) -> Motion {
        Motion { speed_mps: self.speed_mps, age_s: self.age_s, altitude_m: self.position.y }
    }

    /// How pilots see it, with a warhead that pierces so much.
    pub fn threat(&self, stats: &MissileStats, pierces_mm: f64, armour_mm: f64) -> Threat {
        Threat {
            position: self.position,
            velocity: self.direction * self.speed_mps,
            target: self.target,
            homes_by_radar: stats.seeker.radar.is_some(),
            needs_a_beam: stats.seeker.locks == Locks::Radars,
            expected_damage: stats.motor.map_or(0.0, |_| stats.damage * share_through(armour_mm, pierces_mm)),
            chase_m: self.motion().reach_m(stats, FLEEING_MPS),
        }
    }

    /// A radar seeker loses a target that is behind a hill, or that is low and side-on, so that its echo is the ground's.
    fn keep_sight(&mut self, stats: &MissileStats, airspace: &Airspace, ground: &Ground) {
        let Some(radar) = stats.seeker.radar else { return };
        let is_due = ((self.age_s / TICK).round() as u64).is_multiple_of(TICKS_PER_LOOK);
        let Some(target) =
            self.target.and_then(|id| airspace.contact(id)).filter(|target| is_due && !target.surface)
        else {
            return;
        };
        let sight = unit_or(target.position - self.position, self.direction);
        let is_blind = (target.velocity.dot(&sight).abs() < radar.notch_mps
            && ground.clearance_m(target.position) < radar.clutter_m)
            || ground.first_hit(self.position, target.position).is_some();
        self.blind_s = if is_blind { self.blind_s + TICKS_PER_LOOK as f64 * TICK } else { 0.0 };
        self.target.take_if(|_| self.blind_s >= MEMORY_S);
    }

    /// Flies on blind if it follows a beam, and that has gone off.
    pub fn watch_beam(&mut self, stats: &MissileStats, airspace: &Airspace, rng: &mut impl Rng) {
        let target = self.target.and_then(|id| airspace.contact(id));
        if target.is_some_and(|target| lacks_a_beam(stats.seeker.locks, target)) {
            (self.target, self.direction) = (None, facing(self.direction) * scattered(STRAY_DEG, rng));
        }
    }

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
                    self.direction * self.speed_mps,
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
        self.keep_sight(stats, airspace, ground);
        let (motion, was_along) = (self.motion(), self.direction);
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
            // While it speeds up it aims for its top speed. A target too fast to catch is still chased.
            let is_boosting = stats.motor.is_some_and(|motor| self.age_s < motor.boost_s);
            let speed_mps = if is_boosting { stats.speed_mps } else { self.speed_mps };
            let aim = intercept(self.position, Vec3::zeros(), speed_mps, target).map_or_else(
                || unit_or(target.position - self.position, self.direction),
                |lead| lead.direction,
            );
            lost = self.direction.angle_from(&aim) > stats.tracking_angle_deg.to_radians();
            self.direction = turn_toward(self.direction, aim, motion.turn_mps2(stats) / self.speed_mps * dt);
        }
        if lost || self.age_s >= stats.fuel_s || motion.is_spent(stats) {
            return Some(Blast { position: self.position, after_s: 0.0 });
        }
        let turn_mps2 = (self.direction - was_along).norm() * self.speed_mps / dt;
        self.speed_mps = motion.next_speed_mps(stats, turn_mps2, self.direction.y, dt);
        let velocity = self.direction * self.speed_mps;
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
        stats::{Locks, MotorStats, RadarSeekerStats, SeekerStats},
        testing::contact,
        world::{
            GRAVITY_MPS2,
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
        motor: None,
        seeker: SeekerStats {
            locks: Locks::Air,
            range_m: 2000.0,
            lock_angle_deg: 45.0,
            slew_dps: 30.0,
            flare_chance: 0.8,
            radar: None,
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
            speed_mps: STATS.speed_mps,
            blind_s: 0.0,
            age_s: 0.0,
            last_flare: 0,
            decoy: None,
        }
    }

    /// Where and when it exploded, and how many aircraft that hurt.
    fn fly(missile: MissileFlight, contacts: Vec<Contact>) -> (Vec3, f64, usize) {
        fly_as(&STATS, missile, contacts)
    }

    fn fly_as(
        stats: &MissileStats,
        mut missile: MissileFlight,
        contacts: Vec<Contact>,
    ) -> (Vec3, f64, usize) {
        let mut airspace = Airspace::of(contacts);
        loop {
            if let Some(blast) = missile.step(stats, &airspace, &Ground::default(), TICK) {
                return (blast.position, missile.age_s, missile.victims(blast, stats, &airspace).count());
            }
            airspace =
                Airspace::of(airspace.contacts().iter().map(|contact| Contact {
                    position: contact.position + contact.velocity * TICK,
                    ..*contact
                }));
        }
    }

    const MOTOR: MotorStats = MotorStats { boost_s: 2.0, sustain_s: 1.0, coast_m: 3000.0 };
    const LONG_RANGE: MissileStats =
        MissileStats { speed_mps: 900.0, turn_g: 25.0, fuel_s: 60.0, motor: Some(MOTOR), ..STATS };

    #[test]
    fn after_burnout_it_loses_half_its_speed_in_its_coasting_distance() {
        let mut missile = MissileFlight { position: UP * 10.0, ..launched(FORWARD) };
        let mut fly_until = |is_there: &dyn Fn(&MissileFlight) -> bool| {
            while !is_there(&missile) {
                assert!(missile.step(&LONG_RANGE, &Airspace::default(), &Ground::default(), TICK).is_none());
            }
            (missile.position.z, missile.speed_mps)
        };
        let (burnout_m, top_mps) = fly_until(&|missile| missile.age_s >= 2.99);
        assert!((burnout_m - (650.0 * 2.0 + 900.0)).abs() < 20.0 && top_mps == 900.0);
        assert!((fly_until(&|missile| missile.position.z > burnout_m + 3000.0).1 - 450.0).abs() < 5.0);
    }

    #[test]
    fn it_hits_from_just_inside_its_reach_and_is_outrun_from_just_outside() {
        for away_mps in [-250.0, 0.0, 250.0] {
            let reach_m = launched(FORWARD).motion().reach_m(&LONG_RANGE, away_mps);
            let hits = |share: f64| {
                fly_as(
                    &LONG_RANGE,
                    launched(FORWARD),
                    vec![contact(START + FORWARD * (share * reach_m), FORWARD * away_mps)],
                )
                .2
            };
            assert_eq!([hits(0.97), hits(1.03)], [1, 0], "{away_mps} m/s, {reach_m} m");
        }
    }

    #[test]
    fn a_radar_seeker_loses_only_a_target_that_is_both_low_and_side_on() {
        let radar = Some(RadarSeekerStats { chaff_chance: 0.0, notch_mps: 60.0, clutter_m: 500.0 });
        let stats = MissileStats { seeker: SeekerStats { radar, ..STATS.seeker }, ..LONG_RANGE };
        let keeps = |height_m: f64, course: Vec3| {
            let airspace = Airspace::of([contact(UP * height_m + FORWARD * 9000.0, course * 250.0)]);
            let mut missile = launched(FORWARD);
            (0..120).for_each(|_| _ = missile.step(&stats, &airspace, &Ground::default(), TICK));
            missile.target.is_some()
        };
        assert_eq!([keeps(300.0, RIGHT), keeps(900.0, RIGHT), keeps(300.0, -FORWARD)], [false, true, true]);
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
