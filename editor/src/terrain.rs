//! Gives a scene another map, in one step of undo.

use crate::{maps::ChosenMap, workspace};
use boresight::authoring::{Mission, nodes_with};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::texture::TextureResourceExtension,
    scene::{Scene, graph::Graph, node::Node, terrain::Terrain, transform::Transform},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::commands::{
        ChangeSelectionCommand, GameSceneContext,
        graph::{AddModelCommand, DeleteSubGraphCommand, ReplaceNodeCommand},
    },
};

pub fn terrain_in(graph: &Graph) -> Option<Handle<Node>> {
    graph
        .pair_iter()
        .find(|(_, node)| node.is_globally_enabled() && node.cast::<Terrain>().is_some())
        .map(|(handle, _)| handle)
}

/// A new map is one chunk, so the paint of a terrain of several does not fit it.
fn copy_paint(from: &Terrain, to: &mut Terrain) {
    if let [chunk] = from.chunks_ref() {
        to.set_mask_size(from.mask_size());
        from.layers()
            .iter()
            .zip(&chunk.layer_masks)
            .for_each(|(layer, mask)| to.add_layer(layer.clone(), vec![mask.deep_clone()]));
    }
}

/// The node to delete to be rid of `terrain`, unless more would go with it: paint, its own children, or the rest of its prefab.
fn bare_map(terrain: Handle<Node>, graph: &Graph) -> Option<Handle<Node>> {
    let (node, parent) = (&graph[terrain], &graph[graph[terrain].parent()]);
    match node.resource() {
        _ if !(node.children().is_empty() && node.as_terrain().layers().is_empty()) => None,
        Some(_) => {
            (parent.is_resource_instance_root() && parent.children().len() == 1).then_some(parent.handle())
        }
        None => Some(terrain),
    }
}

/// Whether a shared map can take the place of the scene's terrain with nothing lost.
pub fn can_take_shared_map(graph: &Graph) -> bool {
    terrain_in(graph).is_none_or(|terrain| bare_map(terrain, graph).is_some())
}

/// Gives the scene this map. Unless that is shared, a terrain that it has keeps its name, its paint and whatever hangs from it.
pub fn place_terrain(editor: &mut Editor, map: &ChosenMap) -> Option<()> {
    let graph = &workspace::scene(editor)?.graph;
    let missions = nodes_with::<Mission>(graph);
    let mut commands = Vec::from_iter(missions.map(|(node, _, mission)| {
        Command::new(Swap { node, value: Swapped::Mission(Box::new(map.settings_for(mission))) })
    }));
    let old = terrain_in(graph);
    let bare = old.and_then(|terrain| bare_map(terrain, graph));
    match old.filter(|terrain| map.shared.is_none() && bare.is_none_or(|node| node == *terrain)) {
        Some(handle) => {
            let mut node = map.heights.to_node();
            // In a prefab, only chunks that count as modified are saved.
            node.as_terrain_mut().chunks_mut();
            copy_paint(graph[handle].as_terrain(), node.as_terrain_mut());
            commands.push(Command::new(Swap {
                node: handle,
                value: Swapped::Transform(Box::new(node.local_transform().clone())),
            }));
            commands.push(Command::new(ReplaceNodeCommand { handle, node }));
        }
        None => {
            commands.push(Command::new(ChangeSelectionCommand::new(Default::default())));
            commands.extend(bare.map(|node| Command::new(DeleteSubGraphCommand::new(node))));
            commands.push(add_tree(editor, |scene| map.add_to(scene))?);
        }
    }
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Place Terrain"));
    Some(())
}

/// The command that adds the nodes which `build` makes.
fn add_tree(editor: &mut Editor, build: impl FnOnce(&mut Scene) -> Handle<Node>) -> Option<Command> {
    let (scene, content) =
        workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root))?;
    let scene = &mut editor.engine.scenes[scene];
    let top = build(scene);
    scene.graph.link_nodes(top, content);
    Some(Command::new(AddModelCommand::new(scene.graph.take_reserve_sub_graph(top))))
}

#[derive(Debug)]
enum Swapped {
    Transform(Box<Transform>),
    Mission(Box<Mission>),
}

/// Exchanges a value with the one that a node has, which both does and undoes a change.
#[derive(Debug)]
struct Swap {
    node: Handle<Node>,
    value: Swapped,
}

impl CommandTrait for Swap {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Node".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let node = &mut context.get_mut::<GameSceneContext>().scene.graph[self.node];
        match &mut self.value {
            Swapped::Transform(transform) => std::mem::swap(node.local_transform_mut(), transform),
            Swapped::Mission(mission) => {
                node.try_get_scripts_mut::<Mission>().for_each(|own| std::mem::swap(own, mission))
            }
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
