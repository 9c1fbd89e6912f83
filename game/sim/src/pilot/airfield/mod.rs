//! Standing, taking off, landing and parking, in turn with others, for any pilot with wheels.

mod arrival;
mod corridor;
mod departure;
mod field_performance;
mod landing_call;
pub mod wheels;

pub use corridor::Corridor;
pub use field_performance::{FieldPerformance, Hindrance};
pub use landing_call::players_call;

use super::{
    Situation,
    behaviours::{landing::Descent, steering::Steering},
};
use crate::{
    flight::{Controls, FlightState, RunwayCall, RunwayNeed},
    stats::OttoStats,
    world::{Strip, geometry::Vec3},
};
use arrival::{Arrival, descend};
use departure::Departure;
use landing_call::{VACATING_S, landing_call};
use wheels::{TAXI_MPS, brake, centre_line, onto_line, stand, taxi_in};

/// It has parked once it is this near its place.
const PARKED_M: f64 = 8.0;

/// What a tower tells a pilot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Clearance {
    #[default]
    Wait,
    /// Taxi and take off, or make the approach.
    Go,
    /// Circle at this level, where 0 is the lowest.
    Stack(u16),
    GoAround,
    /// Taxi to this place and park.
    Stand(Vec3),
    /// Something that will not move stands in the lane that it asked for. This is said for one tick.
    Blocked,
}

/// The lane to try after some `refusals`: the middle, then each side.
fn lane_m(refusals: u32, strip: &Strip) -> f64 {
    [0.0, 1.0, -1.0][refusals as usize % 3] * (0.5 * strip.width_m - 10.0).max(0.0)
}

#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::large_enum_variant, reason = "each pilot has one, and a box would allocate in flight")]
enum FieldPhase {
    /// In the air with nowhere to land, or not yet known.
    #[default]
    Elsewhere,
    Standing,
    Leaving(Departure),
    Arriving(Arrival),
    /// Along this strip, if it meant to land.
    RollingOut(Option<Strip>),
    Parking,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Airfield {
    steering: Steering,
    phase: FieldPhase,
    /// A player has handed over at a standstill, which asks for a take-off.
    is_bidden: bool,
    /// How often the tower has said that its lane for a take-off is blocked.
    refusals: u32,
}

impl Airfield {
    /// Taking over from the player, for whom a standstill asks for a take-off.
    pub fn taking_over(state: &FlightState) -> Self {
        Self {
            is_bidden: state.systems.wheels_touching() > 0 && state.velocity.norm() < 1.0,
            ..Self::default()
        }
    }

    /// Whether it is so near the ground that it must see the take-off or landing through.
    pub fn is_committed(&self) -> bool {
        match self.phase {
            FieldPhase::Elsewhere => false,
            FieldPhase::Arriving(arrival) => !arrival.is_in_the_open(),
            _ => true,
        }
    }

    /// The way that it means to come in.
    pub fn corridor(&self) -> Option<Corridor> {
        if let FieldPhase::Arriving(arrival) = self.phase { Some(arrival.corridor) } else { None }
    }

    /// `None` in the air, with no `runway` to land on. On the ground it stays down unless it `has_work`.
    pub fn decide(
        &mut self,
        runway: Option<Strip>,
        has_work: bool,
        stats: &OttoStats,
        situation: &Situation,
    ) -> Option<Controls> {
        let (state, is_glider) = (situation.state, situation.airframe.stats.is_glider());
        situation.airframe.stats.gear.as_ref()?;
        self.phase = self.next_phase(runway, (has_work || self.is_bidden) && !is_glider, situation);
        let call = |need| {
            let end = situation.ground.end_number(situation.ground.nearest_runway(state.position)?) as u16;
            (!is_glider).then_some(RunwayCall { end, need, busy_s: 15.0, ..RunwayCall::default() })
        };
        let (mut flown, call) = match &mut self.phase {
            FieldPhase::Elsewhere => {
                let descent = Descent::to(runway?, stats, situation);
                let call = descent.fix.is_lined_up.then(|| {
                    landing_call(
                        RunwayNeed::Landing,
                        (descent.path.strip, 0.0),
                        descent.fix.to_go_m,
                        situation,
                    )
                });
                (descend(&descent, &mut self.steering, situation), call)
            }
            FieldPhase::Arriving(arrival) => return Some(arrival.fly(stats, &mut self.steering, situation)),
            FieldPhase::Leaving(departure) => {
                let flown = departure.fly(&mut self.steering, situation);
                if flown.is_none() {
                    *self = Self::default();
                }
                return flown;
            }
            FieldPhase::RollingOut(strip) => {
                let way = strip.map_or_else(
                    || centre_line(situation),
                    |strip| onto_line(strip.direction, strip.locate(state.position).1, situation),
                );
                let busy_s = (VACATING_S + 0.3 * state.velocity.norm()) as f32;
                (
                    brake(way, stats.braking, "stopping", situation),
                    call(RunwayNeed::Landing).map(|call| RunwayCall { busy_s, ..call }),
                )
            }
            FieldPhase::Parking => match situation.clearance {
                Clearance::Stand(place) => (taxi_in(place, situation), call(RunwayNeed::Stand)),
                _ => (brake(state.nose(), 0.3, "waiting to taxi", situation), call(RunwayNeed::Stand)),
            },
            FieldPhase::Standing => (stand("parked", situation), call(RunwayNeed::Standing)),
        };
        flown.radio.to_tower = call;
        Some(flown)
    }

    fn next_phase(&mut self, runway: Option<Strip>, has_work: bool, situation: &Situation) -> FieldPhase {
        let (state, aircraft) = (situation.state, situation.airframe.stats);
        let (is_rolling, speed_mps) = (state.systems.wheels_touching() > 0, state.velocity.norm());
        // A bounce does not start the approach again.
        let is_down =
            is_rolling || situation.ground.clearance_m(state.position) < 3.0 + state.wheels_below_m(aircraft);
        let stand_m = if let Clearance::Stand(place) = situation.clearance {
            Some((place - state.position).xz().norm())
        } else {
            None
        };
        // The player's landing is judged where it stops.
        let stays = situation.uplink.is_some() || aircraft.is_glider();
        match self.phase {
            FieldPhase::Leaving(departure) if departure.is_rolling() => self.phase,
            FieldPhase::Leaving(_) | FieldPhase::Standing
                if stand_m.is_some_and(|stand_m| stand_m > PARKED_M) =>
            {
                FieldPhase::Parking
            }
            FieldPhase::Leaving(_) if !has_work => FieldPhase::Standing,
            FieldPhase::Leaving(_) if situation.clearance == Clearance::Blocked => {
                self.refusals += 1;
                FieldPhase::Standing
            }
            FieldPhase::Standing if has_work && speed_mps < 1.0 => {
                Departure::plan(self.refusals, situation).map_or(self.phase, FieldPhase::Leaving)
            }
            FieldPhase::Parking
                if stand_m.is_some_and(|stand_m| stand_m < PARKED_M)
                    || situation.clearance == Clearance::Blocked =>
            {
                FieldPhase::Standing
            }
            FieldPhase::Leaving(_) | FieldPhase::Standing | FieldPhase::Parking => self.phase,
            FieldPhase::RollingOut(_) if is_rolling && !stays && speed_mps < TAXI_MPS.0 => {
                FieldPhase::Parking
            }
            FieldPhase::Elsewhere | FieldPhase::RollingOut(_) if is_rolling && speed_mps < 1.0 => {
                FieldPhase::Standing
            }
            // A player has handed over in a roll under power.
            FieldPhase::Elsewhere if is_rolling && state.power > 0.5 && !aircraft.is_glider() => {
                Departure::under_way(situation).map_or(FieldPhase::RollingOut(None), FieldPhase::Leaving)
            }
            FieldPhase::RollingOut(_) if is_down => self.phase,
            FieldPhase::Arriving(arrival) if is_rolling => {
                FieldPhase::RollingOut(Some(arrival.corridor.strip))
            }
            _ if is_rolling => FieldPhase::RollingOut(None),
            FieldPhase::Arriving(arrival) if runway == Some(arrival.ordered) => self.phase,
            _ => runway.filter(|_| !aircraft.is_glider()).map_or(FieldPhase::Elsewhere, |runway| {
                FieldPhase::Arriving(Arrival::plan(runway, 0, situation))
            }),
        }
    }
}
