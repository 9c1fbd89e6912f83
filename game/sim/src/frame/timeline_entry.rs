use serde::{Deserialize, Serialize};
use std::fmt;

/// The kinds of thing on a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Happening {
    /// A trigger fired.
    Trigger,
    /// A group arrived, was removed or destroyed, or took up an order.
    Group,
    /// An objective began or ended.
    Objective,
    /// Someone spoke.
    Radio,
    /// A checkpoint was set.
    Checkpoint,
    /// The mission ended.
    End,
}

/// One line of a timeline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimelineEntry {
    /// Time into the run.
    pub seconds: f64,
    /// What kind of thing happened.
    pub kind: Happening,
    /// The node's name, the speaker, or the outcome.
    pub name: String,
    /// What happened to it, or what was said.
    pub text: String,
}

impl fmt::Display for TimelineEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, text, .. } = self;
        match self.kind {
            Happening::Trigger if !name.starts_with("Trigger") => write!(f, "trigger {name} {text}"),
            Happening::Objective if !name.starts_with("Objective") => write!(f, "objective {name} {text}"),
            Happening::Radio => write!(f, "{name}: \"{text}\""),
            Happening::End => write!(f, "{name}: {text}"),
            _ => write!(f, "{name} {text}"),
        }
    }
}
