//! The round instruments in the cockpit. They go on working when the HUD has failed.

use super::{Dials, at};
use crate::{
    options::Units,
    view::{
        camera::{Lens, Viewpoint},
        canvas::{Picture, Point},
        palette::{CAUTION, DANGER, TEXT, TEXT_FAINT},
    },
};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    story::System,
    world::geometry::{FORWARD, RIGHT, UP, Vec3, heading_deg},
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Center;
use std::f32::consts::{FRAC_PI_2, TAU};

const RADIUS_M: f64 = 0.046;
const SPACING_M: f64 = 0.104;
/// Where the middle instrument is, below and ahead of the eye.
const MIDDLE_M: (f64, f64) = (0.29, 0.6);
/// The pitch that puts the horizon on the rim.
const RIM_PITCH: f32 = 0.7;
const SIDES: u8 = 24;
const FACE: Color = Color::opaque(10, 12, 15);
const BEZEL: Color = Color::opaque(84, 92, 102);
const SKY: Color = Color::opaque(52, 118, 188);
const EARTH: Color = Color::opaque(116, 78, 44);
const FIGURES: &[&str] = &["0", "2", "4", "6", "8"];

#[derive(Debug, PartialEq)]
enum Face {
    /// `turns` is clockwise from the top. A short hand goes round once for ten of them.
    Hands {
        turns: f64,
        is_geared: bool,
        figures: &'static [&'static str],
        caption: String,
    },
    /// The direction of the sky, in the aircraft's own axes.
    Horizon(Vec3),
    Failed,
}

/// Load, airspeed, attitude, altitude and heading.
pub struct InstrumentPanel([Face; 5]);

impl InstrumentPanel {
    pub fn read(dials: &Dials, frame: &Frame, own: &AircraftFrame, units: Units) -> Self {
        let read = |system, face: &dyn Fn(&AircraftFrame) -> Face| {
            dials.sensed(system, frame, own).map_or(Face::Failed, face)
        };
        let hundreds = |(value, unit): (f64, &str), is_geared| Face::Hands {
            turns: value / 1000.0,
            is_geared,
            figures: FIGURES,
            caption: format!("100 {unit}"),
        };
        let single = |turns, figures, caption: &str| Face::Hands {
            turns,
            is_geared: false,
            figures,
            caption: caption.into(),
        };
        Self([
            single(own.state.load_g / 10.0, FIGURES, "g"),
            read(System::Airspeed, &|own| hundreds(units.speed(own.instruments.indicated_mps), false)),
            read(System::Attitude, &|own| Face::Horizon(own.state.orientation.inverse() * UP)),
            read(System::Altimeter, &|own| hundreds(units.height(own.state.position.y), true)),
            read(System::Attitude, &|own| {
                single(heading_deg(own.state.nose()) / 360.0, &["N", "E", "S", "W"], "")
            }),
        ])
    }

    /// Text lies over all else, so it is left out under a menu or a replay's bar.
    pub fn draw(&self, lens: &Lens, seat: Viewpoint, is_lettered: bool, picture: &mut Picture) {
        for (face, slot) in self.0.iter().zip(-2i8..) {
            let middle = RIGHT * (SPACING_M * f64::from(slot)) - UP * MIDDLE_M.0 + FORWARD * MIDDLE_M.1;
            let mut glass = Glass { lens, seat, middle, is_lettered, picture };
            glass.fill(rim(1.08), BEZEL);
            glass.fill(rim(1.0), FACE);
            match face {
                Face::Hands { turns, is_geared, figures, caption } => {
                    glass.scale(figures, caption);
                    if *is_geared {
                        glass.hand(turns / 10.0, 0.45, TEXT);
                    }
                    glass.hand(*turns, 0.85, CAUTION);
                }
                Face::Horizon(sky) => glass.horizon(*sky),
                Face::Failed => [0.6, -0.6].into_iter().for_each(|up| {
                    glass.stroke([at(-0.6, -up), at(0.6, up)], 0.06, DANGER);
                }),
            }
        }
    }
}

/// The point that is `turns` clockwise from the top, with Y up.
fn round(turns: f32) -> Point {
    at((TAU * turns).sin(), (TAU * turns).cos())
}

fn rim(radius: f32) -> impl Iterator<Item = Point> {
    (0..SIDES).map(move |side| round(f32::from(side) / f32::from(SIDES)) * radius)
}

/// The part of an artificial horizon that is ground, as an arc of its rim.
fn earth(sky: Vec3) -> impl Iterator<Item = Point> {
    let down = (-sky.dot(&RIGHT)).atan2(-sky.y) as f32;
    let reach = FRAC_PI_2 - (sky.z.clamp(-1.0, 1.0).asin() as f32 / RIM_PITCH).clamp(-1.0, 1.0).asin();
    (0..=SIDES)
        .map(move |side| round((down + reach * (2.0 * f32::from(side) / f32::from(SIDES) - 1.0)) / TAU))
}

/// One instrument's face, of radius 1 with Y up.
struct Glass<'a> {
    lens: &'a Lens,
    seat: Viewpoint,
    middle: Vec3,
    is_lettered: bool,
    picture: &'a mut Picture,
}

impl Glass<'_> {
    fn in_world(&self, point: Point) -> Vec3 {
        let offset = point.cast::<f64>() * RADIUS_M;
        self.seat.position + self.seat.orientation * (self.middle + RIGHT * offset.x + UP * offset.y)
    }

    fn fill(&mut self, corners: impl IntoIterator<Item = Point>, color: Color) {
        let corners = Vec::from_iter(corners.into_iter().map(|corner| self.in_world(corner)));
        self.picture.fill(&self.lens.outline(&corners), color);
    }

    fn stroke(&mut self, [from, to]: [Point; 2], half_width: f32, color: Color) {
        let side = at(from.y - to.y, to.x - from.x).normalize() * half_width;
        self.fill([from - side, to - side, to + side, from + side], color);
    }

    fn text(&mut self, point: Point, size: f32, color: Color, text: &str) {
        if let Some(seen) = self.lens.visible(self.in_world(point)).filter(|_| self.is_lettered) {
            self.picture.text(seen, Center, size, color, text);
        }
    }

    fn scale(&mut self, figures: &[&str], caption: &str) {
        let marks = 2 * figures.len();
        for mark in 0..marks {
            let way = round(mark as f32 / marks as f32);
            self.stroke([way * 0.84, way * 0.97], 0.022, TEXT);
            if mark % 2 == 0 {
                self.text(way * 0.66, 11.0, TEXT, figures[mark / 2]);
            }
        }
        self.text(at(0.0, -0.24), 9.0, TEXT_FAINT, caption);
    }

    fn hand(&mut self, turns: f64, length: f32, color: Color) {
        let way = round(turns.fract() as f32);
        let side = at(-way.y, way.x) * 0.065;
        self.fill([way * length, side, way * -0.14, -side], color);
    }

    fn horizon(&mut self, sky: Vec3) {
        self.fill(rim(0.97), SKY);
        self.fill(earth(sky).map(|point| point * 0.97), EARTH);
        for side in [1.0, -1.0] {
            self.stroke([at(0.7 * side, 0.0), at(0.2 * side, 0.0)], 0.035, CAUTION);
        }
        self.fill(rim(0.06), CAUTION);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::story::Health;

    #[test]
    fn the_ground_sinks_in_a_climb_and_is_on_the_right_with_the_right_wing_down() {
        assert!(earth((UP + FORWARD * 0.2).normalize()).all(|point| point.y < -0.2));
        assert!(earth((UP - FORWARD * 0.2).normalize()).any(|point| point.y > 0.2));
        assert!(earth(-RIGHT).all(|point| point.x > -1e-5));
    }

    #[test]
    fn a_failed_instrument_fails_on_the_panel_and_a_failed_hud_does_not() {
        let mut frame = crate::testing::opening_frame(1);
        frame.aircraft[0].state.position.y = 2500.0;
        [System::Attitude, System::Hud]
            .into_iter()
            .for_each(|system| frame.failures.set(system, Health::Failed));
        let InstrumentPanel(faces) =
            InstrumentPanel::read(&Dials::default(), &frame, &frame.aircraft[0], Units::Metric);
        assert_eq!(faces.each_ref().map(|face| *face == Face::Failed), [false, false, true, false, true]);
        assert!(matches!(faces[3], Face::Hands { turns: 2.5, .. }));
    }
}
