//! Whose turn it is at one airfield. Those who land come first, and one at a time takes off.

use super::RunwayUser;
use crate::{
    flight::RunwayNeed,
    pilot::Clearance,
    world::{Contact, Ground, geometry::Vec3},
};

/// One who lands goes around if the runway is taken this long before its wheels would touch.
const DECISION_S: f32 = 7.0;
/// Time kept between one leaving the runway and the next touching down: after a landing, and after a take-off.
const GAP_S: (f32, f32) = (6.0, 20.0);
/// One who has been unable to taxi for this long gives up.
const PATIENCE_S: f64 = 10.0;

/// Gives each of `users` its clearance. It tells one that its lane is blocked only if it `may_refuse`.
pub fn sequence(users: &mut [RunwayUser], may_refuse: bool, ground: &Ground) {
    for index in 0..users.len() {
        let user = users[index];
        users[index].clearance = match (user.call.map(|call| call.need), user.told) {
            _ if user.stuck_s > PATIENCE_S => Clearance::Blocked,
            (Some(RunwayNeed::Landing), _) if must_go_around(&user, users) => Clearance::GoAround,
            (Some(RunwayNeed::Landing), _) => Clearance::Go,
            (Some(RunwayNeed::Stand), Clearance::Stand(_)) => user.told,
            (Some(RunwayNeed::Stand), _) => stand_for(&user, users, ground),
            (Some(RunwayNeed::Departure), Clearance::Go)
                if !users.iter().any(|other| other.is_in_the_way_of(&user)) =>
            {
                Clearance::Go
            }
            (Some(RunwayNeed::Holding | RunwayNeed::Approach), _) => Clearance::Stack(level_of(&user, users)),
            _ => Clearance::Wait,
        };
    }
    for index in 0..users.len() {
        let user = users[index];
        if user.clearance == Clearance::Stack(0) || user.needs(RunwayNeed::Approach) {
            let is_clear = clear_the_way(index, users, may_refuse, ground);
            if is_clear
                && user.needs(RunwayNeed::Approach)
                && users.iter().all(|other| leaves_time(other, &user))
            {
                users[index].clearance = Clearance::Go;
            }
        }
    }
    let is_busy = |user: &RunwayUser| {
        user.contact.is_on_wheels && (user.is_moving() || user.clearance != Clearance::Wait)
    };
    if !users
        .iter()
        .any(|user| is_busy(user) || (user.needs(RunwayNeed::Departure) && user.clearance == Clearance::Go))
    {
        send_one_off(users, may_refuse, ground);
    }
}

fn must_go_around(user: &RunwayUser, users: &[RunwayUser]) -> bool {
    let due_s = user.seconds().0;
    let is_just_ahead = |other: &RunwayUser| {
        other.needs(RunwayNeed::Landing)
            && !other.contact.is_on_wheels
            && (other.seconds().0, other.contact.id) < (due_s, user.contact.id)
    };
    !user.contact.is_on_wheels
        && due_s < DECISION_S
        && users.iter().any(|other| other.is_in_the_way_of(user) || is_just_ahead(other))
}

/// The stack is in order of height, so that nobody has to cross another's level.
fn level_of(user: &RunwayUser, users: &[RunwayUser]) -> u16 {
    let place = |user: &RunwayUser| (user.contact.position.y, user.contact.id);
    users
        .iter()
        .filter(|other| {
            (other.needs(RunwayNeed::Holding) || other.needs(RunwayNeed::Approach))
                && place(other) < place(user)
        })
        .count() as u16
}

/// Whether `other` will be off the runway before `user` lands, or not on it until after.
fn leaves_time(other: &RunwayUser, user: &RunwayUser) -> bool {
    let ((due_s, gone_s), (other_due_s, other_gone_s)) = (user.seconds(), other.seconds());
    let has_the_runway = matches!(other.clearance, Clearance::Go | Clearance::GoAround | Clearance::Stand(_));
    !has_the_runway || other_gone_s + GAP_S.0 < due_s || gone_s + GAP_S.0 < other_due_s
}

/// A free place beside the runway, a little ahead of it.
fn stand_for(user: &RunwayUser, users: &[RunwayUser], ground: &Ground) -> Clearance {
    let strip = user.strip.facing(user.contact.orientation * Vec3::z());
    let is_free = |place: &Vec3| {
        let is_near = |point: Vec3| (point - place).xz().norm() < 0.9 * Ground::PLACES_APART_M;
        let covers = |other: &Contact| {
            other.is_on_the_ground()
                && (is_near(other.position)
                    || (other.position - place).xz().norm() < other.radius_m + 0.5 * Ground::PLACES_APART_M)
        };
        let has_it = |told| matches!(told, Clearance::Stand(point) if is_near(point));
        !users.iter().any(|other| covers(&other.contact) || has_it(other.told) || has_it(other.clearance))
    };
    let along_m = (strip.locate(user.contact.position).0 + 60.0).min(strip.length_m);
    ground
        .places_beside(strip, along_m)
        .map(|(place, _)| place)
        .find(is_free)
        .map_or(Clearance::Blocked, Clearance::Stand)
}

/// Whether nobody stands in the way of user number `index`. If one does, that is moved, or the user is told to find another way.
fn clear_the_way(index: usize, users: &mut [RunwayUser], may_refuse: bool, ground: &Ground) -> bool {
    let user = users[index];
    let is_in_the_way = |other: &RunwayUser| other.is_in_the_way_of(&user) && !other.is_moving();
    let can_be_asked = |other: &RunwayUser| {
        other.needs(RunwayNeed::Standing)
            || (other.needs(RunwayNeed::Departure) && user.needs(RunwayNeed::Departure))
    };
    let is_quiet =
        !users.iter().any(|other| other.contact.is_on_wheels && other.clearance != Clearance::Wait);
    if users.iter().any(|other| is_in_the_way(other) && other.will_not_move()) {
        users[index].clearance = if may_refuse { Clearance::Blocked } else { user.clearance };
    } else if let Some(other) =
        users.iter().position(|other| is_quiet && is_in_the_way(other) && can_be_asked(other))
    {
        users[other].clearance = stand_for(&users[other], users, ground);
    }
    !users.iter().any(|other| {
        is_in_the_way(other) || (user.needs(RunwayNeed::Departure) && other.is_in_the_way_of(&user))
    })
}

/// Clears the first who has a free run and time for it. If all are hemmed in, it makes room for one.
fn send_one_off(users: &mut [RunwayUser], may_refuse: bool, ground: &Ground) {
    let has_time = |user: &RunwayUser| {
        let is_due = |other: &RunwayUser| {
            other.clearance == Clearance::Go && other.seconds().0 < user.seconds().1 + GAP_S.1
        };
        user.needs(RunwayNeed::Departure) && !users.iter().any(is_due)
    };
    let hindrances = |user: &RunwayUser| {
        users
            .iter()
            .filter(|other| other.is_in_the_way_of(user))
            .map(|other| 1 + usize::from(other.will_not_move()))
            .sum::<usize>()
    };
    let first = users
        .iter()
        .enumerate()
        .filter(|(_, user)| has_time(user))
        .min_by_key(|(_, user)| hindrances(user))
        .map(|(index, _)| index);
    if let Some(index) = first
        && clear_the_way(index, users, may_refuse, ground)
    {
        users[index].clearance = Clearance::Go;
    }
}
