//! Reads a scene, and notices what the engine would drop from it without a word.

use super::{
    saved_scripts::{losses, saved_scripts},
    scene_shape::check_shape,
};
use crate::{
    files::{Fault, Faults, for_the_engine, read_file},
    scripts::{Mission, nodes_with},
};
use fyrox::{
    asset::{manager::ResourceManager, state::ResourceState},
    core::{
        futures::executor::block_on,
        visitor::{Visitor, error::VisitError},
    },
    engine::Engine,
    graph::SceneGraph,
    scene::{Scene, SceneLoader},
};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

pub const LARGEST_SCENE: u64 = 256 << 20;

thread_local! {
/// The engine panics on some damaged scenes, which is reported as a fault of the file and not as a crash.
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
        let damaged = |cause: String| Fault::new(&self.path, format!("this scene does not load: {cause}"));
        check_shape(&self.bytes).map_err(|flaw| damaged(flaw.to_string()))?;
        IS_LOADING.set(true);
        let loading = catch_unwind(AssertUnwindSafe(|| {
            let mut visitor = Visitor::load_from_memory(&self.bytes)?;
            let loader = SceneLoader::load(
                "Scene",
                engine.serialization_context.clone(),
                engine.dyn_type_constructors.clone(),
                engine.resource_manager.clone(),
                &mut visitor,
                None,
            )?;
            Ok::<_, VisitError>(block_on(loader.finish()))
        }));
        IS_LOADING.set(false);
        let scene = loading.map_err(|_| damaged("it is damaged".into()))?.map_err(|error| {
            damaged(match error {
                VisitError::Io(_) => "the file is cut short".into(),
                other => other.to_string(),
            })
        })?;
        let faults = unloaded_parts(self, &scene, engine);
        if faults.is_empty() { Ok(scene) } else { Err(Faults(faults)) }
    }
}

/// The scripts and resources that `file` holds and the engine left out of `scene`, loaded from it.
pub fn unloaded_parts(file: &SceneFile, scene: &Scene, engine: &Engine) -> Vec<Fault> {
    if let Some((.., mission)) =
        nodes_with::<Mission>(&scene.graph).find(|(.., mission)| mission.version > Mission::VERSION)
    {
        return vec![Fault::new(
            &file.path,
            format!(
                "it has format version {}, and this game reads version {}",
                mission.version,
                Mission::VERSION
            ),
        )];
    }
    let mut faults = missing_resources(scene, &engine.resource_manager, &file.path);
    for (index, saved) in saved_scripts(&file.bytes).unwrap_or_default() {
        let Ok(node) = scene.graph.try_get_node(scene.graph.handle_from_index(index)) else { continue };
        faults.extend(losses(&saved, node).into_iter().map(|cause| {
            let mut fault = Fault::new(&file.path, cause);
            fault.node = Some(node.name().into());
            fault
        }));
    }
    faults
}

pub(crate) fn missing_resources(scene: &Scene, resources: &ResourceManager, file: &Path) -> Vec<Fault> {
    let mut causes: Vec<_> = (scene.collect_used_resources().iter())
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
