use super::MissionAccess;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// Shows this node, and all under it, only while a flag is on. Its lights, particles, sounds and animations start then.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1d7c92-3e64-4f0a-a8c7-92e4d6b03f15")]
#[visit(optional)]
pub struct Switch {
    /// The name of a flag that a trigger sets.
    pub flag: String,
    /// It shows only while the flag is off.
    pub inverted: bool,
}

impl ScriptTrait for Switch {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let is_shown = MissionAccess::of(&mut context.plugins).flag(&self.flag) != self.inverted;
        let node = &mut context.scene.graph[context.handle];
        if node.visibility() != is_shown {
            node.set_visibility(is_shown);
        }
        Ok(())
    }
}
