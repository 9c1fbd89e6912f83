use crate::terrain::terrain_in;
use boresight::{
    authoring::{
        Daylight, Ground, Library, Mission, Problem, Route, Runway, SurfaceGroup, Vec3, ground_of, links_of,
        nodes_with,
    },
    for_the_editor::{PaintedLayers, painted_landscape, set_climate, show_to_designer},
};
use boresight_sim::{stats::ClimateStats, story::Site};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{collider::Collider, graph::Graph, node::Node},
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// A prefab is shown at this hour.
const NOON_H: f32 = 12.0;
const SLOW: Duration = Duration::from_millis(120);

/// Keeps the game's own ground, and the game's own picture of it, in step with a scene's terrain.
pub struct GroundView {
    pub ground: Arc<Result<Ground, Problem>>,
    /// Outside the scene's content, so that it is never saved, listed or picked.
    node: Handle<Node>,
    fingerprint: Option<String>,
    /// The terrain, and how often each of its chunks has been changed.
    strokes: Option<(Handle<Node>, Vec<u64>)>,
    /// After a slow rebuild the next one waits, so that a drag still moves. This is whether one is waiting.
    pub is_behind: bool,
    next_rebuild: Option<Instant>,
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
            strokes: None,
            is_behind: false,
            next_rebuild: None,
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
        let weather = mission.as_ref().map(|mission| (self.light, mission.cloud_cover, mission.cloud_base_m));
        let runways = Vec::from_iter(nodes_with::<Runway>(graph).map(|(_, node, runway)| runway.strip(node)));
        let land = mission.as_ref().map(|mission| (mission.inland, mission.hills_beyond_m, mission.rivers));
        let surface = terrain.map(|terrain| fingerprint(&graph[terrain]));
        let fingerprint = format!("{weather:?}{runways:?}{land:?}{surface:?}{}", sites_fingerprint(graph));
        let is_due = self.next_rebuild.is_none_or(|due| Instant::now() >= due);
        self.is_behind = !is_due && self.fingerprint.as_ref() != Some(&fingerprint);
        if self.is_behind {
            return false;
        }
        let (start, strokes) =
            (Instant::now(), terrain.map(|terrain| (terrain, stroke_counts(&graph[terrain]))));
        let before = std::mem::replace(&mut self.strokes, strokes.clone());
        let (was_there, is_sculpted) = (before.as_ref().map(|(node, _)| *node) == terrain, before != strokes);
        let is_climate_new = std::mem::replace(&mut self.climate, climate) != climate;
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
        let is_painted = layers != self.layers;
        let is_redrawn = earlier != self.fingerprint || is_painted || is_climate_new;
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
        self.next_rebuild =
            Some(start.elapsed()).filter(|taken| *taken > SLOW).map(|taken| Instant::now() + taken);
        // On a terrain that comes from a prefab, strokes are saved only if its chunks count as modified.
        // The mission then holds the whole map, so nothing else may do that.
        if let Some(terrain) = terrain.filter(|_| was_there && (is_sculpted || is_painted)) {
            graph[terrain].as_terrain_mut().chunks_mut();
        }
        is_changed
    }
}

/// Changes with a site, and with whatever one makes room for or follows.
fn sites_fingerprint(graph: &Graph) -> String {
    let sites = Vec::from_iter(
        nodes_with::<Site>(graph).map(|(handle, node, site)| (handle, node.global_transform(), site)),
    );
    if sites.is_empty() {
        return String::new();
    }
    let roads = sites.iter().flat_map(|(handle, ..)| links_of(&graph[*handle])).filter_map(|(_, route)| {
        let node = graph.try_get_node(route).ok()?;
        Some((node.is_globally_enabled(), node.try_get_script::<Route>()?.path(node, graph)))
    });
    let units = nodes_with::<SurfaceGroup>(graph)
        .map(|(_, node, group)| (node.global_transform(), group.count, group.formation, group.spacing_m));
    format!("{sites:?}{:?}{:?}", Vec::from_iter(roads), Vec::from_iter(units))
}

/// Changes whenever the terrain's surface does, even in the middle of a brush stroke.
fn fingerprint(node: &Node) -> String {
    let terrain = node.as_terrain();
    let keys = Vec::from_iter(terrain.chunks_ref().iter().map(|chunk| chunk.heightmap().key()));
    format!("{:?}", (node.global_transform(), terrain.chunk_size(), keys, stroke_counts(node)))
}

fn stroke_counts(terrain: &Node) -> Vec<u64> {
    terrain
        .as_terrain()
        .chunks_ref()
        .iter()
        .map(|chunk| chunk.heightmap().data_ref().modifications_count())
        .collect()
}
