//! What happened in a story, and when.

use crate::frame::{Happening, TimelineEntry};

/// A trigger may fire in every tick, so a timeline stops here.
const LONGEST: usize = 5000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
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
