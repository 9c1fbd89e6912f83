use crate::run::RunContext;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::Plugin,
    script::PluginsRefMut,
};

/// Holds what the scripts of a run share, because every script can reach a plugin.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[reflect(hide_all)]
pub struct RunPlugin {
    #[visit(skip)]
    pub run: RunContext,
}

impl Plugin for RunPlugin {}

pub fn run_of<'a>(plugins: &'a mut PluginsRefMut) -> &'a mut RunContext {
    &mut plugins.get_mut::<RunPlugin>().run
}
