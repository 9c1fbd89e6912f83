//! What aircraft and surface units see with.

use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// The eyesight of a file that gives none.
pub(super) fn usual_eyes_m() -> f64 {
    5000.0
}

/// A search radar.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct RadarStats {
    /// It finds an aircraft of 5 square metres at this range, and one 16 times that size at twice the range.
    #[reflect(min_value = 100.0, max_value = 500000.0)]
    pub range_m: f64,
    /// Furthest off the nose that it looks. At 180 it looks all round.
    #[reflect(min_value = 1.0, max_value = 180.0)]
    pub cone_deg: f64,
    /// It finds no aircraft that is nearer to the ground than this.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub lowest_m: f64,
    /// The share of its range that is left against an aircraft with the ground behind it.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub against_ground: f64,
}
