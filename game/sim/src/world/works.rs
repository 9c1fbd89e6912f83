//! All that a mission's sites have put on its ground.

use super::{Apron, Buildings, DamWall, Road, geometry::Vec3};
use fyrox::{core::pool::Handle, scene::node::Node};

/// It follows from the scene, so it is never saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Works {
    pub buildings: Buildings,
    pub dams: Vec<DamWall>,
    /// Later ones lie over earlier ones.
    pub pavings: Vec<Paving>,
    pub covers: Vec<LandCover>,
    pub beacons: Vec<Beacon>,
    pub wires: Vec<Wire>,
    /// The foot of each tree in a garden or a park.
    pub trees: Vec<Vec3>,
    pub roads: Vec<Road>,
    pub aprons: Vec<Apron>,
    /// Each site's node, with the number of a building of its that is a target.
    pub(crate) targets: Vec<(Handle<Node>, usize)>,
    /// What a site could not do, in words for its designer.
    pub(crate) complaints: Vec<(Handle<Node>, String)>,
}

/// A convex piece of tarmac or concrete that lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paving {
    pub kind: PavingKind,
    /// The left and the right of its start, and then the right and the left of its end. Their heights do not count.
    pub corners: [Vec3; 4],
}

/// How a paving is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PavingKind {
    Yard,
    Street,
    Road,
    Taxiway,
}

/// A round patch where other things grow than the climate would have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LandCover {
    pub kind: CoverKind,
    pub centre: Vec3,
    pub radius_m: f64,
}

/// What a patch of land has on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverKind {
    Woods,
    Open,
    /// Gardens and yards, which glow at night.
    Settled,
}

/// One span of wire, which nothing hits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wire {
    pub ends: [Vec3; 2],
    /// The numbers of the buildings that it hangs from.
    pub pylons: [usize; 2],
}

/// A light that shows at night.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beacon {
    pub kind: BeaconKind,
    pub position: Vec3,
    /// The number of the building that it goes out with.
    pub building: Option<usize>,
}

/// What a light is for, which gives its colour and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeaconKind {
    Street,
    Floodlight,
    Taxiway,
    /// On top of something tall.
    Warning,
}
