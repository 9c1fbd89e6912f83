use super::{
    Situation,
    avoid_aircraft::avoid_aircraft,
    avoid_ground::AvoidGround,
    dodge::Dodge,
    gunnery::{Gunnery, lead_in_range},
    launching::Launching,
    pursue::Pursue,
    recover_energy::RecoverEnergy,
    stay_inside::stay_inside,
    steering::{Manoeuvre, Steering, power_for},
    targeting::keep_or_nearest,
};
use crate::{
    flight::Controls,
    stats::VeteranStats,
    world::{AircraftId, Chance},
};

/// A dogfighter that does the first thing on its list that applies.
#[derive(Clone, Debug, Default)]
pub struct Veteran {
    target: Option<AircraftId>,
    avoid_ground: AvoidGround,
    dodge: Dodge,
    recover_energy: RecoverEnergy,
    pursue: Pursue,
    gunnery: Gunnery,
    launching: Launching,
}

impl Veteran {
    pub fn decide(
        &mut self,
        stats: &VeteranStats,
        steering: &mut Steering,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let target = keep_or_nearest(self.target, situation);
        self.target = target.map(|target| target.id);
        let lead = target.and_then(|target| lead_in_range(&stats.gunnery, situation, target));

        let manoeuvre = (self.avoid_ground.react(stats.safety.ground_clearance_m, situation))
            .or(self.dodge.react(&stats.dodging, situation, rng))
            .or_else(|| avoid_aircraft(&stats.safety, situation))
            .or_else(|| stay_inside(situation))
            .or_else(|| self.recover_energy.react(&stats.speed, situation))
            .or_else(|| Some(self.pursue.chase(stats, situation, target?, lead, rng)))
            .unwrap_or_else(|| Manoeuvre {
                power: power_for(situation, stats.speed.max_fighting_mps),
                ..Manoeuvre::toward(situation.nose_for(situation.level_course(), 0.0))
            });

        Controls {
            fire_gun: target
                .is_some_and(|target| self.gunnery.trigger(&stats.gunnery, situation, target, lead)),
            launch_missile: target
                .is_some_and(|target| self.launching.trigger(&stats.missiles, situation, target, rng)),
            target: self.target,
            ..steering.fly(&stats.steering, situation, manoeuvre)
        }
    }
}
