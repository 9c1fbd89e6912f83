use crate::world::Team;
use serde::Serialize;

/// How a run ended for the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The objectives were met, or Blue was the last side flying.
    Success,
    /// An objective failed, or the player or their side was lost.
    Failure,
    /// Time ran out first.
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    pub winner: Option<Team>,
    pub seconds: f64,
}
