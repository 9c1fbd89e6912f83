//! New objectives and triggers, filled in from whatever is selected.

use boresight::authoring::{
    Aim, Condition, GroupLink, LinkKind, Objective, ObjectiveLink, Runway, RunwayLink, Shape, Spawn, Step,
    SurfaceGroup, Trigger, WaypointLink, Who, Zone, ZoneLink, nodes_with, seats_in,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

pub struct Selected<'a> {
    pub graph: &'a Graph,
    pub nodes: &'a [Handle<Node>],
}

impl Selected<'_> {
    pub fn all(&self, kind: LinkKind) -> impl Iterator<Item = Handle<Node>> {
        self.nodes
            .iter()
            .copied()
            .filter(move |node| self.graph.try_get_node(*node).is_ok_and(|node| kind.fits(node)))
    }

    /// The selected route, or that of the selected waypoint.
    pub fn route(&self) -> Option<Handle<Node>> {
        let parents = self.all(LinkKind::Waypoint).map(|waypoint| self.graph[waypoint].parent());
        self.all(LinkKind::Route)
            .chain(parents.filter(|parent| LinkKind::Route.fits(&self.graph[*parent])))
            .next()
    }

    fn player(&self) -> GroupLink {
        GroupLink(seats_in(self.graph).iter().find(|seat| seat.player).map_or(Handle::NONE, |seat| seat.node))
    }

    pub fn objective(&self, aim: Aim) -> Objective {
        let (group, zones) = (
            self.all(LinkKind::Group).next().map(GroupLink),
            Vec::from_iter(self.all(LinkKind::Zone).map(ZoneLink)),
        );
        let every_gate = || {
            nodes_with::<Zone>(self.graph)
                .filter(|(.., zone)| zone.shape == Shape::Gate)
                .map(|(node, ..)| ZoneLink(node))
                .collect()
        };
        let mut objective = Objective::default();
        objective.aim = match aim {
            Aim::Destroy { percent, .. } => Aim::Destroy { group: group.unwrap_or_default(), percent },
            Aim::Protect { percent, .. } => Aim::Protect { group: group.unwrap_or_default(), percent },
            Aim::Reach { .. } => Aim::Reach {
                group: group.unwrap_or(self.player()),
                zone: zones.first().copied().unwrap_or_default(),
            },
            // A gate that has just been placed is selected, and nobody means that one alone.
            Aim::Gates { .. } => Aim::Gates { gates: if zones.len() > 1 { zones } else { every_gate() } },
            Aim::Land { .. } => Aim::Land {
                runway: RunwayLink(
                    self.all(LinkKind::Runway)
                        .chain(nodes_with::<Runway>(self.graph).map(|(node, ..)| node))
                        .next()
                        .unwrap_or_default(),
                ),
            },
            other => other,
        };
        objective
    }

    /// A selected group that waits is spawned by it. Any other is what it watches.
    pub fn trigger(&self) -> Trigger {
        let waits = |node: &Handle<Node>| {
            let node = &self.graph[*node];
            node.try_get_script::<Spawn>().is_some_and(|spawn| spawn.waves.waits)
                || node.try_get_script::<SurfaceGroup>().is_some_and(|group| group.waves.waits)
        };
        let (waiting, present): (Vec<_>, Vec<_>) = self.all(LinkKind::Group).partition(waits);
        let watched = present.first().copied().map(GroupLink);
        let group = watched.unwrap_or(self.player());
        let condition = (self.all(LinkKind::Zone).map(|zone| Condition::InZone {
            group,
            zone: ZoneLink(zone),
            who: Who::Any,
        }))
        .chain(
            self.all(LinkKind::Waypoint)
                .map(|waypoint| Condition::WaypointReached { group, waypoint: WaypointLink(waypoint) }),
        )
        .chain(
            self.all(LinkKind::Objective)
                .map(|objective| Condition::ObjectiveDone { objective: ObjectiveLink(objective) }),
        )
        .chain(watched.map(|group| Condition::Destroyed { group, percent: 100.0 }))
        .next();
        let mut trigger = Trigger::default();
        trigger.conditions.push(condition.unwrap_or_default());
        trigger.actions.extend(waiting.into_iter().map(|group| Step::Spawn { group: GroupLink(group) }));
        trigger.actions.extend(trigger.actions.is_empty().then(Step::default));
        trigger
    }
}
