use super::{AircraftFrame, Event, Fate, Seat, Theatre, combatant::Combatant, frame::Instruments};
use crate::{
    flight::{Controls, Craft, FlightState},
    pilot::{AiPilot, Human, Notes, Thought, must_pull_up},
    stats::{AircraftStats, Library, PilotStats},
    weapons::impact_point,
    world::{Air, AircraftId, Chance, Station, TICK, chance},
};
use std::sync::Arc;

/// A wreck that has not reached the ground by then blows up in the air. A drone does so at once.
const LONGEST_FALL_S: f64 = 8.0;

/// A `Plane` script's state during a run, and what it does with it each tick.
#[derive(Clone, Debug)]
pub(super) struct Sortie {
    pub body: Combatant,
    aircraft: Arc<AircraftStats>,
    pilot: Arc<PilotStats>,
    ai: AiPilot,
    human: Human,
    pilots_rng: Chance,
    thought: Option<Thought>,
    outside_s: f64,
    falling_s: f64,
}

fn stats_of(seat: &Seat, library: &Library) -> Option<(Arc<AircraftStats>, Arc<PilotStats>)> {
    Some((library.aircraft(&seat.aircraft).ok()?.clone(), library.pilot(&seat.pilot).ok()?.clone()))
}

impl Sortie {
    /// `None` if the seat names stats that the library lacks.
    pub fn new(id: AircraftId, seat: &Seat, station: Option<Station>, theatre: &Theatre) -> Option<Self> {
        let (aircraft, pilot) = stats_of(seat, &theatre.library)?;
        let state = FlightState::trimmed(&aircraft, seat.position, seat.direction, seat.speed_mps);
        let mut body = Combatant::new(id, seat, state, theatre)?;
        body.station = station;
        Some(Self {
            body,
            aircraft,
            pilot,
            ai: AiPilot::default(),
            human: Human::default(),
            pilots_rng: chance(theatre.seed, 1 << 31 | id.0 as u64),
            thought: None,
            outside_s: 0.0,
            falling_s: 0.0,
        })
    }

    pub fn update(&mut self, theatre: &mut Theatre) {
        if self.body.take_new_stats(&theatre.library)
            && let Some(stats) = stats_of(&self.body.seat, &theatre.library)
        {
            (self.aircraft, self.pilot) = stats;
        }
        if self.body.gone {
            return;
        }
        let (before, air) = (self.body.state, Air::at(self.body.state.position.y));
        self.body.track(&before, theatre);
        if self.body.score.fate == Fate::Flying {
            self.body.controls = self.decide(theatre, air).clamped();
        }
        let state = before.step(&self.aircraft, self.body.controls, air, TICK);
        (self.body.state, self.body.acceleration) = (state, (state.velocity - before.velocity) / TICK);
        if self.body.score.in_the_fight() {
            self.body.fire(&state, theatre);
            self.body.score.seconds_flown += TICK;
            self.body.score.max_g = self.body.score.max_g.max(state.load_g);
            self.mind_the_boundary(theatre);
        }
        self.meet_the_ground(&before, theatre);
    }

    fn decide(&mut self, theatre: &Theatre, air: Air) -> Controls {
        let (body, notes) = (&self.body, Notes::new(theatre.watched));
        let situation = body.situation(&body.state, Craft::new(&self.aircraft, air), theatre, &notes);
        let controls = match theatre.human().filter(|_| body.seat.player) {
            Some(input) => {
                // The AI starts afresh from wherever the player hands over.
                self.ai = AiPilot::default();
                self.human.decide(&input, &situation)
            }
            None => self.ai.decide(&self.pilot.mind, &situation, &mut self.pilots_rng),
        };
        self.thought = notes.finish(self.thought.take());
        controls
    }

    fn mind_the_boundary(&mut self, theatre: &mut Theatre) {
        let body = &mut self.body;
        let outside = theatre.boundary.margin_m(body.state.position) < 0.0;
        self.outside_s = if outside { self.outside_s + TICK } else { 0.0 };
        if self.outside_s > theatre.boundary.grace_s {
            (body.score.left_area, body.gone) = (true, true);
            body.announce(Event::LeftArea { aircraft: body.id }, theatre);
        }
    }

    fn meet_the_ground(&mut self, before: &FlightState, theatre: &mut Theatre) {
        let body = &mut self.body;
        if let Some(share) =
            theatre.ground.first_contact(before.position, body.state.position, 0.0, body.loadout.radius_m)
        {
            body.state.position = before.position.lerp(&body.state.position, share);
            if body.score.in_the_fight() {
                let lost = body.lose(Fate::Crashed, None);
                body.announce(lost, theatre);
            }
        } else if body.score.fate == Fate::Flying
            || (self.falling_s < LONGEST_FALL_S && !self.aircraft.hovers())
        {
            self.falling_s += if body.score.fate == Fate::Flying { 0.0 } else { TICK };
            return;
        }
        let exploded = body.explode();
        body.announce(exploded, theatre);
    }

    pub fn frame(&self, theatre: &Theatre) -> AircraftFrame {
        let (state, common, notes) = (&self.body.state, self.body.frame(theatre), Notes::default());
        let air = Air::at(state.position.y);
        let craft = Craft::new(&self.aircraft, air);
        let aims_bombs = common.player && common.instruments.bombs_left > Some(0);
        AircraftFrame {
            thought: self.thought.clone().filter(|_| common.score.in_the_fight()),
            instruments: Instruments {
                mach: state.speed_mps() / air.sound_speed_mps,
                clearance_m: theatre.ground.clearance_m(state.position),
                stalling: state.speed_mps() < 1.1 * craft.stall_speed_mps(),
                must_pull_up: !common.gone
                    && must_pull_up(&self.body.situation(state, craft, theatre, &notes)),
                boundary_left_s: (self.outside_s > 0.0).then_some(theatre.boundary.grace_s - self.outside_s),
                bomb_impact: aims_bombs
                    .then(|| impact_point(state.position, state.velocity, &theatre.ground))
                    .flatten(),
                ..common.instruments
            },
            ..common
        }
    }
}
