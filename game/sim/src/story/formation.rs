use super::Seat;
use crate::world::geometry::{FORWARD, RIGHT, Vec3, facing};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The most aircraft in one flight.
pub(crate) const MAX_COUNT: u32 = 64;
/// A flight that is parked closer than this spreads out once it flies.
const AIRBORNE_SPACING_M: f64 = 60.0;

/// How a flight is arranged.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "c2a7d1f4-3b8e-4c59-8f16-6d9e0a57b342")]
#[non_exhaustive]
pub enum Formation {
    /// Behind the leader, on each side in turn.
    #[default]
    Vic,
    /// Beside the leader, on each side in turn.
    Abreast,
    /// Behind the leader and to the right.
    Echelon,
    /// One behind another.
    Trail,
}

impl Formation {
    /// `count` seats like `leader`'s, in this formation around it.
    pub(crate) fn fill(self, leader: &Seat, count: u32, spacing_m: f64) -> Vec<Seat> {
        let seat = |index| Seat {
            name: if count == 1 { leader.name.clone() } else { format!("{}-{}", leader.name, index + 1) },
            player: leader.player && index == 0,
            position: leader.position + facing(leader.direction) * self.slot(index) * spacing_m,
            airborne_slot: leader.parked.then(|| self.slot(index) * spacing_m.max(AIRBORNE_SPACING_M)),
            ..leader.clone()
        };
        (0..count.min(MAX_COUNT)).map(seat).collect()
    }

    /// The place of aircraft `index` in the leader's own axes, in spacings.
    pub(crate) fn slot(self, index: u32) -> Vec3 {
        let (rank, pair) = (f64::from(index), f64::from(index.div_ceil(2)));
        let side = if index % 2 == 1 { RIGHT } else { -RIGHT };
        match self {
            Self::Vic => (side - FORWARD) * pair,
            Self::Abreast => side * pair,
            Self::Echelon => (RIGHT - FORWARD) * rank,
            Self::Trail => -FORWARD * rank,
        }
    }
}
