//! Sides that are chosen for one run, in place of a mission's own.

use crate::{
    story::{Formation, Seat},
    world::{
        Boundary, Ground, Stream, Team, chance,
        geometry::{FORWARD, RIGHT, UP, Vec3, facing, on_heading},
    },
};
use rand::Rng;

/// Skirmish flights have this many aircraft, this far apart, with twice that between flights.
const FLIGHT_SIZE: u32 = 9;
const SPACING_M: f64 = 150.0;
/// Three such flights, one over another, make a block this many spacings wide.
const BLOCK_WIDTH: f64 = 11.0;
/// A side is at most this many times as wide as the radius of the boundary.
const FRONT: f64 = 1.25;
const DEFAULT_RANGE_M: f64 = 6000.0;
const DEFAULT_ALTITUDE_M: f64 = 1500.0;
/// How far the seed moves each side's start, sideways and up, and how far it turns it.
const SCATTER_M: (f64, f64) = (400.0, 150.0);
const SCATTER_DEG: f64 = 5.0;

/// Some aircraft of one kind, with one kind of pilot.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub count: u32,
    pub aircraft: String,
    pub pilot: String,
}

/// Sides chosen for one run, in a mirrored head-on start. A side with no flights keeps the
/// mission's own aircraft.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skirmish {
    pub blue: Vec<Flight>,
    pub red: Vec<Flight>,
    pub range_m: Option<f64>,
    /// Above the highest ground under either side.
    pub altitude_m: Option<f64>,
}

impl Skirmish {
    /// The seats that replace the mission's `own`. `speed_mps` gives an aircraft's starting speed at a height.
    pub fn seats(
        &self,
        own: &[Seat],
        ground: &Ground,
        boundary: &Boundary,
        seed: u64,
        speed_mps: impl Fn(&str, f64) -> f64,
    ) -> Vec<Seat> {
        let mut rng = chance(seed, Stream::Skirmish);
        let half_range_m = 0.5 * self.range_m.unwrap_or(DEFAULT_RANGE_M);
        let blocks_abreast = ((FRONT * boundary.radius_m / (BLOCK_WIDTH * SPACING_M)) as u32).max(1);
        let mut seats = Vec::new();
        for (team, flights, heading_deg) in [(Team::Blue, &self.blue, 0.0), (Team::Red, &self.red, 180.0)] {
            let axes = facing(on_heading(heading_deg));
            let scatter = RIGHT * rng.gen_range(-1.0..1.0) * SCATTER_M.0.min(0.15 * half_range_m)
                + UP * rng.gen_range(0.0..SCATTER_M.1);
            let direction = on_heading(heading_deg + rng.gen_range(-SCATTER_DEG..SCATTER_DEG));
            let lead = Vec3::new(boundary.centre.x, 0.0, boundary.centre.z)
                + axes * (scatter - FORWARD * half_range_m);
            seats.extend((0..).zip(side_seats(team, flights, own)).map(|(index, seat)| Seat {
                name: format!("{team} {}", index + 1),
                team,
                player: team == Team::Blue && index == 0,
                position: lead + axes * slot(index, blocks_abreast) * SPACING_M,
                direction,
                ..seat
            }));
        }
        let highest_m = seats.iter().map(|seat| ground.height_m(seat.position)).fold(0.0, f64::max);
        for seat in &mut seats {
            seat.position.y += highest_m + self.altitude_m.unwrap_or(DEFAULT_ALTITUDE_M);
            seat.speed_mps = speed_mps(&seat.aircraft, seat.position.y);
        }
        seats
    }
}

/// A side's aircraft, pilots and overrides, with the player's first.
fn side_seats(team: Team, flights: &[Flight], own: &[Seat]) -> Vec<Seat> {
    let seat_for = |aircraft: &str, pilot: &str| Seat {
        aircraft: aircraft.into(),
        pilot: pilot.into(),
        ..Seat::default()
    };
    if flights.is_empty() {
        let mut side: Vec<_> = own.iter().filter(|seat| seat.team == team).collect();
        side.sort_by_key(|seat| !seat.player);
        return side
            .into_iter()
            .map(|seat| Seat {
                overrides: seat.overrides.clone(),
                loadout_name: seat.loadout_name.clone(),
                ..seat_for(&seat.aircraft, &seat.pilot)
            })
            .collect();
    }
    flights
        .iter()
        .flat_map(|flight| (0..flight.count).map(|_| seat_for(&flight.aircraft, &flight.pilot)))
        .collect()
}

/// Blocks side by side and then in ranks, in spacings from the leader.
fn slot(index: u32, blocks_abreast: u32) -> Vec3 {
    let (line, block) = (index / FLIGHT_SIZE % 3, index / FLIGHT_SIZE / 3);
    Formation::Abreast.slot(index % FLIGHT_SIZE)
        + UP * (2.0 * f64::from(line))
        + Formation::Abreast.slot(block % blocks_abreast) * BLOCK_WIDTH
        - FORWARD * (6.0 * f64::from(block / blocks_abreast))
}
