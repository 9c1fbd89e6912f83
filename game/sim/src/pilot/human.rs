use super::{
    Action, Difficulty, Situation, Taps,
    autoflight::Autoflight,
    behaviours::{countermeasures::with_the_right_decoy, hovering::hover},
    handling::Handling,
    picking::{is_pointed_near, keep_or_nearest, next_after, pointed_at},
    weapon_choice::WeaponChoice,
};
use crate::{
    flight::{Controls, Craft},
    world::{AircraftId, LeaderCommand, TICK, geometry::Vec3},
};

/// Presses of Next Target this close together go through the list. The first takes what is ahead.
const CYCLING_S: f64 = 1.5;

/// What the player asks for in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerInput {
    pub controls: Controls,
    /// With mouse aim, the unit vector to fly the nose to. It takes the place of stick and rudder.
    pub aim: Option<Vec3>,
    pub taps: Taps,
    /// The first id of those that the player is to destroy next, and the one after their last.
    pub wanted: (usize, usize),
    pub difficulty: Difficulty,
    /// The seat's AI flies instead.
    pub autopilot: bool,
}

/// Turns the player's input into `Controls`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Human {
    handling: Handling,
    pub autoflight: Autoflight,
    target: Option<AircraftId>,
    /// The last target that the player chose.
    picked: Option<AircraftId>,
    command: Option<LeaderCommand>,
    cycling_s: f64,
    /// What the nose was on at the last press of Next Target.
    pointed: Option<AircraftId>,
    weapon: WeaponChoice,
}

impl Human {
    pub fn decide(
        &mut self,
        input: &PlayerInput,
        autopilot_failed: bool,
        situation: &Situation<Craft>,
    ) -> Controls {
        self.cycling_s -= TICK;
        if input.taps.has(Action::NextTarget) {
            // With the nose held on a cluster, slow presses must get past the first two of it.
            let (pointed, is_ahead) =
                (pointed_at(situation), self.target.is_some_and(|id| is_pointed_near(id, situation)));
            let has_had_it = std::mem::replace(&mut self.pointed, pointed) == pointed && is_ahead;
            let ahead =
                pointed.filter(|ahead| self.cycling_s <= 0.0 && Some(*ahead) != self.target && !has_had_it);
            (self.target, self.cycling_s) = (ahead.or_else(|| next_after(self.target, situation)), CYCLING_S);
        }
        let accepted =
            situation.uplink.and_then(|uplink| uplink.marked).filter(|_| input.taps.has(Action::Accept));
        self.target = accepted.or(self.target);
        if accepted.is_some() || input.taps.has(Action::NextTarget) {
            self.picked = self.target;
        }
        let target = keep_or_nearest((self.target, self.picked), input.wanted.0..input.wanted.1, situation);
        self.target = target.map(|target| target.id);
        let pressed = self.weapon.work(input.controls, input.taps, target, situation);
        let Controls { triggers, store, .. } = with_the_right_decoy(pressed, situation);

        let orders = [
            (Action::FormUp, Some(LeaderCommand::FormUp)),
            (Action::AttackMyTarget, self.target.map(LeaderCommand::Attack)),
            (Action::CoverMe, Some(LeaderCommand::Cover)),
            (Action::EngageFreely, Some(LeaderCommand::Engage)),
        ];
        let command =
            orders.into_iter().find_map(|(action, command)| command.filter(|_| input.taps.has(action)));
        self.command = command.or(self.command);
        let situation = &Situation { notes: &Default::default(), ..situation.flying(situation.airframe) };
        let flown = match (situation.airframe, input.aim) {
            (Craft::Winged(airframe), _) => {
                let situation = &situation.flying(airframe);
                self.autoflight.fly(self.handling.work(input, situation), input, autopilot_failed, situation)
            }
            (Craft::Hovering(hoverer), Some(aim)) => {
                let Controls { pitch, roll, yaw, .. } = hover(aim, Vec3::zeros(), &situation.flying(hoverer));
                Controls { pitch, roll, yaw, ..input.controls }
            }
            (Craft::Hovering(_), None) => input.controls,
        };
        Controls { triggers, store, target: self.target, command: self.command, ..flown }
    }
}
