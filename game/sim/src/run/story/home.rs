//! Where an aircraft goes once it has nothing left to fire, or is in no state to.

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
    /// The nearest to its start of the airfields that serve it.
    pub base: Option<Strip>,
}

impl Home {
    pub fn goal_of(&self, one: &Standing) -> Goal {
        match self.base.filter(|_| one.can_rearm).or(self.runway) {
            _ if one.score.fate == Fate::Landed
                && (!one.can_rearm || self.base.is_some_and(|base| base.bears(one.position))) =>
            {
                Goal::Hold(one.position)
            }
            _ if one.must_go_home && one.is_on_the_ground && one.velocity.norm() < 1.0 => {
                Goal::Hold(one.position)
            }
            Some(strip) => Goal::Land(strip),
            None if self.must_stay => Goal::Hold(self.start),
            None => Goal::Withdraw,
        }
    }
}
