//! How well a mission was won.

use boresight_sim::{
    frame::{Frame, State},
    pilot::Difficulty,
    world::AircraftId,
};
use serde::{Deserialize, Serialize};

/// A clean flight ends with at least this share of the player's health.
const UNHURT: f64 = 0.75;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum_macros::Display,
)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// That for the win in `frame`, and what a better one would take.
    pub fn earned(frame: &Frame, wingmen: &[AircraftId], has_retried: bool) -> (Self, Vec<&'static str>) {
        let own = frame.player();
        let mut bonuses =
            frame.story.objectives.iter().filter(|objective| !objective.primary && objective.is_known());
        let thorough = [
            bonuses.any(|bonus| bonus.state != State::Done).then_some("do every bonus"),
            has_retried.then_some("use no checkpoint"),
        ];
        let clean = [
            own.is_none_or(|own| own.score.is_lost() || own.health < UNHURT)
                .then_some("keep 75% of your health"),
            wingmen.iter().any(|id| frame.aircraft[id.0].score.is_lost()).then_some("lose no wingman"),
        ];
        let merits = [thorough, clean].iter().filter(|lacks| lacks.iter().all(Option::is_none)).count();
        (
            [Self::Bronze, Self::Silver, Self::Gold][merits],
            thorough.into_iter().chain(clean).flatten().collect(),
        )
    }
}

/// A mission's best on each difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Medals {
    easy: Option<Medal>,
    normal: Option<Medal>,
    hard: Option<Medal>,
}

impl Medals {
    /// From Easy to Hard.
    pub fn each(self) -> [Option<Medal>; 3] {
        [self.easy, self.normal, self.hard]
    }

    /// The same with `medal`, unless there is a better one.
    pub fn with(mut self, medal: Medal, difficulty: Difficulty) -> Self {
        let best = match difficulty {
            Difficulty::Easy => &mut self.easy,
            Difficulty::Normal => &mut self.normal,
            Difficulty::Hard => &mut self.hard,
        };
        *best = Some(medal).max(*best);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::frame::Fate;

    #[test]
    fn a_retry_and_a_lost_wingman_each_cost_a_step() {
        let mut frame = crate::testing::opening_frame(2);
        let medals = |frame: &Frame| {
            [false, true].map(|has_retried| Medal::earned(frame, &[AircraftId(1)], has_retried).0)
        };
        assert_eq!(medals(&frame), [Medal::Gold, Medal::Silver]);
        frame.aircraft[1].score.fate = Fate::ShotDown;
        assert_eq!(medals(&frame), [Medal::Silver, Medal::Bronze]);
    }
}
