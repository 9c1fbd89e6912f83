//! Pulls up when a pull-out would only just clear the ground, or an obstacle.

use super::{
    Situation,
    climb_first::{WantedPull, climb_first},
    pull_out::{PullOut, escape_climb, turning_g},
    steering::Manoeuvre,
};
use crate::world::{
    GRAVITY_MPS2, TICK,
    geometry::{Quat, UP, Vec3, across, unit_or},
};

/// Probing is most of what a pilot costs, and little changes in a tick.
const TICKS_PER_PROBE: u64 = 4;
/// The sine of a dive from which a pull-out could face any way.
const STEEP_DIVE: f64 = -0.7;
const HOLD_S: f64 = 0.6;
/// Ways round ground that it cannot climb over, in radians from its course.
const DETOURS: [f64; 6] = [-0.6, 0.6, -1.3, 1.3, -2.8, 2.8];
const DETOUR_S: f64 = 0.7;
/// The player is warned only when a pull-out begun now would be this close.
const WARNING_CLEARANCE_M: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct AvoidGround {
    left_s: f64,
    /// The way round that it has chosen, and the time until it thinks again.
    detour: Option<Vec3>,
    review_s: f64,
    ticks: u64,
    lowest_m: f64,
}

impl AvoidGround {
    /// A pull-up if one is needed, and otherwise what the pilot `wanted`.
    pub fn guard(&mut self, clearance_m: f64, wanted: Manoeuvre, situation: &Situation) -> Manoeuvre {
        if wanted.minds_the_ground {
            *self = Self::default();
            return wanted;
        }
        self.react(clearance_m, situation).unwrap_or(wanted)
    }

    fn react(&mut self, clearance_m: f64, situation: &Situation) -> Option<Manoeuvre> {
        self.left_s -= TICK;
        if self.ticks.is_multiple_of(TICKS_PER_PROBE) {
            let pull_out = PullOut::new(situation, [situation.level_course(); 2], clearance_m);
            self.lowest_m = pull_out.lowest_m(None, situation);
            if self.lowest_m < clearance_m
                || (!pull_out.is_above_all && may_turn_into_ground(&pull_out, situation, clearance_m))
            {
                self.left_s = HOLD_S;
            }
        }
        self.ticks += 1;
        if self.left_s <= 0.0 {
            self.detour = None;
            return None;
        }
        let (state, airframe, ahead) = (situation.state, &situation.airframe, situation.level_course());
        let pulled_out = state.velocity.y > 0.0;
        self.review_s -= TICK;
        if !pulled_out {
            self.detour = None;
        } else if self.review_s <= 0.0 && (self.lowest_m < 0.8 * clearance_m || self.detour.is_some()) {
            (self.detour, self.review_s) =
                (Some(best_detour(situation, clearance_m, self.detour.unwrap_or(ahead))), DETOUR_S);
        }
        let stalls = state.speed_mps() / airframe.stall_speed_mps();
        // Past corner speed, more speed only widens the pull-out.
        let too_fast = !pulled_out && stalls * stalls > 1.3 * airframe.handling.max_g;
        if !pulled_out {
            let aim = situation.nose_for(ahead, escape_climb(stalls));
            return Some(Manoeuvre {
                power: if too_fast { -1.0 } else { 1.0 },
                ..Manoeuvre::toward("pulling up", aim)
            });
        }
        Some(climb_away(self.detour.unwrap_or(ahead), situation))
    }
}

/// Climbs as steeply as it can afford, and turns toward `course`.
fn climb_away(course: Vec3, situation: &Situation) -> Manoeuvre {
    let (state, airframe, ahead) = (situation.state, &situation.airframe, situation.level_course());
    let (speed, right, climb) =
        (state.speed_mps(), ahead.cross(&UP), state.course().y.clamp(-1.0, 1.0).asin());
    let most_mps2 = airframe.available_g(speed).max(1.0) * GRAVITY_MPS2;
    let pull = WantedPull {
        up_mps2: GRAVITY_MPS2 * climb.cos()
            + 2.0 * speed * (escape_climb(speed / airframe.stall_speed_mps()) - climb),
        right_mps2: speed * course.dot(&right).atan2(course.dot(&ahead)),
        least_g: 0.5,
        most_mps2,
    };
    climb_first("pulling up", pull, |_| turning_g(most_mps2 / GRAVITY_MPS2) * GRAVITY_MPS2, situation)
}

/// A hard turn or a steep dive can end on another heading than the one it has now.
fn may_turn_into_ground(pull_out: &PullOut, situation: &Situation, clearance_m: f64) -> bool {
    let (state, ahead) = (situation.state, situation.level_course());
    let turning_to =
        [0.25, 0.7].map(|bend| unit_or(across(state.course() + state.canopy() * bend, UP), ahead));
    let all_round =
        [ahead.cross(&UP), -ahead, UP.cross(&ahead)].into_iter().filter(|_| state.course().y < STEEP_DIVE);
    all_round.chain(turning_to).any(|course| pull_out.lowest_m(Some(course), situation) < 0.7 * clearance_m)
}

/// Whether this is the last moment for a pull-out.
pub fn must_pull_up(situation: &Situation) -> bool {
    // Level flight is the pilot's own business, however low.
    let limit_m = WARNING_CLEARANCE_M.min(0.5 * situation.ground.clearance_m(situation.state.position));
    PullOut::new(situation, [situation.level_course(); 2], limit_m).lowest_m(None, situation) < limit_m
}

/// The course that clears the ground best. It keeps to the `chosen` one unless another is clearly better.
fn best_detour(situation: &Situation, enough_m: f64, chosen: Vec3) -> Vec3 {
    let ahead = situation.level_course();
    let rated = |course: Vec3| {
        (course, PullOut::new(situation, [ahead, course], enough_m).lowest_m(None, situation).min(enough_m))
    };
    let others = DETOURS.into_iter().map(|angle| rated(Quat::from_scaled_axis(UP * angle) * ahead));
    others.fold(rated(chosen), |best, next| if next.1 > best.1 + 0.1 * enough_m { next } else { best }).0
}
