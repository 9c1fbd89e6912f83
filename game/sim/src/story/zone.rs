use crate::world::{
    Area, Shape,
    geometry::{FORWARD, unit_or},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};

/// A place for orders, objectives and triggers to refer to.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "23f3a970-2134-44a9-9d01-cc144bc8dac6")]
#[visit(optional)]
#[non_exhaustive]
pub struct Zone {
    /// A cylinder stands on this node. A sphere is around it. A gate is a ring to fly through along its Z axis.
    pub shape: Shape,
    /// Radius in metres, from 10 to 100,000.
    #[reflect(
        min_value = 10.0,
        max_value = 100000.0,
        step = 50.0,
        precision = 0,
        display_name = "Radius (m)"
    )]
    pub radius_m: f32,
    /// A cylinder's height in metres, from 10 to 100,000.
    #[reflect(
        min_value = 10.0,
        max_value = 100000.0,
        step = 100.0,
        precision = 0,
        display_name = "Height (m)"
    )]
    pub height_m: f32,
}

impl Default for Zone {
    fn default() -> Self {
        Self { shape: Shape::Cylinder, radius_m: 2000.0, height_m: 20_000.0 }
    }
}

impl Zone {
    /// The space that it takes up on `node`, whose scale multiplies its size.
    pub fn area(&self, node: &Node) -> Area {
        Area {
            shape: self.shape,
            centre: node.global_position().cast(),
            axis: unit_or(node.look_vector().cast(), FORWARD),
            radius_m: (self.radius_m * node.side_vector().norm()).into(),
            height_m: (self.height_m * node.up_vector().norm()).into(),
        }
    }
}

impl ScriptTrait for Zone {}
