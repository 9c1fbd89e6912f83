//! Orders, objectives and triggers in the view. They have no place of their own, and show on what they refer to.

use super::{Marks, marks::draw_arrowhead};
use crate::{
    editing::{NodeId, flights::orders_of, routes},
    ui::{ACCENT, GOAL, PLAIN},
};
use boresight::authoring::{LinkKind, Objective, Picture, Point, Task, Trigger, links_of, nodes_with};
use fyrox::core::color::Color;

const DASH_PX: f32 = 6.0;

fn draw_dashes(from: Point, to: Point, color: Color, is_bold: bool, picture: &mut Picture) {
    let (color, dashes) = (
        color.with_new_alpha(if is_bold { 255 } else { 140 }),
        ((to - from).norm() / (2.0 * DASH_PX)).clamp(1.0, 120.0).round(),
    );
    for dash in (0..dashes as u8).map(f32::from) {
        picture.line(
            &[dash, dash + 0.55].map(|share| from.lerp(&to, share / dashes)),
            if is_bold { 1.8 } else { 0.9 },
            color,
        );
    }
    draw_arrowhead(from, from.lerp(&to, 0.6), color, picture);
}

impl Marks<'_> {
    /// The places of what a node links to. An objective stands for what it is about.
    fn linked_places(&self, links: &[(LinkKind, NodeId)]) -> Vec<Point> {
        let places = |&(kind, node): &(LinkKind, NodeId)| match self
            .view
            .node(node)
            .filter(|_| kind == LinkKind::Objective)
        {
            Some(objective) => {
                links_of(objective).into_iter().filter_map(|(_, node)| self.place(node)).collect()
            }
            None => Vec::from_iter(self.place(node)),
        };
        links.iter().flat_map(places).collect()
    }

    pub(super) fn draw_links(&self, picture: &mut Picture) {
        let view = &self.view;
        view.seats
            .chunk_by(|one, other| one.node == other.node)
            .for_each(|group| _ = self.draw_orders(group[0].node, picture));
        for (node, own, _) in nodes_with::<Objective>(view.graph) {
            let width = if self.is_selected(node) { 3.0 } else { 1.3 };
            self.linked_places(&links_of(own))
                .into_iter()
                .for_each(|place| picture.circle(place, 17.0, width, GOAL));
        }
        for (node, own, trigger) in nodes_with::<Trigger>(view.graph) {
            let links = links_of(own);
            if self.is_selected(node) || links.iter().any(|(_, target)| view.selected.contains(target)) {
                let (watched, acted_on) = links.split_at(trigger.links_watched().min(links.len()));
                let (watched, acted_on) = (self.linked_places(watched), self.linked_places(acted_on));
                watched
                    .iter()
                    .chain(&acted_on)
                    .filter(|_| self.is_selected(node))
                    .for_each(|place| picture.circle(*place, 21.0, 2.0, ACCENT));
                let pairs = watched.iter().flat_map(|from| acted_on.iter().map(move |to| (*from, *to)));
                pairs.for_each(|(from, to)| draw_dashes(from, to, ACCENT, self.is_selected(node), picture));
            }
        }
    }

    /// Dashes from a group to where each of its orders takes it in turn.
    fn draw_orders(&self, group: NodeId, picture: &mut Picture) -> Option<()> {
        let mut from = self.place(group)?;
        for order in orders_of(group, &self.view)? {
            let ends = match order.task {
                Task::FollowRoute { route } => routes::path_of(route.0, &self.view)
                    .and_then(|(stops, _)| Some([*stops.first()?, *stops.last()?])),
                Task::Patrol { zone, .. } => Some([zone.0; 2]),
                Task::Escort { group } | Task::Attack { group } => Some([group.0; 2]),
                Task::Land { runway } => Some([runway.0; 2]),
                _ => None,
            };
            if let Some([Some(start), Some(end)]) = ends.map(|ends| ends.map(|node| self.place(node))) {
                draw_dashes(
                    std::mem::replace(&mut from, end),
                    start,
                    PLAIN,
                    self.view.selected.contains(&group),
                    picture,
                );
            }
        }
        Some(())
    }
}
