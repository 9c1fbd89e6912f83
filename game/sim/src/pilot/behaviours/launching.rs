use super::{Situation, gunnery::is_friend_in_the_way};
use crate::{
    maths::{Direction, Portable},
    stats::{LaunchStats, LongRangeStats, MissileStats},
    weapons::reach_m,
    world::{
        Chance, Contact,
        geometry::{UP, unit_or},
    },
};
use rand::Rng;

/// A missile with a motor is launched within this many radians of the nose, and at the ground from this share of its reach.
const OFF_THE_NOSE: f64 = 0.45;
const SURFACE_REACH: f64 = 0.9;
/// Time between two such launches at the ground.
const SALVO_S: f64 = 1.5;

/// Decides when to launch a missile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launching {
    /// Time until it has reacted to the current lock.
    reacting_s: Option<f64>,
    cooldown_s: f64,
}

impl Launching {
    /// Whether to launch this tick.
    pub fn trigger(
        &mut self,
        (stats, long_range): (&LaunchStats, &LongRangeStats),
        situation: &Situation,
        target: &Contact,
        rng: &mut Chance,
    ) -> bool {
        let (armament, loadout) = (situation.armament, situation.loadout);
        let locked = armament.seeker.lock == Some(target.id);
        self.reacting_s = locked.then(|| {
            self.reacting_s.unwrap_or_else(|| stats.delay_s * rng.gen_range(0.5..1.5)) - situation.elapsed_s
        });
        self.cooldown_s -= situation.elapsed_s;
        let is_due = self.reacting_s.is_some_and(|left_s| left_s <= 0.0) && self.cooldown_s <= 0.0;
        let Some(missile) = is_due.then(|| armament.missile(loadout)).flatten() else { return false };

        let has_shot = match missile.motor {
            Some(_) => has_long_shot(&missile, (stats, long_range), target, situation),
            None => has_short_shot(&missile, stats, target, situation),
        };
        let launch = has_shot
            && armament.is_missile_ready(loadout)
            && situation
                .ground
                .first_hit(situation.state.position, target.position + UP * lift_m(&missile, target))
                .is_none();
        if launch {
            self.cooldown_s =
                if missile.motor.is_some() && target.is_on_the_ground() { SALVO_S } else { stats.cooldown_s };
        }
        launch
    }
}

/// How far above the middle of its target a missile needs to see.
fn lift_m(missile: &MissileStats, target: &Contact) -> f64 {
    missile.motor.map_or(0.0, |_| 0.3 * target.radius_m)
}

/// For a missile that keeps its speed, the pilot's own limits decide.
fn has_short_shot(
    missile: &MissileStats,
    stats: &LaunchStats,
    target: &Contact,
    situation: &Situation,
) -> bool {
    let (bearing, range_m) = (situation.toward(target.position), situation.range_m(target));
    let is_slow = target.is_on_the_ground()
        || situation.air_velocity_of(target).norm() < 0.4 * situation.state.speed_mps();
    let chasing_or_head_on = is_slow
        || unit_or(situation.air_velocity_of(target), bearing).dot(&bearing).abs()
            >= stats.aspect_deg.to_radians().cosine();
    (stats.min_range_m..=stats.max_range_m).contains(&range_m)
        && situation.state.nose().angle_from(&bearing).to_degrees() <= stats.angle_deg
        && chasing_or_head_on
        && !is_friend_in_the_way(situation, bearing * missile.speed_mps, range_m / missile.speed_mps)
}

/// For one with a motor, its reach does. No more are launched than it takes.
fn has_long_shot(
    missile: &MissileStats,
    (stats, long_range): (&LaunchStats, &LongRangeStats),
    target: &Contact,
    situation: &Situation,
) -> bool {
    let share = match () {
        _ if target.is_on_the_ground() => SURFACE_REACH,
        // It shoots back while it can, since it is about to turn away.
        _ if situation.airspace.missiles_chasing(situation.id).next().is_some() => {
            long_range.reach_share.max(1.0)
        }
        _ => long_range.reach_share,
    };
    let reach_m = reach_m(missile, situation.state, target).min(missile.seeker.range_m);
    (stats.min_range_m..=share * reach_m).contains(&situation.range_m(target))
        && situation.state.nose().angle_from(&situation.toward(target.position)) <= OFF_THE_NOSE
        && !situation.is_doomed(target)
}
