use super::{
    Situation,
    engagement::{URGENCY, priority},
};
use crate::world::{AircraftId, Chance, Contact};
use rand::Rng;
use std::ops::Range;

const SEARCH_M: [f64; 6] = [1000.0, 2500.0, 5000.0, 10_000.0, 20_000.0, f64::INFINITY];
const REVIEW_S: Range<f64> = 1.5..3.0;
/// An enemy counts as this much further off for each nearer friend who has it already: in the air, and on the ground.
const CROWDING: [f64; 2] = [1.5, 6.0];
/// The target that it has counts as this share of its range, so that it does not flit.
const LOYALTY: f64 = 0.45;

/// One that missiles are about to destroy counts as this many times its range.
const DOOMED: f64 = 20.0;
/// With no target, it looks again after this long.
const IDLE_S: f64 = 0.3;

/// Keeps a target, and now and then looks for a better one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Targeting {
    target: Option<AircraftId>,
    review_s: f64,
}

impl Targeting {
    /// A near enemy that its orders allow, and that friends are leaving alone.
    pub fn choose<'a, Body>(
        &mut self,
        situation: &Situation<'a, Body>,
        rng: &mut Chance,
    ) -> Option<&'a Contact> {
        self.review_s -= situation.elapsed_s;
        if let Some(target) = self
            .target
            .and_then(|id| situation.airspace.contact(id))
            .filter(|target| self.review_s > 0.0 && priority(target, true, situation).is_some())
        {
            return Some(target);
        }
        if self.target.is_none() && self.review_s > 0.0 {
            return None;
        }
        self.review_s = rng.gen_range(REVIEW_S);
        let cost = |enemy: &Contact| {
            let range_m = situation.range_m(enemy);
            // Targets on the ground stand close together, so there the earlier of a flight keeps its own.
            let has_it = |friend: &&Contact| match enemy.is_on_the_ground() {
                true => friend.id < situation.id,
                false => (friend.position - enemy.position).norm() < range_m,
            };
            let (rivals, crowding) = (
                situation.friends_after(enemy).filter(has_it),
                CROWDING[usize::from(enemy.is_on_the_ground())],
            );
            range_m
                * (1.0 + crowding * rivals.count() as f64)
                * if self.target == Some(enemy.id) { LOYALTY } else { 1.0 }
                * if situation.is_doomed(enemy) { DOOMED } else { 1.0 }
        };
        let allowed = |enemy: &'a Contact| {
            Some((cost(enemy) * priority(enemy, self.target == Some(enemy.id), situation)?, enemy))
        };
        let (own, kept) =
            (situation.state.position, self.target.and_then(|id| situation.airspace.contact(id)));
        let least_share = if situation.assignment.is_some() { URGENCY } else { 1.0 };
        let mut best = None;
        // It looks further and further, until nobody beyond could cost less. One who had no target will most
        // likely find none, and looks everywhere at once.
        for range_m in SEARCH_M.into_iter().filter(|range_m| self.target.is_some() || range_m.is_infinite()) {
            let enemies =
                situation.airspace.within(own, range_m).filter(|other| other.team != situation.team);
            best = enemies
                .chain(kept)
                .filter_map(allowed)
                .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)));
            if best.is_some_and(|(cost, _)| cost < least_share * range_m) {
                break;
            }
        }
        self.target = best.map(|(_, enemy)| enemy.id);
        if self.target.is_none() {
            // With sensors on, many have no target for long, and looking in every tick would be dear.
            self.review_s = if situation.airspace.is_partial() { IDLE_S } else { 0.0 };
        }
        best.map(|(_, enemy)| enemy)
    }
}
