//! What a pilot is thinking, for the overlay. Nothing that flies reads it.

use crate::world::geometry::Vec3;
use serde::Serialize;
use std::cell::RefCell;

/// A line along which a pilot has looked for something solid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Probe {
    /// Where it starts, in metres.
    pub from: Vec3,
    /// Where it ends, or what it hit.
    pub to: Vec3,
    /// Whether it hit.
    #[doc(hidden)]
    pub blocked: bool,
}

/// What an AI pilot was doing in one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Thought {
    /// Its behaviour, in a few words.
    #[doc(hidden)]
    pub doing: String,
    /// The point that it steers for, in metres.
    pub aim: Vec3,
    /// Where it has looked.
    pub probes: Vec<Probe>,
}

/// Collects a tick's [`Thought`], if anyone is watching.
#[derive(Debug, Default)]
pub struct Notes(Option<RefCell<Thought>>);

impl Notes {
    pub fn new(watched: bool) -> Self {
        Self(watched.then(RefCell::default))
    }

    pub(super) fn probe(&self, from: Vec3, to: Vec3, blocked: bool) {
        self.0.iter().for_each(|thought| thought.borrow_mut().probes.push(Probe { from, to, blocked }));
    }

    pub(super) fn decide(&self, doing: &str, aim: Vec3) {
        if let Some(mut thought) = self.0.as_ref().map(RefCell::borrow_mut) {
            (thought.doing, thought.aim) = (doing.into(), aim);
        }
    }

    /// `None` if nobody watched, or no AI decided. In a tick with no probes, those of the one `before` stand.
    pub fn finish(self, before: Option<Thought>) -> Option<Thought> {
        let mut thought = self.0?.into_inner();
        if let Some(before) = before.filter(|_| thought.probes.is_empty()) {
            thought.probes = before.probes;
        }
        Some(thought).filter(|thought| !thought.doing.is_empty())
    }
}
