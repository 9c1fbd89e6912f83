//! Notes what scripts do to a mission's own nodes, so that the window's copy of the scene can do the same.

use super::{Plane, Switch, is_custom};
use crate::frame::{NodeChange, NodePose};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

#[derive(Clone, Debug, Default)]
pub(crate) struct SceneryWatch {
    /// Each node as it stands, with how it stood at the start.
    nodes: Vec<(NodeChange, NodePose)>,
}

impl SceneryWatch {
    /// Watches every node that a script in `graph` might change, which in most missions is none.
    pub fn new(graph: &Graph) -> Self {
        let watches_all = graph.linear_iter().flat_map(|node| node.scripts()).any(is_custom);
        let watched = graph
            .pair_iter()
            .filter(|(_, node)| !node.has_script::<Plane>() && (watches_all || node.has_script::<Switch>()));
        let nodes = watched.map(|(handle, node)| {
            let pose = NodePose::of(node);
            (NodeChange { node: [handle.index(), handle.generation()], pose, shown_since_s: 0.0 }, pose)
        });
        Self { nodes: nodes.collect() }
    }

    /// Takes in the tick that ended at `seconds`.
    pub fn look(&mut self, graph: &Graph, seconds: f64) {
        for (change, _) in &mut self.nodes {
            let removed = NodePose { is_shown: false, ..change.pose };
            let pose = graph.try_get_node(change.handle()).map_or(removed, NodePose::of);
            if pose.is_shown && !change.pose.is_shown {
                change.shown_since_s = seconds;
            }
            change.pose = pose;
        }
    }

    pub fn changes(&self) -> Vec<NodeChange> {
        let changed =
            self.nodes.iter().filter(|(change, first)| change.pose != *first || change.shown_since_s > 0.0);
        changed.map(|(change, _)| *change).collect()
    }
}
