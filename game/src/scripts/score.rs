use super::Fate;
use crate::flight::Crash;
use serde::Serialize;

/// What one aircraft has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub fate: Fate,
    /// It stayed outside the boundary too long, which took it out of the fight.
    pub left_area: bool,
    /// A trigger took it away.
    pub removed: bool,
    /// It has yet to arrive. Reports leave it out.
    #[serde(skip)]
    pub waiting: bool,
    pub seconds_flown: f64,
    pub max_g: f64,
    pub kills: u32,
    pub rounds_fired: u32,
    pub rounds_hit: u32,
    pub missiles_fired: u32,
    pub missiles_hit: u32,
    pub bombs_dropped: u32,
    pub bombs_hit: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<Crash>,
    /// Its last, on a runway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touchdown: Option<Touchdown>,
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

impl Score {
    /// How things stand with an aircraft or a `surface` unit, in words.
    pub fn standing(&self, surface: bool) -> String {
        match self.fate {
            _ if self.left_area => "left the area".into(),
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
