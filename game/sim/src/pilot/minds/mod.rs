//! The kinds of AI pilot. Each does the first thing on its list that applies.

mod ace;
mod habits;
mod listener;
mod rookie;
mod swarmer;
mod veteran;
mod wingman;

use super::{
    Corridor, Goal, Situation,
    airfield::Airfield,
    behaviours::{
        avoid_aircraft::{USUAL_CAUTION, avoid_aircraft},
        countermeasures::with_the_right_decoy,
        cruise::Cruise,
        duty::Duty,
        formation::USUAL_SPRING,
        hovering::hover,
        shortage::Shortage,
        stay_inside::stay_inside,
        steering::GENTLE,
    },
};
use crate::{
    flight::{Controls, Craft},
    stats::{Mind, OttoStats},
    world::{Chance, geometry::Vec3},
};
use habits::Habits;

/// A place to hold at that is higher than this is in the air.
const ALOFT_M: f64 = 30.0;

/// A decision stands for the first of these. It stands for the second with a target further off than the first of
/// `ROOM_M`, the ground further than its second, and no missile coming.
const TICKS_PER_DECISION: (u32, u32) = (4, 6);
const ROOM_M: (f64, f64) = (1200.0, 500.0);

/// An AI pilot's memory. Its numbers come with each call, so they can change in flight.
#[derive(Clone, Debug, Default)]
pub struct AiPilot {
    habits: Habits,
    cruise: Cruise,
    shortage: Shortage,
    airfield: Airfield,
    listener: listener::Listener,
    rookie: rookie::Rookie,
    veteran: veteran::Veteran,
    ace: ace::Ace,
    wingman: wingman::Wingman,
    swarmer: swarmer::Swarmer,
}

impl AiPilot {
    /// The ticks for which its last decision stands.
    pub fn ticks_to_next_decision(
        &self,
        mind: &Mind,
        situation: &Situation<Craft>,
        controls: &Controls,
    ) -> u32 {
        let needs_every_tick = self.habits.attack.is_aiming
            || self.airfield.is_committed()
            || matches!(situation.airframe, Craft::Hovering(_));
        let position = situation.state.position;
        let target = controls.target.and_then(|id| situation.airspace.contact(id));
        let is_far = target.map(|target| (target.position - position).norm() > ROOM_M.0);
        let has_room = || {
            is_far == Some(true)
                && situation.airspace.missiles_chasing(situation.id).next().is_none()
                && situation.ground.clearance_m(position) > ROOM_M.1
        };
        // An ace's jink must start before the enemy's burst does.
        let needs_every_tick = needs_every_tick || (matches!(mind, Mind::Ace(_)) && is_far == Some(false));
        if needs_every_tick {
            1
        } else if has_room() {
            TICKS_PER_DECISION.1
        } else {
            TICKS_PER_DECISION.0
        }
    }

    /// The controls from now until its next decision.
    pub fn decide(&mut self, mind: &Mind, situation: &Situation<Craft>, rng: &mut Chance) -> Controls {
        self.habits.attack.is_aiming = false;
        let mut controls = self.fly(mind, situation, rng);
        controls.radio.lacks_weapon_for = self.shortage.report(situation);
        with_the_right_decoy(controls, situation)
    }

    fn fly(&mut self, mind: &Mind, situation: &Situation<Craft>, rng: &mut Chance) -> Controls {
        let situation = match (situation.airframe, mind) {
            (Craft::Winged(airframe), _) => &situation.flying(airframe),
            (Craft::Hovering(hoverer), Mind::Swarmer(stats)) => {
                return self.swarmer.decide(stats, &situation.flying(hoverer), rng);
            }
            (Craft::Hovering(hoverer), _) => {
                return hover(situation.state.nose(), Vec3::zeros(), &situation.flying(hoverer));
            }
        };
        if let Some(controls) = self.at_airfield(mind, situation, rng) {
            return controls;
        }
        if situation.state.systems.wheels_touching() > 0 {
            return Controls { wheel_brakes: 1.0, ..Controls::default() };
        }
        let (habits, gently) = (&mut self.habits, (&GENTLE, USUAL_CAUTION.ground_clearance_m));
        (habits.lowest_m, habits.long_range, habits.fights) =
            (mind.lowest_m(), mind.long_range(), mind.fights());
        let swerve = || avoid_aircraft(&USUAL_CAUTION, situation);
        let flown = match mind {
            Mind::Listener(stats) => return self.listener.follow_cues(stats, situation),
            Mind::Otto(_) => {
                let duty = Duty { target: None, leader: situation.leader() };
                let wanted = swerve()
                    .or_else(|| habits.follow(duty, &USUAL_SPRING, situation))
                    .or_else(|| habits.carry_out(duty, situation))
                    .or_else(|| stay_inside(situation));
                habits.fly(wanted, gently, situation)
            }
            // A swarmer gets wings only if a file is changed in flight.
            Mind::Dummy | Mind::Swarmer(_) => {
                habits.steering.fly(&GENTLE, situation, self.cruise.hold(situation))
            }
            Mind::Orbiter(stats) => {
                let circle = self.cruise.circle(stats.bank_deg, situation);
                habits.fly(swerve().or(Some(circle)), gently, situation)
            }
            Mind::Rookie(stats) => self.rookie.decide(stats, habits, situation, rng),
            Mind::Veteran(stats) => self.veteran.decide(stats, habits, situation, rng),
            Mind::Ace(stats) => self.ace.decide(stats, habits, situation, rng),
            Mind::Wingman(stats) => self.wingman.decide(stats, habits, situation, rng),
        };
        habits.attack.finish(Controls { gear_down: Some(false), flap_notch: Some(0), ..flown }, situation)
    }

    /// The way that it means to come in to land.
    pub fn corridor(&self) -> Option<Corridor> {
        self.airfield.corridor()
    }

    /// The controls, while it is on the ground, leaving a runway or coming in to one.
    fn at_airfield(&mut self, mind: &Mind, situation: &Situation, rng: &mut Chance) -> Option<Controls> {
        let stats = &OttoStats { lowest_m: mind.lowest_m(), ..*mind.at_airfields()? };
        let runway = match mind {
            Mind::Listener(_) => self.listener.seen_runway(situation),
            Mind::Otto(_) => situation.runway(),
            _ => situation.ordered_runway(),
        };
        let (is_down, is_free) =
            (situation.state.systems.wheels_touching() > 0, !self.airfield.is_committed());
        let has_work = is_down && has_work(mind, &mut self.habits, situation, rng);
        let is_chased = situation.airspace.missiles_chasing(situation.id).next().is_some();
        let is_dodging = is_chased && !is_down && is_free && mind.fights();
        self.airfield.decide(runway.filter(|_| !is_dodging), has_work, stats, situation)
    }
}

/// Whether a pilot on the ground has a reason to fly.
fn has_work(mind: &Mind, habits: &mut Habits, situation: &Situation, rng: &mut Chance) -> bool {
    if situation.leader().is_some_and(|leader| leader.is_human && leader.is_on_wheels) {
        return false;
    }
    let is_left_behind = situation.leader().is_some_and(|leader| !leader.is_on_wheels);
    let is_ordered = match situation.assignment.map(|orders| &orders.goal) {
        None => !situation.has_landed || situation.was_served || is_left_behind,
        Some(Goal::Withdraw) => false,
        Some(Goal::Hold(centre)) => {
            is_left_behind || (situation.was_served && situation.ground.clearance_m(*centre) > ALOFT_M)
        }
        Some(Goal::Escort(group)) => {
            is_left_behind || situation.airspace.members(group).any(|ward| !ward.is_on_wheels)
        }
        Some(Goal::Attack(group)) => {
            is_left_behind
                || situation.airspace.members(group).next().is_some()
                || situation.airspace.is_partial()
        }
        Some(Goal::Land(strip)) => return !(situation.has_landed && strip.bears(situation.state.position)),
        Some(_) => true,
    };
    is_ordered
        || (mind.fights() && situation.assignment.is_some() && habits.duty(situation, rng).target.is_some())
}
