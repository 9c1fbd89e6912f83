//! The marks of groups, zones, runways and sites, and what a click among them means.

use super::{LabelBox, Labels, Projector};
use crate::{
    editing::{MissionView, NodeId, routes},
    sentences::color_of,
    ui::{ACCENT, LINK, PLAIN},
};
use boresight::authoring::{
    Area, Ground, Picture, Point, Route, Runway, Seat, Shape, Team, Vec3, Waypoint, Zone, nodes_with,
    on_heading, team_color,
};
use boresight_sim::story::{Site, SiteKind};
use fyrox::core::color::Color;

const SITE: Color = Color::opaque(255, 214, 170);
/// A click this near to a mark means it, on the map and in 3D. The editor's picker would need a hit within a metre.
const CLICK_PX: (f32, f32) = (12.0, 24.0);
const LINE_CLICK_PX: f32 = 6.0;

pub struct Marks<'a> {
    pub view: MissionView<'a>,
    pub projector: &'a Projector,
    /// As they were last drawn.
    pub labels: &'a [LabelBox],
}

/// A cylinder that is not selected is only a ring on the ground, since most reach far above the view.
fn draw_area(area: &Area, selected: bool, ground: &Ground, projector: &Projector, picture: &mut Picture) {
    let above_ground = |point: Vec3| point + Vec3::y() * (-ground.clearance_m(point)).max(0.0);
    for (index, line) in area.outline().into_iter().enumerate() {
        match (area.shape, index) {
            (Shape::Cylinder, 1..) if !selected || projector.is_overhead() => {}
            (Shape::Cylinder, 1..) => {
                projector.line(line.into_iter().map(above_ground), 1.0, LINK.with_new_alpha(110), picture)
            }
            _ => projector.line(
                line.into_iter().map(above_ground),
                if selected { 2.4 } else { 1.4 },
                LINK,
                picture,
            ),
        }
    }
}

/// A ring on the ground round `middle`.
pub fn draw_ring(radius_m: f64, middle: Vec3, ground: &Ground, projector: &Projector, picture: &mut Picture) {
    let ring = (0..=72u8).map(|step| middle + on_heading(5.0 * f64::from(step)) * radius_m);
    projector.line(ring.map(|point| point - Vec3::y() * ground.clearance_m(point)), 1.6, SITE, picture);
}

pub fn draw_arrowhead(from: Point, tip: Point, color: Color, picture: &mut Picture) {
    if let Some(way) = (tip - from).try_normalize(12.0) {
        let (neck, side) = (tip - way * 9.0, Point::new(-way.y, way.x) * 4.5);
        picture.fill(&[tip, neck + side, neck - side], color);
    }
}

impl Marks<'_> {
    pub fn place(&self, node: NodeId) -> Option<Point> {
        self.projector.place(self.view.shown_at(node)?)
    }

    pub fn is_selected(&self, node: NodeId) -> bool {
        self.view.is_among(node, self.view.selected)
    }

    /// The placed prefabs that are nothing else, such as obstacles. A shared map is not among them.
    pub fn obstacles(&self) -> Vec<NodeId> {
        let view = &self.view;
        let is_one = |node: &NodeId| {
            let own = &view.graph[*node];
            own.is_resource_instance_root()
                && own.script_count() == 0
                && own.is_globally_enabled()
                && view.graph[own.parent()].resource().is_none()
                && view.tree(*node).iter().all(|part| !view.graph[*part].is_terrain())
        };
        view.tree(view.content).into_iter().filter(is_one).collect()
    }

    /// Every node that has a mark, with its place. In 3D the editor itself picks an obstacle.
    pub fn places(&self) -> Vec<(NodeId, Point)> {
        let view = &self.view;
        let has_mark = |node: &NodeId| {
            view.has::<Zone>(*node)
                || view.has::<Runway>(*node)
                || view.has::<Site>(*node)
                || view.has::<Waypoint>(*node)
        };
        let marked = view
            .tree(view.content)
            .into_iter()
            .filter(|node| has_mark(node) && view.graph[*node].is_globally_enabled());
        let marked = marked.chain(if self.projector.is_overhead() { self.obstacles() } else { Vec::new() });
        let seats =
            view.seats.iter().filter_map(|seat| Some((seat.node, self.projector.place(seat.position)?)));
        seats.chain(marked.filter_map(|node| Some((node, self.place(node)?)))).collect()
    }

    fn is_near_line(&self, at: Point, ends: [Vec3; 2]) -> bool {
        let [Some(from), Some(to)] = ends.map(|end| self.projector.place(end)) else { return false };
        let share = ((at - from).dot(&(to - from)) / (to - from).norm_squared().max(1.0)).clamp(0.0, 1.0);
        (from.lerp(&to, share) - at).norm() < LINE_CLICK_PX
    }

    /// The route that passes `at`, and the number of the waypoint at which that leg starts.
    pub fn leg_at(&self, at: Point) -> Option<(NodeId, usize)> {
        nodes_with::<Route>(self.view.graph).find_map(|(route, ..)| {
            let (_, path) = routes::path_of(route, &self.view)?;
            let (from, _) = path
                .legs()
                .find(|(from, to)| self.is_near_line(at, [*from, *to].map(|end| path.stops[end].position)))?;
            Some((route, from))
        })
    }

    /// All that a click at `at` could mean, the likeliest first.
    pub fn nodes_at(&self, at: Point) -> Vec<NodeId> {
        let (graph, reach) =
            (self.view.graph, if self.projector.is_overhead() { CLICK_PX.0 } else { CLICK_PX.1 });
        let mut near = self.places();
        near.retain(|(_, place)| (place - at).norm() < reach);
        near.sort_by_key(|(_, place)| (place - at).norm() as u32);
        let runways = nodes_with::<Runway>(graph).map(|(handle, node, runway)| (handle, runway.strip(node)));
        let runways = runways
            .filter(|(_, strip)| self.is_near_line(at, [strip.threshold, strip.point(strip.length_m, 0.0)]));
        let labelled =
            self.labels.iter().filter(|(area, node)| area.contains(at) && self.view.node(*node).is_some());
        let zones = nodes_with::<Zone>(graph).filter(|(_, node, zone)| {
            zone.area(node)
                .outline()
                .iter()
                .take(1)
                .flat_map(|line| line.windows(2))
                .any(|pair| self.projector.is_overhead() && self.is_near_line(at, [pair[0], pair[1]]))
        });
        (near.into_iter().map(|(node, _)| node))
            .chain(runways.map(|(node, _)| node))
            .chain(labelled.map(|(_, node)| *node))
            .chain(self.leg_at(at).map(|(route, _)| route))
            .chain(zones.map(|(node, ..)| node))
            .collect()
    }

    pub fn node_at(&self, at: Point) -> Option<NodeId> {
        self.nodes_at(at).first().copied()
    }

    /// Gives a node's mark its `lines`, and room of this radius.
    pub(super) fn label(
        &self,
        node: NodeId,
        radius: f32,
        lines: Vec<String>,
        (color, rank): (Color, u8),
        labels: &mut Labels,
    ) {
        if let Some(place) = self.place(node) {
            labels.keep_clear_around(place, radius);
            labels.add_for(
                node,
                place,
                lines,
                color,
                if self.view.selected.contains(&node) { Labels::FIRST } else { rank },
            );
        }
    }

    pub fn draw(&self, labels: &mut Labels, picture: &mut Picture) {
        let Self { view, projector, .. } = self;
        self.draw_links(picture);
        for (handle, node, zone) in nodes_with::<Zone>(view.graph) {
            draw_area(&zone.area(node), self.is_selected(handle), view.ground, projector, picture);
            self.place(handle).into_iter().for_each(|place| picture.circle(place, 2.0, 3.0, LINK));
            self.label(handle, 4.0, vec![node.name().into()], (LINK, Labels::PLACE), labels);
        }
        for (handle, node, runway) in nodes_with::<Runway>(view.graph) {
            let (strip, owner) = (
                runway.strip(node),
                [Team::Blue, Team::Red].into_iter().find(|team| runway.serves.includes(*team)),
            );
            let (color, width) = (
                owner.map_or(PLAIN, |team| team_color(team).lerp(PLAIN, 0.5)),
                if projector.is_overhead() { 4.0 } else { 1.6 },
            );
            projector.line([strip.threshold, strip.point(strip.length_m, 0.0)], width, color, picture);
            if let Some((before, place)) =
                projector.place(strip.point(-strip.length_m, 0.0)).zip(projector.place(strip.threshold))
            {
                draw_arrowhead(before, place, ACCENT, picture);
                let shown = (1..=8u8).filter_map(|step| {
                    projector.place(strip.point(strip.length_m * f64::from(step) / 8.0, 0.0))
                });
                shown.for_each(|place| labels.keep_clear_around(place, 4.0));
            }
            self.label(handle, 5.0, vec![node.name().into()], (color, Labels::PLACE), labels);
        }
        for wall in view.ground.works.dams.iter().filter(|_| projector.is_overhead()) {
            projector.line(wall.ends.map(|end| end[1]), 3.5, PLAIN, picture);
        }
        for (handle, node, site) in nodes_with::<Site>(view.graph) {
            if let Some(radius_m) = site.kind_on(node).radius_m().filter(|_| self.is_selected(handle)) {
                draw_ring(radius_m.into(), view.position(handle), view.ground, projector, picture);
            }
            let color = if site.targets > 0 { color_of(handle, view) } else { SITE };
            self.place(handle)
                .into_iter()
                .for_each(|place| picture.frame(place - Point::repeat(3.0), Point::repeat(6.0), 2.0, color));
            let is_minor = matches!(site.kind, SiteKind::Road { .. } | SiteKind::Airbase { .. });
            self.label(
                handle,
                5.0,
                vec![node.name().into()],
                (
                    color,
                    if site.targets > 0 {
                        Labels::GROUP
                    } else if is_minor {
                        Labels::DETAIL
                    } else {
                        Labels::PLACE
                    },
                ),
                labels,
            );
        }
        nodes_with::<Route>(view.graph).for_each(|(route, ..)| _ = self.draw_route(route, labels, picture));
        for group in view
            .seats
            .chunk_by(|one, other| one.node == other.node)
            .filter(|group| !view.has::<Site>(group[0].node))
        {
            let radius = match (projector.is_overhead(), group[0].surface) {
                (true, true) => 8.0,
                (true, false) | (false, true) => 12.0,
                (false, false) => 25.0,
            };
            self.label(
                group[0].node,
                radius,
                self.group_lines(group),
                (color_of(group[0].node, view), Labels::GROUP),
                labels,
            );
        }
        let selected = view.tops(view.selected).into_iter().flat_map(|top| view.tree(top));
        let mut unringed = fyrox::fxhash::FxHashSet::from_iter(selected.filter(|_| projector.is_overhead()));
        (self.places().into_iter().filter(|(node, _)| unringed.remove(node)))
            .for_each(|(_, place)| picture.circle(place, 13.0, 1.6, ACCENT));
    }

    /// A selected group says more. On the map a surface group that is not selected has only its name.
    fn group_lines(&self, seats: &[Seat]) -> Vec<String> {
        let (leader, view) = (&seats[0], &self.view);
        let is_selected = view.selected.contains(&leader.node);
        let note = if leader.player {
            " (player)"
        } else if leader.waits {
            " (waits)"
        } else {
            ""
        };
        let pilot =
            if leader.surface || !is_selected { String::new() } else { format!(", {}", leader.pilot) };
        let waves = view.several_waves(leader.node).map_or(String::new(), |count| format!(", {count} waves"));
        let height_m = view.ground.clearance_m(leader.position);
        let lines = [
            Some(format!("{}{note}", view.name(leader.node))),
            (is_selected || !leader.surface)
                .then(|| format!("{} × {}{waves}{pilot}", seats.len(), leader.aircraft)),
            (is_selected && height_m > 1.0)
                .then(|| format!("{height_m:.0} m up, {:.0} m/s", leader.speed_mps)),
        ];
        lines.into_iter().flatten().collect()
    }
}
