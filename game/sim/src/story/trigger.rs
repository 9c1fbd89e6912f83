use super::{Balancing, Condition, Step, link::links_in};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Does its actions when its conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "61595b43-4d56-481c-a1ec-b769f10098de")]
#[visit(optional)]
#[non_exhaustive]
pub struct Trigger {
    /// How often it fires. It never fires while its last actions are still waiting.
    pub repeat: Repeat,
    /// All of these must hold. With none, it fires at the start.
    #[reflect(display_name = "When")]
    pub conditions: Vec<Condition>,
    /// These are done in order.
    #[reflect(display_name = "Do")]
    pub actions: Vec<Step>,
    /// What Balance may change about it, and how it differs on Easy and on Hard.
    #[doc(hidden)]
    pub balancing: Balancing,
}

/// How often a trigger fires.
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
#[type_uuid(id = "aed544f0-7b11-4421-bade-086590279016")]
#[non_exhaustive]
pub enum Repeat {
    /// The first time that its conditions hold.
    #[default]
    Once,
    /// Each time that they come to hold.
    EveryTime,
    /// Again as soon as its actions are done, for as long as they hold.
    WhileItHolds,
}

impl Trigger {
    /// How many links its conditions hold.
    pub fn links_watched(&self) -> usize {
        links_in(&self.conditions).len()
    }

    /// The seconds that hold back the first group that it spawns: its last Wait before that, or else its Time.
    pub(crate) fn delay_s_mut(&mut self) -> Option<&mut f32> {
        let spawn = self.actions.iter().position(|step| matches!(step, Step::Spawn { .. }))?;
        let wait = self.actions[..spawn].iter_mut().rev().find_map(|step| match step {
            Step::Wait { seconds } => Some(seconds),
            _ => None,
        });
        wait.or(self.conditions.iter_mut().find_map(|condition| match condition {
            Condition::Time { seconds } => Some(seconds),
            _ => None,
        }))
    }
}

impl ScriptTrait for Trigger {}
