use crate::{
    stats::WeaponKind,
    world::{AircraftId, geometry::Vec3},
};
use serde::{Deserialize, Serialize};

/// One of an aircraft's shots, numbered as it was fired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShotId {
    pub shooter: AircraftId,
    pub serial: u32,
}

/// Anything that has been fired. The trigger makes this record, and frames and recordings carry it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shot {
    pub id: ShotId,
    pub weapon: WeaponKind,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Whom it chases.
    pub target: Option<AircraftId>,
    /// Which of its shooter's stores it is from. A round or a decoy is from none.
    pub store: Option<u16>,
}

impl Shot {
    /// One with no target, which its shooter has yet to number.
    pub fn new(weapon: WeaponKind, position: Vec3, velocity: Vec3) -> Self {
        Self { id: ShotId::default(), weapon, position, velocity, target: None, store: None }
    }
}
