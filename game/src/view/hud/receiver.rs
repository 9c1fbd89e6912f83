//! The warning receiver: who is searching, locking or launching, and from which way, with the nose up.

use super::{Hud, at, panels::MARGIN, radar};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, HUD, HUD_FAINT},
};
use boresight_sim::{
    frame::Alert,
    world::geometry::{Vec3, heading_deg},
};
use fyrox_ui::HorizontalAlignment::Center;

const RADIUS: f32 = 44.0;

/// The unit vector on the dial for a `bearing` in the world.
fn on_dial(bearing: Vec3, nose: Vec3) -> Point {
    let (sin, cos) = (heading_deg(bearing) - heading_deg(nose)).to_radians().sin_cos();
    at(sin as f32, -cos as f32)
}

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let Some(warnings) = &hud.own.instruments.warnings else { return };
    // Beside the scope. In a cockpit it keeps above the panel, and under the kill feed.
    let middle = match hud.has_radar_screen {
        true => at(hud.lens.size.x - MARGIN - RADIUS, (0.5 * hud.lens.size.y + 20.0).max(360.0)),
        false => radar::in_corner(hud.lens.size) + at(radar::RADIUS + 12.0 + RADIUS, 14.0),
    };
    picture.disc(middle, RADIUS, BACKING.with_new_alpha(150));
    picture.circle(middle, RADIUS, 1.0, HUD_FAINT);
    picture.fill(&[at(0.0, -5.0), at(3.5, 4.0), at(-3.5, 4.0)].map(|corner| middle + corner), HUD_FAINT);
    for warning in warnings {
        let way = on_dial(warning.bearing, hud.own.state.nose());
        let (color, from) = match warning.alert {
            Alert::Search => (HUD, 0.9),
            Alert::Lock => (CAUTION, 0.2),
            Alert::Launch => (DANGER, 0.2),
        };
        picture.line(&[from, 1.0].map(|share| middle + way * (share * RADIUS)), 2.4, color);
        if warning.alert == Alert::Search {
            picture.text(
                middle + way * (0.68 * RADIUS),
                Center,
                12.0,
                color,
                if warning.is_surface { "S" } else { "A" },
            );
        }
    }
    let (words, color) = match warnings.last().map(|worst| worst.alert) {
        Some(Alert::Launch) => ("LAUNCH", DANGER),
        Some(Alert::Lock) => ("LOCK", CAUTION),
        Some(Alert::Search) => ("SEARCH", HUD),
        None => ("QUIET", HUD),
    };
    picture.fill_box(middle - at(32.0, RADIUS + 19.0), at(64.0, 17.0), BACKING.with_new_alpha(170));
    picture.text(middle - at(0.0, RADIUS + 10.0), Center, 12.0, color, words);
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::on_heading;

    #[test]
    fn a_radar_to_the_right_of_the_nose_is_on_the_right_of_the_dial() {
        assert!((on_dial(on_heading(20.0), on_heading(290.0)) - at(1.0, 0.0)).norm() < 1e-5);
        assert!((on_dial(on_heading(290.0), on_heading(290.0)) - at(0.0, -1.0)).norm() < 1e-5);
    }
}
