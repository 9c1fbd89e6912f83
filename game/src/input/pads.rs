//! Gamepads, joysticks, throttles and pedals, through gilrs.

use super::{Axis, Button, Family, Signal};
use gilrs::{
    EventType, Filter, GamepadId, Gilrs, GilrsBuilder, MappingSource,
    ev::filter::axis_dpad_to_button,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder},
};

pub struct Pads {
    gilrs: Gilrs,
    joysticks: Vec<String>,
    /// Each connected device, under a name that no other has.
    devices: Vec<(GamepadId, Family, String)>,
    /// It stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// Devices with one of the names in `joysticks` are never taken for gamepads.
    pub fn open(joysticks: &[String]) -> Result<Self, String> {
        // The stock filters would add a dead zone of their own. Without them, the state must be updated
        // after the hat has been turned into buttons, or those are never released.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        let mut pads = Self {
            gilrs: gilrs.map_err(|error| error.to_string())?,
            devices: Vec::new(),
            rumbling: None,
            joysticks: joysticks.into(),
        };
        for id in Vec::from_iter(pads.gilrs.gamepads().map(|(id, _)| id)) {
            pads.device(id);
        }
        Ok(pads)
    }

    pub fn names(&self, family: Family) -> impl Iterator<Item = &str> {
        self.devices.iter().filter(move |device| device.1 == family).map(|device| &*device.2)
    }

    /// Shakes each gamepad that can be shaken, from 0 to 1, until this is next called.
    pub fn rumble(&mut self, strength: f32) {
        if strength <= 0.0 {
            self.rumbling = None;
        } else if let Some(effect) = &self.rumbling {
            _ = effect.set_gain(strength);
        } else {
            let gamepads =
                self.devices.iter().filter(|device| device.1 == Family::Gamepad).map(|device| device.0);
            let gamepads = Vec::from_iter(gamepads.filter(|id| self.gilrs.gamepad(*id).is_ff_supported()));
            let motor =
                BaseEffect { kind: BaseEffectType::Strong { magnitude: u16::MAX }, ..BaseEffect::default() };
            let effect = EffectBuilder::new()
                .add_effect(motor)
                .gamepads(&gamepads)
                .gain(strength)
                .finish(&mut self.gilrs);
            self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
        }
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            self.gilrs.update(&event);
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
        // Only Linux tells a gamepad's buttons from a joystick's. Windows gives its own gamepads no id.
        let has_layout = pad.mapping_source() == MappingSource::SdlMappings
            || (cfg!(target_os = "linux") && pad.button_code(gilrs::Button::South).is_some())
            || (cfg!(windows) && pad.uuid() == [0; 16]);
        let family = family_of([pad.name(), pad.os_name()], has_layout, &self.joysticks);
        // Bindings are saved under this name.
        let mut names = [pad.name().to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("{} #{number}", pad.name())));
        let name = names.find(|name| self.devices.iter().all(|device| device.2 != *name)).unwrap_or_default();
        self.devices.push((id, family, name.clone()));
        (family, name)
    }
}

/// Some flight controls have a gamepad's layout on record, but their names give them away. A device has two `names`:
/// that in gilrs's table of layouts, and the system's.
pub(super) fn family_of(names: [&str; 2], has_layout: bool, joysticks: &[String]) -> Family {
    const SIGNS: [&str; 9] =
        ["hotas", "throttle", "flight", "rudder", "pedal", "yoke", "16000", "extreme 3d", "gladiator"];
    let plain = |name: &str| Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase();
    let is_flight_gear = names.map(plain).iter().any(|name| {
        SIGNS.iter().any(|sign| name.contains(sign)) || joysticks.iter().any(|known| plain(known) == *name)
    });
    if has_layout && !is_flight_gear { Family::Gamepad } else { Family::Joystick }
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
        EventType::ButtonChanged(
            trigger @ (gilrs::Button::LeftTrigger2 | gilrs::Button::RightTrigger2),
            travel,
            _,
        ) => {
            let axis =
                if trigger == gilrs::Button::LeftTrigger2 { gilrs::Axis::LeftZ } else { gilrs::Axis::RightZ };
            Signal::Move(Axis::Pad(axis), 2.0 * f64::from(travel) - 1.0)
        }
        EventType::Connected => Signal::Plugged(family, device),
        EventType::Disconnected => Signal::Unplugged(device),
        _ => return None,
    })
}
