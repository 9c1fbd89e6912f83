use crate::{
    weapons::{Loadout, Shot, Store},
    world::{Team, geometry::Vec3},
};
use std::sync::Arc;

/// A shot as it leaves, with what its script may need to know of its shooter.
pub struct Launch {
    pub shot: Shot,
    /// The unit vector that the launcher points along.
    pub nose: Vec3,
    pub team: Team,
    /// The shooter's engine power, from 0 to 1.
    pub power: f64,
    pub loadout: Arc<Loadout>,
    /// The run's.
    pub seed: u64,
}

impl Launch {
    /// The store that it is from.
    pub fn store(&self) -> Option<&Store> {
        self.loadout.stores.get(usize::from(self.shot.store?))
    }
}
