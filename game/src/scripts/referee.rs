//! Decides when a run is over, and who won.

use super::sortie::Sortie;
use crate::world::{Airspace, Team};
use serde::Serialize;

/// How a run ended for the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Blue was the last side flying.
    Success,
    /// Blue was wiped out, or the player left the area.
    Failure,
    /// Time ran out first.
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    pub winner: Option<Team>,
    pub seconds: f64,
}

/// The last side flying wins, once it has outlived the missiles that chase it.
pub(super) fn judge<'a>(
    mut sorties: impl Iterator<Item = &'a Sortie>,
    airspace: &Airspace,
    seconds: f64,
) -> Option<Verdict> {
    let flying = |team| airspace.contacts.iter().any(|contact| contact.team == team);
    let (blue, red) = (flying(Team::Blue), flying(Team::Red));
    let chased =
        airspace.missiles.iter().any(|missile| missile.target.and_then(|id| airspace.contact(id)).is_some());
    let deserted = sorties.any(|sortie| sortie.seat.player && sortie.score.left_area);
    if !deserted && ((blue && red) || chased) {
        return None;
    }
    Some(match blue && !deserted {
        true => Verdict { outcome: Outcome::Success, winner: Some(Team::Blue), seconds },
        false => Verdict { outcome: Outcome::Failure, winner: red.then_some(Team::Red), seconds },
    })
}
