//! The end of a tick: shots leave, hits land, and aircraft that met are lost.

use super::{
    Event, Fate, RunContext, ShotFrame,
    event::{Change, Request, ShotId, Weapon},
    run_nodes::RunNodes,
};
use crate::{
    weapons::{MissileFlight, Shot},
    world::{
        AircraftId, Contact, Decoy, Stream, TICK, Threat, chance,
        geometry::{Vec3, sweep_sphere},
        in_order,
    },
};
use fyrox::scene::graph::Graph;

pub(super) struct Hits<'a> {
    pub nodes: &'a mut RunNodes,
    pub run: &'a mut RunContext,
    pub graph: &'a mut Graph,
}

impl Hits<'_> {
    pub fn carry_out_requests(&mut self) {
        let mut requests = std::mem::take(&mut self.run.requests);
        requests.sort_by_key(|request| request.by);
        for Request { by, change } in requests.drain(..) {
            match change {
                Change::Shoot(shot) => _ = self.shoot(by, shot),
                Change::Damage { victim, amount, weapon, position } => {
                    _ = self.damage(by.shooter, victim, amount, weapon, position)
                }
                Change::Recycle(node) => self.nodes.recycle_bullet(node),
                Change::Detonate { node, weapon, position, hit } => {
                    self.nodes.remove(node, self.graph);
                    let is_bomb = weapon == Weapon::Bomb;
                    self.run.events.push(if is_bomb {
                        Event::BombExploded { position }
                    } else {
                        Event::MissileExploded { position }
                    });
                    if let Some(shooter) = self.nodes.combatant_mut(by.shooter, self.graph) {
                        *if is_bomb {
                            &mut shooter.score.bombs_hit
                        } else {
                            &mut shooter.score.missiles_hit
                        } += u32::from(hit);
                    }
                }
                Change::Remove(node) => self.nodes.remove(node, self.graph),
                Change::Announce(event) => self.run.events.push(event),
            }
        }
        self.run.requests = requests;
    }

    fn shoot(&mut self, id: ShotId, shot: Shot) -> Option<()> {
        let body = self.nodes.combatant_mut(id.shooter, self.graph)?;
        let (shooter, team, loadout) = (id.shooter, body.seat.team, body.loadout.clone());
        let (weapon, position) = match shot {
            Shot::Round { position, velocity } => {
                let bullet = self.nodes.take_bullet(&loadout.gun.as_ref()?.weapon, self.run, self.graph)?;
                bullet.fire(id, &loadout.cannon?, position, velocity);
                (Weapon::Gun, position)
            }
            Shot::Missile { position, direction, target } => {
                let missile =
                    self.nodes.add_missile(&loadout.missiles.as_ref()?.weapon, self.run, self.graph)?;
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
                    chance(self.run.seed, Stream::Missile { shooter, serial: id.serial }),
                );
                (Weapon::Missile, position)
            }
            Shot::Bomb { position, velocity } => {
                let bomb = self.nodes.add_bomb(&loadout.bombs.as_ref()?.weapon, self.run, self.graph)?;
                bomb.falling =
                    Some((ShotFrame { id, position, velocity, target: None }, loadout.bomb?, team));
                (Weapon::Bomb, position)
            }
            Shot::Flare { position, velocity, burn_s, rival_heat } => {
                self.nodes.add_flare(
                    Decoy { owner: shooter, serial: id.serial, position, velocity, rival_heat },
                    burn_s,
                    self.graph,
                );
                (Weapon::Flare, position)
            }
        };
        self.run.events.push(Event::Fired { shooter, weapon, position });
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
        let body = self.nodes.combatant_mut(victim, self.graph)?;
        self.run.events.push(Event::Hit { shooter, victim, weapon, position });
        let killed = body.hurt(amount) && body.score.in_the_fight();
        if killed {
            self.run.events.push(body.lose(Fate::ShotDown, Some(shooter)));
            self.run.events.extend(body.seat.surface.then(|| body.explode()));
        }
        let victims_team = body.seat.team;
        let shooter = self
            .nodes
            .combatant_mut(shooter, self.graph)
            .filter(|shooter| shooter.seat.team != victims_team)?;
        shooter.score.rounds_hit += u32::from(weapon == Weapon::Gun);
        shooter.score.kills += u32::from(killed);
        Some(())
    }

    /// Sweeps the tick's motion, so aircraft cannot pass through each other between two ticks. One that
    /// meets a surface unit has crashed, and hurts the unit by the health that it had.
    pub fn collide_aircraft(&mut self) {
        let airspace = std::mem::take(&mut self.run.airspace);
        // Surface units come last in a roster.
        for one in airspace.contacts() {
            let meets = |other: &&Contact| {
                other.id < one.id
                    && !other.surface
                    && sweep_sphere(
                        one.position - other.position,
                        (one.velocity - other.velocity) * TICK,
                        one.radius_m + other.radius_m,
                    )
                    .is_some()
            };
            for other in
                in_order(airspace.near_path(one.position, one.velocity, TICK, one.radius_m).filter(meets))
            {
                if one.surface {
                    self.wreck(other.id, Fate::Crashed);
                    self.damage(other.id, one.id, other.health, Weapon::Bomb, other.position);
                } else {
                    self.wreck(other.id, Fate::Collided);
                    self.wreck(one.id, Fate::Collided);
                }
            }
        }
        self.run.airspace = airspace;
    }

    fn wreck(&mut self, id: AircraftId, fate: Fate) {
        if let Some(body) = self.nodes.combatant_mut(id, self.graph).filter(|body| body.score.in_the_fight())
        {
            self.run.events.extend([body.lose(fate, None), body.explode()]);
        }
    }

    /// Notes who is where, for the next tick to read.
    pub fn survey(&mut self) {
        self.nodes.collect_reports(self.run, self.graph);
        let missiles = self.nodes.missiles(self.graph).filter_map(|missile| missile.frame());
        self.run.airspace.survey(
            self.run.sightings.iter().flatten().copied(),
            missiles.map(|shot| Threat {
                position: shot.position,
                velocity: shot.velocity,
                target: shot.target,
            }),
            self.nodes.flares(self.graph),
        );
    }
}
