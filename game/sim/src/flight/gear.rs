//! Wheels on level ground. Each strut is a spring and a damper. The tyres' grip acts as one, on the
//! velocity and not as a force, so that it can stop an aircraft dead and never overshoots.

use super::{Airframe, Controls, FlightState, Systems, state::inertia};
use crate::{
    maths::{Portable, rotation},
    stats::{AircraftStats, GearStats},
    world::{
        GRAVITY_MPS2,
        geometry::{FORWARD, RIGHT, UP, Vec3, across, approach, facing, unit_or},
    },
};

/// Friction coefficients of a tyre that rolls, and of one pushed sideways.
const ROLLING: f64 = 0.02;
const SIDEWAYS: f64 = 0.7;
/// The steered wheel skids in a turn harder than this.
const CORNERING_G: f64 = 0.45;
/// Held by its brakes with the throttle open, it pivots on one wheel at this many radians a second.
const PIVOTING: f64 = 0.35;
/// The share of the ailerons' power that tells against the struts.
const ROLL_SHARE: f64 = 0.25;

/// The ground under an aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub height_m: f64,
    /// From 1, dry, downward.
    pub grip: f64,
}

/// What the struts do to an aircraft.
pub(super) struct Support {
    pub struts_m: [f32; GearStats::MOST_WHEELS],
    pub up_mps2: f64,
    /// In its own axes, for each kilogram.
    torque: Vec3,
}

impl Support {
    pub fn of(gear: &GearStats, state: &FlightState, footing: Footing) -> Self {
        let mut support = Self { struts_m: Default::default(), up_mps2: 0.0, torque: Vec3::zeros() };
        let stiffness = GRAVITY_MPS2 / gear.sag_m;
        for (wheel, strut_m) in gear.wheels_m.iter().zip(&mut support.struts_m) {
            let arm = Vec3::from(*wheel);
            let pressed_m = footing.height_m - state.point(arm).y;
            if pressed_m > 0.0 {
                let rising_mps = (state.velocity + state.orientation * state.angular_velocity.cross(&arm)).y;
                let push = gear.share(wheel.2)
                    * (stiffness * pressed_m - 2.0 * gear.damping * stiffness.sqrt() * rising_mps).max(0.0);
                *strut_m = (pressed_m as f32).max(f32::MIN_POSITIVE);
                support.up_mps2 += push;
                support.torque += arm.cross(&(state.orientation.inverse() * UP * push));
            }
        }
        support
    }

    /// The velocity `dt` seconds on and the torque in newton-metres, with the air's `force_n` in its own axes.
    pub fn roll(
        &self,
        (gear, airframe): (&GearStats, &Airframe),
        state: &FlightState,
        force_n: Vec3,
        controls: Controls,
        footing: Footing,
        dt: f64,
    ) -> (Vec3, Vec3) {
        let (stats, ahead) = (airframe.stats, unit_or(across(state.nose(), UP), FORWARD));
        let free = state.velocity
            + (state.orientation * force_n / stats.mass_kg + UP * (self.up_mps2 - GRAVITY_MPS2)) * dt;
        let (right, bite) = (ahead.cross(&UP), self.up_mps2 * dt);
        let forward_mps = approach(
            free.dot(&ahead),
            0.0,
            (ROLLING + gear.braking_g * controls.wheel_brakes * footing.grip) * bite,
        );
        let velocity = ahead * forward_mps
            + right * approach(free.dot(&right), 0.0, SIDEWAYS * footing.grip * bite)
            + UP * free.y;
        let mut rates =
            controls.rates(airframe.handling) * airframe.authority(state.air_velocity().dot(&ahead).max(0.0));
        rates.z *= ROLL_SHARE;
        if self.struts_m[0] > 0.0 {
            let most = CORNERING_G * GRAVITY_MPS2 / forward_mps.abs().max(1.0);
            // At speed the whole of the pedal's travel is spread over what the tyre can give.
            let rolling = (forward_mps / gear.turn_radius_m()).clamp(-most, most);
            let pivots = forward_mps == 0.0 && controls.wheel_brakes > 0.0 && controls.throttle > 0.0;
            let turn = state.systems.steering * if pivots { PIVOTING } else { rolling };
            rates = across(rates, UP) - state.orientation.inverse() * UP * turn;
        }
        (
            velocity,
            self.torque * stats.mass_kg
                + (rates - state.angular_velocity) * (inertia(stats) / airframe.handling.response_s),
        )
    }
}

impl FlightState {
    /// Standing on its wheels at `place` on the ground, facing along `direction`, with its engine off.
    pub fn parked(stats: &AircraftStats, place: Vec3, direction: Vec3) -> Option<Self> {
        let gear = stats.gear.as_ref()?;
        let by_length = |a: &&crate::stats::Offset, b: &&crate::stats::Offset| a.2.total_cmp(&b.2);
        let (front, back) =
            (*gear.wheels_m.iter().max_by(by_length)?, gear.wheels_m.iter().min_by(by_length)?);
        let orientation =
            facing(direction) * rotation(RIGHT * (back.1 - front.1).arctangent_over(front.2 - back.2));
        let position = place - UP * ((orientation * Vec3::from(front)).y + gear.sag_m);
        let struts_m =
            std::array::from_fn(|wheel| if wheel < gear.wheels_m.len() { gear.sag_m as f32 } else { 0.0 });
        let systems =
            Systems { gear: 1.0, gear_lever_down: true, engine_off: true, struts_m, ..Systems::default() };
        Some(Self { position, orientation, systems, ..Self::default() })
    }

    /// How far the lowest wheel would hang below its centre, with the gear down.
    pub fn wheels_below_m(&self, stats: &AircraftStats) -> f64 {
        stats
            .gear
            .iter()
            .flat_map(|gear| &gear.wheels_m)
            .map(|wheel| -(self.orientation * Vec3::from(*wheel)).y)
            .fold(0.0, f64::max)
    }
}
