//! All that the story knows of a run at the end of a tick.

use crate::{
    run::standing::Standing,
    world::{Boundary, Ground, Ids, RunwayStates, Team},
};

pub struct Snapshot<'a> {
    pub seconds: f64,
    /// In order of id.
    pub standings: &'a [Standing],
    pub ground: &'a Ground,
    pub boundary: &'a Boundary,
    /// As the tick began.
    pub airspace: &'a crate::world::Airspace,
    pub detections: &'a crate::world::Detections,
    /// A missile is after someone who is in the fight.
    pub missiles_chase: bool,
    pub shots_fly: bool,
    /// Whether Blue, and Red, has anything left on the ground.
    pub on_the_ground: [bool; 2],
    /// The id of the player's seat, unless the AI flies it.
    pub human: Option<usize>,
    /// The runway that mission control has chosen.
    pub cleared: Option<crate::world::Strip>,
    pub runways: &'a RunwayStates,
}

impl Snapshot<'_> {
    pub fn of(&self, group: &Ids) -> &[Standing] {
        self.standings.get(group.clone()).unwrap_or_default()
    }

    /// Whether `one` has a weapon for any enemy that there is. Bombs are none with nothing on the ground.
    pub fn is_armed(&self, one: &Standing) -> bool {
        one.armed[0] || (one.armed[1] && self.on_the_ground[usize::from(one.team == Team::Blue)])
    }

    /// Whether `one` has used up all that it could use.
    pub fn is_spent(&self, one: &Standing) -> bool {
        // An objective's task has no number of its own.
        let must_fetch_more = one.can_rearm && one.radio.lacks_weapon_for == Some(0);
        one.has_fired && (!self.is_armed(one) || must_fetch_more)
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
