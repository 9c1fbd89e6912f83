//! Following a leader who is too far off, or too near the ground, to be flown beside.

use super::{Situation, formation::step_m, steering::Manoeuvre};
use crate::{
    pilot::{
        Goal,
        navigation::{Agility, Figure, Height, Navigator, Passage, RouteProgress, cruising_mps},
    },
    world::{
        Contact,
        geometry::{RIGHT, UP, Vec3, across, facing, level_or},
    },
};

/// It leaves close formation this far from its slot, and takes it up again this near.
const FAR_M: (f64, f64) = (2000.0, 900.0);
/// Close formation needs this much over flat ground, for this long ahead.
const CLEAR: (f64, f64) = (160.0, 14.0);
const REVIEW_S: f64 = 0.5;
/// After it was last too low, it stays loose for this long.
const LOOSE_S: f64 = 6.0;
/// In trail, each is this long behind the one before.
const TRAIL_S: f64 = 1.5;
/// Sinking faster than this, a leader is not yet following the ground.
const DIVING_MPS: f64 = 15.0;
/// Time allowed to close a gap.
const CLOSING_S: f64 = 8.0;
/// Over a leader who is on the ground, it circles this high and this much higher for each before it.
const OVERHEAD_M: (f64, f64) = (500.0, 80.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct LooseFormation {
    is_far: bool,
    low_s: f64,
    review_s: f64,
}

fn slot_of(leader: &Contact, situation: &Situation) -> Vec3 {
    let offset = situation
        .flight_place
        .zip(leader.flight_place)
        .map_or(Vec3::zeros(), |(own, its)| own.slot - its.slot);
    leader.position + facing(across(situation.air_velocity_of(leader), UP)) * offset
}

/// Whether the ground ahead of `slot` is too near, or too rough for its nearness.
fn is_low(slot: Vec3, leader: &Contact, situation: &Situation) -> bool {
    let ground_at =
        |step: u8| situation.ground.height_m(slot + leader.velocity * (CLEAR.1 * f64::from(step) / 8.0));
    let (lowest_m, highest_m) = (0..=8)
        .map(ground_at)
        .fold((f64::MAX, 0.0), |(lowest, highest), height| (lowest.min(height), height.max(highest)));
    slot.y + 3.0 * leader.velocity.y.min(0.0) - highest_m
        < CLEAR.0 + (0.7 * (highest_m - lowest_m)).min(CLEAR.0)
}

impl LooseFormation {
    /// `None` when it can fly close.
    pub fn fly(
        &mut self,
        leader: &Contact,
        lowest_m: f64,
        (navigator, route): (&mut Navigator, &mut RouteProgress),
        situation: &Situation,
    ) -> Option<Manoeuvre> {
        (self.review_s, self.low_s) = (self.review_s - situation.elapsed_s, self.low_s - situation.elapsed_s);
        let position = situation.state.position;
        if self.review_s <= 0.0 {
            let slot = slot_of(leader, situation);
            self.review_s = REVIEW_S;
            self.is_far = (slot - position).norm() > if self.is_far { FAR_M.1 } else { FAR_M.0 };
            if is_low(slot, leader, situation) || is_low(leader.position, leader, situation) {
                self.low_s = LOOSE_S;
            }
        }
        if !self.is_far && self.low_s <= 0.0 {
            return None;
        }
        let (rank, leader_mps, slot) =
            (situation.rank(), situation.air_velocity_of(leader).norm(), slot_of(leader, situation));
        if leader.is_on_wheels {
            let figure = Figure::Orbit {
                centre: leader.position,
                radius_m: Agility::of(situation, false).circle_m(),
                side: 1.0,
            };
            let height =
                Height::above_sea(leader.position.y + OVERHEAD_M.0).raised(OVERHEAD_M.1 * rank as f64);
            return Some(navigator.fly(
                (figure, height),
                Passage::new("waiting for its leader", 0.0),
                situation,
            ));
        }
        let (track, raised_m) =
            (level_or(leader.velocity, situation.track()), 0.7 * step_m(situation) * rank as f64);
        let fastest_mps = cruising_mps(situation).max(1.35 * leader_mps);
        let closing = |behind_m: f64| {
            Passage::new(
                "following its leader",
                (leader_mps + behind_m / CLOSING_S).clamp(0.75 * leader_mps, fastest_mps),
            )
            .tight()
        };
        let gap_m = (leader.position - position).xz().norm();
        if let Some(Goal::Follow(path, next)) =
            situation.assignment.map(|orders| &orders.goal).filter(|_| self.low_s > 0.0 && !leader.is_human)
        {
            // Each keeps a lane of its own, on the side where its slot is.
            let aside_m = situation.flight_place.map_or(1.0, |place| place.slot.dot(&RIGHT).signum())
                * step_m(situation)
                * rank as f64;
            let mut line = route.line((path, *next), Some(aside_m), lowest_m, situation);
            line.raised_m = raised_m;
            if leader.velocity.y < -DIVING_MPS && situation.ground.clearance_m(leader.position) > CLEAR.0 {
                line.lowest_altitude_m = leader.position.y + 2.0 * leader.velocity.y;
            }
            let is_ahead = (position - leader.position).dot(&(track + situation.track())) > 0.0;
            return Some(navigator.fly(
                line,
                closing(if is_ahead { -gap_m } else { gap_m } - TRAIL_S * leader_mps * rank as f64),
                situation,
            ));
        }
        let floor_m =
            (0.8 * situation.ground.clearance_m(leader.position)).min(Height::USUAL_FLOOR_M).max(lowest_m);
        let height = Height { altitude_m: leader.position.y, floor_m }.raised(raised_m);
        let (behind_m, far_m) = ((slot - position).dot(&track), (slot - position).xz().norm());
        Some(match far_m > FAR_M.1 && (behind_m > 0.0 || far_m > 2.0 * FAR_M.0) {
            true => navigator.fly(
                (Figure::Toward(slot + track * (0.6 * far_m)), height),
                closing(far_m),
                situation,
            ),
            false => navigator.fly((Figure::Along(slot, track), height), closing(behind_m), situation),
        })
    }
}
