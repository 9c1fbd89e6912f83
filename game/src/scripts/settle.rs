//! The end of a tick: shots leave, hits land, and aircraft that met are lost.

use super::{
    Event, Fate, Theatre,
    event::{Action, Request, ShotId, Weapon},
    stage::Stage,
};
use crate::{
    weapons::{MissileFlight, Shot},
    world::{
        AircraftId, Decoy, TICK, Threat, chance,
        geometry::{Vec3, sweep_sphere},
    },
};
use fyrox::scene::graph::Graph;

pub(super) struct Settlement<'a> {
    pub stage: &'a mut Stage,
    pub theatre: &'a mut Theatre,
    pub graph: &'a mut Graph,
}

impl Settlement<'_> {
    pub fn carry_out_requests(&mut self) {
        let mut requests = std::mem::take(&mut self.theatre.requests);
        requests.sort_by_key(|request| request.by);
        for Request { by, action } in requests.drain(..) {
            match action {
                Action::Shoot(shot) => _ = self.shoot(by, shot),
                Action::Damage { victim, amount, weapon, position } => {
                    _ = self.damage(by.shooter, victim, amount, weapon, position)
                }
                Action::Recycle(node) => self.stage.recycle_bullet(node),
                Action::Detonate { node, position, hit } => {
                    self.stage.remove(node, self.graph);
                    self.theatre.events.push(Event::MissileExploded { position });
                    if let Some(shooter) = self.stage.sortie_mut(by.shooter, self.graph) {
                        shooter.score.missiles_hit += u32::from(hit);
                    }
                }
                Action::Remove(node) => self.stage.remove(node, self.graph),
                Action::Announce(event) => self.theatre.events.push(event),
            }
        }
        self.theatre.requests = requests;
    }

    fn shoot(&mut self, id: ShotId, shot: Shot) -> Option<()> {
        let sortie = self.stage.sortie_mut(id.shooter, self.graph)?;
        let (shooter, team, loadout) = (id.shooter, sortie.seat.team, sortie.loadout().clone());
        let (weapon, position) = match shot {
            Shot::Round { position, velocity } => {
                let bullet = self.stage.take_bullet(
                    &loadout.aircraft.gun.as_ref()?.weapon,
                    self.theatre,
                    self.graph,
                )?;
                bullet.fire(id, &loadout.cannon?, position, velocity);
                (Weapon::Gun, position)
            }
            Shot::Missile { position, direction, target } => {
                let missile = self.stage.add_missile(
                    &loadout.aircraft.missiles.as_ref()?.weapon,
                    self.theatre,
                    self.graph,
                )?;
                missile.launch(
                    id,
                    loadout.missile?,
                    MissileFlight {
                        shooter,
                        team,
                        target,
                        position,
                        direction,
                        age_s: 0.0,
                        last_flare: 0,
                        decoy: None,
                    },
                    chance(self.theatre.seed, (shooter.0 as u64 + 1) << 32 | u64::from(id.serial)),
                );
                (Weapon::Missile, position)
            }
            Shot::Flare { position, velocity, burn_s, rival_heat } => {
                self.stage.add_flare(
                    Decoy { owner: shooter, serial: id.serial, position, velocity, rival_heat },
                    burn_s,
                    self.graph,
                );
                (Weapon::Flare, position)
            }
        };
        self.theatre.events.push(Event::Fired { shooter, weapon, position });
        Some(())
    }

    fn damage(
        &mut self,
        shooter: AircraftId,
        victim: AircraftId,
        amount: f64,
        weapon: Weapon,
        position: Vec3,
    ) -> Option<()> {
        let sortie = self.stage.sortie_mut(victim, self.graph)?;
        self.theatre.events.push(Event::Hit { shooter, victim, weapon, position });
        let killed = sortie.hurt(amount) && sortie.score.in_the_fight();
        if killed {
            self.theatre.events.push(sortie.lose(Fate::ShotDown, Some(shooter)));
        }
        let victims_team = sortie.seat.team;
        let shooter =
            self.stage.sortie_mut(shooter, self.graph).filter(|shooter| shooter.seat.team != victims_team)?;
        shooter.score.rounds_hit += u32::from(weapon == Weapon::Gun);
        shooter.score.kills += u32::from(killed);
        Some(())
    }

    /// Sweeps the tick's motion, so aircraft cannot pass through each other between two ticks.
    pub fn collide_aircraft(&mut self) {
        let contacts = &self.theatre.airspace.contacts;
        for (index, one) in contacts.iter().enumerate() {
            for other in &contacts[..index] {
                let travel = (one.velocity - other.velocity) * TICK;
                if sweep_sphere(one.position - other.position, travel, one.radius_m + other.radius_m)
                    .is_none()
                {
                    continue;
                }
                for id in [other.id, one.id] {
                    if let Some(sortie) =
                        self.stage.sortie_mut(id, self.graph).filter(|sortie| sortie.score.in_the_fight())
                    {
                        self.theatre.events.extend([sortie.lose(Fate::Collided, None), sortie.explode()]);
                    }
                }
            }
        }
    }

    /// Notes who is where, for the next tick to read.
    pub fn survey(&mut self) {
        let airspace = &mut self.theatre.airspace;
        airspace.contacts.clear();
        airspace.contacts.extend(self.stage.sorties(self.graph).filter_map(|sortie| sortie.contact()));
        airspace.flares.clear();
        airspace.flares.extend(self.stage.flares(self.graph));
        airspace.missiles.clear();
        let missiles = self.stage.missiles(self.graph).filter_map(|missile| missile.frame());
        airspace.missiles.extend(missiles.map(|shot| Threat {
            position: shot.position,
            velocity: shot.velocity,
            target: shot.target,
        }));
    }
}
