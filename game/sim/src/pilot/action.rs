use crate::stats::WeaponKind;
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
    SwitchA,
    SwitchB,
    SwitchC,
    SwitchD,
    Roger,
    Unable,
    SayAgain,
    RunwayInSight,
    UseSwitches,
    Recentre,
    NextWeapon,
    Map,
    WeaponView,
    FlyBy,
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

/// How a weapon's button fires it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// For as long as it is down.
    Held,
    /// Once for each press.
    Tapped,
}

impl Action {
    /// The cockpit's switches, which mission control's checklists name.
    pub const SWITCHES: [Self; 4] = [Self::SwitchA, Self::SwitchB, Self::SwitchC, Self::SwitchD];

    /// What it says to mission control, if it is one of the pilot's replies.
    pub fn reply(self) -> Option<&'static str> {
        match self {
            Self::Roger => Some("Roger."),
            Self::Unable => Some("Unable."),
            Self::SayAgain => Some("Say again."),
            Self::RunwayInSight => Some("Runway in sight."),
            _ => None,
        }
    }

    /// The button of a kind of weapon.
    pub fn to_fire(weapon: WeaponKind) -> (Self, Press) {
        match weapon {
            WeaponKind::Gun => (Self::Gun, Press::Held),
            WeaponKind::Missile => (Self::Missile, Press::Tapped),
            WeaponKind::Bomb => (Self::Bomb, Press::Tapped),
            WeaponKind::Flare | WeaponKind::Chaff => (Self::Flare, Press::Held),
            WeaponKind::Rocket => (Self::Missile, Press::Held),
        }
    }

    /// The action that a designer means by a name such as "Next Target", in any case and spacing.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "");
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|action| plain(&action.to_string()) == plain(name))
    }
}
