use super::Controls;
use crate::{
    stats::{AircraftStats, GearStats},
    world::geometry::approach,
};
use serde::{Deserialize, Serialize};

const CHUTE_OPENS_S: f64 = 1.5;
/// The chute is let go below this speed over the ground.
const CHUTE_DROPS_MPS: f64 = 20.0;
const STEERS_S: f64 = 0.3;

/// Where an aircraft's flaps, gear and chute are. Each runs from 0, in, to 1, out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Systems {
    pub flaps: f64,
    pub flap_notch: u32,
    pub gear: f64,
    pub gear_lever_down: bool,
    pub chute: f64,
    /// There is only the one.
    pub chute_used: bool,
    /// The steered wheel, from -1, left, to 1.
    pub steering: f64,
    /// How far each strut is pressed in. A wheel touches when this is above 0.
    pub struts_m: [f32; GearStats::MOST_WHEELS],
    pub engine_off: bool,
}

impl Systems {
    pub fn wheels_touching(&self) -> usize {
        self.struts_m.iter().filter(|pressed_m| **pressed_m > 0.0).count()
    }

    /// The same `dt` seconds on, at a speed over the ground.
    pub(super) fn step(mut self, stats: &AircraftStats, controls: Controls, speed_mps: f64, dt: f64) -> Self {
        self.engine_off = (self.engine_off || controls.shut_down) && controls.throttle == 0.0;
        // Most of a flight has everything in.
        let is_in =
            Self { engine_off: self.engine_off, chute_used: self.chute_used, ..Self::default() } == self;
        let is_fixed = stats.gear.as_ref().is_some_and(|gear| gear.travel_s == 0.0);
        if is_in && !is_fixed && controls.gear_down != Some(true) && controls.flap_notch.unwrap_or(0) == 0 {
            return self;
        }
        if let Some(flaps) = &stats.flaps {
            self.flap_notch = controls.flap_notch.unwrap_or(self.flap_notch).min(flaps.notches);
            self.flaps = approach(
                self.flaps,
                f64::from(self.flap_notch) / f64::from(flaps.notches),
                dt / flaps.travel_s,
            );
        }
        if let Some(gear) = &stats.gear {
            // With weight on them, the wheels stay down.
            let rolling = self.wheels_touching() > 0;
            self.gear_lever_down =
                rolling || gear.travel_s == 0.0 || controls.gear_down.unwrap_or(self.gear_lever_down);
            self.gear = approach(self.gear, self.gear_lever_down.into(), dt / gear.travel_s);
            self.steering = approach(self.steering, if rolling { controls.yaw } else { 0.0 }, dt / STEERS_S);
            let opens = controls.chute && rolling && !self.chute_used && gear.chute_drag > 0.0;
            let is_out = (opens || self.chute > 0.0) && speed_mps > CHUTE_DROPS_MPS;
            (self.chute, self.chute_used) = (
                if is_out { approach(self.chute, 1.0, dt / CHUTE_OPENS_S) } else { 0.0 },
                self.chute_used || is_out,
            );
        }
        self
    }
}
