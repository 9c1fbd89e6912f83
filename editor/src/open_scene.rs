//! What the plugin knows about one open scene.

use crate::{
    editing::MissionView,
    map::MapFrame,
    review::{Review, ReviewSetting, Reviewer},
    sculpt,
    ui::{FAINT, Line},
    viewport::{ContentView, GroundView, Models, Placing, frame_the_map},
    workspace,
};
use boresight::authoring::{
    DataFolder, Fault, Library, SceneFile, Seat, Vec3, first_waves, keep_backup, unloaded_parts,
};
use boresight_sim::scripts::is_custom;
use fyrox::{
    core::{log::Log, pool::Handle, reflect::Reflect},
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::Editor;
use std::{fs, sync::Arc};

#[derive(Default)]
pub struct OpenScene {
    pub ground: GroundView,
    pub models: Models,
    pub content: ContentView,
    /// The brush has been set for painting, and not for sculpting.
    pub is_painting: bool,
    pub seats: Vec<Seat>,
    /// Where the first of each group is.
    pub leaders: FxHashMap<Handle<Node>, Vec3>,
    /// With none, the map shows the whole mission.
    pub map_frame: Option<MapFrame>,
    /// The folders of triggers that the outline shows closed.
    pub folded: FxHashSet<Handle<Node>>,
    pub reviewer: Reviewer,
    /// The last that was finished.
    pub review: Review,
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
        adopted.review.problems.push(Line { color: FAINT, node: Handle::NONE, text: "Checking…".into() });
        adopted.compare_with_file(editor);
        if let Some(path) =
            editor.scenes.current_scene_entry_ref().path.as_ref().filter(|_| !adopted.unloaded.is_empty())
        {
            fs::read(path).into_iter().for_each(|original| Log::verify(keep_backup(path, &original)));
        }
        adopted
    }

    /// The current scene, which this must be about.
    pub fn view<'a>(
        &'a self,
        editor: &'a Editor,
        files: (&'a Library, &'a DataFolder),
    ) -> Option<MissionView<'a>> {
        let content = workspace::game_scene(editor)?.scene_content_root;
        Some(self.view_of(&workspace::scene(editor)?.graph, content, workspace::selected(editor), files))
    }

    pub fn view_of<'a>(
        &'a self,
        graph: &'a Graph,
        content: Handle<Node>,
        selected: &'a [Handle<Node>],
        (library, data): (&'a Library, &'a DataFolder),
    ) -> MissionView<'a> {
        MissionView {
            graph,
            content,
            selected,
            ground: self.ground.or_sea(),
            seats: &self.seats,
            leaders: &self.leaders,
            library,
            data,
        }
    }

    pub fn compare_with_file(&mut self, editor: &Editor) {
        let file =
            editor.scenes.current_scene_entry_ref().path.as_ref().and_then(|path| SceneFile::read(path).ok());
        self.unloaded = file
            .zip(workspace::scene(editor))
            .map_or(Vec::new(), |(file, scene)| unloaded_parts(&file, scene, &editor.engine));
        self.reviewer.scene_changed();
    }

    /// Follows the nodes under `content`. Says whether the ground, the rules, the story or anyone's start has changed.
    pub fn refresh(
        &mut self,
        graph: &mut Graph,
        content: Handle<Node>,
        library: &Arc<Library>,
        is_prefab: bool,
    ) -> bool {
        let sculpted = self.ground.refresh(graph, library);
        let old = std::mem::replace(&mut self.seats, first_waves(graph, self.ground.or_sea()));
        // A drag is no command until it ends. As bits, because a position that is not a number never equals itself.
        let place = |seat: &Seat| seat.position.map(f64::to_bits);
        if sculpted || !old.iter().map(place).eq(self.seats.iter().map(place)) {
            self.reviewer.scene_changed();
        }
        self.leaders = self.seats.iter().rev().map(|seat| (seat.node, seat.position)).collect();
        let setting = || ReviewSetting {
            ground: self.ground.ground.clone(),
            library: library.clone(),
            unloaded: self.unloaded.clone(),
            is_prefab,
        };
        let review = self.reviewer.advance(graph, content, setting);
        review.is_some_and(|review| {
            std::mem::replace(&mut self.review, review).fingerprint != self.review.fingerprint
        }) || sculpted
    }
}

/// A saved scene forgets which handles it has used, so the next node to be added could take that of a
/// deleted one, and its links with it.
fn bury_dead_links(graph: &mut Graph) {
    let nodes = |wanted: fn(&Node) -> bool| {
        FxHashSet::from_iter(graph.pair_iter().filter(|(_, node)| wanted(node)).map(|(handle, _)| handle))
    };
    let (all, scripted) = (nodes(|_| true), nodes(|node| node.script_count() > 0));
    for script in graph.linear_iter_mut().flat_map(|node| node.scripts_mut()) {
        // A designer's own script may link to any node.
        let living = if is_custom(script) { &all } else { &scripted };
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
