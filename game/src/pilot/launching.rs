use super::Situation;
use crate::{
    stats::LaunchStats,
    world::{Contact, TICK, geometry::unit_or},
};

/// Decides when to launch a missile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launching {
    locked_s: f64,
    cooldown_s: f64,
}

impl Launching {
    /// Whether to launch this tick.
    pub fn trigger(&mut self, stats: &LaunchStats, situation: &Situation, target: &Contact) -> bool {
        let locked = situation.armament.seeker.lock == Some(target.id);
        self.locked_s = if locked { self.locked_s + TICK } else { 0.0 };
        self.cooldown_s -= TICK;

        let bearing = situation.toward(target.position);
        let range_m = (target.position - situation.state.position).norm();
        let chasing_or_head_on =
            unit_or(target.velocity, bearing).dot(&bearing).abs() >= stats.aspect_deg.to_radians().cos();
        let launch = locked
            && self.locked_s >= stats.delay_s
            && self.cooldown_s <= 0.0
            && (stats.min_range_m..=stats.max_range_m).contains(&range_m)
            && situation.state.nose().angle(&bearing).to_degrees() <= stats.angle_deg
            && chasing_or_head_on
            && situation.armament.rack.ready().is_some();
        if launch {
            self.cooldown_s = stats.cooldown_s;
        }
        launch
    }
}
