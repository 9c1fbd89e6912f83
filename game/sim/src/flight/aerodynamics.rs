//! Thrust, lift, drag and side force. Flight, the envelope and the pilots all ask here.

use super::{Systems, arcade, fly_by_wire::LIMITER_MARGIN_G};
use crate::{
    maths::Portable,
    stats::{Aerodynamics, AircraftStats, Arcade, DragStats, EngineStats, HandlingStats},
    world::{
        Air, GRAVITY_MPS2, SEA_LEVEL_DENSITY,
        geometry::{FORWARD, RIGHT, UP, Vec3, unit_or},
    },
};

/// An aircraft in a given air.
#[derive(Clone, Copy)]
pub struct Airframe<'a> {
    pub stats: &'a AircraftStats,
    pub handling: &'a HandlingStats,
    /// As it feels it.
    pub air: Air,
    pub(super) wing: Wing<'a>,
    pub(super) engine: Option<&'a EngineStats>,
    drag: &'a DragStats,
    area_m2: f64,
    /// Coefficients added by flaps, gear and chute.
    extra_lift: f64,
    extra_drag: f64,
    pub(super) figures: AirFigures,
}

/// What is dear to work out, and changes only with the aircraft's stats and its height.
#[derive(Clone, Copy, Debug, Default)]
pub struct AirFigures {
    /// The most that the wing gives.
    most_lift: f64,
    /// Likewise, at no angle of attack.
    lift_at_no_angle: f64,
    /// The share of its thrust that this air leaves.
    thrust_share: f64,
    /// Indicated speed over true speed.
    indicated_share: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Wing<'a> {
    Aerodynamic(&'a Aerodynamics),
    Arcade(&'a Arcade),
}

/// How the air meets an aircraft, in its own axes.
pub(super) struct Airflow {
    pub speed_mps: f64,
    /// Radians that the nose is above the flight path.
    pub angle_of_attack: f64,
    /// Radians that the flight path is to the right of the nose, and the cosine of that.
    pub sideslip: f64,
    sideslip_cosine: f64,
    /// Unit vectors along the flight path, and at right angles to it up and to the right.
    pub path_axis: Vec3,
    pub lift_axis: Vec3,
    pub side_axis: Vec3,
    /// Thrust at full power.
    pub thrust_n: f64,
}

impl<'a> Airframe<'a> {
    pub(super) fn new(stats: &'a AircraftStats, wing: Wing<'a>, air: Air) -> Self {
        let air = if let Wing::Arcade(model) = wing { arcade::felt(model, air) } else { air };
        let (airframe, density_share) =
            (Self::known(stats, wing, (air, AirFigures::default())), air.density / SEA_LEVEL_DENSITY);
        let figures = AirFigures {
            most_lift: airframe
                .lift_at(airframe.angle_for_lift(f64::MAX, airframe.handling.max_angle_of_attack_deg)),
            lift_at_no_angle: airframe.lift_at(0.0),
            thrust_share: airframe
                .engine
                .map_or(0.0, |engine| density_share.to_power(engine.density_exponent)),
            indicated_share: density_share.sqrt(),
        };
        Self { figures, ..airframe }
    }

    /// The same, from the air that it felt before and what came of that.
    pub(super) fn known(stats: &'a AircraftStats, wing: Wing<'a>, (air, figures): (Air, AirFigures)) -> Self {
        let (handling, engine, drag, area_m2) = match wing {
            Wing::Aerodynamic(model) => {
                (&model.handling, Some(&model.engine), &model.drag, model.wing.area_m2)
            }
            Wing::Arcade(model) => (&model.handling, model.engine.as_ref(), &model.drag, model.area_m2),
        };
        let fixed_gear = stats.gear.as_ref().filter(|gear| gear.travel_s == 0.0);
        let extra_drag = fixed_gear.map_or(0.0, |gear| gear.drag);
        Self { stats, handling, air, wing, engine, drag, area_m2, extra_lift: 0.0, extra_drag, figures }
    }

    /// The same aircraft in other air, with nothing out.
    pub fn in_air(&self, air: Air) -> Self {
        Self::new(self.stats, self.wing, air)
    }

    /// The same with its flaps, gear and chute as they are in `systems`, at a speed.
    pub fn configured(self, systems: &Systems, speed_mps: f64) -> Self {
        let (mut extra_lift, mut extra_drag) = (
            0.0,
            self.stats
                .gear
                .as_ref()
                .map_or(0.0, |gear| gear.drag * systems.gear + gear.chute_drag * systems.chute),
        );
        if let Some(flaps) = self.stats.flaps.as_ref().filter(|_| systems.flaps > 0.0) {
            extra_lift = systems.flaps * flaps.lift_by_speed.at(self.indicated_mps(speed_mps));
            extra_drag += systems.flaps * flaps.drag_by_speed.at(self.indicated_mps(speed_mps));
        }
        Self { extra_lift, extra_drag, ..self }
    }

    /// What an airspeed indicator shows at a true speed.
    pub fn indicated_mps(&self, speed_mps: f64) -> f64 {
        speed_mps * self.figures.indicated_share
    }

    /// Thrust at full throttle, standing still at sea level.
    pub fn thrust_n(&self) -> f64 {
        self.engine.map_or(0.0, |engine| engine.thrust_n)
    }

    pub fn feels_wind(&self) -> bool {
        !matches!(self.wing, Wing::Arcade(model) if !model.feels_wind)
    }

    /// The best glide ratio below the speed of sound, and the speed that gives it.
    pub fn best_glide(&self) -> (f64, f64) {
        let (parasitic, induced) =
            ((self.drag.parasitic + self.extra_drag).max(1e-3), self.drag.induced.max(1e-3));
        (
            0.5 / (parasitic * induced).sqrt(),
            (self.weight_n() / (self.newtons_per_coefficient(1.0) * (parasitic / induced).sqrt())).sqrt(),
        )
    }

    /// What drag does to its speed at this load and airbrake, in metres a second each second.
    pub fn drag_mps2(&self, speed_mps: f64, load_g: f64, airbrake: f64) -> f64 {
        let per_coefficient = self.newtons_per_coefficient(speed_mps).max(1e-9);
        per_coefficient
            * self.drag_coefficient(
                speed_mps,
                (load_g * self.weight_n() / per_coefficient).powi(2),
                0.0,
                airbrake,
            )
            / self.stats.mass_kg
    }

    fn drag_coefficient(&self, speed_mps: f64, lift_squared: f64, broadside: f64, airbrake: f64) -> f64 {
        let drag = self.drag;
        drag.parasitic
            + drag.induced * lift_squared
            + drag.rise_by_mach.at(speed_mps / self.air.sound_speed_mps)
            + drag.broadside * broadside
            + drag.airbrake * airbrake
            + self.extra_drag
    }

    /// The angle of attack in degrees, from 0 toward `limit_deg`, at which the wing's own lift first reaches `lift`.
    fn angle_for_lift(&self, lift: f64, limit_deg: f64) -> f64 {
        match self.wing {
            Wing::Aerodynamic(model) => model.wing.lift_by_angle.first_reaching(lift, limit_deg),
            Wing::Arcade(model) => arcade::angle_for_lift(model, lift, limit_deg),
        }
    }

    fn lift_at(&self, angle_deg: f64) -> f64 {
        match self.wing {
            Wing::Aerodynamic(model) => model.wing.lift_by_angle.at(angle_deg),
            Wing::Arcade(model) => arcade::lift_at(model, angle_deg),
        }
    }

    pub(super) fn has_no_lift_at_no_angle(&self) -> bool {
        self.figures.lift_at_no_angle == 0.0 && self.extra_lift == 0.0
    }

    pub(super) fn weight_n(&self) -> f64 {
        self.stats.mass_kg * GRAVITY_MPS2
    }

    /// The airflow for a velocity through the air, given in the aircraft's own axes.
    pub(super) fn airflow(&self, velocity: Vec3) -> Airflow {
        let speed_mps = velocity.norm();
        let path_axis = unit_or(velocity, FORWARD);
        let lift_axis = unit_or(RIGHT.cross(&path_axis), UP);
        Airflow {
            speed_mps,
            angle_of_attack: (-path_axis.y).arctangent_over(path_axis.z),
            sideslip: path_axis.dot(&RIGHT).clamp(-1.0, 1.0).arcsine(),
            sideslip_cosine: path_axis.yz().norm(),
            path_axis,
            lift_axis,
            side_axis: path_axis.cross(&lift_axis),
            thrust_n: self.thrust_at(speed_mps),
        }
    }

    /// At full throttle, in this air.
    pub fn thrust_at(&self, speed_mps: f64) -> f64 {
        self.engine.map_or(0.0, |engine| {
            engine.thrust_n
                * engine.thrust_by_mach.at(speed_mps / self.air.sound_speed_mps)
                * self.figures.thrust_share
        })
    }

    /// Every force but weight, in newtons along the aircraft's own axes.
    pub(super) fn force(&self, flow: &Airflow, power: f64, airbrake: f64) -> Vec3 {
        let (lift, side) = match self.wing {
            Wing::Aerodynamic(Aerodynamics { wing, .. }) => (
                wing.lift_by_angle.at(flow.angle_of_attack.to_degrees()) * flow.sideslip_cosine,
                // Like a wing, the fin gives most at 45° and nothing side-on.
                wing.side_force_per_deg * (flow.path_axis.dot(&RIGHT) * flow.sideslip_cosine).to_degrees(),
            ),
            Wing::Arcade(model) => arcade::lift_and_side(model, flow),
        };
        let lift = lift + self.extra_lift * arcade::alignment(flow);
        let broadside = (1.0 - flow.path_axis.z.powi(2)).powi(2);
        let drag = self.drag_coefficient(flow.speed_mps, lift * lift + side * side, broadside, airbrake);
        let coefficients = flow.lift_axis * lift - flow.side_axis * side - flow.path_axis * drag;
        coefficients * self.newtons_per_coefficient(flow.speed_mps) + FORWARD * (flow.thrust_n * power)
    }

    /// Radians a second that the path turns for each radian of angle of attack, on an ideal wing.
    pub(super) fn path_stiffness(&self, speed_mps: f64) -> f64 {
        std::f64::consts::TAU * self.newtons_per_coefficient(1.0) * speed_mps / self.stats.mass_kg
    }

    fn newtons_per_coefficient(&self, speed_mps: f64) -> f64 {
        self.air.pressure_at(speed_mps) * self.area_m2
    }

    /// The angle of attack in radians that gives `load_g`, with `thrust_lift_n` of help from the
    /// engine. Where none inside the limiter's angles does, the one that comes nearest.
    pub fn angle_for_load(&self, speed_mps: f64, load_g: f64, thrust_lift_n: f64) -> f64 {
        let handling = self.handling;
        let lift = (load_g * self.weight_n() - thrust_lift_n)
            / self.newtons_per_coefficient(speed_mps).max(1e-9)
            - self.extra_lift;
        let limit = match lift >= self.figures.lift_at_no_angle {
            true => handling.max_angle_of_attack_deg,
            false => handling.min_angle_of_attack_deg,
        };
        self.angle_for_lift(lift, limit).to_radians()
    }

    /// Radians that the nose stands above the flight path in level flight.
    pub fn trim_angle(&self, speed_mps: f64) -> f64 {
        self.angle_for_load(speed_mps, 1.0, 0.0)
    }

    /// The lowest speed at which the wing alone carries the weight, inside the limiter's angles.
    pub fn stall_speed_mps(&self) -> f64 {
        let most_lift = self.figures.most_lift + self.extra_lift;
        (self.weight_n() / (self.newtons_per_coefficient(1.0) * most_lift)).sqrt()
    }

    /// What full throttle does to its speed in level flight at this load, in metres a second each second.
    pub fn spare_acceleration(&self, speed_mps: f64, load_g: f64) -> f64 {
        let (drag, per_coefficient) = (self.drag, self.newtons_per_coefficient(speed_mps).max(1e-9));
        let lift = load_g * self.weight_n() / per_coefficient;
        (self.thrust_at(speed_mps) - per_coefficient * (drag.parasitic + drag.induced * lift * lift))
            / self.stats.mass_kg
    }

    /// The lowest speed at which the wing can give the limiter's highest load.
    pub fn corner_speed_mps(&self) -> f64 {
        self.stall_speed_mps() * self.handling.max_g.sqrt()
    }

    /// The speed to fly at when none is given.
    pub(crate) fn cruising_mps(&self) -> f64 {
        self.corner_speed_mps().max(2.4 * self.stall_speed_mps())
    }

    /// The share of its full turn rates that the stick commands at a speed.
    pub fn authority(&self, speed_mps: f64) -> f64 {
        (self.indicated_mps(speed_mps) / self.handling.full_authority_mps).min(1.0)
    }

    /// The most g that the wing, the limiter and the stick allow at a speed, leaving thrust out.
    pub fn available_g(&self, speed_mps: f64) -> f64 {
        let by_wing = (speed_mps / self.stall_speed_mps()).powi(2);
        by_wing.min(self.commanded_g(speed_mps))
    }

    /// The most g that the stick asks for and the limiter lets through, in a level turn.
    pub fn commanded_g(&self, speed_mps: f64) -> f64 {
        let handling = self.handling;
        let rate = handling.pitch_up_dps.to_radians() * self.authority(speed_mps);
        // A level turn at load n has a pitch rate of g (n - 1/n) / v.
        let half = 0.5 * rate * speed_mps / GRAVITY_MPS2;
        (half + half.hypotenuse(1.0)).min(handling.max_g - LIMITER_MARGIN_G)
    }
}
