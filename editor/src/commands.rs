//! The plugin's changes to a scene. Each is one step of undo.

use crate::{new_mission::spawn_node, terrain::Heights, workspace};
use boresight::authoring::{Plane, Spawn, Vec3, facing, seats_in};
use fyrox::{
    core::{futures::executor::block_on, log::Log, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{graph::Graph, node::Node, terrain::Terrain, transform::Transform},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::commands::{
        ChangeSelectionCommand, GameSceneContext,
        graph::{AddModelCommand, AddNodeCommand, ReplaceNodeCommand},
    },
};

use std::path::PathBuf;

pub fn terrain_in(graph: &Graph) -> Option<Handle<Node>> {
    graph
        .pair_iter()
        .find(|(_, node)| node.is_globally_enabled() && node.cast::<Terrain>().is_some())
        .map(|(handle, _)| handle)
}

/// Gives the scene this map. A terrain that it has keeps its name and whatever hangs from it.
pub fn place_terrain(editor: &Editor, map: &Heights) {
    let Some(scene) = workspace::scene(editor) else { return };
    let node = map.to_node();
    let commands = match terrain_in(&scene.graph) {
        Some(handle) => vec![
            Command::new(Swap {
                node: handle,
                value: Swapped::Transform(Box::new(node.local_transform().clone())),
            }),
            Command::new(ReplaceNodeCommand { handle, node }),
        ],
        None => vec![add(node, false)],
    };
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Place Terrain"));
}

/// Adds a spawn. If it is the player's, the player leaves the one before.
pub fn place_flight(editor: &Editor, spawn: Spawn, position: Vec3, direction: Vec3) {
    let Some(scene) = workspace::scene(editor) else { return };
    let is_free = |name: &String| scene.graph.find_by_name_from_root(name).is_none();
    let name = (1..).map(|number| format!("{} {number}", spawn.team)).find(is_free).unwrap_or_default();
    let mut commands: Vec<_> = (seats_in(&scene.graph).into_iter())
        .filter(|seat| seat.player && spawn.player)
        .map(|seat| Command::new(Swap { node: seat.node, value: Swapped::Player(false) }))
        .collect();
    commands.push(add(spawn_node(&name, spawn, position.cast(), direction.cast()), true));
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(format!("Place {name}")));
}

/// Adds an instance of a prefab at a scale.
pub fn place_obstacle(editor: &mut Editor, (path, scale): (PathBuf, f32), position: Vec3, direction: Vec3) {
    let Some((scene, content)) =
        workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root))
    else {
        return;
    };
    let prefab = match block_on(editor.engine.resource_manager.request::<Model>(&path)) {
        Ok(prefab) => prefab,
        Err(error) => return Log::err(format!("{} does not load: {error}", path.display())),
    };
    let scene = &mut editor.engine.scenes[scene];
    // Placed by `instantiate_at`, it would not count as moved, and would be saved at the origin.
    let node = prefab.instantiate(scene);
    scene.graph[node]
        .local_transform_mut()
        .set_position(position.cast())
        .set_rotation(facing(direction).cast());
    scene.graph[node].set_uniform_scale(scale);
    scene.graph.link_nodes(node, content);
    let commands = vec![
        Command::new(AddModelCommand::new(scene.graph.take_reserve_sub_graph(node))),
        Command::new(ChangeSelectionCommand::new(workspace::selection_of(node))),
    ];
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Place Obstacle"));
}

/// The editor's command keeps a node's *global* transform, which a new node does not have yet.
fn add(node: Node, select: bool) -> Command {
    let mut scratch = Graph::new();
    let handle = scratch.add_node(node);
    scratch.update_hierarchical_data();
    Command::new(AddNodeCommand::new(scratch.copy_single_node(handle), Handle::NONE, select))
}

#[derive(Debug)]
enum Swapped {
    Transform(Box<Transform>),
    Player(bool),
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
            Swapped::Player(player) => match node.try_get_script_mut::<Spawn>() {
                Some(spawn) => std::mem::swap(&mut spawn.player, player),
                None => node
                    .try_get_scripts_mut::<Plane>()
                    .for_each(|plane| std::mem::swap(&mut plane.player, player)),
            },
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
