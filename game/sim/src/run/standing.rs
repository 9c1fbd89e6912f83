use crate::{
    flight::{Phase, RadioCalls, RunwayNeed, Status},
    frame::Score,
    world::{Area, TICK, Team, geometry::Vec3},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub score: Score,
    pub status: Status,
    pub position: Vec3,
    pub velocity: Vec3,
    /// From 1, unhurt, to 0.
    pub health: f64,
    /// Whether it can still hurt an aircraft, and a surface unit.
    pub armed: [bool; 2],
    pub has_fired: bool,
    /// An AI flies it, and it is too badly hurt to fight on or has little fuel.
    pub must_go_home: bool,
    /// It has wheels, and an airfield serves its side.
    pub can_rearm: bool,
    pub team: Team,
    /// It is a surface unit, or an aircraft on its wheels.
    pub is_on_the_ground: bool,
    pub radio: RadioCalls,
    /// An AI flies it, and has left its task for a target.
    pub is_diverted: bool,
}

impl Standing {
    pub fn is_in(&self, area: &Area) -> bool {
        // A little more than the last tick's path, so that no gap opens between two ticks of a curve.
        area.holds(self.position - self.velocity * (1.05 * TICK), self.position)
    }

    /// It is about to touch down, or is moving on its wheels.
    pub fn is_using_a_runway(&self) -> bool {
        let is_landing =
            self.radio.to_tower.is_some_and(|call| call.need == RunwayNeed::Landing && call.due_s < 12.0);
        is_landing || (self.status.is(Phase::OnGround) && self.velocity.norm() > 1.0)
    }

    /// It is in the fight, or will be.
    pub fn remains(&self) -> bool {
        !self.score.is_lost() && !self.score.removed
    }
}
