use super::{node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    frame::Event,
    run::{Change, Launch},
    stats::{MissileStats, WeaponKind},
    weapons::{MissileFlight, Shot, ShotId},
    world::{Chance, Stream, TICK, chance, geometry::facing},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// A missile. Its numbers are in the weapon's file.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "71c8f3a5-9e26-4d07-b38a-4f5d06c2e9b1")]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Missile {
    #[visit(skip)]
    launched: Option<(ShotId, MissileStats, MissileFlight, Chance)>,
}

impl ShotScript for Missile {
    fn launch(&mut self, &Launch { shot, nose, team, seed, ref loadout, .. }: &Launch) {
        let Shot { id: id @ ShotId { shooter, serial }, position, target, .. } = shot;
        let flight = MissileFlight {
            shooter,
            team,
            target,
            position,
            direction: nose,
            age_s: 0.0,
            last_flare: 0,
            decoy: None,
        };
        self.launched = loadout
            .missile
            .map(|stats| (id, stats, flight, chance(seed, Stream::Missile { shooter, serial })));
    }

    fn shot(&self) -> Option<Shot> {
        let (id, stats, flight, _) = self.launched.as_ref()?;
        Some(Shot {
            id: *id,
            weapon: WeaponKind::Missile,
            position: flight.position,
            velocity: flight.direction * stats.speed_mps,
            target: flight.target,
        })
    }
}

impl ScriptTrait for Missile {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((id, stats, flight, rng)) = &mut self.launched else { return Ok(()) };
        let run = run_of(&mut context.plugins);
        flight.weigh_flares(stats, &run.airspace, rng);
        let blast = flight.step(stats, &run.airspace, &run.ground, TICK);
        place(context, flight.position, facing(flight.direction));
        let run = run_of(&mut context.plugins);

        let Some(blast) = blast else { return Ok(()) };
        let position = blast.position;
        let victims: Vec<_> = flight.victims(blast, stats, &run.airspace).collect();
        let hit = victims
            .iter()
            .filter_map(|id| run.airspace.contact(*id))
            .any(|victim| victim.team != flight.team);
        run.request(*id, Change::Announce(Event::AirBurst { position, shooter: Some(id.shooter) }));
        run.request(*id, Change::Retire { node: context.handle, weapon: WeaponKind::Missile, hit });
        for victim in victims {
            run.request(
                *id,
                Change::Damage { victim, amount: stats.damage, weapon: WeaponKind::Missile, position },
            );
        }
        Ok(())
    }
}
