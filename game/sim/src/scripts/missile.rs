use super::{burst::Warhead, node::place, plugin::run_of, shot_script::ShotScript};
use crate::{
    run::Launch,
    stats::{MissileStats, WeaponModel},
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
    warhead: Warhead,
    flight: MissileFlight,
    rng: Chance,
}

impl Missile {
    /// How pilots see it. `armour_mm` gives its target's.
    pub(crate) fn threat(&self, armour_mm: impl Fn(AircraftId) -> f64) -> Option<Threat> {
        let Launched { stats, warhead, flight, .. } = self.launched.as_ref()?;
        Some(flight.threat(stats, warhead.pierces_mm, flight.target.map_or(0.0, armour_mm)))
    }
}

impl ShotScript for Missile {
    fn launch(&mut self, launch @ &Launch { shot, nose, team, seed, .. }: &Launch) {
        let Shot { id: ShotId { shooter, serial }, position, target, .. } = shot;
        self.launched = Warhead::of(launch).and_then(|(warhead, model)| {
            let WeaponModel::Missile(stats) = model else { return None };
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
                warhead,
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
        let Some(Launched { shot, stats, warhead, flight, rng }) = &mut self.launched else {
            return Ok(());
        };
        let run = run_of(&mut context.plugins);
        flight.watch_beam(stats, &run.airspace, rng);
        flight.weigh_flares(stats, &run.airspace, rng);
        let blast = flight.step(stats, &run.airspace, &run.ground, TICK);
        place(context, flight.position, facing(flight.direction));
        let run = run_of(&mut context.plugins);

        if let Some(blast) = blast {
            let victims = flight.victims(blast, stats, &run.airspace).map(|victim| (victim, stats.damage));
            warhead.burst_on(victims.collect(), shot, blast.position, context.handle, run);
        }
        Ok(())
    }
}
