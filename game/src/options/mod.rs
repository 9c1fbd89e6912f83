//! The player's options, bindings and progress, and the files that keep them.

mod file;
mod logbook;
mod medal;
mod progress;
mod units;

pub use file::OptionsFile;
pub use logbook::Logbook;
pub use medal::{Medal, Medals};
pub use progress::{Progress, Record};
pub use units::Units;

use crate::input::{AxisBinding, Bindings};
use boresight_sim::pilot::Difficulty;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum_macros::{Display, VariantArray};

pub const RENDER_SCALES: RangeInclusive<f64> = 0.25..=1.0;
pub const MOUSE_SPEEDS: RangeInclusive<f64> = 0.2..=3.0;
pub const HUD_SCALES: RangeInclusive<f64> = 0.6..=1.2;
pub const SHARES: RangeInclusive<f64> = 0.0..=1.0;
pub const DEAD_ZONES: RangeInclusive<f64> = 0.0..=AxisBinding::MOST_DEAD_ZONE;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, VariantArray)]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    /// The share of the window's width and height at which the world is drawn.
    pub fn render_scale(self) -> f64 {
        match self {
            Self::Low => 0.5,
            Self::Medium => 0.75,
            Self::High => 1.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    version: u32,
    /// With none, it is Low on a software renderer and otherwise High.
    pub quality: Option<Quality>,
    /// With none, the quality decides.
    pub render_scale: Option<f64>,
    pub fullscreen: bool,
    pub units: Units,
    pub difficulty: Difficulty,
    pub volume: f64,
    pub mouse_speed: f64,
    pub invert_mouse: bool,
    pub head_tracking: bool,
    pub head_tracking_port: u16,
    /// In a headset, the edge of the view darkens under g.
    pub vignette: bool,
    /// The size of the HUD on a screen, as a share of the usual.
    pub hud_scale: f64,
    pub colour_blind: bool,
    /// Hits, blasts and near misses shake the view on a screen.
    pub shake: bool,
    pub rumble: bool,
    /// On a screen, the view greys under lasting g.
    pub grey_out: bool,
    /// Wingmen and controllers call contacts, launches, kills and fuel.
    pub calls: bool,
    /// Names of devices that are joysticks, though they pass for gamepads.
    pub joysticks: Vec<String>,
    pub bindings: Bindings,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            version: 1,
            quality: None,
            render_scale: None,
            fullscreen: false,
            units: Units::Metric,
            difficulty: Difficulty::default(),
            volume: 0.7,
            mouse_speed: 1.0,
            invert_mouse: false,
            head_tracking: false,
            head_tracking_port: 4242,
            vignette: true,
            hud_scale: 1.0,
            colour_blind: false,
            shake: true,
            rumble: true,
            grey_out: true,
            calls: true,
            joysticks: Vec::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Options {
    /// The quality and the render scale in force.
    pub fn graphics(&self, software_renderer: bool) -> (Quality, f64) {
        let quality = self.quality.unwrap_or(if software_renderer { Quality::Low } else { Quality::High });
        (quality, self.render_scale.unwrap_or(quality.render_scale()))
    }

    /// The first number that is out of its range: the field to point at, and why.
    fn objection(&self) -> Option<(&'static str, String)> {
        let own = [
            ("render_scale", self.render_scale.unwrap_or(1.0), RENDER_SCALES),
            ("hud_scale", self.hud_scale, HUD_SCALES),
            ("volume", self.volume, SHARES),
            ("mouse_speed", self.mouse_speed, MOUSE_SPEEDS),
        ]
        .map(|(field, value, range)| (field, format!("`{field}`"), value, range));
        let axes = self.bindings.axes.iter().flat_map(|(channel, bindings)| {
            let numbers = bindings.iter().flat_map(|binding| {
                [("dead_zone", binding.dead_zone, DEAD_ZONES), ("curve", binding.curve, SHARES)]
            });
            numbers.map(move |(field, value, range)| {
                ("bindings.axes", format!("`{field}` of {channel:?}"), value, range)
            })
        });
        let (field, name, value, range) =
            own.into_iter().chain(axes).find(|(.., value, range)| !range.contains(value))?;
        Some((field, format!("{name} is {value}, outside its range of {} to {}", range.start(), range.end())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, Button};

    #[test]
    fn the_files_of_version_1_open_whole() {
        let fixture =
            |name| Some(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1").join(name));
        let (options, progress) =
            (OptionsFile::open(fixture("options.ron")), Progress::open(fixture("progress.ron")));
        assert_eq!((options.fault(), progress.fault()), (None, None));
        let options = options.get();
        assert_eq!(
            (options.units, options.difficulty, options.volume),
            (Units::Aviation, Difficulty::Hard, 0.4)
        );
        assert_eq!(
            options.bindings.action_of(&Button::Key(fyrox::keyboard::KeyCode::KeyN)),
            Some(Action::Gun)
        );
        assert_eq!(
            progress.of("duel"),
            Some(Record { wins: 3, best_seconds: 61.5, most_kills: 1, most_optional_objectives: 2 })
        );
        assert_eq!(progress.records().medals_of("duel").each(), [None, Some(Medal::Bronze), None]);
    }
}
