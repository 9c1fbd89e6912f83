use super::Fate;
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

    pub fn is_lost(&self) -> bool {
        self.fate != Fate::Flying || self.left_area
    }

    pub fn in_the_fight(&self) -> bool {
        !(self.is_lost() || self.waiting || self.removed)
    }
}
