use super::{Situation, steering::Manoeuvre};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{FORWARD, unit_or},
};

/// Room kept in hand, in turn radii and in seconds of flight.
const TURN_RADII: f64 = 2.0;
const REACTION_S: f64 = 3.0;
/// The turn ends when the course is within 60° of the middle.
const INWARD_ENOUGH: f64 = 0.5;

/// Turns back before the mission's boundary.
pub fn stay_inside(situation: &Situation) -> Option<Manoeuvre> {
    let (state, boundary) = (situation.state, situation.boundary);
    let speed = state.speed_mps();
    let turn_radius_m =
        speed * speed / (GRAVITY_MPS2 * (situation.airframe.available_g(speed) - 1.0).max(0.5));
    let room_m = (TURN_RADII * turn_radius_m + REACTION_S * speed).min(0.7 * boundary.radius_m);
    let inward = unit_or(boundary.inward(state.position), FORWARD);
    let margin_m = boundary.margin_m(state.position);
    let leaving =
        margin_m < 0.0 || (margin_m < room_m && situation.level_course().dot(&inward) < INWARD_ENOUGH);
    leaving.then(|| Manoeuvre::toward(situation.nose_for(inward, 0.0)))
}
