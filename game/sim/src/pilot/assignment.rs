//! What a pilot has been told to do.

use super::AttackPlan;
use crate::world::{Area, Ids, RoutePath, Strip, geometry::Vec3};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use std::sync::Arc;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// When to leave a task to fight enemy aircraft.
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
#[type_uuid(id = "b7e20c49-58d1-4f3a-86be-c1904d7a35f2")]
#[non_exhaustive]
pub enum Engage {
    /// It still dodges missiles.
    Never,
    /// Only one inside the range that is after its flight, or after whom it escorts.
    WhenAttacked,
    /// Any inside the range.
    #[default]
    InRange,
    /// Any, anywhere.
    Freely,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub goal: Goal,
    pub engage: Engage,
    /// From whom it escorts, from the edge of what it circles, and otherwise from itself.
    pub range_m: f64,
    /// The height over the ground to fly at.
    pub follow_terrain_m: Option<f64>,
    pub attack: AttackPlan,
    /// Tells one order from the next.
    pub number: u32,
    /// It has left its flight.
    pub is_alone: bool,
}

impl Assignment {
    pub fn new(goal: Goal, engage: Engage, range_m: f64) -> Self {
        Self {
            goal,
            engage,
            range_m,
            follow_terrain_m: None,
            attack: AttackPlan::default(),
            number: 0,
            is_alone: false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Goal {
    /// With the number of the next stop.
    Follow(Arc<RoutePath>, usize),
    Enter(Area),
    Circle {
        centre: Vec3,
        radius_m: f64,
    },
    Escort(Ids),
    Attack(Ids),
    Land(Strip),
    /// Circle here, or stay on the ground.
    Hold(Vec3),
    /// Fly out of the mission's area.
    Withdraw,
}
