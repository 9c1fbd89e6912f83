//! Where a parked flight stands when its formation does not fit on the airfield.

use crate::{
    story::Seat,
    world::{Ground, Strip, geometry::Vec3},
};

/// A formation's place is kept only this far inside the verge, to leave room to turn.
const TURNING_ROOM_M: f64 = 30.0;

/// Moves each of `flight` whose place is off the airfield to one beside its leader's runway, nose in.
/// A flight that is put on an airbase's side of its runway takes the stands.
/// `taken` holds the places of those who stand there already, and gains the flight's.
pub(super) fn park(flight: &mut [Seat], ground: &Ground, taken: &mut Vec<Vec3>) {
    let Some(leader) = flight.first().filter(|leader| leader.parked && ground.is_firm(leader.position))
    else {
        return;
    };
    let Some(strip) = ground.nearest_runway(leader.position).map(|strip| strip.facing(leader.direction))
    else {
        return;
    };
    let mut places = ground.places_beside(strip, strip.locate(leader.position).0);
    let fits = |seat: &Seat| strip.distance_m(seat.position) < Strip::VERGE_M - TURNING_ROOM_M;
    let takes_stands = ground.apron_holding(leader.position).is_some();
    let (kept, moved): (Vec<_>, Vec<_>) =
        flight.iter_mut().enumerate().partition(|(index, seat)| !takes_stands && (*index == 0 || fits(seat)));
    taken.extend(kept.iter().map(|(_, seat)| seat.position));
    for (_, seat) in moved {
        let is_free = |(place, _): &(Vec3, Vec3)| {
            taken.iter().all(|other| (other - place).xz().norm() > 0.9 * Ground::PLACES_APART_M)
        };
        (seat.position, seat.direction) = places.find(is_free).unwrap_or((seat.position, seat.direction));
        taken.push(seat.position);
    }
}
