//! Pulls up when a pull-out would only just clear the ground, or an obstacle.

use super::{
    Situation,
    avoid_aircraft::{USUAL_CAUTION, avoid_aircraft},
    climb_first::{WantedPull, climb_first},
    pull_out::{PullOut, escape_climb},
    steering::Manoeuvre,
};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{UP, Vec3, across, level_or, unit_or},
};
use crate::{
    maths::Portable,
    pilot::navigation::{Figure, Height, Navigator, Passage},
};

/// Probing is most of what a pilot costs, and little changes in this time.
const PROBE_S: f64 = 0.12;
/// The sine of a dive from which a pull-out could face any way.
const STEEP_DIVE: f64 = -0.7;
const HOLD_S: f64 = 0.6;
/// A swerve from another aircraft needs clear air for this long ahead.
const SWERVE_S: f64 = 6.0;

/// The player is warned only when a pull-out begun now would be this close.
const WARNING_CLEARANCE_M: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct AvoidGround {
    left_s: f64,
    /// Its course when it found that it could not simply climb over, and what finds it a way round.
    barred_course: Option<Vec3>,
    navigator: Navigator,
    probe_s: f64,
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
        (self.left_s, self.probe_s) = (self.left_s - situation.elapsed_s, self.probe_s - situation.elapsed_s);
        if self.probe_s <= 0.0 {
            self.probe_s = PROBE_S;
            let pull_out = PullOut::new(situation, [situation.level_course(); 2], clearance_m);
            self.lowest_m = pull_out.lowest_m(None, situation);
            if self.lowest_m < clearance_m
                || (!pull_out.is_above_all && may_turn_into_ground(&pull_out, situation, clearance_m))
            {
                self.left_s = HOLD_S;
            }
        }
        if self.left_s <= 0.0 {
            self.barred_course = None;
            return None;
        }
        let (state, airframe, ahead) = (situation.state, &situation.airframe, situation.level_course());
        let pulled_out = state.velocity.y > 0.0;
        if pulled_out && let Some(swerve) = swerve_in_a_climb(situation) {
            return Some(swerve);
        }
        let is_barred = self.barred_course.is_some() || (pulled_out && self.lowest_m < 0.8 * clearance_m);
        if is_barred && state.course().y > -0.1 {
            let course = *self.barred_course.get_or_insert(ahead);
            let line = (
                Figure::Toward(state.position + course * 1e5),
                Height { altitude_m: f64::INFINITY, floor_m: clearance_m },
            );
            let passage =
                Passage { ignores_boundary: true, ..Passage::new("pulling up", state.speed_mps()).tight() };
            return Some(Manoeuvre { power: 1.0, ..self.navigator.fly(line, passage, situation) });
        }
        self.barred_course = None;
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
        Some(climb_away(situation))
    }
}

/// Others may be pulling up beside it. It swerves from them if the ground leaves it the time.
fn swerve_in_a_climb(situation: &Situation) -> Option<Manoeuvre> {
    let (state, mut swerve) = (situation.state, avoid_aircraft(&USUAL_CAUTION, situation)?);
    swerve.aim = level_or(swerve.aim, situation.level_course()) + UP * swerve.aim.y.max(0.0);
    swerve.aim.normalize_mut();
    let is_clear = |way: Vec3| {
        situation
            .ground
            .first_hit(state.position, state.position + way * (SWERVE_S * state.speed_mps()))
            .is_none()
    };
    (is_clear(swerve.aim) && is_clear(state.course())).then_some(swerve)
}

/// Climbs as steeply as it can afford.
fn climb_away(situation: &Situation) -> Manoeuvre {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (speed, climb) = (state.speed_mps(), state.course().y.clamp(-1.0, 1.0).arcsine());
    let most_mps2 = airframe.available_g(speed).max(1.0) * GRAVITY_MPS2;
    let pull = WantedPull {
        up_mps2: GRAVITY_MPS2 * climb.cosine()
            + 2.0 * speed * (escape_climb(speed / airframe.stall_speed_mps()) - climb),
        right_mps2: 0.0,
        least_g: 0.5,
        most_mps2,
    };
    climb_first("pulling up", pull, |_| 0.0, situation)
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
