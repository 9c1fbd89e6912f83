//! Copies of nodes. A link between two that are copied together leads from one copy to the other, which the
//! editor's own Copy does not manage.

use super::{
    MissionView, NodeId, SceneEdit,
    arranging::{MapMove, grounded, move_on_map},
    flights::untick_player,
    links, routes,
};
use boresight::authoring::{Route, Vec3, Waypoint};
use boresight_sim::scene::copy_into;
use fyrox::{
    core::{reflect::Reflect, uuid::Uuid},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder},
};

/// Nodes as they stood when they were copied, with their handles, under one root.
pub struct Clipping {
    pub graph: Graph,
    /// The parent that each child of the root had.
    parents: Vec<NodeId>,
    /// The middle of those that have a place.
    pub centre: Vec3,
}

/// What Copy took, as it is for the scene that it came from and for any other.
pub struct Clipboard {
    scene: Uuid,
    own: Clipping,
    loose: Clipping,
}

impl Clipboard {
    pub fn of(nodes: &[NodeId], scene: Uuid, view: &MissionView) -> Self {
        let mut loose = Clipping::of(nodes, view);
        loose.cut_loose();
        Self { scene, own: Clipping::of(nodes, view), loose }
    }

    pub fn clipping_for(&self, scene: Uuid) -> &Clipping {
        if scene == self.scene { &self.own } else { &self.loose }
    }
}

impl Clipping {
    pub fn of(nodes: &[NodeId], view: &MissionView) -> Self {
        let (mut graph, tops) = (Graph::default(), view.tops(nodes));
        // No link leads to this handle, so none is taken for one to the copy's own root.
        graph.add_node_at_handle(PivotBuilder::new(BaseBuilder::new()).build_node(), view.content);
        for top in &tops {
            view.graph.copy_node(*top, &mut graph, true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
            let rotation = view.graph.global_rotation(*top);
            graph[*top]
                .local_transform_mut()
                .set_position(view.graph[*top].global_position())
                .set_rotation(rotation);
        }
        graph.update_hierarchical_data();
        let placed = grounded(&tops, view);
        let centre =
            placed.iter().map(|node| view.position(*node)).sum::<Vec3>() / placed.len().max(1) as f64;
        Self { graph, parents: tops.iter().map(|top| view.graph[*top].parent()).collect(), centre }
    }

    /// The same for another scene, in which a link to what was not copied would lead to something else.
    pub fn cut_loose(&mut self) {
        let inside = fyrox::fxhash::FxHashSet::from_iter(self.graph.pair_iter().map(|(node, _)| node));
        let mut clear = |part: &mut dyn Reflect| {
            part.as_any_raw_mut()
                .downcast_mut()
                .filter(|link: &&mut NodeId| !inside.contains(link))
                .into_iter()
                .for_each(|link| *link = NodeId::NONE)
        };
        for script in self.graph.linear_iter_mut().flat_map(|node| node.scripts_mut()) {
            script.as_reflect_mut(&mut |script| script.apply_recursively_mut(&mut clear, &[]));
        }
        self.parents.fill(NodeId::NONE);
    }

    /// Adds the copies beside their originals' places in the tree, round `place` if there is one, and selects them.
    pub fn paste(&self, place: Option<Vec3>, edit: &mut SceneEdit) {
        let holder = edit.add_tree(None, |scene| copy_into(&self.graph, scene));
        let tops = edit.view().graph[holder].children().to_vec();
        set_apart(holder, edit);
        for (top, parent) in tops.iter().zip(&self.parents) {
            let parent = Some(*parent)
                .filter(|parent| edit.view().node(*parent).is_some())
                .unwrap_or(edit.view().content);
            edit.move_under(*top, parent, None);
            let name = edit.view().name(parent).to_owned();
            routes::renumber(parent, &name, edit);
        }
        edit.delete(&[holder]);
        place.into_iter().for_each(|place| move_on_map(&tops, MapMove::by(place - self.centre), edit));
        edit.selected = tops;
    }
}

/// Gives the copies under `top` names and flags of their own, and leaves the player where they are.
pub fn set_apart(top: NodeId, edit: &mut SceneEdit) {
    let nodes = edit.view().tree(top);
    let has_player = edit
        .view()
        .tree(edit.view().content)
        .iter()
        .any(|node| !nodes.contains(node) && edit.view().is_player(*node));
    links::set_flags_apart(&nodes, edit);
    for node in nodes {
        let view = edit.view();
        let is_named =
            (view.graph[node].script_count() > 0 || view.is_folder(node)) && !view.has::<Waypoint>(node);
        let (old, is_route) = (view.name(node).to_owned(), view.has::<Route>(node));
        if has_player && view.is_player(node) {
            untick_player(node, edit);
        }
        if is_named {
            let name = edit.view().free_name(&old, node);
            edit.change(node, |node| node.set_name(name));
        }
        if is_route {
            routes::renumber(node, &old, edit);
        }
    }
}

/// Renames a node, and with a route the waypoints that are named after it.
pub fn rename(node: NodeId, name: &str, edit: &mut SceneEdit) {
    let old = edit.view().name(node).to_owned();
    edit.change(node, |node| node.set_name(name));
    routes::renumber(node, &old, edit);
}

/// Deletes nodes, and numbers afresh the routes that have lost waypoints.
pub fn delete(nodes: &[NodeId], edit: &mut SceneEdit) {
    let parents = Vec::from_iter(nodes.iter().filter_map(|node| Some(edit.view().node(*node)?.parent())));
    edit.delete(nodes);
    for parent in parents {
        let name = edit.view().name(parent).to_owned();
        routes::renumber(parent, &name, edit);
    }
}
