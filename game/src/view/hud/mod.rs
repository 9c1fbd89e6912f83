//! The head-up display, drawn from a frame onto a picture that is 720 units high.

mod approach;
mod attitude;
mod cockpit;
mod descent_log;
mod dials;
mod flight;
mod gauges;
mod instrument_panel;
mod markers;
mod news;
mod objectives;
mod panels;
mod radar;
mod radio;
mod rain;
mod systems;
mod thoughts;
mod uplink;
mod warnings;

pub use cockpit::draw_cockpit;
pub use descent_log::DescentLog;
pub use dials::Dials;
pub use instrument_panel::InstrumentPanel;
pub use news::News;
pub use objectives::draw_objective;
pub use radio::{Radio, with_controls};
pub use rain::draw_rain;
pub use thoughts::draw_thought;

use super::{
    camera::{Lens, Viewpoint},
    canvas::{Picture, Point},
};
use crate::options::Units;
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    pilot::Difficulty,
    story::System,
    world::geometry::Vec3,
};

const LINE: f32 = 1.6;
/// With the head turned further than this in radians, the glass is out of sight.
const GLASS_SEEN: f64 = 0.95;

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
    pub dials: &'a Dials,
    pub difficulty: Difficulty,
    /// The player's button for taking what mission control offers.
    pub accept: &'a str,
}

impl Hud<'_> {
    pub fn draw(&self, picture: &mut Picture) {
        self.draw_glass(picture);
        objectives::draw(self, picture);
        markers::draw(self, picture);
        panels::draw(self, picture);
        if self.is_armed() || self.frame.aircraft.len() > 1 {
            radar::draw(self, picture);
        }
        if self.is_guided() && !(self.own.player && self.frame.failures.has(System::Hud)) {
            approach::draw(self, picture);
        }
        if self.own.player {
            uplink::draw(self, picture);
        }
        systems::draw(self, picture);
        flight::draw(self, picture);
        warnings::draw(self, picture);
    }

    /// A replay keeps how things flew, and not what the panels said.
    pub fn draw_for_replay(&self, picture: &mut Picture) {
        self.draw_glass(picture);
        markers::draw(self, picture);
    }

    /// The flight instruments. In the cockpit they are drawn as if looking along the nose, and then
    /// moved to where the nose is, so that they stay fixed to the aircraft.
    fn draw_glass(&self, picture: &mut Picture) {
        let (mut glass, orientation) = (*self, self.own.state.orientation);
        if self.in_cockpit {
            if (self.lens.view.orientation * Vec3::z()).angle(&self.own.state.nose()) > GLASS_SEEN {
                return;
            }
            glass.lens.view = Viewpoint { orientation, ..self.lens.view };
            picture.warp = Some(self.lens.warp_from(orientation));
        }
        let reading = |system| self.dials.reading(system, self.frame, self.own);
        if let Some(own) = reading(System::Attitude) {
            // A frozen ladder turns with the aircraft, and not with the world.
            let view = Viewpoint {
                orientation: own.state.orientation * orientation.inverse() * glass.lens.view.orientation,
                ..glass.lens.view
            };
            let read = Hud { own, lens: Lens { view, ..glass.lens }, ..glass };
            attitude::draw(&read, picture);
            if own.player {
                uplink::draw_heading(&read, picture);
            }
        }
        gauges::draw(&glass, reading(System::Airspeed), reading(System::Altimeter), picture);
        picture.warp = None;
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

    fn floor(&self) -> f32 {
        floor(self.lens.size, self.in_cockpit)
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

/// What messages in the middle of the screen are stacked on: its lower edge, or the instrument panel.
pub fn floor(size: Point, in_cockpit: bool) -> f32 {
    size.y * if in_cockpit { 0.855 } else { 1.0 }
}

fn at(x: f32, y: f32) -> Point {
    Point::new(x, y)
}
