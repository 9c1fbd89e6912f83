use super::Habits;
use crate::{
    flight::Controls,
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::avoid_aircraft,
            dodge::Dodge,
            gunnery::lead_in_range,
            pursue::Tracker,
            recover_energy::RecoverEnergy,
            spring::{Rest, pull_toward},
            stay_inside::stay_inside,
            steering::Manoeuvre,
        },
    },
    stats::{SpeedStats, WeaponKind, WingmanStats},
    weapons::Intercept,
    world::{Chance, Contact, LeaderCommand, geometry::Vec3},
};

/// It closes on an enemy far faster than it could stop, or it would never turn to face one.
const EAGERNESS_MPS2: f64 = 400.0;
const SPEEDS: SpeedStats =
    SpeedStats { recover_below_stalls: 1.4, recover_until_stalls: 1.9, max_fighting_mps: f64::INFINITY };

/// A pilot on a spring, which rests beside its leader or at a set distance from its target.
#[derive(Clone, Debug, Default)]
pub struct Wingman {
    dodge: Dodge,
    recover_energy: RecoverEnergy,
    tracker: Tracker,
}

impl Wingman {
    pub(super) fn decide(
        &mut self,
        stats: &WingmanStats,
        habits: &mut Habits,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let duty = habits.discipline.duty(LeaderCommand::Cover, stats.cover_range_m, situation, rng);
        let aim = duty.target.map(|target| (target, lead_in_range(&stats.gunnery, situation, target)));
        let wanted = habits
            .defend(situation, rng)
            .or_else(|| self.dodge.react(&stats.dodging, situation, rng))
            .or_else(|| avoid_aircraft(&stats.safety, situation))
            .or_else(|| habits.follow(duty, &stats.spring, situation))
            .or_else(|| habits.carry_out(duty, situation))
            .or_else(|| stay_inside(situation))
            .or_else(|| self.recover_energy.react(&SPEEDS, situation))
            .or_else(|| habits.make_room.react(duty.target?, situation))
            .or_else(|| aim.map(|(target, lead)| self.attack(stats, target, lead, situation)));
        let flown = habits
            .fly(wanted, (&stats.steering, stats.safety.ground_clearance_m), situation)
            .firing(WeaponKind::Flare, habits.countermeasures.trigger(stats.dodging.flare_s, situation));
        habits.shoot(flown, (&stats.gunnery, &stats.missiles), aim, situation, rng)
    }

    fn attack(
        &mut self,
        stats: &WingmanStats,
        target: &Contact,
        lead: Option<Intercept>,
        situation: &Situation,
    ) -> Manoeuvre {
        let bearing = situation.toward(target.position);
        let rest = Rest {
            position: target.position - bearing * stats.standoff_m,
            velocity: target.velocity,
            acceleration: Vec3::zeros(),
            braking_mps2: EAGERNESS_MPS2,
        };
        let sprung = pull_toward("closing on a spring", rest, &stats.spring, situation);
        // The spring keeps the throttle, and the gun borrows the stick while it has a shot.
        match lead.and_then(|lead| Some((lead.direction, self.tracker.follow(lead.direction, situation)?))) {
            Some((aim, aim_drift)) => {
                Manoeuvre { aim_drift, power: sprung.power, ..Manoeuvre::toward("aiming the gun", aim) }
            }
            None => sprung,
        }
    }
}
