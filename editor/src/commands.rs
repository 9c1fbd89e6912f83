//! The plugin's changes to a scene. Each is one step of undo.

use crate::{maps::ChosenMap, new_mission::script_node, workspace};
use boresight::authoring::{
    Mission, Order, Plane, Route, RouteLink, Runway, RunwayLink, Spawn, SurfaceGroup, Task, Vec3, Waypoint,
    facing, nodes_with, seats_in,
};
use boresight_sim::story::Site;
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, log::Log, pool::Handle},
    graph::SceneGraph,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::TextureResourceExtension,
    },
    scene::{Scene, graph::Graph, node::Node, terrain::Terrain, transform::Transform},
    script::ScriptTrait,
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::commands::{
        ChangeSelectionCommand, GameSceneContext,
        graph::{AddModelCommand, AddNodeCommand, DeleteSubGraphCommand, ReplaceNodeCommand},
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
            commands.push(add_tree(editor, |scene| map.add_to(scene))?.0);
        }
    }
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Place Terrain"));
    Some(())
}

/// The command that adds the nodes which `build` makes, and the top one of those.
fn add_tree(
    editor: &mut Editor,
    build: impl FnOnce(&mut Scene) -> Handle<Node>,
) -> Option<(Command, Handle<Node>)> {
    let (scene, content) =
        workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root))?;
    let scene = &mut editor.engine.scenes[scene];
    let top = build(scene);
    scene.graph.link_nodes(top, content);
    Some((Command::new(AddModelCommand::new(scene.graph.take_reserve_sub_graph(top))), top))
}

fn select(node: Handle<Node>) -> Command {
    Command::new(ChangeSelectionCommand::new(workspace::selection_of(node)))
}

/// Adds a spawn. If it is the player's, the player leaves the one before.
pub fn place_flight(editor: &Editor, spawn: Spawn, position: Vec3, direction: Vec3) {
    let Some(scene) = workspace::scene(editor) else { return };
    let name = free_name(&scene.graph, spawn.team.as_ref());
    let mut commands: Vec<_> = (seats_in(&scene.graph).into_iter())
        .filter(|seat| seat.player && spawn.player)
        .map(|seat| Command::new(Swap { node: seat.node, value: Swapped::Player(false) }))
        .collect();
    commands.push(add(script_node(&name, spawn, position.cast(), direction.cast())));
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(format!("Place {name}")));
}

/// Adds an instance of a prefab at a scale.
pub fn place_obstacle(editor: &mut Editor, (path, scale): (PathBuf, f32), position: Vec3, direction: Vec3) {
    let prefab = match block_on(editor.engine.resource_manager.request::<Model>(&path)) {
        Ok(prefab) => prefab,
        Err(error) => return Log::err(format!("{} does not load: {error}", path.display())),
    };
    let added = add_tree(editor, |scene| {
        // Placed by `instantiate_at`, it would not count as moved, and would be saved at the origin.
        let node = prefab.instantiate(scene);
        scene.graph[node]
            .local_transform_mut()
            .set_position(position.cast())
            .set_rotation(facing(direction).cast());
        scene.graph[node].set_uniform_scale(scale);
        node
    });
    let Some((add, node)) = added else { return };
    let commands = vec![add, select(node)];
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
    let commands = vec![add(script_node(&name, script, position.cast(), direction.cast()))];
    editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(format!("Place {name}")));
}

/// Adds a runway with a `site` as its child, `offset` from it in its own axes, and selects the site.
pub fn place_runway_with(
    editor: &mut Editor,
    (runway, position, direction): (Runway, Vec3, Vec3),
    site: impl FnOnce(RunwayLink) -> Site,
    offset: Vec3,
) -> Option<()> {
    let mut child = Handle::NONE;
    let (add, _) = add_tree(editor, |Scene { graph, .. }| {
        let runway = graph.add_node(script_node(
            &free_name(graph, "Runway"),
            runway,
            position.cast(),
            direction.cast(),
        ));
        child = add_site(graph, site(RunwayLink(runway)), offset, runway);
        runway
    })?;
    editor
        .message_sender
        .do_command(CommandGroup::from(vec![add, select(child)]).with_custom_name("Place Airbase"));
    Some(())
}

fn add_site(graph: &mut Graph, site: Site, offset: Vec3, parent: Handle<Node>) -> Handle<Node> {
    let node =
        graph.add_node(script_node(&free_name(graph, site.kind.into()), site, offset.cast(), Vector3::z()));
    graph.link_nodes(node, parent);
    node
}

/// Adds a route through some `places`, with a `road` if there is to be one, and gives `follower` an order to follow it.
pub fn start_route(
    editor: &mut Editor,
    waypoint: Waypoint,
    places: &[Vec3],
    follower: Option<Handle<Node>>,
    road: Option<&dyn Fn(RouteLink) -> Site>,
) -> Option<()> {
    let (name, first) = (free_name(&workspace::scene(editor)?.graph, "Route"), *places.first()?);
    let (add, route) = add_tree(editor, |Scene { graph, .. }| {
        let route = graph.add_node(script_node(&name, Route::default(), first.cast(), Vector3::z()));
        for (number, place) in (1..).zip(places) {
            let mut waypoint = waypoint.clone();
            waypoint.number = number;
            let node = graph.add_node(script_node(
                &format!("{name}.{number}"),
                waypoint,
                (place - first).cast(),
                Vector3::z(),
            ));
            graph.link_nodes(node, route);
        }
        let middle = (places[places.len() - 1] - first) * 0.5;
        road.into_iter().for_each(|road| _ = add_site(graph, road(RouteLink(route)), middle, route));
        route
    })?;
    let (mut commands, scene) = (vec![add, select(route)], workspace::game_scene(editor)?.scene);
    let graph = &mut editor.engine.scenes[scene].graph;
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

fn add(node: Node) -> Command {
    Command::new(AddNodeCommand::new(settled(node), Handle::NONE, true))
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
    Mission(Box<Mission>),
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
            Swapped::Mission(mission) => {
                node.try_get_scripts_mut::<Mission>().for_each(|own| std::mem::swap(own, mission))
            }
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
