use super::{
    Situation,
    steering::{Manoeuvre, power_for},
};
use crate::{
    maths::{Direction, Portable},
    stats::VeteranStats,
    weapons::Intercept,
    world::{
        Chance, Contact,
        geometry::{UP, Vec3, unit_or},
    },
};
use rand::Rng;
use std::ops::Range;

/// An aim that moves by more radians a second is a new aim, and not one to follow.
const JUMP: f64 = 1.2;
/// The aim's motion counts only this near the nose, in radians. Further off, it pulls its hardest anyway.
const TRACKING_ANGLE: f64 = 0.5;
/// From behind, it sets its speed so as to close to this range in this time, and no further.
const TRAIL_M: f64 = 300.0;
const CLOSING_S: f64 = 6.0;
const LEAN_S: Range<f64> = 4.0..10.0;

/// Notices how fast an aim moves, so that the nose can move with it instead of trailing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tracker {
    last_aim: Vec3,
}

impl Tracker {
    /// The aim's drift each second, while the nose is near enough to follow it.
    pub fn follow(&mut self, aim: Vec3, situation: &Situation) -> Option<Vec3> {
        let drift = (aim - std::mem::replace(&mut self.last_aim, aim)) / situation.elapsed_s;
        (drift.norm() < JUMP && situation.state.nose().angle_from(&aim) < TRACKING_ANGLE).then_some(drift)
    }
}

/// Aims at the target, or at the lead point once there is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pursue {
    tracker: Tracker,
    /// How far above the target it turns, from -1 to 1, and for how much longer.
    lean: f64,
    lean_s: f64,
}

impl Pursue {
    pub fn chase(
        &mut self,
        stats: &VeteranStats,
        situation: &Situation,
        target: &Contact,
        lead: Option<Intercept>,
        rng: &mut Chance,
    ) -> Manoeuvre {
        let state = situation.state;
        let bearing = situation.toward(target.position);
        let aim = lead.map_or(bearing, |lead| lead.direction);
        let drift = self.tracker.follow(aim, situation);
        let mut speed_mps = stats.speed.max_fighting_mps;
        if drift.is_some() && situation.air_velocity_of(target).dot(&bearing) > 0.0 {
            let trailing_mps = situation.air_velocity_of(target).norm()
                + ((target.position - state.position).norm() - TRAIL_M) / CLOSING_S;
            speed_mps =
                trailing_mps.max(stats.speed.recover_until_stalls * situation.airframe.stall_speed_mps());
        }
        Manoeuvre {
            aim: self.leaned(aim, stats.variety_deg, situation, rng),
            aim_drift: drift.unwrap_or_default(),
            power: power_for(situation, speed_mps),
            ..Manoeuvre::toward(if lead.is_some() { "aiming the gun" } else { "pursuing" }, aim)
        }
    }

    /// Takes a turn a little high or low. Without this, equal pilots mirror each other for minutes.
    fn leaned(&mut self, aim: Vec3, variety_deg: f64, situation: &Situation, rng: &mut Chance) -> Vec3 {
        self.lean_s -= situation.elapsed_s;
        if self.lean_s <= 0.0 {
            (self.lean, self.lean_s) = (rng.gen_range(-1.0..1.0), rng.gen_range(LEAN_S));
        }
        let far_off = (situation.state.nose().angle_from(&aim) / TRACKING_ANGLE - 1.0).clamp(0.0, 1.0);
        unit_or(aim + UP * (self.lean * far_off * variety_deg.to_radians()).tangent(), aim)
    }
}
