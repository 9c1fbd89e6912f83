//! What a pilot can see goes in, and `Controls` come out. One behaviour to a file.

mod avoid_aircraft;
mod avoid_ground;
mod cruise;
mod dodge;
mod gunnery;
mod human;
mod launching;
mod pursue;
mod recover_energy;
mod situation;
mod stay_inside;
mod steering;
mod targeting;
mod veteran;

pub use avoid_ground::must_pull_up;
pub use human::{Human, PlayerInput};
pub use situation::Situation;

use crate::{flight::Controls, stats::Mind, world::Chance};

/// An AI pilot's memory. Its numbers come with each call, so they can change in flight.
#[derive(Clone, Debug, Default)]
pub struct AiPilot {
    steering: steering::Steering,
    cruise: cruise::Cruise,
    veteran: veteran::Veteran,
}

impl AiPilot {
    /// The controls for this tick.
    pub fn decide(&mut self, mind: &Mind, situation: &Situation, rng: &mut Chance) -> Controls {
        match mind {
            Mind::Dummy => self.steering.fly(&steering::GENTLE, situation, self.cruise.hold(situation)),
            Mind::Veteran(stats) => self.veteran.decide(stats, &mut self.steering, situation, rng),
        }
    }
}
