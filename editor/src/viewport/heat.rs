use super::Projector;
use boresight::authoring::{Ground, Picture, Tally, Team, Vec3};
use fyrox::core::color::Color;

/// Squares from the middle of the mission's area to its edge.
const CELLS: f64 = 45.0;

/// Where the player's side lost aircraft, laid on the ground.
pub fn draw_heat(
    tally: &Tally,
    boundary_m: f64,
    ground: &Ground,
    projector: &Projector,
    picture: &mut Picture,
) {
    let cell_m = boundary_m / CELLS;
    for (middle, heat) in tally.heat(Team::Blue, cell_m) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, z)| middle + Vec3::new(x, 0.0, z) * cell_m);
        let places: Option<Vec<_>> = corners
            .into_iter()
            .map(|corner| projector.place(corner + Vec3::y() * ground.height_m(corner)))
            .collect();
        let [red, green, blue, alpha] = Tally::heat_color(heat);
        picture.fill(&places.unwrap_or_default(), Color::from_rgba(red, green, blue, alpha));
    }
}
