use super::Situation;
use crate::{
    stats::GunneryStats,
    weapons::Intercept,
    world::{Contact, TICK},
};

/// Fires in bursts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gunnery {
    /// Time left of the current burst and the pause after it.
    cycle_s: f64,
}

/// The lead point, once the target is in range of a gun that has rounds.
pub fn lead_in_range(stats: &GunneryStats, situation: &Situation, target: &Contact) -> Option<Intercept> {
    let in_range = (target.position - situation.state.position).norm() <= stats.range_m;
    let loaded = situation.armament.rounds_left(situation.loadout) > 0;
    situation.loadout.gun_lead(situation.state, target).filter(|_| in_range && loaded)
}

impl Gunnery {
    /// Whether to hold the trigger this tick.
    pub fn trigger(
        &mut self,
        stats: &GunneryStats,
        situation: &Situation,
        target: &Contact,
        lead: Option<Intercept>,
    ) -> bool {
        self.cycle_s -= TICK;
        let state = situation.state;
        let closing_mps = (state.velocity - target.velocity).dot(&situation.toward(target.position));
        let lined_up =
            lead.is_some_and(|lead| state.nose().angle(&lead.direction).to_degrees() <= stats.angle_deg);
        if self.cycle_s <= 0.0 && lined_up && closing_mps <= stats.max_closing_mps {
            self.cycle_s = stats.burst_s + stats.pause_s;
        }
        self.cycle_s > stats.pause_s
    }
}
