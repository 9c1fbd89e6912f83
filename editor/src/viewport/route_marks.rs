//! Routes in the view, with the length and the time of each leg.

use super::{Labels, Marks, marks::draw_arrowhead};
use crate::{
    editing::{MissionView, NodeId, flights::orders_of, routes},
    ui::{ERROR, distance_words},
};
use boresight::authoring::{LinkKind, Picture, RouteLink, Stop, Task, Vec3};
use fyrox::core::color::Color;

const ROUTE: Color = Color::opaque(255, 255, 255);
/// A shorter leg has no label, unless its route is selected.
const LABELLED_PX: f32 = 110.0;

/// The length of a leg, and how long it takes at its speed in still air.
pub fn leg_words(from: &Stop, to: &Stop) -> String {
    let length_m = (to.position - from.position).xz().norm();
    let seconds = (length_m / to.speed_mps.max(1.0)).round() as u64;
    format!("{}, {}:{:02}", distance_words(length_m), seconds / 60, seconds % 60)
}

/// The height over the ground at which a route is flown, if every order along it gives one.
pub fn lowest_flown_m(route: NodeId, view: &MissionView) -> Option<f64> {
    let orders =
        view.all(LinkKind::Group).into_iter().flat_map(|group| orders_of(group, view).unwrap_or_default());
    let along = orders.filter(|order| order.task == Task::FollowRoute { route: RouteLink(route) });
    along.map(|order| f64::from(order.follow_terrain_m)).reduce(f64::min).filter(|height_m| *height_m > 0.0)
}

impl Marks<'_> {
    pub(super) fn draw_route(&self, route: NodeId, labels: &mut Labels, picture: &mut Picture) -> Option<()> {
        let Self { view, projector, .. } = self;
        let (waypoints, path) = routes::path_of(route, view)?;
        let is_open = self.is_selected(route)
            || view.selected.iter().any(|node| routes::routes_of(*node, view).contains(&route));
        let is_paved = view.ground.works.roads.iter().any(|road| road.path == path);
        for (from, to) in path.legs().map(|(from, to)| (&path.stops[from], &path.stops[to])) {
            let ends = [from.position, to.position];
            let is_flown = !to.follows_ground() && ends.iter().any(|end| view.ground.clearance_m(*end) > 1.0);
            let is_blocked = is_flown
                && view.ground.first_hit(ends[0], ends[1]).is_some()
                && lowest_flown_m(route, view).is_none();
            let color = if is_blocked {
                ERROR
            } else {
                ROUTE.with_new_alpha(if is_paved && !is_open { 70 } else { 255 })
            };
            projector.line(ends, if is_open { 2.4 } else { 1.4 }, color, picture);
            let Some((start, middle)) =
                projector.place(ends[0]).zip(projector.place(ends[0].lerp(&ends[1], 0.5)))
            else {
                continue;
            };
            draw_arrowhead(start, middle, color, picture);
            if is_open
                || (projector.is_overhead() && !is_paved && 2.0 * (middle - start).norm() > LABELLED_PX)
            {
                labels.add(middle, [leg_words(from, to)], color.with_new_alpha(255), Labels::DETAIL);
            }
        }
        for (index, (waypoint, stop)) in waypoints.into_iter().zip(&path.stops).enumerate() {
            let Some(place) = self.place(waypoint) else { continue };
            let foot = stop.position - Vec3::y() * view.ground.clearance_m(stop.position);
            projector.line([stop.position, foot], 0.8, ROUTE.with_new_alpha(130), picture);
            picture.circle(place, 2.5, 5.0, ROUTE);
            let (words, rank) = match index {
                _ if view.selected.contains(&waypoint) => (
                    format!(
                        "{}: {:.0} m up, {} m/s",
                        index + 1,
                        view.ground.clearance_m(stop.place(view.ground)),
                        stop.speed_mps
                    ),
                    Labels::FIRST,
                ),
                _ if !is_open && (is_paved || index > 0) => continue,
                0 => (view.name(route).into(), Labels::PLACE),
                _ => ((index + 1).to_string(), Labels::DETAIL),
            };
            self.label(waypoint, 5.0, vec![words], (ROUTE, rank), labels);
        }
        Some(())
    }
}
