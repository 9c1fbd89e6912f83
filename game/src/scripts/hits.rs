//! The end of a tick: shots leave, hits land, and aircraft that met are lost.

use super::{
    Event, Fate, RunContext,
    event::{Change, Request},
    launch::Launch,
    run_nodes::RunNodes,
};
use crate::{
    stats::WeaponKind,
    weapons::Shot,
    world::{
        AircraftId, Contact, TICK, Threat,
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
                Change::Fire { shot, nose } => _ = self.fire(shot, nose),
                Change::Damage { victim, amount, weapon, position } => {
                    _ = self.damage(by.shooter, victim, amount, weapon, position)
                }
                Change::Retire { node, weapon, hit } => {
                    self.nodes.retire(weapon, node, self.graph);
                    if hit && let Some(shooter) = self.nodes.combatant_mut(by.shooter, self.graph) {
                        shooter.score.shots[weapon].hit += 1;
                    }
                }
                Change::Announce(event) => self.run.events.push(event),
            }
        }
        self.run.requests = requests;
    }

    fn fire(&mut self, shot: Shot, nose: Vec3) -> Option<()> {
        let body = self.nodes.combatant_mut(shot.id.shooter, self.graph)?;
        let launch = Launch {
            shot,
            nose,
            team: body.seat.team,
            power: body.state.power,
            loadout: body.loadout.clone(),
            seed: self.run.seed,
        };
        self.nodes.launch(&launch, self.run, self.graph);
        self.run.events.push(Event::Fired {
            shooter: shot.id.shooter,
            weapon: shot.weapon,
            position: shot.position,
        });
        Some(())
    }

    fn damage(
        &mut self,
        shooter: AircraftId,
        victim: AircraftId,
        amount: f64,
        weapon: WeaponKind,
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
                    // Every hit has a weapon, and falling on a unit is most like a bomb.
                    self.damage(other.id, one.id, other.health, WeaponKind::Bomb, other.position);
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
        let missiles = self.nodes.chasing_shots(self.graph);
        self.run.airspace.survey(
            self.run.sightings.iter().flatten().copied(),
            missiles.map(|shot| Threat {
                position: shot.position,
                velocity: shot.velocity,
                target: shot.target,
            }),
            self.nodes.decoys(self.graph),
        );
    }
}
