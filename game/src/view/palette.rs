use boresight_sim::world::Team;
use fyrox::core::color::Color;

pub const HUD: Color = Color::opaque(140, 255, 170);
pub const HUD_FAINT: Color = Color::from_rgba(140, 255, 170, 150);
pub const CAUTION: Color = Color::opaque(255, 206, 84);
pub const DANGER: Color = Color::opaque(255, 92, 76);
pub const GOAL: Color = Color::opaque(255, 150, 235);
pub const TEXT: Color = Color::opaque(240, 244, 248);
pub const TEXT_FAINT: Color = Color::opaque(170, 186, 202);
pub const PANEL: Color = Color::from_rgba(10, 20, 32, 215);
pub const BACKING: Color = Color::from_rgba(6, 18, 24, 150);

/// A side's colour, on aircraft and on markers.
pub fn team_color(team: Team) -> Color {
    match team {
        Team::Blue => Color::opaque(70, 150, 255),
        _ => Color::opaque(240, 70, 56),
    }
}

/// A colour of the palette as one that stays apart from the rest for an eye that lacks a kind of cone. Any other stays.
pub fn for_the_colour_blind(color: Color) -> Color {
    let (red, blue) = (Color::opaque(255, 50, 45), Color::opaque(100, 120, 255));
    let changes = [
        (CAUTION, Color::opaque(250, 255, 40)),
        (GOAL, Color::opaque(255, 155, 220)),
        (DANGER, red),
        (team_color(Team::Red), red),
        (team_color(Team::Blue), blue),
    ];
    changes
        .into_iter()
        .find(|(old, _)| *old == color.to_opaque())
        .map_or(color, |(_, new)| new.with_new_alpha(color.a))
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::{Matrix3, Vector3};

    /// Linear RGB as protanopes, deuteranopes and tritanopes see it, after Machado, Oliveira and Fernandes (2009).
    const EYES: [[f32; 9]; 3] = [
        [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
        [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
        [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
    ];

    /// CIE L*a*b*, less a constant.
    fn seen(color: Color, eye: &[f32; 9]) -> Vector3<f32> {
        let linear = color.as_frgb().map(|part| ((part + 0.055) / 1.055).powf(2.4));
        let rgb = (Matrix3::from_row_slice(eye) * linear).map(|part| part.clamp(0.0, 1.0));
        let xyz = (Matrix3::new(0.434, 0.376, 0.190, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873) * rgb)
            .map(f32::cbrt);
        Vector3::new(116.0 * xyz.y, 500.0 * (xyz.x - xyz.y), 200.0 * (xyz.y - xyz.z))
    }

    #[test]
    fn the_colours_that_carry_meaning_stay_far_apart_for_each_kind_of_colour_blindness() {
        let colors = [HUD, CAUTION, DANGER, GOAL, team_color(Team::Blue)].map(for_the_colour_blind);
        for (eye, (index, one)) in
            EYES.iter().flat_map(|eye| colors.iter().enumerate().map(move |one| (eye, one)))
        {
            for other in &colors[..index] {
                // A difference of 2.3 is just noticeable.
                assert!((seen(*one, eye) - seen(*other, eye)).norm() > 15.0 * 2.3, "{one:?} and {other:?}");
            }
        }
    }
}
