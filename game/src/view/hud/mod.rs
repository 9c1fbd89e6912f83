//! The head-up display, drawn from a frame onto a picture that is 720 units high.

mod approach;
mod attitude;
mod callouts;
mod descent_log;
mod dials;
mod flight;
mod flight_log;
mod gauges;
mod layout;
mod markers;
mod news;
mod objectives;
mod panels;
mod radar;
mod radio;
mod rain;
mod receiver;
mod status_screen;
mod systems;
mod tactical_map;
mod target_view;
mod thoughts;
mod uplink;
mod warnings;
mod waypoint;

pub use callouts::Callouts;
pub use descent_log::DescentLog;
pub use dials::Dials;
pub use flight_log::{FlightLog, Incident};
pub use layout::radio_room;
pub use news::News;
pub use objectives::{draw_objective, group_to_destroy, listed_objectives};
pub use radio::{Radio, with_controls};
pub use rain::draw_rain;
pub use tactical_map::TacticalMap;
pub use thoughts::draw_thought;

use super::{
    camera::{Lens, Viewpoint},
    canvas::{Picture, Point},
    models::SceneModels,
};
use crate::options::Units;
use boresight_sim::{
    flight::Phase,
    frame::{AircraftFrame, Frame},
    pilot::{Difficulty, Guidance},
    scene::ScreenKind,
    story::System,
    world::geometry::Vec3,
};
use fyrox::core::color::Color;

const LINE: f32 = 1.6;
/// One who rises faster than this is not landing.
const CLIMBING_MPS: f64 = 3.0;
pub const SCREEN_SIDE: f32 = 170.0;
const SCREEN_GLASS: Color = Color::opaque(5, 16, 12);

/// Everything that the HUD shows.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub frame: &'a Frame,
    pub own: &'a AircraftFrame,
    pub lens: Lens,
    /// Where mouse aim points.
    pub aim: Option<Vec3>,
    /// Game time, for blinking.
    pub seconds: f64,
    /// The way back inside the boundary.
    pub centre: Vec3,
    pub units: Units,
    pub in_cockpit: bool,
    /// The cockpit has its own screens for these, so the corners need not show them.
    pub has_radar_screen: bool,
    pub has_status_screen: bool,
    /// A replay keeps how things flew, and not what the panels said.
    pub is_replay: bool,
    pub dials: &'a Dials,
    pub difficulty: Difficulty,
    /// The player's button for taking what mission control offers.
    pub accept: &'a str,
}

impl Hud<'_> {
    /// What marks places in the world, wherever the head is turned.
    pub fn draw_marks(&self, picture: &mut Picture) {
        if !self.is_replay {
            objectives::draw_marks(self, picture);
            uplink::draw_mark(self, picture);
            waypoint::draw(self, picture);
            self.guidance().into_iter().for_each(|guidance| approach::draw_path(self, guidance, picture));
        }
        markers::draw(self, picture);
    }

    /// For a camera that is away from the aircraft.
    pub fn draw_target_box(&self, picture: &mut Picture) {
        let seen = self.target().and_then(|target| self.lens.visible(target.state.position));
        seen.into_iter().for_each(|seen| markers::target_box(seen, super::palette::CAUTION, picture));
    }

    /// The lists, panels and warnings round the edge.
    pub fn draw_notes(&self, picture: &mut Picture) {
        if self.is_replay {
            return;
        }
        objectives::draw_list(self, picture);
        if !self.has_status_screen {
            panels::draw(self, picture);
            systems::draw(self, picture);
        }
        if !self.has_radar_screen && (self.is_armed() || self.frame.aircraft.len() > 1) {
            radar::draw(self, radar::in_corner(self.lens.size), picture);
        }
        flight::draw(self, picture);
        receiver::draw(self, picture);
        warnings::draw(self, picture);
    }

    /// The view of the target, if there is one, in the top right corner. Gives the top of the room under it.
    pub fn draw_target_view(&self, models: &SceneModels, picture: &mut Picture) -> f32 {
        let target = self.target().filter(|target| !self.is_replay && target.is_known_to(self.own.team));
        let Some((target, silhouette)) = target.and_then(|target| Some((target, models.silhouette(target)?)))
        else {
            return panels::MARGIN;
        };
        target_view::draw(self, target, silhouette, picture);
        panels::MARGIN + target_view::TARGET_VIEW.y + 6.0
    }

    /// What a cockpit's `screen` shows, on a picture that is [`SCREEN_SIDE`] square.
    pub fn draw_screen(&self, screen: ScreenKind, picture: &mut Picture) {
        picture.fill_box(Point::zeros(), Point::repeat(SCREEN_SIDE), SCREEN_GLASS);
        match screen {
            ScreenKind::Radar => radar::draw(self, Point::repeat(0.5 * SCREEN_SIDE) - at(0.0, 4.0), picture),
            ScreenKind::Status => status_screen::draw(self, picture),
        }
    }

    /// The flight instruments. In a cockpit they are on its glass, and the lens looks along the nose.
    pub fn draw_glass(&self, picture: &mut Picture) {
        let orientation = self.own.state.orientation;
        let reading = |system| self.dials.reading(system, self.frame, self.own);
        if let Some(own) = reading(System::Attitude) {
            // A frozen ladder turns with the aircraft, and not with the world.
            let view = Viewpoint {
                orientation: own.state.orientation * orientation.inverse() * self.lens.view.orientation,
                ..self.lens.view
            };
            let read = Hud { own, lens: Lens { view, ..self.lens }, ..*self };
            attitude::draw(&read, picture);
            if own.player {
                uplink::draw_heading(&read, picture);
            }
        }
        gauges::draw(self, reading(System::Airspeed), reading(System::Altimeter), picture);
        if self.is_replay {
            return;
        }
        self.guidance().into_iter().for_each(|guidance| approach::draw_energy(self, guidance, picture));
        systems::draw_autoflight(self, picture);
        if self.own.player {
            uplink::draw_lines(self, picture);
        }
    }

    /// The way down, while the HUD knows it.
    fn guidance(&self) -> Option<&Guidance> {
        let (instruments, has_failed) =
            (&self.own.instruments, self.own.player && self.frame.failures.has(System::Hud));
        instruments
            .guidance
            .as_ref()
            .filter(|_| self.is_guided() && !has_failed && instruments.status.is(Phase::InFlight))
            .filter(|guidance| guidance.to_go_m > 0.0 || self.own.state.velocity.y < CLIMBING_MPS)
    }

    fn is_guided(&self) -> bool {
        !self.frame.mission_control.uplink.unguided
    }

    fn is_armed(&self) -> bool {
        let instruments = &self.own.instruments;
        instruments.seeker.is_some() || instruments.left.iter().any(|(_, left)| left.is_some())
    }

    fn middle(&self) -> Point {
        self.lens.size * 0.5
    }

    fn target(&self) -> Option<&AircraftFrame> {
        self.frame.target_of(self.own)
    }

    /// Where a direction from the aircraft appears. The camera may be outside it, so this is
    /// taken at the target's range, where it must agree with the target's box.
    fn along(&self, direction: Vec3) -> Option<Point> {
        const NO_TARGET_M: f64 = 1500.0;
        let own = self.own.state.position;
        let range_m = self.target().map_or(NO_TARGET_M, |target| (target.state.position - own).norm());
        self.lens.point(own + direction * range_m.clamp(150.0, 5000.0))
    }
}

fn at(x: f32, y: f32) -> Point {
    Point::new(x, y)
}
