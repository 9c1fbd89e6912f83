//! Zones, routes, objectives and triggers in the scene view, and the links between them.

use super::Projector;
use crate::ui::{ACCENT, ERROR, GOAL, PLAIN};
use boresight::authoring::{
    Area, Ground, Objective, Picture, Point, Route, RouteLink, Runway, Seat, Shape, Spawn, Task, Trigger,
    Vec3, Waypoint, Zone, links_of, nodes_with, on_heading,
};
use boresight_sim::story::{Site, SiteKind};
use fyrox::{
    core::{color::Color, pool::Handle},
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_ui::HorizontalAlignment::{Center, Left};

const ZONE: Color = Color::opaque(120, 235, 255);
const ROUTE: Color = Color::opaque(255, 255, 255);
const SITE: Color = Color::opaque(255, 214, 170);
const PLATE: Color = Color::from_rgba(10, 16, 24, 200);
const DASH_PX: f32 = 6.0;

pub struct StoryMarks<'a> {
    pub graph: &'a Graph,
    pub seats: &'a [Seat],
    /// Where the first of each group is.
    pub leaders: &'a FxHashMap<Handle<Node>, Vec3>,
    pub selected: &'a [Handle<Node>],
    pub ground: &'a Ground,
    pub projector: &'a Projector,
}

/// A cylinder that is not selected is only a ring on the ground, since most reach far above the view.
pub fn draw_area(area: &Area, selected: bool, ground: &Ground, projector: &Projector, picture: &mut Picture) {
    let above_ground = |point: Vec3| point + Vec3::y() * (-ground.clearance_m(point)).max(0.0);
    for (index, line) in area.outline().into_iter().enumerate() {
        match (area.shape, index) {
            (Shape::Cylinder, 1..) if !selected => {}
            (Shape::Cylinder, 1..) => {
                projector.line(line.into_iter().map(above_ground), 1.0, ZONE.with_new_alpha(110), picture)
            }
            _ => projector.line(
                line.into_iter().map(above_ground),
                if selected { 2.4 } else { 1.4 },
                ZONE,
                picture,
            ),
        }
    }
}

/// A ring on the ground, for a round site at `middle`.
pub fn draw_rim_of(
    kind: SiteKind,
    middle: Vec3,
    ground: &Ground,
    projector: &Projector,
    picture: &mut Picture,
) {
    if let Some(radius_m) = kind.radius_m() {
        let ring = (0..=72u8).map(|step| middle + on_heading(5.0 * f64::from(step)) * f64::from(radius_m));
        projector.line(ring.map(|point| point - Vec3::y() * ground.clearance_m(point)), 1.6, SITE, picture);
    }
}

impl StoryMarks<'_> {
    /// Where a node is shown, and can be clicked.
    fn position(&self, node: Handle<Node>) -> Option<Vec3> {
        let own = self.graph.try_get_node(node).ok()?;
        let first_stop = own
            .try_get_script::<Route>()
            .and_then(|route| Some(route.path(own, self.graph).1.stops.first()?.position));
        let position = self
            .leaders
            .get(&node)
            .filter(|_| !own.has_script::<Site>())
            .copied()
            .or(first_stop)
            .unwrap_or(own.global_position().cast());
        Some(position + Vec3::y() * (-self.ground.clearance_m(position)).max(0.0))
    }

    /// Every node that has a mark, with its place.
    pub fn places(&self) -> impl Iterator<Item = (Handle<Node>, Vec3)> {
        let has_mark = |node: &Node| {
            node.has_script::<Zone>()
                || node.has_script::<Runway>()
                || node.has_script::<Site>()
                || node.has_script::<Waypoint>()
                || node.has_script::<Objective>()
                || node.has_script::<Trigger>()
        };
        let marked =
            self.graph.pair_iter().filter(move |(_, node)| node.is_globally_enabled() && has_mark(node));
        marked
            .filter_map(|(node, _)| Some((node, self.position(node)?)))
            .chain(self.seats.iter().map(|seat| (seat.node, seat.position)))
    }

    fn place(&self, node: Handle<Node>) -> Option<Point> {
        self.projector.place(self.position(node)?)
    }

    pub fn draw(&self, picture: &mut Picture) {
        self.draw_links(picture);
        for (handle, node, zone) in nodes_with::<Zone>(self.graph) {
            draw_area(
                &zone.area(node),
                self.selected.contains(&handle),
                self.ground,
                self.projector,
                picture,
            );
            if let Some(place) = self.place(handle) {
                picture.circle(place, 2.0, 3.0, ZONE);
                picture.text(place + Point::y() * 13.0, Center, 12.0, ZONE, node.name());
            }
        }
        for (handle, node, runway) in nodes_with::<Runway>(self.graph) {
            let strip = runway.strip(node);
            self.projector.line(
                [strip.threshold, strip.point(strip.length_m, 0.0)],
                if self.selected.contains(&handle) { 3.0 } else { 1.6 },
                PLAIN,
                picture,
            );
            if let Some((before, place)) = self
                .projector
                .place(strip.point(-strip.length_m, 0.0))
                .zip(self.projector.place(strip.threshold))
            {
                draw_arrowhead(before, place, ACCENT, picture);
                picture.text(
                    place + Point::new(10.0, 10.0),
                    Left,
                    12.0,
                    PLAIN,
                    format!("{}, {:.0} m", node.name(), strip.length_m),
                );
            }
        }
        nodes_with::<Site>(self.graph).for_each(|(_, node, site)| self.draw_site(node, site, picture));
        nodes_with::<Route>(self.graph).for_each(|(_, node, route)| self.draw_route(node, route, picture));
        nodes_with::<Objective>(self.graph).for_each(|(node, ..)| self.draw_plate(node, GOAL, picture));
        nodes_with::<Trigger>(self.graph).for_each(|(node, ..)| self.draw_plate(node, ACCENT, picture));
    }

    fn draw_site(&self, node: &Node, site: &Site, picture: &mut Picture) {
        if self.selected.contains(&node.handle()) {
            draw_rim_of(
                site.kind_on(node),
                node.global_position().cast(),
                self.ground,
                self.projector,
                picture,
            );
        }
        if let Some(place) = self.place(node.handle()) {
            picture.fill_box(place - Point::repeat(3.0), Point::repeat(6.0), SITE);
            picture.text(place + Point::y() * 13.0, Center, 12.0, SITE, node.name());
        }
    }

    fn draw_route(&self, node: &Node, route: &Route, picture: &mut Picture) {
        let (waypoints, path) = route.path(node, self.graph);
        let selected = self.selected.iter().any(|own| *own == node.handle() || waypoints.contains(own));
        let orders = nodes_with::<Spawn>(self.graph).flat_map(|(.., spawn)| &spawn.orders);
        let mut along_it = orders
            .filter(|order| order.task == Task::FollowRoute { route: RouteLink(node.handle()) })
            .peekable();
        let is_flown_low = along_it.peek().is_some() && along_it.all(|order| order.follow_terrain_m > 0.0);
        for (from, to) in path.legs() {
            let keeps_its_height = !(path.stops[to].follows_ground() || is_flown_low);
            let [from, to] = [from, to].map(|index| path.stops[index].position);
            let is_flown =
                keeps_its_height && self.ground.clearance_m(from).max(self.ground.clearance_m(to)) > 1.0;
            let color = if is_flown && self.ground.first_hit(from, to).is_some() { ERROR } else { ROUTE };
            self.projector.line([from, to], if selected { 2.4 } else { 1.4 }, color, picture);
            if let Some((start, middle)) =
                self.projector.place(from).zip(self.projector.place(from.lerp(&to, 0.5)))
            {
                draw_arrowhead(start, middle, color, picture);
            }
        }
        for (index, (waypoint, stop)) in waypoints.iter().zip(&path.stops).enumerate() {
            let (Some(place), clearance_m) = (self.place(*waypoint), self.ground.clearance_m(stop.position))
            else {
                continue;
            };
            self.projector.line(
                [stop.position, stop.position - Vec3::y() * clearance_m],
                0.8,
                ROUTE.with_new_alpha(130),
                picture,
            );
            picture.circle(place, 3.0, 5.0, ROUTE);
            let words = match index {
                _ if self.selected.contains(waypoint) && stop.follows_ground() => {
                    format!(
                        "{}: {:.0} m over the ground, {} m/s",
                        index + 1,
                        self.ground.clearance_m(stop.place(self.ground)),
                        stop.speed_mps
                    )
                }
                _ if self.selected.contains(waypoint) => {
                    format!("{}: {clearance_m:.0} m up, {} m/s", index + 1, stop.speed_mps)
                }
                0 => node.name().into(),
                _ => (index + 1).to_string(),
            };
            picture.text(place + Point::new(9.0, -9.0), Left, 12.0, ROUTE, words);
        }
    }

    /// The corner and the size of an objective's or a trigger's label.
    fn plate(&self, node: Handle<Node>) -> Option<(Point, Point)> {
        let letters: f32 =
            self.graph[node].name().chars().map(|letter| if letter.is_ascii() { 1.0 } else { 1.45 }).sum();
        Some((self.place(node)? - Point::repeat(10.0), Point::new(30.0 + 6.2 * letters, 20.0)))
    }

    pub fn plate_under(&self, place: Point) -> Option<Handle<Node>> {
        let mut nodes = nodes_with::<Objective>(self.graph)
            .map(|(node, ..)| node)
            .chain(nodes_with::<Trigger>(self.graph).map(|(node, ..)| node));
        nodes.find(|node| {
            self.plate(*node).is_some_and(|(corner, size)| {
                (place - corner).min() >= 0.0 && (corner + size - place).min() >= 0.0
            })
        })
    }

    fn draw_plate(&self, node: Handle<Node>, color: Color, picture: &mut Picture) {
        let (Some((place, (corner, size))), name) =
            (self.place(node).zip(self.plate(node)), self.graph[node].name())
        else {
            return;
        };
        picture.fill_box(corner, size, PLATE);
        if self.selected.contains(&node) {
            picture.frame(corner, size, 1.2, color);
        }
        picture.fill(
            &[(0.0, -6.0), (6.0, 0.0), (0.0, 6.0), (-6.0, 0.0)].map(|(x, y)| place + Point::new(x, y)),
            color,
        );
        picture.text(place + Point::x() * 11.0, Left, 12.0, color, name);
    }

    /// Dashed lines, bold at a selected node. They run into a trigger from what it watches, and out to what it acts on.
    fn draw_links(&self, picture: &mut Picture) {
        for (handle, node) in self.graph.pair_iter().filter(|(_, node)| {
            node.script_count() > 0 && node.is_globally_enabled() && !node.has_script::<Site>()
        }) {
            let trigger = node.try_get_script::<Trigger>();
            let color = if trigger.is_some() {
                ACCENT
            } else if node.has_script::<Objective>() {
                GOAL
            } else {
                PLAIN
            };
            let watched = trigger.map_or(0, Trigger::links_watched);
            for (index, (_, target)) in links_of(node).into_iter().enumerate() {
                let Some((own, other)) = self.place(handle).zip(self.place(target)) else { continue };
                let (from, to) = if index < watched { (other, own) } else { (own, other) };
                let bold = self.selected.contains(&handle) || self.selected.contains(&target);
                let color = color.with_new_alpha(if bold { 255 } else { 130 });
                let dashes = ((to - from).norm() / (2.0 * DASH_PX)).clamp(1.0, 120.0).round();
                for dash in (0..dashes as u8).map(f32::from) {
                    picture.line(
                        &[dash, dash + 0.55].map(|share| from.lerp(&to, share / dashes)),
                        if bold { 1.8 } else { 0.8 },
                        color,
                    );
                }
                draw_arrowhead(from, from.lerp(&to, 0.6), color, picture);
            }
        }
    }
}

fn draw_arrowhead(from: Point, tip: Point, color: Color, picture: &mut Picture) {
    if let Some(way) = (tip - from).try_normalize(12.0) {
        let (neck, side) = (tip - way * 9.0, Point::new(-way.y, way.x) * 4.5);
        picture.fill(&[tip, neck + side, neck - side], color);
    }
}
