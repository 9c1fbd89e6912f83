use super::{Action, Button, action_of, mouse_aim::MouseAim};
use crate::{
    flight::Controls,
    pilot::PlayerInput,
    world::{
        TICK,
        geometry::{FORWARD, Quat, approach},
    },
};
use fyrox::core::algebra::Vector2;

/// A key moves the stick from centre to full in a quarter of a second, so a tap is a small input.
const STICK_PER_S: f64 = 4.0;
const CENTRING_PER_S: f64 = 10.0;
const THROTTLE_PER_S: f64 = 0.7;
const THROTTLE_PER_NOTCH: f64 = 0.1;
const STARTING_THROTTLE: f64 = 0.8;
/// The mouse takes over from the keys after this much travel, so that a bumped desk does not.
const TAKEOVER_COUNTS: f64 = 12.0;

/// The state of the player's controls. Moving the mouse chooses mouse aim, and a stick key
/// chooses the keyboard.
#[derive(Clone, Debug)]
pub struct Devices {
    held: Vec<Button>,
    /// Pressed since the last tick. A tap shorter than a frame still counts.
    tapped: Vec<Action>,
    mouse_counts: Vector2<f64>,
    aim: Option<MouseAim>,
    controls: Controls,
    pub autopilot: bool,
}

impl Devices {
    pub fn new(autopilot: bool) -> Self {
        let controls = Controls { throttle: STARTING_THROTTLE, ..Controls::default() };
        Self {
            held: Vec::new(),
            tapped: Vec::new(),
            mouse_counts: Vector2::zeros(),
            aim: None,
            controls,
            autopilot,
        }
    }

    pub fn press(&mut self, button: Button) {
        self.held.push(button);
        match action_of(button) {
            Some(Action::Autopilot) => self.autopilot = !self.autopilot,
            action => self.tapped.extend(action),
        }
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|held| *held != button);
    }

    /// Lets go of everything, for when releases will go unheard.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped.clear();
    }

    pub fn move_mouse(&mut self, counts: Vector2<f64>) {
        match &mut self.aim {
            Some(aim) => aim.turn(counts),
            None => self.mouse_counts += counts,
        }
    }

    pub fn turn_wheel(&mut self, notches: f64) {
        self.controls.throttle = (self.controls.throttle + notches * THROTTLE_PER_NOTCH).clamp(0.0, 1.0);
    }

    /// The way that mouse aim faces, while it is in use.
    pub fn aim(&self) -> Option<Quat> {
        self.aim.map(|aim| aim.0)
    }

    /// The input for the next tick, for an aircraft that has this `orientation`.
    pub fn tick(&mut self, orientation: Quat) -> PlayerInput {
        let tapped = std::mem::take(&mut self.tapped);
        let on = |action| {
            tapped.contains(&action) || self.held.iter().any(|button| action_of(*button) == Some(action))
        };
        let axis = |positive, negative| f64::from(i8::from(on(positive)) - i8::from(on(negative)));
        let stick = [
            axis(Action::Pull, Action::Push),
            axis(Action::RollRight, Action::RollLeft),
            axis(Action::YawRight, Action::YawLeft),
        ];
        let eased = |now: f64, goal: f64| {
            approach(
                now,
                goal,
                TICK * if goal * now < 0.0 || goal == 0.0 { CENTRING_PER_S } else { STICK_PER_S },
            )
        };
        self.controls = Controls {
            pitch: eased(self.controls.pitch, stick[0]),
            roll: eased(self.controls.roll, stick[1]),
            yaw: eased(self.controls.yaw, stick[2]),
            throttle: self.controls.throttle
                + axis(Action::ThrottleUp, Action::ThrottleDown) * THROTTLE_PER_S * TICK,
            airbrake: on(Action::Airbrake).into(),
            fire_gun: on(Action::Gun),
            launch_missile: tapped.contains(&Action::Missile),
            target: None,
        }
        .clamped();

        if self.autopilot || stick != [0.0; 3] {
            (self.aim, self.mouse_counts) = (None, Vector2::zeros());
        } else if self.mouse_counts.norm() > TAKEOVER_COUNTS {
            self.aim.insert(MouseAim(orientation)).turn(std::mem::take(&mut self.mouse_counts));
        }
        self.aim.iter_mut().for_each(|aim| aim.level(TICK));
        PlayerInput {
            controls: self.controls,
            aim: self.aim().map(|aim| aim * FORWARD),
            next_target: tapped.contains(&Action::NextTarget),
            autopilot: self.autopilot,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::geometry::{RIGHT, UP};
    use fyrox::keyboard::KeyCode;

    fn tick(devices: &mut Devices) -> PlayerInput {
        devices.tick(Quat::identity())
    }

    #[test]
    fn a_tap_between_two_ticks_launches_one_missile() {
        let mut devices = Devices::new(false);
        devices.press(Button::Key(KeyCode::KeyF));
        devices.release(Button::Key(KeyCode::KeyF));
        assert!(tick(&mut devices).controls.launch_missile);
        assert!(!tick(&mut devices).controls.launch_missile);
    }

    #[test]
    fn the_mouse_aims_up_and_right_until_a_stick_key_takes_over() {
        let mut devices = Devices::new(false);
        devices.move_mouse(Vector2::new(2.0, 0.0));
        assert_eq!(tick(&mut devices).aim, None);
        devices.move_mouse(Vector2::new(200.0, -200.0));
        let aim = tick(&mut devices).aim.unwrap();
        assert!(aim.dot(&RIGHT) > 0.2 && aim.dot(&UP) > 0.2);
        devices.press(Button::Key(KeyCode::KeyS));
        let input = tick(&mut devices);
        assert!(input.aim.is_none() && input.controls.pitch > 0.0);
    }

    #[test]
    fn mouse_aim_taken_up_while_inverted_rights_the_view() {
        let mut devices = Devices::new(false);
        devices.move_mouse(Vector2::new(20.0, 0.0));
        for _ in 0..240 {
            devices.tick(Quat::from_scaled_axis(FORWARD * 3.0));
        }
        assert!((devices.aim().unwrap() * UP).y > 0.99);
    }
}
