use crate::{
    stats::WeaponKind,
    weapons::{Shot, ShotId},
    world::{AircraftId, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};
use serde::{Deserialize, Serialize};

/// How things stand with an aircraft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fate {
    /// It can still fly.
    #[default]
    Flying,
    /// It lost all its health to weapons.
    ShotDown,
    /// It hit the ground or an obstacle while it could still fly.
    Crashed,
    /// It hit another aircraft.
    Collided,
    /// It has flown, and stands still on a runway.
    Landed,
}

impl Fate {
    pub fn is_wreck(self) -> bool {
        !matches!(self, Self::Flying | Self::Landed)
    }

    /// What to tell a player whose fate it is.
    pub fn as_the_players(self) -> &'static str {
        match self {
            Self::Flying => "You are still flying.",
            Self::Landed => "You have landed.",
            Self::ShotDown => "You were shot down.",
            Self::Crashed => "You crashed.",
            Self::Collided => "You collided with another aircraft.",
        }
    }
}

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
    },
    /// A shot exploded in a small ball of fire.
    #[serde(rename = "MissileExploded")]
    AirBurst {
        position: Vec3,
    },
    TouchedDown {
        aircraft: AircraftId,
        position: Vec3,
    },
    /// A shot exploded, and threw up earth or water.
    #[serde(rename = "BombExploded")]
    GroundBurst {
        position: Vec3,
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

/// A change that a script asks for. The mission carries it out when the tick ends.
#[derive(Clone, Debug)]
pub(super) struct Request {
    /// Requests are carried out in this order, so the order in which scripts ran does not matter.
    pub by: ShotId,
    pub change: Change,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    /// `nose` is the unit vector that the launcher points along.
    Fire {
        shot: Shot,
        nose: Vec3,
    },
    Damage {
        victim: AircraftId,
        amount: f64,
        weapon: WeaponKind,
        position: Vec3,
    },
    /// A shot is over, having hurt an enemy or not.
    Retire {
        node: Handle<Node>,
        weapon: WeaponKind,
        hit: bool,
    },
    Announce(Event),
}
