//! A dive on a surface unit with the gun or missiles. It is slow and steep, or the pull-out would have to
//! begin before the target was in range.

use super::{
    Situation,
    gunnery::is_friend_in_gunsight,
    navigate::{Approach, cruising_mps},
    steering::{Manoeuvre, power_for},
};
use crate::world::{
    Contact,
    geometry::{UP, across},
};

/// It rolls in from this many seconds' flight away, at this slope.
const PERCH: (f64, f64) = (11.0, 0.5);
/// It rolls in with its course within this many radians of the target's bearing.
const LINED_UP: f64 = 0.35;
/// It opens fire when a round would arrive within this time, and pass within this many radii.
const FIRING: (f64, f64) = (1.3, 2.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct Strafing {
    approach: Approach,
    diving: bool,
    /// Whether to hold the trigger this tick.
    pub fire: bool,
}

impl Strafing {
    pub fn run(&mut self, target: &Contact, situation: &Situation) -> Option<Manoeuvre> {
        let state = Some(situation.state).filter(|_| target.surface)?;
        let (level, speed_mps) = (across(target.position - state.position, UP), cruising_mps(situation));
        let (perch_m, range_m) = (PERCH.0 * speed_mps, situation.range_m(target));
        let slope = (state.position.y - target.position.y) / level.norm().max(1.0);
        let is_ahead = situation.level_course().angle(&level) < LINED_UP;
        let in_sight = || situation.ground.first_hit(state.position, target.position).is_none();
        self.diving = match self.diving {
            true => {
                is_ahead
                    && (level.norm() > 0.5 * perch_m
                        || state.nose().angle(&situation.toward(target.position)) < 0.5 * LINED_UP)
            }
            false => {
                is_ahead
                    && (0.8 * perch_m..perch_m).contains(&level.norm())
                    && slope < 2.0 * PERCH.1
                    && in_sight()
            }
        };
        if !self.diving {
            let missed = level.norm() < 0.8 * perch_m;
            // It holds the perch's height, and so must not aim to reach it only when over the target.
            let short_m = target.position.y + PERCH.1 * perch_m - state.position.y;
            let overhead = state.position + level + UP * (short_m * (level.norm() / perch_m).max(1.0));
            return Some(self.approach.fly("lining up to strafe", overhead, missed, perch_m, situation));
        }
        let lead = situation.loadout.gun_lead(state, target);
        self.fire = lead.is_some_and(|lead| {
            lead.seconds < FIRING.0
                && state.nose().angle(&lead.direction) * range_m < FIRING.1 * target.radius_m
        }) && !is_friend_in_gunsight(situation);
        let aim = lead.map_or(situation.toward(target.position), |lead| lead.direction);
        Some(Manoeuvre {
            power: power_for(situation, 0.85 * speed_mps),
            ..Manoeuvre::toward("strafing", aim)
        })
    }
}
