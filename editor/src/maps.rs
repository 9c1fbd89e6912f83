//! The map that a designer has chosen, and the files of those that missions share.

use crate::files::free_path;
use boresight::authoring::{DataFolder, Fault, Mission, ground_of};
use boresight_sim::{
    generate::Heights,
    scene::{empty_scene, save_scene},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{Scene, node::Node},
};
use std::path::Path;

/// The hills round an inland map are this share of its peak's height, and no lower than the second figure in metres.
const HILLS_BEYOND: (f32, f32) = (0.9, 200.0);

#[derive(Clone)]
pub struct ChosenMap {
    pub heights: Heights,
    pub has_rivers: bool,
    /// The prefab that holds it, unless it is the mission's own.
    pub shared: Option<ModelResource>,
}

impl From<Heights> for ChosenMap {
    fn from(heights: Heights) -> Self {
        Self { heights, has_rivers: false, shared: None }
    }
}

impl ChosenMap {
    /// The shared one in the file at `path`.
    pub fn read(path: &Path, resources: &ResourceManager) -> Result<Self, Fault> {
        let prefab = block_on(resources.request::<Model>(path)).map_err(|error| Fault::new(path, error))?;
        let ground = ground_of(&prefab.data_ref().get_scene().graph)
            .map_err(|problem| Fault::new(path, problem.cause))?;
        let heights = Heights::of(&ground).ok_or_else(|| Fault::new(path, "it holds no square terrain"))?;
        Ok(Self { heights, has_rivers: false, shared: Some(prefab) })
    }

    /// Writes it to a new file among the shared maps, called `name` if that is free.
    pub fn share(&mut self, name: &str, data: &DataFolder, resources: &ResourceManager) -> Result<(), Fault> {
        let (path, mut scene) = (free_path(&data.path().join(DataFolder::MAPS), name, "rgs"), empty_scene());
        let root = scene.graph.get_root();
        scene.graph[root].set_name(format!("Map {name}"));
        scene.graph.add_node(self.heights.to_node());
        save_scene(&mut scene, &path)?;
        resources.update_or_load_registry();
        self.shared = Self::read(&path, resources)?.shared;
        Ok(())
    }

    pub fn add_to(&self, scene: &mut Scene) -> Handle<Node> {
        match &self.shared {
            Some(prefab) => prefab.instantiate(scene),
            None => scene.graph.add_node(self.heights.to_node()),
        }
    }

    /// The same `mission` on this map. Land beyond the edge that the designer has asked for stays.
    pub fn settings_for(&self, mission: &Mission) -> Mission {
        let mut mission = mission.clone();
        mission.rivers = self.has_rivers;
        mission.inland |= self.heights.is_inland();
        if self.heights.is_inland() && mission.hills_beyond_m == 0.0 {
            let peak_m = self.heights.metres.iter().copied().fold(0.0, f32::max);
            mission.hills_beyond_m = (HILLS_BEYOND.0 * peak_m).round().clamp(HILLS_BEYOND.1, 9000.0);
        }
        mission
    }
}
