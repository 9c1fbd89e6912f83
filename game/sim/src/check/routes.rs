//! Finds what is wrong with a mission's routes and zones.

use super::{Remedy, problem::Problem, survey::MissionSurvey};
use crate::{
    scripts::nodes_with,
    stats::Surface,
    story::{Route, Site, Waypoint, Zone},
    world::{Ground, geometry::Vec3},
};
use fyrox::scene::graph::Graph;

/// A surface unit's leg is looked at in this many places.
const LOOKS: u32 = 200;

pub(super) fn inspect_routes(graph: &Graph, survey: &MissionSurvey) -> Vec<Problem> {
    let MissionSurvey { story, ground, boundary, library, .. } = *survey;
    let places = nodes_with::<Waypoint>(graph)
        .map(|(_, node, _)| node)
        .chain(nodes_with::<Zone>(graph).map(|(_, node, _)| node))
        .chain(nodes_with::<Site>(graph).map(|(_, node, _)| node));
    let astray = places.filter(|node| {
        !node.global_transform().iter().all(|value| f64::from(value.abs()) < crate::world::FURTHEST_M)
    });
    let mut problems = Vec::from_iter(astray.map(|node| Problem::astray(node.handle())));
    if !problems.is_empty() {
        return problems;
    }
    let loose =
        nodes_with::<Waypoint>(graph).filter(|(_, node, _)| !graph[node.parent()].has_script::<Route>());
    problems.extend(
        loose.map(|(node, ..)| {
            Problem::warning(node, "this waypoint is on no route; make it the child of one")
        }),
    );
    for (handle, node, route) in nodes_with::<Route>(graph) {
        let (waypoints, path) = route.path(node, graph);
        let mut surfaces = Vec::new();
        for seat in survey.followers_of(handle) {
            let surface =
                library.unit(&seat.aircraft).ok().filter(|_| seat.surface).map(|unit| unit.stands_on);
            surfaces.extend((!surfaces.contains(&surface)).then_some(surface));
        }
        // Until something follows it, its first waypoint says what it is for.
        if surfaces.is_empty()
            && path.stops.first().is_some_and(|stop| ground.clearance_m(stop.position).abs() > 1.0)
        {
            surfaces.push(None);
        }
        if ground.works.roads.iter().any(|road| road.path == path) {
            // A road has its bridges, and goes round hills.
            let is_flown = survey.followers_of(handle).any(|seat| !seat.surface);
            surfaces.retain(|surface| *surface == Some(Surface::Sea) || (surface.is_none() && is_flown));
        }
        for (from, to) in path.legs() {
            let (leg, ends) = (
                [from, to].map(|index| path.stops[index].place(ground)),
                [from, to].map(|index| story.name(waypoints[index])),
            );
            let follows_ground = path.stops[to].follows_ground() || survey.is_flown_low(handle);
            let cause = surfaces
                .iter()
                .filter(|surface| surface.is_some() || !follows_ground)
                .find_map(|surface| obstacle_on(leg, *surface, ground));
            problems.extend(cause.map(|cause| {
                Problem::warning(waypoints[to], format!("the way from {} to {} {cause}", ends[0], ends[1]))
                    .mended_by((surfaces == [None]).then_some(Remedy::FollowGround))
            }));
        }
        let outside = waypoints.iter().zip(&path.stops).filter(|(_, stop)| {
            surfaces.contains(&None)
                && boundary.is_some_and(|boundary| boundary.margin_m(stop.position) < 0.0)
        });
        problems.extend(outside.map(|(node, _)| {
            Problem::warning(*node, "this waypoint is outside the boundary, so aircraft turn short of it")
                .mended_by(Remedy::WidenBoundary)
        }));
        problems.extend(
            waypoints
                .is_empty()
                .then(|| Problem::warning(handle, "this route has no waypoints").mended_by(Remedy::Delete)),
        );
    }
    problems
}

/// What is in the way of an aircraft, or of something that stands on a `surface`.
fn obstacle_on([from, to]: [Vec3; 2], surface: Option<Surface>, ground: &Ground) -> Option<&'static str> {
    let mut on_land =
        (0..=LOOKS).map(|look| !ground.is_water(from.lerp(&to, f64::from(look) / f64::from(LOOKS))));
    match surface {
        None => ground
            .first_hit(from, to)
            .map(|_| "goes through a hill or an obstacle, so aircraft will go over or round"),
        Some(Surface::Land) => on_land.any(|land| !land).then_some("goes through the sea, a lake or a river"),
        Some(Surface::Sea) => on_land.any(|land| land).then_some("goes over land"),
    }
}
