use fyrox::{event::MouseButton, keyboard::KeyCode};

/// A key, by its position so that any layout works, or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Push,
    Pull,
    RollLeft,
    RollRight,
    YawLeft,
    YawRight,
    ThrottleUp,
    ThrottleDown,
    Airbrake,
    Gun,
    Missile,
    NextTarget,
    Autopilot,
    Pause,
    Restart,
}

pub fn action_of(button: Button) -> Option<Action> {
    use {
        Action::*,
        Button::{Key, Mouse},
        KeyCode::*,
    };
    Some(match button {
        Key(KeyW | ArrowUp) => Push,
        Key(KeyS | ArrowDown) => Pull,
        Key(KeyA | ArrowLeft) => RollLeft,
        Key(KeyD | ArrowRight) => RollRight,
        Key(KeyQ) => YawLeft,
        Key(KeyE) => YawRight,
        Key(ShiftLeft | ShiftRight) => ThrottleUp,
        Key(ControlLeft | ControlRight) => ThrottleDown,
        Key(KeyB) => Airbrake,
        Key(Space) | Mouse(MouseButton::Left) => Gun,
        Key(KeyF) | Mouse(MouseButton::Right) => Missile,
        Key(Tab | KeyT) => NextTarget,
        Key(KeyO) => Autopilot,
        Key(Escape | KeyP | F1) => Action::Pause,
        Key(Backspace) => Restart,
        _ => return None,
    })
}

/// What the player can do, and with what.
pub fn key_list() -> [(&'static str, &'static str); 12] {
    [
        ("Point where to fly", "Mouse"),
        ("Push, pull", "W, S"),
        ("Roll", "A, D"),
        ("Rudder", "Q, E"),
        ("Throttle", "Shift, Ctrl or wheel"),
        ("Airbrake", "B"),
        ("Cannon", "Space or left button"),
        ("Missile", "F or right button"),
        ("Next target", "Tab"),
        ("Autopilot", "O"),
        ("Restart", "Backspace"),
        ("Pause and keys", "Esc"),
    ]
}
