use super::{custom, register_scripts};
use crate::run::RunContext;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
    script::PluginsRefMut,
};
use std::sync::Arc;

/// The game as a Fyrox plugin, which the window, the editor and every simulator add to their engines.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[reflect(hide_all)]
pub struct GamePlugin {
    /// What the scripts of a run share. It is here because every script can reach a plugin.
    #[visit(skip)]
    pub run: RunContext,
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        register_scripts(context.serialization_context);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        custom::register_editors(&editors);
    }
}

pub fn run_of<'a>(plugins: &'a mut PluginsRefMut) -> &'a mut RunContext {
    &mut plugins.get_mut::<GamePlugin>().run
}
