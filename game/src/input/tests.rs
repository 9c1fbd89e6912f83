//! Event logs, written as RON, played through the mapping.

use super::*;
use boresight_sim::{
    pilot::PlayerInput,
    stats::WeaponKind,
    world::geometry::{FORWARD, Quat, RIGHT, UP},
};

struct Rig {
    devices: Devices,
    bindings: Bindings,
}

fn signals(log: &str) -> Vec<Signal> {
    ron::from_str(&format!("[{log}]")).unwrap()
}

impl Rig {
    fn new() -> Self {
        let mut rig = Self { devices: Devices::default(), bindings: Bindings::default() };
        rig.devices.restart(false, &rig.bindings);
        rig
    }

    /// The input of the tick after `log`.
    fn after(&mut self, log: &str) -> PlayerInput {
        signals(log).iter().for_each(|signal| self.devices.hear(signal, &self.bindings, true));
        self.devices.tick(Quat::identity(), UP, &self.bindings)
    }

    fn bind(&mut self, slot: Slot, family: Family, log: &str) {
        let mut capture = Capture::new(slot, family, &[]);
        assert!(signals(log).iter().any(|signal| capture.hear(signal, &mut self.bindings)), "{log}");
    }
}

#[test]
fn a_tap_between_two_ticks_launches_one_missile() {
    let mut rig = Rig::new();
    assert!(rig.after("Press(Key(KeyF)), Release(Key(KeyF))").controls.triggers[WeaponKind::Missile]);
    assert!(!rig.after("").controls.triggers[WeaponKind::Missile]);
}

#[test]
fn the_mouse_aims_up_and_right_until_a_stick_takes_over() {
    for stick in ["Press(Key(KeyS))", "Move(Pad(LeftStickY), -0.7)"] {
        let mut rig = Rig::new();
        assert_eq!(rig.after("Mouse(2, 0)").aim, None);
        let aim = rig.after("Mouse(200, -200), Move(Pad(LeftStickX), 0.2)").aim.unwrap();
        assert!(aim.dot(&RIGHT) > 0.2 && aim.dot(&UP) > 0.2);
        let input = rig.after(stick);
        assert!(input.aim.is_none() && input.controls.pitch > 0.0);
    }
}

#[test]
fn mouse_aim_taken_up_while_inverted_rights_the_view() {
    let Rig { mut devices, bindings } = Rig::new();
    devices.hear(&Signal::Mouse(20.0, 0.0), &bindings, true);
    for _ in 0..240 {
        devices.tick(Quat::from_scaled_axis(FORWARD * 3.0), UP, &bindings);
    }
    assert!((devices.aim().unwrap() * UP).y > 0.99);
}

#[test]
fn free_look_turns_the_head_and_not_the_aircraft() {
    let mut rig = Rig::new();
    assert_eq!(rig.after("Press(Key(KeyC)), Mouse(400, 0)").aim, None);
    assert!((rig.devices.look(&rig.bindings) * FORWARD).dot(&RIGHT) > 0.9);
    rig.after("Release(Key(KeyC))");
    assert_eq!(rig.devices.look(&rig.bindings), Quat::identity());
}

#[test]
fn dead_zone_curve_and_inversion_shape_an_axis() {
    let binding =
        AxisBinding { axis: Axis::Pad(gilrs::Axis::LeftStickX), inverted: true, dead_zone: 0.25, curve: 0.5 };
    // Half way through the live travel, half a line and half a cube give (1/2 + 1/8) / 2.
    assert_eq!([0.2, 0.625, -1.0].map(|position| binding.response(position)), [0.0, -0.3125, 1.0]);
}

#[test]
fn a_stick_and_a_separate_throttle_with_the_same_codes_fly_together_with_the_keyboard() {
    let mut rig = Rig::new();
    let trembling_then_pulled = r#"Move(Joystick("Lever", 1), 0.9), Move(Joystick("Lever", 1), 0.88),
        Move(Joystick("Stick", 1), -0.1), Move(Joystick("Stick", 1), -0.9)"#;
    rig.bind(Slot::Axis(Channel::Pitch), Family::Joystick, trembling_then_pulled);
    rig.bind(
        Slot::Axis(Channel::Throttle),
        Family::Joystick,
        r#"Move(Joystick("Lever", 1), 0.9), Move(Joystick("Lever", 1), 0.1)"#,
    );
    rig.bind(
        Slot::Button(Action::Gun),
        Family::Joystick,
        r#"Press(Key(KeyG)), Press(Joystick("Stick", 288))"#,
    );
    let flown = r#"Move(Joystick("Stick", 1), -1), Move(Joystick("Lever", 1), 0.5), Press(Joystick("Stick", 288)), Press(Key(KeyB))"#;
    let controls = rig.after(flown).controls;
    assert_eq!(
        (controls.pitch, controls.throttle, controls.triggers[WeaponKind::Gun], controls.airbrake),
        (1.0, 0.25, true, 1.0)
    );
    rig.after("Unfocused");
    rig.devices.restart(false, &rig.bindings);
    assert_eq!(rig.after("").controls.throttle, 0.25);
}

#[test]
fn losing_a_device_or_the_focus_lets_go_of_everything() {
    for loss in [r#"Unplugged("Pad")"#, "Unfocused"] {
        let mut rig = Rig::new();
        let held = rig.after("Press(Pad(South)), Move(Pad(LeftStickX), 1), Press(Key(KeyS))").controls;
        assert!(held.triggers[WeaponKind::Gun] && held.roll == 1.0 && held.pitch > 0.0);
        let after = rig.after(loss).controls;
        assert_eq!(
            (after.triggers[WeaponKind::Gun], after.roll, after.pitch, after.throttle),
            (false, 0.0, 0.0, held.throttle)
        );
    }
}

#[test]
fn a_rebound_key_leaves_its_old_action_and_a_reset_brings_it_back() {
    let mut rig = Rig::new();
    rig.bind(Slot::Button(Action::Gun), Family::Desk, "Press(Key(KeyF))");
    rig.bind(Slot::Button(Action::Airbrake), Family::Desk, "Press(Key(Escape))");
    assert!(!rig.after("Press(Key(Space))").controls.triggers[WeaponKind::Gun]);
    let controls = rig.after("Press(Key(KeyF)), Press(Key(KeyB))").controls;
    assert!(
        controls.triggers[WeaponKind::Gun]
            && !controls.triggers[WeaponKind::Missile]
            && controls.airbrake == 1.0
    );
    rig.bindings.reset(Family::Desk);
    assert!(rig.after("Press(Key(KeyF))").controls.triggers[WeaponKind::Missile]);
}

#[test]
fn a_stick_steps_through_a_menu_once_for_each_tilt() {
    let log =
        [-0.4, -0.7, -0.55, -1.0, 0.0, 0.8].map(|tilt| format!("Move(Pad(LeftStickY), {tilt})")).join(",");
    let mut navigator = MenuNavigator::default();
    let steps = Vec::from_iter(
        signals(&format!("{log}, Press(Pad(East))")).iter().filter_map(|signal| navigator.hear(signal)),
    );
    assert_eq!(steps, [MenuStep::Down, MenuStep::Up, MenuStep::Back]);
}

#[cfg(target_os = "linux")]
#[test]
fn gilrs_events_are_named_by_layout_on_a_gamepad_and_by_device_on_a_joystick() {
    // The kernel's ABS_Y and BTN_SOUTH, as gilrs serialises them.
    let log = "[AxisChanged(LeftStickY, -0.5, (((kind: 3, code: 1)))), ButtonPressed(South, (((kind: 1, code: 304)))), Disconnected]";
    let events: Vec<gilrs::EventType> = ron::from_str(log).unwrap();
    let heard = |family| {
        Vec::from_iter(events.iter().filter_map(|event| pads::translate(*event, family, "X".into())))
    };
    assert_eq!(
        heard(Family::Gamepad),
        signals(r#"Move(Pad(LeftStickY), -0.5), Press(Pad(South)), Unplugged("X")"#)
    );
    assert_eq!(
        heard(Family::Joystick),
        signals(r#"Move(Joystick("X", 0x30001), -0.5), Press(Joystick("X", 0x10130)), Unplugged("X")"#)
    );
}

#[test]
fn flight_gear_is_a_joystick_even_with_a_gamepads_layout() {
    let names = ["Xbox Wireless Controller", "Thrustmaster T.16000M", "TWCS Throttle", "Home-made"];
    let families = names.map(|name| pads::family_of([name; 2], true, &["Home-made".into()]));
    assert_eq!(families, [Family::Gamepad, Family::Joystick, Family::Joystick, Family::Joystick]);
}

#[test]
fn a_joystick_is_known_by_the_systems_name_as_well_as_by_gilrss() {
    let family = |names, listed: &str| pads::family_of(names, true, &[listed.into()]);
    let names = ["USB Gamepad", "DragonRise Inc.   Generic   USB  Joystick  "];
    assert_eq!(family(names, "Another"), Family::Gamepad);
    for listed in ["USB Gamepad", names[1], "dragonrise inc. generic usb joystick"] {
        assert_eq!(family(names, listed), Family::Joystick, "{listed}");
    }
    assert_eq!(family(["USB Gamepad", "Thrustmaster T.Flight Stick X"], ""), Family::Joystick);
}

#[test]
fn the_head_turns_back_when_free_look_is_let_go_with_no_tick_flown() {
    let (mut devices, bindings) = (Devices::default(), Bindings::default());
    let angles = ["Press(Key(KeyC))", "Mouse(300.0, 0.0)", "Release(Key(KeyC))"].map(|signal| {
        devices.hear(&ron::from_str(signal).unwrap(), &bindings, true);
        devices.look(&bindings).angle() > 0.0
    });
    assert_eq!(angles, [false, true, false]);
}
