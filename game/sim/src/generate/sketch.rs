//! A mission's scene while it is being made.

use crate::{
    flight::Craft,
    stats::AircraftStats,
    story::{Route, RouteLink, RunwayLink, Waypoint},
    world::{
        Air, Chance, Ground, Strip,
        geometry::{FORWARD, UP, Vec3, at_altitude, facing, level_or, turned_right},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use rand::Rng;
use std::f64::consts::TAU;

pub(super) fn cruising_mps(stats: &AircraftStats) -> f64 {
    match Craft::new(stats, Air::at(1000.0)) {
        Craft::Winged(airframe) => airframe.cruising_mps(),
        Craft::Hovering(hoverer) => 0.8 * hoverer.top_speed_mps(),
    }
}

pub(super) struct Sketch {
    pub scene: Scene,
    pub ground: Ground,
    pub rng: Chance,
    /// That of an ordinary mission's flight, once it has one.
    pub runway: Option<(RunwayLink, Strip)>,
}

impl Sketch {
    /// `scene` holds the map whose `ground` this is.
    pub fn on(scene: Scene, ground: Ground, rng: Chance) -> Self {
        Self { scene, ground, rng, runway: None }
    }

    pub fn add(
        &mut self,
        name: &str,
        script: impl ScriptTrait,
        position: Vec3,
        heading: Vec3,
    ) -> Handle<Node> {
        let node = PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script))
            .build(&mut self.scene.graph);
        self.scene.graph[node]
            .local_transform_mut()
            .set_position(position.cast())
            .set_rotation(facing(heading).cast());
        node.to_base()
    }

    /// Moves a node to a `position` in the world. One at the top can be given a level `heading` too.
    pub fn put(&mut self, node: Handle<Node>, position: Vec3, heading: Option<Vec3>) {
        let graph = &mut self.scene.graph;
        let inward = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
        graph[node].set_position(inward.transform_point(&position.cast().into()).coords);
        heading.into_iter().for_each(|heading| graph[node].set_rotation(facing(heading).cast()));
        graph.update_hierarchical_data_for_descendants(node);
    }

    pub fn any_way(&mut self) -> Vec3 {
        turned_right(FORWARD, self.rng.gen_range(0.0..TAU))
    }

    pub fn on_the_surface(&self, place: Vec3) -> Vec3 {
        at_altitude(place, self.ground.height_m(place))
    }

    /// The heights along a straight line.
    pub fn heights_between(&self, from: Vec3, to: Vec3) -> impl Iterator<Item = f64> + Clone {
        (0..=200).map(move |step| self.ground.height_m(from.lerp(&to, f64::from(step) / 200.0)))
    }

    /// The highest ground along a straight line, and along those `aside_m` to each side.
    pub fn top_between(&self, from: Vec3, to: Vec3, aside_m: f64) -> f64 {
        let aside = level_or(to - from, FORWARD).cross(&UP) * aside_m;
        [-1.0, -0.5, 0.0, 0.5, 1.0]
            .into_iter()
            .flat_map(|side| self.heights_between(from + aside * side, to + aside * side))
            .fold(0.0, f64::max)
    }

    pub fn route(&mut self, name: &str, places: &[Vec3], looped: bool, like: Waypoint) -> RouteLink {
        let route = self.add(name, Route { looped }, Vec3::zeros(), FORWARD);
        for (number, place) in (1..).zip(places) {
            let waypoint =
                self.add(&format!("{name}.{number}"), Waypoint { number, ..like.clone() }, *place, FORWARD);
            self.scene.graph.link_nodes(waypoint, route);
        }
        RouteLink(route)
    }
}
