//! Choosing the side to attack from.

use super::{Situation, tactic::Tactic};
use crate::{
    maths::Direction,
    pilot::navigation::Figure,
    world::{
        Contact,
        geometry::{UP, Vec3, level_or, turned_right},
    },
};
use std::f64::consts::{FRAC_PI_2, TAU};

const HEADINGS: u32 = 16;
/// What each of these costs, in metres of extra flying: a hidden target, a metre outside the boundary,
/// a metre of ground in the way, a crosswind as fast as the aircraft, and a heading that has just failed.
const HIDDEN_M: f64 = 50_000.0;
const OUTSIDE: f64 = 30.0;
const IN_THE_WAY: f64 = 25.0;
const CROSSWIND_M: f64 = 25_000.0;
const FAILED_M: f64 = 30_000.0;
/// It comes straight in unless that costs more than this.
const STRAIGHT_IN_M: f64 = 9000.0;

/// A heading to attack on, and the turn onto it.
#[derive(Clone, Copy, Debug)]
pub struct RunIn {
    /// A level unit vector.
    pub heading: Vec3,
    /// 1 for a turn to the right.
    side: f64,
}

impl RunIn {
    /// The cheapest, on the ordered heading if there is one.
    pub fn choose(tactic: &Tactic, target: &Contact, failed: Option<Vec3>, situation: &Situation) -> Self {
        let (position, track) = (situation.state.position, situation.track());
        let headings = (0..if tactic.heading.is_some() { 1 } else { HEADINGS }).map(|index| {
            turned_right(tactic.heading.unwrap_or(track), TAU * f64::from(index) / f64::from(HEADINGS))
        });
        let cost_m = |run_in: &Self| {
            let centre = run_in.centre(tactic, target);
            let way = level_or(centre - position, track);
            let round = (run_in.side * crate::world::geometry::angle_to_the_right(way, run_in.heading))
                .rem_euclid(TAU);
            (centre - position).xz().norm()
                + tactic.circle_m * (track.angle_from(&way) + round)
                + OUTSIDE
                    * (tactic.circle_m + 0.3 * situation.boundary.rim_m()
                        - situation.boundary.margin_m(centre))
                    .max(0.0)
                + drawbacks_m(run_in.heading, tactic, target, failed, situation)
        };
        let all = headings
            .flat_map(|heading| [1.0, -1.0].map(|side| Self { heading, side }))
            .map(|run_in| (cost_m(&run_in), run_in));
        all.min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Self { heading: track, side: 1.0 }, |(_, run_in)| run_in)
    }

    /// Whether it can turn toward the target from where it is, and attack with no more ado.
    pub fn is_straight(
        tactic: &Tactic,
        target: &Contact,
        failed: Option<Vec3>,
        situation: &Situation,
    ) -> bool {
        let offset = target.position - situation.state.position;
        let (bearing, track) = (level_or(offset, situation.track()), situation.track());
        offset.xz().norm() > tactic.run_in_m + tactic.circle_m * track.angle_from(&bearing).min(2.0)
            && tactic.heading.is_none_or(|heading| heading.angle_from(&bearing) < 0.08)
            && drawbacks_m(bearing, tactic, target, failed, situation) < STRAIGHT_IN_M
    }

    fn centre(&self, tactic: &Tactic, target: &Contact) -> Vec3 {
        // A little further out, since it leaves the turn before the end.
        target.position - self.heading * (tactic.run_in_m + 0.2 * tactic.circle_m)
            + turned_right(self.heading, self.side * FRAC_PI_2) * tactic.circle_m
    }

    /// The turn that ends on the run.
    pub fn turn(&self, tactic: &Tactic, target: &Contact) -> Figure {
        Figure::Orbit { centre: self.centre(tactic, target), radius_m: tactic.circle_m, side: self.side }
    }
}

/// What is wrong with attacking along `heading`, in metres of flying that it would be worth to avoid.
fn drawbacks_m(
    heading: Vec3,
    tactic: &Tactic,
    target: &Contact,
    failed: Option<Vec3>,
    situation: &Situation,
) -> f64 {
    let (ground, aim) = (situation.ground, target.position + UP * target.radius_m);
    let top = aim - heading * tactic.attack_m + UP * tactic.height_m;
    let above = |distance_m: f64, allowed_m: f64| {
        (ground.height_m(aim + heading * distance_m) - aim.y - allowed_m).max(0.0)
    };
    let before_m = (0..=6)
        .map(|step| {
            above(
                -tactic.attack_m - (tactic.run_in_m - tactic.attack_m) * f64::from(step) / 6.0,
                0.7 * tactic.height_m,
            )
        })
        .fold(0.0, f64::max);
    let beyond = |step: u8| {
        let distance_m = 1.5 * tactic.speed_mps * f64::from(step);
        above(distance_m, tactic.slope.map_or(tactic.height_m, |_| 0.0) + 0.15 * distance_m)
    };
    let is_hidden = tactic.slope.is_some()
        && ground.first_contact(top, aim.lerp(&top, 0.05), target.radius_m, 0.0).is_some();
    let crosswind = situation.wind().dot(&heading.cross(&UP)).abs() / tactic.speed_mps;
    IN_THE_WAY * (before_m + (1..=8).map(beyond).fold(0.0, f64::max))
        + if is_hidden { HIDDEN_M } else { 0.0 }
        + if tactic.bomb.is_none() { CROSSWIND_M * crosswind } else { 0.0 }
        + failed.map_or(0.0, |failed| FAILED_M * (1.0 - failed.angle_from(&heading)).max(0.0))
}
