//! Finds a prefab that holds itself, for which the engine would wait for ever.

use super::{flaw::Flaw, hierarchy::base_of, scene_text::scene_text, tree::SceneTree};
use crate::files::for_the_engine;
use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager, registry::ResourceRegistry},
    core::{SafeLock, futures::FutureExt, parking_lot::Mutex, uuid::Uuid},
    scene::Scene,
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Follows the ids in scenes to the prefabs that they stand for.
pub struct PrefabFinder {
    registry: Arc<Mutex<ResourceRegistry>>,
    files: Arc<dyn ResourceIo>,
}

impl PrefabFinder {
    pub fn of(resources: &ResourceManager) -> Self {
        let registry = resources.state().resource_registry.clone();
        Self { registry, files: resources.resource_io() }
    }

    /// Refuses a `scene` that would be inside itself once it was saved to `path`.
    pub fn check_scene(&self, scene: &Scene, path: &Path) -> Result<(), Flaw> {
        let ids = scene.graph.linear_iter().filter_map(|node| Some(node.resource()?.resource_uuid()));
        self.check(path.into(), self.prefabs(ids))
    }

    /// Refuses a prefab that is in a loop, or holds one that is.
    pub fn check_file(&self, path: &Path) -> Result<(), Flaw> {
        self.check(path.into(), self.inside(path).unwrap_or_default())
    }

    pub(super) fn check_tree(&self, tree: &SceneTree) -> Result<(), Flaw> {
        self.check(PathBuf::new(), self.in_tree(tree))
    }

    fn prefabs(&self, ids: impl Iterator<Item = Uuid>) -> BTreeSet<PathBuf> {
        let paths = ids.filter_map(|id| self.registry.safe_lock().uuid_to_path_buf(id));
        paths
            .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs")))
            .collect()
    }

    fn in_tree(&self, tree: &SceneTree) -> BTreeSet<PathBuf> {
        let id =
            |(_, record)| base_of(record)?.region("Resource")?.region("Data")?.value("Uuid")?.parse().ok();
        self.prefabs(tree.records().filter_map(id))
    }

    /// A prefab that cannot be read is left for the engine to report.
    fn inside(&self, path: &Path) -> Option<BTreeSet<PathBuf>> {
        // A file on disk is read at once. This runs inside the engine's tasks too, where blocking would panic.
        let bytes = for_the_engine(self.files.load_file(path).now_or_never()?.ok()?);
        Some(self.in_tree(&SceneTree::parse(&scene_text(&bytes).ok()?).ok()?))
    }

    fn check(&self, start: PathBuf, held: BTreeSet<PathBuf>) -> Result<(), Flaw> {
        // The prefabs on the way to the one in hand, each with those in it that are still to be looked at.
        let (mut way, mut loopless) = (vec![(start, held)], BTreeSet::new());
        while let Some((_, left)) = way.last_mut() {
            let Some(next) = left.pop_first() else {
                loopless.extend(way.pop().map(|(path, _)| path));
                continue;
            };
            if let Some(first) = way.iter().position(|(path, _)| *path == next) {
                let others = String::from_iter(
                    way[first + 1..].iter().map(|(path, _)| format!("{}, which holds ", path.display())),
                );
                return Err(Flaw::new(format!(
                    "its prefabs form a loop: {0} holds {others}{0}",
                    next.display()
                )));
            }
            if !loopless.contains(&next) {
                way.push((next.clone(), self.inside(&next).unwrap_or_default()));
            }
        }
        Ok(())
    }
}
