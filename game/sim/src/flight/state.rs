use super::{
    Airframe, Controls, Craft, Footing, Systems, aerodynamics::Wing, arcade, fly_by_wire, gear::Support,
};
use crate::{
    maths::{Portable, rotation},
    stats::AircraftStats,
    world::{
        Air, GRAVITY_MPS2,
        geometry::{FORWARD, Quat, RIGHT, UP, Vec3, across, approach, facing, unit_or},
    },
};
use serde::Serialize;

const AIRBRAKE_TRAVEL_S: f64 = 0.7;
const CRUISE_POWER: f64 = 0.7;
/// A light wing bends its path quickly. A step that would take up more than this share of the angle
/// of attack is flown in parts.
const LONGEST_BEND: f64 = 0.2;
/// Struts are stiff, so near the ground a step is flown in at least this many parts.
const ROLLING_PARTS: f64 = 8.0;
const MOST_PARTS: f64 = 64.0;

/// Where an aircraft is and how it moves. It integrates itself, because the engine corrupts a rigid
/// body's rotation on the way back to its node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct FlightState {
    pub position: Vec3,
    /// Over the ground.
    pub velocity: Vec3,
    /// The velocity of the air around it.
    pub wind: Vec3,
    pub systems: Systems,
    pub orientation: Quat,
    /// Radians a second about the aircraft's own axes.
    pub angular_velocity: Vec3,
    /// How far the engine has spooled up, from 0 to 1.
    pub power: f64,
    /// How far the airbrake has opened, from 0 to 1.
    pub airbrake: f64,
    /// Force across the flight path toward the canopy, in weights. It is 1 in level flight.
    pub load_g: f64,
}

/// What acts on an aircraft besides its weight, in its own axes.
pub(super) struct Loads {
    pub force_n: Vec3,
    pub torque_nm: Vec3,
}

/// The aircraft's moment of inertia in kg·m², taken as that of a solid ball.
pub(super) fn inertia(stats: &AircraftStats) -> f64 {
    0.4 * stats.mass_kg * stats.radius_m * stats.radius_m
}

impl FlightState {
    /// Flying along `direction` with the wings level, and the nose raised enough to carry the weight.
    pub fn trimmed(stats: &AircraftStats, position: Vec3, direction: Vec3, speed_mps: f64) -> Self {
        let angle = match Craft::new(stats, Air::at(position.y)) {
            Craft::Winged(airframe) => airframe.trim_angle(speed_mps),
            Craft::Hovering(_) => 0.0,
        };
        Self {
            position,
            velocity: unit_or(direction, FORWARD) * speed_mps,
            orientation: facing(direction) * rotation(RIGHT * angle),
            power: if stats.is_glider() { 0.0 } else { CRUISE_POWER },
            load_g: 1.0,
            ..Self::default()
        }
    }

    pub fn nose(&self) -> Vec3 {
        self.orientation * FORWARD
    }

    pub fn canopy(&self) -> Vec3 {
        self.orientation * UP
    }

    pub fn air_velocity(&self) -> Vec3 {
        self.velocity - self.wind
    }

    /// Through the air.
    pub fn speed_mps(&self) -> f64 {
        self.air_velocity().norm()
    }

    /// How far into the top of the throttle's travel the engine is, from 0 to 1. It shows as an afterburner.
    pub fn reheat(&self) -> f64 {
        const FROM_POWER: f64 = 0.85;
        ((self.power - FROM_POWER) / (1.0 - FROM_POWER)).max(0.0)
    }

    /// Radians that the nose is above the flight path.
    pub fn angle_of_attack(&self) -> f64 {
        (-self.air_velocity().dot(&self.canopy())).arctangent_over(self.air_velocity().dot(&self.nose()))
    }

    /// The unit vector along the flight path, through the air.
    pub fn course(&self) -> Vec3 {
        unit_or(self.air_velocity(), self.nose())
    }

    /// The world position of a point given in the aircraft's own axes.
    pub fn point(&self, offset: Vec3) -> Vec3 {
        self.position + self.orientation * offset
    }

    /// Radians that it is banked to the right.
    pub fn bank(&self) -> f64 {
        (-(self.orientation * RIGHT).y).arctangent_over(self.canopy().y)
    }

    /// The state `dt` seconds on, far from the ground.
    #[cfg(test)]
    pub fn step(&self, stats: &AircraftStats, controls: Controls, air: Air, dt: f64) -> Self {
        self.step_over(Craft::new(stats, air), controls, None, dt)
    }

    /// The state `dt` seconds on. With a `footing`, its wheels can roll on that.
    pub fn step_over(&self, craft: Craft, controls: Controls, footing: Option<Footing>, dt: f64) -> Self {
        let airframe = match craft {
            Craft::Winged(airframe) => airframe,
            Craft::Hovering(hoverer) => {
                let stats = hoverer.stats;
                let power = approach(self.power, controls.throttle, dt / AIRBRAKE_TRAVEL_S);
                let Loads { force_n, torque_nm } = hoverer.loads(self, controls);
                let push = (self.orientation * force_n / stats.mass_kg - UP * GRAVITY_MPS2) * dt;
                return Self { power, ..self.moved(stats, self.velocity + push, torque_nm, dt) };
            }
        };
        let stats = airframe.stats;
        let systems = self.systems.step(stats, controls, self.velocity.norm(), dt);
        let airframe = airframe.configured(&systems, self.speed_mps());
        let footing = footing.filter(|footing| {
            systems.gear == 1.0 && self.position.y - footing.height_m < 5.0 + self.wheels_below_m(stats)
        });
        let parts = (airframe.path_stiffness(self.speed_mps()) * dt / LONGEST_BEND)
            .ceil()
            .clamp(if footing.is_some() { ROLLING_PARTS } else { 1.0 }, MOST_PARTS);
        (0..parts as u32).fold(Self { systems, ..*self }, |state, _| {
            state.advance(&airframe, controls, footing, dt / parts)
        })
    }

    fn advance(&self, airframe: &Airframe, controls: Controls, footing: Option<Footing>, dt: f64) -> Self {
        let airflow = airframe.airflow(self.orientation.inverse() * self.air_velocity());
        let force_n = airframe.force(&airflow, self.power, self.airbrake);
        let support = airframe
            .stats
            .gear
            .as_ref()
            .zip(footing)
            .map(|(gear, footing)| (gear, footing, Support::of(gear, self, footing)));
        let struts_m = support.as_ref().map_or(Default::default(), |(.., support)| support.struts_m);
        let struts_g = support.as_ref().map_or(0.0, |(.., support)| support.up_mps2 / GRAVITY_MPS2);
        let moved =
            match (support.filter(|_| struts_m.iter().any(|pressed_m| *pressed_m > 0.0)), airframe.wing) {
                (Some((gear, footing, support)), _) => {
                    let (velocity, torque_nm) =
                        support.roll((gear, airframe), self, force_n, controls, footing, dt);
                    self.moved(airframe.stats, velocity, torque_nm, dt)
                }
                (None, Wing::Arcade(model)) => self.integrate(
                    airframe.stats,
                    Loads { force_n, torque_nm: arcade::torque(model, airframe, &airflow, self, controls) },
                    dt,
                ),
                (None, Wing::Aerodynamic(_)) => self.integrate(
                    airframe.stats,
                    Loads {
                        force_n,
                        torque_nm: fly_by_wire::torque(airframe, &airflow, self, force_n, controls),
                    },
                    dt,
                ),
            };
        Self {
            power: airframe
                .engine
                .map_or(0.0, |engine| approach(self.power, controls.throttle, dt / engine.spool_s)),
            airbrake: approach(self.airbrake, controls.airbrake, dt / AIRBRAKE_TRAVEL_S),
            load_g: force_n.dot(&airflow.lift_axis) / airframe.weight_n() + struts_g,
            systems: Systems { struts_m, ..self.systems },
            ..moved
        }
    }

    fn integrate(&self, stats: &AircraftStats, loads: Loads, dt: f64) -> Self {
        let (course, speed) = (self.course(), self.speed_mps());
        let mut push = self.orientation * loads.force_n * (dt / stats.mass_kg);
        // Air can stop a light aircraft within a step, but never throw it back.
        let air_bound = 0.5 * speed + 20.0 * GRAVITY_MPS2 * dt;
        push = push.cap_magnitude(air_bound);
        // Lift turns with the path and does no work. Adding it in a straight line would gain
        // energy in every turn, so take that gain back.
        let turning_gain = across(push, course).norm_squared() / (2.0 * speed.max(1.0) + f64::EPSILON);
        let velocity = self.velocity + push - course * turning_gain.min(speed) - UP * (GRAVITY_MPS2 * dt);
        self.moved(stats, velocity, loads.torque_nm, dt)
    }

    fn moved(&self, stats: &AircraftStats, velocity: Vec3, torque_nm: Vec3, dt: f64) -> Self {
        let angular_velocity = self.angular_velocity + torque_nm * (dt / inertia(stats));
        let mut orientation = self.orientation * rotation(angular_velocity * dt);
        orientation.renormalize_fast();
        Self {
            position: self.position + (self.velocity + velocity) * (0.5 * dt),
            velocity,
            orientation,
            angular_velocity,
            ..*self
        }
    }
}
