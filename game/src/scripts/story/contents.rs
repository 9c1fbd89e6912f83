use super::{
    Condition, GroupLink, Objective, Order, Route, RouteLink, RunwayLink, Step, Task, Trigger, WaypointLink,
    Zone, ZoneLink,
};
use crate::{
    scripts::{Plane, Runway, Spawn, SurfaceGroup, Waves, nodes_with},
    world::{Area, RoutePath, Strip, geometry::Vec3},
};
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::sync::Arc;

/// A flight, a placed aircraft or a surface group.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Group {
    pub node: Handle<Node>,
    pub waves: Waves,
    pub orders: Vec<Order>,
}

/// A route's waypoints, and its path.
type RouteStops = (Vec<Handle<Node>>, Arc<RoutePath>);

/// The groups, zones, routes, objectives and triggers of a scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub(crate) groups: Vec<Group>,
    pub(crate) objectives: Vec<(Handle<Node>, Objective)>,
    pub(crate) triggers: Vec<(Handle<Node>, Trigger)>,
    areas: FxHashMap<Handle<Node>, Area>,
    runways: FxHashMap<Handle<Node>, Strip>,
    routes: FxHashMap<Handle<Node>, RouteStops>,
    /// The name and place of every node with a script.
    nodes: FxHashMap<Handle<Node>, (String, Vec3)>,
}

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
        }));
        let routes = nodes_with::<Route>(graph).map(|(handle, node, route)| {
            let (waypoints, path) = route.path(node, graph);
            (handle, (waypoints, Arc::new(path)))
        });
        let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0);
        Self {
            groups: groups.collect(),
            objectives: listed(graph),
            triggers: listed(graph),
            areas: nodes_with::<Zone>(graph).map(|(handle, node, zone)| (handle, zone.area(node))).collect(),
            routes: routes.collect(),
            runways: nodes_with::<Runway>(graph)
                .map(|(handle, node, runway)| (handle, runway.strip(node)))
                .collect(),
            nodes: scripted
                .map(|(handle, node)| (handle, (node.name().into(), node.global_position().cast())))
                .collect(),
        }
    }

    /// A node's name, or a mark that shows what is wrong with a link to it.
    pub(crate) fn name(&self, node: Handle<Node>) -> &str {
        self.nodes
            .get(&node)
            .map_or(if node.is_none() { "(not chosen)" } else { "(deleted)" }, |(name, _)| name)
    }

    /// The names of its triggers.
    pub fn trigger_names(&self) -> impl Iterator<Item = &str> {
        self.triggers.iter().map(|(node, _)| self.name(*node))
    }

    pub(crate) fn group(&self, link: GroupLink) -> Option<&Group> {
        self.groups.iter().find(|group| group.node == link.0)
    }

    pub(crate) fn has_orders(&self, node: Handle<Node>) -> bool {
        self.group(GroupLink(node)).is_some_and(|group| !group.orders.is_empty())
    }

    pub(crate) fn area(&self, link: ZoneLink) -> Option<&Area> {
        self.areas.get(&link.0)
    }

    pub(crate) fn runway(&self, link: RunwayLink) -> Option<Strip> {
        self.runways.get(&link.0).copied()
    }

    /// A route, unless it has no waypoints.
    pub(crate) fn route(&self, link: RouteLink) -> Option<&RouteStops> {
        self.routes.get(&link.0).filter(|(waypoints, _)| !waypoints.is_empty())
    }

    pub(crate) fn place(&self, link: WaypointLink) -> Option<Vec3> {
        Some(self.nodes.get(&link.0)?.1)
    }

    /// Every condition, however deep, with its trigger.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (Handle<Node>, &Condition)> {
        self.triggers.iter().flat_map(|(node, trigger)| {
            trigger.conditions.iter().flat_map(Condition::with_parts).map(|condition| (*node, condition))
        })
    }

    /// Every action, with its trigger.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Handle<Node>, &Step)> {
        self.triggers.iter().flat_map(|(node, trigger)| trigger.actions.iter().map(|step| (*node, step)))
    }

    /// Every order, with the node that holds it and the group that gets it.
    pub(crate) fn orders(&self) -> impl Iterator<Item = (Handle<Node>, Handle<Node>, &Order)> {
        let given = self.steps().filter_map(|(node, step)| match step {
            Step::GiveOrder { group, order } => Some((node, group.0, order)),
            _ => None,
        });
        self.groups
            .iter()
            .flat_map(|group| group.orders.iter().map(|order| (group.node, group.node, order)))
            .chain(given)
    }

    /// Whether an order sends a group along the route that has this waypoint.
    pub(crate) fn sends(&self, group: GroupLink, waypoint: WaypointLink) -> bool {
        let has_it = |route| self.route(route).is_some_and(|(waypoints, _)| waypoints.contains(&waypoint.0));
        self.orders().any(|(_, to, order)| {
            to == group.0 && matches!(order.task, Task::FollowRoute { route } if has_it(route))
        })
    }

    /// Whether the last side flying wins, since nothing else says what winning is.
    pub(crate) fn is_plain_fight(&self) -> bool {
        !self.objectives.iter().any(|(_, objective)| !objective.optional && !objective.lasts())
            && !self.steps().any(|(_, step)| step.wins())
    }
}
