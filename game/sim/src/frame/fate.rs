use serde::{Deserialize, Serialize};

/// How things stand with an aircraft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    /// It can still fly.
    #[default]
    Flying,
    /// It lost all its health to weapons.
    ShotDown,
    /// It hit the ground or an obstacle while it could still fly.
    Crashed,
    /// It hit another aircraft.
    Collided,
    /// It has flown, and has stopped on a runway or beside one.
    Landed,
}

impl Fate {
    pub fn is_wreck(self) -> bool {
        !matches!(self, Self::Flying | Self::Landed)
    }

    /// What to tell a player whose fate it is.
    pub fn as_the_players(self) -> &'static str {
        match self {
            Self::Flying => "You are still flying.",
            Self::Landed => "You have landed.",
            Self::ShotDown => "You were shot down.",
            Self::Crashed => "You crashed.",
            Self::Collided => "You collided with another aircraft.",
        }
    }
}
