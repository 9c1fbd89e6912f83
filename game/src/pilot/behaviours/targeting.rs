use super::Situation;
use crate::world::{AircraftId, Chance, Contact, TICK};
use rand::Rng;
use std::ops::Range;

const REVIEW_S: Range<f64> = 1.5..3.0;
/// An enemy counts as this much further off for each nearer friend who has it already.
const CROWDING: f64 = 1.5;
/// The target that it has counts as this share of its range, so that it does not flit.
const LOYALTY: f64 = 0.45;

/// Keeps a target, and now and then looks for a better one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Targeting {
    target: Option<AircraftId>,
    review_s: f64,
}

impl Targeting {
    /// A near enemy that friends are leaving alone.
    pub fn choose<'a, Body>(
        &mut self,
        situation: &Situation<'a, Body>,
        rng: &mut Chance,
    ) -> Option<&'a Contact> {
        self.review_s -= TICK;
        if let Some(target) =
            self.target.and_then(|id| situation.airspace.contact(id)).filter(|_| self.review_s > 0.0)
        {
            return Some(target);
        }
        self.review_s = rng.gen_range(REVIEW_S);
        let cost = |enemy: &Contact| {
            let range_m = situation.range_m(enemy);
            let rivals = situation.friends().filter(|friend| {
                friend.target == Some(enemy.id) && (friend.position - enemy.position).norm() < range_m
            });
            range_m
                * (1.0 + CROWDING * rivals.count() as f64)
                * if self.target == Some(enemy.id) { LOYALTY } else { 1.0 }
        };
        let best = situation
            .airspace
            .enemies_of(situation.team)
            .map(|enemy| (cost(enemy), enemy))
            .min_by(|a, b| a.0.total_cmp(&b.0))?
            .1;
        self.target = Some(best.id);
        Some(best)
    }
}

/// The `current` target while it is in the fight, and then the nearest enemy.
pub fn keep_or_nearest<'a, Body>(
    current: Option<AircraftId>,
    situation: &Situation<'a, Body>,
) -> Option<&'a Contact> {
    let nearest = || {
        situation
            .airspace
            .enemies_of(situation.team)
            .min_by(|a, b| situation.range_m(a).total_cmp(&situation.range_m(b)))
    };
    current.and_then(|id| situation.airspace.contact(id)).or_else(nearest)
}

/// The enemy after `current` in the roster, going round.
pub fn next_after<Body>(current: Option<AircraftId>, situation: &Situation<Body>) -> Option<AircraftId> {
    let enemies = || situation.airspace.enemies_of(situation.team).map(|contact| contact.id);
    enemies().find(|id| Some(*id) > current).or_else(|| enemies().next())
}
