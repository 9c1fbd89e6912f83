use super::{node::place_combatant, plugin::run_of};
use crate::run::UnitState;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// One gun, missile site, truck, ship or building. A Surface Group puts it there.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "cc86a52c-7e15-4133-8521-b20766f2a14c")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Unit {
    #[visit(skip)]
    pub(crate) unit_state: Option<Box<UnitState>>,
}

impl ScriptTrait for Unit {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(unit_state) = &mut self.unit_state {
            unit_state.update(run_of(&mut context.plugins));
            unit_state.body.report(run_of(&mut context.plugins));
            place_combatant(context, &unit_state.body);
        }
        Ok(())
    }
}
