use super::{burst::Warhead, node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    run::{Change, Launch},
    stats::WeaponModel,
    weapons::{Shot, sweep},
    world::{TICK, geometry::facing},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// A rocket, which flies straight. Its numbers are in the weapon's file.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e4b91c37-2a6d-4f85-b0c3-58d7a1f6e249")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Rocket {
    /// With the time that it has left.
    #[visit(skip)]
    flying: Option<(Shot, Warhead, f64)>,
}

impl ShotScript for Rocket {
    fn launch(&mut self, launch: &Launch) {
        self.flying = match Warhead::of(launch) {
            Some((warhead, WeaponModel::Rockets(stats))) => Some((launch.shot, warhead, stats.life_s)),
            _ => None,
        };
    }

    fn shot(&self) -> Option<Shot> {
        Some(self.flying?.0)
    }
}

impl ScriptTrait for Rocket {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((shot, warhead, left_s)) = &mut self.flying else { return Ok(()) };
        let Shot { id, weapon, position, velocity, .. } = *shot;
        (shot.position, *left_s) = (position + velocity * TICK, *left_s - TICK);
        place(context, shot.position, facing(velocity));

        let run = run_of(&mut context.plugins);
        let others =
            run.airspace.near_path(position, velocity, TICK, 0.0).filter(|contact| contact.id != id.shooter);
        match sweep(position, velocity, 0.0, others, &run.ground, TICK) {
            Some(strike) => warhead.burst(shot, strike.position, context.handle, run),
            None if *left_s <= 0.0 => {
                run.request(id, Change::Retire { node: context.handle, weapon, hit: false })
            }
            None => {}
        }
        Ok(())
    }
}
