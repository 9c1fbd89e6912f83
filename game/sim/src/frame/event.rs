use super::Fate;
use crate::{
    stats::WeaponKind,
    world::{AircraftId, geometry::Vec3},
};
use serde::{Deserialize, Serialize};

/// Something that happened in a tick, for whoever is watching.
// Replays store the variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Fired {
        shooter: AircraftId,
        weapon: WeaponKind,
        position: Vec3,
    },
    Hit {
        shooter: AircraftId,
        victim: AircraftId,
        weapon: WeaponKind,
        position: Vec3,
    },
    /// A shot met the ground or an obstacle, and did not explode.
    #[serde(rename = "RoundHitGround")]
    ShotHitGround {
        position: Vec3,
        /// Older replays do not say.
        shooter: Option<AircraftId>,
    },
    /// A shot exploded in a small ball of fire.
    #[serde(rename = "MissileExploded")]
    AirBurst {
        position: Vec3,
        /// Older replays do not say.
        shooter: Option<AircraftId>,
        /// Which of its stores it was from.
        store: Option<u16>,
    },
    TouchedDown {
        aircraft: AircraftId,
        position: Vec3,
    },
    /// A shot exploded, and threw up earth or water.
    #[serde(rename = "BombExploded")]
    GroundBurst {
        position: Vec3,
        /// Older replays do not say.
        shooter: Option<AircraftId>,
        /// Which of its stores it was from.
        store: Option<u16>,
    },
    /// An aircraft or a unit is out of the fight. One that was shot down still has its fall ahead of it.
    Lost {
        aircraft: AircraftId,
        fate: Fate,
        killer: Option<AircraftId>,
        position: Vec3,
    },
    /// An aircraft stayed outside the boundary too long, and is out of the fight.
    LeftArea {
        aircraft: AircraftId,
    },
    /// An aircraft, or its wreck, is gone in a ball of fire.
    Exploded {
        aircraft: AircraftId,
        position: Vec3,
    },
}
