//! The overlay that shows what AI pilots are thinking.

use crate::view::{
    canvas::{Picture, Point},
    palette::{CAUTION, DANGER, HUD_FAINT},
};
use boresight_sim::{pilot::Thought, world::geometry::Vec3};
use fyrox_ui::HorizontalAlignment::Left;

/// Draws a pilot's behaviour, aim point and probes. Its aircraft is at `position`, and `place` says
/// where a point appears, if it does.
pub fn draw_thought(
    thought: &Thought,
    position: Vec3,
    place: impl Fn(Vec3) -> Option<Point>,
    picture: &mut Picture,
) {
    for probe in &thought.probes {
        if let Some((from, to)) = place(probe.from).zip(place(probe.to)) {
            picture.line(&[from, to], 1.0, if probe.blocked { DANGER } else { HUD_FAINT });
        }
    }
    let Some(own) = place(position) else { return };
    if let Some(aim) = place(thought.aim) {
        picture.line(&[own, aim], 1.0, CAUTION);
        picture.circle(aim, 4.0, 1.5, CAUTION);
    }
    picture.text(own + Point::new(12.0, 24.0), Left, 13.0, CAUTION, &thought.doing);
}
