//! Finds the nodes that will not do in play what they would in another Fyrox game. `docs/scenery.md` has the table.

use super::Problem;
use crate::{
    files::Fault,
    scene::model_warnings,
    scripts::{Switch, is_custom, nodes_with},
    world::{MOST_PARTICLES, particles_at_once},
};
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashSet,
    graph::SceneGraph,
    material::shader::{ShaderResource, ShaderResourceExtension},
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        camera::Camera,
        collider::Collider,
        decal::Decal,
        dim2,
        graph::Graph,
        joint::Joint,
        light::{directional::DirectionalLight, spot::SpotLight},
        mesh::Mesh,
        navmesh::NavigationalMesh,
        node::Node,
        particle_system::ParticleSystem,
        probe::ReflectionProbe,
        ragdoll::Ragdoll,
        rigidbody::{RigidBody, RigidBodyType},
        sound::{Sound, Status, listener::Listener},
        terrain::{Layer, Terrain},
        tilemap::TileMap,
    },
};

use std::path::Path;

/// An aircraft is past anything nearer than this in a moment.
const SHORTEST_SIGHT_M: f32 = 100.0;

/// Why the game makes nothing of this kind of node, and what to use.
pub fn unused_kind(node: &Node) -> Option<&'static str> {
    let is_flat_physics = node.cast::<dim2::rigidbody::RigidBody>().is_some()
        || node.cast::<dim2::collider::Collider>().is_some()
        || node.cast::<dim2::joint::Joint>().is_some();
    let causes = [
        (
            node.cast::<Camera>().is_some(),
            "a camera is not used: the game has its own. A model's `cockpit` node sets the pilot's eye",
        ),
        (
            node.cast::<Listener>().is_some(),
            "a listener is not used: sounds are heard from the game's camera",
        ),
        (
            node.cast::<Decal>().is_some(),
            "a decal is not drawn: paint a terrain layer, or use a quad with a cut-out texture",
        ),
        (
            node.cast::<ReflectionProbe>().is_some(),
            "a reflection probe does nothing: use lights, or a material's emission",
        ),
        (
            node.cast::<AnimationBlendingStateMachine>().is_some(),
            "a state machine does not run: use an animation player, with a Switch script to start it",
        ),
        (
            node.cast::<Joint>().is_some(),
            "a joint does nothing, as there is no physics: use an animation player",
        ),
        (
            node.cast::<Ragdoll>().is_some(),
            "a ragdoll does nothing, as there is no physics: use an animation player",
        ),
        (
            node.cast::<NavigationalMesh>().is_some(),
            "a navigational mesh is not used: give surface units a route",
        ),
        (
            node.cast::<dim2::rectangle::Rectangle>().is_some(),
            "a 2D rectangle is not drawn: use a sprite or a quad",
        ),
        (node.cast::<TileMap>().is_some(), "a tile map is not drawn: paint a terrain layer"),
        (is_flat_physics, "2D physics does nothing: use a 3D collider under a static rigid body"),
    ];
    causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
}

fn warning_for_particles(system: &ParticleSystem) -> Option<String> {
    let (count, seen_m) = (particles_at_once(system), system.visible_distance());
    if count > MOST_PARTICLES {
        Some(format!(
            "it is not drawn: it has {count:.0} particles at once, and the limit is {MOST_PARTICLES}. Lower Spawn Rate, or set Max Particles"
        ))
    } else if !system.is_playing() {
        Some(
            "it is not playing, so it gives off nothing: tick Is Playing. A Switch script can start it later"
                .into(),
        )
    } else {
        (seen_m < SHORTEST_SIGHT_M).then(|| {
            format!(
                "its particles are seen only within {seen_m} m: raise Visible Distance to some kilometres"
            )
        })
    }
}

/// What is doubtful about the settings of a node whose kind works.
fn warning_for_settings(node: &Node) -> Option<String> {
    let sound = node.cast::<Sound>();
    let is_skinned = |mesh: &Mesh| mesh.surfaces().iter().any(|surface| !surface.bones().is_empty());
    let has_own_shader = |layer: &Layer| {
        layer.material.state().data_ref().is_some_and(|material| {
            ![ShaderResource::standard_terrain(), ShaderResource::standard()].contains(material.shader())
        })
    };
    let causes = [
        (sound.is_some_and(|sound| sound.buffer().is_none()), "it is silent: give it a Buffer"),
        (
            sound.is_some_and(|sound| sound.status() != Status::Playing),
            "it is silent: set its Status to Playing. A Switch script can start it later",
        ),
        (
            node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static),
            "there is no physics to move it: make it Static, and use an animation player",
        ),
        (
            node.cast::<SpotLight>().is_some_and(|light| light.cookie_texture_ref().is_some()),
            "its cookie texture is not used: it throws a plain cone",
        ),
        (
            node.cast::<Terrain>().is_some_and(Terrain::holes_enabled),
            "its holes are neither drawn nor flown through: use the tunnel obstacle",
        ),
        (
            node.cast::<Terrain>().is_some_and(|terrain| terrain.layers().iter().any(has_own_shader)),
            "a layer with a shader of your own is not drawn: use the Terrain Shader",
        ),
        (node.cast::<Mesh>().is_some_and(is_skinned), "its bones do not bend it: animate whole nodes"),
        (
            node.cast::<AnimationPlayer>().is_some_and(|player| !player.is_auto_apply()),
            "it moves nothing: tick Auto Apply",
        ),
        (
            node.try_get_script::<Switch>().is_some_and(|switch| switch.flag.trim().is_empty()),
            "its Switch names no flag",
        ),
        (node.lifetime().is_some(), "its Lifetime is not used: hide it with a Switch script"),
    ];
    let cause = causes.into_iter().find_map(|(holds, cause)| holds.then(|| cause.into()));
    cause.or_else(|| warning_for_particles(node.cast()?))
}

/// The nodes that an animation moves or a switch hides, and all under them.
fn changing_nodes(graph: &Graph) -> FxHashSet<Handle<Node>> {
    let players = graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled())
        .filter_map(|node| node.cast::<AnimationPlayer>());
    let animations =
        players.flat_map(|player| player.animations().iter()).filter(|animation| animation.is_enabled());
    let mut open = Vec::from_iter(
        animations.flat_map(|animation| animation.track_bindings().values()).map(|binding| binding.target()),
    );
    open.extend(nodes_with::<Switch>(graph).map(|(handle, ..)| handle));
    let mut changing = FxHashSet::default();
    while let Some(handle) = open.pop() {
        if let Some(node) = graph.try_get_node(handle).ok().filter(|_| changing.insert(handle)) {
            open.extend(node.children());
        }
    }
    changing
}

/// The warnings about the nodes of any scene: a mission, a prefab or a model.
pub fn inspect_scenery(graph: &Graph) -> Vec<Problem> {
    let (changing, mut problems) = (changing_nodes(graph), Vec::new());
    let (mut has_sun, mut told) = (false, FxHashSet::default());
    for (handle, node) in graph.pair_iter().filter(|(_, node)| node.is_globally_enabled()) {
        let is_second_sun = node.cast::<DirectionalLight>().is_some()
            && node.global_visibility()
            && std::mem::replace(&mut has_sun, true);
        let is_left_behind = node.cast::<Collider>().is_some_and(|collider| !collider.is_sensor())
            && changing.contains(&handle);
        let cause = unused_kind(node)
            .or(is_second_sun.then_some("a second directional light does nothing: the first is the sun"))
            .or(is_left_behind
                .then_some("this collider stays solid where it starts, though it is animated or switched"));
        let of_model = model_warnings(node).filter(|warning| told.insert(*warning)).cloned();
        let causes =
            cause.map(String::from).or_else(|| warning_for_settings(node)).into_iter().chain(of_model);
        problems.extend(causes.map(|cause| Problem::warning(handle, cause)));
    }
    problems
}

/// The same, as faults of the `file` that the scene is in.
pub fn scenery_warnings(graph: &Graph, file: &Path) -> Vec<Fault> {
    inspect_scenery(graph).into_iter().map(|problem| problem.into_fault(file, graph)).collect()
}

/// The same for a prefab that a stat file names, which is only drawn.
pub fn vehicle_warnings(graph: &Graph, file: &Path) -> Vec<Fault> {
    let idle =
        graph.pair_iter().filter(|(_, node)| node.has_script::<Switch>() || node.scripts().any(is_custom));
    let idle = idle.map(|(node, _)| {
        Problem::warning(node, "its script does not run in the prefab of an aircraft, a unit or a weapon")
    });
    idle.map(|problem| problem.into_fault(file, graph)).chain(scenery_warnings(graph, file)).collect()
}
