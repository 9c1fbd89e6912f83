use crate::world::{RoutePath, Stop};
use fyrox::{
    core::pool::Handle,
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// A way to go. Its waypoints are its children.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "aeab413d-56ce-424b-b5dd-f9dcf121bc3d")]
#[visit(optional)]
#[non_exhaustive]
pub struct Route {
    /// The first waypoint comes again after the last, for ever.
    pub looped: bool,
}

/// A place on the route that is its parent. Aircraft pass it at its height, and surface units under it.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9d452a46-efd7-4216-9e1e-f84aeff7864d")]
#[visit(optional)]
#[non_exhaustive]
pub struct Waypoint {
    /// Waypoints are taken in order of this number, from 1 to 1,000. A copy comes after its original.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
    pub number: u32,
    /// Speed on the way here in metres a second, from 1 to 1,000. Each goes as near to that as it safely can.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0, precision = 0, display_name = "Speed (m/s)")]
    pub speed_mps: f32,
    /// Aircraft follow the ground at this height in metres on the way here, up to 5,000. At 0 they keep to the node's height over the sea.
    #[doc(hidden)]
    #[reflect(
        min_value = 0.0,
        max_value = 5000.0,
        step = 10.0,
        precision = 0,
        display_name = "Over Ground (m)"
    )]
    pub over_ground_m: f32,
}

impl Default for Waypoint {
    fn default() -> Self {
        Self { number: 1, speed_mps: 200.0, over_ground_m: 0.0 }
    }
}

impl Route {
    /// The waypoints under `node`, in order, and the path through them.
    pub fn path(&self, node: &Node, graph: &Graph) -> (Vec<Handle<Node>>, RoutePath) {
        let children = node.children().iter().map(|child| &graph[*child]).filter(|child| child.is_enabled());
        let mut waypoints =
            Vec::from_iter(children.filter_map(|child| Some((child, child.try_get_script::<Waypoint>()?))));
        waypoints.sort_by_key(|(_, waypoint)| waypoint.number);
        let stop = |(child, waypoint): (&Node, &Waypoint)| {
            (
                child.handle(),
                Stop {
                    position: child.global_position().cast(),
                    speed_mps: waypoint.speed_mps.into(),
                    over_ground_m: (waypoint.over_ground_m > 0.0).then_some(waypoint.over_ground_m.into()),
                },
            )
        };
        let (nodes, stops) = waypoints.into_iter().map(stop).unzip();
        (nodes, RoutePath { stops, looped: self.looped })
    }
}

impl ScriptTrait for Route {}

impl ScriptTrait for Waypoint {}
