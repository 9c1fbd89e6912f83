use super::{RunContext, combatant::Combatant};
use crate::{
    flight::{Controls, Craft},
    pilot::{AiPilot, Clearance, Corridor, Human, Modes, Notes, Thought},
    stats::{PilotStats, WeaponKind},
    story::System,
    world::{Chance, TICK},
};
use std::sync::Arc;

/// Whoever works an aircraft's controls: its AI, or the player.
#[derive(Clone, Debug)]
pub(crate) struct PilotState {
    pub stats: Arc<PilotStats>,
    pub thought: Option<Thought>,
    /// The ticks since the last decision, and how many it stands for.
    held_ticks: u32,
    ticks_to_hold: u32,
    /// How many missiles were after it then.
    chasers: usize,
    /// It is large, and most ticks do not read it.
    ai: Box<AiPilot>,
    human: Option<Box<Human>>,
    rng: Chance,
}

fn chasers(body: &Combatant, run: &RunContext) -> usize {
    run.airspace.missiles_chasing(body.id).count()
}

impl PilotState {
    pub fn new(stats: Arc<PilotStats>, rng: Chance) -> Self {
        Self {
            stats,
            rng,
            thought: None,
            held_ticks: 0,
            ticks_to_hold: 0,
            chasers: 0,
            ai: Box::default(),
            human: None,
        }
    }

    pub fn modes(&self) -> Modes {
        self.human.as_ref().map(|human| human.autoflight.modes).unwrap_or_default()
    }

    /// The way in to a runway that whoever flies has chosen.
    pub fn corridor(&self) -> Option<Corridor> {
        self.ai.corridor().or_else(|| self.human.as_ref()?.autoflight.corridor())
    }

    /// If it will decide in this tick, the seconds since it last did. A launch at it cannot wait, since the way to
    /// break shows only before the missile turns, and nor can what a tower says only once.
    pub fn due_after_s(&self, body: &Combatant, run: &RunContext) -> Option<f64> {
        let is_due = self.held_ticks + 1 >= self.ticks_to_hold
            || (body.seat.player && run.human().is_some())
            || chasers(body, run) > self.chasers
            || run.clearances.get(body.id.0) == Some(&Clearance::Blocked);
        is_due.then(|| f64::from(self.held_ticks + 1) * TICK)
    }

    /// The controls for this tick.
    pub fn controls(&mut self, body: &Combatant, craft: &Craft, run: &RunContext) -> Controls {
        let is_due = self.due_after_s(body, run).is_some();
        self.held_ticks += 1;
        if !is_due {
            // A burst goes on, but a launch or a flare is one press.
            let gun = body.controls.triggers[WeaponKind::Gun];
            return Controls { triggers: Default::default(), ..body.controls }.firing(WeaponKind::Gun, gun);
        }
        self.decide(body, *craft, run)
    }

    /// What its pilot wants now, as far as failures allow.
    fn decide(&mut self, body: &Combatant, craft: Craft, run: &RunContext) -> Controls {
        let (notes, has_failed) =
            (Notes::new(run.watched), |system| body.seat.player && run.failures.has(system));
        let mut situation = body.situation(&body.state, craft.configured(&body.state), run, &notes);
        // A mission's first tick comes before the player's first input, and must not start their engine or move their levers.
        let is_early = body.seat.player && body.score.seconds_flown == 0.0;
        let elapsed_s = f64::from(self.held_ticks) * TICK;
        (self.held_ticks, self.ticks_to_hold, self.chasers) = (0, 1, chasers(body, run));
        let wanted = match run.human().filter(|_| body.seat.player) {
            Some(input) => {
                // The AI starts afresh from wherever the player hands over.
                *self.ai = AiPilot::default();
                self.human.get_or_insert_default().decide(&input, has_failed(System::Autopilot), &situation)
            }
            None if is_early && body.state.systems.engine_off => Controls::default(),
            None => {
                situation.elapsed_s = elapsed_s;
                let controls = self.ai.decide(&self.stats.mind, &situation, &mut self.rng);
                self.ticks_to_hold = self.ai.ticks_to_next_decision(&self.stats.mind, &situation, &controls);
                controls
            }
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
