//! The frame around the pilot. It is drawn with the HUD, because as a model an arm's length from
//! the eye it would shake: positions in the scene are only good to a millimetre.

use crate::view::{
    camera::{Lens, Viewpoint},
    canvas::Picture,
    shading::daylight::Daylight,
};
use boresight_sim::world::geometry::{FORWARD, Quat, RIGHT, UP, Vec3, unit_or};
use fyrox::core::{algebra::Vector3, color::Color};

/// Metres right, up and forward of the eye.
type Corner = [f64; 3];
/// A line across a strip.
type Rung = (Corner, Corner);

const TRIM: [f32; 3] = [0.24, 0.27, 0.31];
const SHIELD: [f32; 3] = [0.13, 0.14, 0.16];
const WALL: [f32; 3] = [0.17, 0.2, 0.23];

/// Strips for the right side, from far to near.
const STRIPS: [([f32; 3], &[Rung]); 8] = [
    // The windscreen's bow, and the one behind the seat.
    (
        TRIM,
        &[
            ([0.44, -0.36, 0.62], [0.485, -0.36, 0.6]),
            ([0.43, -0.05, 0.56], [0.462, -0.04, 0.54]),
            ([0.34, 0.18, 0.51], [0.362, 0.2, 0.49]),
            ([0.18, 0.3, 0.48], [0.19, 0.33, 0.46]),
            ([0.0, 0.33, 0.47], [0.0, 0.36, 0.45]),
        ],
    ),
    (
        TRIM,
        &[
            ([0.44, -0.34, -0.5], [0.5, -0.34, -0.45]),
            ([0.36, 0.14, -0.5], [0.41, 0.17, -0.45]),
            ([0.0, 0.3, -0.5], [0.0, 0.35, -0.45]),
        ],
    ),
    // The glare shield, and the panel under it.
    (
        SHIELD,
        &[
            ([0.0, -0.29, 0.98], [0.0, -0.228, 0.62]),
            ([0.26, -0.3, 0.96], [0.27, -0.235, 0.62]),
            ([0.4, -0.37, 0.84], [0.45, -0.36, 0.6]),
        ],
    ),
    (
        WALL,
        &[
            ([0.0, -0.228, 0.62], [0.0, -1.0, 0.5]),
            ([0.27, -0.235, 0.62], [0.27, -1.0, 0.5]),
            ([0.45, -0.36, 0.6], [0.45, -1.0, 0.5]),
        ],
    ),
    // The wall, the floor, the sill and the seat.
    (
        WALL,
        &[
            ([0.0, -0.3, -0.55], [0.0, -1.0, -0.55]),
            ([0.44, -0.34, -0.5], [0.44, -1.0, -0.5]),
            ([0.44, -0.36, 0.62], [0.44, -1.0, 0.5]),
        ],
    ),
    (SHIELD, &[([0.0, -1.0, -0.55], [0.45, -1.0, -0.55]), ([0.0, -1.0, 0.5], [0.45, -1.0, 0.5])]),
    (TRIM, &[([0.42, -0.34, -0.5], [0.56, -0.35, -0.5]), ([0.42, -0.36, 0.62], [0.52, -0.37, 0.62])]),
    (
        SHIELD,
        &[
            ([0.0, -0.07, -0.42], [0.07, -0.09, -0.42]),
            ([0.0, -0.3, -0.38], [0.12, -0.3, -0.38]),
            ([0.0, -1.0, -0.2], [0.26, -1.0, -0.2]),
        ],
    ),
];

/// `seat` is where the eye rests, and how the aircraft is turned.
pub fn draw_cockpit(lens: &Lens, seat: Viewpoint, light: &Daylight, picture: &mut Picture) {
    for (paint, strip) in STRIPS {
        for (side, pair) in
            [1.0, -1.0].into_iter().flat_map(|side| strip.windows(2).map(move |pair| (side, pair)))
        {
            let corners = [pair[0].0, pair[0].1, pair[1].1, pair[1].0]
                .map(|[right, up, forward]| RIGHT * (side * right) + UP * up + FORWARD * forward);
            let color = shaded(paint, &corners, seat.orientation, light);
            picture
                .fill(&lens.outline(&corners.map(|corner| seat.position + seat.orientation * corner)), color);
        }
    }
}

fn shaded(paint: [f32; 3], corners: &[Vec3; 4], orientation: Quat, light: &Daylight) -> Color {
    let normal = unit_or((corners[2] - corners[0]).cross(&(corners[3] - corners[1])), UP);
    let inward = if normal.dot(&corners[0]) < 0.0 { normal } else { -normal };
    light.shade(Vector3::from(paint), (orientation * inward).cast()).into()
}
