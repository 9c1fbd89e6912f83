use super::{RunContext, combatant::Combatant};
use crate::{
    flight::{Controls, FlightState},
    frame::AircraftFrame,
    pilot::{Goal, Gunner, Notes, UnitDefence},
    stats::{Surface, UnitStats, WeaponKind},
    story::Seat,
    world::{
        AircraftId, RoadPlace, RoutePath, TICK,
        geometry::{Quat, UP, Vec3, across, approach, facing, turn_toward, unit_or},
    },
};
use std::sync::Arc;

const ACCELERATION_MPS2: f64 = 2.0;

/// It turns on a circle of this many of its own radii.
const TURN_RADII: f64 = 3.0;
/// On a road it turns on a circle of this radius.
const ROAD_TURN_M: f64 = 4.0;

/// A `Unit` script's state during a run.
#[derive(Clone, Debug)]
pub struct UnitState {
    pub body: Combatant,
    stats: Arc<UnitStats>,
    gunner: Gunner,
    defence: UnitDefence,
    turret: Vec3,
    /// The level unit vector that it faces, and its speed along that.
    course: Vec3,
    speed_mps: f64,
    /// Each of a convoy has its own next stop.
    route: Option<(Arc<RoutePath>, Option<usize>)>,
    /// Where it is on that route's road, once it has joined one.
    road: Option<RoadPlace>,
}

/// How near a unit of this radius must come to a stop before it goes on to the next.
pub fn arrival_m(radius_m: f64) -> f64 {
    2.2 * TURN_RADII * radius_m
}

/// The centre and the tilt of a unit that stands at `place`, facing along the level vector `course`.
fn stance(place: Vec3, course: Vec3, radius_m: f64, surface_m: impl Fn(Vec3) -> f64) -> (Vec3, Quat) {
    let foot = |offset: Vec3| Vec3::new(place.x + offset.x, surface_m(place + offset), place.z + offset.z);
    let [ahead, left] = [course, UP.cross(&course)].map(|way| foot(way * radius_m) - foot(-way * radius_m));
    (
        foot(Vec3::zeros()) + UP * (UnitStats::CENTRE * radius_m),
        Quat::face_towards(&ahead, &ahead.cross(&left)),
    )
}

impl UnitState {
    /// `None` if the seat names stats that the library lacks.
    pub fn new(id: AircraftId, seat: &Seat, run: &RunContext) -> Option<Self> {
        let stats = Arc::new(seat.crew.crewing(run.library.unit(&seat.aircraft).ok()?));
        let (position, orientation) = match seat.building {
            Some((_, radius_m)) => stance(seat.position, seat.direction, radius_m, |_| seat.position.y),
            None => stance(seat.position, seat.direction, stats.radius_m, |place| run.ground.height_m(place)),
        };
        Some(Self {
            body: Combatant::new(
                id,
                seat,
                FlightState { position, orientation, ..FlightState::default() },
                run,
            )?,
            stats,
            gunner: Gunner::default(),
            defence: UnitDefence::default(),
            turret: (seat.direction + UP * 0.4).normalize(),
            course: seat.direction,
            speed_mps: 0.0,
            route: None,
            road: None,
        })
    }

    pub fn update(&mut self, run: &mut RunContext) {
        if self.body.take_new_stats(&run.library)
            && let Ok(stats) = run.library.unit(&self.body.seat.aircraft)
        {
            self.stats = Arc::new(self.body.seat.crew.crewing(stats));
        }
        if self.body.score.in_the_fight() {
            self.drive(run);
            self.fight(run);
        }
    }

    fn drive(&mut self, run: &RunContext) {
        self.take_up_route(run);
        let (state, radius_m, ground) = (&mut self.body.state, self.stats.radius_m, &run.ground);
        // One that is told to stop keeps to its road while it slows down.
        let mut goal =
            self.road.as_mut().and_then(|road| Some((road.advance(state.position, ground)?, ROAD_TURN_M)));
        let mut wanted_mps = 0.0;
        if let Some((path, next)) = &mut self.route
            && let Some(index) = *next
        {
            let stop = path.stops[index];
            wanted_mps = stop.speed_mps.min(self.stats.top_speed_mps);
            if let Some(road) = self.road {
                *next = goal.map(|_| road.stop());
            } else {
                goal = Some((stop.position, TURN_RADII * radius_m));
                // Nearer than its group counts as arriving, so that the group never misses it.
                if across(stop.position - state.position, UP).norm() < 0.95 * arrival_m(radius_m) {
                    *next = path.after(index);
                    let joining = next.filter(|_| self.stats.stands_on == Surface::Land);
                    self.road =
                        joining.and_then(|stop| RoadPlace::joining(path, stop, state.position, ground));
                }
            }
        }
        if let Some((goal, turn_m)) = goal {
            let way = unit_or(across(goal - state.position, UP) + UP.cross(&self.course) * 1e-3, self.course);
            self.course = turn_toward(self.course, way, self.speed_mps * TICK / turn_m);
        }
        self.speed_mps = approach(self.speed_mps, wanted_mps, ACCELERATION_MPS2 * TICK);
        let before = state.position;
        if self.speed_mps > 0.0 {
            let surface_m = |place| {
                self.road.map_or_else(|| ground.height_m(place), |road| road.surface_m(place, ground))
            };
            (state.position, state.orientation) =
                stance(before + self.course * (self.speed_mps * TICK), self.course, radius_m, surface_m);
        }
        state.velocity = (state.position - before) / TICK;
    }

    fn take_up_route(&mut self, run: &RunContext) {
        let goal = self.body.assignment(run).map(|orders| &orders.goal);
        self.route = match (goal, self.route.take()) {
            (Some(Goal::Follow(path, _)), Some(own)) if Arc::ptr_eq(path, &own.0) => Some(own),
            (Some(Goal::Follow(path, next)), _) if self.body.seat.building.is_none() => {
                let joins = *next > 0 && self.stats.stands_on == Surface::Land;
                self.road = joins
                    .then(|| RoadPlace::joining(path, *next, self.body.state.position, &run.ground))
                    .flatten();
                Some((path.clone(), Some(*next)))
            }
            _ => None,
        };
    }

    fn fight(&mut self, run: &mut RunContext) {
        let (gunner, defence) = (&self.stats.gunner, &self.stats.defence);
        if gunner.is_none() && defence.is_none() {
            (self.body.controls, self.body.is_radar_off) = (Controls::default(), false);
            return;
        }
        let hull = self.body.state;
        let mount = |turret| FlightState { orientation: facing(turret), ..hull };
        self.body.track(&mount(self.turret), run, TICK);
        let (before, notes, mut rng) = (mount(self.turret), Notes::default(), self.body.rng.clone());
        let situation = self.body.situation(&before, (), run, &notes);
        let (turret, controls) = gunner.as_ref().map_or((self.turret, Controls::default()), |stats| {
            self.gunner.decide(stats, &situation, &mut rng)
        });
        let throws_flare =
            defence.as_ref().is_some_and(|stats| self.defence.watch(stats, &situation, &mut rng));
        self.body.is_radar_off = defence.is_some() && self.defence.is_radar_off();
        (self.turret, self.body.controls, self.body.rng) =
            (turret, controls.firing(WeaponKind::Flare, throws_flare), rng);
        self.body.fire(&mount(turret), run);
    }

    pub fn frame(&self, run: &RunContext) -> AircraftFrame {
        AircraftFrame { turret: Some(self.turret), ..self.body.frame(run) }
    }
}
