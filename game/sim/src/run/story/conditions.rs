//! Whether a trigger's conditions hold.

use super::{Snapshot, snapshot::share_of, story_progress::StoryProgress};
use crate::{
    flight::Phase,
    frame::State,
    run::standing::Standing,
    story::{Condition, ObjectiveLink, Who},
    world::{Contact, Stream, chance},
};
use rand::Rng;

/// One who fires from further than this, with anything but a missile, is not firing at its target.
const GUNFIRE_M: f64 = 4000.0;

/// The conditions of one trigger, being read.
struct Reading<'a> {
    story_progress: &'a StoryProgress,
    now: &'a Snapshot<'a>,
    /// The stream of this trigger's present roll. With none, a chance goes whichever way lets it fire.
    dice: Option<u64>,
}

impl StoryProgress {
    /// `dice` is as in [`Reading`].
    pub(super) fn all_hold(&self, conditions: &[Condition], now: &Snapshot, dice: Option<u64>) -> bool {
        Reading { story_progress: self, now, dice }.count(conditions, 1, true) == conditions.len()
    }

    /// Whether each of a trigger's `conditions` holds, with its present `dice`.
    pub(super) fn each_holds(&self, conditions: &[Condition], now: &Snapshot, dice: u64) -> Vec<bool> {
        Reading { story_progress: self, now, dice: Some(dice) }.each(conditions, 1, true).collect()
    }
}

impl Reading<'_> {
    /// How many of `conditions` hold. `place` tells one list from another, and `wanted` is what would help the trigger to fire.
    fn count(&self, conditions: &[Condition], place: u64, wanted: bool) -> usize {
        self.each(conditions, place, wanted).filter(|holds| *holds).count()
    }

    fn each(&self, conditions: &[Condition], place: u64, wanted: bool) -> impl Iterator<Item = bool> {
        (0..).zip(conditions).map(move |(index, condition)| {
            self.holds(condition, place.wrapping_mul(257).wrapping_add(index), wanted)
        })
    }

    fn holds(&self, condition: &Condition, place: u64, wanted: bool) -> bool {
        let (story_progress, now) = (self.story_progress, self.now);
        let members = |group| now.of(&story_progress.groups.ids(group));
        let some = |group, who, is: &dyn Fn(&Standing) -> bool| {
            let mut fighting = members(group).iter().filter(|one| one.score.in_the_fight());
            fighting.clone().any(is) && (who == Who::Any || fighting.all(is))
        };
        let any_of = |group, is: &dyn Fn(&Contact) -> bool| {
            now.airspace.members(&story_progress.groups.ids(group)).iter().any(is)
        };
        let is_in =
            |zone, one: &Standing| story_progress.story.area(zone).is_some_and(|area| one.is_in(area));
        let state = |objective: ObjectiveLink| {
            story_progress.objective(objective).map(|index| story_progress.objectives[index].state)
        };
        match *condition {
            Condition::Time { seconds } => now.seconds >= f64::from(seconds) - 1e-6,
            Condition::InZone { group, zone, who } => some(group, who, &|one| is_in(zone, one)),
            Condition::OutOfZone { group, zone, who } => some(group, who, &|one| !is_in(zone, one)),
            Condition::Destroyed { group, percent } => {
                members(group).iter().filter(|one| one.score.is_lost()).count()
                    >= share_of(members(group).len(), percent)
            }
            Condition::Damaged { group, percent } => {
                let damage: f64 = members(group)
                    .iter()
                    .map(|one| if one.score.is_lost() { 1.0 } else { 1.0 - one.health })
                    .sum();
                100.0 * damage >= f64::from(percent) * members(group).len() as f64 - 1e-6
            }
            Condition::WaypointReached { group, waypoint } => {
                story_progress.groups.has_reached(group, waypoint)
            }
            Condition::ObjectiveDone { objective } => state(objective) == Some(State::Done),
            Condition::ObjectiveFailed { objective } => state(objective) == Some(State::Failed),
            Condition::Altitude { group, is, metres, above_ground } => some(group, Who::Any, &|one| {
                is.holds(
                    if above_ground { now.ground.clearance_m(one.position) } else { one.position.y },
                    metres.into(),
                )
            }),
            Condition::Speed { group, is, speed_mps } => {
                some(group, Who::Any, &|one| is.holds(one.velocity.norm(), speed_mps.into()))
            }
            Condition::FlightState { group, state } => members(group)
                .iter()
                .any(|one| one.status.is(state) && (one.score.in_the_fight() || state == Phase::Crashed)),
            Condition::Detected { group } => any_of(group, &|one| now.detections.is_detected(one.id)),
            Condition::Locked { group } => {
                any_of(group, &|one| now.airspace.hunters_of(one.id).any(|hunter| hunter.has_lock))
            }
            Condition::FiredUpon { group } => any_of(group, &|one| {
                let shoots = |hunter: &Contact| {
                    hunter.is_firing && (hunter.position - one.position).norm() < GUNFIRE_M
                };
                now.airspace.hunters_of(one.id).any(shoots)
                    || now.airspace.missiles_chasing(one.id).next().is_some()
            }),
            Condition::HasFired { group, munition } => members(group)
                .iter()
                .any(|one| munition.kinds().iter().any(|kind| one.score.shots[*kind].fired > 0)),
            Condition::Flag { ref name } => story_progress.counter(name) != 0,
            Condition::Counter { ref name, is, value } => {
                is.holds(story_progress.counter(name).into(), value.into())
            }
            Condition::Chance { percent } => self.dice.map_or(wanted, |throw| {
                chance(story_progress.seed ^ place.rotate_left(32), Stream::Dice(throw)).gen_range(0.0..100.0)
                    < percent
            }),
            Condition::All { ref conditions } => self.count(conditions, place, wanted) == conditions.len(),
            Condition::Any { ref conditions } => self.count(conditions, place, wanted) > 0,
            Condition::Not { ref conditions } => self.count(conditions, place, !wanted) == 0,
        }
    }
}
