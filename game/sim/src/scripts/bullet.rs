use super::{node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    frame::Event,
    run::{Change, Launch, Shock},
    stats::CannonStats,
    weapons::{Shot, Strike, sweep},
    world::{
        TICK, Team,
        geometry::{Quat, facing},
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
    shot: Shot,
    team: Team,
    orientation: Quat,
    damage: f64,
    pierces_mm: f64,
    life_s: f64,
}

impl ShotScript for Bullet {
    const IS_REUSED: bool = true;

    fn launch(&mut self, &Launch { shot, team, ref loadout, .. }: &Launch) {
        self.round = loadout.cannon.map(|CannonStats { damage, life_s, .. }| Round {
            shot,
            team,
            orientation: facing(shot.velocity),
            damage,
            pierces_mm: loadout.cannon_pierces_mm,
            life_s,
        });
    }

    fn shot(&self) -> Option<Shot> {
        Some(self.round?.shot)
    }
}

impl ScriptTrait for Bullet {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(round) = &mut self.round else { return Ok(()) };
        let Shot { id, weapon, position, velocity, .. } = round.shot;
        let run = run_of(&mut context.plugins);
        let others =
            run.airspace.near_path(position, velocity, TICK, 0.0).filter(|contact| contact.id != id.shooter);
        let strike = sweep(position, velocity, 0.0, others, &run.ground, TICK);
        round.shot.position += velocity * TICK;
        round.life_s -= TICK;
        place(context, round.shot.position, round.orientation);

        let run = run_of(&mut context.plugins);
        if let Some(Strike { aircraft, position, .. }) = strike {
            let change = match aircraft {
                Some(victim) => Change::Damage {
                    victim,
                    amount: round.damage,
                    pierces_mm: round.pierces_mm,
                    weapon,
                    position,
                },
                None => {
                    run.request(
                        id,
                        Change::Shake(Shock {
                            shooter: id.shooter,
                            weapon,
                            pierces_mm: round.pierces_mm,
                            position,
                            damage: round.damage,
                            radius_m: 0.0,
                        }),
                    );
                    Change::Announce(Event::ShotHitGround { position, shooter: Some(id.shooter) })
                }
            };
            run.request(id, change);
        }
        if strike.is_some() || round.life_s <= 0.0 {
            let victim = strike.and_then(|strike| run.airspace.contact(strike.aircraft?));
            let hit = victim.is_some_and(|victim| victim.team != round.team);
            run.request(id, Change::Retire { node: context.handle, weapon, hit });
            self.round = None;
        }
        Ok(())
    }
}
