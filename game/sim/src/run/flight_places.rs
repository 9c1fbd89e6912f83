//! Who flies with whom.

use crate::{
    stats::{Library, Mind},
    story::{Formation, Seat},
    world::{AircraftId, FlightPlace, geometry::facing},
};
use fyrox::fxhash::FxHashMap;

/// The spacing of wingmen who join a flight that they did not start in.
const SPACING_M: f64 = 40.0;

/// Each seat's place in a flight. A spawn's aircraft keep the formation that they start in. Wingmen
/// with no leader or orders of their own join the player, or the first other aircraft of their side.
pub fn flight_places(
    seats: &[Seat],
    library: &Library,
    has_orders: impl Fn(&Seat) -> bool,
) -> Vec<Option<FlightPlace>> {
    let is_wingman = |seat: &Seat| {
        !seat.player && library.pilot(&seat.pilot).is_ok_and(|pilot| matches!(pilot.mind, Mind::Wingman(_)))
    };
    let mut firsts = FxHashMap::default();
    let mut flight_places: Vec<Option<FlightPlace>> =
        Vec::from_iter(seats.iter().enumerate().map(|(index, seat)| {
            let first = *firsts.entry((seat.node, seat.team as u8, seat.wave)).or_insert(index);
            (seat.node.is_some() && !seat.surface).then_some(())?;
            let leader = &seats[first];
            (!is_wingman(leader) || has_orders(leader)).then(|| FlightPlace {
                flight: AircraftId(first),
                slot: seat.airborne_slot.unwrap_or_else(|| {
                    facing(leader.direction).inverse() * (seat.position - leader.position)
                }),
            })
        }));
    for (index, seat) in seats.iter().enumerate().filter(|(_, seat)| is_wingman(seat)) {
        let side = seats.iter().enumerate().filter(|(_, other)| other.team == seat.team && !other.surface);
        let Some((leader, _)) = side
            .min_by_key(|(_, other)| (!other.player, is_wingman(other)))
            .filter(|_| flight_places[index].is_none())
        else {
            continue;
        };
        let flight = flight_places[leader]
            .get_or_insert(FlightPlace { flight: AircraftId(leader), slot: Default::default() })
            .flight;
        let is_free = |slot: &_| {
            flight_places
                .iter()
                .flatten()
                .all(|other| other.flight != flight || other.slot.metric_distance(slot) > 0.9 * SPACING_M)
        };
        let slot =
            (1..).map(|place| Formation::Vic.slot(place) * SPACING_M).find(is_free).unwrap_or_default();
        flight_places[index].get_or_insert(FlightPlace { flight, slot });
    }
    flight_places
}
