use super::{Balancing, Choices, GroupLink, RunwayLink, ZoneLink};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use strum_macros::{EnumCount, IntoStaticStr};

/// Something for the player to do. The mission is won when every primary one is done, and lost when one fails.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "fb399740-6095-4d62-b38e-fdbb00b5e3d4")]
#[visit(optional)]
#[non_exhaustive]
pub struct Objective {
    /// What the player reads. Left empty, it is worded from the aim.
    pub title: String,
    /// What has to happen.
    pub aim: Aim,
    /// The mission can be won without it.
    pub optional: bool,
    /// The HUD neither lists nor marks it. The player learns of it when it is done.
    pub hidden: bool,
    /// It does not begin until a trigger activates it.
    #[reflect(display_name = "Wait for Trigger")]
    pub waits: bool,
    /// Seconds from its beginning, up to 86,400. Then Protect and Survive are done, and the rest fail. At 0 there is no limit.
    #[reflect(
        min_value = 0.0,
        max_value = 86400.0,
        step = 10.0,
        precision = 0,
        display_name = "Time Limit (s)"
    )]
    pub time_limit_s: f32,
    /// What Balance may change about it, and how it differs on Easy and on Hard.
    #[doc(hidden)]
    pub balancing: Balancing,
}

/// What an objective asks for.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "ff46ee28-2e0f-48c0-894e-675ba82b6730")]
#[non_exhaustive]
pub enum Aim {
    /// Done when enough of a group is lost, however that happens.
    Destroy {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// The share to be destroyed, from 1 to 100%.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Percent")]
        percent: f32,
    },
    /// Fails when too few of a group are left.
    Protect {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// The share that must survive, from 1 to 100%.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Percent")]
        percent: f32,
    },
    /// Done when one of a group is in a zone.
    Reach {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// A zone.
        #[reflect(display_name = "Zone")]
        zone: ZoneLink,
    },
    /// Done when the player has been through each zone in turn.
    Gates {
        /// The zones, in order.
        #[reflect(display_name = "Gates")]
        gates: Vec<ZoneLink>,
    },
    /// Holds while the player flies.
    Survive,
    /// Only a trigger completes it.
    ByTrigger,
    /// Done when the player has landed on a runway and stopped.
    Land {
        /// A runway.
        #[reflect(display_name = "Runway")]
        runway: RunwayLink,
    },
}

impl Default for Aim {
    fn default() -> Self {
        Self::Destroy { group: GroupLink::default(), percent: 100.0 }
    }
}

impl Choices for Aim {
    fn choices() -> Vec<Self> {
        let group = GroupLink::default();
        vec![
            Self::default(),
            Self::Protect { group, percent: 50.0 },
            Self::Reach { group, zone: ZoneLink::default() },
            Self::Gates { gates: Vec::new() },
            Self::Survive,
            Self::ByTrigger,
            Self::Land { runway: RunwayLink::default() },
        ]
    }
}

impl Objective {
    /// Whether it is met by nothing going wrong.
    pub(crate) fn is_passive(&self) -> bool {
        matches!(self.aim, Aim::Protect { .. } | Aim::Survive)
    }

    /// Whether it has no end of its own, and so is done when the mission is won.
    pub(crate) fn lasts(&self) -> bool {
        self.is_passive() && self.time_limit_s == 0.0
    }
}

impl ScriptTrait for Objective {}
