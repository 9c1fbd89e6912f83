//! What the story has done to each runway.

use super::{Ground, Strip, geometry::Vec3};
use crate::maths::Portable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The fog on a runway is at its thickest within the first distance, and ends at the second.
const FOG_BANK_M: (f64, f64) = (4000.0, 9000.0);

/// How a runway is.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "3f6b1d52-9a47-4c0e-b8d3-71e5a2c94f08")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunwayState {
    /// It is lit, and has the mission's weather.
    #[default]
    Open,
    /// Thick fog lies on it, and landing there fails a Land objective. Only mission control is told.
    Fogbound,
    /// Its lights are out.
    Dark,
}

/// In the order of a ground's runways. Those past the end are open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunwayStates(Vec<RunwayState>);

fn place_of(strip: &Strip, ground: &Ground) -> Option<usize> {
    ground.runways.iter().position(|own| (own.middle() - strip.middle()).norm() < 1.0)
}

impl RunwayStates {
    /// Whether nothing has been done to any.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The state of the runway of which `strip` is either end.
    pub fn of(&self, strip: &Strip, ground: &Ground) -> RunwayState {
        place_of(strip, ground).and_then(|place| self.0.get(place).copied()).unwrap_or_default()
    }

    pub(crate) fn set(&mut self, strip: &Strip, state: RunwayState, ground: &Ground) {
        let Some(place) = place_of(strip, ground) else { return };
        self.0.resize(ground.runways.len(), RunwayState::Open);
        self.0[place] = state;
    }

    /// The fog that lies round `position`, from 0 to 1.
    pub fn fog_at(&self, position: Vec3, ground: &Ground) -> f32 {
        let fogbound =
            ground.runways.iter().zip(&self.0).filter(|(_, state)| **state == RunwayState::Fogbound);
        let thickness = |strip: &Strip| {
            let distance_m = strip.distance_m(position).hypotenuse(position.y - strip.threshold.y);
            ((FOG_BANK_M.1 - distance_m) / (FOG_BANK_M.1 - FOG_BANK_M.0)).clamp(0.0, 1.0) as f32
        };
        fogbound.map(|(strip, _)| thickness(strip)).fold(0.0, f32::max)
    }
}
