//! All that the story knows of a run at the end of a tick.

use crate::{
    flight::Status,
    scripts::Score,
    world::{Area, Boundary, Ground, Ids, TICK, geometry::Vec3},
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
}

impl Standing {
    pub fn is_in(&self, area: &Area) -> bool {
        // A little more than the last tick's path, so that no gap opens between two ticks of a curve.
        area.holds(self.position - self.velocity * (1.05 * TICK), self.position)
    }

    /// It is in the fight, or will be.
    pub fn remains(&self) -> bool {
        !self.score.is_lost() && !self.score.removed
    }
}

pub struct Snapshot<'a> {
    pub seconds: f64,
    /// In order of id.
    pub standings: &'a [Standing],
    pub ground: &'a Ground,
    pub boundary: &'a Boundary,
    /// A missile is after someone who is in the fight.
    pub missiles_chase: bool,
    /// The AI flies the player's seat.
    pub autopilot: bool,
    /// The runway that mission control has chosen.
    pub cleared: Option<crate::world::Strip>,
}

impl Snapshot<'_> {
    pub fn of(&self, group: &Ids) -> &[Standing] {
        self.standings.get(group.clone()).unwrap_or_default()
    }

    pub fn fighting(&self, group: &Ids) -> impl Iterator<Item = &Standing> + Clone {
        self.of(group).iter().filter(|one| one.score.in_the_fight())
    }
}

/// The least whole number that makes up `percent` of `count`. 67% of three is two.
pub fn share_of(count: usize, percent: f32) -> usize {
    if percent >= 100.0 { count } else { ((count as f32 * (percent - 0.5) / 100.0).ceil() as usize).max(1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_round_as_a_designer_means_them() {
        let cases =
            [(3, 67.0), (3, 66.0), (3, 50.0), (3, 33.0), (4, 50.0), (4, 100.0), (1, 1.0), (1000, 100.0)];
        assert_eq!(cases.map(|(count, percent)| share_of(count, percent)), [2, 2, 2, 1, 2, 4, 1, 1000]);
    }
}
