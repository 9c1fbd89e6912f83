use super::{Labels, Marks, draw_heading, marks::draw_ring};
use crate::{
    editing::{Stroke, Tool, flights::FLIGHT_HEIGHT_M, sites},
    ui::{ACCENT, distance_words},
};
use boresight::authoring::{Picture, Shape, Vec3, team_color};

/// Shows what letting go of a `tool` after this `stroke` would place.
pub fn draw_tool(
    tool: &Tool,
    stroke: Stroke,
    Marks { view, projector, .. }: &Marks,
    labels: &mut Labels,
    picture: &mut Picture,
) -> Option<()> {
    let (height_m, color) = match tool {
        Tool::Flight(team, _) => (FLIGHT_HEIGHT_M, team_color(*team)),
        Tool::Obstacle(..) | Tool::Units(..) | Tool::Piece(_) | Tool::Zone(Shape::Gate) => (0.0, ACCENT),
        Tool::Waypoint { .. } | Tool::Pick(..) | Tool::Ruler => return None,
        Tool::Runway | Tool::Site(_) | Tool::Zone(_) => {
            let (end, length_m) = (stroke.to?, stroke.length_m()?);
            let radius_m = match tool {
                Tool::Site(kind) => sites::dragged(*kind, stroke).radius_m().map(f64::from),
                _ => matches!(tool, Tool::Zone(_)).then_some(length_m),
            };
            match radius_m {
                Some(radius_m) => draw_ring(radius_m, stroke.from, view.ground, projector, picture),
                None => projector.line([stroke.from, end], 3.0, ACCENT, picture),
            }
            labels.add(projector.place(end)?, [distance_words(length_m)], ACCENT, Labels::FIRST);
            return Some(());
        }
    };
    draw_heading(
        stroke.from + Vec3::y() * height_m,
        stroke.direction(),
        color,
        view.ground,
        projector,
        picture,
    );
    Some(())
}
