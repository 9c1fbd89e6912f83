//! Performance figures, solved from the same forces that fly the aircraft.

use super::{Airframe, Craft};
use crate::{
    maths::Portable,
    stats::AircraftStats,
    world::{
        Air, GRAVITY_MPS2,
        geometry::{FORWARD, UP},
    },
};
use serde::Serialize;

/// The fastest that the searches look.
const FASTEST_MPS: f64 = 2500.0;
/// Speeds are searched in steps of this ratio, then refined.
const SPEED_STEP: f64 = 1.02;

/// An aircraft's headline figures at one altitude, at full throttle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Envelope {
    /// The lowest speed at which the wing carries the weight.
    pub stall_speed_mps: f64,
    /// The highest speed in level flight, or 0 if it cannot fly level.
    pub top_speed_mps: f64,
    /// The speed of the quickest turn.
    pub corner_speed_mps: f64,
    /// The quickest level turn.
    pub instantaneous_turn_dps: f64,
    /// The quickest level turn that loses no speed.
    pub sustained_turn_dps: f64,
    /// The speed of that turn.
    pub(crate) sustained_turn_speed_mps: f64,
    /// Metres forward for each metre down, with the engine idle.
    pub(crate) best_glide_ratio: f64,
    /// Roll rate at corner speed.
    pub(crate) roll_rate_dps: f64,
}

/// What an aircraft can do at one altitude, at full throttle.
pub struct Performance<'a>(Craft<'a>);

/// The same for one with wings, which has to be solved for.
struct Winged<'a>(Airframe<'a>);

/// Steady flight at one speed and angle of attack.
struct SteadyFlight {
    load_g: f64,
    spare_thrust_n: f64,
}

impl<'a> Performance<'a> {
    /// The aircraft in standard air, `altitude_m` above the sea.
    pub fn new(stats: &'a AircraftStats, altitude_m: f64) -> Self {
        Self(Craft::new(stats, Air::at(altitude_m)))
    }

    /// The headline figures.
    pub fn envelope(&self) -> Envelope {
        match self.0 {
            Craft::Winged(airframe) => Winged(airframe).envelope(),
            Craft::Hovering(hoverer) => Envelope {
                stall_speed_mps: 0.0,
                top_speed_mps: hoverer.top_speed_mps(),
                corner_speed_mps: 0.0,
                instantaneous_turn_dps: hoverer.model.turn_dps,
                sustained_turn_dps: hoverer.model.turn_dps,
                sustained_turn_speed_mps: 0.0,
                best_glide_ratio: 0.0,
                roll_rate_dps: hoverer.model.turn_dps,
            },
        }
    }

    /// The quickest level turn at a speed, in degrees a second.
    pub fn instantaneous_turn_dps(&self, speed_mps: f64) -> f64 {
        match self.0 {
            Craft::Winged(airframe) => Winged(airframe).instantaneous_turn_dps(speed_mps),
            Craft::Hovering(hoverer) => {
                (hoverer.agility_mps2() / speed_mps).to_degrees().min(hoverer.model.turn_dps)
            }
        }
    }

    /// The quickest level turn that holds a speed, in degrees a second.
    pub fn sustained_turn_dps(&self, speed_mps: f64) -> f64 {
        match self.0 {
            Craft::Winged(airframe) => Winged(airframe).sustained_turn_dps(speed_mps),
            Craft::Hovering(_) => self.instantaneous_turn_dps(speed_mps),
        }
    }

    /// The lowest and highest speeds of level flight in metres a second, if there are any.
    pub fn level_speeds_mps(&self) -> Option<(f64, f64)> {
        match self.0 {
            Craft::Winged(airframe) => Winged(airframe).level_speeds_mps(),
            Craft::Hovering(hoverer) => Some((0.0, hoverer.top_speed_mps())),
        }
    }
}

impl Winged<'_> {
    fn envelope(&self) -> Envelope {
        let (corner_speed_mps, instantaneous_turn_dps) =
            self.best(|speed| self.instantaneous_turn_dps(speed));
        let (sustained_turn_speed_mps, sustained_turn_dps) =
            self.best(|speed| self.sustained_turn_dps(speed));
        Envelope {
            stall_speed_mps: self.0.stall_speed_mps(),
            top_speed_mps: self.level_speeds_mps().map_or(0.0, |(_, fastest)| fastest),
            corner_speed_mps,
            instantaneous_turn_dps,
            sustained_turn_dps,
            sustained_turn_speed_mps,
            best_glide_ratio: self.best(|speed| self.glide_ratio(speed)).1,
            roll_rate_dps: self.0.handling.roll_dps * self.0.authority(corner_speed_mps),
        }
    }

    fn instantaneous_turn_dps(&self, speed_mps: f64) -> f64 {
        self.turn_dps(speed_mps, self.hardest_angle(speed_mps))
    }

    fn sustained_turn_dps(&self, speed_mps: f64) -> f64 {
        let holds_speed = |angle| self.balance(speed_mps, angle, 1.0).spare_thrust_n >= 0.0;
        if !holds_speed(0.0) {
            return 0.0;
        }
        self.turn_dps(speed_mps, last_true(0.0, self.hardest_angle(speed_mps), holds_speed))
    }

    fn level_speeds_mps(&self) -> Option<(f64, f64)> {
        let holds = |speed| self.balance(speed, self.0.trim_angle(speed), 1.0).spare_thrust_n >= 0.0;
        let slowest = self.speeds().find(|speed| holds(*speed))?;
        let fast = self.speeds().filter(|speed| holds(*speed)).last()?;
        Some((slowest, last_true(fast, fast * SPEED_STEP, holds)))
    }

    fn glide_ratio(&self, speed_mps: f64) -> f64 {
        let balance = self.balance(speed_mps, self.0.trim_angle(speed_mps), 0.0);
        // An aircraft with no drag at all still gets a figure that JSON can hold.
        balance.load_g / (-balance.spare_thrust_n / self.0.weight_n()).max(1e-3)
    }

    fn balance(&self, speed_mps: f64, angle: f64, power: f64) -> SteadyFlight {
        let flow = self.0.airflow((FORWARD * angle.cosine() - UP * angle.sine()) * speed_mps);
        let force = self.0.force(&flow, power, 0.0);
        SteadyFlight {
            load_g: force.dot(&flow.lift_axis) / self.0.weight_n(),
            spare_thrust_n: force.dot(&flow.path_axis),
        }
    }

    fn hardest_angle(&self, speed_mps: f64) -> f64 {
        let most_g = self.0.commanded_g(speed_mps);
        let limit = self.0.angle_for_load(speed_mps, most_g, 0.0);
        last_true(0.0, limit, |angle| self.balance(speed_mps, angle, 1.0).load_g <= most_g)
    }

    fn turn_dps(&self, speed_mps: f64, angle: f64) -> f64 {
        let load_g = self.balance(speed_mps, angle, 1.0).load_g.clamp(1.0, self.0.commanded_g(speed_mps));
        (GRAVITY_MPS2 * (load_g * load_g - 1.0).sqrt() / speed_mps).to_degrees()
    }

    fn speeds(&self) -> impl Iterator<Item = f64> + use<> {
        let stall = Some(self.0.stall_speed_mps());
        std::iter::successors(stall, |speed| Some(speed * SPEED_STEP))
            .take_while(|speed| *speed < FASTEST_MPS)
    }

    /// The speed at which `figure` is highest, and its value there.
    fn best(&self, figure: impl Fn(f64) -> f64) -> (f64, f64) {
        let higher = |best: (f64, f64), speed| {
            Some((speed, figure(speed))).filter(|new| new.1 > best.1).unwrap_or(best)
        };
        let rough = self.speeds().fold((0.0, 0.0), higher);
        let nearby = (-20..=20).map(|step| rough.0 * SPEED_STEP.to_power(f64::from(step) / 20.0));
        nearby.filter(|speed| *speed >= self.0.stall_speed_mps()).fold(rough, higher)
    }
}

/// By bisection, how far from `low` toward `high` a condition stays true.
fn last_true(mut low: f64, mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..16 {
        let middle = 0.5 * (low + high);
        *(if holds(middle) { &mut low } else { &mut high }) = middle;
    }
    low
}

impl Envelope {
    /// Each figure with its name and unit.
    pub fn rows(&self) -> Vec<(&'static str, f64, &'static str)> {
        vec![
            ("stall speed", self.stall_speed_mps, "m/s"),
            ("top speed", self.top_speed_mps, "m/s"),
            ("corner speed", self.corner_speed_mps, "m/s"),
            ("instantaneous turn", self.instantaneous_turn_dps, "°/s"),
            ("sustained turn", self.sustained_turn_dps, "°/s"),
            ("sustained turn speed", self.sustained_turn_speed_mps, "m/s"),
            ("roll rate", self.roll_rate_dps, "°/s"),
            ("best glide ratio", self.best_glide_ratio, ""),
        ]
    }
}
