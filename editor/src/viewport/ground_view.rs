use crate::commands::terrain_in;
use boresight::{
    authoring::{Daylight, Ground, Library, Mission, Problem, Runway, Vec3, ground_of, nodes_with},
    for_the_editor::{PaintedLayers, painted_landscape, set_climate, show_to_designer},
};
use boresight_sim::stats::ClimateStats;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph, node::Node},
};
use std::sync::Arc;

/// A prefab is shown at this hour.
const NOON_H: f32 = 12.0;

/// Keeps the game's own ground, and the game's own picture of it, in step with a scene's terrain.
pub struct GroundView {
    pub ground: Arc<Result<Ground, Problem>>,
    /// Outside the scene's content, so that it is never saved, listed or picked.
    node: Handle<Node>,
    fingerprint: Option<String>,
    colliders: String,
    layers: PaintedLayers,
    mission: Option<Mission>,
    climate: ClimateStats,
    light: Daylight,
}

impl Default for GroundView {
    fn default() -> Self {
        Self {
            ground: Arc::new(Ok(Ground::default())),
            node: Handle::NONE,
            fingerprint: None,
            colliders: String::new(),
            layers: PaintedLayers::default(),
            mission: None,
            climate: ClimateStats::default(),
            light: Daylight::at(NOON_H),
        }
    }
}

impl GroundView {
    /// The ground, or open sea while that has a problem.
    pub fn or_sea(&self) -> &Ground {
        static SEA: std::sync::LazyLock<Ground> = std::sync::LazyLock::new(Ground::default);
        (*self.ground).as_ref().unwrap_or(&SEA)
    }

    /// Readies the land and sky for a camera at `eye`, and gives the light there.
    pub fn show_from(&self, eye: Vec3, graph: &mut Graph) -> Daylight {
        match graph.try_get_node_mut(self.node).ok().zip(self.mission.as_ref()) {
            Some((node, mission)) => {
                show_to_designer(node, eye, self.or_sea(), mission, self.light.in_climate(&self.climate))
            }
            None => self.light.cleared(),
        }
    }

    /// Says whether the ground has changed.
    pub fn refresh(&mut self, graph: &mut Graph, library: &Library) -> bool {
        let terrain = terrain_in(graph);
        let mission = nodes_with::<Mission>(graph)
            .next()
            .map(|(.., mission)| mission.clone())
            .or(terrain.map(|_| Mission::default()));
        self.light =
            Daylight::of_scene(graph, mission.as_ref().map_or(NOON_H, |mission| mission.time_of_day_h));
        let climate =
            mission.as_ref().and_then(|mission| library.climate(&mission.climate.0).ok()).unwrap_or_default();
        let is_climate_new = std::mem::replace(&mut self.climate, climate) != climate;
        let weather = mission.as_ref().map(|mission| (self.light, mission.cloud_cover, mission.cloud_base_m));
        let runways = Vec::from_iter(nodes_with::<Runway>(graph).map(|(_, node, runway)| runway.strip(node)));
        let inland = mission.as_ref().map(|mission| mission.inland);
        let fingerprint = format!(
            "{weather:?}{runways:?}{inland:?}{:?}",
            terrain.map(|terrain| fingerprint(&graph[terrain]))
        );
        let earlier = self.fingerprint.replace(fingerprint);
        let colliders = graph.linear_iter().filter_map(|node| {
            Some((
                node.cast::<Collider>()?.shape(),
                node.global_transform(),
                node.parent(),
                node.is_globally_enabled(),
            ))
        });
        let colliders = format!("{:?}", Vec::from_iter(colliders));
        let layers = PaintedLayers::of(graph);
        let is_redrawn = earlier != self.fingerprint || layers != self.layers || is_climate_new;
        let is_changed = std::mem::replace(&mut self.colliders, colliders) != self.colliders
            || earlier != self.fingerprint;
        (self.layers, self.mission) = (layers, mission);
        if is_changed {
            self.ground = Arc::new(ground_of(graph));
        }
        if !is_redrawn {
            return is_changed;
        }
        let drawn = self.mission.as_ref().map(|mission| {
            painted_landscape(
                self.or_sea(),
                &self.layers,
                mission,
                self.light,
                graph.try_get_node(self.node).ok(),
            )
        });
        drawn.iter().for_each(|node| set_climate(node, &climate));
        if self.node.is_some() {
            graph.remove_node(self.node);
        }
        self.node = drawn.map_or(Handle::NONE, |node| graph.add_node(node));
        // On a terrain that comes from a prefab, strokes are saved only if its chunks count as modified.
        if let (Some(terrain), Some(_)) = (terrain, earlier) {
            graph[terrain].as_terrain_mut().chunks_mut();
        }
        is_changed
    }
}

/// Changes whenever the terrain's surface does, even in the middle of a brush stroke.
fn fingerprint(node: &Node) -> String {
    let terrain = node.as_terrain();
    let chunks = terrain
        .chunks_ref()
        .iter()
        .map(|chunk| (chunk.heightmap().key(), chunk.heightmap().data_ref().modifications_count()));
    format!("{:?}", (node.global_transform(), terrain.chunk_size(), Vec::from_iter(chunks)))
}
