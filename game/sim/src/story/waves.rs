use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

const MOST_WAVES: u32 = 20;

/// When a group comes, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
#[non_exhaustive]
pub struct Waves {
    /// It stays away until a trigger spawns it.
    #[reflect(display_name = "Wait for Trigger")]
    pub waits: bool,
    /// How many times it can come, from 1 to 20. A trigger that spawns it again brings the next wave.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0)]
    pub count: u32,
    /// Each later wave also comes by itself, once the one before is destroyed or has nothing left to fire.
    #[reflect(display_name = "Replace Losses")]
    pub replaces: bool,
    /// Seconds before it does, from 0 to 3,600.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 1.0, precision = 0, display_name = "Gap (s)")]
    pub gap_s: f32,
}

impl Default for Waves {
    fn default() -> Self {
        Self { waits: false, count: 1, replaces: true, gap_s: 5.0 }
    }
}

impl Waves {
    /// `count`, held inside its range.
    pub(crate) fn times(&self) -> u32 {
        self.count.clamp(1, MOST_WAVES)
    }
}
