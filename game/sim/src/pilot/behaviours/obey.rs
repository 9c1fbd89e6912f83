//! Flying an order, for a pilot with nobody to fight or to follow.

use super::{Situation, escort::Escort, steering::Manoeuvre};
use crate::{
    pilot::{
        Goal,
        navigation::{Agility, Figure, Height, Navigator, Passage, RouteProgress, cruising_mps, slowest_mps},
    },
    world::{
        Area,
        geometry::{UP, Vec3, across, level_or},
    },
};

/// A patrol keeps to this share of its zone's radius.
const BEAT: f64 = 0.7;
/// The widest circle to wait in, where it is given no radius.
const WIDEST_HOLD_M: f64 = 2500.0;
/// Those who have left a flight hold this far above each other, at this many heights.
const APART: (f64, usize) = (70.0, 8);

#[derive(Clone, Copy, Debug, Default)]
pub struct Obey {
    escort: Escort,
    /// It has missed a zone, and is making room to turn back.
    is_leaving: bool,
    /// Where it waits for a group that has yet to arrive.
    waiting_at: Option<Vec3>,
}

impl Obey {
    pub fn fly(
        &mut self,
        lowest_m: f64,
        (navigator, route): (&mut Navigator, &mut RouteProgress),
        situation: &Situation,
    ) -> Option<Manoeuvre> {
        let (orders, position, waiting_at) =
            (situation.assignment?, situation.state.position, self.waiting_at.take());
        let apart_m = if orders.is_alone { APART.0 * (situation.id.0 % APART.1) as f64 } else { 0.0 };
        let height = |altitude_m| {
            orders
                .follow_terrain_m
                .map_or(Height::above_sea(altitude_m), |height_m| Height::over_ground(height_m.max(lowest_m)))
                .raised(apart_m)
        };
        let mut circle = |doing, centre: Vec3, radius_m| {
            let (figure, passage) = orbit(doing, centre, radius_m, situation);
            navigator.fly((figure, height(centre.y)), passage, situation)
        };
        let ward = if let Goal::Escort(group) = &orders.goal {
            situation.airspace.members(group).next()
        } else {
            None
        };
        Some(match &orders.goal {
            Goal::Circle { centre, radius_m } => circle("patrolling", *centre, BEAT * radius_m),
            Goal::Hold(centre) => circle("holding", *centre, 0.0),
            Goal::Escort(_) | Goal::Attack(_) | Goal::Land(_) => match ward {
                Some(ward) => self.escort.fly(ward, lowest_m, navigator, situation),
                None => circle("waiting", *self.waiting_at.insert(waiting_at.unwrap_or(position)), 0.0),
            },
            Goal::Follow(path, next) => {
                let line = route.line((path, *next), None, lowest_m, situation);
                navigator.fly(
                    line,
                    Passage {
                        is_tight: line.is_low(),
                        ..Passage::new("following a route", line.speed_mps())
                    },
                    situation,
                )
            }
            Goal::Enter(area) => self.enter(area, lowest_m, navigator, situation),
            Goal::Withdraw => {
                let outward = level_or(-situation.boundary.inward(position), situation.track());
                let passage = Passage {
                    ignores_boundary: true,
                    ..Passage::new("going home", 1.2 * cruising_mps(situation))
                };
                navigator.fly(
                    (
                        Figure::Toward(position + outward * 1e5),
                        Height { altitude_m: position.y, ..height(0.0) },
                    ),
                    passage,
                    situation,
                )
            }
        })
    }

    fn enter(
        &mut self,
        area: &Area,
        lowest_m: f64,
        navigator: &mut Navigator,
        situation: &Situation,
    ) -> Manoeuvre {
        let (position, track, agility) =
            (situation.state.position, situation.track(), Agility::of(situation, true));
        let (heart, radius_m) = (area.heart(position.y), agility.circle_m());
        let (offset, right) = (across(heart - position, UP), track.cross(&UP));
        // Turning toward a point inside its turn would only circle it.
        let is_inside_turn =
            (offset - right * radius_m.copysign(offset.dot(&right))).norm() < radius_m - 0.5 * area.radius_m;
        self.is_leaving = is_inside_turn || (self.is_leaving && offset.norm() < 3.0 * radius_m);
        let (doing, point) = if self.is_leaving {
            ("going round again", position + track * 1e5)
        } else {
            ("making for a zone", heart)
        };
        let floor_m = (0.6 * situation.ground.clearance_m(heart)).min(Height::USUAL_FLOOR_M).max(lowest_m);
        navigator.fly(
            (Figure::Toward(point), Height { altitude_m: heart.y, floor_m }),
            Passage::new(doing, cruising_mps(situation)).tight(),
            situation,
        )
    }
}

/// A circle that fits inside the boundary, and how to fly it. It slows down, and then turns harder, to keep to its radius.
fn orbit(doing: &'static str, centre: Vec3, radius_m: f64, situation: &Situation) -> (Figure, Passage) {
    let (airframe, wind, boundary, cruising_mps) =
        (&situation.airframe, situation.wind(), situation.boundary, cruising_mps(situation));
    let circle_m = |speed_mps, is_tight| Agility::at(airframe, speed_mps, wind, is_tight).circle_m();
    let widest_m = if radius_m > 0.0 { radius_m } else { WIDEST_HOLD_M };
    let slowest_mps = 1.15 * slowest_mps(airframe, wind, situation.sky.gust_mps());
    let speed_mps =
        ((widest_m / circle_m(cruising_mps, false)).sqrt().min(1.0) * cruising_mps).max(slowest_mps);
    let is_tight = circle_m(speed_mps, false) > 1.05 * widest_m;
    let radius_m = radius_m.max(circle_m(speed_mps, is_tight)).min(0.8 * boundary.radius_m);
    (
        Figure::Orbit {
            centre: boundary.confine(centre, (radius_m + 0.3 * boundary.rim_m()).min(boundary.radius_m)),
            radius_m,
            side: 1.0,
        },
        Passage { is_tight, ..Passage::new(doing, speed_mps) },
    )
}
