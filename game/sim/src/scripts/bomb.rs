use super::{burst::Warhead, node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    run::Launch,
    stats::{GuidanceStats, WeaponModel},
    weapons::{Shot, fallen, steering_mps2, sweep},
    world::{
        GRAVITY_MPS2, TICK,
        geometry::{UP, facing},
    },
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// A falling bomb. Its numbers are in the weapon's file.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "83d2213f-ddff-4bfa-af7f-e82d397a643f")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Bomb {
    #[visit(skip)]
    falling: Option<(Shot, Warhead, Option<GuidanceStats>)>,
}

impl ShotScript for Bomb {
    fn launch(&mut self, launch: &Launch) {
        self.falling = match Warhead::of(launch) {
            Some((warhead, WeaponModel::Bomb(stats))) => Some((launch.shot, warhead, stats.guidance)),
            _ => None,
        };
    }

    fn shot(&self) -> Option<Shot> {
        Some(self.falling?.0)
    }
}

impl ScriptTrait for Bomb {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((shot, warhead, guidance)) = &mut self.falling else { return Ok(()) };
        let run = run_of(&mut context.plugins);
        if let Some((guidance, target)) = guidance.zip(shot.target.and_then(|id| run.airspace.contact(id))) {
            shot.velocity += steering_mps2(&guidance, shot.position, shot.velocity, target) * TICK;
        }
        let next = fallen(shot.position, shot.velocity, TICK);
        let units = run
            .airspace
            .near_path(shot.position, (next - shot.position) / TICK, TICK, 0.0)
            .filter(|contact| contact.surface);
        let strike = sweep(shot.position, (next - shot.position) / TICK, 0.0, units, &run.ground, TICK);
        (shot.position, shot.velocity) = (next, shot.velocity - UP * (GRAVITY_MPS2 * TICK));
        place(context, shot.position, facing(shot.velocity));
        let run = run_of(&mut context.plugins);
        if let Some(strike) = strike {
            warhead.burst(shot, strike.position, context.handle, run);
        }
        Ok(())
    }
}
