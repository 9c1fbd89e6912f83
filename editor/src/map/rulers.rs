//! What the map says of distances and heights.

use crate::{
    editing::{MissionView, Stroke},
    ui::{ACCENT, PLAIN, distance_words},
    viewport::{Labels, PLATE, Projector},
};
use boresight::authoring::{Picture, Point, Spawn, Vec3, heading_deg};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const LONGEST_SCALE_PX: f64 = 150.0;
const STRIP_PX: f32 = 22.0;

/// A strip along the bottom, with a scale, the contours' step, and the height at a `pointer` on the ground.
pub fn draw_scale(
    contour_m: f64,
    pointer: Option<Vec3>,
    projector: &Projector,
    labels: &mut Labels,
    picture: &mut Picture,
) {
    let (pixel_m, size) = (projector.metres_per_pixel(Vec3::zeros()), projector.size);
    let power = 10f64.powf((LONGEST_SCALE_PX * pixel_m).log10().floor());
    let length_m = power
        * [5.0, 2.0].into_iter().find(|times| times * power <= LONGEST_SCALE_PX * pixel_m).unwrap_or(1.0);
    let (corner, strip) = (Point::new(0.0, size.y - STRIP_PX), Point::new(size.x, STRIP_PX));
    picture.fill_box(corner, strip, PLATE);
    labels.keep_clear(corner, strip);
    let start = corner + Point::new(10.0, 14.0);
    let end = start + Point::x() * (length_m / pixel_m) as f32;
    picture.line(&[start - Point::y() * 6.0, start, end, end - Point::y() * 6.0], 1.5, PLAIN);
    picture.text(
        Point::new(end.x + 8.0, size.y - 11.0),
        Left,
        12.0,
        PLAIN,
        format!("{}     Contours every {contour_m} m", distance_words(length_m)),
    );
    if let Some(pointer) = pointer {
        picture.text(
            size - Point::new(10.0, 11.0),
            Right,
            12.0,
            PLAIN,
            format!("Ground: {:.0} m", pointer.y),
        );
    }
}

/// A line with its length, its heading, and how long the player's flight takes over it.
pub fn draw_ruler(
    stroke: Stroke,
    view: &MissionView,
    projector: &Projector,
    labels: &mut Labels,
    picture: &mut Picture,
) -> Option<()> {
    let (to, length_m) = (stroke.to?, stroke.length_m()?);
    projector.line([stroke.from, to], 2.0, ACCENT, picture);
    let speed_mps = view
        .player()
        .and_then(|flight| view.script::<Spawn>(flight))
        .map(|spawn| spawn.speed_mps)
        .filter(|speed_mps| *speed_mps > 0.0);
    let time =
        speed_mps.map(|speed_mps| format!("{:.0} s at {speed_mps} m/s", length_m / f64::from(speed_mps)));
    let words = format!("{} on {:03.0}°", distance_words(length_m), heading_deg(stroke.direction()));
    labels.add(projector.place(to)?, [words].into_iter().chain(time), ACCENT, Labels::FIRST);
    Some(())
}
