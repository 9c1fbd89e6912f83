use super::{
    Situation,
    steering::{Manoeuvre, Steering},
    targeting::{keep_or_nearest, next_after},
};
use crate::{
    flight::Controls,
    stats::SteeringStats,
    world::{AircraftId, geometry::Vec3},
};

const MOUSE_STEERING: SteeringStats = SteeringStats {
    stick_per_s: 8.0,
    turn_dps_per_deg: 3.0,
    roll_dps_per_deg: 3.5,
    push_angle_deg: 20.0,
    rudder_angle_deg: 8.0,
};

/// What the player asks for in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerInput {
    pub controls: Controls,
    /// With mouse aim, the unit vector to fly the nose to. It takes the place of stick and rudder.
    pub aim: Option<Vec3>,
    pub next_target: bool,
    /// The seat's AI flies instead.
    pub autopilot: bool,
}

/// Turns the player's input into `Controls`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Human {
    steering: Steering,
    target: Option<AircraftId>,
}

impl Human {
    pub fn decide(&mut self, input: &PlayerInput, situation: &Situation) -> Controls {
        if input.next_target {
            self.target = next_after(self.target, situation);
        }
        self.target = keep_or_nearest(self.target, situation).map(|target| target.id);
        let Controls { pitch, roll, yaw, .. } = match input.aim {
            Some(aim) => self.steering.fly(&MOUSE_STEERING, situation, Manoeuvre::toward(aim)),
            None => input.controls,
        };
        Controls { pitch, roll, yaw, target: self.target, ..input.controls }
    }
}
