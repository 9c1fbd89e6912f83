//! One aircraft, as a tower sees it.

use crate::{
    flight::{RunwayCall, RunwayNeed},
    pilot::Clearance,
    world::{Contact, Ground, Strip},
};

/// Room between wing tips, beside a take-off and beside a landing.
const ROOM_M: (f64, f64) = (7.0, 10.0);

/// A surface unit is in the way of a runway from this far off, where it will be at any of these times.
const NEAR_M: f64 = 500.0;
const AHEAD_S: [f64; 7] = [0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0];
/// An aircraft is this high for each metre before or beyond the stretch that it asks for.
const SLOPE: f64 = 0.1;

/// It has called the tower, or is on the ground there.
#[derive(Clone, Copy, Debug)]
pub struct RunwayUser {
    pub contact: Contact,
    pub call: Option<RunwayCall>,
    /// A place among the ground's runways, and the end of that which it means to use.
    pub runway: usize,
    pub strip: Strip,
    /// What it was last told, and for how long it has not moved although told to.
    pub told: Clearance,
    pub stuck_s: f64,
    /// What it is told now.
    pub clearance: Clearance,
}

impl RunwayUser {
    pub fn new(
        contact: Contact,
        call: Option<RunwayCall>,
        (told, stuck_s): (Clearance, f64),
        ground: &Ground,
    ) -> Option<Self> {
        let is_near = |strip: &Strip| {
            if contact.surface {
                strip.distance_m(contact.position) < NEAR_M
            } else {
                strip.bears(contact.position)
            }
        };
        let under = || contact.is_on_the_ground().then(|| ground.runways.iter().position(is_near)).flatten();
        let end = call.map(|call| usize::from(call.end)).or_else(|| Some(2 * under()?))?;
        Some(Self {
            contact,
            call,
            runway: end / 2,
            strip: ground.runway_ends().nth(end)?,
            told,
            stuck_s,
            clearance: Clearance::Wait,
        })
    }

    pub fn needs(&self, need: RunwayNeed) -> bool {
        self.call.is_some_and(|call| call.need == need)
    }

    /// Time until it would touch down, and until it would have left the runway.
    pub fn seconds(&self) -> (f32, f32) {
        self.call.map_or((0.0, 0.0), |call| (call.due_s, call.due_s + call.busy_s))
    }

    pub fn is_moving(&self) -> bool {
        self.contact.velocity.norm() > 0.5
    }

    /// It stands still and does not answer the tower: a player, a glider, a target or a surface unit.
    pub fn will_not_move(&self) -> bool {
        self.call.is_none() && !self.is_moving()
    }

    /// Whether it stands in the way of the take-off or the landing that `other` asks for.
    pub fn is_in_the_way_of(&self, other: &Self) -> bool {
        let Some(call) =
            other.call.filter(|_| self.contact.is_on_the_ground() && self.contact.id != other.contact.id)
        else {
            return false;
        };
        let (radius_m, is_unit) = (self.contact.radius_m, self.contact.surface);
        let (beyond_m, times) =
            if is_unit { (2.0 * radius_m / SLOPE, &AHEAD_S[..]) } else { (0.0, &AHEAD_S[..1]) };
        times.iter().any(|seconds| {
            let position = self.contact.position + self.contact.velocity * *seconds;
            let (along_m, right_m) = other.strip.locate(position);
            let gap_m = (right_m - f64::from(call.lane_m)).abs() - radius_m - other.contact.radius_m;
            let is_on_it = !self.will_not_move() && other.strip.distance_m(position) < radius_m;
            let is_across = match call.need {
                RunwayNeed::Departure if !is_unit => gap_m < ROOM_M.0,
                _ => gap_m < ROOM_M.1 || is_on_it,
            };
            let from_m =
                f64::from(call.from_m) - if call.need == RunwayNeed::Departure { 0.0 } else { beyond_m };
            is_across
                && (from_m
                    ..f64::from(call.to_m) + if call.need == RunwayNeed::Departure { beyond_m } else { 0.0 })
                    .contains(&along_m)
        })
    }
}
