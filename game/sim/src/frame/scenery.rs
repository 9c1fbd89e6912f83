//! What scripts have done to a mission's own nodes. Replays store these types.

use fyrox::{
    core::{
        algebra::{Quaternion, UnitQuaternion},
        pool::Handle,
    },
    scene::node::Node,
};
use serde::{Deserialize, Serialize};

/// How a node stands within its parent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodePose {
    pub position_m: [f32; 3],
    /// A quaternion's i, j, k and w.
    pub rotation: [f32; 4],
    pub scale: [f32; 3],
    /// It is both enabled and visible.
    pub is_shown: bool,
}

/// A node that is not as the mission's file has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeChange {
    /// Its handle's index and generation.
    pub node: [u32; 2],
    pub pose: NodePose,
    /// When it last came into view, which is when its particles, sounds and animations started.
    pub shown_since_s: f64,
}

impl NodePose {
    pub fn of(node: &Node) -> Self {
        let transform = node.local_transform();
        // A replay cannot store what is not a number.
        let finite = |value: f32| if value.is_finite() { value } else { 0.0 };
        Self {
            position_m: transform.position().map(finite).into(),
            rotation: transform.rotation().coords.map(finite).into(),
            scale: transform.scale().map(finite).into(),
            is_shown: node.visibility() && node.is_enabled(),
        }
    }

    pub fn put_on(&self, node: &mut Node) {
        let rotation = UnitQuaternion::try_new(Quaternion::from(self.rotation), 0.1).unwrap_or_default();
        node.local_transform_mut()
            .set_position(self.position_m.into())
            .set_rotation(rotation)
            .set_scale(self.scale.into());
        node.set_visibility(self.is_shown);
        if self.is_shown {
            node.set_enabled(true);
        }
    }
}

impl NodeChange {
    pub fn handle(&self) -> Handle<Node> {
        Handle::new(self.node[0], self.node[1])
    }
}
