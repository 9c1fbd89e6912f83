use super::Situation;
use crate::{
    maths::Direction,
    stats::GunneryStats,
    weapons::Intercept,
    world::{
        Contact,
        geometry::{Vec3, sweep_sphere},
    },
};

/// A shot must miss a friend by this many metres, and by this share of the friend's range.
const FRIEND_ROOM: (f64, f64) = (4.0, 0.03);

/// Fires in bursts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gunnery {
    /// Time left of the current burst and the pause after it.
    cycle_s: f64,
}

/// The lead point, once the target is in range of a gun that has rounds.
pub fn lead_in_range(stats: &GunneryStats, situation: &Situation, target: &Contact) -> Option<Intercept> {
    let in_range = (target.position - situation.state.position).norm() <= stats.range_m;
    let loaded = situation.armament.rounds_left(situation.loadout) > 0;
    situation.loadout.gun_lead(situation.state, target).filter(|_| in_range && loaded)
}

/// Whether a round fired now would pass near a friend.
pub fn is_friend_in_gunsight<Body>(situation: &Situation<Body>) -> bool {
    let state = situation.state;
    situation.loadout.cannon.is_some_and(|cannon| {
        is_friend_in_the_way(
            situation,
            state.velocity + state.nose() * cannon.muzzle_speed_mps,
            cannon.life_s,
        )
    })
}

/// Whether a shot with this `velocity` would pass near a friend within `seconds`.
pub fn is_friend_in_the_way<Body>(situation: &Situation<Body>, velocity: Vec3, seconds: f64) -> bool {
    // The room that a friend needs grows with its range, which this allows for up to this far.
    const FURTHEST_SHOT_M: f64 = 10_000.0;
    let near = situation.airspace.near_path(
        situation.state.position,
        velocity,
        seconds,
        FRIEND_ROOM.0 + FRIEND_ROOM.1 * FURTHEST_SHOT_M,
    );
    near.filter(|other| situation.is_friend(other)).any(|friend| {
        let offset = situation.state.position - friend.position;
        let room_m = friend.radius_m + FRIEND_ROOM.0 + FRIEND_ROOM.1 * offset.norm();
        offset.dot(&velocity) < 0.0
            && sweep_sphere(offset, (velocity - friend.velocity) * seconds, room_m).is_some()
    })
}

impl Gunnery {
    /// Whether to hold the trigger this tick.
    pub fn trigger(
        &mut self,
        stats: &GunneryStats,
        situation: &Situation,
        target: &Contact,
        lead: Option<Intercept>,
    ) -> bool {
        self.cycle_s -= situation.elapsed_s;
        let state = situation.state;
        let closing_mps = (state.velocity - target.velocity).dot(&situation.toward(target.position));
        let lined_up =
            lead.is_some_and(|lead| state.nose().angle_from(&lead.direction).to_degrees() <= stats.angle_deg);
        if self.cycle_s <= 0.0 && lined_up && closing_mps <= stats.max_closing_mps {
            self.cycle_s = stats.burst_s + stats.pause_s;
        }
        self.cycle_s > stats.pause_s && !is_friend_in_gunsight(situation)
    }
}

/// The gunsight assumes a straight path. This adds the turn that the target is seen to be in.
pub fn allowing_for_turn(lead: Intercept, target: &Contact, situation: &Situation) -> Intercept {
    let muzzle_mps = situation.loadout.cannon.map_or(f64::INFINITY, |cannon| cannon.muzzle_speed_mps);
    Intercept {
        direction: (lead.direction + target.acceleration * (0.5 * lead.seconds / muzzle_mps)).normalize(),
        ..lead
    }
}
