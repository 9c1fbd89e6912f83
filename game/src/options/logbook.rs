use serde::{Deserialize, Serialize};

/// The sums of every flight that the player has flown to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Logbook {
    pub flights: u32,
    pub wins: u32,
    pub seconds: f64,
    pub air_kills: u32,
    pub surface_kills: u32,
    pub landings: u32,
    pub aircraft_lost: u32,
}

impl Logbook {
    pub fn add(&mut self, more: Self) {
        self.seconds += more.seconds;
        for (sum, count) in [
            (&mut self.flights, more.flights),
            (&mut self.wins, more.wins),
            (&mut self.air_kills, more.air_kills),
            (&mut self.surface_kills, more.surface_kills),
            (&mut self.landings, more.landings),
            (&mut self.aircraft_lost, more.aircraft_lost),
        ] {
            *sum = sum.saturating_add(count);
        }
    }
}
