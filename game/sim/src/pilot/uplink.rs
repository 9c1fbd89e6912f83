//! What reaches the player's cockpit from mission control.

use crate::world::{AircraftId, Strip};
use serde::{Deserialize, Serialize};

/// What to fly. A part that is left out is up to the pilot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cue {
    /// Over the ground.
    pub heading_deg: Option<f64>,
    /// Above the sea.
    pub altitude_m: Option<f64>,
    /// Of the flight path. Down is negative.
    pub slope_deg: Option<f64>,
    /// Indicated.
    pub speed_mps: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Uplink {
    pub cue: Cue,
    /// A target for Otto, until the pilot accepts it.
    pub offer: Option<Cue>,
    pub marked: Option<AircraftId>,
    pub runway: Option<Strip>,
    /// The cockpit does not know the way to the runway.
    pub unguided: bool,
}
