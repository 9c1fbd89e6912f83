use super::{
    AircraftFrame, Event, Fate, Score, Seat, Theatre,
    event::{Action, ShotId},
    frame::Instruments,
};
use crate::{
    flight::{Controls, Craft, FlightState},
    pilot::{AiPilot, Human, Notes, Situation, Thought, must_pull_up},
    stats::{Library, PilotStats},
    weapons::{Armament, Loadout},
    world::{Air, AircraftId, Chance, Contact, Station, TICK, chance, geometry::Vec3},
};
use rand::Rng;
use std::sync::Arc;

/// A wreck that has not reached the ground by then blows up in the air. A drone does so at once.
const LONGEST_FALL_S: f64 = 8.0;

/// A `Plane` script's state during a run, and what it does with it each tick.
#[derive(Clone, Debug)]
pub(super) struct Sortie {
    pub id: AircraftId,
    pub seat: Seat,
    pub state: FlightState,
    pub score: Score,
    /// It has exploded, or left the area.
    pub gone: bool,
    health_lost: f64,
    outside_s: f64,
    falling_s: f64,
    controls: Controls,
    armament: Armament,
    shots: u32,
    station: Option<Station>,
    acceleration: Vec3,
    crew: Option<Box<Crew>>,
    thought: Option<Thought>,
    rng: Chance,
    library: Arc<Library>,
    loadout: Loadout,
    pilot: Arc<PilotStats>,
}

#[derive(Clone, Debug)]
struct Crew {
    ai: AiPilot,
    human: Human,
    rng: Chance,
}

impl Sortie {
    /// `None` if the seat names stats that the library lacks.
    pub fn new(id: AircraftId, seat: &Seat, station: Option<Station>, theatre: &Theatre) -> Option<Self> {
        let library = &theatre.library;
        let aircraft = library.aircraft(&seat.aircraft).ok()?;
        Some(Self {
            id,
            seat: seat.clone(),
            state: FlightState::trimmed(aircraft, seat.position, seat.direction, seat.speed_mps),
            score: Score::default(),
            gone: false,
            health_lost: 0.0,
            outside_s: 0.0,
            falling_s: 0.0,
            controls: Controls::default(),
            armament: Armament::default(),
            shots: 0,
            station,
            acceleration: Vec3::zeros(),
            thought: None,
            crew: Some(Box::new(Crew {
                ai: AiPilot::default(),
                human: Human::default(),
                rng: chance(theatre.seed, 1 << 31 | id.0 as u64),
            })),
            rng: chance(theatre.seed, id.0 as u64),
            library: library.clone(),
            loadout: Loadout::new(aircraft, library),
            pilot: library.pilot(&seat.pilot).ok()?.clone(),
        })
    }

    pub fn update(&mut self, theatre: &mut Theatre) {
        self.take_new_stats(&theatre.library);
        let (before, air) = (self.state, Air::at(self.state.position.y));
        let target = self.controls.target.and_then(|id| theatre.airspace.contact(id));
        self.armament.track(&self.loadout, &before, target, TICK);
        if self.score.fate == Fate::Flying {
            self.controls = self.decide(theatre, air).clamped();
        }
        self.state = before.step(&self.loadout.aircraft, self.controls, air, TICK);
        self.acceleration = (self.state.velocity - before.velocity) / TICK;
        if self.score.in_the_fight() {
            self.fire(theatre);
            self.score.seconds_flown += TICK;
            self.score.max_g = self.score.max_g.max(self.state.load_g);
            self.mind_the_boundary(theatre);
        }
        self.meet_the_ground(&before, theatre);
    }

    fn take_new_stats(&mut self, library: &Arc<Library>) {
        if !Arc::ptr_eq(&self.library, library)
            && let (Ok(aircraft), Ok(pilot)) =
                (library.aircraft(&self.seat.aircraft), library.pilot(&self.seat.pilot))
        {
            (self.loadout, self.pilot, self.library) =
                (Loadout::new(aircraft, library), pilot.clone(), library.clone());
        }
    }

    fn decide(&mut self, theatre: &Theatre, air: Air) -> Controls {
        // The crew steps out, since it looks at the aircraft that it belongs to.
        let Some(mut crew) = self.crew.take() else { return self.controls };
        let notes = Notes::new(theatre.watched);
        let situation = self.situation(theatre, air, &notes);
        let controls = match theatre.input.filter(|input| self.seat.player && !input.autopilot) {
            Some(input) => {
                // The AI starts afresh from wherever the player hands over.
                crew.ai = AiPilot::default();
                crew.human.decide(&input, &situation)
            }
            None => crew.ai.decide(&self.pilot.mind, &situation, &mut crew.rng),
        };
        (self.crew, self.thought) = (Some(crew), notes.finish(self.thought.take()));
        controls
    }

    fn fire(&mut self, theatre: &mut Theatre) {
        self.armament.fire(&self.loadout, self.controls, &self.state, &mut self.rng, TICK, |shot| {
            self.shots += 1;
            theatre.request(ShotId { shooter: self.id, serial: self.shots }, Action::Shoot(shot));
        });
        self.score.rounds_fired = self.armament.gun.rounds_fired;
        self.score.missiles_fired = self.armament.rack.missiles_fired;
    }

    fn mind_the_boundary(&mut self, theatre: &mut Theatre) {
        let outside = theatre.boundary.margin_m(self.state.position) < 0.0;
        self.outside_s = if outside { self.outside_s + TICK } else { 0.0 };
        if self.outside_s > theatre.boundary.grace_s {
            (self.score.left_area, self.gone) = (true, true);
            self.announce(Event::LeftArea { aircraft: self.id }, theatre);
        }
    }

    fn meet_the_ground(&mut self, before: &FlightState, theatre: &mut Theatre) {
        if let Some(share) = theatre.ground.first_contact(
            before.position,
            self.state.position,
            0.0,
            self.loadout.aircraft.radius_m,
        ) {
            self.state.position = before.position.lerp(&self.state.position, share);
            if self.score.in_the_fight() {
                let lost = self.lose(Fate::Crashed, None);
                self.announce(lost, theatre);
            }
        } else if self.score.fate == Fate::Flying
            || (self.falling_s < LONGEST_FALL_S && !self.loadout.aircraft.hovers())
        {
            self.falling_s += if self.score.fate == Fate::Flying { 0.0 } else { TICK };
            return;
        }
        let exploded = self.explode();
        self.announce(exploded, theatre);
    }

    fn announce(&self, event: Event, theatre: &mut Theatre) {
        theatre.request(ShotId { shooter: self.id, serial: 0 }, Action::Announce(event));
    }

    /// Takes health away, and says whether that was the last of it.
    pub fn hurt(&mut self, amount: f64) -> bool {
        self.health_lost += amount;
        self.health_lost >= self.loadout.aircraft.health
    }

    /// Takes it out of the fight, with its controls jammed into a spiral.
    pub fn lose(&mut self, fate: Fate, killer: Option<AircraftId>) -> Event {
        self.score.fate = fate;
        let roll = self.rng.gen_range(0.3..0.7) * if self.rng.gen_bool(0.5) { 1.0 } else { -1.0 };
        self.controls = Controls { roll, pitch: 0.15, airbrake: 1.0, ..Controls::default() };
        Event::Lost { aircraft: self.id, fate, killer, position: self.state.position }
    }

    pub fn explode(&mut self) -> Event {
        self.gone = true;
        Event::Exploded { aircraft: self.id, position: self.state.position }
    }

    pub fn loadout(&self) -> &Loadout {
        &self.loadout
    }

    /// How others see it, while it is in the fight.
    pub fn contact(&self) -> Option<Contact> {
        let FlightState { position, velocity, orientation, .. } = self.state;
        let radius_m = self.loadout.aircraft.radius_m;
        self.score.in_the_fight().then_some(Contact {
            id: self.id,
            team: self.seat.team,
            position,
            velocity,
            radius_m,
            orientation,
            acceleration: self.acceleration,
            target: self.controls.target,
            station: self.station,
            command: self.controls.command,
        })
    }

    pub fn frame(&self, theatre: &Theatre) -> AircraftFrame {
        let air = Air::at(self.state.position.y);
        let craft = Craft::new(&self.loadout.aircraft, air);
        let target = self.controls.target.and_then(|id| theatre.airspace.contact(id));
        let notes = Notes::default();
        AircraftFrame {
            id: self.id,
            name: self.seat.name.clone(),
            team: self.seat.team,
            aircraft: self.seat.aircraft.clone(),
            player: self.seat.player,
            gone: self.gone,
            state: self.state,
            controls: self.controls,
            health: (1.0 - self.health_lost / self.loadout.aircraft.health).max(0.0),
            score: self.score,
            thought: self.thought.clone().filter(|_| self.score.in_the_fight()),
            leader: self.station.and_then(|station| Some(theatre.airspace.leader_of(station.flight)?.id)),
            instruments: Instruments {
                mach: self.state.speed_mps() / air.sound_speed_mps,
                clearance_m: theatre.ground.clearance_m(self.state.position),
                stalling: self.state.speed_mps() < 1.1 * craft.stall_speed_mps(),
                must_pull_up: must_pull_up(&self.situation(theatre, air, &notes)),
                boundary_left_s: (self.outside_s > 0.0).then_some(theatre.boundary.grace_s - self.outside_s),
                rounds_left: self.loadout.cannon.map(|_| self.armament.rounds_left(&self.loadout)),
                flares_left: self.armament.flares_left(&self.loadout),
                reloading_s: self.armament.rack.reloading_s.clone(),
                seeker: self.loadout.missile.map(|_| self.armament.seeker.direction),
                locked: self.armament.seeker.lock.is_some(),
                gun_lead: target.and_then(|target| self.loadout.gun_lead(&self.state, target)),
            },
        }
    }

    fn situation<'a>(&'a self, theatre: &'a Theatre, air: Air, notes: &'a Notes) -> Situation<'a, Craft<'a>> {
        Situation {
            id: self.id,
            team: self.seat.team,
            station: self.station,
            state: &self.state,
            airframe: Craft::new(&self.loadout.aircraft, air),
            loadout: &self.loadout,
            armament: &self.armament,
            airspace: &theatre.airspace,
            ground: &theatre.ground,
            boundary: &theatre.boundary,
            notes,
        }
    }
}
