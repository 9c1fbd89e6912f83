//! The one judge of what state a flight is in. The HUD, the debrief and triggers all ask here.

use super::FlightState;
use crate::{
    maths::Portable,
    stats::AircraftStats,
    world::{Ground, Strip, geometry::Vec3},
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::Serialize;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Slower than this over the ground is still.
const STILL_MPS: f64 = 0.05;

/// A state of flight. Several can hold at once.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    strum_macros::VariantArray,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "97bdd5d0-3bf1-4529-82ec-f7ee2d8b881f")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The gear is down, and at least half the wheels touch.
    #[default]
    OnGround,
    /// Not on the ground, and not crashed.
    InFlight,
    /// The nose is too far from the flight path.
    Stall,
    /// In flight, not stalled, and low and slow enough.
    Landing,
    /// On the ground with take-off thrust, above a set speed.
    TakingOff,
    /// On the ground and still, with the throttle closed.
    Stationary,
    /// Stationary, with the engine off.
    Parked,
    /// It has met the ground in any way but a landing.
    Crashed,
    /// In flight, with bank, pitch, speed, load and sink all inside their limits.
    Stable,
    /// In flight, with one of them outside.
    Upset,
}

/// Why meeting the ground was a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Crash {
    /// Something other than a wheel touched.
    Contact,
    TooFast,
    TooHard,
    OffRunway,
    RolledOff,
}

impl Crash {
    pub fn as_the_players(self) -> &'static str {
        match self {
            Self::Contact => "You crashed.",
            Self::TooFast => "You crashed: you touched down too fast.",
            Self::TooHard => "You crashed: you touched down too hard.",
            Self::OffRunway => "You crashed: you touched down off the runway.",
            Self::RolledOff => "You crashed: you rolled off the runway.",
        }
    }

    /// Whether an aircraft with its gear out has crashed in going from `before` to `now`.
    pub fn on_wheels(
        stats: &AircraftStats,
        before: &FlightState,
        now: &FlightState,
        ground: &Ground,
    ) -> Option<Self> {
        let (gear, limits) = (stats.gear.as_ref().filter(|_| now.systems.gear > 0.0)?, stats.limits());
        let mut touching =
            gear.wheels_m.iter().zip(now.systems.struts_m).filter(|(_, pressed_m)| *pressed_m > 0.0);
        let taxis = now.velocity.norm() <= Strip::VERGE_MPS;
        let bears = |point| ground.runway_under(point).is_some() || (taxis && ground.is_firm(point));
        let is_off = touching.any(|(wheel, _)| !bears(now.point(Vec3::from(*wheel))));
        let touches_down = before.systems.wheels_touching() == 0 && now.systems.wheels_touching() > 0;
        let causes = [
            (is_off, if touches_down { Self::OffRunway } else { Self::RolledOff }),
            (touches_down && before.speed_mps() > limits.touchdown_speed_mps, Self::TooFast),
            (touches_down && -before.velocity.y > limits.touchdown_sink_mps, Self::TooHard),
            (
                gear.hull_m.iter().any(|point| ground.clearance_m(now.point(Vec3::from(*point))) < 0.0),
                Self::Contact,
            ),
        ];
        causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
    }
}

/// The phases that hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Status(u16);

impl Status {
    pub const CRASHED: Self = Self(1 << Phase::Crashed as u16);

    /// That of an aircraft that has not crashed.
    pub fn of(
        stats: &AircraftStats,
        state: &FlightState,
        throttle: f64,
        indicated_mps: f64,
        clearance_m: f64,
    ) -> Self {
        let (limits, systems, nose) = (stats.limits(), &state.systems, state.nose());
        let on_ground = stats
            .gear
            .as_ref()
            .is_some_and(|gear| systems.gear == 1.0 && 2 * systems.wheels_touching() >= gear.wheels_m.len());
        let stall = !on_ground
            && !stats.hovers()
            && nose.dot(&state.course()) < limits.stall_deg.to_radians().cosine();
        let stationary =
            on_ground && state.velocity.norm() < STILL_MPS && (throttle == 0.0 || stats.is_glider());
        let is_normal = indicated_mps <= limits.speed_mps
            && (stats.hovers() || (0.0..=limits.load_g).contains(&state.load_g))
            && -state.velocity.y <= limits.sink_mps
            && nose.y.abs() <= limits.pitch_deg.to_radians().sine()
            && state.bank().abs() <= limits.bank_deg.to_radians();
        let phases = [
            (Phase::OnGround, on_ground),
            (Phase::InFlight, !on_ground),
            (Phase::Stall, stall),
            (
                Phase::Landing,
                !on_ground
                    && !stall
                    && clearance_m < limits.landing_height_m
                    && state.speed_mps() < limits.landing_speed_mps,
            ),
            (
                Phase::TakingOff,
                on_ground
                    && state.power >= limits.take_off_thrust
                    && state.velocity.norm() > limits.take_off_speed_mps,
            ),
            (Phase::Stationary, stationary),
            (Phase::Parked, stationary && (systems.engine_off || stats.is_glider())),
            (Phase::Stable, !on_ground && is_normal),
            (Phase::Upset, !on_ground && !is_normal),
        ];
        Self(phases.into_iter().map(|(phase, holds)| u16::from(holds) << phase as u16).sum())
    }

    pub fn is(self, phase: Phase) -> bool {
        self.0 >> phase as u16 & 1 == 1
    }
}
