use super::Habits;
use crate::{
    flight::Controls,
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::avoid_aircraft,
            break_from_guns::BreakFromGuns,
            formation::USUAL_SPRING,
            gunnery::{allowing_for_turn, lead_in_range},
            manage_pursuit::manage_pursuit,
            pursue::Tracker,
            recover_energy::RecoverEnergy,
            stay_inside::stay_inside,
            timed_break::timed_break,
        },
    },
    stats::{AceStats, WeaponKind},
    world::Chance,
};

/// A dogfighter that keeps its energy, picks its pursuit and times its defence.
#[derive(Clone, Debug, Default)]
pub struct Ace {
    break_from_guns: BreakFromGuns,
    recover_energy: RecoverEnergy,
    tracker: Tracker,
}

impl Ace {
    pub(super) fn decide(
        &mut self,
        stats: &AceStats,
        habits: &mut Habits,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let duty = habits.duty(situation, rng);
        let aim = duty.target.map(|target| {
            (
                target,
                lead_in_range(&stats.gunnery, situation, target)
                    .map(|lead| allowing_for_turn(lead, target, situation)),
            )
        });
        let wanted = avoid_aircraft(&stats.safety, situation)
            .or_else(|| habits.defend(situation, rng))
            .or_else(|| timed_break(stats.break_s, situation))
            .or(self.break_from_guns.react(stats.guns_break_m, situation, rng))
            .or_else(|| habits.follow(duty, &USUAL_SPRING, situation))
            .or_else(|| habits.carry_out(duty, situation))
            .or_else(|| stay_inside(situation))
            .or_else(|| self.recover_energy.react(&stats.speed, situation))
            .or_else(|| habits.make_room.react(duty.target?, situation))
            .or_else(|| {
                aim.map(|(target, lead)| manage_pursuit(stats, &mut self.tracker, situation, target, lead))
            });
        let flown = habits
            .fly(wanted, (&stats.steering, stats.safety.ground_clearance_m), situation)
            .firing(WeaponKind::Flare, habits.countermeasures.trigger(stats.flare_s, situation));
        habits.shoot(flown, (&stats.gunnery, &stats.missiles), aim, situation, rng)
    }
}
