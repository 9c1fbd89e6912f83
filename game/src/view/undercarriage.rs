//! The wheels and the drag chute of a model.

use boresight_sim::flight::Systems;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// In radians.
const FOLDED: f32 = 1.5;
const STEERED: f32 = 0.5;

#[derive(Default)]
pub struct Undercarriage {
    /// Each part with the number of its wheel, and where it rests.
    wheels: Vec<(Handle<Node>, usize, Vector3<f32>)>,
    chutes: Vec<Handle<Node>>,
}

impl Undercarriage {
    pub fn of(root: Handle<Node>, graph: &Graph) -> Self {
        let wheel = |(handle, node): (_, &Node)| {
            Some((
                handle,
                node.name().strip_prefix("wheel_")?.chars().next()?.to_digit(10)? as usize,
                **node.local_transform().position(),
            ))
        };
        Self {
            wheels: graph.traverse_iter(root).filter_map(wheel).collect(),
            chutes: graph
                .traverse_iter(root)
                .filter(|(_, node)| node.name().starts_with("chute"))
                .map(|(handle, _)| handle)
                .collect(),
        }
    }

    pub fn pose(&self, systems: &Systems, graph: &mut Graph) {
        for (part, wheel, rest) in &self.wheels {
            let steered = if *wheel == 0 { -STEERED * systems.steering as f32 } else { 0.0 };
            graph[*part].set_visibility(systems.gear > 0.0);
            graph[*part]
                .set_position(rest + Vector3::y() * systems.struts_m.get(*wheel).copied().unwrap_or(0.0));
            graph[*part].set_rotation(UnitQuaternion::from_euler_angles(
                FOLDED * (1.0 - systems.gear as f32),
                steered,
                0.0,
            ));
        }
        for part in &self.chutes {
            let open = (systems.chute as f32).max(0.01);
            graph[*part].set_visibility(systems.chute > 0.0);
            graph[*part].set_scale(if systems.chute > 0.0 {
                Vector3::new(open, open, (3.0 * open).min(1.0))
            } else {
                Vector3::repeat(open)
            });
        }
    }
}
