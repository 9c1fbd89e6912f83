//! The parts that a hit breaks, and when an aircraft is in no state to fight.

use super::Combatant;
use crate::{flight::AircraftPart, run::RunContext};
use rand::{Rng, seq::IteratorRandom};
use strum::VariantArray;

/// A hit breaks a part with this many times the chance of the share of the health that it takes.
const BREAKAGE: f64 = 1.2;
/// With less than this share of its health, or this many parts broken, it is a cripple.
const CRIPPLED: (f64, usize) = (0.25, 3);

impl Combatant {
    /// Lets a hit that took `amount` of its health break something.
    pub(in crate::run) fn risk_a_part(&mut self, amount: f64, run: &RunContext) {
        let Some(stats) =
            run.library.aircraft(&self.seat.aircraft).ok().filter(|_| run.breaks_parts && !self.seat.surface)
        else {
            return;
        };
        let is_whole = |part: &&AircraftPart| {
            !self.damage.has(**part)
                && match part {
                    AircraftPart::Engine => !stats.is_glider(),
                    AircraftPart::Aileron | AircraftPart::Elevator => !stats.hovers(),
                    AircraftPart::Gear => stats.gear.as_ref().is_some_and(|gear| gear.travel_s > 0.0),
                    AircraftPart::Radar => stats.radar.is_some(),
                    AircraftPart::Fuel => self.upkeep.tanks.is_some(),
                }
        };
        if self.rng.gen_bool((BREAKAGE * amount / self.loadout.health).min(1.0))
            && let Some(part) = AircraftPart::VARIANTS.iter().filter(is_whole).choose(&mut self.rng)
        {
            self.damage = self.damage.with(*part);
        }
    }

    pub(in crate::run) fn must_go_home(&self, run: &RunContext) -> bool {
        let is_crippled = || {
            self.damage.has(AircraftPart::Engine)
                || self.damage.has(AircraftPart::Fuel)
                || self.health() < CRIPPLED.0
                || self.damage.parts().count() >= CRIPPLED.1
        };
        self.upkeep.is_short_of_fuel()
            || (run.breaks_parts && !self.seat.surface && !self.loadout.rams && is_crippled())
    }
}
