//! Which effect a stat file asks for, and the usual ones for when it does not.

use super::{AircraftStats, StatFile, UnitStats, WeaponKind, WeaponStats};
use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The effects that no stat file can name another in place of.
pub const COMMON_EFFECTS: [&str; 12] = [
    "building-fire",
    "chaff",
    "chimney-smoke",
    "collapse",
    "contrail",
    "flare-trail",
    "fuel-leak",
    "sparks",
    "splash",
    "spray",
    "tyre-smoke",
    "vapour",
];

/// Each field by which the stat `file` with this `text` could name an effect, and the effect that it comes to.
pub fn effects_in(file: &Path, text: &str) -> Vec<(&'static str, String)> {
    let owned = |(path, name): (&'static str, &str)| (path, name.to_owned());
    let effects = match file.parent().and_then(Path::file_name).and_then(|folder| folder.to_str()) {
        Some(AircraftStats::FOLDER) => {
            AircraftStats::parse(file, text).map(|stats| stats.effects.all(false).map(owned).into())
        }
        Some(UnitStats::FOLDER) => {
            UnitStats::parse(file, text).map(|stats| stats.effects.all(true).map(owned).into())
        }
        Some(WeaponStats::FOLDER) => WeaponStats::parse(file, text)
            .map(|stats| stats.effects.all(stats.kind.kind()).map(owned).collect()),
        _ => Ok(Vec::new()),
    };
    effects.unwrap_or_default()
}

/// The files in `data/effects` that an aircraft or a surface unit uses. Replays store this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct BodyEffects {
    smoke: Option<String>,
    shot_down: Option<String>,
    fire: Option<String>,
    explosion: Option<String>,
    crash: Option<String>,
    wreck: Option<String>,
}

/// The same for a weapon's shots.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ShotEffects {
    explosion: Option<String>,
    trail: Option<String>,
}

impl BodyEffects {
    /// While it has less than half its health.
    pub fn smoke(&self, is_surface: bool) -> &str {
        self.smoke.as_deref().unwrap_or(if is_surface { "smoke-column" } else { "smoke-trail" })
    }

    /// As it takes its last hit.
    pub fn shot_down(&self) -> &str {
        self.shot_down.as_deref().unwrap_or("shot-down")
    }

    /// While it falls.
    pub fn fire(&self) -> &str {
        self.fire.as_deref().unwrap_or("falling-fire")
    }

    /// As it blows up in the air.
    pub fn explosion(&self) -> &str {
        self.explosion.as_deref().unwrap_or("explosion")
    }

    /// As it blows up on the ground.
    pub fn crash(&self) -> &str {
        self.crash.as_deref().unwrap_or("crash")
    }

    /// While its wreck burns.
    pub fn wreck(&self) -> &str {
        self.wreck.as_deref().unwrap_or("burning-wreck")
    }

    /// Each field's path in a stat file, and the effect that it comes to.
    pub fn all(&self, is_surface: bool) -> [(&'static str, &str); 6] {
        [
            ("effects.smoke", self.smoke(is_surface)),
            ("effects.shot_down", self.shot_down()),
            ("effects.fire", self.fire()),
            ("effects.explosion", self.explosion()),
            ("effects.crash", self.crash()),
            ("effects.wreck", self.wreck()),
        ]
    }
}

impl ShotEffects {
    /// Those of a weapon that names none.
    pub const USUAL: &Self = &Self { explosion: None, trail: None };

    /// Where a missile or a bomb bursts, or a round hits land.
    pub fn explosion(&self, kind: WeaponKind) -> &str {
        self.explosion.as_deref().unwrap_or(kind.facts().explosion)
    }

    /// What a shot leaves behind it.
    pub fn trail(&self, kind: WeaponKind) -> Option<&str> {
        self.trail.as_deref().or(kind.facts().trail)
    }

    /// Each field's path in a stat file, and the effect that it comes to.
    pub fn all(&self, kind: WeaponKind) -> impl Iterator<Item = (&'static str, &str)> {
        [("effects.explosion", self.explosion(kind))]
            .into_iter()
            .chain(self.trail(kind).map(|name| ("effects.trail", name)))
    }
}
