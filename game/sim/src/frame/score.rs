use super::Fate;
use crate::{flight::Crash, pilot::Guidance, stats::PerWeapon};
use serde::{Serialize, Serializer};

/// What one aircraft has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub fate: Fate,
    /// It stayed outside the boundary too long, which took it out of the fight.
    pub left_area: bool,
    /// A trigger took it away, or it withdrew.
    pub removed: bool,
    /// It had nothing left to fight with and no runway, and flew out of the fight.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub withdrew: bool,
    /// It has yet to arrive. Reports leave it out.
    #[serde(skip)]
    pub waiting: bool,
    pub seconds_flown: f64,
    pub max_g: f64,
    pub kills: u32,
    #[serde(flatten, serialize_with = "ShotCount::of_aircraft")]
    pub shots: PerWeapon<ShotCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<Crash>,
    /// Its last, on a runway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touchdown: Option<Touchdown>,
}

/// How many shots of one kind were fired, and how many of them hurt an enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShotCount {
    pub fired: u32,
    pub hit: u32,
}

impl ShotCount {
    /// The counts that a report has for an aircraft or a `surface` unit, each under its key.
    pub fn keyed(shots: &PerWeapon<Self>, surface: bool) -> impl Iterator<Item = (&'static str, u32)> {
        let counted = shots.iter().filter(move |(kind, _)| !surface || kind.facts().is_for_units);
        counted.flat_map(|(kind, count)| {
            kind.facts().report_keys.into_iter().flatten().zip([count.fired, count.hit])
        })
    }

    fn of_aircraft<S: Serializer>(shots: &PerWeapon<Self>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Self::keyed(shots, false))
    }

    pub(crate) fn of_unit<S: Serializer>(shots: &PerWeapon<Self>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Self::keyed(shots, true))
    }
}

/// How the wheels first met a runway.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Touchdown {
    /// Through the air.
    pub speed_mps: f64,
    pub sink_mps: f64,
    /// To either side.
    pub centreline_m: f64,
    pub past_threshold_m: f64,
}

impl Touchdown {
    /// The speed, and the distance past the threshold, that `guidance` plans for.
    pub fn aims(guidance: &Guidance) -> (f64, f64) {
        (guidance.touchdown_mps, guidance.aim_m + 1.5 * guidance.touchdown_mps)
    }

    /// From A to D, for speed, sink, centre line and distance.
    pub fn grades(&self, (speed_mps, past_m): (f64, f64)) -> [char; 4] {
        let grade = |off: f64, step: f64| ['A', 'B', 'C', 'D'][((off.abs() / step) as usize).min(3)];
        [
            grade(self.speed_mps / speed_mps - 1.0, 0.07),
            grade((self.sink_mps - 0.9).max(0.0), 0.9),
            grade(self.centreline_m, 0.06 * speed_mps),
            grade(self.past_threshold_m - past_m, 3.0 * speed_mps),
        ]
    }
}

impl Score {
    /// How things stand with an aircraft or a `surface` unit, in words.
    pub fn standing(&self, surface: bool) -> String {
        match self.fate {
            _ if self.left_area => "left the area".into(),
            _ if self.withdrew => "withdrew".into(),
            _ if self.removed => "removed".into(),
            Fate::Flying if surface => "standing".into(),
            _ if surface => "destroyed".into(),
            fate => fate.to_string().replace('_', " "),
        }
    }

    /// What to tell a player whose score it is.
    pub fn as_the_players(&self) -> &'static str {
        self.crash.map_or(self.fate.as_the_players(), Crash::as_the_players)
    }

    pub fn is_lost(&self) -> bool {
        self.fate.is_wreck() || self.left_area
    }

    pub fn in_the_fight(&self) -> bool {
        !(self.is_lost() || self.waiting || self.removed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_textbook_touchdown_gets_the_best_grades_and_a_wild_one_the_worst() {
        let graded = |speed_mps, sink_mps, centreline_m, past_threshold_m| {
            Touchdown { speed_mps, sink_mps, centreline_m, past_threshold_m }.grades((100.0, 700.0))
        };
        assert_eq!([graded(100.0, 0.9, 1.0, 790.0), graded(124.0, 3.9, 30.0, 2500.0)], [['A'; 4], ['D'; 4]]);
    }
}
