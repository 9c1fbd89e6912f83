use boresight_sim::frame::NodeChange;
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// When nodes were switched on. Particles, sounds and animations follow from that and the time alone, so they
/// pause, hurry and rewind with the game.
#[derive(Clone, Debug, Default)]
pub struct StartTimes(FxHashMap<Handle<Node>, f64>);

impl StartTimes {
    pub fn of(changes: &[NodeChange]) -> Self {
        Self(changes.iter().map(|change| (change.handle(), change.shown_since_s)).collect())
    }

    /// The game time since which `node` has been shown, or `None` while it is not.
    pub fn shown_since_s(&self, node: &Node, graph: &Graph) -> Option<f64> {
        let mut line = std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok());
        line.try_fold(0.0, |since_s: f64, node| {
            (node.visibility() && node.is_enabled())
                .then(|| since_s.max(self.0.get(&node.handle()).copied().unwrap_or(0.0)))
        })
    }
}
