//! Reads a story out of a scene's nodes.

use crate::{
    scripts::{Plane, nodes_with},
    story::{
        Group, LinkKind, Objective, Route, Runway, Site, SiteKind, Spawn, Story, SurfaceGroup, Waypoint, Zone,
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::sync::Arc;

/// In the order of the World Viewer, which the designer can see and change.
fn listed<T: ScriptTrait + Clone>(graph: &Graph) -> Vec<(Handle<Node>, T)> {
    let (mut found, mut open) = (Vec::new(), vec![graph.get_root()]);
    while let Some(node) = open.pop().and_then(|handle| graph.try_get_node(handle).ok()) {
        if node.is_enabled() {
            found.extend(node.try_get_script().map(|script: &T| (node.handle(), script.clone())));
            open.extend(node.children().iter().rev());
        }
    }
    found
}

impl Story {
    /// What the enabled nodes of `graph` hold.
    pub fn of(graph: &Graph) -> Self {
        let groups = (nodes_with::<Spawn>(graph).map(|(node, _, spawn)| Group {
            node,
            waves: spawn.waves,
            orders: spawn.orders.clone(),
        }))
        .chain(nodes_with::<Plane>(graph).map(|(node, ..)| Group { node, ..Group::default() }))
        .chain(nodes_with::<SurfaceGroup>(graph).map(|(node, _, group)| Group {
            node,
            waves: group.waves,
            orders: group.orders.clone(),
        }))
        .chain(
            nodes_with::<Site>(graph)
                .filter(|(.., site)| site.targets > 0)
                .map(|(node, ..)| Group { node, ..Group::default() }),
        );
        let routes = nodes_with::<Route>(graph).map(|(handle, node, route)| {
            let (waypoints, path) = route.path(node, graph);
            (handle, (waypoints, Arc::new(path)))
        });
        let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0);
        let groups = Vec::from_iter(groups);
        Self {
            group_places: groups.iter().enumerate().rev().map(|(place, group)| (group.node, place)).collect(),
            groups,
            objectives: listed(graph),
            triggers: listed(graph),
            areas: nodes_with::<Zone>(graph).map(|(handle, node, zone)| (handle, zone.area(node))).collect(),
            routes: routes.collect(),
            bases: nodes_with::<Runway>(graph)
                .filter(|(.., runway)| runway.serves != crate::story::Serves::Nobody)
                .map(|(_, node, runway)| (runway.strip(node), runway.serves))
                .collect(),
            runways: nodes_with::<Runway>(graph)
                .map(|(handle, node, runway)| (handle, runway.strip(node)))
                .collect(),
            sites: nodes_with::<Site>(graph)
                .filter(|(.., site)| !matches!(site.kind, SiteKind::Road { .. } | SiteKind::PowerLine { .. }))
                .map(|(node, ..)| node)
                .collect(),
            nodes: scripted
                .map(|(handle, node)| (handle, (node.name().into(), node.global_position().cast())))
                .collect(),
        }
    }
}

impl LinkKind {
    /// Whether `node` is of this kind.
    pub fn fits(self, node: &Node) -> bool {
        match self {
            Self::Group => {
                node.has_script::<Spawn>()
                    || node.has_script::<SurfaceGroup>()
                    || node.has_script::<Plane>()
                    || node.try_get_script::<Site>().is_some_and(|site| site.targets > 0)
            }
            Self::Runway => node.has_script::<Runway>(),
            Self::Zone => node.has_script::<Zone>(),
            Self::Route => node.has_script::<Route>(),
            Self::Waypoint => node.has_script::<Waypoint>(),
            Self::Objective => node.has_script::<Objective>(),
        }
    }
}
