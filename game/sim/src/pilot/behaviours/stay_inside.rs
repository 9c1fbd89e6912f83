use super::{
    Situation,
    steering::{Manoeuvre, power_for},
};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{FORWARD, unit_or},
};
use std::f64::consts::PI;

/// Room kept in hand, in turn radii and in seconds of flight.
const TURN_RADII: f64 = 2.0;
const REACTION_S: f64 = 3.0;
/// The turn ends when the course is within 60° of the middle.
const INWARD_ENOUGH: f64 = 0.5;
/// A turn wider than this share of the area's radius has to be made tighter.
const WIDEST_TURN: f64 = 0.2;
const DESCENT: f64 = 0.45;

/// Turns back before the mission's boundary.
pub fn stay_inside(situation: &Situation) -> Option<Manoeuvre> {
    let (state, boundary, airframe) = (situation.state, situation.boundary, &situation.airframe);
    let speed = state.speed_mps();
    let turn_radius_m = speed * speed / (GRAVITY_MPS2 * (airframe.available_g(speed) - 1.0).max(0.5));
    let inward = unit_or(boundary.inward(state.position), FORWARD);
    // The wind carries it on through half a turn.
    let drift_m =
        (-situation.wind().dot(&inward)).max(0.0) * (REACTION_S + PI * turn_radius_m / speed.max(1.0));
    let room_m = (TURN_RADII * turn_radius_m + REACTION_S * speed + drift_m).min(0.9 * boundary.radius_m);
    let margin_m = boundary.margin_m(state.position);
    if margin_m >= 0.0 && (margin_m >= room_m || situation.track().dot(&inward) >= INWARD_ENOUGH) {
        return None;
    }
    if turn_radius_m < WIDEST_TURN * boundary.radius_m {
        return Some(Manoeuvre::toward("turning back", situation.nose_for(inward, 0.0)));
    }
    // Above corner speed, slowing tightens the turn. Below it, only thicker air does.
    let corner_mps = airframe.corner_speed_mps();
    let climb = if speed > 1.2 * corner_mps { 0.0 } else { -DESCENT };
    Some(Manoeuvre {
        power: power_for(situation, corner_mps),
        ..Manoeuvre::toward("turning back", situation.nose_for(inward, climb))
    })
}
