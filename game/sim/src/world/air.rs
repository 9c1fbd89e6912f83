//! The US Standard Atmosphere of 1976.

use crate::maths::Portable;

/// Standard gravity.
pub const GRAVITY_MPS2: f64 = 9.80665;
/// Air density at sea level, in kg/m³.
pub const SEA_LEVEL_DENSITY: f64 = 1.225;

const GAS_CONSTANT: f64 = 287.053;
const HEAT_CAPACITY_RATIO: f64 = 1.4;
const EARTH_RADIUS_M: f64 = 6_356_766.0;
/// Each layer's top in geopotential metres, and its warming in kelvin a metre. The last one
/// carries the top of the standard on for ever.
const LAYERS: [(f64, f64); 8] = [
    (11_000.0, -0.0065),
    (20_000.0, 0.0),
    (32_000.0, 0.001),
    (47_000.0, 0.0028),
    (51_000.0, 0.0),
    (71_000.0, -0.0028),
    (84_852.0, -0.002),
    (f64::INFINITY, 0.0),
];

/// The air at one place.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    /// In kg/m³.
    pub density: f64,
    pub sound_speed_mps: f64,
}

impl Air {
    /// Standard air at a height above the sea.
    pub fn at(altitude_m: f64) -> Self {
        let altitude_m = altitude_m.max(0.0);
        let height = EARTH_RADIUS_M * altitude_m / (EARTH_RADIUS_M + altitude_m);
        let (mut base, mut kelvin, mut pascals) = (0.0, 288.15, 101_325.0);
        for (top, warming) in LAYERS {
            let rise = height.min(top) - base;
            let ratio = 1.0 + warming * rise / kelvin;
            pascals *= match warming {
                0.0 => (-GRAVITY_MPS2 * rise / (GAS_CONSTANT * kelvin)).exponential(),
                _ => ratio.to_power(-GRAVITY_MPS2 / (GAS_CONSTANT * warming)),
            };
            kelvin *= ratio;
            base = top;
            if height <= top {
                break;
            }
        }
        Self {
            density: pascals / (GAS_CONSTANT * kelvin),
            sound_speed_mps: (HEAT_CAPACITY_RATIO * GAS_CONSTANT * kelvin).sqrt(),
        }
    }

    /// Dynamic pressure at a speed, in pascals.
    pub fn pressure_at(&self, speed_mps: f64) -> f64 {
        0.5 * self.density * speed_mps * speed_mps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_published_table() {
        for (altitude, density, sound) in [
            (0.0, 1.2250, 340.29),
            (5_000.0, 0.73643, 320.55),
            (11_000.0, 0.36480, 295.15),
            (20_000.0, 0.088910, 295.07),
            (30_000.0, 0.018410, 301.71),
            (50_000.0, 0.0010269, 329.80),
            (60_960.0, 0.00027459, 313.39),
        ] {
            let air = Air::at(altitude);
            assert!((air.density / density - 1.0).abs() < 2e-4, "{altitude} m: {air:?}");
            assert!((air.sound_speed_mps - sound).abs() < 0.01, "{altitude} m: {air:?}");
        }
    }
}
