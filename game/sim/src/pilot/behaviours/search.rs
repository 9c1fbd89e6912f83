//! Looking for an enemy that its side has lost, or has yet to find.

use super::{Situation, engagement::priority, steering::Manoeuvre};
use crate::{
    pilot::{
        Goal,
        navigation::{Figure, Height, Navigator, Passage, cruising_mps},
    },
    world::{
        Team,
        geometry::{Vec3, at_altitude},
    },
};

const REVIEW_S: f64 = 1.0;
/// It circles where it has lost an enemy at this radius, and the middle of the area at each of these shares of its radius in turn.
const CIRCLE_M: f64 = 2000.0;
const SWEEPS: [f64; 4] = [0.2, 0.45, 0.7, 0.45];
/// It keeps this high over the ground, to see past the hills.
const FLOOR_M: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Search {
    /// Where it looks, and the radius to circle that at.
    place: Option<(Vec3, f64)>,
    has_arrived: bool,
    review_s: f64,
    /// The circles that it has flown.
    laps: f64,
}

impl Search {
    /// `None` if it has nobody to look for.
    pub fn fly(&mut self, navigator: &mut Navigator, situation: &Situation) -> Option<Manoeuvre> {
        self.review_s -= situation.elapsed_s;
        if self.review_s <= 0.0 && situation.airspace.is_partial() {
            (self.review_s, self.place) = (REVIEW_S, self.choose(situation));
        }
        let (centre, radius_m) = self.place?;
        let distance_m = (centre - situation.state.position).xz().norm();
        self.has_arrived = distance_m < if self.has_arrived { 3.0 * radius_m } else { 0.5 * CIRCLE_M };
        if self.has_arrived {
            self.laps +=
                situation.state.speed_mps() * situation.elapsed_s / (std::f64::consts::TAU * radius_m);
        }
        // Two who hunt each other the same way round would never meet.
        let side = if situation.team == Team::Blue { 1.0 } else { -1.0 };
        let figure =
            if self.has_arrived { Figure::Orbit { centre, radius_m, side } } else { Figure::Toward(centre) };
        let height = Height { altitude_m: centre.y, floor_m: FLOOR_M };
        Some(navigator.fly(
            (figure, height),
            Passage::new("searching", cruising_mps(situation)).tight(),
            situation,
        ))
    }

    fn choose(&self, situation: &Situation) -> Option<(Vec3, f64)> {
        let (airspace, boundary) = (situation.airspace, situation.boundary);
        let wanted = airspace.lost_enemies().filter(|enemy| priority(enemy, false, situation).is_some());
        if let Some(nearest) = wanted.min_by_key(|enemy| situation.range_m(enemy) as u64) {
            return Some((boundary.confine(nearest.position, boundary.rim_m() + CIRCLE_M), CIRCLE_M));
        }
        let is_hunting = situation.assignment.is_none_or(
            |orders| matches!(&orders.goal, Goal::Attack(group) if airspace.members(group).next().is_none()),
        );
        let altitude_m = self.place.map_or(situation.state.position.y, |(place, _)| place.y);
        is_hunting.then(|| {
            (
                at_altitude(boundary.centre, altitude_m),
                (SWEEPS[self.laps as usize % SWEEPS.len()] * boundary.radius_m).max(CIRCLE_M),
            )
        })
    }
}
