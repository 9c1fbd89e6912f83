//! Flaps, gear, and the limits by which a flight is judged.

use super::{Curve, Offset};
use crate::maths::Portable;
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct FlapStats {
    /// Positions besides up, evenly spaced.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub notches: u32,
    /// Time from up to full.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub travel_s: f64,
    /// Lift coefficient added by full flaps at each indicated airspeed.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub lift_by_speed: Curve,
    /// Drag coefficient added by full flaps at each indicated airspeed.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub drag_by_speed: Curve,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GearStats {
    /// Time to go up or down. At 0 the gear is fixed.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub travel_s: f64,
    /// Drag coefficient added when it is down.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub drag: f64,
    /// How far the struts sink under the standing aircraft. Less is stiffer.
    #[reflect(min_value = 0.03, max_value = 1.0)]
    pub sag_m: f64,
    /// Damping of the struts. At 1 they do not bounce.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub damping: f64,
    /// How hard the brakes slow it on a dry runway.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub braking_g: f64,
    /// How far the steered wheel turns.
    #[reflect(min_value = 1.0, max_value = 70.0)]
    pub steering_deg: f64,
    /// Drag coefficient added by the drag chute. At 0 it has none.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub chute_drag: f64,
    /// The foot of each wheel with no weight on it, as (right, up, forward). The first one steers.
    pub wheels_m: Vec<Offset>,
    /// Points that must not touch the ground, such as the tail and the wing tips.
    pub hull_m: Vec<Offset>,
}

impl GearStats {
    pub const MOST_WHEELS: usize = 6;

    /// Radius of its tightest turn on its wheels.
    pub fn turn_radius_m(&self) -> f64 {
        let wheelbase_m =
            self.wheels_m.iter().map(|wheel| (wheel.2 - self.wheels_m[0].2).abs()).fold(0.1, f64::max);
        wheelbase_m / self.steering_deg.to_radians().tangent()
    }

    /// From its middle to the further wing tip.
    pub fn half_span_m(&self) -> f64 {
        self.hull_m.iter().chain(&self.wheels_m).map(|point| point.0.abs()).fold(0.0, f64::max)
    }

    /// The share of the weight that a wheel `forward_m` of the centre carries, by the law of the lever.
    pub fn share(&self, forward_m: f64) -> f64 {
        let count = self.wheels_m.len() as f64;
        let mean = self.wheels_m.iter().map(|wheel| wheel.2).sum::<f64>() / count;
        let spread: f64 = self.wheels_m.iter().map(|wheel| (wheel.2 - mean).powi(2)).sum();
        1.0 / count - mean * (forward_m - mean) / spread
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// It is stalled with the nose further than this from the flight path.
    #[reflect(min_value = 5.0, max_value = 90.0)]
    pub stall_deg: f64,
    /// It is landing below this height above the ground.
    #[reflect(min_value = 1.0, max_value = 5000.0)]
    pub landing_height_m: f64,
    /// It is landing below this speed.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub landing_speed_mps: f64,
    /// It is taking off above this share of full thrust.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub take_off_thrust: f64,
    /// It is taking off above this speed.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub take_off_speed_mps: f64,
    /// Touching down faster than this is a crash.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub touchdown_speed_mps: f64,
    /// Touching down with more sink than this is a crash.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub touchdown_sink_mps: f64,
    /// It is upset past this bank.
    #[reflect(min_value = 5.0, max_value = 180.0)]
    pub bank_deg: f64,
    /// It is upset past this pitch, up or down.
    #[reflect(min_value = 5.0, max_value = 90.0)]
    pub pitch_deg: f64,
    /// It is upset above this indicated airspeed.
    #[reflect(min_value = 1.0, max_value = 3000.0)]
    pub speed_mps: f64,
    /// It is upset above this load, or below none.
    #[reflect(min_value = 1.1, max_value = 30.0)]
    pub load_g: f64,
    /// It is upset sinking faster than this.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub sink_mps: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            stall_deg: 25.0,
            landing_height_m: 300.0,
            landing_speed_mps: 130.0,
            take_off_thrust: 0.7,
            take_off_speed_mps: 15.0,
            touchdown_speed_mps: 125.0,
            touchdown_sink_mps: 5.0,
            bank_deg: 70.0,
            pitch_deg: 40.0,
            speed_mps: 400.0,
            load_g: 6.0,
            sink_mps: 100.0,
        }
    }
}
