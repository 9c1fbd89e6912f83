//! Shots leave, hits land, and aircraft that met are lost.

use super::{
    Change, Launch, Nodes, RunContext,
    request::{Request, Shock},
};
use crate::{
    frame::{Event, Fate},
    stats::WeaponKind,
    weapons::{Shot, ShotId, blast_victims, share_through},
    world::{
        AircraftId, Contact, TICK,
        geometry::{Vec3, sweep_sphere},
        in_order,
    },
};

/// The armour that burning fuel, or a falling aircraft, gets through.
pub(super) const BLAST_PIERCES_MM: f64 = 60.0;

/// Does what the scripts asked for in this tick, in order of who asked.
pub fn carry_out_requests(run: &mut RunContext, nodes: &mut impl Nodes) {
    let mut requests = std::mem::take(&mut run.requests);
    requests.sort_by_key(|request| request.by);
    for Request { by, change } in requests.drain(..) {
        match change {
            Change::Fire { shot, nose } => _ = fire(shot, nose, run, nodes),
            Change::Damage { victim, amount, pierces_mm, weapon, position } => {
                _ = damage_sphere(
                    Hit { shooter: by.shooter, victim, amount, pierces_mm, weapon, position },
                    run,
                    nodes,
                )
            }
            Change::Retire { node, weapon, hit } => {
                nodes.retire(weapon, node);
                if hit && let Some(shooter) = nodes.combatant_mut(by.shooter) {
                    shooter.score.shots[weapon].hit += 1;
                }
            }
            Change::Announce(event) => run.events.push(event),
            Change::Shake(shock) => run.shocks.push(shock),
            Change::Blast { stats, position } => {
                let (pierces_mm, weapon) = (BLAST_PIERCES_MM, WeaponKind::Bomb);
                run.shocks.push(Shock {
                    shooter: by.shooter,
                    weapon,
                    pierces_mm,
                    position,
                    damage: stats.damage,
                    radius_m: stats.radius_m,
                });
                for (victim, amount) in blast_victims((stats.damage, stats.radius_m), position, &run.airspace)
                {
                    damage_sphere(
                        Hit { shooter: by.shooter, victim, amount, pierces_mm, weapon, position },
                        run,
                        nodes,
                    );
                }
            }
        }
    }
    requests.append(&mut run.requests);
    run.requests = requests;
}

fn fire(shot: Shot, nose: Vec3, run: &mut RunContext, nodes: &mut impl Nodes) -> Option<()> {
    let body = nodes.combatant_mut(shot.id.shooter)?;
    let (team, power, loadout) = (body.seat.team, body.state.power, body.loadout.clone());
    nodes.launch(&Launch { shot, nose, team, power, loadout, seed: run.seed }, run);
    run.events.push(Event::Fired { shooter: shot.id.shooter, weapon: shot.weapon, position: shot.position });
    Some(())
}

pub(super) struct Hit {
    pub shooter: AircraftId,
    pub victim: AircraftId,
    pub amount: f64,
    pub pierces_mm: f64,
    pub weapon: WeaponKind,
    pub position: Vec3,
}

/// A site's building is hurt by the shocks that reach its walls, and not as a sphere.
fn damage_sphere(hit: Hit, run: &mut RunContext, nodes: &mut impl Nodes) -> Option<()> {
    run.seats[hit.victim.0].building.is_none().then(|| damage(hit, run, nodes))?
}

pub(super) fn damage(hit: Hit, run: &mut RunContext, nodes: &mut impl Nodes) -> Option<()> {
    let Hit { shooter, victim, amount, pierces_mm, weapon, position } = hit;
    let body = nodes.combatant_mut(victim)?;
    run.events.push(Event::Hit { shooter, victim, weapon, position });
    let amount = amount * share_through(body.loadout.armour_mm, pierces_mm);
    if !body.hurt(amount) {
        body.risk_a_part(amount, run);
    } else if body.score.in_the_fight() {
        if let Some(stats) = body.loadout.blast {
            run.request(
                ShotId { shooter, serial: 0 },
                Change::Blast { stats, position: body.state.position },
            );
        }
        body.killed_by = Some((shooter, weapon));
        run.events.push(body.lose(Fate::ShotDown, Some(shooter)));
        run.events.extend(body.seat.surface.then(|| body.explode()));
        let victims_team = body.seat.team;
        nodes.combatant_mut(shooter).filter(|shooter| shooter.seat.team != victims_team)?.score.kills += 1;
    }
    Some(())
}

/// Sweeps the tick's motion, so aircraft cannot pass through each other between two ticks. One that
/// meets a surface unit has crashed, and hurts the unit by the health that it had.
pub fn collide_aircraft(run: &mut RunContext, nodes: &mut impl Nodes) {
    let airspace = std::mem::take(&mut run.airspace);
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
                wreck(other.id, Fate::Crashed, run, nodes);
                // Every hit has a weapon, and falling on a unit is most like a bomb.
                let (amount, weapon, position) = (other.health, WeaponKind::Bomb, other.position);
                damage(
                    Hit {
                        shooter: other.id,
                        victim: one.id,
                        amount,
                        pierces_mm: BLAST_PIERCES_MM,
                        weapon,
                        position,
                    },
                    run,
                    nodes,
                );
            } else {
                wreck(other.id, Fate::Collided, run, nodes);
                wreck(one.id, Fate::Collided, run, nodes);
            }
        }
    }
    run.airspace = airspace;
}

fn wreck(id: AircraftId, fate: Fate, run: &mut RunContext, nodes: &mut impl Nodes) {
    if let Some(body) = nodes.combatant_mut(id).filter(|body| body.score.in_the_fight()) {
        run.events.extend([body.lose(fate, None), body.explode()]);
    }
}
