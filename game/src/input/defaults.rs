//! The controls as shipped. Joysticks have none, because a stick and a throttle use the same codes.

use super::{
    Axis, AxisBinding, Bindings,
    Button::{Hand, Key, Mouse, Pad},
    Channel, HandAxis, HandButton,
    HandSide::{Left, Right},
};
use boresight_sim::pilot::Action;
use fyrox::{event::MouseButton, keyboard::KeyCode::*};
use gilrs::{
    Axis::{LeftStickX, LeftStickY, RightStickX, RightStickY},
    Button as Face,
};

impl Default for Bindings {
    fn default() -> Self {
        let buttons = [
            (Action::Gun, vec![Mouse(MouseButton::Left), Key(Space), Pad(Face::South)]),
            (Action::Missile, vec![Mouse(MouseButton::Right), Key(KeyF), Pad(Face::East)]),
            (Action::Bomb, vec![Key(KeyG)]),
            (Action::Flare, vec![Key(KeyR), Pad(Face::LeftThumb)]),
            (Action::FormUp, vec![Key(Digit1), Pad(Face::DPadDown)]),
            (Action::AttackMyTarget, vec![Key(Digit2), Pad(Face::DPadUp)]),
            (Action::CoverMe, vec![Key(Digit3), Pad(Face::DPadLeft)]),
            (Action::EngageFreely, vec![Key(Digit4), Pad(Face::DPadRight)]),
            (Action::ShowMinds, vec![Key(F3)]),
            (Action::NextTarget, vec![Key(Tab), Key(KeyT), Pad(Face::North)]),
            (Action::ThrottleUp, vec![Key(ShiftLeft), Pad(Face::RightTrigger2)]),
            (Action::ThrottleDown, vec![Key(ControlLeft), Pad(Face::LeftTrigger2)]),
            (Action::Airbrake, vec![Key(KeyB), Pad(Face::West)]),
            (Action::Push, vec![Key(KeyW), Key(ArrowUp)]),
            (Action::Pull, vec![Key(KeyS), Key(ArrowDown)]),
            (Action::RollLeft, vec![Key(KeyA), Key(ArrowLeft)]),
            (Action::RollRight, vec![Key(KeyD), Key(ArrowRight)]),
            (Action::YawLeft, vec![Key(KeyQ), Pad(Face::LeftTrigger)]),
            (Action::YawRight, vec![Key(KeyE), Pad(Face::RightTrigger)]),
            (Action::CockpitView, vec![Key(KeyV), Pad(Face::Select)]),
            (Action::Padlock, vec![Key(KeyX), Pad(Face::RightThumb)]),
            (Action::FreeLook, vec![Key(KeyC), Mouse(MouseButton::Middle)]),
            (Action::Autopilot, vec![Key(KeyO)]),
            (Action::Pause, vec![Key(KeyP), Key(F1), Pad(Face::Start)]),
            (Action::Gear, vec![Key(KeyL)]),
            (Action::FlapsDown, vec![Key(KeyJ)]),
            (Action::FlapsUp, vec![Key(KeyU)]),
            (Action::Chute, vec![Key(KeyK)]),
            (Action::EngineOff, vec![Key(KeyI)]),
            (Action::Stabiliser, vec![Key(Digit5)]),
            (Action::AutoThrottle, vec![Key(Digit6)]),
            (Action::HoldCourse, vec![Key(Digit7)]),
            (Action::Otto, vec![Key(Digit8)]),
            (Action::AskLeft, vec![Key(Comma)]),
            (Action::AskRight, vec![Key(Period)]),
            (Action::AskHigher, vec![Key(PageUp)]),
            (Action::AskLower, vec![Key(PageDown)]),
            (Action::AskFaster, vec![Key(Equal)]),
            (Action::AskSlower, vec![Key(Minus)]),
            (Action::SpeedUpTime, vec![Key(KeyZ)]),
            (Action::Accept, vec![Key(KeyY)]),
            (Action::Restart, vec![Key(Backspace)]),
            (Action::SwitchA, vec![Key(F5)]),
            (Action::SwitchB, vec![Key(F6)]),
            (Action::SwitchC, vec![Key(F7)]),
            (Action::SwitchD, vec![Key(F8)]),
            (Action::Roger, vec![Key(KeyN)]),
            (Action::Unable, vec![Key(Slash)]),
            (Action::SayAgain, vec![Key(Digit9)]),
            (Action::RunwayInSight, vec![Key(Digit0)]),
            (Action::UseSwitches, vec![Key(KeyH)]),
            (Action::Recentre, vec![Key(Home)]),
            (Action::NextWeapon, vec![Key(Backquote), Mouse(MouseButton::Back)]),
            (Action::Map, vec![Key(KeyM)]),
            (Action::WeaponView, vec![Key(F2)]),
            (Action::FlyBy, vec![Key(F4)]),
        ];
        let axes = [
            (Channel::Pitch, Some(LeftStickY)),
            (Channel::Roll, Some(LeftStickX)),
            (Channel::Yaw, None),
            (Channel::Throttle, None),
            (Channel::LookAround, Some(RightStickX)),
            (Channel::LookUp, Some(RightStickY)),
        ]
        .map(|(channel, axis)| {
            let binding =
                axis.map(|axis| AxisBinding::new(channel, Axis::Pad(axis), channel == Channel::Pitch));
            (channel, Vec::from_iter(binding))
        });
        let mut bindings = Self { buttons: buttons.into(), axes: axes.into() };
        for (action, side, button) in [
            (Action::Gun, Right, HandButton::Trigger),
            (Action::Flare, Right, HandButton::Primary),
            (Action::NextTarget, Right, HandButton::Secondary),
            (Action::CockpitView, Right, HandButton::StickClick),
            (Action::Missile, Left, HandButton::Trigger),
            (Action::Airbrake, Left, HandButton::Primary),
            (Action::Pause, Left, HandButton::Secondary),
            (Action::Recentre, Left, HandButton::StickClick),
            (Action::ThrottleUp, Left, HandButton::StickUp),
            (Action::ThrottleDown, Left, HandButton::StickDown),
        ] {
            bindings.buttons.entry(action).or_default().push(Hand(side, button));
        }
        for (channel, side, axis) in [
            (Channel::Pitch, Right, HandAxis::StickY),
            (Channel::Roll, Right, HandAxis::StickX),
            (Channel::Yaw, Left, HandAxis::StickX),
        ] {
            bindings.bind_axis(
                channel,
                AxisBinding::new(channel, Axis::Hand(side, axis), channel == Channel::Pitch),
            );
        }
        bindings
    }
}
