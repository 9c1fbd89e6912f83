//! How the player's target is picked.

use super::Situation;
use crate::{
    maths::Direction,
    world::{AircraftId, Contact, Ids},
};

const NEAR_M: f64 = 6000.0;
/// The player picks a target by pointing within this many radians of it.
const POINTING: f64 = 0.3;

/// The `current` target while it is in the fight, and then the nearest enemy. Aircraft that are near come first, and then
/// those `wanted` for an objective. One that was not `picked` by hand gives way to one of an earlier kind.
pub fn keep_or_nearest<'a, Body>(
    (current, picked): (Option<AircraftId>, Option<AircraftId>),
    wanted: Ids,
    situation: &Situation<'a, Body>,
) -> Option<&'a Contact> {
    let is_remote = |enemy: &Contact| enemy.surface || situation.range_m(enemy) > NEAR_M;
    let is_aside = |enemy: &Contact| is_remote(enemy) && !wanted.contains(&enemy.id.0);
    let kind = |enemy: &Contact| (is_remote(enemy), is_aside(enemy));
    let best =
        || situation.airspace.enemies().min_by_key(|enemy| (kind(enemy), situation.range_m(enemy) as u64));
    match current.and_then(|id| situation.airspace.contact(id)) {
        Some(kept) if current != picked && is_remote(kept) => {
            best().filter(|best| kind(best) < kind(kept)).or(Some(kept))
        }
        kept => kept.or_else(best),
    }
}

/// The enemy after `current` in the roster, going round.
pub fn next_after<Body>(current: Option<AircraftId>, situation: &Situation<Body>) -> Option<AircraftId> {
    let enemies = || situation.airspace.enemies().map(|contact| contact.id);
    enemies().find(|id| Some(*id) > current).or_else(|| enemies().next())
}

/// Radians from the nose to `enemy`.
fn off_the_nose<Body>(enemy: &Contact, situation: &Situation<Body>) -> f64 {
    situation.state.nose().angle_from(&situation.toward(enemy.position))
}

/// The enemy that the nose points at most nearly, if it points at any.
pub fn pointed_at<Body>(situation: &Situation<Body>) -> Option<AircraftId> {
    let off = |enemy: &Contact| off_the_nose(enemy, situation);
    let enemies = situation.airspace.enemies().filter(|enemy| off(enemy) < POINTING);
    enemies.min_by(|a, b| off(a).total_cmp(&off(b))).map(|enemy| enemy.id)
}

/// Whether the nose is near enough to an enemy to pick it.
pub fn is_pointed_near<Body>(id: AircraftId, situation: &Situation<Body>) -> bool {
    situation.airspace.contact(id).is_some_and(|enemy| off_the_nose(enemy, situation) < POINTING)
}
