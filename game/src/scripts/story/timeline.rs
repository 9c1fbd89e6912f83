//! What happened in a story, and when.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A trigger may fire in every tick, so a timeline stops here.
const LONGEST: usize = 5000;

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

#[derive(Clone, Debug, Default)]
pub(super) struct Timeline {
    pub entries: Vec<TimelineEntry>,
    /// Those of the last tick, whether or not there was room for them.
    pub news: Vec<TimelineEntry>,
    pub seconds: f64,
}

impl Timeline {
    pub fn begin_tick(&mut self, seconds: f64) {
        // What happens before the first tick is news in it.
        if self.seconds > 0.0 {
            self.news.clear();
        }
        self.seconds = seconds;
    }

    pub fn note(&mut self, kind: Happening, name: &str, text: impl Into<String>) {
        let entry = TimelineEntry {
            seconds: (self.seconds * 1000.0).round() / 1000.0,
            kind,
            name: name.into(),
            text: text.into(),
        };
        match self.entries.len() {
            _ if kind == Happening::End => self.entries.push(entry.clone()),
            ..LONGEST => self.entries.push(entry.clone()),
            LONGEST => self.entries.push(TimelineEntry {
                kind: Happening::Group,
                name: "The timeline".into(),
                text: "is full, and lists only the end".into(),
                ..entry
            }),
            _ => {}
        }
        self.news.push(entry);
    }
}
