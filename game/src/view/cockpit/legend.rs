//! The words on lamps, buttons and labels, and what lights them.

use crate::view::{
    canvas::{Picture, Point},
    palette::{CAUTION, DANGER, HUD, TEXT},
};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    pilot::Action,
    scene::LampKind,
    story::{Health, System},
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Center;
use strum::VariantArray;

const UNLIT: (Color, Color) = (Color::opaque(24, 26, 28), Color::opaque(104, 110, 114));
const BUTTON: Color = Color::opaque(58, 66, 76);
const ON_LIGHT: Color = Color::opaque(16, 12, 8);
/// Words with more letters than this go on two lines.
const LONGEST_LINE: usize = 8;

pub struct Legend {
    words: String,
    ink: Color,
    paper: Color,
    /// The most of its height that a line takes, so that a row of buttons is lettered alike.
    tallest: f32,
}

/// A lamp's words, and its colour while it is lit.
pub fn lamp_light(kind: LampKind, frame: &Frame, own: &AircraftFrame) -> (&'static str, Option<Color>) {
    let (instruments, modes) = (&own.instruments, own.instruments.autoflight);
    // What is frozen or misreads gives no warning.
    let is_out = |system: &System| {
        own.player && matches!(frame.failures.of(*system), Health::Failed | Health::Tripped)
    };
    match kind {
        LampKind::Stall => ("STALL", instruments.stalling.then_some(CAUTION)),
        LampKind::PullUp => ("PULL UP", instruments.must_pull_up.then_some(DANGER)),
        LampKind::Missile => ("MISSILE", frame.missiles_chasing(own.id).next().map(|_| DANGER)),
        LampKind::Failure => ("FAULT", System::VARIANTS.iter().any(is_out).then_some(DANGER)),
        LampKind::Damage => {
            ("DAMAGE", (own.health < 1.0).then_some(if own.health < 0.5 { DANGER } else { CAUTION }))
        }
        LampKind::Airbrake => ("BRAKE", (own.state.airbrake > 0.05).then_some(CAUTION)),
        LampKind::Autopilot => {
            ("AUTO", (modes.otto || modes.autopilot || own.thought.is_some()).then_some(HUD))
        }
        LampKind::Gear => (
            "GEAR",
            match own.state.systems.gear {
                1.0 => Some(HUD),
                _ if is_out(&System::Gear) => Some(DANGER),
                0.0 => None,
                _ => Some(CAUTION),
            },
        ),
    }
}

impl Legend {
    pub fn of_lamp(kind: LampKind, frame: &Frame, own: &AircraftFrame) -> Self {
        let (words, light) = lamp_light(kind, frame, own);
        let (paper, ink) = light.map_or(UNLIT, |light| (light, ON_LIGHT));
        Self { words: words.into(), ink, paper, tallest: 0.68 }
    }

    pub fn of_button(action: Action, is_pointed_at: bool) -> Self {
        let (paper, ink) = if is_pointed_at { (CAUTION, ON_LIGHT) } else { (BUTTON, TEXT) };
        Self { words: action.to_string().to_uppercase(), ink, paper, tallest: 0.4 }
    }

    pub fn of_label(words: &str) -> Self {
        Self { words: words.into(), ink: TEXT, paper: Color::TRANSPARENT, tallest: 0.78 }
    }

    /// As large as fits a picture of this `size`.
    pub fn draw(&self, size: Point, picture: &mut Picture) {
        picture.fill_box(Point::zeros(), size, self.paper);
        let lines = match self.words.split_once(' ').filter(|_| self.words.chars().count() > LONGEST_LINE) {
            Some((first, rest)) => vec![first, rest],
            None => vec![&*self.words],
        };
        let (line, letters) =
            (size.y / lines.len() as f32, lines.iter().map(|line| line.chars().count()).max().unwrap_or(1));
        for (row, words) in lines.into_iter().enumerate() {
            let height = (self.tallest * size.y).min(0.8 * line).min(1.4 * size.x / letters as f32);
            picture.plain_text(
                Point::new(0.5 * size.x, line * (row as f32 + 0.5)),
                Center,
                height,
                self.ink,
                words,
            );
        }
    }
}
