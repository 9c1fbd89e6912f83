//! What the plugin knows about one open scene.

use crate::{
    sculpt,
    ui::{ACCENT, ERROR, GOAL, Line, PLAIN},
    viewport::{GroundView, Models, Placing, frame_the_map},
    workspace,
};
use boresight::authoring::{
    Fault, Library, Mission, Objective, SceneFile, Seat, Severity, Story, Trigger, first_waves, inspect,
    keep_backup, nodes_with, unloaded_parts,
};
use fyrox::{
    core::{log::Log, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::Editor;
use std::fs;

#[derive(Default)]
pub struct OpenScene {
    pub ground: GroundView,
    pub models: Models,
    pub seats: Vec<Seat>,
    pub story: Story,
    fingerprint: String,
    /// What the file holds and the editor could not load.
    unloaded: Vec<Fault>,
}

impl OpenScene {
    /// Readies the current scene, which has just been opened.
    pub fn adopt(editor: &mut Editor) -> Self {
        editor.scenes.current_scene_entry_mut().interaction_modes.add(Placing);
        sculpt::widen_brush(editor);
        frame_the_map(editor);
        if let Some(scene) = workspace::game_scene(editor).map(|scene| scene.scene) {
            bury_dead_links(&mut editor.engine.scenes[scene].graph);
        }
        let mut adopted = Self::default();
        adopted.compare_with_file(editor);
        if let Some(path) =
            editor.scenes.current_scene_entry_ref().path.as_ref().filter(|_| !adopted.unloaded.is_empty())
        {
            fs::read(path).into_iter().for_each(|original| Log::verify(keep_backup(path, &original)));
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

    /// Says whether the ground, the rules, the story or anyone's start has changed.
    pub fn refresh(&mut self, graph: &mut Graph) -> bool {
        let sculpted = self.ground.refresh(graph);
        let (seats, story) = (first_waves(graph, self.ground.or_sea()), Story::of(graph));
        let rules =
            nodes_with::<Mission>(graph).next().map(|(_, node, rules)| (node.global_position(), rules));
        // As text, because a position that is not a number never equals itself.
        let changed = std::mem::replace(&mut self.fingerprint, format!("{seats:?}{story:?}{rules:?}"))
            != self.fingerprint;
        (self.seats, self.story) = (seats, story);
        sculpted || changed
    }

    /// The story in plain words.
    pub fn sentences(&self, graph: &Graph) -> Vec<Line> {
        let color = |node: &Node| {
            if node.has_script::<Objective>() {
                GOAL
            } else if node.has_script::<Trigger>() {
                ACCENT
            } else {
                PLAIN
            }
        };
        let sentences = self.story.sentences().into_iter();
        sentences
            .map(|sentence| Line {
                color: color(&graph[sentence.node]),
                node: sentence.node,
                text: format!("{}:  {}", sentence.heading, sentence.text),
            })
            .collect()
    }

    /// The same problems that `boresight check` would find if the scene were saved.
    pub fn problems(&self, graph: &Graph, library: &Library) -> Vec<ListedProblem> {
        let entry = |severity: Severity, node, cause: &str| {
            let name =
                graph.try_get_node(node).ok().map(|node| node.name()).filter(|name| !cause.starts_with(name));
            let text =
                format!("{severity}: {}{cause}", name.map_or(String::new(), |name| format!("{name}: ")));
            ListedProblem { severity, node, text }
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

/// A row of the Problems list.
pub struct ListedProblem {
    pub severity: Severity,
    pub node: Handle<Node>,
    pub text: String,
}

impl ListedProblem {
    pub fn line(&self) -> Line {
        Line {
            color: if self.severity == Severity::Error { ERROR } else { ACCENT },
            node: self.node,
            text: self.text.clone(),
        }
    }
}

/// A saved scene forgets which handles it has used, so the next node to be added could take that of a
/// deleted one, and its links with it.
fn bury_dead_links(graph: &mut Graph) {
    let living = Vec::from_iter(
        graph.pair_iter().filter(|(_, node)| node.script_count() > 0).map(|(handle, _)| handle),
    );
    for script in graph.linear_iter_mut().flat_map(|node| node.scripts_mut()) {
        let mut bury = |part: &mut dyn Reflect| {
            if let Some(link) = part
                .as_any_raw_mut()
                .downcast_mut::<Handle<Node>>()
                .filter(|link| link.is_some() && !living.contains(link))
            {
                *link = Handle::new(u32::MAX, 1);
            }
        };
        script.as_reflect_mut(&mut |script| script.apply_recursively_mut(&mut bury, &[]));
    }
}
