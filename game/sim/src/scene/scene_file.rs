//! Reads a scene, and notices what the engine would drop from it without a word.

use super::{
    binary::MAGIC,
    flaw::Flaw,
    inheritance::follow_prefabs,
    prefab_loops::PrefabFinder,
    saved_scripts::losses,
    scene_text::{LARGEST_SCENE, fit_to_load, scene_text, unreadable_value},
    tree::SceneTree,
};
use crate::{
    files::{Fault, Faults, for_the_engine, read_file},
    scripts::{Mission, nodes_with},
};
use fyrox::{
    asset::{
        collect_used_resources, manager::ResourceManager, state::ResourceState, untyped::UntypedResource,
    },
    core::{futures::executor::block_on, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    material::Material,
    scene::{Scene, SceneLoader},
};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

thread_local! {
/// The engine panics on some damaged files, which is reported as a fault of the file and not as a crash.
pub static IS_LOADING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// A scene as it is saved.
#[derive(Clone, Debug)]
pub struct SceneFile {
    #[doc(hidden)]
    pub path: PathBuf,
    #[doc(hidden)]
    pub bytes: std::sync::Arc<[u8]>,
}

impl SceneFile {
    /// Reads the file at `path`.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let bytes = for_the_engine(read_file(path, LARGEST_SCENE)?);
        Ok(Self { path: path.into(), bytes: bytes.into() })
    }

    /// `scene` as it stands, as if saved to `path`.
    pub fn snapshot(scene: &mut Scene, path: &Path) -> Result<Self, Fault> {
        let mut visitor = Visitor::new();
        let bytes = scene.save("Scene", &mut visitor).and_then(|()| visitor.save_binary_to_vec());
        Ok(Self {
            path: path.into(),
            bytes: bytes.map_err(|error| Fault::new(path, format!("it cannot be saved: {error}")))?.into(),
        })
    }

    /// The whole scene, or faults if any of it is missing.
    #[doc(hidden)]
    pub fn load(&self, engine: &Engine) -> Result<Scene, Faults> {
        let text = scene_text(&self.bytes).map_err(|flaw| self.fault(flaw))?;
        let tree = SceneTree::parse(&text).map_err(|flaw| self.fault(flaw))?;
        let mut scene = self.load_tree(&tree, engine)?;
        let faults = left_out(&self.path, Some(&tree), &scene, engine);
        follow_prefabs(&mut scene.graph);
        if faults.is_empty() { Ok(scene) } else { Err(Faults(faults)) }
    }

    /// As much of the scene as loads, for an editor to show. [`unloaded_parts`] gives the rest.
    #[doc(hidden)]
    pub fn load_what_loads(&self, engine: &Engine) -> Result<Scene, Fault> {
        let text = scene_text(&self.bytes).map_err(|flaw| self.fault(flaw))?;
        self.load_tree(&SceneTree::parse(&text).map_err(|flaw| self.fault(flaw))?, engine)
    }

    fn load_tree(&self, tree: &SceneTree, engine: &Engine) -> Result<Scene, Fault> {
        let bytes = PrefabFinder::of(&engine.resource_manager)
            .check_tree(tree)
            .and_then(|()| fit_to_load(&self.bytes, tree))
            .map_err(|flaw| self.fault(flaw))?;
        IS_LOADING.set(true);
        let loading = catch_unwind(AssertUnwindSafe(|| {
            let mut visitor = Visitor::load_from_memory(&bytes)
                .map_err(|error| unreadable_value(tree).unwrap_or(Flaw::new(error)))?;
            let loader = SceneLoader::load(
                "Scene",
                engine.serialization_context.clone(),
                engine.dyn_type_constructors.clone(),
                engine.resource_manager.clone(),
                &mut visitor,
                None,
            );
            Ok(block_on(loader.map_err(Flaw::new)?.finish()))
        }));
        IS_LOADING.set(false);
        loading.unwrap_or_else(|_| Err(Flaw::new("it is damaged"))).map_err(|flaw| self.fault(flaw))
    }

    fn fault(&self, flaw: Flaw) -> Fault {
        let fault = Fault::new(&self.path, format!("this scene does not load: {flaw}"));
        match flaw.line.filter(|_| !self.bytes.starts_with(MAGIC)) {
            Some(line) => fault.on_line(line, &String::from_utf8_lossy(&self.bytes)),
            None => fault,
        }
    }
}

/// The scripts and resources that `file` holds and the engine left out of `scene`, loaded from it.
pub fn unloaded_parts(file: &SceneFile, scene: &Scene, engine: &Engine) -> Vec<Fault> {
    let text = scene_text(&file.bytes).unwrap_or_default();
    left_out(&file.path, SceneTree::parse(&text).ok().as_ref(), scene, engine)
}

fn left_out(file: &Path, tree: Option<&SceneTree>, scene: &Scene, engine: &Engine) -> Vec<Fault> {
    if let Some((.., mission)) =
        nodes_with::<Mission>(&scene.graph).find(|(.., mission)| mission.version > Mission::VERSION)
    {
        return vec![Fault::new(
            file,
            format!(
                "it has format version {}, and this game reads version {}",
                mission.version,
                Mission::VERSION
            ),
        )];
    }
    let mut faults = missing_resources(scene, &engine.resource_manager, file);
    for (index, record) in tree.into_iter().flat_map(SceneTree::records) {
        let Ok(node) = scene.graph.try_get_node(scene.graph.handle_from_index(index)) else { continue };
        faults.extend(losses(record, node).into_iter().map(|cause| {
            let mut fault = Fault::new(file, cause);
            fault.node = Some(node.name().into());
            fault
        }));
    }
    faults
}

/// The resources that `scene` uses, with the shaders and textures of its materials.
#[allow(
    clippy::mutable_key_type,
    reason = "the set is the engine's, and a resource is hashed by its address"
)]
pub(crate) fn resources_of(scene: &Scene) -> Vec<UntypedResource> {
    let mut used = scene.collect_used_resources();
    for material in Vec::from_iter(used.iter().filter_map(UntypedResource::try_cast::<Material>)) {
        material
            .state()
            .data_ref()
            .into_iter()
            .for_each(|material| collect_used_resources(material, &mut used));
    }
    // The engine waits only for what a scene names itself.
    used.iter().for_each(|resource| _ = block_on(resource.clone()));
    used.into_iter().collect()
}

pub(crate) fn missing_resources(scene: &Scene, resources: &ResourceManager, file: &Path) -> Vec<Fault> {
    let mut causes: Vec<_> = (resources_of(scene).iter())
        .filter(|resource| !resource.is_ok())
        .map(|resource| match resources.resource_path(resource) {
            Some(path) => match &resource.lock().state {
                ResourceState::LoadError { error, .. } => {
                    format!("it uses {}, which does not load: {error}", path.display())
                }
                _ => format!("it uses {}, which does not load", path.display()),
            },
            None => format!(
                "it uses a file that is missing, or has lost its .meta file (id {})",
                resource.resource_uuid()
            ),
        })
        .collect();
    causes.sort();
    causes.into_iter().map(|cause| Fault::new(file, cause)).collect()
}
