//! The air round an aircraft, looked up again only when it has climbed or sunk.

use super::{
    Airframe, Craft, Hoverer,
    aerodynamics::{AirFigures, Wing},
};
use crate::{
    stats::{AircraftStats, FlightModel},
    world::Air,
};

/// Over this height, the air's density changes by less than four parts in a thousand.
const STEP_M: f64 = 24.0;

/// It belongs to one set of stats, and must be made anew when they change.
#[derive(Clone, Copy, Debug, Default)]
pub struct KnownAir(Option<(f64, (Air, AirFigures))>);

impl KnownAir {
    /// The aircraft, at a height in metres above the sea.
    pub fn craft<'a>(&mut self, stats: &'a AircraftStats, altitude_m: f64) -> Craft<'a> {
        let wing = match &stats.flight {
            FlightModel::Aerodynamic(model) => Wing::Aerodynamic(model),
            FlightModel::Arcade(model) => Wing::Arcade(model),
            FlightModel::Hover(model) => return Craft::Hovering(Hoverer { stats, model }),
        };
        let known = match self.0 {
            Some((known_m, known)) if (altitude_m - known_m).abs() < STEP_M => known,
            _ => {
                let airframe = Airframe::new(stats, wing, Air::at(altitude_m));
                self.0.insert((altitude_m, (airframe.air, airframe.figures))).1
            }
        };
        Craft::Winged(Airframe::known(stats, wing, known))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn through_a_long_climb_it_stays_within_two_thousandths_of_the_true_stall_speed() {
        let (stats, mut known) = (crate::testing::fighter(), KnownAir::default());
        for altitude_m in (0..20_000).step_by(3).map(f64::from) {
            let exact_mps = Craft::new(&stats, Air::at(altitude_m)).stall_speed_mps();
            assert!((known.craft(&stats, altitude_m).stall_speed_mps() / exact_mps - 1.0).abs() < 2e-3);
        }
    }
}
