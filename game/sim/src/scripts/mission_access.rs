//! What a designer's own script can know of a mission, and do to it.

use super::plugin::run_of;
use crate::{frame::Event, run::RunContext, story::Step, world::Contact};
use fyrox::script::PluginsRefMut;

/// It reads the mission as it stood when the tick began. What it changes takes effect as the tick ends, before
/// triggers are read.
pub struct MissionAccess<'a>(&'a mut RunContext);

impl<'a> MissionAccess<'a> {
    /// The mission, from a script's `context.plugins`.
    pub fn of(plugins: &'a mut PluginsRefMut) -> Self {
        Self(run_of(plugins))
    }

    /// The seed of the run. Take all chance from it, so that a seed always gives the same run.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// Whether a flag is on, which is whether the counter of its name is not 0.
    pub fn flag(&self, name: &str) -> bool {
        self.counter(name) != 0
    }

    /// A counter's value. One that nothing has set is 0.
    pub fn counter(&self, name: &str) -> i32 {
        self.0.counters.get(name.trim()).copied().unwrap_or(0)
    }

    /// What happened in the last tick: shots, hits, bursts, landings and losses.
    pub fn events(&self) -> &[Event] {
        &self.0.events
    }

    /// The aircraft and surface units that are in the fight.
    pub fn contacts(&self) -> &[Contact] {
        self.0.airspace.contacts()
    }

    /// Turns a flag on or off.
    pub fn set_flag(&mut self, name: &str, on: bool) {
        self.act(Step::SetFlag { name: name.into(), on });
    }

    /// Gives a counter a value.
    pub fn set_counter(&mut self, name: &str, value: i32) {
        self.act(Step::SetCounter { name: name.into(), value });
    }

    /// Adds to a counter, whatever other scripts add in the same tick.
    pub fn add_to_counter(&mut self, name: &str, value: i32) {
        self.act(Step::AddToCounter { name: name.into(), value });
    }

    /// Does any action that a trigger can, such as a radio call. `Wait` does nothing here.
    pub fn act(&mut self, action: Step) {
        self.0.script_actions.push(action);
    }
}
