//! Gamepads, joysticks, throttles and pedals, through gilrs.

use super::{Axis, Button, Family, Signal};
use gilrs::{
    EventType, Filter, GamepadId, Gilrs, GilrsBuilder, MappingSource, ev::filter::axis_dpad_to_button,
};

pub struct Pads {
    gilrs: Gilrs,
    /// Each connected device, under a name that no other has.
    devices: Vec<(GamepadId, Family, String)>,
}

impl Pads {
    pub fn open() -> Result<Self, String> {
        // The stock filters would add a dead zone of their own.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let mut pads = Self { gilrs: gilrs.map_err(|error| error.to_string())?, devices: Vec::new() };
        for id in Vec::from_iter(pads.gilrs.gamepads().map(|(id, _)| id)) {
            pads.device(id);
        }
        Ok(pads)
    }

    pub fn names(&self, family: Family) -> impl Iterator<Item = &str> {
        self.devices.iter().filter(move |device| device.1 == family).map(|device| &*device.2)
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            let (family, name) = self.device(event.id);
            if event.event == EventType::Disconnected {
                self.devices.retain(|(id, ..)| *id != event.id);
            }
            signals.extend(translate(event.event, family, name));
        }
        signals
    }

    fn device(&mut self, id: GamepadId) -> (Family, String) {
        if let Some((_, family, name)) = self.devices.iter().find(|(known, ..)| *known == id) {
            return (*family, name.clone());
        }
        let pad = self.gilrs.gamepad(id);
        let is_gamepad = pad.mapping_source() == MappingSource::SdlMappings
            || pad.button_code(gilrs::Button::South).is_some();
        let family = if is_gamepad { Family::Gamepad } else { Family::Joystick };
        let mut names = [pad.name().to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("{} #{number}", pad.name())));
        let name = names.find(|name| self.devices.iter().all(|device| device.2 != *name)).unwrap_or_default();
        self.devices.push((id, family, name.clone()));
        (family, name)
    }
}

pub(super) fn translate(event: EventType, family: Family, device: String) -> Option<Signal> {
    let is_gamepad = family == Family::Gamepad;
    let button = |button: gilrs::Button, code: gilrs::ev::Code| match button {
        _ if button.is_dpad() || (is_gamepad && button != gilrs::Button::Unknown) => Button::Pad(button),
        _ => Button::Joystick(device.clone(), code.into_u32()),
    };
    let raw_axis = |code: gilrs::ev::Code| Axis::Joystick(device.clone(), code.into_u32());
    Some(match event {
        EventType::ButtonPressed(which, code) => Signal::Press(button(which, code)),
        EventType::ButtonReleased(which, code) => Signal::Release(button(which, code)),
        EventType::AxisChanged(axis, position, _) if is_gamepad && axis != gilrs::Axis::Unknown => {
            Signal::Move(Axis::Pad(axis), position.into())
        }
        EventType::AxisChanged(_, position, code) => Signal::Move(raw_axis(code), position.into()),
        // gilrs takes some of a joystick's levers for a gamepad's triggers, which run from 0 to 1.
        EventType::ButtonChanged(
            gilrs::Button::LeftTrigger2
            | gilrs::Button::RightTrigger2
            | gilrs::Button::LeftTrigger
            | gilrs::Button::RightTrigger,
            travel,
            code,
        ) if !is_gamepad => Signal::Move(raw_axis(code), 2.0 * f64::from(travel) - 1.0),
        EventType::Connected => Signal::Plugged(family, device),
        EventType::Disconnected => Signal::Unplugged(device),
        _ => return None,
    })
}
