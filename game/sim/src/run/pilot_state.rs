use super::{RunContext, combatant::Combatant};
use crate::{
    flight::{Controls, Craft},
    pilot::{AiPilot, Corridor, Human, Modes, Notes, Thought},
    stats::PilotStats,
    story::System,
    world::Chance,
};
use std::sync::Arc;

/// Whoever works an aircraft's controls: its AI, or the player.
#[derive(Clone, Debug)]
pub(crate) struct PilotState {
    pub stats: Arc<PilotStats>,
    pub thought: Option<Thought>,
    ai: AiPilot,
    human: Option<Box<Human>>,
    rng: Chance,
}

impl PilotState {
    pub fn new(stats: Arc<PilotStats>, rng: Chance) -> Self {
        Self { stats, rng, thought: None, ai: AiPilot::default(), human: None }
    }

    pub fn modes(&self) -> Modes {
        self.human.as_ref().map(|human| human.autoflight.modes).unwrap_or_default()
    }

    /// The way in to a runway that whoever flies has chosen.
    pub fn corridor(&self) -> Option<Corridor> {
        self.ai.corridor().or_else(|| self.human.as_ref()?.autoflight.corridor())
    }

    /// The controls for this tick, as far as failures allow.
    pub fn decide(&mut self, body: &Combatant, craft: Craft, run: &RunContext) -> Controls {
        let (notes, has_failed) =
            (Notes::new(run.watched), |system| body.seat.player && run.failures.has(system));
        let situation = body.situation(&body.state, craft.configured(&body.state), run, &notes);
        // A mission's first tick comes before the player's first input, and must not start their engine or move their levers.
        let is_early = body.seat.player && body.score.seconds_flown == 0.0;
        let wanted = match run.human().filter(|_| body.seat.player) {
            Some(input) => {
                // The AI starts afresh from wherever the player hands over.
                self.ai = AiPilot::default();
                self.human.get_or_insert_default().decide(&input, has_failed(System::Autopilot), &situation)
            }
            None if is_early && body.state.systems.engine_off => Controls::default(),
            None => self.ai.decide(&self.stats.mind, &situation, &mut self.rng),
        };
        self.thought = notes.finish(self.thought.take());
        Controls {
            airbrake: if has_failed(System::Airbrake) { body.state.airbrake } else { wanted.airbrake },
            gear_down: body
                .damage
                .has(crate::flight::AircraftPart::Gear)
                .then_some(true)
                .or(wanted.gear_down.filter(|_| !is_early && !has_failed(System::Gear))),
            flap_notch: wanted.flap_notch.filter(|_| !is_early),
            ..wanted
        }
        .clamped()
    }
}
