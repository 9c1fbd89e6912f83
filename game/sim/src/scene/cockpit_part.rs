//! The parts of a cockpit, which are found by their nodes' names.

use crate::{files::suggest, pilot::Action};
use std::str::FromStr;
use strum::VariantNames;
use strum_macros::{EnumString, VariantNames};

/// What turns about its node's X axis, and stays where it is put.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum LeverKind {
    Throttle,
    Gear,
    Flaps,
    Airbrake,
}

/// A round instrument.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum DialKind {
    Airspeed,
    Attitude,
    Altimeter,
    Heading,
    Load,
    Climb,
}

/// A square display.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenKind {
    Radar,
    Status,
}

/// A warning lamp.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum LampKind {
    Stall,
    PullUp,
    Missile,
    Failure,
    Damage,
    Gear,
    Airbrake,
    Autopilot,
}

/// What a node of a cockpit is.
#[derive(Clone, Debug, PartialEq)]
pub enum CockpitPart {
    Stick,
    Lever(LeverKind),
    /// A place in [`Action::SWITCHES`].
    Switch(usize),
    Button(Action),
    /// The glass that the HUD is seen through.
    Hud,
    Dial(DialKind),
    Screen(ScreenKind),
    Lamp(LampKind),
    Label(String),
}

fn one_of<Kind: FromStr + VariantNames>(word: &str) -> Result<Kind, String> {
    word.parse().map_err(|_| suggest(word, Kind::VARIANTS.iter().copied()))
}

impl CockpitPart {
    /// The part that a node's `name` means. It is an error if that only starts like a part's.
    pub fn named(name: &str) -> Result<Option<Self>, String> {
        // Modelling programs and the loader add these to keep names apart.
        let plain = name
            .split(['.', '+', '#'])
            .next()
            .unwrap_or_default()
            .trim()
            .to_lowercase()
            .replace([' ', '-'], "_");
        let part = match plain.split_once('_').unwrap_or((&plain, "")) {
            ("stick", "") => Ok(Self::Stick),
            ("hud", "") => Ok(Self::Hud),
            ("throttle", "") => Ok(Self::Lever(LeverKind::Throttle)),
            (_, "") => return Ok(None),
            ("lever", kind) => one_of(kind).map(Self::Lever),
            ("dial", kind) => one_of(kind).map(Self::Dial),
            ("screen", kind) => one_of(kind).map(Self::Screen),
            ("lamp", kind) => one_of(kind).map(Self::Lamp),
            ("label", words) => Ok(Self::Label(words.replace('_', " ").to_uppercase())),
            ("switch", _) => {
                (Action::SWITCHES.iter().position(|switch| Action::named(&plain) == Some(*switch)))
                    .map(Self::Switch)
                    .ok_or("the switches are a, b, c and d".into())
            }
            ("button", action) => Action::named(action)
                .map(Self::Button)
                .ok_or("name one of the actions under Options, as in button_next_target".into()),
            _ => return Ok(None),
        };
        part.map(Some)
            .map_err(|hint| format!("`{name}` is no part that a cockpit has, so it does nothing; {hint}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_found_in_any_case_and_with_a_modelling_programs_suffix() {
        for (name, part) in [
            ("Stick.001", Some(CockpitPart::Stick)),
            ("Lever Gear", Some(CockpitPart::Lever(LeverKind::Gear))),
            ("lamp_pull_up#2", Some(CockpitPart::Lamp(LampKind::PullUp))),
            ("switch-C", Some(CockpitPart::Switch(2))),
            ("button_say_again", Some(CockpitPart::Button(Action::SayAgain))),
            ("label_wing_flaps", Some(CockpitPart::Label("WING FLAPS".into()))),
            ("stick_boot", None),
            ("seat", None),
        ] {
            assert_eq!(CockpitPart::named(name), Ok(part), "{name}");
        }
    }

    #[test]
    fn a_misspelt_part_is_named_with_the_nearest_one() {
        let cause = CockpitPart::named("dial_altimetre").unwrap_err();
        assert!(cause.contains("`dial_altimetre`") && cause.contains("altimeter"), "{cause}");
    }
}
