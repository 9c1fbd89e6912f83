//! Darkens the edge of the view under g. In a headset that keeps some from feeling ill.

use crate::view::canvas::{Picture, Point};
use fyrox::core::color::Color;
use std::f32::consts::TAU;

/// It starts at the first difference from 1 g, and is at its narrowest by the second.
const LOADS_G: (f64, f64) = (1.0, 6.0);
/// The tangent of the angle that stays clear, at the start and at the narrowest.
const CLEAR: (f32, f32) = (1.1, 0.36);
const GREY: Color = Color::from_rgba(52, 54, 58, 165);
const SIDES: u8 = 32;

/// `focal_length` is the picture's, and `middle` is straight ahead in it.
pub fn draw_vignette(load_g: f64, middle: Point, focal_length: f32, picture: &mut Picture) {
    let strength = (((load_g - 1.0).abs() - LOADS_G.0) / (LOADS_G.1 - LOADS_G.0)).min(1.0) as f32;
    let dark = Color::BLACK.with_new_alpha((255.0 * (4.0 * strength).min(1.0)) as u8);
    draw_tunnel(strength, dark, (middle, focal_length), picture);
}

/// The same for a screen, with `greyness` from 0 to 1. It never hides the fight.
pub fn draw_grey_out(greyness: f32, middle: Point, focal_length: f32, picture: &mut Picture) {
    draw_tunnel(
        0.8 * greyness,
        GREY.with_new_alpha((f32::from(GREY.a) * greyness) as u8),
        (middle, focal_length),
        picture,
    );
}

fn draw_tunnel(strength: f32, dark: Color, (middle, focal_length): (Point, f32), picture: &mut Picture) {
    if strength <= 0.0 {
        return;
    }
    let clear = CLEAR.0 + (CLEAR.1 - CLEAR.0) * strength;
    let rings = [(clear, dark.with_new_alpha(0)), (1.5 * clear, dark), (20.0, dark)];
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
