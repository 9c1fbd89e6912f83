//! Whether a trigger fires.

use super::Snapshot;
use crate::story::{Repeat, Trigger};

/// One trigger in a run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TriggerProgress {
    /// It is to fire whatever its conditions.
    pub forced: bool,
    pub times: u32,
    /// The next of its actions and when that is due, until they are all done.
    pub running: Option<(usize, f64)>,
    held: bool,
    /// Its conditions held but for chance, and how often they have stopped doing so.
    was_possible: bool,
    rolls: u32,
}

impl TriggerProgress {
    /// The stream of the present roll of trigger number `index`.
    pub fn dice(&self, index: usize) -> u64 {
        (index as u64) << 32 | u64::from(self.rolls)
    }

    /// The same after this tick. Trigger number `index` has fired if its `times` has risen. `all_hold` reads its
    /// conditions with a stream of dice, or with every chance going its way.
    pub fn next(
        mut self,
        index: usize,
        trigger: &Trigger,
        now: &Snapshot,
        all_hold: impl Fn(Option<u64>) -> bool,
    ) -> Self {
        if trigger.repeat == Repeat::Once && self.times > 0 {
            return self;
        }
        let possible = all_hold(None);
        let holds = possible && all_hold(Some(self.dice(index)));
        let fires = self.running.is_none()
            && (self.forced || (holds && (!self.held || trigger.repeat != Repeat::EveryTime)));
        if fires {
            (self.forced, self.times, self.running) =
                (false, self.times.saturating_add(1), Some((0, now.seconds)));
        }
        let rolls_again =
            (self.was_possible && !possible) || (fires && trigger.repeat == Repeat::WhileItHolds);
        Self {
            held: holds,
            was_possible: possible,
            rolls: self.rolls.wrapping_add(rolls_again.into()),
            ..self
        }
    }
}
