//! An aircraft's fuel, and being rearmed, refuelled and repaired at an airfield.

use super::Combatant;
use crate::{
    flight::{AircraftPart, Burden},
    frame::LOW_FUEL,
    run::RunContext,
    stats::FuelStats,
    world::TICK,
};

/// A holed tank empties in this time.
const LEAK_S: f64 = 420.0;
/// Its mass is worked out afresh each time that it has used one of this many parts of its fuel.
const FUEL_STEPS: f64 = 100.0;
/// It must stand still for this long to be served. Slower than this is still.
const SERVICE_S: f64 = 10.0;
const STILL_MPS: f64 = 0.5;
/// Less than this share of its fuel is not worth topping up.
const TOPPING_UP: f64 = 0.03;

#[derive(Clone, Copy, Debug, Default)]
pub struct Upkeep {
    /// With none, it never runs dry.
    pub tanks: Option<FuelStats>,
    /// The share of its fuel that is gone.
    used: f64,
    served_s: f64,
    /// It has been served, and has not flown since.
    pub was_served: bool,
}

impl Upkeep {
    /// The share of its fuel that is left.
    pub fn fuel(&self) -> Option<f64> {
        self.tanks.map(|_| 1.0 - self.used)
    }

    pub fn is_short_of_fuel(&self) -> bool {
        self.fuel().is_some_and(|left| left < LOW_FUEL)
    }

    /// While it is being served, the share that is done.
    pub fn servicing(&self) -> Option<f64> {
        (self.served_s > 0.0).then_some(self.served_s / SERVICE_S)
    }
}

impl Combatant {
    /// How it differs now from its file.
    pub(in crate::run) fn burden(&self) -> Burden {
        let ((stores_kg, drag_m2), Upkeep { tanks, used, .. }) =
            (self.armament.burden(&self.loadout), self.upkeep);
        let used_kg = tanks.map_or(0.0, |tanks| tanks.capacity_kg * (used * FUEL_STEPS).floor() / FUEL_STEPS);
        Burden {
            mass_kg: stores_kg - used_kg,
            drag_m2,
            damage: self.damage,
            is_out_of_fuel: self.upkeep.fuel() == Some(0.0),
        }
    }

    pub(in crate::run) fn burn_fuel(&mut self) {
        if let Some(tanks) = self.upkeep.tanks {
            let burnt = if self.state.systems.engine_off {
                0.0
            } else {
                tanks.flow_kgps(self.state.power) / tanks.capacity_kg
            };
            let leaked = if self.damage.has(AircraftPart::Fuel) { 1.0 / LEAK_S } else { 0.0 };
            self.upkeep.used = (self.upkeep.used + (burnt + leaked) * TICK).min(1.0);
        }
    }

    /// Makes it as it was at the start, once it has stood at a friendly airfield for long enough.
    pub(in crate::run) fn be_served(&mut self, run: &RunContext) {
        self.upkeep.was_served &= self.state.systems.wheels_touching() > 0;
        let is_served = self.can_rearm
            && self.state.systems.wheels_touching() > 0
            && self.state.velocity.norm() < STILL_MPS
            && (self.armament.has_used_any() || self.health() < 1.0 || self.upkeep.used > TOPPING_UP)
            && run.story.bases_of(self.seat.team).any(|strip| strip.bears(self.state.position));
        self.upkeep.served_s = if is_served { self.upkeep.served_s + TICK } else { 0.0 };
        if self.upkeep.served_s >= SERVICE_S {
            (self.upkeep.used, self.upkeep.served_s, self.upkeep.was_served) = (0.0, 0.0, true);
            self.controls.radio.lacks_weapon_for = None;
            (self.armament, self.damage, self.health_lost) = Default::default();
        }
    }
}
