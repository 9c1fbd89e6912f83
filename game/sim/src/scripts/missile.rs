use super::{node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    frame::Event,
    run::{Change, Launch},
    stats::{MissileStats, WeaponKind},
    weapons::{MissileFlight, Shot, ShotId},
    world::{AircraftId, Chance, Stream, TICK, Threat, chance, geometry::facing},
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
    launched: Option<Launched>,
}

#[derive(Clone, Debug)]
struct Launched {
    shot: Shot,
    stats: MissileStats,
    pierces_mm: f64,
    flight: MissileFlight,
    rng: Chance,
}

impl Missile {
    /// How pilots see it. `armour_mm` gives its target's.
    pub(crate) fn threat(&self, armour_mm: impl Fn(AircraftId) -> f64) -> Option<Threat> {
        let Launched { stats, pierces_mm, flight, .. } = self.launched.as_ref()?;
        Some(flight.threat(stats, *pierces_mm, flight.target.map_or(0.0, armour_mm)))
    }
}

impl ShotScript for Missile {
    fn launch(&mut self, launch @ &Launch { shot, nose, team, seed, .. }: &Launch) {
        let Shot { id: ShotId { shooter, serial }, position, target, .. } = shot;
        self.launched = launch.store().and_then(|store| {
            let stats = store.missile()?;
            let speed_mps = stats.motor.map_or(stats.speed_mps, |_| shot.velocity.norm());
            let flight = MissileFlight {
                shooter,
                team,
                target,
                position,
                direction: nose,
                speed_mps,
                age_s: 0.0,
                blind_s: 0.0,
                last_flare: 0,
                decoy: None,
            };
            Some(Launched {
                shot,
                stats,
                pierces_mm: store.pierces_mm,
                flight,
                rng: chance(seed, Stream::Missile { shooter, serial }),
            })
        });
    }

    fn shot(&self) -> Option<Shot> {
        let Launched { shot, flight, .. } = self.launched.as_ref()?;
        Some(Shot {
            position: flight.position,
            velocity: flight.direction * flight.speed_mps,
            target: flight.target,
            ..*shot
        })
    }
}

impl ScriptTrait for Missile {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(Launched { shot: Shot { id, store, .. }, stats, pierces_mm, flight, rng }) =
            &mut self.launched
        else {
            return Ok(());
        };
        let run = run_of(&mut context.plugins);
        flight.watch_beam(stats, &run.airspace, rng);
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
        run.request(
            *id,
            Change::Announce(Event::AirBurst { position, shooter: Some(id.shooter), store: *store }),
        );
        run.request(*id, Change::Retire { node: context.handle, weapon: WeaponKind::Missile, hit });
        for victim in victims {
            run.request(
                *id,
                Change::Damage {
                    victim,
                    amount: stats.damage,
                    pierces_mm: *pierces_mm,
                    weapon: WeaponKind::Missile,
                    position,
                },
            );
        }
        Ok(())
    }
}
