use super::plugin::run_of;
use crate::{
    run::{Combatant, RunContext},
    world::geometry::{Quat, Vec3},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::{ScriptContext, ScriptTrait},
};

/// Adds the node of a prefab that carries its `T` script. The models under it stay behind: only a
/// view needs them. A prefab with no such script, being just a model, gets a plain one.
pub(crate) fn instantiate<T: ScriptTrait + Default>(
    prefab: Option<&str>,
    run: &RunContext,
    graph: &mut Graph,
) -> Handle<Node> {
    let scripted = prefab.and_then(|name| run.prefabs.get(name)).and_then(|prefab| {
        let model = prefab.data_ref();
        let source = &model.get_scene().graph;
        let (handle, _) = source.pair_iter().find(|(_, node)| node.has_script::<T>())?;
        Some(source.copy_single_node(handle))
    });
    let mut node = scripted
        .unwrap_or_else(|| PivotBuilder::new(BaseBuilder::new().with_script(T::default())).build_node());
    node.set_enabled(true);
    graph.add_node(node)
}

/// Moves a script's node. Nothing in a run reads a node's place, so one that nobody watches saves the engine that work.
pub(crate) fn place(context: &mut ScriptContext, position: Vec3, orientation: Quat) {
    if run_of(&mut context.plugins).watched {
        context.scene.graph[context.handle]
            .local_transform_mut()
            .set_position(position.cast())
            .set_rotation(orientation.cast());
    }
}

pub fn place_combatant(context: &mut ScriptContext, body: &Combatant) {
    if !body.gone {
        place(context, body.state.position, body.state.orientation);
    }
}
