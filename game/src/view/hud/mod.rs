//! The head-up display, drawn from a frame onto a picture that is 720 units high.

mod attitude;
mod gauges;
mod markers;
mod warnings;

use super::{
    canvas::{Picture, Point},
    lens::Lens,
};
use crate::{
    scripts::{AircraftFrame, Frame},
    world::geometry::Vec3,
};

const LINE: f32 = 1.6;

/// Everything that the HUD shows.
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
}

impl Hud<'_> {
    pub fn draw(&self, picture: &mut Picture) {
        attitude::draw(self, picture);
        gauges::draw(self, picture);
        markers::draw(self, picture);
        warnings::draw(self, picture);
    }

    fn middle(&self) -> Point {
        self.lens.size * 0.5
    }

    fn target(&self) -> Option<&AircraftFrame> {
        self.own
            .controls
            .target
            .map(|id| &self.frame.aircraft[id.0])
            .filter(|target| target.score.in_the_fight())
    }

    /// Where a direction from the aircraft appears. The camera is not in the aircraft, so this is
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
