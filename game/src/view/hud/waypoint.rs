//! The next waypoint of the player's flight plan.

use super::{
    Hud, at,
    markers::{arrow, range_text},
};
use crate::view::{
    canvas::{Caption, Picture, Topic},
    palette::HUD,
};
use boresight_sim::world::geometry::Vec3;

const ARROW: (Topic, f32) = (Topic::Way, 262.0);

/// Its number, from 1, and where it is.
pub fn next(hud: &Hud) -> Option<(usize, Vec3)> {
    let instruments = &hud.own.instruments;
    instruments.next_waypoint.and_then(|index| Some((index + 1, *instruments.plan.get(index)?)))
}

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let Some((number, place)) = next(hud) else { return };
    let Some(seen) = hud.lens.visible(place) else { return arrow(hud, place, ARROW, HUD, picture) };
    let (height, unit) = hud.units.height(place.y);
    // A flag on a pole, whose words stand clear of the flight path.
    picture.line(
        &[at(0.0, 0.0), at(0.0, -66.0), at(12.0, -60.0), at(0.0, -54.0)].map(|corner| seen + corner),
        1.6,
        HUD,
    );
    picture.circle(seen, 3.0, 1.6, HUD);
    let height = format!("at {:.0} {unit}", (height / 10.0).round() * 10.0);
    let caption = Caption::new(Topic::Way, seen + at(0.0, -60.0), at(14.0, 0.0), HUD, height);
    picture.caption(caption.under(HUD, &format!("WP {number}  {}", range_text(hud, place))));
}
