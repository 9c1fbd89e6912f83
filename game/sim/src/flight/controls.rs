use super::RadioCalls;
use crate::{
    stats::{HandlingStats, PerWeapon, WeaponKind},
    world::{
        AircraftId, LeaderCommand,
        geometry::{FORWARD, RIGHT, UP, Vec3},
    },
};
use serde::Serialize;

/// All that any pilot, human or not, can do to an aircraft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    /// From -1, pushing, to 1, pulling.
    pub pitch: f64,
    /// From -1, left, to 1, right.
    pub roll: f64,
    /// From -1, left, to 1, right.
    pub yaw: f64,
    /// From 0 to 1.
    pub throttle: f64,
    /// From 0, shut, to 1, open. A hovering aircraft thrusts backward.
    pub airbrake: f64,
    /// Thrust from -1 to 1, to the right and up. Only a hovering aircraft has it.
    pub sideways: f64,
    pub vertical: f64,
    /// From 0 to 1.
    pub wheel_brakes: f64,
    /// Moves the gear's lever down or up, and the flaps' to a notch. With none, a lever stays.
    pub gear_down: Option<bool>,
    pub flap_notch: Option<u32>,
    /// Lets the drag chute out, on the ground.
    pub chute: bool,
    /// Stops the engine. Opening the throttle starts it.
    pub shut_down: bool,
    /// Whether each weapon's trigger is held.
    pub triggers: PerWeapon<bool>,
    /// Chooses a store by its number. With none, the choice stays.
    pub store: Option<u16>,
    /// What it has last told its flight.
    pub command: Option<LeaderCommand>,
    /// The aircraft that the seeker and the gunsight work on.
    pub target: Option<AircraftId>,
    #[serde(skip)]
    pub radio: RadioCalls,
}

impl Controls {
    /// The turn that stick and rudder ask for at full authority, in radians a second about the aircraft's own axes.
    pub(super) fn rates(&self, handling: &HandlingStats) -> Vec3 {
        let pitch_dps = handling.pitch_dps(self.pitch);
        (RIGHT * (self.pitch * pitch_dps) + FORWARD * (self.roll * handling.roll_dps)
            - UP * (self.yaw * handling.yaw_dps))
            .map(f64::to_radians)
    }

    /// The same controls, with one weapon's trigger held or let go.
    pub fn firing(mut self, weapon: WeaponKind, held: bool) -> Self {
        self.triggers[weapon] = held;
        self
    }

    /// The same controls, each held inside its travel.
    pub fn clamped(self) -> Self {
        let within = |value: f64, least: f64| if value.is_nan() { 0.0 } else { value.clamp(least, 1.0) };
        Self {
            pitch: within(self.pitch, -1.0),
            roll: within(self.roll, -1.0),
            yaw: within(self.yaw, -1.0),
            throttle: within(self.throttle, 0.0),
            airbrake: within(self.airbrake, 0.0),
            wheel_brakes: within(self.wheel_brakes, 0.0),
            sideways: within(self.sideways, -1.0),
            vertical: within(self.vertical, -1.0),
            ..self
        }
    }
}
