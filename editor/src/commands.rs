//! The plugin's changes to a scene. Each is one step of undo.

use crate::{new_mission::script_node, workspace};
use boresight::authoring::{
    Mission, Order, Plane, Route, RouteLink, Spawn, SurfaceGroup, Task, Vec3, Waypoint, facing, nodes_with,
    seats_in,
};
use boresight_sim::generate::Heights;
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, log::Log, pool::Handle},
    graph::SceneGraph,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::TextureResourceExtension,
    },
    scene::{graph::Graph, node::Node, terrain::Terrain, transform::Transform},
    script::ScriptTrait,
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

/// Gives the scene this map. A terrain that it has keeps its name, its paint and whatever hangs from it.
pub fn place_terrain(editor: &Editor, map: &Heights) {
    let Some(scene) = workspace::scene(editor) else { return };
    let mut node = map.to_node();
    terrain_in(&scene.graph)
        .into_iter()
        .for_each(|old| copy_paint(scene.graph[old].as_terrain(), node.as_terrain_mut()));
    let mut commands = match terrain_in(&scene.graph) {
        Some(handle) => vec![
            Command::new(Swap {
                node: handle,
                value: Swapped::Transform(Box::new(node.local_transform().clone())),
            }),
            Command::new(ReplaceNodeCommand { handle, node }),
        ],
        None => vec![add(node, false)],
    };
    // Land beyond the edge that the designer has asked for stays.
    let missions = nodes_with::<Mission>(&scene.graph).filter(|_| map.is_inland());
    commands.extend(missions.map(|(node, ..)| Command::new(Swap { node, value: Swapped::Inland(true) })));
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Place Terrain"));
}

/// Adds a spawn. If it is the player's, the player leaves the one before.
pub fn place_flight(editor: &Editor, spawn: Spawn, position: Vec3, direction: Vec3) {
    let Some(scene) = workspace::scene(editor) else { return };
    let name = free_name(&scene.graph, spawn.team.as_ref());
    let mut commands: Vec<_> = (seats_in(&scene.graph).into_iter())
        .filter(|seat| seat.player && spawn.player)
        .map(|seat| Command::new(Swap { node: seat.node, value: Swapped::Player(false) }))
        .collect();
    commands.push(add(script_node(&name, spawn, position.cast(), direction.cast()), true));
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

/// The first of "`stem` 1", "`stem` 2" and so on that no node has.
fn free_name(graph: &Graph, stem: &str) -> String {
    (1..)
        .map(|number| format!("{stem} {number}"))
        .find(|name| graph.find_by_name_from_root(name).is_none())
        .unwrap_or_default()
}

/// Adds a node with `script`, named after `stem`, and selects it.
pub fn place_script(editor: &Editor, stem: &str, script: impl ScriptTrait, position: Vec3, direction: Vec3) {
    let Some(name) = workspace::scene(editor).map(|scene| free_name(&scene.graph, stem)) else { return };
    let commands = vec![add(script_node(&name, script, position.cast(), direction.cast()), true)];
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(format!("Place {name}")));
}

/// Adds a route with one waypoint, and gives `follower` an order to follow it.
pub fn start_route(
    editor: &mut Editor,
    waypoint: Waypoint,
    position: Vec3,
    follower: Option<Handle<Node>>,
) -> Option<()> {
    let (scene, content) =
        workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root))?;
    let graph = &mut editor.engine.scenes[scene].graph;
    let name = free_name(graph, "Route");
    let route = graph.add_node(script_node(&name, Route::default(), position.cast(), Vector3::z()));
    let first = graph.add_node(script_node(&format!("{name}.1"), waypoint, Vector3::zeros(), Vector3::z()));
    graph.link_nodes(first, route);
    graph.link_nodes(route, content);
    let mut commands = vec![
        Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(route))),
        Command::new(ChangeSelectionCommand::new(workspace::selection_of(route))),
    ];
    if let Some((node, mut orders)) =
        follower.and_then(|node| Some((node, orders_of(&mut graph[node])?.clone())))
    {
        let mut order = Order::default();
        order.task = Task::FollowRoute { route: RouteLink(route) };
        orders.push(order);
        commands.push(Command::new(Swap { node, value: Swapped::Orders(orders) }));
    }
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(format!("Place {name}")));
    Some(())
}

/// Adds a waypoint to the end of `route`.
pub fn extend_route(
    editor: &Editor,
    route: Handle<Node>,
    mut waypoint: Waypoint,
    position: Vec3,
) -> Option<()> {
    let graph = &workspace::scene(editor)?.graph;
    let numbers = graph[route]
        .children()
        .iter()
        .filter_map(|child| Some(graph[*child].try_get_script::<Waypoint>()?.number));
    waypoint.number = numbers.max().unwrap_or(0) + 1;
    let node = script_node(
        &format!("{}.{}", graph[route].name(), waypoint.number),
        waypoint,
        position.cast(),
        Vector3::z(),
    );
    editor.message_sender.do_command(AddNodeCommand::new(settled(node), route, false));
    Some(())
}

fn orders_of(node: &mut Node) -> Option<&mut Vec<Order>> {
    match node.has_script::<Spawn>() {
        true => Some(&mut node.try_get_script_mut::<Spawn>()?.orders),
        false => Some(&mut node.try_get_script_mut::<SurfaceGroup>()?.orders),
    }
}

fn add(node: Node, select: bool) -> Command {
    Command::new(AddNodeCommand::new(settled(node), Handle::NONE, select))
}

/// The editor's command keeps a node's *global* transform, which a new node does not have yet.
fn settled(node: Node) -> Node {
    let mut scratch = Graph::new();
    let handle = scratch.add_node(node);
    scratch.update_hierarchical_data();
    scratch.copy_single_node(handle)
}

#[derive(Debug)]
enum Swapped {
    Transform(Box<Transform>),
    Player(bool),
    Inland(bool),
    Orders(Vec<Order>),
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
            Swapped::Inland(inland) => node
                .try_get_scripts_mut::<Mission>()
                .for_each(|mission| std::mem::swap(&mut mission.inland, inland)),
            Swapped::Orders(orders) => {
                orders_of(node).into_iter().for_each(|own| std::mem::swap(own, orders))
            }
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
