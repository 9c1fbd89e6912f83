//! Flights, surface groups and obstacles on the map, and how far weapons reach.

use crate::{
    editing::{MissionView, NodeId},
    ui::{FAINT, PLAIN},
    viewport::Projector,
};
use boresight::authoring::{Picture, Point, Reach, Seat, Vec3, on_heading, team_color};
use boresight_sim::story::Site;
use fyrox::core::color::Color;

/// Half of an aircraft's outline, as pixels ahead and to the side.
const AIRCRAFT: [(f32, f32); 3] = [(11.0, 0.0), (-8.0, 8.0), (-4.0, 0.0)];
/// The rest of a group are dots, once they are this far from its leader.
const APART_PX: f32 = 9.0;

fn groups<'a>(view: &MissionView<'a>) -> impl Iterator<Item = &'a [Seat]> {
    view.seats.chunk_by(|one, other| one.node == other.node)
}

/// The rings inside which surface units shoot.
pub fn draw_reaches(view: &MissionView, projector: &Projector, picture: &mut Picture) {
    for leader in groups(view).map(|group| &group[0]).filter(|leader| leader.surface) {
        let Some(reach_m) = Reach::of_unit_m(&leader.aircraft, view.library) else { continue };
        let ring = Vec::from_iter(
            (0..=72u8).map(|step| leader.position + on_heading(5.0 * f64::from(step)) * reach_m),
        );
        let color = team_color(leader.team);
        picture.fill(
            &Vec::from_iter(ring.iter().filter_map(|point| projector.place(*point))),
            color.with_new_alpha(18),
        );
        projector.line(ring, 1.1, color.with_new_alpha(210), picture);
    }
}

/// A flight is an arrowhead. A surface group is a triangle if it has missiles, a diamond if it has guns, a fan if it has
/// only a radar, and otherwise a square. One that waits for a trigger is hollow.
pub fn draw_symbols(obstacles: &[NodeId], view: &MissionView, projector: &Projector, picture: &mut Picture) {
    for place in obstacles.iter().filter_map(|node| projector.place(view.position(*node))) {
        picture.circle(place, 3.5, 1.5, FAINT);
    }
    for group in groups(view).filter(|group| !view.has::<Site>(group[0].node)) {
        let (leader, color) = (&group[0], team_color(group[0].team));
        let Some(place) = projector.place(leader.position).filter(|place| projector.shows(*place, 20.0))
        else {
            continue;
        };
        for other in group[1..]
            .iter()
            .filter_map(|seat| projector.place(seat.position))
            .filter(|other| (other - place).norm() > APART_PX)
        {
            picture.circle(other, 1.5, 3.0, color);
        }
        let outline = outline_of(leader, view).into_iter().map(|corner| place + corner);
        let outline = Vec::from_iter(outline.clone().chain(outline.take(1)));
        picture.fill(&outline, if leader.waits { Color::from_rgba(10, 16, 24, 200) } else { color });
        picture.line(
            &outline,
            if leader.waits { 1.8 } else { 1.1 },
            if leader.waits { color } else { PLAIN },
        );
    }
}

/// Its corners in pixels, from one that all the others can be seen from.
fn outline_of(leader: &Seat, view: &MissionView) -> Vec<Point> {
    let corners: &[(f32, f32)] = match leader.loadout(view.library) {
        _ if !leader.surface => {
            let ahead = screen_direction(leader.direction);
            let corner = |(forward, side): (f32, f32)| ahead * forward + Point::new(-ahead.y, ahead.x) * side;
            return [AIRCRAFT[0], AIRCRAFT[1], AIRCRAFT[2], (AIRCRAFT[1].0, -AIRCRAFT[1].1)]
                .map(corner)
                .into();
        }
        Ok(loadout) if loadout.missiles.is_some() => &[(0.0, -8.0), (7.5, 6.0), (-7.5, 6.0)],
        Ok(loadout) if loadout.gun.is_some() => &[(0.0, -7.0), (7.0, 0.0), (0.0, 7.0), (-7.0, 0.0)],
        Ok(loadout) if loadout.senses.radar.is_some() => {
            &[(0.0, 7.0), (-8.0, -3.0), (-3.0, -7.0), (3.0, -7.0), (8.0, -3.0)]
        }
        _ => &[(-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0)],
    };
    corners.iter().map(|(x, y)| Point::new(*x, *y)).collect()
}

/// A level direction in the world, on the map.
pub fn screen_direction(direction: Vec3) -> Point {
    -direction.xz().cast::<f32>()
}
