//! Steers along a line, climbs for the ground along it, and goes round what it cannot climb over.

use super::{
    Agility, Figure, FlightLine, Height, Situation, SteeringPoint,
    look_ahead::{LookAhead, STEEPEST_CLIMB},
    slowest_mps,
};
use crate::{
    maths::Direction,
    pilot::behaviours::{
        climb_first::{WantedPull, climb_first},
        ground_track::power_to_hold,
        steering::Manoeuvre,
    },
    world::{
        GRAVITY_MPS2,
        geometry::{Vec3, level_or, turned_right},
    },
};

/// Looking ahead is most of what it costs, and little changes in a tick.
const LOOK_S: f64 = 0.12;
/// It keeps to a way round for at least this long.
const ESCAPE_S: f64 = 4.0;
/// Ways round, in radians from the way that it wants.
const ESCAPES: [f64; 8] = [0.5, -0.5, 1.0, -1.0, 1.6, -1.6, 2.4, -2.4];
/// It leaves its line when this share of its climb would not do, and comes back when the smaller share would.
const TRUST: (f64, f64) = (0.85, 0.7);
/// The sines of its climbs and descents, when the ground does not call for more.
const USUAL_CLIMB: f64 = 0.3;
const USUAL_DESCENT: f64 = 0.27;
/// It banks no further than has this tangent.
const STEEPEST_BANK: f64 = 5.5;

/// How to fly a line.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub doing: &'static str,
    /// Through the air. It goes no slower than is safe.
    pub speed_mps: f64,
    /// It may turn harder than wingmen could follow.
    pub is_tight: bool,
    /// The line may go up to the boundary, or over it.
    pub ignores_boundary: bool,
}

impl Passage {
    pub fn new(doing: &'static str, speed_mps: f64) -> Self {
        Self { doing, speed_mps, is_tight: false, ignores_boundary: false }
    }

    pub fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Navigator {
    /// Where it last flew. If that is not here, something else has had the stick since.
    was_at: Vec3,
    look_s: f64,
    least_climb_mps: f64,
    /// No way that it knows of clears the ground.
    is_trapped: bool,
    /// Its way round, and the time until it thinks again.
    escape: Option<Figure>,
    escape_s: f64,
    is_turning_back: bool,
}

impl Navigator {
    pub fn fly(&mut self, line: impl FlightLine, passage: Passage, situation: &Situation) -> Manoeuvre {
        let state = situation.state;
        if (state.position - self.was_at).norm() > 1.0 + 3.0 * situation.elapsed_s * state.velocity.norm() {
            *self = Self::default();
        }
        self.was_at = state.position;
        self.is_turning_back = !passage.ignores_boundary && nears_the_edge(self.is_turning_back, situation);
        let agility =
            Agility::of(situation, passage.is_tight || self.is_turning_back || self.escape.is_some());
        if self.is_turning_back {
            let inward =
                (Figure::Toward(situation.boundary.centre), point_on(line, agility, situation).height);
            let speed_mps = passage.speed_mps.min(super::cruising_mps(situation));
            return self.follow(
                inward,
                Passage { doing: "turning back", speed_mps, ..passage },
                agility,
                situation,
            );
        }
        self.follow(line, passage, agility, situation)
    }

    fn follow(
        &mut self,
        line: impl FlightLine,
        passage: Passage,
        agility: Agility,
        situation: &Situation,
    ) -> Manoeuvre {
        let point = point_on(line, agility, situation);
        (self.look_s, self.escape_s) =
            (self.look_s - situation.elapsed_s, self.escape_s - situation.elapsed_s);
        if self.look_s <= 0.0 {
            self.look_s = LOOK_S;
            self.look(line, point, agility, situation);
        }
        let flown = match self.escape {
            Some(figure) => {
                let upward = Height { altitude_m: f64::INFINITY, ..point.height };
                let passage = Passage {
                    doing: "going round high ground",
                    speed_mps: passage.speed_mps.min(agility.speed_mps),
                    ..passage
                };
                self.steer(point_on((figure, upward), agility, situation), passage, agility, situation)
            }
            None => self.steer(point, passage, agility, situation),
        };
        let state = situation.state;
        let is_upset = state.canopy().y < -0.2 || state.course().y < -2.0 * USUAL_DESCENT;
        Manoeuvre { minds_the_ground: !self.is_trapped && !is_upset, ..flown }
    }

    /// Finds the climb that its line needs, or else a way round.
    fn look(&mut self, line: impl FlightLine, point: SteeringPoint, agility: Agility, situation: &Situation) {
        let state = situation.state;
        let sinking_m = 20.0 * (USUAL_DESCENT * agility.speed_mps).max(-state.velocity.y);
        if state.position.y - sinking_m > situation.ground.highest_m() + point.height.floor_m {
            (self.least_climb_mps, self.is_trapped, self.escape) = (f64::MIN, false, None);
            return;
        }
        let rated = |ahead: LookAhead, share| {
            (ahead.shortfall_m(share, situation), ahead.least_climb_mps(state.position.y), ahead.leaves)
        };
        let round = |figure| {
            (
                Some(figure),
                rated(
                    LookAhead::along((figure, point.height), Agility::of(situation, true), situation),
                    TRUST.0,
                ),
            )
        };
        let kept = self
            .escape
            .map(round)
            .filter(|(_, (shortfall_m, ..))| *shortfall_m == 0.0 && self.escape_s > 0.0);
        let (escape, (shortfall_m, least_climb_mps, _)) = kept.unwrap_or_else(|| {
            let own = rated(
                LookAhead::along(line, agility, situation),
                if self.escape.is_some() { TRUST.1 } else { TRUST.0 },
            );
            if own.0 == 0.0 {
                return (None, own);
            }
            self.escape_s = ESCAPE_S;
            let (track, way) = (situation.track(), level_or(point.place - state.position, situation.track()));
            let radius_m = Agility::of(situation, true).circle_m();
            // What each way costs besides its shortfall, in metres.
            let straight = ESCAPES.map(|angle| {
                let course = turned_right(way, angle);
                (
                    Figure::Toward(state.position + course * 1e5),
                    2.0 * angle.abs() + 2.0 * course.angle_from(&track),
                )
            });
            let orbits =
                [1.0, -1.0].map(|side| (Figure::orbit_through(state.position, track, radius_m, side), 9.0));
            let ways = straight.into_iter().chain(orbits).chain(self.escape.map(|figure| (figure, 5.0))).map(
                |(figure, cost_m)| {
                    let (figure, rating) = round(figure);
                    (cost_m + 4.0 * rating.0 + if rating.2 { 30.0 } else { 0.0 }, (figure, rating))
                },
            );
            ways.fold((4.0 * own.0, (None, own)), |best, next| if next.0 < best.0 { next } else { best }).1
        });
        (self.escape, self.least_climb_mps, self.is_trapped) = (escape, least_climb_mps, shortfall_m > 15.0);
    }

    fn steer(
        &self,
        point: SteeringPoint,
        passage: Passage,
        agility: Agility,
        situation: &Situation,
    ) -> Manoeuvre {
        let (state, airframe, speed_mps) = (situation.state, &situation.airframe, agility.speed_mps);
        let (offset, ground_mps) = (point.place - state.position, state.velocity.xz().norm());
        let error =
            agility.heading_error(level_or(state.velocity - agility.wind, situation.level_course()), offset);
        let right_mps2 = speed_mps * agility.turn_rate(error, offset.xz().norm(), ground_mps);

        let lead_s = agility.lead_m(ground_mps) / ground_mps.max(0.5 * speed_mps);
        let (lasting_mps, spare_mps) =
            (agility.climb_mps(right_mps2), speed_mps - agility.climbing_speed_mps);
        let traded_mps = |within_s: f64| spare_mps * speed_mps / (GRAVITY_MPS2 * within_s);
        // Still slow from a take-off, it shares its power between speed and height. Near the stall, speed has it all.
        let shared_mps =
            lasting_mps.min(0.6 * lasting_mps) + (speed_mps - 1.25 * airframe.stall_speed_mps()).min(0.0);
        let affordable_mps = (0.8 * lasting_mps).min(lasting_mps) + traded_mps(12.0);
        let wished_mps = ((point.height.altitude_m - state.position.y) / lead_s)
            .clamp(-USUAL_DESCENT * speed_mps, USUAL_CLIMB * speed_mps)
            .min(affordable_mps.max(shared_mps.min(0.5 * lasting_mps + spare_mps)));
        let needed_mps = self
            .least_climb_mps
            .min(STEEPEST_CLIMB * speed_mps)
            .min((lasting_mps + traded_mps(3.0)).max(shared_mps));
        let settling_s = (0.8 * agility.lag_s).max(0.7);
        let pull_for = |climb_mps: f64| (climb_mps - state.velocity.y) / settling_s;
        let pull_mps2 = pull_for(wished_mps)
            .clamp(-0.75 * GRAVITY_MPS2, if passage.is_tight { 1.5 } else { 0.7 } * GRAVITY_MPS2)
            .max(pull_for(needed_mps));

        let pull = WantedPull {
            up_mps2: GRAVITY_MPS2 * state.course().xz().norm() + pull_mps2,
            right_mps2,
            least_g: (right_mps2.abs() / (STEEPEST_BANK * GRAVITY_MPS2)).max(0.25),
            most_mps2: (0.9 * airframe.available_g(state.speed_mps())).max(1.05) * GRAVITY_MPS2,
        };
        let wanted_mps = passage.speed_mps.max(slowest_mps(airframe, agility.wind, situation.sky.gust_mps()));
        // It keeps its speed for a climb that is hard for it.
        let is_labouring = self.least_climb_mps > 0.5 * lasting_mps.max(0.0);
        let power = if is_labouring {
            1.0
        } else {
            power_to_hold(wanted_mps + state.speed_mps() - speed_mps, situation)
        };
        Manoeuvre { power, ..climb_first(passage.doing, pull, |_| f64::INFINITY, situation) }
    }
}

fn point_on(mut line: impl FlightLine, agility: Agility, situation: &Situation) -> SteeringPoint {
    line.ahead(
        situation.state.position,
        situation.track(),
        agility.lead_m(situation.state.velocity.xz().norm()),
    )
}

/// Whether it has only just the room to turn inside the boundary, or `is_turning` and has yet to come round.
fn nears_the_edge(is_turning: bool, situation: &Situation) -> bool {
    let (position, boundary) = (situation.state.position, situation.boundary);
    let (outward, margin_m) = (
        -level_or(boundary.inward(position), situation.track()).dot(&situation.track()),
        boundary.margin_m(position),
    );
    if margin_m < 0.0 || outward < -0.25 || margin_m > 0.8 * boundary.radius_m {
        return margin_m < 0.0;
    }
    let (agility, outward) = (Agility::of(situation, true), outward.max(0.0));
    let turn_m = 0.85 * agility.circle_m() * (1.0 - (1.0 - outward * outward).max(0.0).sqrt());
    is_turning
        || margin_m
            < turn_m
                + (agility.lag_s + 1.0) * situation.state.velocity.norm() * outward
                + 0.1 * boundary.rim_m()
}
