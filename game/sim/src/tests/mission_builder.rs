//! Writing small stories for tests, over the sea or the duel's mountains.

use super::*;
pub use crate::{
    frame::{AircraftFrame, Fate, Happening, Outcome, State},
    pilot::Engage,
    story::{
        Aim, Compare, Condition, Ending, GroupLink, Objective, ObjectiveLink, Order, Override, Repeat, Route,
        RouteLink, Site, SiteKind, Step, SurfaceGroup, Task, Trigger, UnitName, Waypoint, WaypointLink,
        WeaponName, Who, Zone, ZoneLink,
    },
    world::{
        Shape,
        geometry::{FORWARD, RIGHT, UP},
    },
};
use crate::{
    generate::Heights,
    scripts::Mission,
    story::{Runway, RunwayLink},
    world::Wind,
};
use fyrox::{core::algebra::Vector3, scene::terrain::Terrain, script::ScriptTrait};

pub struct MissionBuilder<'a> {
    pub scene: &'a mut Scene,
    /// A dummy that flies north at 200 m/s from 5,000 m over (0, -10,000).
    pub player: GroupLink,
}

/// Metres east, up and north.
pub fn at(east: f64, up: f64, north: f64) -> Vec3 {
    RIGHT * east + UP * up + FORWARD * north
}

pub fn order(task: Task, engage: Engage) -> Order {
    Order { task, engage, range_m: 3000.0, ..Order::default() }
}

pub fn after(seconds: f32) -> Condition {
    Condition::Time { seconds }
}

pub fn flag(name: &str) -> Condition {
    Condition::Flag { name: name.into() }
}

pub fn set(name: &str, on: bool) -> Step {
    Step::SetFlag { name: name.into(), on }
}

pub fn end(ending: Ending) -> Step {
    Step::EndMission { ending, reason: format!("{ending:?}") }
}

impl MissionBuilder<'_> {
    pub fn add(&mut self, name: &str, script: impl ScriptTrait, position: Vec3) -> Handle<Node> {
        let node = PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script))
            .build(&mut self.scene.graph);
        self.scene.graph[node].set_position(position.cast());
        node.to_base()
    }

    pub fn script<T: ScriptTrait>(&mut self, node: Handle<Node>) -> &mut T {
        self.scene.graph[node].try_get_script_mut().unwrap()
    }

    pub fn spawn(&mut self, group: GroupLink) -> &mut Spawn {
        self.script(group.0)
    }

    /// Leaves only the sea.
    pub fn flood(&mut self) {
        let (terrain, _) =
            self.scene.graph.pair_iter().find(|(_, node)| node.cast::<Terrain>().is_some()).unwrap();
        self.scene.graph[terrain].set_position(Vector3::new(-15_000.0, -5000.0, -15_000.0));
    }

    /// Replaces the map with 30 km of land, whose height is a function of metres east and north.
    pub fn shape_ground(&mut self, height_m: impl Fn(f64, f64) -> f64) {
        let (terrain, _) =
            self.scene.graph.pair_iter().find(|(_, node)| node.cast::<Terrain>().is_some()).unwrap();
        self.scene.graph.remove_node(terrain);
        self.scene.graph.add_node(
            Heights::from_fn(30_000.0, 257, |x, z| height_m((0.5 - x) * 30_000.0, (z - 0.5) * 30_000.0))
                .to_node(),
        );
    }

    pub fn rules(&mut self) -> &mut Mission {
        let node = nodes_with::<Mission>(&self.scene.graph).next().unwrap().0;
        self.script(node)
    }

    pub fn blow(&mut self, from_deg: f32, speed_mps: f32) {
        self.rules().weather.winds = vec![Wind { altitude_m: 0.0, from_deg, speed_mps }];
    }

    /// A plain 100 m high, with a runway that runs north from the middle of it.
    pub fn plain_with_runway(&mut self, length_m: f32) -> RunwayLink {
        self.shape_ground(|_, _| 100.0);
        RunwayLink(self.add("Runway", Runway { length_m, ..Runway::default() }, at(0.0, 100.0, 0.0)))
    }

    /// Blue veterans who head north, and start parked if `position` is 100 m high.
    pub fn squadron(&mut self, (count, aircraft): (u32, &str), position: Vec3, tasks: &[Task]) -> GroupLink {
        let group = self.flight("Flight", Team::Blue, "veteran", position);
        let spawn = self.spawn(group);
        (spawn.count, spawn.aircraft.0, spawn.parked) = (count, aircraft.into(), position.y == 100.0);
        spawn.speed_mps = match aircraft {
            "trainer" => 55.0,
            "warbird" => 110.0,
            _ => 180.0,
        };
        spawn.orders = tasks.iter().map(|task| order(task.clone(), Engage::Never)).collect();
        group
    }

    /// One fighter that heads north at 200 m/s.
    pub fn flight(&mut self, name: &str, team: Team, pilot: &str, position: Vec3) -> GroupLink {
        let mut spawn = Spawn { team, speed_mps: 200.0, ..Spawn::default() };
        spawn.pilot.0 = pilot.into();
        GroupLink(self.add(name, spawn, position))
    }

    /// One aircraft with a loadout, that heads north at 200 m/s.
    pub fn armed(
        &mut self,
        team: Team,
        (aircraft, loadout): (&str, &str),
        pilot: &str,
        position: Vec3,
    ) -> GroupLink {
        let group = self.flight(aircraft, team, pilot, position);
        let spawn = self.spawn(group);
        (spawn.aircraft.0, spawn.loadout.0) = (aircraft.into(), loadout.into());
        group
    }

    /// Flat land 100 m high, on which each side knows only what it finds.
    pub fn plain_with_sensors(&mut self) {
        self.shape_ground(|_, _| 100.0);
        (self.rules().sensors, self.rules().cloud_cover) = (true, 0.0);
    }

    pub fn units(&mut self, unit: &str, position: Vec3) -> GroupLink {
        GroupLink(self.add(
            unit,
            SurfaceGroup { unit: UnitName(unit.into()), ..SurfaceGroup::default() },
            position,
        ))
    }

    pub fn site(&mut self, kind: SiteKind, position: Vec3) -> Handle<Node> {
        self.add(kind.into(), Site { kind, ..Site::default() }, position)
    }

    pub fn zone(&mut self, shape: Shape, radius_m: f32, position: Vec3) -> ZoneLink {
        ZoneLink(self.add("Zone", Zone { shape, radius_m, ..Zone::default() }, position))
    }

    pub fn route(&mut self, looped: bool, speed_mps: f32, places: &[Vec3]) -> (Task, Vec<WaypointLink>) {
        let route = self.add("Route", Route { looped }, Vec3::zeros());
        let waypoints = (1..).zip(places).map(|(number, place)| {
            let waypoint = self.add(
                &format!("Route.{number}"),
                Waypoint { number, speed_mps, ..Waypoint::default() },
                *place,
            );
            self.scene.graph.link_nodes(waypoint, route);
            WaypointLink(waypoint)
        });
        (Task::FollowRoute { route: RouteLink(route) }, waypoints.collect())
    }

    pub fn objective(&mut self, name: &str, aim: Aim, time_limit_s: f32) -> ObjectiveLink {
        ObjectiveLink(self.add(name, Objective { aim, time_limit_s, ..Objective::default() }, Vec3::zeros()))
    }

    pub fn trigger(&mut self, name: &str, repeat: Repeat, conditions: &[Condition], actions: &[Step]) {
        self.add(
            name,
            Trigger { repeat, conditions: conditions.into(), actions: actions.into(), ..Trigger::default() },
            Vec3::zeros(),
        );
    }

    pub fn once(&mut self, name: &str, condition: Condition, actions: &[Step]) {
        self.trigger(name, Repeat::Once, &[condition], actions);
    }

    /// Keeps the player circling high up, and the mission going.
    pub fn watch(&mut self) {
        self.spawn(self.player).pilot.0 = "orbiter".into();
        self.objective("Watch", Aim::Survive, 9000.0);
    }

    /// The same, with a player who holds its place in any wind.
    pub fn watch_in_wind(&mut self) {
        self.watch();
        let player = self.spawn(self.player);
        (player.pilot.0, player.orders) =
            ("otto".into(), vec![order(Task::Hold { seconds: 0.0 }, Engage::Never)]);
    }
}

impl Harness {
    pub fn try_story(&self, write: impl FnOnce(&mut MissionBuilder)) -> Result<Level, Faults> {
        self.edited(|scene| {
            let old = spawns(scene);
            let mut mission = MissionBuilder { scene, player: GroupLink::default() };
            mission.player = mission.flight("Player", Team::Blue, "dummy", at(0.0, 5000.0, -10_000.0));
            mission.spawn(mission.player).player = true;
            write(&mut mission);
            old.into_iter().for_each(|spawn| scene.graph.remove_node(spawn));
        })
    }

    /// A story that only has a player who watches, and what `write` adds.
    pub fn scenery(&self, write: impl FnOnce(&mut MissionBuilder)) -> Level {
        let level = self.try_story(|mission| {
            mission.watch();
            write(mission);
        });
        level.unwrap()
    }

    pub fn report_of(&mut self, seconds: f64, write: impl FnOnce(&mut MissionBuilder)) -> RunReport {
        let level = self.try_story(write).unwrap();
        self.simulator.run(&level, &Setup::default(), seconds).unwrap()
    }

    /// Two frames a second of a story, until its groups have carried out their orders `times` times.
    pub fn glimpses_of(
        &mut self,
        seconds: f64,
        times: usize,
        write: impl FnOnce(&mut MissionBuilder),
    ) -> Vec<Frame> {
        let level = self.try_story(write).unwrap();
        self.simulator.start(&level, &Setup::default()).unwrap();
        let mut frames = Vec::new();
        while frames.len() < (2.0 * seconds) as usize
            && self.simulator.timeline().iter().filter(|entry| entry.text.contains("has carried out")).count()
                < times
        {
            (0..30).for_each(|_| self.simulator.step(None));
            frames.push(self.simulator.frame());
        }
        frames
    }

    /// Every frame of a story.
    pub fn frames_of(&mut self, seconds: f64, write: impl FnOnce(&mut MissionBuilder)) -> Vec<Frame> {
        let level = self.try_story(write).unwrap();
        self.simulator.start(&level, &Setup::default()).unwrap();
        self.simulator.step(None);
        self.fly(seconds, |_| None)
    }
}

/// One aircraft in each of `frames`.
pub fn track(frames: &[Frame], id: usize) -> impl Iterator<Item = &AircraftFrame> + Clone {
    frames.iter().map(move |frame| &frame.aircraft[id])
}

/// Whether a pilot was ever seen `doing` this.
pub fn was_seen(frames: &[Frame], id: usize, doing: &str) -> bool {
    track(frames, id).any(|one| one.thought.as_ref().is_some_and(|thought| thought.doing == doing))
}

impl RunReport {
    /// What became of each aircraft but the player's.
    pub fn fates(&self) -> Vec<String> {
        self.aircraft[1..].iter().map(|one| one.score.standing(false)).collect()
    }

    /// When each entry that has these words was made, to a tenth of a second.
    pub fn times(&self, words: &str) -> Vec<f64> {
        self.timeline
            .iter()
            .filter(|entry| entry.to_string().contains(words))
            .map(|entry| (10.0 * entry.seconds).round() / 10.0)
            .collect()
    }
}

impl Level {
    /// All its warnings.
    pub fn said(&self) -> String {
        self.warnings.iter().map(|fault| fault.cause.clone() + "\n").collect()
    }
}
