//! A line flown in a pilot's head, and the climb that the ground along it calls for.

use super::{Agility, FlightLine, Situation};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{UP, at_altitude, level_or, turned_right},
};

const STEPS: usize = 40;
/// Each step is longer than the one before.
const FIRST_STEP_S: f64 = 0.3;
/// It looks as far ahead as it takes to climb this high, between these times.
const HORIZON: (f64, f64, f64) = (900.0, 18.0, 70.0);
/// The sine of the steepest climb that it plans, and of the steepest that it flies.
const PLANNED_CLIMB: f64 = 0.35;
pub const STEEPEST_CLIMB: f64 = 0.6;
/// It plans to round a crest, and the foot of a slope, with no more than this.
const PUSH_MPS2: f64 = 0.7 * GRAVITY_MPS2;
const PULL_MPS2: f64 = 1.2 * GRAVITY_MPS2;
/// It plans on this share of the climb that its engine and its speed could give.
const PLANNED_SHARE: f64 = 0.55;

/// The ground at one moment of the flight ahead.
#[derive(Clone, Copy, Default)]
struct GroundAhead {
    seconds: f64,
    top_m: f64,
    floor_m: f64,
    /// The height that its engine could have gained by then.
    gain_m: f64,
}

pub struct LookAhead {
    steps: [GroundAhead; STEPS],
    agility: Agility,
    /// It leaves the mission's area.
    pub leaves: bool,
}

impl LookAhead {
    pub fn along(mut line: impl FlightLine, agility: Agility, situation: &Situation) -> Self {
        let (state, speed_mps) = (situation.state, agility.speed_mps);
        let horizon_s = (HORIZON.0 / agility.climb_mps(0.0).max(1.0) + 8.0).clamp(HORIZON.1, HORIZON.2);
        let growth_s = 2.0 * (horizon_s / STEPS as f64 - FIRST_STEP_S) / (STEPS - 1) as f64;
        let (mut position, mut heading) =
            (state.position, level_or(state.velocity - agility.wind, situation.level_course()));
        let mut rate = state.load_g * GRAVITY_MPS2 * state.canopy().dot(&heading.cross(&UP)) / speed_mps;
        let (mut last, mut leaves) = (GroundAhead::default(), false);
        let steps = std::array::from_fn(|step| {
            let (step_s, velocity) =
                (FIRST_STEP_S + growth_s * step as f64, heading * speed_mps + agility.wind);
            let point = line.ahead(position, level_or(velocity, heading), agility.lead_m(velocity.norm()));
            let (offset, from) = (point.place - position, position);
            let error = agility.heading_error(heading, offset);
            let most = 1.5 * error.abs() / step_s;
            let wanted = agility.turn_rate(error, offset.xz().norm(), velocity.norm()).clamp(-most, most);
            rate += (wanted - rate) * (step_s / agility.lag_s).min(1.0);
            let before = std::mem::replace(
                &mut heading,
                turned_right(velocity - agility.wind, rate * step_s) / speed_mps,
            );
            position += ((before + heading) * (0.5 * speed_mps) + agility.wind) * step_s;
            // The further off, the less sure it is of where it will be.
            let aside_m = situation.loadout.radius_m + (10.0 + 0.025 * speed_mps * last.seconds).min(70.0);
            last = GroundAhead {
                seconds: last.seconds + step_s,
                top_m: situation.ground.top_along_m([from, position], aside_m),
                floor_m: point.height.floor_m,
                gain_m: last.gain_m + agility.climb_mps(rate * speed_mps) * step_s,
            };
            leaves |= last.seconds < HORIZON.1 && situation.boundary.margin_m(position) < 0.0;
            let shown_m = state.position.y.max(last.top_m + last.floor_m);
            situation.notes.probe(
                at_altitude(from, shown_m),
                at_altitude(position, shown_m),
                shown_m > state.position.y,
            );
            last
        });
        Self { steps, agility, leaves }
    }

    /// The mean rate of climb up to `step`, with a `share` of what it could give and no steeper than `sine`.
    fn best_climb_mps(&self, step: &GroundAhead, share: f64, sine: f64) -> f64 {
        (share * (step.gain_m + self.agility.zoom_m().max(0.0)) / step.seconds)
            .min(sine * self.agility.speed_mps)
    }

    /// The least rate of climb now, from which it can go on to keep its floor everywhere.
    pub fn least_climb_mps(&self, altitude_m: f64) -> f64 {
        let (pull, lag_s) = (PULL_MPS2.min(0.4 * self.agility.pull_mps2), self.agility.lag_s + 0.7);
        let needed = |(index, step): (usize, &GroundAhead)| {
            let most = self.best_climb_mps(step, PLANNED_SHARE, PLANNED_CLIMB).max(0.3);
            // It is to be level at a crest, and not still climbing.
            let below = |crest: &GroundAhead| {
                crest.top_m + crest.floor_m - 0.5 * PUSH_MPS2 * (crest.seconds - step.seconds).powi(2)
            };
            let rise_m = self.steps[index..].iter().take(12).map(below).fold(f64::MIN, f64::max) - altitude_m;
            // It takes its time to regain its floor, but may come down to it at once.
            let seconds = step.seconds.max(if rise_m > 0.0 { 0.7 * lag_s } else { FIRST_STEP_S });
            let (pulling_s, slack_m) = ((seconds - lag_s).max(0.0), most * seconds - rise_m);
            let pulling_throughout = (rise_m - 0.5 * pull * pulling_s * pulling_s) / seconds;
            match () {
                _ if slack_m <= 0.0 => rise_m / seconds,
                _ if pulling_throughout + pull * pulling_s <= most => pulling_throughout,
                _ => most - pull * ((lag_s * lag_s + 2.0 * slack_m / pull).sqrt() - lag_s),
            }
        };
        self.steps.iter().enumerate().map(needed).fold(f64::MIN, f64::max)
    }

    /// By how much it would be too low at the worst place, climbing from now on with a `share` of all that it has.
    pub fn shortfall_m(&self, share: f64, situation: &Situation) -> f64 {
        let (state, pull, lag_s) = (situation.state, self.agility.pull_mps2, 0.6 * self.agility.lag_s);
        let (clearance_m, now_mps) = (situation.ground.clearance_m(state.position), state.velocity.y);
        let short = |step: &GroundAhead| {
            let more_mps = (self.best_climb_mps(step, share, STEEPEST_CLIMB) - now_mps)
                .clamp(-PUSH_MPS2 * step.seconds, f64::MAX);
            let after_s = (step.seconds - lag_s).max(0.0);
            let pulling_s = (more_mps.max(0.0) / pull).min(after_s);
            let reached_m = state.position.y
                + now_mps * step.seconds
                + 0.5 * pull * pulling_s * pulling_s
                + more_mps * (after_s - pulling_s);
            step.top_m + (0.35 * step.floor_m).min(60.0).min(0.4 * clearance_m + step.seconds) - reached_m
        };
        self.steps.iter().map(short).fold(0.0, f64::max)
    }
}
