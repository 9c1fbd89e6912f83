//! The ace's attack: which pursuit to fly, and at what speed and height.

use super::{
    Situation,
    pursue::Tracker,
    steering::{Manoeuvre, power_for},
};
use crate::{
    maths::{Direction, Portable},
    stats::AceStats,
    weapons::Intercept,
    world::{
        Contact,
        geometry::{UP, unit_or},
    },
};

/// Further off the nose than this, in radians, it is in a turning fight.
const TURNING: f64 = 0.6;
/// It plans to reach its place behind the target in this time.
const CLOSING_S: f64 = 5.0;
/// It is about to overshoot when it would reach the target within this time.
const OVERSHOOT_S: f64 = 2.5;
/// The whole of its trade of height is made at this share above or below the speed that it wants.
const FULL_TRADE: f64 = 0.2;

pub fn manage_pursuit(
    stats: &AceStats,
    tracker: &mut Tracker,
    situation: &Situation,
    target: &Contact,
    lead: Option<Intercept>,
) -> Manoeuvre {
    let state = situation.state;
    let (bearing, range_m) = (situation.toward(target.position), situation.range_m(target));
    let closing_mps = (state.velocity - target.velocity).dot(&bearing);
    let is_behind =
        situation.air_velocity_of(target).dot(&bearing) > 0.0 && state.nose().angle_from(&bearing) < TURNING;
    let path_at = |seconds: f64| situation.toward(target.position + target.velocity * seconds);
    let (doing, aim) = match lead {
        _ if is_behind && range_m < closing_mps * OVERSHOOT_S => ("lag pursuit", path_at(-stats.lag_s)),
        Some(lead) => ("aiming the gun", lead.direction),
        None => ("lead pursuit", path_at(stats.lead_s.min(range_m / 1500.0))),
    };
    let drift = tracker.follow(aim, situation);
    let corner_mps = stats.corner_share * situation.airframe.corner_speed_mps();
    let speed_mps = match is_behind {
        true => (situation.air_velocity_of(target).norm() + (range_m - stats.trail_m) / CLOSING_S)
            .max(stats.speed.recover_until_stalls * situation.airframe.stall_speed_mps()),
        false if state.nose().angle_from(&bearing) < TURNING => corner_mps.max(stats.speed.max_fighting_mps),
        false => corner_mps,
    };
    let turning = (state.nose().angle_from(&aim) / TURNING - 1.0).clamp(0.0, 1.0);
    let surplus = ((state.speed_mps() / corner_mps - 1.0) / FULL_TRADE).clamp(-1.0, 1.0);
    let traded = unit_or(aim + UP * (turning * surplus * stats.trade_deg.to_radians()).tangent(), aim);
    // In a hard turn drag does the slowing, so power comes off only well above the mark.
    let power = power_for(situation, speed_mps * (1.0 + 0.15 * turning));
    Manoeuvre { aim_drift: drift.unwrap_or_default(), power, ..Manoeuvre::toward(doing, traded) }
}
