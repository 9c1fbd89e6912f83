//! Beating a radar missile: by running if there is room, and else by turning side-on low down.

use super::{Situation, countermeasures::soonest_missile, steering::Manoeuvre};
use crate::{
    maths::Direction,
    pilot::navigation::{Figure, Height, Navigator, Passage},
    stats::LongRangeStats,
    world::{
        Chance,
        geometry::{angle_to_the_right, level_or, turned_right},
    },
};
use rand::Rng;
use std::f64::consts::{FRAC_PI_2, PI};

/// It dives to this height over the ground, in this time, and no more steeply than this many radians.
const LOW_M: f64 = 450.0;
const DIVING_S: f64 = 4.0;
const STEEPEST_DIVE: f64 = 0.8;
/// Neighbours keep to this many heights, this far apart.
const LANES: (usize, f64) = (5, 70.0);
/// Within this of that height, and with a dive of less than this sine, it follows the ground.
const LEVELLING_M: f64 = 250.0;
const LEVEL_ENOUGH: f64 = 0.4;
/// It runs only with this much room between it and the boundary.
const RUNNING_ROOM_M: f64 = 4000.0;
/// Nearer than this to being hit, it is time for a last break.
const TOO_LATE_S: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct RadarDefence {
    /// While it defends, the radians from the missile's bearing at which it flies.
    angle: Option<f64>,
}

impl RadarDefence {
    /// Near the ground it goes down to `lowest_m`, where hills may hide it.
    pub fn react(
        &mut self,
        stats: &LongRangeStats,
        (navigator, lowest_m): (&mut Navigator, f64),
        situation: &Situation,
        rng: &mut Chance,
    ) -> Option<Manoeuvre> {
        let (state, angle) = (situation.state, self.angle.take());
        let (missile, left_s) = soonest_missile(situation).filter(|(missile, left_s)| {
            missile.homes_by_radar && (angle.is_some() || *left_s < stats.defend_s)
        })?;
        let (offset, track) = (missile.position - state.position, situation.track());
        let bearing = level_or(offset, track);
        let angle = *self.angle.insert(angle.unwrap_or_else(|| {
            let side = angle_to_the_right(bearing, track).signum();
            // It loses ground while it turns round.
            let turning_m = state.speed_mps() * (PI - bearing.angle_from(&track)) * 2.5;
            let can_run = offset.norm() > missile.chase_m + turning_m
                && situation.boundary.margin_m(state.position) > RUNNING_ROOM_M;
            if can_run {
                PI
            } else {
                side * FRAC_PI_2 + stats.side_on_error_deg.to_radians() * rng.gen_range(-1.0..1.0)
            }
        }));
        let (clearance_m, lane_m) =
            (situation.ground.clearance_m(state.position), LANES.1 * (situation.id.0 % LANES.0) as f64);
        let dive = (clearance_m - LOW_M - lane_m) / (DIVING_S * state.speed_mps().max(1.0));
        let (doing, dive) =
            if angle == PI { ("running from a missile", dive.min(0.15)) } else { ("turning side-on", dive) };
        if clearance_m < LOW_M + lane_m + LEVELLING_M
            && state.course().y > -LEVEL_ENOUGH
            && left_s > TOO_LATE_S
        {
            let line = (
                Figure::Toward(state.position + turned_right(bearing, angle) * 1e5),
                Height::over_ground(lowest_m + 0.1 * lane_m),
            );
            return Some(navigator.fly(line, Passage::new(doing, state.speed_mps()).tight(), situation));
        }
        // A step at a time, so that it turns level and does not pull through the vertical.
        let way =
            turned_right(track, angle_to_the_right(track, turned_right(bearing, angle)).clamp(-1.0, 1.0));
        (left_s > TOO_LATE_S)
            .then(|| Manoeuvre::toward(doing, situation.nose_for(way, -dive.clamp(0.0, STEEPEST_DIVE))))
    }
}
