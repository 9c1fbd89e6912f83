use super::{Axis, Button, Family};
use boresight_sim::pilot::Action;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::{Display, VariantArray};

/// What an axis can do. Positive is pulling, right, more power and up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum Channel {
    Pitch,
    Roll,
    Yaw,
    Throttle,
    LookAround,
    LookUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AxisBinding {
    pub axis: Axis,
    pub inverted: bool,
    /// The share of the travel either side of the centre that does nothing.
    pub dead_zone: f64,
    /// From 0, straight, to 1, a cube, which is gentle near the centre.
    pub curve: f64,
}

impl AxisBinding {
    pub const MOST_DEAD_ZONE: f64 = 0.5;

    /// A binding with the response that suits this channel and kind of device.
    pub fn new(channel: Channel, axis: Axis, inverted: bool) -> Self {
        let (dead_zone, curve) = match (channel, axis.family()) {
            (Channel::Throttle, _) => (0.0, 0.0),
            // The left thumbstick works the throttle too, and is seldom pushed straight.
            (Channel::Yaw, Family::Hands) => (0.35, 0.5),
            (_, Family::Gamepad | Family::Hands) => (0.12, 0.5),
            _ => (0.04, 0.2),
        };
        Self { axis, inverted, dead_zone, curve }
    }

    /// The input for the axis at `position`. Both run from -1 to 1.
    pub fn response(&self, position: f64) -> f64 {
        let live = ((position.abs() - self.dead_zone) / (1.0 - self.dead_zone)).clamp(0.0, 1.0);
        let shaped = live + self.curve * (live.powi(3) - live);
        shaped.copysign(if self.inverted { -position } else { position })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bindings {
    #[serde(default)]
    pub buttons: BTreeMap<Action, Vec<Button>>,
    #[serde(default)]
    pub axes: BTreeMap<Channel, Vec<AxisBinding>>,
}

impl Channel {
    /// The axis that does the same as a button.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Push | Action::Pull => Some(Self::Pitch),
            Action::RollLeft | Action::RollRight => Some(Self::Roll),
            Action::YawLeft | Action::YawRight => Some(Self::Yaw),
            Action::ThrottleUp | Action::ThrottleDown => Some(Self::Throttle),
            Action::FreeLook => Some(Self::LookAround),
            _ => None,
        }
    }
}

impl Bindings {
    /// A gamepad or a hand controller has no buttons to spare for landing, so it borrows those for a flight, and for targets, that are not there.
    pub fn for_landing(mut self, has_flight: bool, has_targets: bool) -> Self {
        let loans = [
            (Family::Gamepad, has_flight, Action::FormUp, Action::Gear),
            (Family::Gamepad, has_flight, Action::AttackMyTarget, Action::Chute),
            (Family::Gamepad, has_flight, Action::CoverMe, Action::FlapsUp),
            (Family::Gamepad, has_flight, Action::EngageFreely, Action::FlapsDown),
            (Family::Gamepad, has_targets, Action::NextTarget, Action::Accept),
            (Family::Gamepad, has_targets, Action::Padlock, Action::SpeedUpTime),
            (Family::Hands, has_targets, Action::NextTarget, Action::Accept),
            (Family::Hands, has_targets, Action::Flare, Action::Gear),
        ];
        for (family, _, lender, borrower) in loans.into_iter().filter(|(_, is_needed, ..)| !is_needed) {
            let button_of = |action| self.buttons_for(action, family).next().cloned();
            if let (Some(button), None) = (button_of(lender), button_of(borrower)) {
                self.bind_button(borrower, button);
            }
        }
        self
    }

    pub fn action_of(&self, button: &Button) -> Option<Action> {
        self.buttons.iter().find(|(_, buttons)| buttons.contains(button)).map(|(action, _)| *action)
    }

    pub fn buttons_for(&self, action: Action, family: Family) -> impl Iterator<Item = &Button> {
        self.buttons.get(&action).into_iter().flatten().filter(move |button| button.family() == family)
    }

    pub fn axis_for(&self, channel: Channel, family: Family) -> Option<&AxisBinding> {
        self.axes.get(&channel)?.iter().find(|binding| binding.axis.family() == family)
    }

    pub fn axis_for_mut(&mut self, channel: Channel, family: Family) -> Option<&mut AxisBinding> {
        self.axes.get_mut(&channel)?.iter_mut().find(|binding| binding.axis.family() == family)
    }

    pub fn clear_buttons(&mut self, action: Action, family: Family) {
        self.buttons.entry(action).or_default().retain(|button| button.family() != family);
    }

    pub fn clear_axis(&mut self, channel: Channel, family: Family) {
        self.axes.entry(channel).or_default().retain(|binding| binding.axis.family() != family);
    }

    /// Gives `button` to `action` alone. It replaces the action's other keys, if it is a key, and so on.
    pub fn bind_button(&mut self, action: Action, button: Button) {
        self.buttons.values_mut().for_each(|buttons| buttons.retain(|other| *other != button));
        let buttons = self.buttons.entry(action).or_default();
        buttons.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&button));
        buttons.insert(0, button);
    }

    /// Gives an axis to `channel` alone, in place of the one that it had on that kind of device.
    pub fn bind_axis(&mut self, channel: Channel, binding: AxisBinding) {
        self.axes.values_mut().for_each(|bindings| bindings.retain(|other| other.axis != binding.axis));
        self.clear_axis(channel, binding.axis.family());
        self.axes.entry(channel).or_default().push(binding);
    }

    /// Gives whatever is not listed, such as an action newer than the file, those of its usual
    /// controls that are free.
    pub fn complete(&mut self) {
        let is_older_than_hands = !self.buttons.contains_key(&Action::Recentre)
            && self.buttons.values().flatten().all(|button| button.family() != Family::Hands);
        let usual = Self::default();
        for (action, mut buttons) in usual.buttons {
            buttons.retain(|button| self.action_of(button).is_none());
            self.buttons.entry(action).or_insert(buttons);
        }
        for (channel, mut bindings) in usual.axes {
            bindings.retain(|binding| self.axes.values().flatten().all(|taken| taken.axis != binding.axis));
            self.axes.entry(channel).or_insert(bindings);
        }
        if is_older_than_hands {
            self.reset(Family::Hands);
        }
    }

    /// Puts one kind of device back as it was shipped.
    pub fn reset(&mut self, family: Family) {
        let usual = Self::default();
        for (action, buttons) in usual.buttons {
            self.clear_buttons(action, family);
            self.buttons
                .entry(action)
                .or_default()
                .extend(buttons.into_iter().filter(|button| button.family() == family));
        }
        for (channel, bindings) in usual.axes {
            self.clear_axis(channel, family);
            self.axes
                .entry(channel)
                .or_default()
                .extend(bindings.into_iter().filter(|binding| binding.axis.family() == family));
        }
    }
}
