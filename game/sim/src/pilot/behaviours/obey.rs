//! Flying an order, for a pilot with nobody to fight or to follow.

use super::{
    Situation,
    formation::USUAL_SPRING,
    navigate::{Approach, circle, cruising_mps, is_inside_turn, make_for},
    spring::{Rest, pull_toward},
    steering::Manoeuvre,
};
use crate::{
    pilot::Goal,
    world::{
        Contact,
        geometry::{FORWARD, RIGHT, UP, Vec3, across, facing},
    },
};

/// Flights that escort one ward take turns at its sides, and at this many heights this far apart.
const LANES: (usize, f64) = (7, 70.0);
/// An escort flies this far to one side of its ward, above it and behind it.
const ESCORT_M: (f64, f64, f64) = (350.0, 300.0, 300.0);
/// It circles this high above a ward that is too slow to fly beside.
const OVERHEAD_M: f64 = 1000.0;
/// A patrol keeps to this share of its zone's radius.
const BEAT: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Obey {
    approach: Approach,
    /// Where it waits for a group that has yet to arrive.
    waiting_at: Option<Vec3>,
}

impl Obey {
    pub fn fly(&mut self, situation: &Situation) -> Option<Manoeuvre> {
        let (position, boundary) = (situation.state.position, situation.boundary);
        let inside = |point| boundary.confine(point, boundary.rim_m());
        let (speed_mps, waiting_at) = (cruising_mps(situation), self.waiting_at.take());
        Some(match &situation.assignment?.goal {
            Goal::Follow(path, next) => {
                let stop = path.stops[*next];
                make_for("following a route", inside(stop.position), stop.speed_mps, situation)
            }
            Goal::Enter(area) => {
                let heart = area.heart(position.y);
                let missed = is_inside_turn(heart, 0.5 * area.radius_m, situation);
                self.approach.fly("making for a zone", heart, missed, 0.0, situation)
            }
            Goal::Circle { centre, radius_m } => {
                circle("patrolling", inside(*centre), BEAT * radius_m, speed_mps, situation)
            }
            Goal::Escort(group) if !situation.airspace.members(group).is_empty() => {
                escort(&situation.airspace.members(group)[0], situation)
            }
            Goal::Escort(_) | Goal::Attack(_) | Goal::Land(_) => circle(
                "waiting",
                *self.waiting_at.insert(waiting_at.unwrap_or(inside(position))),
                0.0,
                speed_mps,
                situation,
            ),
        })
    }
}

fn escort(ward: &Contact, situation: &Situation) -> Manoeuvre {
    let (side, lane) = (
        if situation.id.0.is_multiple_of(2) { RIGHT } else { -RIGHT },
        UP * (LANES.1 * (situation.id.0 % LANES.0) as f64),
    );
    if ward.velocity.norm() < 1.5 * situation.airframe.stall_speed_mps() {
        return circle(
            "escorting",
            ward.position + lane + UP * OVERHEAD_M,
            0.0,
            cruising_mps(situation),
            situation,
        );
    }
    let beside = ward.position
        + facing(across(ward.velocity, UP)) * (side * ESCORT_M.0 + UP * ESCORT_M.1 - FORWARD * ESCORT_M.2);
    let position = beside + lane + UP * (ESCORT_M.1 - situation.ground.clearance_m(beside)).max(0.0);
    pull_toward(
        "escorting",
        Rest { position, velocity: ward.velocity, acceleration: Vec3::zeros(), braking_mps2: 2.5 },
        &USUAL_SPRING,
        situation,
    )
}
