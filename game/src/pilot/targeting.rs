use super::Situation;
use crate::world::{AircraftId, Contact};

/// The `current` target while it is in the fight, and then the nearest enemy.
pub fn keep_or_nearest<'a>(current: Option<AircraftId>, situation: &Situation<'a>) -> Option<&'a Contact> {
    let range = |contact: &Contact| (contact.position - situation.state.position).norm_squared();
    (current.and_then(|id| situation.airspace.contact(id))).or_else(|| {
        situation.airspace.enemies_of(situation.team).min_by(|a, b| range(a).total_cmp(&range(b)))
    })
}

/// The enemy after `current` in the roster, going round.
pub fn next_after(current: Option<AircraftId>, situation: &Situation) -> Option<AircraftId> {
    let enemies = || situation.airspace.enemies_of(situation.team).map(|contact| contact.id);
    enemies().find(|id| Some(*id) > current).or_else(|| enemies().next())
}
