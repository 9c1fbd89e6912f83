use super::{Choices, GroupLink, Munition, ObjectiveLink, WaypointLink, ZoneLink};
use crate::flight::Phase;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumCount, EnumString, IntoStaticStr, VariantNames};

/// Something that holds, or does not, at the end of a tick.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "b2dc5a77-e88d-4e71-ab8f-071e83a74e28")]
#[non_exhaustive]
pub enum Condition {
    /// The mission has lasted this long.
    Time {
        /// Since the start.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// A group is in a zone.
    InZone {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// A zone.
        #[reflect(display_name = "Zone")]
        zone: ZoneLink,
        /// Whether one of those in the fight is enough.
        #[reflect(display_name = "Who")]
        who: Who,
    },
    /// A group is in the fight, and not in a zone.
    OutOfZone {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// A zone.
        #[reflect(display_name = "Zone")]
        zone: ZoneLink,
        /// Whether one of those in the fight is enough.
        #[reflect(display_name = "Who")]
        who: Who,
    },
    /// A share of a group is lost. Waves to come count as whole.
    Destroyed {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// The share of its number, later waves included, from 1 to 100%.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Percent")]
        percent: f32,
    },
    /// A share of a group's health is gone. Waves to come count as whole.
    Damaged {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// The share of its health, from 1 to 100%.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Percent")]
        percent: f32,
    },
    /// A group has passed a waypoint, now or earlier.
    WaypointReached {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// A waypoint.
        #[reflect(display_name = "Waypoint")]
        waypoint: WaypointLink,
    },
    /// An objective is done.
    ObjectiveDone {
        /// An objective.
        #[reflect(display_name = "Objective")]
        objective: ObjectiveLink,
    },
    /// An objective has failed.
    ObjectiveFailed {
        /// An objective.
        #[reflect(display_name = "Objective")]
        objective: ObjectiveLink,
    },
    /// One of a group is at a height.
    Altitude {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// How it compares.
        #[reflect(display_name = "Is")]
        is: Compare,
        /// The height.
        #[reflect(
            min_value = 0.0,
            max_value = 100000.0,
            step = 100.0,
            precision = 0,
            display_name = "Metres"
        )]
        metres: f32,
        /// It is measured from the ground, and not from the sea.
        #[reflect(display_name = "Above Ground")]
        above_ground: bool,
    },
    /// One of a group is at a speed.
    Speed {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// How it compares.
        #[reflect(display_name = "Is")]
        is: Compare,
        /// The speed in metres a second.
        #[reflect(
            min_value = 0.0,
            max_value = 10000.0,
            step = 10.0,
            precision = 0,
            display_name = "Speed (m/s)"
        )]
        speed_mps: f32,
    },
    /// A flag is on.
    Flag {
        /// Its name. Flags and counters start at 0, which is off, and share their names.
        #[reflect(display_name = "Name")]
        name: String,
    },
    /// A counter has a value.
    Counter {
        /// Its name. Flags and counters start at 0, which is off, and share their names.
        #[reflect(display_name = "Name")]
        name: String,
        /// How it compares.
        #[reflect(display_name = "Is")]
        is: Compare,
        /// The value.
        #[reflect(display_name = "Value")]
        value: i32,
    },
    /// The seed's dice, rolled once each time that the trigger's other conditions come to hold.
    Chance {
        /// The chance, from 1 to 100%.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Percent")]
        percent: f32,
    },
    /// Each of these holds.
    All {
        /// The conditions.
        #[reflect(display_name = "Conditions")]
        conditions: Vec<Condition>,
    },
    /// One of these holds.
    Any {
        /// The conditions.
        #[reflect(display_name = "Conditions")]
        conditions: Vec<Condition>,
    },
    /// None of these holds.
    Not {
        /// The conditions.
        #[reflect(display_name = "Conditions")]
        conditions: Vec<Condition>,
    },
    /// One of a group is in a state of flight.
    FlightState {
        /// A flight, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// The state.
        #[reflect(display_name = "State")]
        state: Phase,
    },
    /// The other side's eyes or radars have one of a group.
    #[doc(hidden)]
    Detected {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// An enemy's missile has locked one of a group, and could be launched.
    #[doc(hidden)]
    Locked {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// An enemy is shooting at one of a group, or a missile is after it.
    #[doc(hidden)]
    FiredUpon {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// One of a group has used a kind of weapon, now or earlier.
    #[doc(hidden)]
    HasFired {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// What it has used.
        #[reflect(display_name = "Weapon")]
        munition: Munition,
    },
}

/// How many of a group a condition is about.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "f2c94ce0-7f37-478d-9268-4ac15bd6d625")]
#[non_exhaustive]
pub enum Who {
    /// One or more.
    #[default]
    Any,
    /// Every one that is in the fight.
    All,
}

/// How a number stands to a mark.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "97fdc350-29fe-48c3-b2e4-38b09d78bb0d")]
#[non_exhaustive]
pub enum Compare {
    /// At the mark or over it.
    #[default]
    AtLeast,
    /// Under it.
    Below,
    /// At it, to the nearest whole number.
    Exactly,
}

impl Compare {
    pub(crate) fn holds(self, value: f64, mark: f64) -> bool {
        match self {
            Self::AtLeast => value >= mark,
            Self::Below => value < mark,
            Self::Exactly => value.round() == mark.round(),
        }
    }
}

impl Default for Condition {
    fn default() -> Self {
        Self::Time { seconds: 10.0 }
    }
}

impl Choices for Condition {
    fn choices() -> Vec<Self> {
        let (group, zone, objective, who, is) = Default::default();
        vec![
            Self::default(),
            Self::InZone { group, zone, who },
            Self::OutOfZone { group, zone, who },
            Self::Destroyed { group, percent: 100.0 },
            Self::Damaged { group, percent: 50.0 },
            Self::WaypointReached { group, waypoint: WaypointLink::default() },
            Self::ObjectiveDone { objective },
            Self::ObjectiveFailed { objective },
            Self::Altitude { group, is, metres: 1000.0, above_ground: false },
            Self::Speed { group, is, speed_mps: 200.0 },
            Self::Flag { name: "flag".into() },
            Self::Counter { name: "counter".into(), is, value: 1 },
            Self::Chance { percent: 50.0 },
            Self::All { conditions: Vec::new() },
            Self::Any { conditions: Vec::new() },
            Self::Not { conditions: Vec::new() },
            Self::FlightState { group, state: Phase::default() },
            Self::Detected { group },
            Self::Locked { group },
            Self::FiredUpon { group },
            Self::HasFired { group, munition: Munition::default() },
        ]
    }
}

impl Condition {
    /// It, and every condition inside it.
    pub(crate) fn with_parts(&self) -> Vec<&Self> {
        match self {
            Self::All { conditions } | Self::Any { conditions } | Self::Not { conditions } => {
                [self].into_iter().chain(conditions.iter().flat_map(Self::with_parts)).collect()
            }
            _ => vec![self],
        }
    }
}
