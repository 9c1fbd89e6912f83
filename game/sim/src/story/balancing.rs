//! What a group, an objective or a trigger holds about how hard the mission is.

use super::{Choices, LoadoutName, Override, PilotName, Skill};
use crate::pilot::Difficulty;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{EnumCount, IntoStaticStr};

/// What the search for a fair mission may do to this node, and how the node differs on Easy and on Hard.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Balancing {
    /// The search leaves it as it is.
    pub locked: bool,
    /// The search keeps inside each of these.
    pub bounds: Vec<SearchBound>,
    /// What is different on Easy.
    pub easy: Vec<Adjustment>,
    /// What is different on Hard.
    pub hard: Vec<Adjustment>,
}

impl Balancing {
    /// Normal has none, since it is the mission as built.
    pub fn on(&self, difficulty: Difficulty) -> &[Adjustment] {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &[],
            Difficulty::Hard => &self.hard,
        }
    }

    pub(crate) fn on_mut(&mut self, difficulty: Difficulty) -> Option<&mut Vec<Adjustment>> {
        match difficulty {
            Difficulty::Easy => Some(&mut self.easy),
            Difficulty::Normal => None,
            Difficulty::Hard => Some(&mut self.hard),
        }
    }
}

/// Another value for one of the things that make a mission easy or hard.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "4f7c2e90-a1d5-4b63-8e37-c95b0d6a12f8")]
pub enum Adjustment {
    /// The size of a group.
    Size {
        /// Number of aircraft or units, from 1 to 64.
        #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0, display_name = "Count")]
        count: u32,
    },
    /// Who flies a flight.
    Pilot {
        /// A file in data/pilots.
        #[reflect(display_name = "Pilot")]
        pilot: PilotName,
    },
    /// The skill of a surface group.
    Crew {
        /// How good its crews are.
        #[reflect(display_name = "Skill")]
        skill: Skill,
    },
    /// What a flight carries.
    Loadout {
        /// One of the loadouts in its aircraft's file.
        #[reflect(display_name = "Loadout")]
        loadout: LoadoutName,
    },
    /// An override, in place of any of its kind that the group has.
    Override {
        /// The override.
        #[reflect(display_name = "Override")]
        change: Override,
    },
    /// How often a group comes.
    Waves {
        /// Number of waves, from 1 to 20.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, display_name = "Count")]
        count: u32,
    },
    /// A group's gap between waves, or how long a trigger waits before it spawns a group.
    Delay {
        /// Seconds, up to 86,400.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// An objective's time limit.
    TimeLimit {
        /// Seconds, up to 86,400. At 0 there is no limit.
        #[reflect(
            min_value = 0.0,
            max_value = 86400.0,
            step = 10.0,
            precision = 0,
            display_name = "Seconds"
        )]
        seconds: f32,
    },
}

impl Default for Adjustment {
    fn default() -> Self {
        Self::Size { count: 2 }
    }
}

impl Choices for Adjustment {
    fn choices() -> Vec<Self> {
        vec![
            Self::default(),
            Self::Pilot { pilot: PilotName::default() },
            Self::Crew { skill: Skill::default() },
            Self::Loadout { loadout: LoadoutName::default() },
            Self::Override { change: Override::default() },
            Self::Waves { count: 2 },
            Self::Delay { seconds: 30.0 },
            Self::TimeLimit { seconds: 300.0 },
        ]
    }
}

/// How far the search for a fair mission may take one of a node's values.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "9b15d7c4-2e68-4a0f-b3d9-61f8a4e7c025")]
pub enum SearchBound {
    /// The size of a group.
    Size {
        /// The fewest aircraft or units, from 1 to 64.
        #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0, display_name = "Least")]
        least: u32,
        /// The most, from 1 to 64.
        #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0, display_name = "Most")]
        most: u32,
    },
    /// The skill of its pilots or its crews.
    Skill {
        /// The worst that they may be.
        #[reflect(display_name = "Least")]
        least: Skill,
        /// The best that they may be.
        #[reflect(display_name = "Most")]
        most: Skill,
    },
    /// How often it comes.
    Waves {
        /// The fewest waves, from 1 to 20.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, display_name = "Least")]
        least: u32,
        /// The most, from 1 to 20.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0, display_name = "Most")]
        most: u32,
    },
    /// Its delay or its time limit.
    Seconds {
        /// The shortest, up to 86,400 seconds.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Least")]
        least: f32,
        /// The longest, up to 86,400 seconds.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Most")]
        most: f32,
    },
    /// Its loadout, missiles and flares stay as they are.
    SameWeapons,
}

impl Default for SearchBound {
    fn default() -> Self {
        Self::Size { least: 1, most: 4 }
    }
}

impl Choices for SearchBound {
    fn choices() -> Vec<Self> {
        vec![
            Self::default(),
            Self::Skill { least: Skill::Rookie, most: Skill::Veteran },
            Self::Waves { least: 1, most: 2 },
            Self::Seconds { least: 30.0, most: 300.0 },
            Self::SameWeapons,
        ]
    }
}

impl SearchBound {
    /// Whether its least is over its most, so that it allows nothing.
    pub(crate) fn is_backward(self) -> bool {
        match self {
            Self::Size { least, most } | Self::Waves { least, most } => least > most,
            Self::Skill { least, most } => least > most,
            Self::Seconds { least, most } => least > most,
            Self::SameWeapons => false,
        }
    }

    /// Whether it bounds the value that `adjustment` sets.
    pub fn is_about(self, adjustment: &Adjustment) -> bool {
        match adjustment {
            Adjustment::Size { .. } => matches!(self, Self::Size { .. }),
            Adjustment::Pilot { .. } | Adjustment::Crew { .. } => matches!(self, Self::Skill { .. }),
            Adjustment::Loadout { .. } | Adjustment::Override { .. } => self == Self::SameWeapons,
            Adjustment::Waves { .. } => matches!(self, Self::Waves { .. }),
            Adjustment::Delay { .. } | Adjustment::TimeLimit { .. } => matches!(self, Self::Seconds { .. }),
        }
    }

    /// Whether it lets the search choose `adjustment`. `skill_of` gives a pilot's.
    pub(crate) fn allows(self, adjustment: &Adjustment, skill_of: impl Fn(&str) -> Option<Skill>) -> bool {
        match (self, adjustment) {
            _ if !self.is_about(adjustment) => true,
            (
                Self::Size { least, most } | Self::Waves { least, most },
                Adjustment::Size { count } | Adjustment::Waves { count },
            ) => (least..=most).contains(count),
            (Self::Skill { least, most }, Adjustment::Crew { skill }) => (least..=most).contains(skill),
            (Self::Skill { least, most }, Adjustment::Pilot { pilot }) => {
                skill_of(&pilot.0).is_some_and(|skill| (least..=most).contains(&skill))
            }
            (
                Self::Seconds { least, most },
                Adjustment::Delay { seconds } | Adjustment::TimeLimit { seconds },
            ) => (least..=most).contains(seconds),
            _ => false,
        }
    }
}
