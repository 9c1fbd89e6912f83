use super::{Situation, steering::Manoeuvre};
use crate::stats::SpeedStats;

/// Under this height it keeps at least this multiple of its stall speed, since it may have a hill to climb.
const LOW_M: f64 = 800.0;
const LOW_STALLS: f64 = 1.5;

/// Below one speed, flies level until above a higher one.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecoverEnergy {
    recovering: bool,
}

impl RecoverEnergy {
    pub fn react(&mut self, stats: &SpeedStats, situation: &Situation) -> Option<Manoeuvre> {
        let lowness = (1.0 - situation.ground.clearance_m(situation.state.position) / LOW_M).max(0.0);
        let reserve = (LOW_STALLS - stats.recover_below_stalls).max(0.0) * (2.0 * lowness).min(1.0);
        let stalls = situation.state.speed_mps() / situation.airframe.stall_speed_mps() - reserve;
        self.recovering =
            stalls < if self.recovering { stats.recover_until_stalls } else { stats.recover_below_stalls };
        // An aircraft that level flight would leave slow, because it is high or weak, needs a dive.
        let dive = 0.5 * (stats.recover_below_stalls - stalls).clamp(0.05, 1.0);
        self.recovering.then(|| {
            Manoeuvre::toward("regaining speed", situation.nose_for(situation.level_course(), -dive))
        })
    }
}
