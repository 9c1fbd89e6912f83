use super::{Situation, gunnery::is_friend_in_the_way};
use crate::{
    stats::LaunchStats,
    world::{Chance, Contact, TICK, geometry::unit_or},
};

use rand::Rng;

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
        stats: &LaunchStats,
        situation: &Situation,
        target: &Contact,
        rng: &mut Chance,
    ) -> bool {
        let locked = situation.armament.seeker.lock == Some(target.id);
        self.reacting_s =
            locked.then(|| self.reacting_s.unwrap_or_else(|| stats.delay_s * rng.gen_range(0.5..1.5)) - TICK);
        self.cooldown_s -= TICK;

        let bearing = situation.toward(target.position);
        let range_m = (target.position - situation.state.position).norm();
        let is_slow = target.is_on_the_ground()
            || situation.air_velocity_of(target).norm() < 0.4 * situation.state.speed_mps();
        let chasing_or_head_on = is_slow
            || unit_or(situation.air_velocity_of(target), bearing).dot(&bearing).abs()
                >= stats.aspect_deg.to_radians().cos();
        let launch = self.reacting_s.is_some_and(|left_s| left_s <= 0.0)
            && self.cooldown_s <= 0.0
            && (stats.min_range_m..=stats.max_range_m).contains(&range_m)
            && situation.state.nose().angle(&bearing).to_degrees() <= stats.angle_deg
            && chasing_or_head_on
            && situation.armament.rack.ready().is_some()
            && situation.ground.first_hit(situation.state.position, target.position).is_none()
            && situation.loadout.missile.is_some_and(|missile| {
                !is_friend_in_the_way(situation, bearing * missile.speed_mps, range_m / missile.speed_mps)
            });
        if launch {
            self.cooldown_s = stats.cooldown_s;
        }
        launch
    }
}
