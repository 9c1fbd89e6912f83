use super::Fate;
use serde::Serialize;

/// What one aircraft has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub fate: Fate,
    /// It stayed outside the boundary too long, which took it out of the fight.
    pub left_area: bool,
    pub seconds_flown: f64,
    pub max_g: f64,
    pub kills: u32,
    pub rounds_fired: u32,
    pub rounds_hit: u32,
    pub missiles_fired: u32,
    pub missiles_hit: u32,
}

impl Score {
    /// How things stand with it, in words.
    pub fn standing(&self) -> String {
        if self.left_area { "left the area".into() } else { self.fate.to_string().replace('_', " ") }
    }

    pub fn in_the_fight(&self) -> bool {
        self.fate == Fate::Flying && !self.left_area
    }
}
