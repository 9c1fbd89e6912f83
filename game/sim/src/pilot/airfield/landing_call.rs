//! What a tower hears of one who is coming in to land.

use super::FieldPerformance;
use crate::{
    flight::{RunwayCall, RunwayNeed},
    pilot::{GlidePath, Situation},
    world::Strip,
};

/// It is off the runway this long after it has slowed.
pub const VACATING_S: f64 = 14.0;

/// What to tell the tower of a landing on `strip`, `lane_m` right of the runway's centre line and `to_go_m` from here.
pub fn landing_call(
    need: RunwayNeed,
    (strip, lane_m): (Strip, f64),
    to_go_m: f64,
    situation: &Situation,
) -> RunwayCall {
    let field = FieldPerformance::new(&situation.airframe, strip, situation.sky);
    let ground_mps = (GlidePath::speeds_mps(&situation.airframe.in_air(situation.airframe.air)).1
        + field.tailwind_mps())
    .max(10.0);
    RunwayCall {
        end: situation.ground.end_number(&strip) as u16,
        need,
        from_m: 0.0,
        to_m: (1.25 * field.landing_m(GlidePath::POWERED_SLOPE) + 100.0) as f32,
        lane_m: lane_m as f32,
        due_s: (to_go_m.max(0.0) / ground_mps) as f32,
        busy_s: (2.0 * field.stopping_m(ground_mps) / ground_mps + VACATING_S) as f32,
    }
}

/// What a tower sees of a player who flies by hand: a landing, if they are lined up and low with the gear down.
pub fn players_call(situation: &Situation) -> Option<RunwayCall> {
    let state = situation.state;
    let strip = situation
        .ground
        .nearest_runway(state.position)
        .filter(|_| state.systems.gear_lever_down && state.systems.wheels_touching() == 0)?
        .facing(state.velocity);
    let (along_m, right_m) = strip.locate(state.position);
    let is_lined_up = right_m.abs() < strip.width_m - 0.1 * along_m.min(0.0)
        && situation.track().dot(&strip.direction) > 0.9;
    let is_coming_down = state.velocity.y < 0.5
        && state.position.y - strip.threshold.y < 60.0 - 0.2 * along_m.min(0.0)
        && along_m < 0.5 * strip.length_m;
    (is_lined_up && is_coming_down)
        .then(|| landing_call(RunwayNeed::Landing, (strip, 0.0), -along_m, situation))
}
