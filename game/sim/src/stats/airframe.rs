//! The blocks that every winged flight model has.

use super::Curve;
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct EngineStats {
    /// Thrust at full throttle, standing still at sea level.
    #[reflect(min_value = 0.0, max_value = 2000000.0)]
    pub thrust_n: f64,
    /// Share of that thrust at each Mach number.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub thrust_by_mach: Curve,
    /// Thrust goes with air density to this power. At 0 it ignores height.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub density_exponent: f64,
    /// Time from idle to full thrust.
    #[reflect(min_value = 0.05, max_value = 20.0)]
    pub spool_s: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct DragStats {
    /// Drag coefficient with no lift. It sets the top speed.
    #[reflect(min_value = 0.0, max_value = 0.5)]
    pub parasitic: f64,
    /// Drag added for each unit of lift coefficient squared. It is the price of turning.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub induced: f64,
    /// Drag coefficient added at each Mach number: the transonic rise.
    #[reflect(min_value = 0.0, max_value = 0.5)]
    pub rise_by_mach: Curve,
    /// Drag coefficient added when the air meets it side-on or belly-on.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub broadside: f64,
    /// Drag coefficient added by the open airbrake.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub airbrake: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct HandlingStats {
    /// Turn rate asked for by the stick held fully back.
    #[reflect(min_value = 1.0, max_value = 180.0)]
    pub pitch_up_dps: f64,
    /// Turn rate asked for by the stick held fully forward.
    #[reflect(min_value = 1.0, max_value = 180.0)]
    pub pitch_down_dps: f64,
    /// Roll rate asked for by the stick held fully over.
    #[reflect(min_value = 5.0, max_value = 720.0)]
    pub roll_dps: f64,
    /// Turn rate asked for by full rudder.
    #[reflect(min_value = 1.0, max_value = 90.0)]
    pub yaw_dps: f64,
    /// Time to get most of the way to a new turn rate. More feels heavier.
    #[reflect(min_value = 0.04, max_value = 1.0)]
    pub response_s: f64,
    /// Below this indicated airspeed the controls fade.
    #[reflect(min_value = 1.0, max_value = 400.0)]
    pub full_authority_mps: f64,
    /// The limiter's highest load.
    #[reflect(min_value = 1.5, max_value = 30.0)]
    pub max_g: f64,
    /// The limiter's lowest load, when pushing.
    #[reflect(min_value = -15.0, max_value = 0.0)]
    pub min_g: f64,
    /// The limiter's highest angle of attack.
    #[reflect(min_value = 2.0, max_value = 60.0)]
    pub max_angle_of_attack_deg: f64,
    /// The limiter's lowest angle of attack, when pushing.
    #[reflect(min_value = -60.0, max_value = -1.0)]
    pub min_angle_of_attack_deg: f64,
}

impl HandlingStats {
    /// The fastest pitch in degrees a second: up if `way` is positive, and else down.
    pub(crate) fn pitch_dps(&self, way: f64) -> f64 {
        if way > 0.0 { self.pitch_up_dps } else { self.pitch_down_dps }
    }
}
