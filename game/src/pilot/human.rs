use super::{
    Situation,
    behaviours::{
        hovering::hover,
        steering::{Manoeuvre, Steering},
        targeting::{keep_or_nearest, next_after},
    },
};
use crate::{
    flight::{Controls, Craft},
    stats::SteeringStats,
    world::{AircraftId, Command, geometry::Vec3},
};

const MOUSE_STEERING: SteeringStats = SteeringStats {
    stick_per_s: 8.0,
    turn_dps_per_deg: 3.0,
    roll_dps_per_deg: 3.5,
    push_angle_deg: 20.0,
    rudder_angle_deg: 8.0,
};

/// What the player can tell their flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    FormUp,
    AttackMyTarget,
    CoverMe,
    EngageFreely,
}

/// What the player asks for in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerInput {
    pub controls: Controls,
    /// With mouse aim, the unit vector to fly the nose to. It takes the place of stick and rudder.
    pub aim: Option<Vec3>,
    pub next_target: bool,
    pub order: Option<Order>,
    /// The seat's AI flies instead.
    pub autopilot: bool,
}

/// Turns the player's input into `Controls`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Human {
    steering: Steering,
    target: Option<AircraftId>,
    command: Option<Command>,
}

impl Human {
    pub fn decide(&mut self, input: &PlayerInput, situation: &Situation<Craft>) -> Controls {
        if input.next_target {
            self.target = next_after(self.target, situation);
        }
        self.target = keep_or_nearest(self.target, situation).map(|target| target.id);
        let command = input.order.and_then(|order| match order {
            Order::FormUp => Some(Command::FormUp),
            Order::AttackMyTarget => self.target.map(Command::Attack),
            Order::CoverMe => Some(Command::Cover),
            Order::EngageFreely => Some(Command::Engage),
        });
        self.command = command.or(self.command);
        let situation = &Situation { notes: &Default::default(), ..situation.flying(situation.airframe) };
        let Controls { pitch, roll, yaw, .. } = match (input.aim, situation.airframe) {
            (Some(aim), Craft::Winged(airframe)) => {
                self.steering.fly(&MOUSE_STEERING, &situation.flying(airframe), Manoeuvre::toward("", aim))
            }
            (Some(aim), Craft::Hovering(hoverer)) => hover(aim, Vec3::zeros(), &situation.flying(hoverer)),
            (None, _) => input.controls,
        };
        Controls { pitch, roll, yaw, target: self.target, command: self.command, ..input.controls }
    }
}
