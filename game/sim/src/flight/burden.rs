//! What stores, spent fuel and damage do to an aircraft's numbers.

use crate::stats::{AircraftStats, FlightModel};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, VariantArray};

/// The shares that are left of the thrust, of a control surface's effect, and of the brakes.
const THRUST_LEFT: f64 = 0.55;
const CONTROL_LEFT: f64 = 0.5;
const BRAKES_LEFT: f64 = 0.7;
/// However much fuel a file gives, this share of the mass is the aircraft itself.
const LEAST_MASS: f64 = 0.2;

/// Something of an aircraft's that a hit can break.
// Replays store a variant's position, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum AircraftPart {
    Engine,
    Aileron,
    Elevator,
    /// It drops, and stays down.
    Gear,
    Radar,
    /// It leaks.
    Fuel,
}

/// The parts that are broken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage(u8);

impl Damage {
    pub fn has(self, part: AircraftPart) -> bool {
        self.0 >> part as u8 & 1 == 1
    }

    pub fn with(self, part: AircraftPart) -> Self {
        Self(self.0 | 1 << part as u8)
    }

    pub fn is_none(&self) -> bool {
        self.0 == 0
    }

    pub fn parts(self) -> impl Iterator<Item = AircraftPart> + Clone {
        <AircraftPart as strum::VariantArray>::VARIANTS.iter().copied().filter(move |part| self.has(*part))
    }
}

/// How an aircraft differs from its file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Burden {
    /// Of its stores, less the fuel that it has used.
    pub mass_kg: f64,
    /// Its stores' drag coefficients times their areas.
    pub drag_m2: f64,
    pub damage: Damage,
    pub is_out_of_fuel: bool,
}

impl Burden {
    /// The numbers that it flies by.
    pub fn laid_on(self, rated: &AircraftStats) -> AircraftStats {
        let mut stats = rated.clone();
        let left = |part, share| if self.damage.has(part) { share } else { 1.0 };
        let thrust_left = if self.is_out_of_fuel { 0.0 } else { left(AircraftPart::Engine, THRUST_LEFT) };
        stats.mass_kg = (rated.mass_kg + self.mass_kg).max(LEAST_MASS * rated.mass_kg);
        stats.gear.iter_mut().for_each(|gear| gear.braking_g *= left(AircraftPart::Gear, BRAKES_LEFT));
        let (engine, drag, handling, area_m2) = match &mut stats.flight {
            FlightModel::Aerodynamic(model) => {
                (Some(&mut model.engine), &mut model.drag, &mut model.handling, model.wing.area_m2)
            }
            FlightModel::Arcade(model) => {
                (model.engine.as_mut(), &mut model.drag, &mut model.handling, model.area_m2)
            }
            FlightModel::Hover(model) => {
                model.thrust_n *= thrust_left;
                return stats;
            }
        };
        if let Some(engine) = engine {
            engine.thrust_n *= thrust_left;
        }
        drag.parasitic += self.drag_m2 / area_m2;
        handling.roll_dps *= left(AircraftPart::Aileron, CONTROL_LEFT);
        handling.pitch_up_dps *= left(AircraftPart::Elevator, CONTROL_LEFT);
        handling.pitch_down_dps *= left(AircraftPart::Elevator, CONTROL_LEFT);
        if self.damage.has(AircraftPart::Elevator) {
            handling.max_g = 1.0 + CONTROL_LEFT * (handling.max_g - 1.0);
        }
        stats
    }
}
