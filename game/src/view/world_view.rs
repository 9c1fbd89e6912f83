//! The scene that is drawn. It is a copy of the mission whose scripts never run, moved by frames.

use super::{
    Daylight,
    camera::{CameraPose, FIELD_OF_VIEW},
    effects::Effects,
    landscape::{self, landscape, watch_from},
    models::SceneModels,
};
use crate::{
    options::Quality,
    view::shading::materials::{self, repaint},
};
use boresight_sim::{
    files::{DataFolder, Faults},
    frame::Frame,
    run::Prefabs,
    scene::{SceneFile, load_prefabs},
    scripts::{Mission, Plane, nodes_with},
    world::{Ground, empty_colliders},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    engine::Engine,
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
        light::BaseLight,
        node::Node,
        terrain::Terrain,
    },
};
use std::sync::Arc;

/// The engine builds its view from a point one camera-length ahead, which shakes far from the
/// origin unless the camera is long.
const CAMERA_SCALE: f32 = 1000.0;

pub struct WorldView {
    pub scene: Handle<Scene>,
    pub light: Daylight,
    pub models: SceneModels,
    /// How deep in cloud the camera is, from 0 to 1.
    pub mist: f32,
    /// The light of the hour, before the weather.
    clear_light: Daylight,
    camera: Handle<Camera>,
    landscape: Handle<Node>,
    ground: Arc<Ground>,
    prefabs: Prefabs,
    effects: Effects,
}

impl WorldView {
    /// Adds the mission's ground and scenery to `engine`, with no aircraft yet.
    pub fn new(file: &SceneFile, ground: &Arc<Ground>, engine: &mut Engine) -> Result<Self, Faults> {
        let mut scene = file.load(engine)?;
        scene.set_skybox(None);
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        let graph = &mut scene.graph;
        empty_colliders(graph);
        let replaced = |node: &Node| {
            node.cast::<Terrain>().is_some()
                || node.is_camera()
                || node.component_ref::<BaseLight>().is_some()
        };
        let hidden: Vec<_> = (graph.pair_iter().filter(|(_, node)| replaced(node)).map(|(handle, _)| handle))
            .chain(nodes_with::<Plane>(graph).map(|(handle, ..)| handle))
            .collect();
        for handle in hidden {
            // Scenery may hang from a terrain, so that is emptied instead of switched off.
            match graph[handle].cast_mut::<Terrain>() {
                Some(terrain) => drop(terrain.set_layers(Vec::new())),
                None => drop(graph[handle].set_enabled(false)),
            }
        }
        let mission =
            nodes_with::<Mission>(graph).next().map(|(.., mission)| mission.clone()).unwrap_or_default();
        let light = Daylight::at(mission.time_of_day_h);
        repaint(graph, graph.get_root(), None, &light);
        let landscape = graph.add_node(landscape(ground, &mission, light, None));
        let projection = PerspectiveProjection { fov: FIELD_OF_VIEW as f32, z_near: 1.0, z_far: 500_000.0 };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Perspective(projection))
            .build(graph);
        graph[camera].set_scale(Vector3::repeat(CAMERA_SCALE));
        let effects = Effects::new(&light, graph);
        Ok(Self {
            scene: engine.scenes.add(scene),
            camera,
            prefabs: Prefabs::new(),
            models: SceneModels::empty(light),
            light,
            mist: 0.0,
            clear_light: light,
            landscape,
            ground: ground.clone(),
            effects,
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
        let scene = &mut engine.scenes[self.scene];
        self.models.remove(&mut scene.graph);
        self.models = SceneModels::new(frame, &self.prefabs, self.light, scene);
        Ok(())
    }

    pub fn forget_effects(&mut self) {
        self.effects.forget();
    }

    /// Takes in one tick.
    pub fn tick(&mut self, frame: &Frame) {
        self.effects.emit(frame, &self.models);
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
        self.mist =
            watch_from(&mut scene.graph[self.landscape], view.position, &self.ground, quality, frame.outlook);
        let light = self.clear_light.under(frame.outlook, view.position.y as f32);
        if std::mem::replace(&mut self.light, light) != light {
            self.models.light = light;
            materials::relight(&scene.graph, &light);
            landscape::relight(&scene.graph[self.landscape], &light);
        }
        self.models.pose(frame, pose.inside, dt, scene);
        self.effects.draw(frame, &self.models, &self.ground, seconds, view, &mut scene.graph);
        scene.graph[self.camera]
            .local_transform_mut()
            .set_position(view.position.cast())
            .set_rotation(view.orientation.cast());
    }
}
