//! Where the parts of the HUD go that must give way to each other on a small picture.

use super::{at, objectives::list_height, panels::MARGIN, radar};
use crate::view::canvas::Point;
use boresight_sim::frame::Frame;

const WIDEST_COLUMN: f32 = 318.0;
/// Half the width of a gauge, and the gap beside it.
const GAUGE: (f32, f32) = (49.0, 8.0);
/// To the tip of the waypoint's.
const FURTHEST_ARROW: f32 = 296.0;
/// With no objectives, the briefing has the room down to here.
const UNDER_THE_BRIEFING: f32 = 190.0;

/// From the middle of a picture of this `size` to that of each gauge.
pub fn gauge_reach(size: Point) -> f32 {
    (0.5 * size.x - MARGIN - WIDEST_COLUMN - GAUGE.0 - GAUGE.1).clamp(190.0, 250.0)
}

/// What an arrow's distance from the middle is multiplied by, across and down, to keep it off the gauges and the heading.
pub fn arrow_squeeze(size: Point) -> Point {
    at((gauge_reach(size) - GAUGE.0) / FURTHEST_ARROW, ((0.5 * size.y - 76.0) / FURTHEST_ARROW).min(1.0))
}

/// The top left corner and the size of the room for messages: under the objectives, over the scope and beside the speed.
pub fn radio_room(frame: &Frame, size: Point) -> (Point, Point) {
    let top = if frame.story.objectives.is_empty() {
        UNDER_THE_BRIEFING
    } else {
        MARGIN + list_height(frame) + GAUGE.1
    };
    let right = 0.5 * size.x - gauge_reach(size) - GAUGE.0 - GAUGE.1;
    let bottom = radar::in_corner(size).y - radar::RADIUS - GAUGE.1;
    (at(MARGIN, top), at((right - MARGIN).min(WIDEST_COLUMN), bottom - top))
}
