use super::{
    Condition, GroupLink, LinkKind, Objective, Order, RouteLink, RunwayLink, Serves, Step, Task, Trigger,
    Waves, WaypointLink, ZoneLink, links_in,
};
use crate::world::{Area, RoutePath, Strip, Team, geometry::Vec3};
use fyrox::{
    core::pool::Handle,
    fxhash::{FxHashMap, FxHashSet},
    scene::node::Node,
};
use std::sync::Arc;

/// A flight, a placed aircraft or a surface group.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub node: Handle<Node>,
    pub waves: Waves,
    pub orders: Vec<Order>,
}

/// A route's waypoints, and its path.
pub(crate) type RouteStops = (Vec<Handle<Node>>, Arc<RoutePath>);

/// The groups, zones, routes, objectives and triggers of a scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub(crate) groups: Vec<Group>,
    /// Where in `groups` each node's first is.
    pub(crate) group_places: FxHashMap<Handle<Node>, usize>,
    pub(crate) objectives: Vec<(Handle<Node>, Objective)>,
    pub(crate) triggers: Vec<(Handle<Node>, Trigger)>,
    pub(crate) areas: FxHashMap<Handle<Node>, Area>,
    pub(crate) runways: FxHashMap<Handle<Node>, Strip>,
    /// The runways that serve somebody.
    pub(crate) bases: Vec<(Strip, Serves)>,
    pub(crate) routes: FxHashMap<Handle<Node>, RouteStops>,
    /// Towns and the other sites that are in one place.
    pub(crate) sites: Vec<Handle<Node>>,
    /// The name and place of every node with a script.
    pub(crate) nodes: FxHashMap<Handle<Node>, (String, Vec3)>,
}

impl Story {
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
        Some(&self.groups[*self.group_places.get(&link.0)?])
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

    /// The runways at which a side is rearmed.
    #[doc(hidden)]
    pub fn bases_of(&self, team: Team) -> impl Iterator<Item = Strip> {
        self.bases.iter().filter(move |(_, serves)| serves.includes(team)).map(|(strip, _)| *strip)
    }

    /// The routes that a group's own orders send it along, each with its order.
    pub(crate) fn routes_of(&self, group: Handle<Node>) -> impl Iterator<Item = (&Arc<RoutePath>, &Order)> {
        let orders = self.group(GroupLink(group)).into_iter().flat_map(|group| &group.orders);
        orders.filter_map(|order| match order.task {
            Task::FollowRoute { route } => Some((&self.route(route)?.1, order)),
            _ => None,
        })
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

    /// The groups that an objective or a condition is about.
    pub(crate) fn watched_groups(&self) -> FxHashSet<Handle<Node>> {
        let aims = self.objectives.iter().flat_map(|(_, objective)| links_in(objective));
        let conditions = self.conditions().flat_map(|(_, condition)| links_in(condition));
        aims.chain(conditions).filter(|(kind, _)| *kind == LinkKind::Group).map(|(_, node)| node).collect()
    }

    /// Whether the last side flying wins, since nothing else says what winning is.
    pub(crate) fn is_plain_fight(&self) -> bool {
        !self.objectives.iter().any(|(_, objective)| !objective.optional && !objective.lasts())
            && !self.steps().any(|(_, step)| step.wins())
    }
}
