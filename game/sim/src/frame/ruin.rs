//! What has become of a mission's buildings. Replays store this type.

use serde::{Deserialize, Serialize};

/// A building that burns, or has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruin {
    /// Its place among the ground's buildings.
    pub building: usize,
    pub has_fallen: bool,
}
