use super::{Situation, countermeasures::soonest_missile, steering::Manoeuvre};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{Vec3, across, unit_or},
};

/// More than any aircraft has, so that the limiter decides.
const ALL_OF_IT_G: f64 = 40.0;

/// Pulls its hardest across the line from a `threat`, the way that takes the least roll.
pub fn break_across(doing: &'static str, threat: Vec3, situation: &Situation) -> Manoeuvre {
    let state = situation.state;
    let out_of_plane = state.course().cross(&situation.toward(threat));
    // With the threat ahead or behind, every way is across its line.
    let way = out_of_plane * out_of_plane.dot(&state.canopy()).signum()
        + across(state.canopy(), state.course()) * 0.3;
    Manoeuvre::pulling(doing, unit_or(way, state.canopy()) * (ALL_OF_IT_G * GRAVITY_MPS2), situation)
}

/// Ignores a missile until it is `break_s` away. A turn begun sooner only spends the speed that the last
/// moment needs.
pub fn timed_break(break_s: f64, situation: &Situation) -> Option<Manoeuvre> {
    let (missile, _) = soonest_missile(situation).filter(|(_, left_s)| *left_s < break_s)?;
    Some(break_across("breaking from a missile", missile.position, situation))
}
