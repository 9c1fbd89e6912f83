use crate::{
    weapons::Shot,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weapon {
    Gun,
    Missile,
    Flare,
    Bomb,
}

/// Something that happened in a tick, for whoever is watching.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Fired {
        shooter: AircraftId,
        weapon: Weapon,
        position: Vec3,
    },
    Hit {
        shooter: AircraftId,
        victim: AircraftId,
        weapon: Weapon,
        position: Vec3,
    },
    RoundHitGround {
        position: Vec3,
    },
    MissileExploded {
        position: Vec3,
    },
    TouchedDown {
        aircraft: AircraftId,
        position: Vec3,
    },
    BombExploded {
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

/// One of an aircraft's rounds, missiles, bombs or flares, numbered as it was fired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShotId {
    pub shooter: AircraftId,
    pub serial: u32,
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
    Shoot(Shot),
    Damage {
        victim: AircraftId,
        amount: f64,
        weapon: Weapon,
        position: Vec3,
    },
    /// A round is spent, and its node can be used again.
    Recycle(Handle<Node>),
    /// A missile or a bomb has exploded, having hurt an enemy or not.
    Detonate {
        node: Handle<Node>,
        weapon: Weapon,
        position: Vec3,
        hit: bool,
    },
    /// A flare has burnt out.
    Remove(Handle<Node>),
    Announce(Event),
}
