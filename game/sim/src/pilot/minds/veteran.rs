use super::Habits;
use crate::{
    flight::Controls,
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::avoid_aircraft, dodge::Dodge, formation::USUAL_SPRING, gunnery::lead_in_range,
            pursue::Pursue, recover_energy::RecoverEnergy, stay_inside::stay_inside,
        },
    },
    stats::{VeteranStats, WeaponKind},
    world::Chance,
};

/// A dogfighter that stays alive first, and turns toward the enemy whenever it can.
#[derive(Clone, Debug, Default)]
pub struct Veteran {
    dodge: Dodge,
    recover_energy: RecoverEnergy,
    pursue: Pursue,
}

impl Veteran {
    pub(super) fn decide(
        &mut self,
        stats: &VeteranStats,
        habits: &mut Habits,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let duty = habits.duty(situation, rng);
        let aim = duty.target.map(|target| (target, lead_in_range(&stats.gunnery, situation, target)));
        let wanted = habits
            .defend(situation, rng)
            .or_else(|| self.dodge.react(&stats.dodging, situation, rng))
            .or_else(|| avoid_aircraft(&stats.safety, situation))
            .or_else(|| habits.follow(duty, &USUAL_SPRING, situation))
            .or_else(|| habits.carry_out(duty, situation))
            .or_else(|| stay_inside(situation))
            .or_else(|| self.recover_energy.react(&stats.speed, situation))
            .or_else(|| habits.make_room.react(duty.target?, situation))
            .or_else(|| aim.map(|(target, lead)| self.pursue.chase(stats, situation, target, lead, rng)));
        let flown = habits
            .fly(wanted, (&stats.steering, stats.safety.ground_clearance_m), situation)
            .firing(WeaponKind::Flare, habits.countermeasures.trigger(stats.dodging.flare_s, situation));
        habits.shoot(flown, (&stats.gunnery, &stats.missiles), aim, situation, rng)
    }
}
