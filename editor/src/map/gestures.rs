//! What the left button does on the map with no tool in hand: selecting, moving, turning, resizing and splitting a leg.

use super::symbols::screen_direction;
use crate::{
    editing::{
        Intent, MissionView, NodeId,
        arranging::{self, MapMove, grounded},
        routes, sites,
    },
    ui::{ACCENT, PLAIN},
    viewport::{Drag, Marks, Projector},
};
use boresight::authoring::{Picture, Point, Route, Runway, Shape, Vec3, Waypoint, Zone, on_heading};
use boresight_sim::world::geometry::{FORWARD, angle_to_the_right, level_or};

/// The knob that turns the selection is this far ahead of it, and is caught from the second figure.
const KNOB_PX: (f32, f32) = (36.0, 8.0);
/// Each costs a ring in every frame of a drag.
const MOST_GHOSTS: usize = 200;

/// What a press has begun.
#[derive(Clone, Debug)]
pub enum Gesture {
    BoxSelect,
    /// With the node that was pressed on.
    Move(NodeId, Vec<NodeId>),
    /// About a centre, from a direction.
    Turn(Vec3, Vec3),
    Resize(NodeId),
    /// Of a route, from the waypoint of this number.
    SplitLeg(NodeId, usize),
}

/// Each knob of the selection: where it is, what it is joined to, and what a press on it begins.
fn knobs(view: &MissionView, projector: &Projector) -> Vec<(Point, Point, Gesture)> {
    let (tops, placed) = (view.tops(view.selected), grounded(view.selected, view));
    let (centre, direction) = match tops[..] {
        _ if placed.is_empty() => return Vec::new(),
        [only] if let Some(runway) = view.script::<Runway>(only) => (
            view.position(only) + view.direction(only) * f64::from(0.5 * runway.length_m),
            view.direction(only),
        ),
        [only] if !view.has::<Route>(only) => (view.position(only), view.direction(only)),
        _ => (placed.iter().map(|node| view.position(*node)).sum::<Vec3>() / placed.len() as f64, FORWARD),
    };
    let Some(middle) = projector.place(centre) else { return Vec::new() };
    let only = Some(tops[0]).filter(|_| tops.len() == 1);
    let is_round = only.is_some_and(|only| {
        view.has::<Waypoint>(only) || view.script::<Zone>(only).is_some_and(|zone| zone.shape != Shape::Gate)
    });
    let turn = (!is_round).then(|| {
        (middle + screen_direction(direction) * KNOB_PX.0, middle, Gesture::Turn(centre, direction))
    });
    let rim = only.and_then(|only| {
        Some((projector.place(centre + on_heading(135.0) * arranging::radius_m(only, view)?)?, only))
    });
    let rim = rim
        .filter(|(rim, _)| (rim - middle).norm() > 2.0 * KNOB_PX.1)
        .map(|(rim, only)| (rim, rim, Gesture::Resize(only)));
    turn.into_iter().chain(rim).collect()
}

impl Gesture {
    pub fn draw_knobs(view: &MissionView, projector: &Projector, picture: &mut Picture) {
        for (knob, middle, _) in knobs(view, projector) {
            picture.line(&[middle.lerp(&knob, 0.4), knob], 1.0, PLAIN);
            picture.circle(knob, 2.2, 4.4, ACCENT);
        }
    }

    pub fn begin(at: Point, marks: &Marks) -> Self {
        let Marks { view, projector, .. } = marks;
        if let Some((.., gesture)) =
            knobs(view, projector).into_iter().find(|(knob, ..)| (knob - at).norm() < KNOB_PX.1)
        {
            return gesture;
        }
        let is_open =
            |route: NodeId| view.selected.iter().any(|node| routes::routes_of(*node, view).contains(&route));
        match (marks.node_at(at), marks.leg_at(at)) {
            (Some(node), _) if !view.has::<Route>(node) => {
                // A selected route does not take its waypoints' drags.
                let is_along = view.is_among(node, view.selected)
                    && !(view.selected.len() == 1
                        && view.selected[0] != node
                        && !view.is_folder(view.selected[0]));
                Self::Move(node, if is_along { view.selected.into() } else { vec![node] })
            }
            (_, Some((route, leg))) if is_open(route) => Self::SplitLeg(route, leg),
            (Some(node), _) => Self::Move(node, vec![node]),
            (None, _) => Self::BoxSelect,
        }
    }

    fn way(&self, drag: Drag, projector: &Projector) -> Option<MapMove> {
        let [from, to] = [drag.from, drag.to].map(|place| projector.level_under(place, 0.0));
        match *self {
            Self::Turn(centre, direction) => Some(MapMove {
                centre,
                angle_rad: angle_to_the_right(direction, level_or(to? - centre, direction)),
                ..MapMove::default()
            }),
            _ => Some(MapMove::by(to? - from?)),
        }
    }

    fn moved(&self, view: &MissionView) -> Vec<NodeId> {
        let nodes = match self {
            Self::Move(_, nodes) => &nodes[..],
            _ => view.selected,
        };
        // An airbase is built along its runway, and cannot leave it.
        let runways = nodes.iter().map(|node| sites::runway_of(*node, view));
        view.tops(&Vec::from_iter(nodes.iter().copied().chain(runways)))
    }

    /// What letting go asks for. `is_adding` keeps what is selected.
    pub fn end(&self, drag: Drag, is_adding: bool, marks: &Marks) -> Option<Intent> {
        let Marks { view, projector, .. } = marks;
        let (kept, place) = (
            view.selected.iter().copied().filter(|_| is_adding),
            view.on_ground(projector.level_under(drag.to, 0.0)?),
        );
        Some(match *self {
            Self::BoxSelect => {
                let (low, high) = (drag.from.inf(&drag.to), drag.from.sup(&drag.to));
                let inside = marks
                    .places()
                    .into_iter()
                    .filter(|(_, place)| (place - low).min() >= 0.0 && (high - place).min() >= 0.0);
                Intent::Select(with_whole_routes(kept.chain(inside.map(|(node, _)| node)).collect(), view))
            }
            Self::SplitLeg(route, leg) => {
                Intent::change("Add Waypoint", move |edit| _ = routes::split_leg(route, leg, place, edit))
            }
            Self::Move(node, _) if drag.is_click() => {
                let was_selected = is_adding && view.selected.contains(&node);
                Intent::Select(
                    kept.filter(|other| *other != node).chain((!was_selected).then_some(node)).collect(),
                )
            }
            _ if drag.is_click() => return None,
            Self::Resize(node) => {
                let radius_m = (place - view.position(node)).xz().norm();
                Intent::change("Resize", move |edit| arranging::resize(node, radius_m, edit))
            }
            Self::Move(..) | Self::Turn(..) => {
                let (nodes, way) = (self.moved(view), self.way(drag, projector)?);
                Intent::change("Move", move |edit| {
                    arranging::move_on_map(&arranging::with_parked_flights(&nodes, &edit.view()), way, edit);
                    edit.selected.clone_from(&nodes);
                })
            }
        })
    }

    /// Shows what letting go now would do.
    pub fn draw(
        &self,
        drag: Drag,
        Marks { view, projector, .. }: &Marks,
        picture: &mut Picture,
    ) -> Option<()> {
        let pointer = projector.level_under(drag.to, 0.0).filter(|_| !drag.is_click())?;
        match *self {
            Self::BoxSelect => picture.frame(drag.from, drag.to - drag.from, 1.2, ACCENT),
            Self::Resize(node) => {
                let middle = projector.place(view.position(node))?;
                picture.circle(middle, (drag.to - middle).norm(), 1.5, ACCENT);
            }
            Self::SplitLeg(route, leg) => {
                let stops = routes::path_of(route, view)?.1.stops;
                projector.line(
                    [stops.get(leg)?.position, pointer, stops[(leg + 1) % stops.len()].position],
                    2.0,
                    ACCENT,
                    picture,
                );
            }
            Self::Move(..) | Self::Turn(..) => {
                let (nodes, way) = (self.moved(view), self.way(drag, projector)?);
                for node in grounded(&nodes, view).into_iter().take(MOST_GHOSTS) {
                    let (position, direction) = (view.position(node), view.direction(node));
                    let ahead_m = view
                        .script::<Runway>(node)
                        .map_or(22.0 * projector.metres_per_pixel(position), |runway| runway.length_m.into());
                    projector
                        .place(way.of(position))
                        .into_iter()
                        .for_each(|place| picture.circle(place, 6.0, 2.0, ACCENT));
                    match routes::routes_of(node, view)
                        .pop()
                        .filter(|_| view.has::<Waypoint>(node))
                        .and_then(|route| routes::path_of(route, view))
                    {
                        Some((waypoints, _)) => {
                            let ghost = |node| {
                                if view.is_among(node, &nodes) {
                                    way.of(view.position(node))
                                } else {
                                    view.position(node)
                                }
                            };
                            let index = waypoints.iter().position(|own| *own == node)?;
                            projector.line(
                                waypoints[index.saturating_sub(1)..(index + 2).min(waypoints.len())]
                                    .iter()
                                    .copied()
                                    .map(ghost),
                                1.5,
                                ACCENT,
                                picture,
                            );
                        }
                        None => projector.line(
                            [way.of(position), way.of(position + direction * ahead_m)],
                            2.0,
                            ACCENT,
                            picture,
                        ),
                    }
                }
            }
        }
        Some(())
    }
}

/// `nodes` with each once, and a route in place of its waypoints where all of those are there.
fn with_whole_routes(nodes: Vec<NodeId>, view: &MissionView) -> Vec<NodeId> {
    let whole = |node: &NodeId| {
        let route = routes::routes_of(*node, view).pop().filter(|_| view.has::<Waypoint>(*node));
        route
            .filter(|route| {
                routes::path_of(*route, view)
                    .is_some_and(|(waypoints, _)| waypoints.iter().all(|own| nodes.contains(own)))
            })
            .unwrap_or(*node)
    };
    let mut seen = fyrox::fxhash::FxHashSet::default();
    nodes.iter().map(whole).filter(|node| seen.insert(*node)).collect()
}
