use super::{node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    run::{Change, Launch},
    stats::WeaponKind,
    weapons::{Shot, ShotId},
    world::{
        Decoy, GRAVITY_MPS2, TICK,
        geometry::{Quat, UP},
    },
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// Time for the air to take most of a flare's speed.
const COAST_S: f64 = 1.2;
/// The same for chaff, which hangs in the air.
const CHAFF_COAST_S: f64 = 0.25;

/// A burning flare, or a cloud of chaff. Its numbers are in the aircraft's file.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c94b7e1-6f08-4a53-9d2b-e07a58c3f146")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Flare {
    /// With the time that it has left.
    #[visit(skip)]
    burning: Option<(Decoy, f64)>,
}

fn kind_of(decoy: &Decoy) -> WeaponKind {
    if decoy.is_chaff { WeaponKind::Chaff } else { WeaponKind::Flare }
}

impl Flare {
    /// How seekers see it.
    pub(crate) fn decoy(&self) -> Option<Decoy> {
        Some(self.burning?.0)
    }
}

impl ShotScript for Flare {
    fn launch(&mut self, &Launch { shot, power, ref loadout, .. }: &Launch) {
        let Shot { id, position, velocity, .. } = shot;
        let is_chaff = shot.weapon == WeaponKind::Chaff;
        let decoy =
            Decoy { owner: id.shooter, serial: id.serial, position, velocity, rival_heat: power, is_chaff };
        self.burning = if is_chaff { loadout.chaff } else { loadout.flares }.map(|rack| (decoy, rack.burn_s));
    }

    fn shot(&self) -> Option<Shot> {
        let decoy @ Decoy { owner, serial, position, velocity, .. } = self.decoy()?;
        Some(Shot { id: ShotId { shooter: owner, serial }, ..Shot::new(kind_of(&decoy), position, velocity) })
    }
}

impl ScriptTrait for Flare {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((decoy, left_s)) = &mut self.burning else { return Ok(()) };
        decoy.position += decoy.velocity * TICK;
        decoy.velocity -= (decoy.velocity / if decoy.is_chaff { CHAFF_COAST_S } else { COAST_S }
            + UP * GRAVITY_MPS2)
            * TICK;
        *left_s -= TICK;
        place(context, decoy.position, Quat::identity());
        let run = run_of(&mut context.plugins);
        if *left_s <= 0.0 || run.ground.clearance_m(decoy.position) < 0.0 {
            run.request(
                ShotId { shooter: decoy.owner, serial: decoy.serial },
                Change::Retire { node: context.handle, weapon: kind_of(decoy), hit: false },
            );
        }
        Ok(())
    }
}
