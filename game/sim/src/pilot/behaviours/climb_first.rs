//! Sharing the g that a pilot will pull between a climb and a turn.

use super::{Situation, steering::Manoeuvre};
use crate::world::{GRAVITY_MPS2, geometry::UP};

/// What a pilot wants of the wing, across the flight path.
pub struct WantedPull {
    pub up_mps2: f64,
    pub right_mps2: f64,
    /// It keeps at least this much upward, so that it never has to push.
    pub least_g: f64,
    /// The most in all.
    pub most_mps2: f64,
}

/// Climbs first, and turns with what is left. `most_aside_mps2` gives the hardest turn that goes with an upward pull.
pub fn climb_first(
    doing: &'static str,
    wanted: WantedPull,
    most_aside_mps2: impl FnOnce(f64) -> f64,
    situation: &Situation,
) -> Manoeuvre {
    let (right, most) = (situation.level_course().cross(&UP), wanted.most_mps2);
    let up = wanted.up_mps2.clamp(wanted.least_g * GRAVITY_MPS2, most);
    let spare = (most * most - up * up).sqrt().min(most_aside_mps2(up));
    let aside = wanted.right_mps2.clamp(-spare, spare);
    Manoeuvre::pulling(doing, right.cross(&situation.state.course()) * up + right * aside, situation)
}
