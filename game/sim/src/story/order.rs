use super::{Choices, GroupLink, RouteLink, RunwayLink, ZoneLink};
use crate::pilot::{Assignment, AttackPlan, Engage, Goal};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{EnumCount, IntoStaticStr};

/// Something for a group to do, and when to fight while doing it.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0bbd4b8b-1c6f-4cdd-87aa-6ade0b9a4711")]
#[visit(optional)]
#[non_exhaustive]
pub struct Order {
    /// What to do. Surface units can only follow a route or hold.
    pub task: Task,
    /// When to leave the task to fight enemy aircraft.
    pub engage: Engage,
    /// The range for that in metres, from 0 to 100,000: from whom it escorts, a zone's edge, where it holds, or itself.
    #[reflect(
        min_value = 0.0,
        max_value = 100000.0,
        step = 500.0,
        precision = 0,
        display_name = "Range (m)"
    )]
    pub range_m: f32,
    /// Aircraft follow the ground at this height in metres, up to 5,000, or as low as the pilot dares. At 0 they do not.
    #[doc(hidden)]
    #[reflect(
        min_value = 0.0,
        max_value = 5000.0,
        step = 10.0,
        precision = 0,
        display_name = "Follow Terrain (m)"
    )]
    pub follow_terrain_m: f32,
    /// How an Attack goes for what is on the ground.
    #[doc(hidden)]
    pub attack: AttackPlan,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            task: Task::default(),
            engage: Engage::InRange,
            range_m: 4000.0,
            follow_terrain_m: 0.0,
            attack: AttackPlan::default(),
        }
    }
}

impl Order {
    /// A pilot's part in it, with the order's `number` among those of its wave.
    pub(crate) fn assignment(&self, goal: Goal, number: u32) -> Assignment {
        Assignment {
            follow_terrain_m: (self.follow_terrain_m > 0.0).then_some(self.follow_terrain_m.into()),
            attack: self.attack,
            number,
            ..Assignment::new(goal, self.engage, self.range_m.into())
        }
    }
}

/// What an order asks for.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "6202ee2c-f0d9-4993-ba6c-6e4b5d6469d2")]
#[non_exhaustive]
pub enum Task {
    /// Ends at the last waypoint, unless the route is a loop.
    FollowRoute {
        /// A route.
        #[reflect(display_name = "Route")]
        route: RouteLink,
    },
    /// Circles inside a zone.
    Patrol {
        /// A zone.
        #[reflect(display_name = "Zone")]
        zone: ZoneLink,
        /// For how long, or 0 for no limit. If another order follows, it also ends when no enemy aircraft or no weapons are left.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// Flies beside a group, until none of that is left.
    Escort {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// Ends when none of the group is left, or nothing to shoot it with, or after its passes.
    Attack {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// Circles where it is. On the ground it stays there, unless an enemy comes that it may engage.
    Hold {
        /// For how long. At 0, until a trigger gives another order.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// Lands and parks, and fights nobody on the way. Ends when all are down.
    Land {
        /// A runway.
        #[reflect(display_name = "Runway")]
        runway: RunwayLink,
    },
}

impl Default for Task {
    fn default() -> Self {
        Self::FollowRoute { route: RouteLink::default() }
    }
}

impl Choices for Task {
    fn choices() -> Vec<Self> {
        let group = GroupLink::default();
        vec![
            Self::default(),
            Self::Patrol { zone: ZoneLink::default(), seconds: 0.0 },
            Self::Escort { group },
            Self::Attack { group },
            Self::Hold { seconds: 0.0 },
            Self::Land { runway: RunwayLink::default() },
        ]
    }
}
