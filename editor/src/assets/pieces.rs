//! The shipped pieces. Each stands round the origin and faces north, with its heights over the ground.

use crate::{
    editing::{NodeId, flights::order_to},
    new_mission::file_name,
};
use boresight::authoring::{
    Aim, Condition, Engage, Fault, Formation, GroupLink, Objective, Route, RouteLink, Runway, RunwayLink,
    Spawn, Step, SurfaceGroup, Task, Team, Trigger, Waypoint, Zone, ZoneLink,
};
use boresight_sim::{
    generate::PIECES_FOLDER,
    scene::{empty_scene, save_scene, script_node},
    story::{Serves, Site, SiteKind},
};
use fyrox::{core::algebra::Vector3, graph::SceneGraph, scene::graph::Graph, script::ScriptTrait};
use std::path::Path;

/// Metres to the right, up and ahead.
type PiecePlace = [f32; 3];

fn add(graph: &mut Graph, name: &str, script: impl ScriptTrait, [right, up, ahead]: PiecePlace) -> NodeId {
    graph.add_node(script_node(name, script, Vector3::new(-right, up, ahead), Vector3::z()))
}

fn units(unit: &str, count: u32, formation: Formation, spacing_m: f32) -> SurfaceGroup {
    let mut group = SurfaceGroup::default();
    (group.unit.0, group.count, group.formation, group.spacing_m) =
        (unit.into(), count, formation, spacing_m);
    group
}

fn pair(team: Team, aircraft: &str, loadout: &str, tasks: Vec<Task>) -> Spawn {
    let mut spawn = Spawn::default();
    (spawn.team, spawn.count, spawn.speed_mps, spawn.aircraft.0, spawn.loadout.0) =
        (team, 2, 180.0, aircraft.into(), loadout.into());
    spawn.orders = tasks.into_iter().map(order_to).collect();
    spawn
}

fn trigger(graph: &mut Graph, name: &str, condition: Condition, first: Option<Step>, words: &str) {
    let mut trigger = Trigger::default();
    trigger.conditions.push(condition);
    trigger
        .actions
        .extend(first.into_iter().chain([Step::Radio { speaker: "Control".into(), text: words.into() }]));
    add(graph, name, trigger, [0.0; 3]);
}

fn defended_site(graph: &mut Graph) {
    add(graph, "Guns", units("flak-gun", 2, Formation::Abreast, 700.0), [-350.0, 0.0, 250.0]);
    let missiles = GroupLink(add(
        graph,
        "Missile site",
        units("missile-site", 1, Formation::Trail, 120.0),
        [0.0, 0.0, -500.0],
    ));
    trigger(
        graph,
        "Missile site down",
        Condition::Destroyed { group: missiles, percent: 100.0 },
        None,
        "The missile site is down.",
    );
}

fn patrol(graph: &mut Graph) {
    let mut area = Zone::default();
    area.radius_m = 4000.0;
    let zone = ZoneLink(add(graph, "Patrol area", area, [0.0; 3]));
    add(
        graph,
        "Patrol flight",
        pair(Team::Red, "light-fighter", "Dogfight", vec![Task::Patrol { zone, seconds: 0.0 }]),
        [1500.0, 1500.0, 0.0],
    );
}

fn scramble(graph: &mut Graph) {
    let mut strip = Runway::default();
    strip.serves = Serves::Red;
    let runway = RunwayLink(add(graph, "Enemy runway", strip, [0.0, 0.0, -1250.0]));
    let base = add(
        graph,
        "Enemy airbase",
        Site { kind: SiteKind::Airbase { runway, hangars: 3 }, ..Site::default() },
        [150.0, 0.0, 750.0],
    );
    graph.link_nodes(base, runway.0);
    let mut flight = pair(Team::Red, "interceptor", "Dogfight", Vec::new());
    (flight.parked, flight.waves.waits, flight.pilot.0) = (true, true, "rookie".into());
    let spawn = Step::Spawn { group: GroupLink(add(graph, "Interceptors", flight, [0.0, 0.0, -1000.0])) };
    trigger(
        graph,
        "Alarm",
        Condition::Detected { group: GroupLink::default() },
        Some(spawn),
        "They have seen you. Interceptors are scrambling.",
    );
}

fn escorted_convoy(graph: &mut Graph) {
    let route = RouteLink(add(graph, "Convoy route", Route::default(), [0.0; 3]));
    for (number, ahead) in [(1, 0.0), (2, 6000.0)] {
        let mut waypoint = Waypoint::default();
        (waypoint.number, waypoint.speed_mps) = (number, 10.0);
        let node = add(graph, &format!("Convoy route.{number}"), waypoint, [0.0, 0.0, ahead]);
        graph.link_nodes(node, route.0);
    }
    let road = add(
        graph,
        "Convoy road",
        Site { kind: SiteKind::Road { route, width_m: 10.0 }, ..Site::default() },
        [0.0, 0.0, 3000.0],
    );
    graph.link_nodes(road, route.0);
    let [_, trucks] = [("Convoy guard", "mobile-gun", 1, -100.0), ("Convoy", "truck", 4, -200.0)].map(
        |(name, unit, count, ahead)| {
            let mut group = units(unit, count, Formation::Trail, 60.0);
            group.orders.push(order_to(Task::FollowRoute { route }));
            add(graph, name, group, [0.0, 0.0, ahead])
        },
    );
    let mut bonus = Objective::default();
    (bonus.aim, bonus.optional) = (Aim::Destroy { group: GroupLink(trucks), percent: 100.0 }, true);
    add(graph, "Stop the convoy", bonus, [0.0; 3]);
}

fn strike_package(graph: &mut Graph) {
    let mut strikers =
        pair(Team::Blue, "attacker", "Strike", vec![Task::Attack { group: GroupLink::default() }]);
    strikers.orders[0].engage = Engage::WhenAttacked;
    let group = GroupLink(add(graph, "Strikers", strikers, [0.0, 1200.0, 0.0]));
    add(
        graph,
        "Cover",
        pair(Team::Blue, "fighter", "Air", vec![Task::Escort { group }]),
        [900.0, 1700.0, -500.0],
    );
    trigger(
        graph,
        "Strikers lost",
        Condition::Destroyed { group, percent: 100.0 },
        None,
        "We have lost the strikers.",
    );
}

/// Writes each that `data` lacks.
pub fn write_missing(data: &Path) -> Result<(), Fault> {
    let pieces = [
        ("Defended site", defended_site as fn(&mut Graph)),
        ("Patrol", patrol),
        ("Scramble", scramble),
        ("Escorted convoy", escorted_convoy),
        ("Strike package", strike_package),
    ];
    pieces.into_iter().try_for_each(|(title, build)| {
        let (path, mut scene) = (
            data.join(PIECES_FOLDER).join(file_name(title).unwrap_or_default()).with_extension("rgs"),
            empty_scene(),
        );
        let root = scene.graph.get_root();
        scene.graph[root].set_name(title);
        build(&mut scene.graph);
        if path.exists() { Ok(()) } else { save_scene(&mut scene, &path) }
    })
}
