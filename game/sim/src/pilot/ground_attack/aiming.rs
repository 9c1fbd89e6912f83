//! Where to fly, and when to let go. Bombs and rounds keep the aircraft's velocity over the ground, and no wind moves them.

use super::{
    Situation,
    tactic::{PUSH_MPS2, Tactic},
};
use crate::{
    maths::{Direction, Portable},
    pilot::behaviours::{
        climb_first::{WantedPull, climb_first},
        gunnery::is_friend_in_gunsight,
        steering::Manoeuvre,
    },
    stats::BombStats,
    weapons::{fall_s, fallen, glide_slack_m, impact_point, share_through},
    world::{
        Contact, GRAVITY_MPS2, TICK,
        geometry::{UP, Vec3, angle_to_the_right},
    },
};

/// It counts on this share of a bomb's damage.
const YIELD: f64 = 0.7;
/// It drops when a bomb would land within this share of the blast's radius of the target, and this much more after each failure.
const NEAR_ENOUGH: (f64, f64) = (0.3, 0.15);
/// It opens fire when a round would arrive within this time, and pass within this many radii.
const FIRING: (f64, f64) = (1.3, 1.6);

/// It counts on this share of a rocket's damage, and fires one that would arrive within this time.
const ROCKET_YIELD: f64 = 0.4;
const ROCKET_S: f64 = 2.2;

/// Where the target will be when the aircraft, or a bomb from it, gets there.
pub fn meeting_place(target: &Contact, situation: &Situation) -> Vec3 {
    let (position, ground_mps) = (
        situation.state.position,
        situation.state.velocity.xz().norm().max(2.0 * target.velocity.norm()).max(1.0),
    );
    (0..3).fold(target.position, |place, _| {
        target.position + target.velocity * ((place - position).xz().norm() / ground_mps)
    })
}

/// How far a bomb let go now would land beyond the target, and to its right.
pub fn bomb_miss_m(target: &Contact, situation: &Situation) -> Option<(f64, f64)> {
    let (state, track) = (situation.state, situation.track());
    let seconds = fall_s(state.velocity, state.position.y - target.position.y)?;
    let miss = fallen(state.position, state.velocity, seconds) - target.position - target.velocity * seconds;
    Some((miss.dot(&track), miss.dot(&track.cross(&UP))))
}

/// The damage that the chosen store must do to destroy `target`.
fn health_through_armour(target: &Contact, situation: &Situation) -> f64 {
    let store = situation.loadout.stores.get(situation.armament.chosen);
    target.health / store.map_or(1.0, |store| share_through(target.armour_mm.into(), store.pierces_mm))
}

/// Whether to fire a rocket now, having `fired` so many shots in this pass.
pub fn fires_rocket(fired: u32, target: &Contact, situation: &Situation) -> bool {
    let (state, armament, loadout) = (situation.state, situation.armament, situation.loadout);
    armament.rockets(loadout).zip(armament.lead(loadout, state, target)).is_some_and(|(rockets, lead)| {
        f64::from(fired) < 1.0 + health_through_armour(target, situation) / (ROCKET_YIELD * rockets.damage)
            && lead.seconds < ROCKET_S
            && state.nose().angle_from(&lead.direction) * situation.range_m(target)
                < target.radius_m + NEAR_ENOUGH.0 * rockets.blast_radius_m
    }) && !is_friend_in_gunsight(situation)
}

/// Whether to drop now, having `dropped` so many in this pass. The middle of the stick is to land on the target.
pub fn releases(
    bomb: &BombStats,
    dropped: u32,
    failures: u32,
    target: &Contact,
    situation: &Situation,
) -> bool {
    let (state, health) = (situation.state, health_through_armour(target, situation));
    if let Some(guidance) = bomb.guidance.filter(|_| situation.armament.seeker.lock == Some(target.id)) {
        let slack_m = fall_s(state.velocity, state.position.y - target.position.y)
            .map_or(0.0, |seconds| glide_slack_m(&guidance, seconds));
        return f64::from(dropped) < (health / bomb.damage).ceil()
            && bomb_miss_m(target, situation).is_some_and(|(beyond_m, right_m)| {
                beyond_m.hypotenuse(right_m) < 0.5 * slack_m + target.radius_m
            });
    }
    let stick = (health / (YIELD * bomb.damage)).ceil();
    let slack_m =
        target.radius_m + (NEAR_ENOUGH.0 + NEAR_ENOUGH.1 * f64::from(failures.min(3))) * bomb.blast_radius_m;
    let early_m =
        (state.velocity.xz().norm() * (0.5 * (stick - 1.0) * bomb.interval_s + TICK)).min(0.7 * slack_m);
    f64::from(dropped) < stick
        && bomb_miss_m(target, situation)
            .is_some_and(|(beyond_m, right_m)| beyond_m > -early_m && beyond_m.hypotenuse(right_m) < slack_m)
        && impact_point(state.position, state.velocity, situation.ground)
            .is_some_and(|point| point.y < target.position.y + slack_m)
}

/// Whether to hold the gun's trigger.
pub fn shoots(target: &Contact, situation: &Situation) -> bool {
    situation.armament.has_gun_for(target, situation.loadout)
        && situation.loadout.gun_lead(situation.state, target).is_some_and(|lead| {
            lead.seconds < FIRING.0
                && situation.state.nose().angle_from(&lead.direction) * situation.range_m(target)
                    < FIRING.1 * target.radius_m
        })
        && !is_friend_in_gunsight(situation)
}

/// Pushes the flight path onto the target, or onto the point as far above it as a bomb will fall.
pub fn dive(tactic: &Tactic, target: &Contact, situation: &Situation) -> Manoeuvre {
    let (state, airframe) = (situation.state, &situation.airframe);
    let offset =
        meeting_place(target, situation) + UP * (0.5 * GRAVITY_MPS2 * tactic.fall_s.powi(2)) - state.position;
    let (gain, speed_mps) = ((0.25 / airframe.handling.response_s).min(1.0), state.velocity.norm());
    let slope = |way: Vec3| way.y.arctangent_over(way.xz().norm());
    let level_mps2 = GRAVITY_MPS2 * state.course().xz().norm();
    let pull = WantedPull {
        up_mps2: level_mps2 + gain * speed_mps * (slope(offset) - slope(state.velocity)),
        right_mps2: 0.6 * gain * state.velocity.xz().norm() * angle_to_the_right(state.velocity, offset),
        least_g: (level_mps2 - PUSH_MPS2) / GRAVITY_MPS2,
        most_mps2: (0.8 * airframe.available_g(state.speed_mps())).max(1.05) * GRAVITY_MPS2,
    };
    // It cannot turn while it pushes.
    climb_first("diving to attack", pull, |up_mps2| up_mps2.max(0.0), situation)
}
