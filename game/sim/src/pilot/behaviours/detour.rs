//! What stops a drone from looping in a dead end: when it gets no nearer, it goes somewhere new.

use super::feel_ahead::Feelers;
use crate::{
    maths::Portable,
    world::{Chance, TICK, geometry::Vec3},
};
use rand::Rng;

/// It is stuck after this long without getting this much nearer.
const STUCK: (f64, f64) = (3.0, 3.0);
/// Ways that it looks along before it chooses, and points that it weighs on each.
const LOOKS: usize = 24;
const STOPS: [f64; 3] = [0.35, 0.65, 0.95];
/// The first detour is up to this many of its own girths long, and each further one this much longer.
const LEG: (f64, f64) = (36.0, 1.25);
/// It goes on with a detour until its way passes every dead end by this share of a leg.
const BERTH: f64 = 0.12;
const LONGEST_M: f64 = 500.0;
const REMEMBERED: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Detour {
    waypoint: Option<Vec3>,
    /// The nearest that it has been to where it is going, and how long ago that was.
    best: Option<(f64, f64)>,
    /// Where it has been stuck, oldest first.
    dead_ends: Vec<Vec3>,
}

impl Detour {
    pub fn is_on(&self) -> bool {
        self.waypoint.is_some()
    }

    /// Where to make for this tick, on the way to `goal`.
    pub fn next_stop(&mut self, goal: Vec3, feelers: &Feelers, rng: &mut Chance) -> Vec3 {
        let position = feelers.situation.state.position;
        let distance_m = (self.waypoint.unwrap_or(goal) - position).norm();
        let (best_m, since_s) =
            self.best.filter(|(best_m, _)| distance_m > best_m - STUCK.1).unwrap_or((distance_m, 0.0));
        self.best = Some((best_m, since_s + TICK));
        let arrived = self.is_on() && distance_m < 2.0 * feelers.girth_m();
        if arrived || since_s > STUCK.0 {
            (self.waypoint, self.best) = (None, None);
            // A target that merely outruns it is no reason for a detour.
            if !feelers.fits(position, goal) {
                match arrived {
                    false => self.begin(goal, feelers, rng),
                    true if self.berth_m(position, goal) < BERTH * self.leg_m(feelers) => {
                        self.choose(goal, feelers, rng)
                    }
                    true => {}
                }
            }
        }
        self.waypoint.unwrap_or(goal)
    }

    /// How near the straight way from `point` to `goal` passes to a dead end.
    fn berth_m(&self, point: Vec3, goal: Vec3) -> f64 {
        let way = goal - point;
        let nearest = |end: &Vec3| {
            point + way * ((end - point).dot(&way) / way.norm_squared().max(1e-9)).clamp(0.0, 1.0)
        };
        self.dead_ends.iter().map(|end| (nearest(end) - end).norm()).fold(LONGEST_M, f64::min)
    }

    fn leg_m(&self, feelers: &Feelers) -> f64 {
        let position = feelers.situation.state.position;
        let here_before =
            self.dead_ends.iter().filter(|end| (*end - position).norm() < 0.4 * LONGEST_M).count();
        (LEG.0 * feelers.girth_m() * LEG.1.to_power(here_before as f64)).min(LONGEST_M)
    }

    /// Remembers that it is stuck here, and goes elsewhere.
    pub fn begin(&mut self, goal: Vec3, feelers: &Feelers, rng: &mut Chance) {
        self.dead_ends.push(feelers.situation.state.position);
        self.dead_ends.drain(..self.dead_ends.len().saturating_sub(REMEMBERED));
        self.choose(goal, feelers, rng);
    }

    /// Makes for a point in the open: one with a straight way to the goal if it can see any, and
    /// otherwise one whose way gives the dead ends a wide berth.
    fn choose(&mut self, goal: Vec3, feelers: &Feelers, rng: &mut Chance) {
        let (situation, leg_m) = (feelers.situation, self.leg_m(feelers));
        let position = situation.state.position;
        let random =
            (0..LOOKS).filter_map(|_| Vec3::from_fn(|_, _| rng.gen_range(-1.0..1.0)).try_normalize(1e-3));
        let ways = random.chain([-situation.state.nose(), -situation.toward(goal)]);
        let points = ways
            .map(|way| way * feelers.room_m(way, leg_m))
            .flat_map(|leg| STOPS.map(|share| position + leg * share));
        let worth = |point: Vec3| {
            let novelty_m =
                self.dead_ends.iter().map(|end| (end - point).norm()).fold(f64::INFINITY, f64::min);
            match situation.ground.first_contact(point, goal, 0.0, feelers.girth_m()) {
                None => 10.0 * LONGEST_M - (point - position).norm(),
                Some(_) => self.berth_m(point, goal) + 0.5 * novelty_m - 0.2 * (goal - point).norm(),
            }
        };
        let best = points
            .filter(|point| (point - position).norm() > 3.0 * feelers.girth_m())
            .map(|point| (worth(point), point))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        (self.waypoint, self.best) = (best.map(|(_, point)| point), None);
    }
}
