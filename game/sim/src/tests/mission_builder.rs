//! Writing small stories for tests, over the sea or the duel's mountains.

use super::*;
pub use crate::{
    frame::{Fate, Happening, Outcome, State},
    pilot::Engage,
    story::{
        Aim, Compare, Condition, Ending, GroupLink, Objective, ObjectiveLink, Order, Override, Repeat, Route,
        RouteLink, Step, SurfaceGroup, Task, Trigger, UnitName, Waypoint, WaypointLink, WeaponName, Who,
        Zone, ZoneLink,
    },
    world::{
        Shape,
        geometry::{FORWARD, RIGHT, UP},
    },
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

    /// One fighter that heads north at 200 m/s.
    pub fn flight(&mut self, name: &str, team: Team, pilot: &str, position: Vec3) -> GroupLink {
        let mut spawn = Spawn { team, speed_mps: 200.0, ..Spawn::default() };
        spawn.pilot.0 = pilot.into();
        GroupLink(self.add(name, spawn, position))
    }

    pub fn units(&mut self, unit: &str, position: Vec3) -> GroupLink {
        GroupLink(self.add(
            unit,
            SurfaceGroup { unit: UnitName(unit.into()), ..SurfaceGroup::default() },
            position,
        ))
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
            Trigger { repeat, conditions: conditions.into(), actions: actions.into() },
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

    pub fn report_of(&mut self, seconds: f64, write: impl FnOnce(&mut MissionBuilder)) -> RunReport {
        let level = self.try_story(write).unwrap();
        self.simulator.run(&level, &Setup::default(), seconds).unwrap()
    }

    /// Every frame of a story.
    pub fn frames_of(&mut self, seconds: f64, write: impl FnOnce(&mut MissionBuilder)) -> Vec<Frame> {
        let level = self.try_story(write).unwrap();
        self.simulator.start(&level, &Setup::default()).unwrap();
        self.simulator.step(None);
        self.fly(seconds, |_| None)
    }
}

impl RunReport {
    /// When each entry that has these words was made, to a tenth of a second.
    pub fn times(&self, words: &str) -> Vec<f64> {
        self.timeline
            .iter()
            .filter(|entry| entry.to_string().contains(words))
            .map(|entry| (10.0 * entry.seconds).round() / 10.0)
            .collect()
    }
}
