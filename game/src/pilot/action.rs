use serde::{Deserialize, Serialize};
use strum_macros::{Display, VariantArray};

/// What a button can do.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum Action {
    Gun,
    Missile,
    Bomb,
    Flare,
    NextTarget,
    ThrottleUp,
    ThrottleDown,
    Airbrake,
    Push,
    Pull,
    RollLeft,
    RollRight,
    YawLeft,
    YawRight,
    CockpitView,
    Padlock,
    FreeLook,
    FormUp,
    AttackMyTarget,
    CoverMe,
    EngageFreely,
    Autopilot,
    Pause,
    Restart,
    ShowMinds,
    Gear,
    FlapsDown,
    FlapsUp,
    Chute,
    EngineOff,
    Stabiliser,
    AutoThrottle,
    HoldCourse,
    Otto,
    AskLeft,
    AskRight,
    AskHigher,
    AskLower,
    AskFaster,
    AskSlower,
    SpeedUpTime,
    Accept,
}

/// The actions whose buttons were pressed in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taps(u64);

impl Taps {
    pub fn has(self, action: Action) -> bool {
        self.0 >> action as u64 & 1 == 1
    }

    /// 1 for the first, -1 for the second, and 0 for neither or both.
    pub fn toward(self, more: Action, less: Action) -> f64 {
        f64::from(i8::from(self.has(more)) - i8::from(self.has(less)))
    }
}

impl FromIterator<Action> for Taps {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |taps, action| taps | 1 << action as u64))
    }
}

impl Action {
    /// The action that a designer means by a name such as "Next Target", in any case and spacing.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "");
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|action| plain(&action.to_string()) == plain(name))
    }
}

/// `text` with each `{name}` replaced by what `fill` gives for the name, if it gives anything.
pub fn fill_in(text: &str, mut fill: impl FnMut(&str) -> Option<String>) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| {
        let filled = part.split_once('}').and_then(|(name, rest)| Some(fill(name)? + rest));
        done + &filled.unwrap_or_else(|| format!("{{{part}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_names_are_filled_in_and_other_braces_stay_text() {
        let filled =
            fill_in("{next target}, {Gun}: {{nothing} {", |name| Some(format!("<{}>", Action::named(name)?)));
        assert_eq!(filled, "<Next Target>, <Gun>: {{nothing} {");
    }
}
