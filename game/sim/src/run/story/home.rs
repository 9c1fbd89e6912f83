//! Where an aircraft goes once it has nothing left to fire.

use crate::{
    frame::Fate,
    pilot::Goal,
    run::standing::Standing,
    world::{Strip, geometry::Vec3},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Home {
    /// Where its wave started, and on which runway if it was parked.
    pub start: Vec3,
    pub runway: Option<Strip>,
    /// The story counts on its wave, which therefore never leaves the mission.
    pub must_stay: bool,
}

impl Home {
    pub fn goal_of(&self, one: &Standing) -> Goal {
        match self.runway {
            _ if one.score.fate == Fate::Landed => Goal::Hold(one.position),
            Some(strip) => Goal::Land(strip),
            None if self.must_stay => Goal::Hold(self.start),
            None => Goal::Withdraw,
        }
    }
}
