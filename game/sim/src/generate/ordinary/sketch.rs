//! A mission's scene while it is being made, and the choice of places on its map.

use super::Flyer;
use crate::{
    generate::Heights,
    story::{Route, RouteLink, Runway, RunwayLink, Waypoint},
    world::{
        Chance, Ground, Strip,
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

/// Places are no further than this from the middle.
const REACH_M: f64 = 10_000.0;
/// A runway goes on the flattest of this many sites, as one who glanced at the map would put it.
const SITES: usize = 12;

pub(super) struct Sketch {
    pub scene: Scene,
    pub ground: Ground,
    pub rng: Chance,
    runway: Option<(RunwayLink, Strip)>,
}

impl Sketch {
    pub fn new(heights: &Heights, rng: Chance) -> Self {
        let mut scene = Scene::new();
        scene.graph.add_node(heights.to_node());
        Self { scene, ground: heights.ground(), rng, runway: None }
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

    pub fn any_way(&mut self) -> Vec3 {
        turned_right(FORWARD, self.rng.gen_range(0.0..TAU))
    }

    fn on_the_surface(&self, place: Vec3) -> Vec3 {
        at_altitude(place, self.ground.height_m(place))
    }

    pub fn anywhere(&mut self) -> Vec3 {
        let place = self.any_way() * (REACH_M * self.rng.gen_range(0.0..0.8f64).sqrt());
        self.on_the_surface(place)
    }

    /// A place about `distance_m` from another.
    pub fn onward(&mut self, from: Vec3, distance_m: f64) -> Vec3 {
        let step = self.any_way() * distance_m.min(REACH_M);
        let place = if (from + step).xz().norm() < REACH_M {
            from + step
        } else {
            from + level_or(-from, step) * step.norm()
        };
        self.on_the_surface(place)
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

    pub fn has_runway(&self) -> bool {
        self.runway.is_some()
    }

    /// The flight's runway, which is laid when it is first asked for.
    pub fn runway(&mut self, flyer: &Flyer) -> (RunwayLink, Strip) {
        let runway = self.runway.unwrap_or_else(|| {
            let is_glider = flyer.stats.is_glider();
            let length_m = if is_glider {
                4500.0
            } else {
                (flyer.cruising_mps * self.rng.gen_range(12.0..18.0) / 100.0).round().clamp(10.0, 32.0)
                    * 100.0
            };
            self.lay_runway("Runway", length_m, if is_glider { 0.3 } else { 0.8 })
        });
        *self.runway.insert(runway)
    }

    /// Its threshold is within this `share` of the usual reach.
    pub fn lay_runway(&mut self, name: &str, length_m: f64, share: f64) -> (RunwayLink, Strip) {
        let sites = [(); SITES].map(|()| (self.anywhere() * share, self.any_way()));
        let roughness_m = |(place, way): &(Vec3, Vec3)| {
            let (heights, own_m) = (
                self.heights_between(place - way * 2000.0, place + way * (length_m + 2000.0)),
                self.ground.height_m(*place),
            );
            let is_in_another =
                self.ground.runways.iter().any(|other| (other.middle() - place).xz().norm() < 4000.0);
            heights.map(|height_m| (height_m - own_m).abs()).fold(0.0, f64::max)
                + if own_m > 0.0 && !is_in_another { 0.0 } else { 1e4 }
        };
        let (place, way) = sites
            .into_iter()
            .fold(sites[0], |best, next| if roughness_m(&next) < roughness_m(&best) { next } else { best });
        let runway = Runway {
            length_m: length_m as f32,
            width_m: [45.0, 60.0][self.rng.gen_range(0..2)],
            ..Runway::default()
        };
        let node = self.add(name, runway.clone(), self.on_the_surface(place), way);
        self.scene.graph.update_hierarchical_data();
        let (strip, ground) = (runway.strip(&self.scene.graph[node]), std::mem::take(&mut self.ground));
        let runways = ground.runways.iter().copied().chain([strip]).collect();
        self.ground = ground.with_runways(runways);
        (RunwayLink(node), strip)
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
