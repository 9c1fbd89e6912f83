use crate::{
    story::Seat,
    world::{
        Boundary, Ground,
        geometry::{UP, Vec3, facing, on_heading},
    },
};

/// How a run skips ahead, so that a designer can try a late part of a mission.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeadStart {
    /// Where the player starts, and on what heading in degrees.
    pub place: Option<(Vec3, f64)>,
    /// The names of triggers that fire at once.
    pub triggers: Vec<String>,
}

impl HeadStart {
    /// Moves the player's whole flight, to the nearest place that is inside the boundary and over the ground.
    /// `flying_mps` gives the speed at a height for an aircraft that was parked.
    pub(crate) fn move_player(
        &self,
        seats: &mut [Seat],
        ground: &Ground,
        boundary: &Boundary,
        flying_mps: impl Fn(&str, f64) -> f64,
    ) {
        let Some(((place, heading_deg), player)) =
            self.place.zip(seats.iter().find(|seat| seat.player).cloned())
        else {
            return;
        };
        let (place, direction) = (boundary.confine(place, boundary.rim_m()), on_heading(heading_deg));
        for seat in seats.iter_mut().filter(|seat| seat.is_with(&player)) {
            let position = place
                + facing(direction) * facing(player.direction).inverse() * (seat.position - player.position);
            (seat.position, seat.direction) =
                (position + UP * (Seat::CLEARANCE_M - ground.clearance_m(position)).max(0.0), direction);
            if std::mem::take(&mut seat.parked) {
                seat.speed_mps = flying_mps(&seat.aircraft, seat.position.y);
            }
        }
    }
}
