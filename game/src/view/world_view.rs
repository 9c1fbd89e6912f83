//! The scene that is drawn. It is a copy of the mission whose scripts never run, moved by frames.

use super::cockpit::Cockpits;
use super::{
    Daylight,
    camera::{CameraPose, Eye, FIELD_OF_VIEW},
    effects::Effects,
    landscape::{self, PaintedLayers, painted_landscape, watch_from},
    models::SceneModels,
    scenery::{FARTHEST_M, SceneRenderer, StartTimes, play_animations},
};
use crate::options::Quality;
use boresight_sim::{
    files::{DataFolder, Faults},
    frame::{Frame, NodePose, Ruin},
    run::Prefabs,
    scene::load_prefabs,
    scripts::{Mission, Plane, nodes_with},
    simulate::Level,
    stats::{ClimateStats, Library},
    world::{Ground, Outlook, empty_colliders},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    engine::Engine,
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
        probe::ReflectionProbe,
    },
};
use std::sync::Arc;

/// The engine builds its view from a point one camera-length ahead, which shakes far from the
/// origin unless the camera is long.
const CAMERA_SCALE: f32 = 1000.0;
/// Clouds go this many times as fast as the wind on the ground. In a calm they drift east at this speed.
const WIND_ALOFT: f64 = 1.5;
const BREEZE_MPS: f64 = 5.0;

pub struct WorldView {
    pub scene: Handle<Scene>,
    pub light: Daylight,
    pub models: SceneModels,
    pub cockpits: Cockpits,
    /// How deep in cloud the camera is, from 0 to 1.
    pub mist: f32,
    /// How far the clouds had gone along x and z in metres, and at what game time.
    drift: (Vector2<f64>, f64),
    time_of_day_h: f32,
    climate_name: String,
    climate: ClimateStats,
    /// Its file has changed since it was last shown.
    is_climate_new: bool,
    /// The second is for a headset's right eye.
    pub cameras: [Handle<Camera>; 2],
    landscape: Handle<Node>,
    intact_ground: Arc<Ground>,
    /// The same without the buildings that have fallen among these ruins.
    ground: Arc<Ground>,
    ruins: Vec<Ruin>,
    prefabs: Prefabs,
    effects: Effects,
    /// The nodes from the mission's file, and how those that scripts have changed stand in it.
    saved_nodes: FxHashSet<Handle<Node>>,
    saved_poses: FxHashMap<Handle<Node>, NodePose>,
}

/// Stops the cameras and probes in `graph` but `own`, since the engine would draw the world again for each.
fn stop_other_cameras(graph: &mut Graph, own: &[Handle<Camera>]) {
    for (handle, node) in graph.pair_iter_mut() {
        if let Some(camera) = node.cast_mut::<Camera>() {
            camera.set_enabled(own.iter().any(|own| handle == *own));
        } else if node.cast::<ReflectionProbe>().is_some() {
            node.set_enabled(false);
        }
    }
}

impl WorldView {
    /// Adds the mission's ground and scenery to `engine`, with no aircraft yet.
    pub fn new(level: &Level, engine: &mut Engine) -> Result<Self, Faults> {
        let Level { file, ground, climate, .. } = level;
        let mut scene = file.load(engine)?;
        scene.set_skybox(None);
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        let graph = &mut scene.graph;
        empty_colliders(graph);
        for placed in Vec::from_iter(nodes_with::<Plane>(graph).map(|(handle, ..)| handle)) {
            graph[placed].set_enabled(false);
        }
        let mission =
            nodes_with::<Mission>(graph).next().map(|(.., mission)| mission.clone()).unwrap_or_default();
        let light = Daylight::of_scene(graph, mission.time_of_day_h).in_climate(climate);
        let saved_nodes = graph.pair_iter().map(|(handle, _)| handle).collect();
        graph.change_root_node(SceneRenderer::node(light));
        let landscape =
            graph.add_node(painted_landscape(ground, &PaintedLayers::of(graph), &mission, light, None));
        landscape::set_climate(&graph[landscape], climate);
        let cameras = [(); 2].map(|()| CameraBuilder::new(BaseBuilder::new()).build(graph));
        let effects = Effects::new(&light, graph);
        Ok(Self {
            scene: engine.scenes.add(scene),
            cameras,
            prefabs: Prefabs::new(),
            models: SceneModels::default(),
            cockpits: Cockpits::default(),
            light,
            mist: 0.0,
            drift: Default::default(),
            time_of_day_h: mission.time_of_day_h,
            climate_name: level.climate_name.clone(),
            climate: *climate,
            is_climate_new: false,
            landscape,
            intact_ground: ground.clone(),
            ground: ground.clone(),
            ruins: Vec::new(),
            effects,
            saved_nodes,
            saved_poses: FxHashMap::default(),
        })
    }

    pub fn remove(self, engine: &mut Engine) {
        engine.scenes.remove(self.scene);
    }

    /// Gives the aircraft in `frame` the models that it names.
    pub fn load_models(
        &mut self,
        frame: &Frame,
        data: &DataFolder,
        engine: &mut Engine,
    ) -> Result<(), Faults> {
        load_prefabs(
            engine,
            data,
            frame.aircraft.iter().flat_map(|aircraft| aircraft.looks.prefabs()),
            &mut self.prefabs,
        )?;
        self.cockpits = Cockpits::load(frame, data, engine)?;
        let scene = &mut engine.scenes[self.scene];
        self.models.remove(&mut scene.graph);
        self.models = SceneModels::new(frame, &self.prefabs, scene);
        Ok(())
    }

    pub fn forget_effects(&mut self) {
        self.effects.forget();
    }

    /// Takes in one tick.
    pub fn tick(&mut self, frame: &Frame, library: &Library) {
        if let Some(new) = library.climate(&self.climate_name).ok().filter(|new| *new != self.climate) {
            (self.climate, self.is_climate_new) = (new, true);
        }
        if self.ruins != frame.ruins {
            (self.ruins, self.ground) = (frame.ruins.clone(), self.intact_ground.clone());
            let fallen = frame.ruins.iter().filter(|ruin| ruin.has_fallen);
            fallen.for_each(|ruin| Arc::make_mut(&mut self.ground).fell(ruin.building));
        }
        self.effects.emit(frame, &self.models, &self.ground, library);
    }

    /// What the engine may do with the scene. It would run physics, sounds, particles and animations by the clock, and not by the game's time.
    pub fn switches(&self) -> GraphUpdateSwitches {
        let node_overrides = Some(self.cameras.iter().map(|camera| camera.to_base()).collect());
        GraphUpdateSwitches { physics: false, physics2d: false, node_overrides, ..Default::default() }
    }

    /// Puts the mission's own nodes as scripts and animations have them.
    fn pose_scenery(&mut self, frame: &Frame, seconds: f64, graph: &mut Graph) {
        self.saved_poses.drain().for_each(|(node, pose)| pose.put_on(&mut graph[node]));
        for change in &frame.scenery {
            // A replay's mission may hold a prefab that has changed since.
            if let Some(node) = graph
                .try_get_node_mut(change.handle())
                .ok()
                .filter(|_| self.saved_nodes.contains(&change.handle()))
            {
                self.saved_poses.entry(change.handle()).or_insert(NodePose::of(node));
                change.pose.put_on(node);
            }
        }
        let (starts, root) = (StartTimes::of(&frame.scenery), graph.get_root());
        play_animations(graph, &starts, seconds);
        graph[root]
            .cast_mut::<SceneRenderer>()
            .into_iter()
            .for_each(|renderer| renderer.set_time(seconds, starts.clone()));
    }

    /// Shows `frame`, which is at game time `seconds` and `dt` after the last one shown.
    pub fn show(
        &mut self,
        frame: &Frame,
        seconds: f64,
        dt: f64,
        pose: CameraPose,
        quality: Quality,
        engine: &mut Engine,
    ) {
        let view = pose.view;
        let scene = &mut engine.scenes[self.scene];
        let fog = frame.outlook.fog.max(frame.runways.fog_at(view.position, &self.ground));
        let outlook = Outlook { fog, ..frame.outlook };
        let since_s = seconds - std::mem::replace(&mut self.drift.1, seconds);
        let wind = Some(frame.surface_wind.xz() * WIND_ALOFT).filter(|wind| wind.norm() > BREEZE_MPS);
        self.drift.0 += wind.unwrap_or(Vector2::x() * -BREEZE_MPS) * since_s;
        let node = &mut scene.graph[self.landscape];
        self.mist = watch_from(node, view.position, &self.ground, quality, (outlook, self.drift.0));
        landscape::show_ruins(node, &frame.ruins, seconds);
        let light = Daylight::of_scene(&scene.graph, self.time_of_day_h)
            .in_climate(&self.climate)
            .under(outlook, view.position.y as f32);
        if std::mem::take(&mut self.is_climate_new) {
            landscape::set_climate(&scene.graph[self.landscape], &self.climate);
        }
        if std::mem::replace(&mut self.light, light) != light {
            self.effects.relight(&light);
            landscape::relight(&mut scene.graph[self.landscape], &light);
        }
        let root = scene.graph.get_root();
        if let Some(renderer) = scene.graph[root].cast_mut::<SceneRenderer>() {
            renderer.set_shading(light, quality == Quality::High);
            renderer.set_cockpit(pose.inside.map_or(Handle::NONE, |id| self.models.root(id)));
        }
        self.pose_scenery(frame, seconds, &mut scene.graph);
        self.models.pose(frame, pose.inside, dt, scene);

        self.effects.draw(frame, &self.models, &self.ground, seconds, view, &mut scene.graph);
    }

    /// Points a camera for each of a headset's `eyes`, or else one for the screen.
    pub fn aim_cameras(&self, pose: CameraPose, eyes: Option<&[Eye; 2]>, engine: &mut Engine) {
        let views = match eyes {
            Some(eyes) => eyes.map(|eye| (pose.seat.carrying(eye.pose), eye.symmetric_field())).into(),
            None => vec![(pose.view, FIELD_OF_VIEW)],
        };
        let graph = &mut engine.scenes[self.scene].graph;
        stop_other_cameras(graph, &self.cameras[..views.len()]);
        for (camera, (view, field)) in self.cameras.iter().zip(views) {
            let camera = &mut graph[*camera];
            camera.set_projection(Projection::Perspective(PerspectiveProjection {
                fov: field as f32,
                z_near: 1.0,
                z_far: FARTHEST_M,
            }));
            camera
                .local_transform_mut()
                .set_position(view.position.cast())
                .set_rotation(view.orientation.cast())
                .set_scale(Vector3::repeat(CAMERA_SCALE));
        }
    }
}
