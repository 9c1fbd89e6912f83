use super::{RunContext, combatant::Combatant, pilot_state::PilotState};
use crate::{
    flight::{Burden, Craft, Crash, FlightState, Footing, KnownAir, Phase, Status},
    frame::{AircraftFrame, Event, Fate, Instruments, Touchdown},
    pilot::{Goal, Guidance, Notes, must_pull_up},
    stats::{AircraftStats, Library, PilotStats, WeaponKind},
    story::Seat,
    weapons::impact_point,
    world::{Air, AircraftId, FlightPlace, Stream, TICK, chance, geometry::Vec3},
};
use std::sync::Arc;

/// A wreck that has not reached the ground by then blows up in the air. A drone does so at once.
const LONGEST_FALL_S: f64 = 8.0;

/// No ground can rise to meet the wheels from this far below between two decisions.
const HIGH_M: f64 = 300.0;

/// A hop shorter than this is a bounce, and not a flight.
const BOUNCE_S: f64 = 5.0;

/// One who withdraws is gone at the boundary, or after this long.
const LONGEST_WITHDRAWAL_S: f64 = 180.0;

/// A `Plane` script's state during a run, and what it does with it each tick.
#[derive(Clone, Debug)]
pub struct PlaneState {
    pub body: Combatant,

    /// As its file has it, and as it flies under its `burden`.
    rated: Arc<AircraftStats>,
    aircraft: Arc<AircraftStats>,
    burden: Burden,
    air: KnownAir,
    footing: Footing,
    pilot: PilotState,
    outside_s: f64,
    withdrawing_s: f64,
    falling_s: f64,
    /// Time since a wheel last touched.
    airborne_s: f64,
}

fn stats_of(seat: &Seat, library: &Library) -> Option<(Arc<AircraftStats>, Arc<PilotStats>)> {
    Some((library.aircraft(&seat.aircraft).ok()?.clone(), library.pilot(&seat.pilot).ok()?.clone()))
}

fn laden(rated: &Arc<AircraftStats>, burden: Burden) -> Arc<AircraftStats> {
    if burden == Burden::default() { rated.clone() } else { Arc::new(burden.laid_on(rated)) }
}

/// Gives it the tanks and the airfields that the mission has it use.
fn fit_out(body: &mut Combatant, stats: &AircraftStats, run: &RunContext) {
    body.upkeep.tanks = stats.fuel.filter(|_| run.burns_fuel);
    body.can_rearm = stats.gear.is_some() && run.story.bases_of(body.seat.team).next().is_some();
}

impl PlaneState {
    /// `None` if the seat names stats that the library lacks.
    pub fn new(
        id: AircraftId,
        seat: &Seat,
        flight_place: Option<FlightPlace>,
        run: &RunContext,
    ) -> Option<Self> {
        let (rated, pilot) = stats_of(seat, &run.library)?;
        let mut body = Combatant::new(id, seat, FlightState::default(), run)?;
        fit_out(&mut body, &rated, run);
        let (burden, aircraft) = (body.burden(), laden(&rated, body.burden()));
        let flying = || {
            let state = FlightState::trimmed(&aircraft, seat.position, seat.course(), seat.speed_mps);
            let wind =
                Craft::new(&aircraft, Air::at(seat.position.y)).felt(run.sky.steady_wind(seat.position.y));
            FlightState { velocity: state.velocity + wind, wind, ..state }
        };
        let state = FlightState::parked(&aircraft, seat.position, seat.direction)
            .filter(|_| seat.parked)
            .unwrap_or_else(flying);
        body.state = state;
        (body.flight_place, body.fights) = (flight_place, seat.player || pilot.mind.fights());
        if seat.parked {
            body.status = Status::of(&aircraft, &state, 0.0, 0.0, 0.0);
        }
        Some(Self {
            rated,
            burden,
            air: KnownAir::default(),
            footing: Footing { height_m: run.ground.height_m(seat.position), grip: 1.0 },
            body,
            aircraft,
            pilot: PilotState::new(pilot, chance(run.seed, Stream::Pilot(id))),
            outside_s: 0.0,
            withdrawing_s: 0.0,
            falling_s: 0.0,
            airborne_s: if seat.parked { 0.0 } else { BOUNCE_S },
        })
    }

    pub fn update(&mut self, run: &mut RunContext) {
        if self.body.take_new_stats(&run.library)
            && let Some(stats) = stats_of(&self.body.seat, &run.library)
        {
            self.body.fights = self.body.seat.player || stats.1.mind.fights();
            (self.rated, self.pilot.stats) = stats;
            fit_out(&mut self.body, &self.rated, run);
            (self.aircraft, self.air) = (laden(&self.rated, self.burden), KnownAir::default());
        }
        if self.body.gone {
            return;
        }
        let burden = self.body.burden();
        if std::mem::replace(&mut self.burden, burden) != burden {
            (self.aircraft, self.air) = (laden(&self.rated, burden), KnownAir::default());
        }
        let position = self.body.state.position;
        // High up, what only its pilot and the story read can wait for the pilot's next decision.
        let due_after_s = self.pilot.due_after_s(&self.body, run);
        let is_watchful = due_after_s.is_some() || position.y - self.footing.height_m < HIGH_M;
        if is_watchful {
            self.footing = Footing { height_m: run.ground.height_m(position), grip: run.sky.grip() };
        }
        let footing = self.footing;
        let craft = self.air.craft(&self.aircraft, position.y);
        // One that is parked is tied down.
        self.body.state.wind = match self.body.status.is(Phase::Parked) {
            true => Vec3::zeros(),
            false => craft.felt(run.sky.wind(position.y, position.y - footing.height_m)),
        };
        let before = self.body.state;
        if !self.body.score.fate.is_wreck() {
            due_after_s.into_iter().for_each(|elapsed_s| self.body.track(&before, run, elapsed_s));
            self.body.controls = self.pilot.controls(&self.body, &craft, run);
        }
        let state = before.step_over(
            craft,
            self.body.controls,
            Some(footing).filter(|_| !self.body.score.is_lost()),
            TICK,
        );
        (self.body.state, self.body.acceleration) = (state, (state.velocity - before.velocity) / TICK);
        if self.body.score.in_the_fight() {
            self.body.fire(&state, run);
            self.body.score.seconds_flown += TICK;
            self.body.score.max_g = self.body.score.max_g.max(state.load_g);
            if is_watchful {
                let (indicated_mps, clearance_m) =
                    (craft.indicated_mps(state.speed_mps()), state.position.y - footing.height_m);
                self.body.status = Status::of(
                    &self.aircraft,
                    &state,
                    self.body.controls.throttle,
                    indicated_mps,
                    clearance_m,
                );
            }
            self.body.burn_fuel();
            self.body.be_served(run);
            self.mind_the_wheels(&before, run);
            self.mind_the_boundary(run);
        }
        if !self.body.gone {
            self.meet_the_ground(&before, run);
        }
    }

    /// Notes a touchdown, a crash on the wheels, and the stop that makes a landing.
    fn mind_the_wheels(&mut self, before: &FlightState, run: &mut RunContext) {
        let (rolling, body) = (self.body.state.systems.wheels_touching() > 0, &mut self.body);
        if rolling && self.airborne_s >= BOUNCE_S {
            body.score.touchdown = run.ground.runway_under(before.position).map(|strip| {
                let (past_threshold_m, right_m) = strip.facing(before.velocity).locate(before.position);
                Touchdown {
                    speed_mps: before.speed_mps(),
                    sink_mps: -before.velocity.y,
                    centreline_m: right_m.abs(),
                    past_threshold_m,
                }
            });
            body.announce(Event::TouchedDown { aircraft: body.id, position: before.position }, run);
        }
        self.airborne_s = if rolling { 0.0 } else { self.airborne_s + TICK };
        body.score.crash = Crash::on_wheels(&self.aircraft, before, &body.state, &run.ground);
        if body.score.crash.is_some() {
            for event in [body.lose(Fate::Crashed, None), body.explode()] {
                body.announce(event, run);
            }
        } else if body.status.is(Phase::Stationary) && body.score.touchdown.is_some() {
            body.score.fate = Fate::Landed;
        } else if self.airborne_s >= BOUNCE_S {
            (body.score.fate, body.score.touchdown) = (Fate::Flying, None);
        }
    }

    fn mind_the_boundary(&mut self, run: &mut RunContext) {
        let body = &mut self.body;
        let outside = run.boundary.margin_m(body.state.position) < 0.0;
        self.outside_s = if outside { self.outside_s + TICK } else { 0.0 };
        let withdraws = body.assignment(run).is_some_and(|orders| matches!(orders.goal, Goal::Withdraw));
        self.withdrawing_s = if withdraws { self.withdrawing_s + TICK } else { 0.0 };
        if withdraws && (outside || self.withdrawing_s > LONGEST_WITHDRAWAL_S) {
            body.remove();
            body.score.withdrew = body.score.removed;
        } else if self.outside_s > run.boundary.grace_s {
            (body.score.left_area, body.gone) = (true, true);
            body.announce(Event::LeftArea { aircraft: body.id }, run);
        }
    }

    fn meet_the_ground(&mut self, before: &FlightState, run: &mut RunContext) {
        let body = &mut self.body;
        if let Some(share) =
            run.ground.first_contact(before.position, body.state.position, 0.0, body.loadout.radius_m)
        {
            body.state.position = before.position.lerp(&body.state.position, share);
            if body.score.in_the_fight() {
                let lost = body.lose(Fate::Crashed, None);
                body.announce(lost, run);
            }
        } else if !body.score.fate.is_wreck() || (self.falling_s < LONGEST_FALL_S && !self.aircraft.hovers())
        {
            self.falling_s += if body.score.fate.is_wreck() { TICK } else { 0.0 };
            return;
        }
        let exploded = body.explode();
        body.announce(exploded, run);
    }

    pub fn frame(&self, run: &RunContext) -> AircraftFrame {
        let (state, common, notes) = (&self.body.state, self.body.frame(run), Notes::default());
        let air = Air::at(state.position.y);
        let craft = Craft::new(&self.aircraft, air).configured(state);
        let (situation, gear) = (self.body.situation(state, craft, run, &notes), self.aircraft.gear.as_ref());
        let guidance = common.player.then(|| Guidance::of(self.pilot.corridor(), &situation)).flatten();
        let (is_airborne, means_to_land) =
            (self.body.status.is(Phase::InFlight), guidance.is_some() || state.systems.gear_lever_down);
        let aims_bombs = common.player && common.instruments.left[WeaponKind::Bomb] > Some(0);
        let (plan, next_waypoint) =
            if common.player { self.body.flight_plan(run) } else { Default::default() };
        AircraftFrame {
            thought: self.pilot.thought.clone().filter(|_| common.score.in_the_fight()),
            instruments: Instruments {
                mach: state.speed_mps() / air.sound_speed_mps,
                clearance_m: run.ground.clearance_m(state.position),
                stalling: is_airborne
                    && (self.body.status.is(Phase::Stall)
                        || state.speed_mps() < 1.1 * craft.stall_speed_mps()),
                indicated_mps: craft.indicated_mps(state.speed_mps()),
                is_glider: self.aircraft.is_glider(),
                has_gear: gear.is_some(),
                has_chute: gear.is_some_and(|gear| gear.chute_drag > 0.0),
                flap_notches: self.aircraft.flaps.as_ref().map_or(0, |flaps| flaps.notches),
                cruise_throttle: if self.aircraft.is_glider() {
                    Some(0.7)
                } else if state.systems.engine_off
                    || (self.body.seat.parked && self.body.score.seconds_flown < 0.1)
                {
                    Some(0.0)
                } else {
                    craft.cruise_throttle(state.speed_mps())
                },
                autoflight: self.pilot.modes(),
                guidance,
                must_pull_up: !common.gone && !means_to_land && must_pull_up(&situation),
                boundary_left_s: (self.outside_s > 0.0).then_some(run.boundary.grace_s - self.outside_s),
                bomb_impact: aims_bombs
                    .then(|| impact_point(state.position, state.velocity, &run.ground))
                    .flatten(),
                warnings: common.player.then(|| self.body.radar_warnings(run)).flatten(),
                lost_contacts: if common.player { self.body.lost_contacts(run) } else { Vec::new() },
                plan,
                next_waypoint,
                ..common.instruments
            },
            ..common
        }
    }
}
