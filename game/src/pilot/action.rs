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
