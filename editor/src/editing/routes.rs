//! Routes and their waypoints.

use super::{
    MissionView, NodeId, SceneEdit,
    flights::{self, FLIGHT_HEIGHT_M, last_order, orders_of},
};
use boresight::authoring::{
    Engage, LinkKind, Route, RouteLink, RoutePath, Spawn, SurfaceGroup, Task, Vec3, Waypoint,
};
use boresight_sim::{story::SiteKind, world::geometry::at_altitude};

/// A surface group's route starts out at this speed, which each unit keeps to as far as it can.
const SURFACE_MPS: f32 = 15.0;
/// A low route is this high over the ground, and a level one at least the second figure.
const LOW_M: f32 = 60.0;
const LEVEL_CLEARANCE_M: f64 = 600.0;

/// How a new waypoint is reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    Level,
    Low,
    Driven,
    /// A new route is paved.
    ByRoad,
}

pub fn path_of(route: NodeId, view: &MissionView) -> Option<(Vec<NodeId>, RoutePath)> {
    Some(view.script::<Route>(route)?.path(view.node(route)?, view.graph))
}

/// The routes that `node` is, is on, or is ordered along.
pub fn routes_of(node: NodeId, view: &MissionView) -> Vec<NodeId> {
    let ordered = orders_of(node, view).unwrap_or_default().iter().filter_map(|order| match order.task {
        Task::FollowRoute { route } => Some(route.0),
        _ => None,
    });
    let parent = view.node(node).filter(|_| view.has::<Waypoint>(node)).map(|node| node.parent());
    ordered.chain([node]).chain(parent).filter(|route| view.has::<Route>(*route)).collect()
}

/// The first group that is ordered along `route`.
pub fn follower_of(route: NodeId, view: &MissionView) -> Option<NodeId> {
    view.all(LinkKind::Group).into_iter().find(|group| routes_of(*group, view).contains(&route))
}

/// The route that a group's orders end with, if they do.
pub fn last_route(group: NodeId, view: &MissionView) -> Option<NodeId> {
    match last_order(group, view)?.task {
        Task::FollowRoute { route } => Some(route.0).filter(|route| view.has::<Route>(*route)),
        _ => None,
    }
}

pub fn last_waypoint<'a>(group: NodeId, view: &MissionView<'a>) -> Option<&'a Waypoint> {
    view.script(*path_of(last_route(group, view)?, view)?.0.last()?)
}

/// How a route's last waypoint is reached.
pub fn travel_on(route: NodeId, view: &MissionView) -> Travel {
    match path_of(route, view).and_then(|(_, mut path)| path.stops.pop()) {
        Some(stop) if stop.follows_ground() => Travel::Low,
        Some(stop) if view.ground.clearance_m(stop.position) < 1.0 => Travel::Driven,
        _ => Travel::Level,
    }
}

/// Adds an empty route at `place`, and orders a `follower` along it.
pub fn start(place: Vec3, follower: Option<NodeId>, travel: Travel, edit: &mut SceneEdit) -> NodeId {
    let route = edit.add_and_select("Route", Route::default(), (place, Vec3::z()));
    if travel == Travel::ByRoad {
        let road =
            super::sites::seeded(SiteKind::Road { route: RouteLink(route), width_m: 10.0 }, &edit.view());
        edit.add(&edit.view().numbered_name("Road"), road, (place, Vec3::z()), Some(route));
    }
    if let Some(follower) = follower {
        let mut order = flights::order_to(Task::FollowRoute { route: RouteLink(route) });
        if travel == Travel::Low {
            order.engage = Engage::WhenAttacked;
        }
        flights::give(follower, order, edit);
    }
    route
}

/// Adds a waypoint to the end of `route`, above a `place` on the ground.
pub fn extend(route: NodeId, place: Vec3, travel: Travel, edit: &mut SceneEdit) {
    let view = edit.view();
    let Some((waypoints, path)) = path_of(route, &view) else { return };
    let (last, flight) =
        (path.stops.last(), follower_of(route, &view).filter(|group| !view.has::<SurfaceGroup>(*group)));
    let mut waypoint =
        waypoints.last().and_then(|last| view.script::<Waypoint>(*last)).cloned().unwrap_or_else(|| {
            let mut first = Waypoint::default();
            let flown_mps = flight
                .and_then(|flight| view.script::<Spawn>(flight))
                .map_or(first.speed_mps, |spawn| spawn.speed_mps.max(1.0));
            first.speed_mps =
                if matches!(travel, Travel::Level | Travel::Low) { flown_mps } else { SURFACE_MPS };
            first
        });
    waypoint.over_ground_m = match (travel, waypoint.over_ground_m) {
        (Travel::Low, 0.0) => LOW_M,
        (Travel::Low, height_m) => height_m,
        _ => 0.0,
    };
    let before_m = last.map(|stop| stop.position.y).or(flight.map(|flight| view.position(flight).y));
    let altitude_m = match travel {
        Travel::Level => before_m.unwrap_or(place.y + FLIGHT_HEIGHT_M).max(place.y + LEVEL_CLEARANCE_M),
        _ => place.y + f64::from(waypoint.over_ground_m),
    };
    add(route, waypoints.len(), waypoint, at_altitude(place, altitude_m), edit);
}

/// Adds a waypoint above a `place` on the ground, on the leg that starts at the one of this number. It is then selected.
pub fn split_leg(route: NodeId, from: usize, place: Vec3, edit: &mut SceneEdit) -> Option<()> {
    let view = edit.view();
    let (waypoints, path) = path_of(route, &view)?;
    let to = (from + 1) % waypoints.len().max(1);
    let (waypoint, ends) = (
        view.script::<Waypoint>(*waypoints.get(to)?)?.clone(),
        [path.stops.get(from)?.position, path.stops[to].position],
    );
    let altitude_m = match travel_on(route, &view) {
        _ if waypoint.over_ground_m > 0.0 => place.y + f64::from(waypoint.over_ground_m),
        Travel::Driven => place.y,
        _ => {
            let [before_m, after_m] = ends.map(|end| (end - place).xz().norm());
            ends[0].lerp(&ends[1], before_m / (before_m + after_m).max(1.0)).y.max(place.y + f64::from(LOW_M))
        }
    };
    edit.selected = vec![add(route, from + 1, waypoint, at_altitude(place, altitude_m), edit)];
    Some(())
}

fn add(route: NodeId, index: usize, waypoint: Waypoint, position: Vec3, edit: &mut SceneEdit) -> NodeId {
    let mut waypoints = path_of(route, &edit.view()).unwrap_or_default().0;
    let name = edit.view().name(route).to_owned();
    let node = edit.add(&format!("{name}.0"), waypoint, (position, Vec3::z()), Some(route));
    waypoints.insert(index, node);
    number(&waypoints, &name, &name, edit);
    node
}

/// Numbers a route's waypoints afresh. Those that were named after it, when it had its `old_name`, are so again.
pub fn renumber(route: NodeId, old_name: &str, edit: &mut SceneEdit) {
    let (waypoints, name) =
        (path_of(route, &edit.view()).unwrap_or_default().0, edit.view().name(route).to_owned());
    number(&waypoints, old_name, &name, edit);
}

fn number(waypoints: &[NodeId], old_name: &str, name: &str, edit: &mut SceneEdit) {
    for (number, waypoint) in (1..).zip(waypoints) {
        edit.change(*waypoint, |node| {
            let ending = node.name().strip_prefix(old_name).and_then(|rest| rest.strip_prefix('.'));
            if ending.is_some_and(|ending| ending.parse::<u32>().is_ok()) {
                node.set_name(format!("{name}.{number}"));
            }
            node.try_get_scripts_mut::<Waypoint>().for_each(|own| own.number = number);
        });
    }
}

/// Puts a waypoint so high over the ground, whether its leg follows that or is level.
pub fn set_height(waypoint: NodeId, height_m: f64, edit: &mut SceneEdit) {
    edit.place(waypoint, edit.view().on_ground(edit.view().position(waypoint)) + Vec3::y() * height_m, None);
    if edit.view().script::<Waypoint>(waypoint).is_some_and(|own| own.over_ground_m > 0.0) {
        edit.change_script(waypoint, |own: &mut Waypoint| {
            own.over_ground_m = height_m.clamp(1.0, 5000.0) as f32
        });
    }
}
