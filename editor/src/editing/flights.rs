//! Flights and their orders.

use super::{EditResult, MissionView, NodeId, SceneEdit};
use crate::files::names;
use boresight::authoring::{
    AircraftName, Engage, GroupLink, LinkKind, Order, Performance, Plane, Runway, Spawn, SurfaceGroup, Task,
    Team, Vec3,
};
use boresight_sim::story::{Serves, Site};

/// A new flight is this high over the ground, and cruises at this multiple of its stall speed if it can.
pub const FLIGHT_HEIGHT_M: f64 = 1500.0;
const CRUISING_STALLS: f64 = 3.2;
/// A flight parks this far along its runway.
const PARKED_AT_M: f64 = 250.0;

/// Gives a flight another aircraft, and with that a pilot, a speed and a loadout that suit it.
pub fn fit_aircraft(spawn: &mut Spawn, aircraft: &str, view: &MissionView) {
    spawn.aircraft = AircraftName(aircraft.into());
    let Ok(stats) = view.library.aircraft(aircraft) else { return };
    let mut pilots = [spawn.pilot.0.clone(), "veteran".into(), "swarmer".into()]
        .into_iter()
        .chain(names(view.data, "pilots"));
    spawn.pilot.0 = pilots
        .find(|pilot| view.library.check_pilot_suits(aircraft, pilot).is_ok())
        .unwrap_or(spawn.pilot.0.clone());
    let envelope = Performance::new(stats, 0.0).envelope();
    let fastest_mps = if envelope.top_speed_mps > 0.0 {
        0.8 * envelope.top_speed_mps
    } else {
        2.0 * envelope.stall_speed_mps
    };
    spawn.speed_mps =
        ((CRUISING_STALLS * envelope.stall_speed_mps).min(fastest_mps) / 5.0).round() as f32 * 5.0;
    let has = |name: &str| stats.loadout_names().any(|own| own.eq_ignore_ascii_case(name));
    spawn.other_loadouts.retain(|loadout| has(&loadout.0));
    if !has(&spawn.loadout.0) {
        spawn.loadout.0.clear();
    }
}

pub fn set_aircraft(flight: NodeId, aircraft: &str, edit: &mut SceneEdit) {
    let Some(mut spawn) =
        edit.view().script::<Spawn>(flight).filter(|own| own.aircraft.0 != aircraft).cloned()
    else {
        return;
    };
    fit_aircraft(&mut spawn, aircraft, &edit.view());
    edit.change_script(flight, |own| *own = spawn);
}

pub fn untick_player(flight: NodeId, edit: &mut SceneEdit) {
    edit.change_script(flight, |spawn: &mut Spawn| spawn.player = false);
    edit.change_script(flight, |plane: &mut Plane| plane.player = false);
}

/// The player leaves the flight that they had.
pub fn make_player(flight: NodeId, edit: &mut SceneEdit) {
    let others = Vec::from_iter(
        edit.view().all(LinkKind::Group).into_iter().filter(|other| edit.view().is_player(*other)),
    );
    others.into_iter().for_each(|other| untick_player(other, edit));
    edit.change_script(flight, |spawn: &mut Spawn| {
        (spawn.player, spawn.team, spawn.waves.waits) = (true, Team::Blue, false)
    });
    edit.change_script(flight, |plane: &mut Plane| (plane.player, plane.team) = (true, Team::Blue));
}

/// The runway nearest to `place`, and the metres to it.
pub fn nearest_runway(place: Vec3, view: &MissionView) -> Option<(NodeId, f64)> {
    let gap = |node| Some((node, view.script::<Runway>(node)?.strip(&view.graph[node]).distance_m(place)));
    view.all(LinkKind::Runway).into_iter().filter_map(gap).min_by_key(|(_, gap_m)| *gap_m as u64)
}

/// Has a flight start on a runway, behind any that are there. One that served nobody then serves its side.
pub fn park(flight: NodeId, runway: NodeId, edit: &mut SceneEdit) {
    let view = edit.view();
    let (Some(own), Some(team)) = (view.script::<Runway>(runway), view.team(flight)) else { return };
    let strip = own.strip(&view.graph[runway]);
    let others = Vec::from_iter(view.seats.iter().filter(|seat| seat.node != flight));
    let mut places = (1..20u8).map(|place| strip.point(PARKED_AT_M * f64::from(place), 0.0));
    let place = places
        .find(|place| others.iter().all(|seat| (seat.position - place).norm() > 150.0))
        .unwrap_or(strip.threshold);
    edit.place(flight, place, Some(strip.direction));
    edit.change_script(flight, |spawn: &mut Spawn| spawn.parked = true);
    serve(runway, team, edit);
}

fn serve(runway: NodeId, team: Team, edit: &mut SceneEdit) {
    if edit.view().script::<Runway>(runway).is_some_and(|runway| runway.serves == Serves::Nobody) {
        edit.change_script(runway, |runway: &mut Runway| {
            runway.serves = if team == Team::Blue { Serves::Blue } else { Serves::Red }
        });
    }
}

pub fn park_on_nearest(flight: NodeId, edit: &mut SceneEdit) -> EditResult {
    let (runway, _) = nearest_runway(edit.view().position(flight), &edit.view())
        .ok_or("There is no runway to park on. Right-click the map, and build an airbase.")?;
    park(flight, runway, edit);
    Ok(())
}

/// Has a flight start in the air, so high over the ground.
pub fn set_height(flight: NodeId, height_m: f64, edit: &mut SceneEdit) {
    edit.place(flight, edit.view().on_ground(edit.view().position(flight)) + Vec3::y() * height_m, None);
    edit.change_script(flight, |spawn: &mut Spawn| spawn.parked = false);
}

/// `None` for what takes no orders.
pub fn orders_of<'a>(group: NodeId, view: &MissionView<'a>) -> Option<&'a [Order]> {
    (view.script::<Spawn>(group).map(|spawn| &spawn.orders[..]))
        .or(view.script::<SurfaceGroup>(group).map(|group| &group.orders[..]))
}

/// The last of a group's orders but for a landing, which stays last.
pub fn last_order<'a>(group: NodeId, view: &MissionView<'a>) -> Option<&'a Order> {
    orders_of(group, view)?.iter().rfind(|order| !matches!(order.task, Task::Land { .. }))
}

pub fn order_to(task: Task) -> Order {
    let mut order = Order::default();
    order.task = task;
    order
}

/// Adds an order after a group's others. A landing at their end stays there, or is replaced by a new one.
pub fn give(group: NodeId, order: Order, edit: &mut SceneEdit) {
    if let (Task::Land { runway }, Some(team)) = (&order.task, edit.view().team(group)) {
        serve(runway.0, team, edit);
    }
    let add = |orders: &mut Vec<Order>| {
        let lands = |order: &Order| matches!(order.task, Task::Land { .. });
        let landing = orders.pop_if(|last| lands(last)).filter(|_| !lands(&order));
        orders.extend([order.clone()].into_iter().chain(landing));
    };
    edit.change_script(group, |spawn: &mut Spawn| add(&mut spawn.orders));
    edit.change_script(group, |units: &mut SurfaceGroup| add(&mut units.orders));
    edit.selected = vec![group];
}

/// A site that has no targets gets one, so that it is a group.
pub fn make_target(node: NodeId, edit: &mut SceneEdit) {
    if edit.view().script::<Site>(node).is_some_and(|site| site.targets == 0) {
        edit.change_script(node, |site: &mut Site| site.targets = 1);
    }
}

/// The same, and that target is on `team`.
pub fn make_target_for(team: Team, node: NodeId, edit: &mut SceneEdit) {
    if edit.view().script::<Site>(node).is_some_and(|site| site.targets == 0) {
        edit.change_script(node, |site: &mut Site| (site.targets, site.team) = (1, team));
    }
}

/// Orders an attack. One on the ground is not left for a dogfight, and is flown as low as the way to it.
pub fn attack(flight: NodeId, victim: NodeId, edit: &mut SceneEdit) {
    let enemy = if edit.view().team(flight) == Some(Team::Red) { Team::Blue } else { Team::Red };
    make_target_for(enemy, victim, edit);
    let (view, mut order) = (edit.view(), order_to(Task::Attack { group: GroupLink(victim) }));
    if view.has::<Site>(victim) || view.has::<SurfaceGroup>(victim) {
        order.engage = Engage::WhenAttacked;
        order.follow_terrain_m =
            super::routes::last_waypoint(flight, &view).map_or(0.0, |waypoint| waypoint.over_ground_m);
    }
    give(flight, order, edit);
}
