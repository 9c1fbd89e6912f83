use crate::stats::{Mind, UnitStats};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// How good a surface unit's crew, or a pilot, is.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "d3b6a0e1-58c7-4f29-9a14-7e02c5b8f6d3")]
pub enum Skill {
    /// Slow, and shoots only at close range.
    Rookie,
    /// As the unit's file has it.
    #[default]
    Veteran,
    /// Quick, and aims well.
    Ace,
}

impl Skill {
    /// Its name in a sentence, which is also the shipped pilot that has it.
    pub fn word(self) -> String {
        self.as_ref().to_lowercase()
    }

    /// That of a pilot who fights on its own.
    pub(crate) fn of(mind: &Mind) -> Option<Self> {
        match mind {
            Mind::Rookie(_) => Some(Self::Rookie),
            Mind::Veteran(_) => Some(Self::Veteran),
            Mind::Ace(_) => Some(Self::Ace),
            _ => None,
        }
    }

    /// A unit's numbers under such a crew.
    pub(crate) fn crewing(self, stats: &UnitStats) -> UnitStats {
        let (delay, aim_error, range) = match self {
            Self::Rookie => (2.0, 1.7, 0.8),
            Self::Veteran => (1.0, 1.0, 1.0),
            Self::Ace => (0.5, 0.6, 1.0),
        };
        let mut stats = stats.clone();
        if let Some(gunner) = &mut stats.gunner {
            gunner.reaction_s *= delay;
            gunner.aim_error_deg *= aim_error;
            gunner.range_m *= range;
        }
        stats.defence.iter_mut().for_each(|defence| defence.notice_s *= delay);
        stats
    }
}
