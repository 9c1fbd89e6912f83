//! One step of undo. It is made on the live scene, so that each part of it sees the last, and is then taken back and
//! handed to the editor as a command.

use super::{EditResult, Intent, MissionView, NodeId};
use crate::{open_scene::OpenScene, workspace};
use boresight::authoring::{DataFolder, Library, Vec3, facing};
use boresight_sim::scene::script_node;
use fyrox::{
    asset::manager::ResourceManager,
    core::algebra::Matrix4,
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        Scene,
        graph::{Graph, SubGraph},
        node::Node,
        transform::Transform,
    },
    script::{Script, ScriptTrait},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::commands::{ChangeSelectionCommand, GameSceneContext},
};

/// The other state of a node. Exchanging it with the present one both does and undoes a change.
#[derive(Debug)]
enum OtherState {
    Values {
        name: String,
        is_enabled: bool,
        transform: Box<Transform>,
        scripts: Vec<Script>,
    },
    /// The node and all under it while those are out of the scene, with its place among its parent's children.
    Presence(Option<(SubGraph, usize)>),
    Parent(NodeId, usize),
}

#[derive(Debug)]
struct NodeSwap(NodeId, OtherState);

fn place_among_children(node: NodeId, graph: &Graph) -> usize {
    graph[graph[node].parent()].child_position(node).unwrap_or(0)
}

fn move_among_children(node: NodeId, place: usize, graph: &mut Graph) {
    let parent = graph[node].parent();
    graph[parent].set_child_position(node, place);
}

impl NodeSwap {
    fn swap(&mut self, graph: &mut Graph) {
        let Self(handle, other) = self;
        match other {
            OtherState::Values { name, is_enabled, transform, scripts } => {
                let node = &mut graph[*handle];
                let (own_name, was_enabled) = (node.name_owned(), node.is_enabled());
                node.set_name(std::mem::replace(name, own_name));
                // Setting it at all would stop it from following a prefab.
                if std::mem::replace(is_enabled, was_enabled) != was_enabled {
                    node.set_enabled(!was_enabled);
                }
                std::mem::swap(node.local_transform_mut(), transform);
                node.scripts_mut().zip(scripts).for_each(|(own, other)| std::mem::swap(own, other));
            }
            OtherState::Presence(taken) => match taken.take() {
                Some((nodes, place)) => {
                    graph.put_sub_graph_back(nodes);
                    move_among_children(*handle, place, graph);
                }
                None => {
                    let place = place_among_children(*handle, graph);
                    return *taken = Some((graph.take_reserve_sub_graph(*handle), place));
                }
            },
            OtherState::Parent(parent, place) => {
                let own = (graph[*handle].parent(), place_among_children(*handle, graph));
                graph.link_nodes(*handle, *parent);
                move_among_children(*handle, *place, graph);
                (*parent, *place) = own;
            }
        }
        graph.update_hierarchical_data_for_descendants(*handle);
    }

    fn forget(&mut self, graph: &mut Graph) {
        if let OtherState::Presence(taken) = &mut self.1 {
            taken.take().into_iter().for_each(|(nodes, _)| graph.forget_sub_graph(nodes));
        }
    }
}

impl CommandTrait for NodeSwap {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Node".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.swap(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.forget(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }
}

pub struct SceneEdit<'a> {
    scene: &'a mut Scene,
    content: NodeId,
    open: &'a OpenScene,
    library: &'a Library,
    data: &'a DataFolder,
    pub resources: &'a ResourceManager,
    pub selected: Vec<NodeId>,
    /// What to do once it has been made, such as to ask for what it lacks.
    pub then: Option<Intent>,
    swaps: Vec<NodeSwap>,
}

impl SceneEdit<'_> {
    /// Makes the edit that `job` describes to the current scene, and gives what is to follow it.
    pub fn make(
        name: &str,
        job: &dyn Fn(&mut SceneEdit) -> EditResult,
        (open, library, data): (&OpenScene, &Library, &DataFolder),
        editor: &mut Editor,
    ) -> Result<Option<Intent>, String> {
        let (scene, content) = workspace::game_scene(editor)
            .map(|scene| (scene.scene, scene.scene_content_root))
            .ok_or("Open a mission first.")?;
        let (before, engine) = (workspace::selected(editor).to_vec(), &mut editor.engine);
        let mut edit = SceneEdit {
            scene: &mut engine.scenes[scene],
            resources: &engine.resource_manager,
            selected: before.clone(),
            then: None,
            swaps: Vec::new(),
            content,
            open,
            library,
            data,
        };
        let result = job(&mut edit);
        let SceneEdit { scene: Scene { graph, .. }, mut selected, then, mut swaps, .. } = edit;
        selected.retain(|node| graph.is_valid_handle(*node));
        swaps.iter_mut().rev().for_each(|swap| swap.swap(graph));
        result.inspect_err(|_| swaps.iter_mut().for_each(|swap| swap.forget(graph)))?;
        let selection = (selected != before)
            .then(|| Command::new(ChangeSelectionCommand::new(workspace::selection_of(selected))));
        let commands = Vec::from_iter(swaps.into_iter().map(Command::new).chain(selection));
        if !commands.is_empty() {
            editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(name));
        }
        Ok(then)
    }

    /// The mission as it stands so far. Its ground and its seats are as they were before the edit.
    pub fn view(&self) -> MissionView<'_> {
        self.open.view_of(&self.scene.graph, self.content, &self.selected, (self.library, self.data))
    }

    /// Changes a node's name, its switch, its transform or its scripts' fields.
    pub fn change(&mut self, handle: NodeId, change: impl FnOnce(&mut Node)) {
        let Ok(node) = self.scene.graph.try_get_node_mut(handle) else { return };
        let values = OtherState::Values {
            name: node.name_owned(),
            is_enabled: node.is_enabled(),
            transform: Box::new(node.local_transform().clone()),
            scripts: node.scripts().cloned().collect(),
        };
        change(node);
        self.swaps.push(NodeSwap(handle, values));
        self.scene.graph.update_hierarchical_data_for_descendants(handle);
    }

    /// Does nothing unless the node has such a script.
    pub fn change_script<T: ScriptTrait>(&mut self, node: NodeId, change: impl FnOnce(&mut T)) {
        if self.view().has::<T>(node) {
            self.change(node, |node| _ = node.try_get_script_mut().map(change));
        }
    }

    /// Puts a node at a `position` in the world. With a level `direction`, it also faces along that.
    pub fn place(&mut self, node: NodeId, position: Vec3, direction: Option<Vec3>) {
        let Some(parent) = self.view().node(node).map(|node| node.parent()) else { return };
        let inward = self.scene.graph[parent]
            .global_transform()
            .cast::<f64>()
            .try_inverse()
            .unwrap_or(Matrix4::identity());
        self.change(node, |node| {
            node.set_position(inward.transform_point(&position.into()).coords.cast());
            direction.inspect(|direction| {
                node.set_rotation(facing(inward.transform_vector(direction).normalize()).cast())
            });
        });
    }

    /// Adds the nodes that `build` makes under `parent`, or else at the top. It gives their own top, as this does.
    pub fn add_tree(&mut self, parent: Option<NodeId>, build: impl FnOnce(&mut Scene) -> NodeId) -> NodeId {
        let top = build(self.scene);
        self.scene.graph.link_nodes(top, parent.unwrap_or(self.content));
        self.scene.graph.update_hierarchical_data_for_descendants(top);
        self.swaps.push(NodeSwap(top, OtherState::Presence(None)));
        top
    }

    /// Adds a node with a `script` at a place and a direction in the world.
    pub fn add(
        &mut self,
        name: &str,
        script: impl ScriptTrait,
        (position, direction): (Vec3, Vec3),
        parent: Option<NodeId>,
    ) -> NodeId {
        let node = script_node(name, script, position.cast(), direction.cast());
        let node = self.add_tree(parent, |scene| scene.graph.add_node(node));
        self.place(node, position, Some(direction));
        node
    }

    /// The same at the top, with a number after `stem` for its name. It is then what is selected.
    pub fn add_and_select(&mut self, stem: &str, script: impl ScriptTrait, pose: (Vec3, Vec3)) -> NodeId {
        let node = self.add(&self.view().numbered_name(stem), script, pose, None);
        self.selected = vec![node];
        node
    }

    fn take(&mut self, mut swap: NodeSwap) {
        swap.swap(&mut self.scene.graph);
        self.swaps.push(swap);
    }

    pub fn delete(&mut self, nodes: &[NodeId]) {
        self.view()
            .tops(nodes)
            .into_iter()
            .for_each(|node| self.take(NodeSwap(node, OtherState::Presence(None))));
    }

    /// Makes `node` child number `place` of `parent`, or else its last. It stays where it is in the world.
    pub fn move_under(&mut self, node: NodeId, parent: NodeId, place: Option<usize>) {
        let view = self.view();
        if view.node(node).is_some() && view.node(parent).is_some() && !view.is_among(parent, &[node]) {
            let (position, direction, is_turned) = (
                view.position(node),
                view.direction(node),
                view.direction(parent) != view.direction(view.graph[node].parent()),
            );
            self.take(NodeSwap(node, OtherState::Parent(parent, place.unwrap_or(usize::MAX))));
            self.place(node, position, is_turned.then_some(direction));
        }
    }
}
