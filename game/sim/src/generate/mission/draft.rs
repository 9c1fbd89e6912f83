//! A generated mission while it is being laid out, and what every kind has: a home, a flight, and a way back.

use super::{GeneratedMission, Theatre};
use crate::{
    generate::{
        pieces::LoadedPiece,
        sketch::{Sketch, cruising_mps},
    },
    pilot::Engage,
    scripts::{Mission, nodes_with},
    stats::Library,
    story::{
        Aim, AircraftName, Condition, GroupLink, LoadoutName, Objective, ObjectiveLink, Order, PilotName,
        Runway, RunwayLink, SearchBound, Serves, Site, SiteKind, Spawn, Step, Story, SurfaceGroup, Task,
        Trigger, Who, Zone, ZoneLink, links_of,
    },
    world::{
        Boundary, Chance, Ground, Strip, Team,
        geometry::{FORWARD, Vec3, at_altitude, compass_point, level_or},
    },
};
use fyrox::{
    core::pool::Handle, fxhash::FxHashMap, graph::SceneGraph, scene::node::Node, script::ScriptTrait,
};
use rand::{Rng, seq::SliceRandom};
use std::path::PathBuf;

const CALLSIGNS: [&str; 8] = ["Hammer", "Sabre", "Falcon", "Lancer", "Talon", "Arrow", "Kestrel", "Dagger"];
const TOWNS: [&str; 12] = [
    "Ardmoor", "Belvane", "Corrach", "Dunmere", "Eskhaven", "Farrow", "Halvik", "Istren", "Karsholm",
    "Merrow", "Ostrel", "Tarnby",
];
const TITLE_WORDS: [[&str; 10]; 2] = [
    ["Iron", "Silent", "Cold", "Long", "Swift", "High", "Grey", "Bright", "Last", "Broken"],
    ["Lantern", "Harvest", "Anvil", "Tide", "Thorn", "Ember", "Compass", "Ridge", "Signal", "Winter"],
];
/// Time enough to take off, fight, rearm once and land.
const TIMEOUT_S: f32 = 1500.0;
const RUNWAY_M: f64 = 2600.0;

/// Why a layout came to nothing.
pub(super) enum Setback {
    /// Another may do better.
    Layout(String),
    /// The check has this to say of a node from the piece in this file.
    Piece(PathBuf, String),
    /// The data folder lacks something.
    Data(String),
}

/// So many of an aircraft, with a loadout and a pilot.
#[derive(Clone, Copy)]
pub(super) struct FlightKind(pub u32, pub &'static str, pub &'static str, pub &'static str);

pub(super) struct MissionDraft<'a> {
    pub sketch: Sketch,
    pub pieces: &'a [LoadedPiece],
    pub library: &'a Library,
    pub rules: Mission,
    pub boundary: Boundary,
    /// The level unit vector from home toward the enemy, and the metres from the middle of the map to each.
    pub axis: Vec3,
    pub reach_m: f64,
    pub home: Option<(RunwayLink, Strip)>,
    pub player: GroupLink,
    pub callsign: &'static str,
    /// Where the job is done.
    pub action: Vec3,
    /// When all of these are done, the player is sent home.
    pub jobs: Vec<ObjectiveLink>,
    /// The height over the ground of the way home, if it is flown low.
    pub low_m: Option<f32>,
    /// The briefing's sentences.
    pub briefing: Vec<String>,
    /// Circles that something already stands in: each one's middle, and its radius in metres.
    pub taken: Vec<(Vec3, f64)>,
    /// The file of the piece that each node came from.
    pub from_pieces: FxHashMap<Handle<Node>, PathBuf>,
    town_names: Vec<&'static str>,
}

pub(super) fn radio(text: impl Into<String>) -> Step {
    Step::Radio { speaker: "Control".into(), text: text.into() }
}

pub(super) fn order(task: Task, engage: Engage) -> Order {
    Order { task, engage, ..Order::default() }
}

pub(super) fn all_of(group: GroupLink) -> Aim {
    Aim::Destroy { group, percent: 100.0 }
}

impl<'a> MissionDraft<'a> {
    pub fn new(
        theatre: &Theatre,
        ground: Ground,
        (pieces, library): (&'a [LoadedPiece], &'a Library),
        rng: Chance,
    ) -> Self {
        let mut sketch = Sketch::on(theatre.scene.clone_one_to_one().0, ground, rng);
        let (radius_m, mut town_names) = (f64::from(theatre.rules.boundary_radius_m), TOWNS.to_vec());
        town_names.shuffle(&mut sketch.rng);
        let (title, mut rules) =
            (TITLE_WORDS.map(|words| words[sketch.rng.gen_range(0..words.len())]), theatre.rules.clone());
        rules.title = theatre.title.clone().unwrap_or(title.join(" "));
        Self {
            axis: sketch.any_way(),
            callsign: CALLSIGNS[sketch.rng.gen_range(0..CALLSIGNS.len())],
            reach_m: (0.5 * radius_m).min(11_000.0),
            boundary: Boundary { radius_m, ..Boundary::default() },
            rules,
            home: None,
            player: GroupLink::default(),
            action: Vec3::zeros(),
            jobs: Vec::new(),
            low_m: None,
            briefing: Vec::new(),
            taken: Vec::new(),
            from_pieces: FxHashMap::default(),
            sketch,
            pieces,
            library,
            town_names,
        }
    }

    /// One of `count` choices.
    pub fn roll(&mut self, count: u32) -> u32 {
        self.sketch.rng.gen_range(0..count)
    }

    pub fn town_name(&mut self) -> &'static str {
        self.town_names.pop().unwrap_or(TOWNS[0])
    }

    pub fn script<T: ScriptTrait>(&mut self, node: Handle<Node>) -> Option<&mut T> {
        self.sketch.scene.graph[node].try_get_script_mut()
    }

    pub fn name(&self, node: Handle<Node>) -> String {
        self.sketch.scene.graph[node].name_owned()
    }

    pub fn home_place(&self) -> Vec3 {
        self.home.map_or(Vec3::zeros(), |(_, strip)| strip.middle())
    }

    /// Such as "18 km north-east", from home.
    pub fn bearing(&self, place: Vec3) -> String {
        let offset = place - self.home_place();
        format!("{:.0} km {}", (offset.xz().norm() / 1000.0).max(1.0), compass_point(offset))
    }

    pub fn build_home(&mut self) -> Result<(), Setback> {
        let strip = self.airfield_near(self.at(-1.0, 0.0), RUNWAY_M)?;
        let runway = Runway { length_m: RUNWAY_M as f32, serves: Serves::Blue, ..Runway::default() };
        let runway = RunwayLink(self.sketch.add("Home runway", runway, strip.threshold, strip.direction));
        let base = Site { kind: SiteKind::Airbase { runway, hangars: 4 }, ..Site::default() };
        self.sketch.add("Home airbase", base, strip.point(0.4 * RUNWAY_M, 150.0), strip.direction);
        self.home = Some((runway, strip));
        Ok(())
    }

    /// A flight that heads from a place toward another, `height_m` over the highest ground between them.
    pub fn flight(
        &mut self,
        (name, team): (&str, Team),
        FlightKind(count, aircraft, loadout, pilot): FlightKind,
        ([from, toward], height_m): ([Vec3; 2], f64),
        orders: Vec<Order>,
    ) -> Result<GroupLink, Setback> {
        let stats = self.library.aircraft(aircraft).map_err(Setback::Data)?;
        stats.loadout(loadout).map_err(|cause| Setback::Data(format!("`{aircraft}` has {cause}")))?;
        self.library.pilot(pilot).map_err(Setback::Data)?;
        let spawn = Spawn {
            team,
            count,
            aircraft: AircraftName(aircraft.into()),
            loadout: LoadoutName(loadout.into()),
            pilot: PilotName(pilot.into()),
            speed_mps: 10.0 * (cruising_mps(stats) / 10.0).ceil() as f32,
            spacing_m: 150.0,
            scatter_m: if team == Team::Red { 600.0 } else { 0.0 },
            orders,
            ..Spawn::default()
        };
        let altitude_m = (self.sketch.top_between(from, toward, 800.0) + height_m).round();
        Ok(GroupLink(self.sketch.add(
            name,
            spawn,
            at_altitude(from, altitude_m),
            level_or(toward - from, FORWARD),
        )))
    }

    /// The player's flight, on the runway or just off it. The briefing offers it the `other` loadouts that its aircraft has.
    pub fn add_player(
        &mut self,
        kind: FlightKind,
        other: &[&str],
        is_parked: bool,
        orders: Vec<Order>,
    ) -> Result<(), Setback> {
        let start = self.home_place() + level_or(self.action - self.home_place(), FORWARD) * 1500.0;
        self.player =
            self.flight((self.callsign, Team::Blue), kind, ([start, self.action], 700.0), orders)?;
        let stats = self.library.aircraft(kind.1).map_err(Setback::Data)?;
        let other = other.iter().filter(|name| **name != kind.2 && stats.loadout(name).is_ok());
        let other = Vec::from_iter(other.map(|name| LoadoutName((*name).into())));
        if let Some(spawn) = self.script::<Spawn>(self.player.0) {
            (spawn.player, spawn.other_loadouts, spawn.parked) = (true, other, is_parked);
            spawn.spacing_m = if is_parked { 40.0 } else { spawn.spacing_m };
        }
        if let Some((_, strip)) = self.home.filter(|_| is_parked) {
            self.sketch.put(self.player.0, strip.point(200.0, 0.0), Some(strip.direction));
        }
        Ok(())
    }

    /// Keeps Balance from making the briefing untrue.
    pub fn bound(&mut self, flight: GroupLink, bound: SearchBound) {
        self.script::<Spawn>(flight.0).into_iter().for_each(|spawn| spawn.balancing.bounds.push(bound));
    }

    pub fn zone(&mut self, name: &str, place: Vec3, radius_m: f32) -> ZoneLink {
        ZoneLink(self.sketch.add(
            name,
            Zone { radius_m, ..Zone::default() },
            at_altitude(place, 0.0),
            FORWARD,
        ))
    }

    pub fn objective(&mut self, title: &str, objective: Objective) -> ObjectiveLink {
        ObjectiveLink(self.sketch.add(
            title,
            Objective { title: title.into(), ..objective },
            Vec3::zeros(),
            FORWARD,
        ))
    }

    /// A primary objective that must be done before the player goes home.
    pub fn job(&mut self, title: &str, aim: Aim) -> ObjectiveLink {
        let objective = self.objective(title, Objective { aim, ..Objective::default() });
        self.jobs.push(objective);
        objective
    }

    pub fn trigger(&mut self, name: &str, conditions: Vec<Condition>, actions: Vec<Step>) {
        self.sketch.add(name, Trigger { conditions, actions, ..Trigger::default() }, Vec3::zeros(), FORWARD);
    }

    /// The first radio call.
    pub fn call_at_start(&mut self, text: String) {
        let call = radio(format!("{}, {text}", self.callsign));
        self.trigger("First call", vec![Condition::Time { seconds: 3.0 }], vec![call]);
    }

    /// It holds once the player's flight is near where the job is done.
    pub fn when_near(&mut self) -> Condition {
        let known =
            nodes_with::<Zone>(&self.sketch.scene.graph).find(|(_, node, _)| node.name() == "Mission area");
        let zone = known.map(|(node, ..)| ZoneLink(node));
        let zone = zone
            .unwrap_or_else(|| self.zone("Mission area", self.action, (0.55 * self.reach_m).round() as f32));
        Condition::InZone { group: self.player, zone, who: Who::Any }
    }

    /// They all hold once every job so far is done.
    pub fn when_done(&self) -> Vec<Condition> {
        self.jobs.iter().map(|objective| Condition::ObjectiveDone { objective: *objective }).collect()
    }

    /// The last objective is the player's alone, so that their wingmen cannot win without them.
    fn send_home(&mut self) {
        let (home, is_parked) =
            (self.home_place(), self.script::<Spawn>(self.player.0).is_some_and(|own| own.parked));
        let (title, aim, call) = match self.home.filter(|_| is_parked) {
            Some((runway, _)) => ("Land at home", Aim::Land { runway }, "Come home and land."),
            None => (
                "Return to base",
                Aim::Gates { gates: vec![self.zone("Home", home, 3500.0)] },
                "Return to base.",
            ),
        };
        let objective = self.objective(title, Objective { aim, waits: true, ..Objective::default() });
        let end = home + level_or(self.action - home, FORWARD) * if is_parked { 5000.0 } else { 2500.0 };
        let route = self.route("Way home", [self.action, end], 220.0, self.low_m);
        let actions = vec![
            radio(format!("Good work, {}. {call}", self.callsign)),
            Step::ActivateObjective { objective },
            Step::GiveOrder {
                group: self.player,
                order: order(Task::FollowRoute { route }, Engage::WhenAttacked),
            },
            Step::Checkpoint,
        ];
        self.trigger("Job done", self.when_done(), actions);
        self.briefing.push(if is_parked { "Then land at home." } else { "Then return to base." }.into());
    }

    /// A piece's flight that has been given other orders leaves its zone behind.
    fn remove_unused_zones(&mut self) {
        let graph = &mut self.sketch.scene.graph;
        let used = Vec::from_iter(graph.linear_iter().flat_map(links_of).map(|(_, node)| node));
        let unused = nodes_with::<Zone>(graph)
            .filter(|(zone, node, _)| !used.contains(zone) && node.children().is_empty());
        Vec::from_iter(unused.map(|(zone, ..)| zone)).into_iter().for_each(|zone| graph.remove_node(zone));
    }

    pub fn finish(mut self) -> GeneratedMission {
        self.send_home();
        self.remove_unused_zones();
        let title = self.rules.title.clone();
        let (briefing, graph, rules) =
            (self.briefing.join(" "), &mut self.sketch.scene.graph, &mut self.rules);
        let root = graph.get_root();
        graph[root].set_name(&title);
        graph.update_hierarchical_data();
        rules.sensors =
            Story::of(graph).conditions().any(|(_, own)| matches!(own, Condition::Detected { .. }))
                || nodes_with::<SurfaceGroup>(graph).any(|(.., group)| group.concealed);
        (rules.briefing, rules.timeout_s) = (briefing.clone(), TIMEOUT_S);
        rules.debrief_won = format!("{} flight did all that was asked of it.", self.callsign);
        rules.debrief_lost = "The job is not done. Another flight will have to go.".into();
        self.sketch.add("Mission", self.rules, Vec3::zeros(), FORWARD);
        self.sketch.scene.graph.update_hierarchical_data();
        GeneratedMission { scene: self.sketch.scene, title, briefing, warnings: Vec::new() }
    }
}
