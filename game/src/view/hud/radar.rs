//! A scope of everyone around, with the nose up.

use super::{
    Hud, at,
    panels::{MARGIN, PANEL},
};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, GOAL, HUD, HUD_FAINT, team_color},
};
use boresight_sim::world::geometry::{Vec3, facing, heading_deg, on_heading};
use fyrox_ui::HorizontalAlignment::{Center, Left};

pub const RADIUS: f32 = 72.0;
/// The scope takes the first of these that holds the target.
const RANGES_M: [f64; 3] = [2000.0, 6000.0, 18_000.0];

/// Where something at `offset` is on a scope of radius 1. What is out of range is on the rim.
fn blip(offset: Vec3, heading_deg: f64, range_m: f64) -> Point {
    (-(facing(on_heading(heading_deg)).inverse() * offset).xz() / range_m).cap_magnitude(1.0).cast()
}

/// Its middle when it is over the airframe's panel.
pub fn in_corner(size: Point) -> Point {
    at(MARGIN + RADIUS, size.y - 1.6 * MARGIN - PANEL.y - RADIUS)
}

pub fn draw(hud: &Hud, middle: Point, picture: &mut Picture) {
    let own = &hud.own.state;
    let runway = hud.guidance().map(|guidance| guidance.runway);
    let waypoint = super::waypoint::next(hud).map(|(_, place)| place);
    let target =
        hud.target().map(|target| target.state.position).or(waypoint).or(runway.map(|strip| strip.threshold));
    let target_m = target.map_or(0.0, |target| (target - own.position).norm());
    let range_m = RANGES_M.into_iter().find(|range_m| target_m < *range_m).unwrap_or(RANGES_M[2]);
    let heading = heading_deg(own.nose());
    let place = |position: Vec3| middle + blip(position - own.position, heading, range_m) * (RADIUS - 5.0);
    picture.disc(middle, RADIUS, BACKING.with_new_alpha(150));
    picture.circle(middle, RADIUS, 1.0, HUD_FAINT);
    picture.line(
        &[middle + at(-0.66, -0.75) * RADIUS, middle, middle + at(0.66, -0.75) * RADIUS],
        0.8,
        HUD.with_new_alpha(70),
    );
    picture.fill(&[middle + at(0.0, -6.0), middle + at(4.0, 4.0), middle + at(-4.0, 4.0)], HUD);
    picture.text(middle + at(0.5, 1.08) * RADIUS, Left, 12.0, HUD, hud.units.range(range_m));
    if let Some(strip) = runway {
        picture.circle(place(strip.threshold), 2.0, 2.0, GOAL);
        picture.line(&[place(strip.threshold), place(strip.point(strip.length_m, 0.0))], 2.5, GOAL);
    }
    for other in
        hud.frame.aircraft.iter().filter(|other| other.is_known_to(hud.own.team) && other.id != hud.own.id)
    {
        let (seen, color) = (place(other.state.position), team_color(other.team));
        if other.is_surface() {
            picture.fill_box(seen - at(2.5, 2.5), at(5.0, 5.0), color);
        } else if other.team == hud.own.team {
            picture.line(&[seen + at(-4.0, -2.0), seen + at(0.0, 3.0), seen + at(4.0, -2.0)], 2.0, color);
        } else {
            picture.fill(
                &[seen + at(0.0, -5.0), seen + at(5.0, 0.0), seen + at(0.0, 5.0), seen + at(-5.0, 0.0)],
                color,
            );
        }
        if hud.own.player && hud.frame.mission_control.uplink.marked == Some(other.id) {
            picture.circle(seen, 10.0, 1.6, GOAL);
        }
        if hud.own.controls.target == Some(other.id) {
            picture.frame(seen - at(7.0, 7.0), at(14.0, 14.0), 1.2, CAUTION);
        }
    }
    for lost in &hud.own.instruments.lost_contacts {
        picture.text(place(*lost), Center, 12.0, CAUTION, "?");
    }
    if let Some(waypoint) = waypoint {
        picture.circle(place(waypoint), 3.5, 1.6, HUD);
    }
    for missile in hud.frame.missiles_chasing(hud.own.id) {
        let seen = place(missile.position);
        picture.line(&[seen, seen - blip(missile.velocity, heading, 1.0) * 7.0], 2.0, DANGER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flying_east_puts_east_at_the_top_and_south_on_the_right() {
        assert!((blip(on_heading(90.0) * 500.0, 90.0, 1000.0) - at(0.0, -0.5)).norm() < 1e-6);
        assert!((blip(on_heading(180.0) * 9000.0, 90.0, 1000.0) - at(1.0, 0.0)).norm() < 1e-6);
    }
}
