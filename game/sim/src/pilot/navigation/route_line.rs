//! A route, as the line that one pilot flies.

use super::{Agility, FlightLine, Height, Situation, SteeringPoint, cruising_mps, valley::low_way};
use crate::world::{
    RoutePath, Stop,
    geometry::{UP, Vec3, at_altitude, level_or},
};
use std::sync::Arc;

/// Between waypoints it keeps this share of their height over the ground.
const KEPT_CLEARANCE: f64 = 0.6;
/// Following the ground, it goes over hills that stand no higher than this above a leg's ends.
const ROLLING_M: f64 = 120.0;
/// Having been away for this long, it goes straight for the next waypoint and not back to the leg.
const AWAY_S: f64 = 8.0;

/// The way to one stop.
#[derive(Clone, Debug, Default)]
struct PlannedLeg {
    points: Vec<Vec3>,
    floor_m: f64,
    follows_ground: bool,
}

impl PlannedLeg {
    fn new(from: Vec3, to: Stop, lowest_m: f64, situation: &Situation) -> Self {
        let (ground, boundary) = (situation.ground, situation.boundary);
        let ends = [from, boundary.confine(to.place(ground), boundary.rim_m())];
        let over_ground_m =
            to.over_ground_m.or(situation.assignment.and_then(|orders| orders.follow_terrain_m));
        let clearance_m = ground.clearance_m(ends[0]).min(ground.clearance_m(ends[1]));
        let floor_m =
            over_ground_m.unwrap_or((KEPT_CLEARANCE * clearance_m).min(Height::USUAL_FLOOR_M)).max(lowest_m);
        let turn_m = Agility::at(
            &situation.airframe,
            to.speed_mps.max(cruising_mps(situation)),
            situation.wind(),
            true,
        )
        .circle_m();
        let clear_m = ends.map(|end| match over_ground_m {
            Some(_) => ground.height_m(end) + ROLLING_M.max(floor_m),
            None => (end.y - floor_m).max(ground.height_m(end)) + 0.5 * ROLLING_M,
        });
        Self {
            points: low_way(ends, clear_m, turn_m, ground, boundary),
            floor_m,
            follows_ground: over_ground_m.is_some(),
        }
    }
}

/// A place on a route.
#[derive(Clone, Copy, Debug, Default)]
struct RoutePlace {
    stop: usize,
    /// The straight piece of that stop's leg.
    piece: usize,
    /// It is on its way from wherever it took up the route.
    is_joining: bool,
}

/// A pilot's plan of a route, and how far along it the pilot is.
#[derive(Clone, Debug, Default)]
pub struct RouteProgress {
    /// The route, and the number of the order that it was planned for.
    planned: Option<(Arc<RoutePath>, u32)>,
    legs: Vec<PlannedLeg>,
    joining: PlannedLeg,
    place: RoutePlace,
    was_at: Vec3,
}

impl RouteProgress {
    /// The line to fly. A leader makes for its flight's `next` stop. One who follows it goes on by itself, `aside_m` to the right.
    pub fn line<'a>(
        &'a mut self,
        (path, next): (&'a Arc<RoutePath>, usize),
        aside_m: Option<f64>,
        lowest_m: f64,
        situation: &Situation,
    ) -> RouteLine<'a> {
        let (state, number) = (situation.state, situation.assignment.map_or(0, |orders| orders.number));
        let is_new = !self
            .planned
            .as_ref()
            .is_some_and(|(own, planned_for)| Arc::ptr_eq(own, path) && *planned_for == number);
        if is_new {
            let before = |index: usize| {
                path.stops[(index + path.stops.len() - 1) % path.stops.len()].place(situation.ground)
            };
            let inside = |point| situation.boundary.confine(point, situation.boundary.rim_m());
            self.legs = Vec::from_iter(
                path.stops
                    .iter()
                    .enumerate()
                    .map(|(index, stop)| PlannedLeg::new(inside(before(index)), *stop, lowest_m, situation)),
            );
            self.planned = Some((path.clone(), number));
        }
        if is_new || (state.position - self.was_at).norm() > AWAY_S * state.speed_mps() {
            self.joining = PlannedLeg::new(state.position, path.stops[next], lowest_m, situation);
            self.place = RoutePlace { stop: next, piece: 0, is_joining: true };
        } else if aside_m.is_none() && self.place.stop != next {
            self.place = RoutePlace { stop: next, piece: 0, is_joining: false };
        }
        self.was_at = state.position;
        let mut line = RouteLine {
            path,
            legs: &self.legs,
            joining: &self.joining,
            place: self.place,
            near_m: Stop::near_m(state.velocity.norm()),
            aside_m: aside_m.unwrap_or(0.0),
            raised_m: 0.0,
            lowest_altitude_m: f64::NEG_INFINITY,
            waits_here: aside_m.is_none().then_some(state.position),
        };
        line.advance(state.position);
        self.place = line.place;
        line
    }
}

#[derive(Clone, Copy)]
pub struct RouteLine<'a> {
    path: &'a RoutePath,
    legs: &'a [PlannedLeg],
    joining: &'a PlannedLeg,
    place: RoutePlace,
    near_m: f64,
    aside_m: f64,
    /// How far above the route to fly.
    pub raised_m: f64,
    /// It goes no lower than this over the sea, before it is raised.
    pub lowest_altitude_m: f64,
    /// Where a leader is. There it keeps to its stop until its flight has passed that, but in its head it goes on.
    waits_here: Option<Vec3>,
}

impl RouteLine<'_> {
    fn leg(&self) -> &PlannedLeg {
        if self.place.is_joining { self.joining } else { &self.legs[self.place.stop] }
    }

    pub fn speed_mps(&self) -> f64 {
        self.path.stops[self.place.stop].speed_mps
    }

    /// Whether this leg is near enough to the ground to need tight turns.
    pub fn is_low(&self) -> bool {
        self.leg().floor_m < Height::USUAL_FLOOR_M || self.leg().points.len() > 2
    }

    /// The level unit vector along a piece of this leg, and how far `position` is short of its end.
    fn left_of(&self, piece: usize, position: Vec3) -> (Vec3, f64) {
        let points = &self.leg().points;
        let way = level_or(points[piece + 1] - points[piece], Vec3::z());
        (way, (points[piece + 1] - position).dot(&way))
    }

    fn advance(&mut self, position: Vec3) {
        while self.place.piece + 2 < self.leg().points.len()
            && self.left_of(self.place.piece, position).1 < 0.0
        {
            self.place.piece += 1;
        }
        let is_there = self.place.piece + 2 == self.leg().points.len()
            && self.left_of(self.place.piece, position).1 < self.near_m;
        if let Some(stop) =
            self.path.after(self.place.stop).filter(|_| is_there && self.waits_here != Some(position))
        {
            self.place = RoutePlace { stop, piece: 0, is_joining: false };
        }
    }
}

impl FlightLine for RouteLine<'_> {
    fn ahead(&mut self, position: Vec3, track: Vec3, lead_m: f64) -> SteeringPoint {
        self.advance(position);
        let (leg, mut piece) = (self.leg(), self.place.piece);
        let (mut way, left_m) = self.left_of(piece, position);
        let mut short_m = left_m - lead_m;
        while short_m < 0.0 && piece + 2 < leg.points.len() {
            piece += 1;
            let length_m;
            (way, length_m) = self.left_of(piece, leg.points[piece]);
            short_m += length_m;
        }
        let (from, to) = (leg.points[piece], leg.points[piece + 1]);
        let point = to.lerp(&from, (short_m / (to - from).xz().norm().max(1.0)).clamp(0.0, 1.0));
        let has_ended = short_m + lead_m < 0.0 && self.waits_here != Some(position);
        let altitude_m = if leg.follows_ground { self.lowest_altitude_m } else { point.y };
        SteeringPoint {
            place: if has_ended {
                position + track * lead_m
            } else {
                at_altitude(point, position.y) + way.cross(&UP) * self.aside_m
            },
            height: Height { altitude_m, floor_m: leg.floor_m }.raised(self.raised_m),
        }
    }
}
