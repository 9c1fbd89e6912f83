//! Thrust, lift, drag and side force. Flight, the envelope and the pilots all ask here.

use super::fly_by_wire::LIMITER_MARGIN_G;
use crate::{
    stats::{Aerodynamics, AircraftStats},
    world::{
        Air, GRAVITY_MPS2, SEA_LEVEL_DENSITY,
        geometry::{FORWARD, RIGHT, UP, Vec3, unit_or},
    },
};

/// An aircraft in a given air.
#[derive(Clone, Copy)]
pub struct Airframe<'a> {
    pub stats: &'a AircraftStats,
    pub model: &'a Aerodynamics,
    pub air: Air,
}

/// How the air meets an aircraft, in its own axes.
pub(super) struct Airflow {
    pub speed_mps: f64,
    /// Radians that the nose is above the flight path.
    pub angle_of_attack: f64,
    /// Radians that the flight path is to the right of the nose.
    pub sideslip: f64,
    /// Unit vectors along the flight path, and at right angles to it up and to the right.
    pub path_axis: Vec3,
    pub lift_axis: Vec3,
    pub side_axis: Vec3,
    /// Thrust at full power.
    pub thrust_n: f64,
}

impl Airframe<'_> {
    pub(super) fn weight_n(&self) -> f64 {
        self.stats.mass_kg * GRAVITY_MPS2
    }

    /// The airflow for a velocity through the air, given in the aircraft's own axes.
    pub(super) fn airflow(&self, velocity: Vec3) -> Airflow {
        let speed_mps = velocity.norm();
        let path_axis = unit_or(velocity, FORWARD);
        let lift_axis = unit_or(RIGHT.cross(&path_axis), UP);
        let engine = &self.model.engine;
        Airflow {
            speed_mps,
            angle_of_attack: (-path_axis.y).atan2(path_axis.z),
            sideslip: path_axis.dot(&RIGHT).clamp(-1.0, 1.0).asin(),
            path_axis,
            lift_axis,
            side_axis: path_axis.cross(&lift_axis),
            thrust_n: engine.thrust_n
                * engine.thrust_by_mach.at(speed_mps / self.air.sound_speed_mps)
                * (self.air.density / SEA_LEVEL_DENSITY).powf(engine.density_exponent),
        }
    }

    /// Every force but weight, in newtons along the aircraft's own axes.
    pub(super) fn force(&self, flow: &Airflow, power: f64, airbrake: f64) -> Vec3 {
        let (wing, drag) = (&self.model.wing, &self.model.drag);
        let lift = wing.lift_by_angle.at(flow.angle_of_attack.to_degrees()) * flow.sideslip.cos();
        // Like a wing, the fin gives most at 45° and nothing side-on.
        let side = wing.side_force_per_deg * (0.5 * (2.0 * flow.sideslip).sin()).to_degrees();
        let broadside = (1.0 - flow.path_axis.z.powi(2)).powi(2);
        let drag = drag.parasitic
            + drag.induced * (lift * lift + side * side)
            + drag.rise_by_mach.at(flow.speed_mps / self.air.sound_speed_mps)
            + drag.broadside * broadside
            + drag.airbrake * airbrake;
        let coefficients = flow.lift_axis * lift - flow.side_axis * side - flow.path_axis * drag;
        coefficients * self.newtons_per_coefficient(flow.speed_mps) + FORWARD * (flow.thrust_n * power)
    }

    /// Radians a second that the path turns for each radian of angle of attack, on an ideal wing.
    pub(super) fn path_stiffness(&self, speed_mps: f64) -> f64 {
        std::f64::consts::TAU * self.newtons_per_coefficient(1.0) * speed_mps / self.stats.mass_kg
    }

    fn newtons_per_coefficient(&self, speed_mps: f64) -> f64 {
        self.air.pressure_at(speed_mps) * self.model.wing.area_m2
    }

    /// The angle of attack in radians that gives `load_g`, with `thrust_lift_n` of help from the
    /// engine. Where none inside the limiter's angles does, the one that comes nearest.
    pub fn angle_for_load(&self, speed_mps: f64, load_g: f64, thrust_lift_n: f64) -> f64 {
        let (handling, curve) = (&self.model.handling, &self.model.wing.lift_by_angle);
        let lift =
            (load_g * self.weight_n() - thrust_lift_n) / self.newtons_per_coefficient(speed_mps).max(1e-9);
        let limit = match lift >= curve.at(0.0) {
            true => handling.max_angle_of_attack_deg,
            false => handling.min_angle_of_attack_deg,
        };
        curve.first_reaching(lift, limit).to_radians()
    }

    /// Radians that the nose stands above the flight path in level flight.
    pub fn trim_angle(&self, speed_mps: f64) -> f64 {
        self.angle_for_load(speed_mps, 1.0, 0.0)
    }

    /// The lowest speed at which the wing alone carries the weight, inside the limiter's angles.
    pub fn stall_speed_mps(&self) -> f64 {
        let curve = &self.model.wing.lift_by_angle;
        let most_lift = curve.at(curve.first_reaching(f64::MAX, self.model.handling.max_angle_of_attack_deg));
        (self.weight_n() / (self.newtons_per_coefficient(1.0) * most_lift)).sqrt()
    }

    /// What full throttle does to its speed in level flight at this load, in metres a second each second.
    pub fn spare_acceleration(&self, speed_mps: f64, load_g: f64) -> f64 {
        let (drag, per_coefficient) = (&self.model.drag, self.newtons_per_coefficient(speed_mps).max(1e-9));
        let lift = load_g * self.weight_n() / per_coefficient;
        (self.airflow(FORWARD * speed_mps).thrust_n
            - per_coefficient * (drag.parasitic + drag.induced * lift * lift))
            / self.stats.mass_kg
    }

    /// The lowest speed at which the wing can give the limiter's highest load.
    pub fn corner_speed_mps(&self) -> f64 {
        self.stall_speed_mps() * self.model.handling.max_g.sqrt()
    }

    /// The share of its full turn rates that the stick commands at a speed.
    pub fn authority(&self, speed_mps: f64) -> f64 {
        let indicated_mps = speed_mps * (self.air.density / SEA_LEVEL_DENSITY).sqrt();
        (indicated_mps / self.model.handling.full_authority_mps).min(1.0)
    }

    /// The most g that the wing, the limiter and the stick allow at a speed, leaving thrust out.
    pub fn available_g(&self, speed_mps: f64) -> f64 {
        let by_wing = (speed_mps / self.stall_speed_mps()).powi(2);
        by_wing.min(self.commanded_g(speed_mps))
    }

    /// The most g that the stick asks for and the limiter lets through, in a level turn.
    pub fn commanded_g(&self, speed_mps: f64) -> f64 {
        let handling = &self.model.handling;
        let rate = handling.pitch_up_dps.to_radians() * self.authority(speed_mps);
        // A level turn at load n has a pitch rate of g (n - 1/n) / v.
        let half = 0.5 * rate * speed_mps / GRAVITY_MPS2;
        (half + half.hypot(1.0)).min(handling.max_g - LIMITER_MARGIN_G)
    }
}
