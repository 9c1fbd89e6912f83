//! The flight model made for feel. It shares drag and thrust with the aerodynamic one.

use super::{
    Airframe, Controls, FlightState,
    aerodynamics::{Airflow, Wing},
    state::inertia,
};
use crate::{
    maths::{Direction, Portable},
    stats::Arcade,
    world::{
        Air, GRAVITY_MPS2,
        geometry::{FORWARD, RIGHT, UP, Vec3, across, unit_or},
    },
};

/// Past this angle of attack in degrees, the loss of alignment outweighs the gain in bend.
const PEAK_DEG: f64 = 32.0;
/// The nose begins to swing to the flight path at the first multiple of the stall speed, and does so fully at the second.
const SLOW: (f64, f64) = (1.15, 0.7);
/// At any speed the nose follows a sideslip, at this rate for each radian.
const WEATHERVANE: f64 = 1.0;

pub(super) fn felt(model: &Arcade, air: Air) -> Air {
    if model.feels_atmosphere {
        Air { density: air.density.max(model.least_density_kg_m3), ..air }
    } else {
        Air::at(0.0)
    }
}

/// The dot product of nose and flight path, squared. Flying backward, it is 0.
pub(super) fn alignment(flow: &Airflow) -> f64 {
    flow.path_axis.z.max(0.0).powi(2)
}

/// Coefficients at right angles to the flight path, which therefore do no work. Forward speed squared
/// is speed squared times the alignment, so that scales the lift too.
pub(super) fn lift_and_side(model: &Arcade, flow: &Airflow) -> (f64, f64) {
    let bend = across(FORWARD, flow.path_axis) * model.bend;
    ((model.lift + bend.dot(&flow.lift_axis)) * alignment(flow), -bend.dot(&flow.side_axis) * alignment(flow))
}

pub(super) fn lift_at(model: &Arcade, angle_deg: f64) -> f64 {
    let (sin, cos) = angle_deg.to_radians().sine_cosine();
    (model.lift + model.bend * sin) * cos * cos
}

pub(super) fn angle_for_lift(model: &Arcade, lift: f64, limit_deg: f64) -> f64 {
    let most = limit_deg.abs().min(PEAK_DEG).to_radians().sine();
    let better =
        |sin: f64, _| ((lift.min(1e6) / (1.0 - sin * sin) - model.lift) / model.bend).clamp(-most, most);
    (0..5).fold(0.0, better).arcsine().to_degrees()
}

impl Airframe<'_> {
    /// How it turns with the stick let go, in radians a second about its own axes: round with the bank, and a little down.
    pub fn hands_off_rates(&self, state: &FlightState) -> Vec3 {
        let Wing::Arcade(model) = self.wing else { return Vec3::zeros() };
        let (bank_sin, speed_mps) =
            (-(state.orientation * RIGHT).y, state.speed_mps().max(self.stall_speed_mps()));
        let turn = model.bank_turn * GRAVITY_MPS2 * bank_sin / (state.canopy().y.max(0.5) * speed_mps);
        let droop = unit_or(UP.cross(&state.nose()), Vec3::zeros())
            * (model.bank_droop_dps.to_radians() * bank_sin * bank_sin);
        state.orientation.inverse() * (droop - UP * turn)
    }
}

/// The torque in newton-metres. Nothing limits the angle of attack, so it can stall.
pub(super) fn torque(
    model: &Arcade,
    airframe: &Airframe,
    flow: &Airflow,
    state: &FlightState,
    controls: Controls,
) -> Vec3 {
    let (handling, speed_mps) = (airframe.handling, flow.speed_mps.max(1.0));
    let authority = airframe.authority(speed_mps * flow.path_axis.z.max(0.0)) * alignment(flow);
    let mut rates = controls.rates(handling) * authority + airframe.hands_off_rates(state);
    let rate_at = |load_g: f64| (load_g - state.canopy().y) * GRAVITY_MPS2 / speed_mps;
    rates += RIGHT
        * (rates.dot(&RIGHT).clamp(rate_at(handling.min_g.min(-1.0)), rate_at(handling.max_g))
            - rates.dot(&RIGHT));
    // About the flight path, or a roll would turn angle of attack into sideslip.
    rates += (flow.path_axis - FORWARD) * (rates.z * alignment(flow));
    let slowness = ((SLOW.0 - speed_mps / airframe.stall_speed_mps()) / (SLOW.0 - SLOW.1))
        .clamp(0.0, 1.0)
        .max(2.0 * (0.75 - alignment(flow)));
    let swing = unit_or(FORWARD.cross(&flow.path_axis), -RIGHT)
        * (FORWARD.angle_from(&flow.path_axis) * model.swing_per_s * slowness);
    (rates + swing - UP * (WEATHERVANE * flow.sideslip) - state.angular_velocity)
        * (inertia(airframe.stats) / handling.response_s)
}
