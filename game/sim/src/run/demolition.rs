//! Buildings take damage, burn and fall.

use super::{RunContext, request::Shock};
use crate::{
    frame::{Event, Ruin},
    world::{Ground, ticks_in},
};
use fyrox::fxhash::FxHashMap;
use std::{collections::VecDeque, sync::Arc};

/// One that has lost half its health burns for this long, and then falls.
const BURNS_S: f64 = 30.0;
/// What an exploding aircraft or unit does, and how far that reaches.
const WRECK_BLAST: (f64, f64) = (400.0, 25.0);

#[derive(Clone, Debug, Default)]
pub struct Demolition {
    pub ruins: Vec<Ruin>,
    damage: FxHashMap<usize, f64>,
    /// The tick in which each burning building falls, and its number.
    fires: VecDeque<(u64, usize)>,
}

impl Demolition {
    /// Takes in the shocks and the losses of the tick that is closing.
    pub fn advance(&mut self, ticks: u64, run: &mut RunContext) {
        if run.ground.works.buildings.is_empty() {
            return run.shocks.clear();
        }
        for event in &run.events {
            match *event {
                Event::Lost { aircraft, .. } => run.seats[aircraft.0]
                    .building
                    .into_iter()
                    .for_each(|(number, _)| self.fell(number, &mut run.ground)),
                Event::Exploded { position, .. } => {
                    run.shocks.push(Shock { position, damage: WRECK_BLAST.0, radius_m: WRECK_BLAST.1 })
                }
                _ => {}
            }
        }
        run.shocks.drain(..).for_each(|shock| self.shake(shock, ticks, &mut run.ground));
        while let Some((_, number)) = self.fires.pop_front_if(|(due, _)| *due <= ticks) {
            self.fell(number, &mut run.ground);
        }
    }

    fn shake(&mut self, Shock { position, damage, radius_m }: Shock, ticks: u64, ground: &mut Arc<Ground>) {
        let mut near = Vec::from_iter(ground.buildings_around(position, radius_m));
        near.sort_by_key(|(number, _)| *number);
        for (number, offset) in near {
            let Some(health) = ground.works.buildings[number].health() else { continue };
            let total = self.damage.entry(number).or_default();
            let before = std::mem::replace(total, *total + damage * (1.0 - offset.norm() / radius_m));
            if *total >= health {
                self.fell(number, ground);
            } else if (before..*total).contains(&(0.5 * health)) {
                self.ruins.push(Ruin { building: number, has_fallen: false });
                self.fires.push_back((ticks + ticks_in(BURNS_S), number));
            }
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
