//! What the plugin knows about one open scene.

use crate::{
    panels::Entry,
    sculpt,
    viewport::{GroundView, Models, Placing, frame_the_map},
    workspace,
};
use boresight::authoring::{
    Fault, Library, SceneFile, Seat, Severity, inspect, seats_in, unloaded_parts, write_atomically,
};
use fyrox::{core::log::Log, graph::SceneGraph, scene::graph::Graph};
use fyroxed_base::Editor;
use std::{fs, path::Path};

#[derive(Default)]
pub struct OpenScene {
    pub ground: GroundView,
    pub models: Models,
    pub seats: Vec<Seat>,
    /// What the file holds and the editor could not load.
    unloaded: Vec<Fault>,
}

impl OpenScene {
    /// Readies the current scene, which has just been opened.
    pub fn adopt(editor: &mut Editor) -> Self {
        editor.scenes.current_scene_entry_mut().interaction_modes.add(Placing);
        sculpt::widen_brush(editor);
        frame_the_map(editor);
        let mut adopted = Self::default();
        adopted.compare_with_file(editor);
        if let Some(path) =
            editor.scenes.current_scene_entry_ref().path.as_ref().filter(|_| !adopted.unloaded.is_empty())
        {
            keep_original(path);
        }
        adopted
    }

    pub fn compare_with_file(&mut self, editor: &Editor) {
        let file =
            editor.scenes.current_scene_entry_ref().path.as_ref().and_then(|path| SceneFile::read(path).ok());
        self.unloaded = file
            .zip(workspace::scene(editor))
            .map_or(Vec::new(), |(file, scene)| unloaded_parts(&file, scene, &editor.engine));
    }

    /// Says whether the ground or any aircraft's start has changed.
    pub fn refresh(&mut self, graph: &mut Graph) -> bool {
        let seats = seats_in(graph);
        // As text, because a position that is not a number never equals itself.
        let moved = format!("{seats:?}") != format!("{:?}", self.seats);
        self.seats = seats;
        self.ground.refresh(graph) | moved
    }

    /// The same problems that `boresight check` would find if the scene were saved.
    pub fn problems(&self, graph: &Graph, library: &Library) -> Vec<Entry> {
        let entry = |severity: Severity, node, cause: &str| {
            let name =
                graph.try_get_node(node).ok().map(|node| node.name()).filter(|name| !cause.starts_with(name));
            Entry {
                severity,
                node,
                text: format!(
                    "{severity}: {}{cause}",
                    name.map_or(String::new(), |name| format!("{name}: "))
                ),
            }
        };
        let unloaded = self.unloaded.iter().map(|fault| {
            let node =
                fault.node.as_ref().and_then(|name| graph.find_by_name_from_root(name)).map(|(node, _)| node);
            entry(
                fault.severity,
                node.unwrap_or_default(),
                &format!("{}. Saving drops it; the original is kept as a .bak file", fault.cause),
            )
        });
        let found = inspect(graph, self.ground.ground.as_ref(), library);
        unloaded
            .chain(found.iter().map(|problem| entry(problem.severity, problem.node, &problem.cause)))
            .collect()
    }
}

/// Copies a scene to a `.bak` file that does not exist yet, unless one holds it already.
fn keep_original(path: &Path) {
    let Ok(original) = fs::read(path) else { return };
    let mut backups = (1..).map(|number| path.with_extension(format!("rgs.{number}.bak")));
    if let Some(backup) = backups.find(|backup| fs::read(backup).ok().is_none_or(|kept| kept == original)) {
        Log::verify(write_atomically(&backup, &original));
    }
}
