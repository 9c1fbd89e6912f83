//! Whom a pilot's orders let it attack.

use super::Situation;
use crate::{
    pilot::{Engage, Goal},
    world::Contact,
};

/// It keeps after an enemy until that is this much further off than when it took it up.
pub const CHASE: f64 = 1.5;
/// An enemy that is after whom it escorts counts as this share of its range.
pub const URGENCY: f64 = 0.5;
/// What is on the ground counts as this many times its range, since it will keep while an aircraft is fought off.
const PATIENCE: f64 = 20.0;

/// What to multiply an enemy's range by in choosing a target. `None` if it is to be left alone.
pub fn priority<Body>(enemy: &Contact, is_chasing: bool, situation: &Situation<Body>) -> Option<f64> {
    let patience = if enemy.is_on_the_ground() { PATIENCE } else { 1.0 };
    let Some(assignment) = situation.assignment else { return (!enemy.surface).then_some(patience) };
    let (airspace, own) = (situation.airspace, situation.state.position);
    if !situation.armament.can_attack(enemy, situation.loadout) {
        return None;
    }
    let (range_m, ward) = match &assignment.goal {
        Goal::Attack(group) if group.contains(&enemy.id.0) => {
            return Some(patience);
        }
        Goal::Land(_) | Goal::Withdraw => return None,
        _ if enemy.surface => return None,
        _ if enemy.is_on_wheels => return (assignment.engage == Engage::Freely).then_some(patience),
        Goal::Hold(centre) => ((enemy.position - centre).xz().norm(), 0..0),
        Goal::Escort(group) => {
            let ward = airspace.members(group).next().map_or(own, |ward| ward.position);
            ((enemy.position - ward).norm(), group.clone())
        }
        Goal::Circle { centre, radius_m } => ((enemy.position - centre).xz().norm() - radius_m, 0..0),
        _ => (situation.range_m(enemy), 0..0),
    };
    let is_near = range_m < assignment.range_m * if is_chasing { CHASE } else { 1.0 };
    let victim = enemy.target.and_then(|id| airspace.contact(id));
    let threatens_ward = victim.is_some_and(|victim| ward.contains(&victim.id.0));
    let is_in_flight = |victim: &Contact| {
        victim.flight_place.zip(situation.flight_place).is_some_and(|(its, own)| its.flight == own.flight)
    };
    let attacks =
        threatens_ward || victim.is_some_and(|victim| victim.id == situation.id || is_in_flight(victim));
    let allowed = match assignment.engage {
        Engage::Never => false,
        Engage::WhenAttacked => is_near && (attacks || is_chasing),
        Engage::InRange => is_near,
        Engage::Freely => true,
    };
    allowed.then_some(if threatens_ward { URGENCY } else { 1.0 })
}
