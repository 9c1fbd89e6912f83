//! Buildings take damage, burn and fall.

use super::{
    Nodes, RunContext,
    hits::{BLAST_PIERCES_MM, Hit, damage},
    request::Shock,
};
use crate::{
    frame::{Event, Ruin},
    stats::WeaponKind,
    world::{AircraftId, Ground, ticks_in},
};
use fyrox::fxhash::FxHashMap;
use std::{collections::VecDeque, sync::Arc};

/// One that has lost half its health burns for this long, and then falls.
const BURNS_S: f64 = 30.0;
/// What an exploding aircraft or unit does, and how far that reaches.
const WRECK_BLAST: (f64, f64) = (400.0, 25.0);
/// A round, or a warhead with no blast, hurts a wall that is this near to where it ends.
const LEAST_REACH_M: f64 = 1.0;

#[derive(Clone, Debug, Default)]
pub struct Demolition {
    pub ruins: Vec<Ruin>,
    damage: FxHashMap<usize, f64>,
    /// The tick in which each burning building falls, and its number.
    fires: VecDeque<(u64, usize)>,
}

impl Demolition {
    /// Takes in the shocks and the losses of the tick that is closing.
    pub fn advance(&mut self, ticks: u64, run: &mut RunContext, nodes: &mut impl Nodes) {
        if run.ground.works.buildings.is_empty() {
            return run.shocks.clear();
        }
        for event in &run.events {
            if let Event::Exploded { aircraft: shooter, position } = *event {
                let (weapon, (damage, radius_m)) = (WeaponKind::Bomb, WRECK_BLAST);
                run.shocks.push(Shock {
                    shooter,
                    weapon,
                    pierces_mm: BLAST_PIERCES_MM,
                    position,
                    damage,
                    radius_m,
                });
            }
        }
        let mut shocks = std::mem::take(&mut run.shocks);
        shocks.drain(..).for_each(|shock| self.shake(shock, ticks, run, nodes));
        run.shocks = shocks;
        for event in &run.events {
            if let Event::Lost { aircraft, .. } = *event {
                run.seats[aircraft.0]
                    .building
                    .into_iter()
                    .for_each(|(number, _)| self.fell(number, &mut run.ground));
            }
        }
        while let Some((_, number)) = self.fires.pop_front_if(|(due, _)| *due <= ticks) {
            self.fell(number, &mut run.ground);
        }
    }

    fn shake(&mut self, shock: Shock, ticks: u64, run: &mut RunContext, nodes: &mut impl Nodes) {
        let (Shock { shooter, weapon, pierces_mm, position, .. }, radius_m) =
            (shock, shock.radius_m.max(LEAST_REACH_M));
        let mut near = Vec::from_iter(run.ground.buildings_around(position, radius_m));
        near.sort_by_key(|(number, _)| *number);
        for (number, offset) in near {
            let amount = shock.damage * (1.0 - offset.norm() / radius_m);
            let Some(victim) = unit_in(number, run) else {
                self.hurt(number, amount, ticks, &mut run.ground);
                continue;
            };
            damage(Hit { shooter, victim, amount, pierces_mm, weapon, position }, run, nodes);
            // A burst counts its own hit.
            if weapon == WeaponKind::Gun && run.seats[shooter.0].team != run.seats[victim.0].team {
                nodes.combatant_mut(shooter).into_iter().for_each(|body| body.score.shots[weapon].hit += 1);
            }
        }
    }

    fn hurt(&mut self, number: usize, amount: f64, ticks: u64, ground: &mut Arc<Ground>) {
        let Some(health) = ground.works.buildings[number].health() else { return };
        let total = self.damage.entry(number).or_default();
        let before = std::mem::replace(total, *total + amount);
        if *total >= health {
            self.fell(number, ground);
        } else if (before..*total).contains(&(0.5 * health)) {
            self.ruins.push(Ruin { building: number, has_fallen: false });
            self.fires.push_back((ticks + ticks_in(BURNS_S), number));
        }
    }

    /// Other runs share the ground, so this one gets a copy of its own, which still shares the heights.
    fn fell(&mut self, building: usize, ground: &mut Arc<Ground>) {
        match self.ruins.iter_mut().find(|ruin| ruin.building == building) {
            Some(ruin) => ruin.has_fallen = true,
            None => self.ruins.push(Ruin { building, has_fallen: true }),
        }
        Arc::make_mut(ground).fell(building);
    }
}

/// The unit that stands for building `number`. A skirmish has none, and a trigger may have removed it.
fn unit_in(number: usize, run: &RunContext) -> Option<AircraftId> {
    let seats = run.ground.works.buildings[number].is_target.then_some(&run.seats)?;
    let id = seats.iter().position(|seat| seat.building.is_some_and(|(own, _)| own == number))?;
    (!run.standings[id].score.removed).then_some(AircraftId(id))
}
