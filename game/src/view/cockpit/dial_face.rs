//! The round instruments. They go on working when the HUD has failed.

use crate::{
    options::Units,
    view::{
        canvas::{Picture, Point},
        hud::Dials,
        palette::{CAUTION, DANGER, TEXT},
    },
};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    scene::DialKind,
    story::System,
    world::geometry::{RIGHT, UP, Vec3, heading_deg},
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Center;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The width and height of a face, in the units of its picture.
pub const SIDE: f32 = 100.0;
/// The pitch that puts the horizon on the rim, in radians.
const RIM_PITCH: f32 = 0.7;
const ARC_SIDES: u8 = 24;
const BLACK: Color = Color::opaque(10, 12, 15);
const SKY: Color = Color::opaque(52, 118, 188);
const EARTH: Color = Color::opaque(116, 78, 44);
/// Evenly round a face, from the top.
const FIGURES: &[&str] = &["0", "2", "4", "6", "8"];

#[derive(Debug, PartialEq)]
pub enum DialFace {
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

impl DialFace {
    pub fn read(kind: DialKind, dials: &Dials, frame: &Frame, own: &AircraftFrame, units: Units) -> Self {
        let sensed = match kind {
            DialKind::Airspeed => dials.sensed(System::Airspeed, frame, own),
            DialKind::Attitude | DialKind::Heading => dials.sensed(System::Attitude, frame, own),
            DialKind::Altimeter | DialKind::Climb => dials.sensed(System::Altimeter, frame, own),
            DialKind::Load => Some(own),
        };
        let Some(AircraftFrame { state, instruments, .. }) = sensed else { return Self::Failed };
        let single = |turns, figures, caption| Self::Hands { turns, is_geared: false, figures, caption };
        let hundreds = |(value, unit): (f64, &str), is_geared| Self::Hands {
            turns: value / 1000.0,
            is_geared,
            figures: FIGURES,
            caption: format!("{value:.0} {unit}"),
        };
        match kind {
            DialKind::Airspeed => hundreds(units.speed(instruments.indicated_mps), false),
            DialKind::Altimeter => hundreds(units.height(state.position.y), true),
            DialKind::Attitude => Self::Horizon(state.orientation.inverse() * UP),
            DialKind::Heading => {
                let deg = heading_deg(state.nose());
                single(deg / 360.0, &["N", "E", "S", "W"], format!("{:03}°", deg.round() as u32 % 360))
            }
            DialKind::Load => single(state.load_g / 10.0, FIGURES, format!("{:.1} g", state.load_g)),
            DialKind::Climb => {
                // Level is at nine o'clock. The scale is finest there, for the flare.
                let (turns, (rate, unit)) = (
                    0.75 + 0.45 * state.velocity.y / (state.velocity.y.abs() + 16.0),
                    units.height(state.velocity.y),
                );
                single(turns, &["UP", "", "DN", "0"], format!("{:+} {unit}/s", rate.round() as i64))
            }
        }
    }

    pub fn draw(&self, picture: &mut Picture) {
        picture.disc(place(Point::zeros()), 0.47 * SIDE, BLACK);
        match self {
            Self::Hands { turns, is_geared, figures, caption } => {
                draw_scale(figures, picture);
                picture.text(place(Point::y() * -0.22), Center, 13.0, TEXT, caption);
                if *is_geared {
                    stroke([Point::zeros(), round((turns / 10.0).fract() as f32) * 0.42], 5.0, TEXT, picture);
                }
                let way = round(turns.fract() as f32);
                stroke([way * -0.12, way * 0.84], 3.2, CAUTION, picture);
            }
            Self::Horizon(sky) => draw_horizon(*sky, picture),
            Self::Failed => [0.55, -0.55]
                .into_iter()
                .for_each(|up| stroke([Point::new(-0.55, -up), Point::new(0.55, up)], 5.0, DANGER, picture)),
        }
    }
}

/// Where a point of a face of radius 1, with Y up, is in its picture.
fn place(point: Point) -> Point {
    Point::repeat(0.5 * SIDE) + Point::new(point.x, -point.y) * (0.47 * SIDE)
}

/// The point of the rim that is `turns` clockwise from the top.
fn round(turns: f32) -> Point {
    Point::new((TAU * turns).sin(), (TAU * turns).cos())
}

fn stroke(ends: [Point; 2], width: f32, color: Color, picture: &mut Picture) {
    picture.line(&ends.map(place), width, color);
}

/// The part of an artificial horizon that is ground, as an arc of its rim.
fn earth(sky: Vec3) -> impl Iterator<Item = Point> {
    let down = (-sky.dot(&RIGHT)).atan2(-sky.y) as f32;
    let reach = FRAC_PI_2 - (sky.z.clamp(-1.0, 1.0).asin() as f32 / RIM_PITCH).clamp(-1.0, 1.0).asin();
    (0..=ARC_SIDES)
        .map(move |side| round((down + reach * (2.0 * f32::from(side) / f32::from(ARC_SIDES) - 1.0)) / TAU))
}

fn draw_scale(figures: &[&str], picture: &mut Picture) {
    let marks = 2 * figures.len();
    for mark in 0..marks {
        let way = round(mark as f32 / marks as f32);
        stroke([way * 0.85, way * 0.97], 1.8, TEXT, picture);
        if mark % 2 == 0 {
            picture.text(place(way * 0.62), Center, 15.0, TEXT, figures[mark / 2]);
        }
    }
}

fn draw_horizon(sky: Vec3, picture: &mut Picture) {
    picture.disc(place(Point::zeros()), 0.46 * SIDE, SKY);
    let arc = Vec::from_iter(earth(sky).map(|point| place(point * 0.98)));
    picture.fill(&arc, EARTH);
    picture.line(&[arc[0], arc[usize::from(ARC_SIDES)]], 1.6, TEXT);
    for side in [1.0, -1.0] {
        picture.line(
            &[[0.7, 0.0], [0.24, 0.0], [0.24, -0.12]].map(|[x, y]| place(Point::new(side * x, y))),
            3.0,
            CAUTION,
        );
    }
    picture.disc(place(Point::zeros()), 2.6, CAUTION);
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::{story::Health, world::geometry::FORWARD};

    #[test]
    fn the_ground_sinks_in_a_climb_and_is_on_the_right_with_the_right_wing_down() {
        assert!(earth((UP + FORWARD * 0.2).normalize()).all(|point| point.y < -0.2));
        assert!(earth((UP - FORWARD * 0.2).normalize()).any(|point| point.y > 0.2));
        assert!(earth(-RIGHT).all(|point| point.x > -1e-5));
    }

    #[test]
    fn a_failed_instrument_fails_on_the_panel_and_a_failed_hud_does_not() {
        use DialKind::*;
        let mut frame = crate::testing::opening_frame(1);
        frame.aircraft[0].state.position.y = 2500.0;
        [System::Attitude, System::Hud]
            .into_iter()
            .for_each(|system| frame.failures.set(system, Health::Failed));

        let faces = [Load, Airspeed, Attitude, Altimeter, Heading]
            .map(|kind| DialFace::read(kind, &Dials::default(), &frame, &frame.aircraft[0], Units::Metric));

        assert_eq!(faces.each_ref().map(|face| *face == DialFace::Failed), [false, false, true, false, true]);
        assert!(matches!(faces[3], DialFace::Hands { turns: 2.5, .. }));
    }
}
