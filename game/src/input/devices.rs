use super::{
    Axis, Bindings, Button, Channel, Family, GripInput, Signal,
    mouse_aim::{MouseAim, RADIANS_PER_COUNT},
};
use boresight_sim::{
    flight::Controls,
    pilot::{Action, PlayerInput, Press},
    stats::PerWeapon,
    world::{
        TICK,
        geometry::{FORWARD, Quat, RIGHT, UP, Vec3, approach},
    },
};
use fyrox::core::algebra::Vector2;

/// A key moves the stick from centre to full in a quarter of a second, so a tap is a small input.
const STICK_PER_S: f64 = 4.0;
const CENTRING_PER_S: f64 = 10.0;
const THROTTLE_PER_S: f64 = 0.7;
const THROTTLE_PER_NOTCH: f64 = 0.1;
const STARTING_THROTTLE: f64 = 0.8;
/// The mouse takes over from the stick after this much travel, so that a bumped desk does not.
const TAKEOVER_COUNTS: f64 = 12.0;
/// A stick takes over from the mouse past this share of its travel, so that a worn one does not.
const TAKEOVER_TRAVEL: f64 = 0.15;
/// How far the head turns, in radians sideways and up.
const NECK: Vector2<f64> = Vector2::new(2.8, 1.35);

/// The state of the player's controls. Moving the mouse chooses mouse aim, and a stick or its keys
/// choose plain flying.
#[derive(Clone, Debug, Default)]
pub struct Devices {
    held: Vec<Button>,
    /// Pressed since the last tick. A tap shorter than a frame still counts.
    tapped: Vec<Action>,
    positions: Vec<(Axis, f64)>,
    /// Pitch, roll and yaw, as far as keys have moved them.
    keyed: [f64; 3],
    throttle: f64,
    /// Pitch and roll of the cockpit's own stick, and where its airbrake lever was left.
    gripped: [f64; 2],
    airbrake_lever: f64,
    mouse_counts: Vector2<f64>,
    aim: Option<MouseAim>,
    /// Radians right and up that the mouse has turned the head.
    mouse_look: Vector2<f64>,
    pub autopilot: bool,
}

impl Devices {
    /// Readies them for a new flight. Levers stay where they are.
    pub fn restart(&mut self, autopilot: bool, bindings: &Bindings) {
        let positions = std::mem::take(&mut self.positions);
        *self = Self { positions, autopilot, ..Self::default() };
        self.throttle = self.lever(bindings).unwrap_or(STARTING_THROTTLE);
    }

    /// Sets the throttle, unless a lever does.
    pub fn set_throttle(&mut self, throttle: Option<f64>, bindings: &Bindings) {
        self.throttle = self.lever(bindings).or(throttle).unwrap_or(self.throttle);
    }

    /// Takes in a signal. Unless `flying`, it only notes what is let go of and where the axes are.
    pub fn hear(&mut self, signal: &Signal, bindings: &Bindings, flying: bool) {
        let is_lever = |axis: &Axis| {
            bindings.axis_for(Channel::Throttle, axis.family()).is_some_and(|binding| binding.axis == *axis)
        };
        match signal {
            Signal::Release(button) => {
                self.held.retain(|held| held != button);
                if !self.is_held(Action::FreeLook, bindings) {
                    self.mouse_look = Vector2::zeros();
                }
            }
            Signal::Move(axis, position) => {
                self.positions.retain(|(known, _)| known != axis);
                self.positions.push((axis.clone(), *position));
                if is_lever(axis) {
                    self.throttle = self.lever(bindings).unwrap_or(self.throttle);
                }
            }
            // The releases will go unheard.
            Signal::Unplugged(_) | Signal::Unfocused => {
                let mut positions = std::mem::take(&mut self.positions);
                positions.retain(|(axis, _)| is_lever(axis));
                *self = Self {
                    positions,
                    throttle: self.throttle,
                    airbrake_lever: self.airbrake_lever,
                    aim: self.aim,
                    autopilot: self.autopilot,
                    ..Self::default()
                }
            }
            _ if !flying => {}
            Signal::Press(button) => {
                self.held.push(button.clone());
                bindings.action_of(button).into_iter().for_each(|action| self.tap(action));
            }
            Signal::Mouse(right, down) => self.move_mouse(Vector2::new(*right, *down), bindings),
            Signal::Wheel(notches) => {
                self.throttle = (self.throttle + notches * THROTTLE_PER_NOTCH).clamp(0.0, 1.0)
            }
            Signal::Plugged(..) => {}
        }
    }

    /// Does `action` once, as a tap on its button would.
    pub fn tap(&mut self, action: Action) {
        self.tapped.push(action);
        self.autopilot ^= action == Action::Autopilot;
        if action == Action::Airbrake {
            self.airbrake_lever = 0.0;
        }
    }

    /// Follows the cockpit's stick and levers. The stick springs back when it is let go.
    pub fn grip(&mut self, input: &GripInput) {
        self.gripped = input.stick.unwrap_or_default();
        self.throttle = input.throttle.unwrap_or(self.throttle);
        self.airbrake_lever = input.airbrake.unwrap_or(self.airbrake_lever);
    }

    fn move_mouse(&mut self, counts: Vector2<f64>, bindings: &Bindings) {
        if self.is_held(Action::FreeLook, bindings) {
            self.mouse_look = (self.mouse_look
                + Vector2::new(counts.x, -counts.y) * (2.0 * RADIANS_PER_COUNT))
                .inf(&NECK)
                .sup(&-NECK);
        } else if let Some(aim) = &mut self.aim {
            aim.turn(counts);
        } else {
            self.mouse_counts += counts;
        }
    }

    fn is_held(&self, action: Action, bindings: &Bindings) -> bool {
        self.held.iter().any(|button| bindings.action_of(button) == Some(action))
    }

    /// Where each axis was last heard.
    pub fn positions(&self) -> &[(Axis, f64)] {
        &self.positions
    }

    /// What one kind of device gives for a channel, from -1 to 1, once it has been heard.
    pub fn reading(&self, channel: Channel, family: Family, bindings: &Bindings) -> Option<f64> {
        let binding = bindings.axis_for(channel, family)?;
        Some(binding.response(self.positions.iter().find(|(axis, _)| *axis == binding.axis)?.1))
    }

    fn readings(&self, channel: Channel, bindings: &Bindings) -> impl Iterator<Item = f64> + use<> {
        [Family::Joystick, Family::Gamepad, Family::Hands]
            .map(|family| self.reading(channel, family, bindings))
            .into_iter()
            .flatten()
    }

    fn lever(&self, bindings: &Bindings) -> Option<f64> {
        Some(0.5 + 0.5 * self.readings(Channel::Throttle, bindings).next()?)
    }

    /// The way that mouse aim faces, while it is in use.
    pub fn aim(&self) -> Option<Quat> {
        self.aim.map(|aim| aim.0)
    }

    /// How far the player has turned their head from where it would otherwise look.
    pub fn look(&self, bindings: &Bindings) -> Quat {
        let stick = [Channel::LookAround, Channel::LookUp]
            .map(|channel| self.readings(channel, bindings).sum::<f64>());
        let angles = self.mouse_look + Vector2::from(stick).component_mul(&NECK);
        Quat::from_scaled_axis(-UP * angles.x) * Quat::from_scaled_axis(RIGHT * angles.y)
    }

    /// The input for the next tick, for an aircraft with this `orientation`, in a view whose top is `up`.
    pub fn tick(&mut self, orientation: Quat, up: Vec3, bindings: &Bindings) -> PlayerInput {
        let tapped = std::mem::take(&mut self.tapped);
        let on = |action| tapped.contains(&action) || self.is_held(action, bindings);
        let pair = |positive, negative| f64::from(i8::from(on(positive)) - i8::from(on(negative)));
        let keys = [
            pair(Action::Pull, Action::Push),
            pair(Action::RollRight, Action::RollLeft),
            pair(Action::YawRight, Action::YawLeft),
        ];
        let axes = [(Channel::Pitch, self.gripped[0]), (Channel::Roll, self.gripped[1]), (Channel::Yaw, 0.0)]
            .map(|(channel, gripped)| gripped + self.readings(channel, bindings).sum::<f64>());
        let keyed = [0, 1, 2].map(|index| eased(self.keyed[index], keys[index]));
        let controls = Controls {
            pitch: keyed[0] + axes[0],
            roll: keyed[1] + axes[1],
            yaw: keyed[2] + axes[2],
            throttle: self.throttle + pair(Action::ThrottleUp, Action::ThrottleDown) * THROTTLE_PER_S * TICK,
            airbrake: self.airbrake_lever.max(on(Action::Airbrake).into()),
            triggers: PerWeapon::from_fn(|weapon| match Action::to_fire(weapon) {
                (action, Press::Held) => on(action),
                (action, Press::Tapped) => tapped.contains(&action),
            }),
            ..Controls::default()
        }
        .clamped();
        (self.keyed, self.throttle) = (keyed, controls.throttle);
        let engages = [Action::Stabiliser, Action::HoldCourse, Action::Otto]
            .iter()
            .any(|action| tapped.contains(action));
        if self.autopilot || engages || keys.iter().chain(&axes).any(|travel| travel.abs() > TAKEOVER_TRAVEL)
        {
            (self.aim, self.mouse_counts) = (None, Vector2::zeros());
        } else if self.mouse_counts.norm() > TAKEOVER_COUNTS {
            self.aim.insert(MouseAim(orientation)).turn(std::mem::take(&mut self.mouse_counts));
        }
        self.aim.iter_mut().for_each(|aim| aim.level(up, TICK));
        PlayerInput {
            controls,
            aim: self.aim().map(|aim| aim * FORWARD),

            taps: tapped.iter().copied().collect(),
            wanted: Default::default(),
            difficulty: Default::default(),
            autopilot: self.autopilot,
        }
    }
}

fn eased(now: f64, goal: f64) -> f64 {
    approach(now, goal, TICK * if goal * now < 0.0 || goal == 0.0 { CENTRING_PER_S } else { STICK_PER_S })
}
