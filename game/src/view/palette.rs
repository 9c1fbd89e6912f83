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
pub const BACKING: Color = Color::from_rgba(6, 18, 24, 110);

/// A side's colour, on aircraft and on markers.
pub fn team_color(team: Team) -> Color {
    match team {
        Team::Blue => Color::opaque(70, 150, 255),
        _ => Color::opaque(240, 70, 56),
    }
}
