//! A level run over a surface unit.

use super::{Situation, navigate::Approach, steering::Manoeuvre};
use crate::{
    stats::WeaponKind,
    weapons::{fall_s, fallen, impact_point},
    world::{AircraftId, Contact, geometry::UP},
};

/// It bombs from between these heights above the target.
const HEIGHT_M: (f64, f64) = (600.0, 2000.0);
/// It lets go when the bomb would land within this share of the blast's radius from the hit sphere.
const NEAR_ENOUGH: f64 = 0.25;
/// It counts on this share of a bomb's damage.
const YIELD: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bombing {
    approach: Approach,
    /// Its target, and the number of bombs that it had dropped when the run began.
    run: Option<(AircraftId, u32)>,
    /// Whether to drop one this tick.
    pub release: bool,
}

impl Bombing {
    /// `None` unless a bomb is the best thing that it has for `target`.
    pub fn run(&mut self, target: &Contact, situation: &Situation) -> Option<Manoeuvre> {
        let (state, armament, loadout) = (situation.state, situation.armament, situation.loadout);
        let suits = target.surface
            && armament.left(WeaponKind::Bomb, loadout) > Some(0)
            && !armament.has_missile_for(true, loadout);
        let bomb = loadout.bomb.filter(|_| suits)?;
        let above_m = state.position.y - target.position.y;
        let seconds = fall_s(state.velocity, above_m).unwrap_or(0.0);
        let (mark, impact) =
            (target.position + target.velocity * seconds, fallen(state.position, state.velocity, seconds));
        let slack_m = target.radius_m + NEAR_ENOUGH * bomb.blast_radius_m;
        let (range_m, throw_m) = ((mark - state.position).xz().norm(), (impact - state.position).xz().norm());
        let is_far = range_m > throw_m + 2.0 * slack_m;
        let (_, before) = *self.run.insert(
            self.run
                .filter(|(id, _)| *id == target.id && !is_far)
                .unwrap_or((target.id, armament.bay.dropped)),
        );
        self.release = (impact - mark).norm() < slack_m
            && f64::from(armament.bay.dropped - before) * YIELD * bomb.damage < target.health
            && impact_point(state.position, state.velocity, situation.ground)
                .is_some_and(|point| (point - mark).norm() < 2.0 * slack_m);
        let overhead = mark + UP * above_m.clamp(HEIGHT_M.0, HEIGHT_M.1);
        Some(self.approach.fly("on a bombing run", overhead, range_m < throw_m - slack_m, throw_m, situation))
    }
}
