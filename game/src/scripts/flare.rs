use super::{
    RunContext,
    event::{Change, ShotId},
    run_nodes::place,
};
use crate::world::{
    Decoy, GRAVITY_MPS2, TICK,
    geometry::{Quat, UP},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// Time for the air to take most of a flare's speed.
const COAST_S: f64 = 1.2;

/// A burning flare. Its numbers are in the aircraft's file.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c94b7e1-6f08-4a53-9d2b-e07a58c3f146")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Flare {
    /// With the time that it has left.
    #[visit(skip)]
    pub(super) burning: Option<(Decoy, f64)>,
}

impl ScriptTrait for Flare {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((decoy, left_s)) = &mut self.burning else { return Ok(()) };
        decoy.position += decoy.velocity * TICK;
        decoy.velocity -= (decoy.velocity / COAST_S + UP * GRAVITY_MPS2) * TICK;
        *left_s -= TICK;
        place(context, decoy.position, Quat::identity());
        let run: &mut RunContext = context.plugins.get_mut();
        if *left_s <= 0.0 || run.ground.clearance_m(decoy.position) < 0.0 {
            run.request(
                ShotId { shooter: decoy.owner, serial: decoy.serial },
                Change::Remove(context.handle),
            );
        }
        Ok(())
    }
}
