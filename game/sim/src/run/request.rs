//! What scripts ask for during a tick.

use crate::{
    frame::Event,
    stats::WeaponKind,
    weapons::{Shot, ShotId},
    world::{AircraftId, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A change that a script asks for. The mission carries it out when the tick ends.
#[derive(Clone, Debug)]
pub struct Request {
    /// Requests are carried out in this order, so the order in which scripts ran does not matter.
    pub by: ShotId,
    pub change: Change,
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// `nose` is the unit vector that the launcher points along.
    Fire {
        shot: Shot,
        nose: Vec3,
    },
    Damage {
        victim: AircraftId,
        amount: f64,
        pierces_mm: f64,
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
    Shake(Shock),
    /// A unit that was destroyed in the last tick hurts its neighbours.
    Blast {
        stats: crate::stats::BlastStats,
        position: Vec3,
    },
}

/// Damage to buildings, that fades to nothing at a distance.
#[derive(Clone, Copy, Debug)]
pub struct Shock {
    pub shooter: AircraftId,
    pub weapon: WeaponKind,
    pub pierces_mm: f64,
    pub position: Vec3,
    pub damage: f64,
    pub radius_m: f64,
}
