use super::{node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    frame::Event,
    run::{Change, Launch},
    stats::BombStats,
    weapons::{Shot, blast_damage, fallen, sweep},
    world::{
        GRAVITY_MPS2, TICK, Team,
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
    falling: Option<(Shot, BombStats, Team)>,
}

impl ShotScript for Bomb {
    fn launch(&mut self, launch: &Launch) {
        self.falling = launch.loadout.bomb.map(|stats| (launch.shot, stats, launch.team));
    }

    fn shot(&self) -> Option<Shot> {
        Some(self.falling?.0)
    }
}

impl ScriptTrait for Bomb {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((shot, stats, team)) = &mut self.falling else { return Ok(()) };
        let run = run_of(&mut context.plugins);
        let next = fallen(shot.position, shot.velocity, TICK);
        let units = run
            .airspace
            .near_path(shot.position, (next - shot.position) / TICK, TICK, 0.0)
            .filter(|contact| contact.surface);
        let strike = sweep(shot.position, (next - shot.position) / TICK, 0.0, units, &run.ground, TICK);
        (shot.position, shot.velocity) = (next, shot.velocity - UP * (GRAVITY_MPS2 * TICK));
        place(context, shot.position, facing(shot.velocity));
        let run = run_of(&mut context.plugins);
        let Some(position) = strike.map(|strike| strike.position) else { return Ok(()) };
        let hurt = run
            .airspace
            .near_path(position, Default::default(), 0.0, stats.blast_radius_m)
            .map(|victim| (victim.id, victim.team, blast_damage(stats, position, victim)));
        let victims = Vec::from_iter(hurt.filter(|(.., amount)| *amount > 0.0));
        let (id, weapon) = (shot.id, shot.weapon);
        let hit = victims.iter().any(|(_, side, _)| side != team);
        run.request(id, Change::Announce(Event::GroundBurst { position, shooter: Some(id.shooter) }));
        run.request(id, Change::Retire { node: context.handle, weapon, hit });
        for (victim, _, amount) in victims {
            run.request(id, Change::Damage { victim, amount, weapon, position });
        }
        Ok(())
    }
}
