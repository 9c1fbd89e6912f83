//! Darkens the edge of a headset's view under g, which keeps some from feeling ill.

use crate::view::canvas::{Picture, Point};
use fyrox::core::color::Color;
use std::f32::consts::TAU;

/// It starts at the first difference from 1 g, and is at its narrowest by the second.
const LOADS_G: (f64, f64) = (1.0, 6.0);
/// The tangent of the angle that stays clear, at the start and at the narrowest.
const CLEAR: (f32, f32) = (1.1, 0.36);
const SIDES: u8 = 32;

/// `focal_length` is the picture's, and `middle` is straight ahead in it.
pub fn draw_vignette(load_g: f64, middle: Point, focal_length: f32, picture: &mut Picture) {
    let strength = (((load_g - 1.0).abs() - LOADS_G.0) / (LOADS_G.1 - LOADS_G.0)).min(1.0) as f32;
    if strength <= 0.0 {
        return;
    }
    let (clear, dark) = (
        CLEAR.0 + (CLEAR.1 - CLEAR.0) * strength,
        Color::BLACK.with_new_alpha((255.0 * (4.0 * strength).min(1.0)) as u8),
    );
    let rings = [(clear, Color::BLACK.with_new_alpha(0)), (1.5 * clear, dark), (20.0, dark)];
    let corner = |side: u8, (tangent, color): (f32, Color)| {
        let angle = TAU * f32::from(side) / f32::from(SIDES);
        (middle + Point::new(angle.cos(), angle.sin()) * (tangent * focal_length), color)
    };
    for (side, pair) in (0..SIDES).flat_map(|side| rings.windows(2).map(move |pair| (side, pair))) {
        picture.shade(&[
            corner(side, pair[0]),
            corner(side + 1, pair[0]),
            corner(side + 1, pair[1]),
            corner(side, pair[1]),
        ]);
    }
}
