use super::{Situation, steering::Manoeuvre};
use crate::stats::SpeedStats;

/// Below one speed, flies level until above a higher one.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecoverEnergy {
    recovering: bool,
}

impl RecoverEnergy {
    pub fn react(&mut self, stats: &SpeedStats, situation: &Situation) -> Option<Manoeuvre> {
        let stalls = situation.state.speed_mps() / situation.airframe.stall_speed_mps();
        self.recovering =
            stalls < if self.recovering { stats.recover_until_stalls } else { stats.recover_below_stalls };
        // An aircraft that level flight would leave slow, because it is high or weak, needs a dive.
        let dive = 0.5 * (stats.recover_below_stalls - stalls).clamp(0.05, 1.0);
        self.recovering.then(|| {
            Manoeuvre::toward("regaining speed", situation.nose_for(situation.level_course(), -dive))
        })
    }
}
