use super::{
    Event, RunContext, ShotFrame,
    event::{Change, ShotId, Weapon},
    run_nodes::place,
};
use crate::{
    stats::CannonStats,
    weapons::{Strike, sweep},
    world::{
        TICK,
        geometry::{Quat, Vec3, facing},
    },
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// A cannon round. Its numbers are in the weapon's file. A spent one waits to be fired again.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d6027e9b-15f3-48a1-a7c4-e95b38d1f720")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Bullet {
    #[visit(skip)]
    round: Option<Round>,
}

#[derive(Clone, Copy, Debug)]
struct Round {
    id: ShotId,
    position: Vec3,
    velocity: Vec3,
    orientation: Quat,
    damage: f64,
    life_s: f64,
}

impl Bullet {
    pub(super) fn fire(&mut self, id: ShotId, stats: &CannonStats, position: Vec3, velocity: Vec3) {
        self.round = Some(Round {
            id,
            position,
            velocity,
            orientation: facing(velocity),
            damage: stats.damage,
            life_s: stats.life_s,
        });
    }

    pub(super) fn frame(&self) -> Option<ShotFrame> {
        self.round.map(|Round { id, position, velocity, .. }| ShotFrame {
            id,
            position,
            velocity,
            target: None,
        })
    }
}

impl ScriptTrait for Bullet {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(round) = &mut self.round else { return Ok(()) };
        let run: &mut RunContext = context.plugins.get_mut();
        let others = run
            .airspace
            .near_path(round.position, round.velocity, TICK, 0.0)
            .filter(|contact| contact.id != round.id.shooter);
        let strike = sweep(round.position, round.velocity, 0.0, others, &run.ground, TICK);
        round.position += round.velocity * TICK;
        round.life_s -= TICK;
        place(context, round.position, round.orientation);
        let run: &mut RunContext = context.plugins.get_mut();

        if let Some(Strike { aircraft, position, .. }) = strike {
            let change = match aircraft {
                Some(victim) => {
                    Change::Damage { victim, amount: round.damage, weapon: Weapon::Gun, position }
                }
                None => Change::Announce(Event::RoundHitGround { position }),
            };
            run.request(round.id, change);
        }
        if strike.is_some() || round.life_s <= 0.0 {
            run.request(round.id, Change::Recycle(context.handle));
            self.round = None;
        }
        Ok(())
    }
}
