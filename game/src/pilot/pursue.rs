use super::{
    Situation,
    steering::{Manoeuvre, power_for},
};
use crate::{
    stats::VeteranStats,
    weapons::Intercept,
    world::{Contact, TICK, geometry::Vec3},
};

/// A bigger move of the aim in one tick is a new aim, and not one to follow.
const JUMP: f64 = 0.02;
/// The aim's motion counts only this near the nose, in radians. Further off, it pulls its hardest anyway.
const TRACKING_ANGLE: f64 = 0.5;
/// From behind, it slows so as to close to this range in this time, and no further.
const TRAIL_M: f64 = 300.0;
const CLOSING_S: f64 = 6.0;

/// Aims at the target, or at the lead point once there is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pursue {
    last_aim: Vec3,
}

impl Pursue {
    pub fn chase(
        &mut self,
        stats: &VeteranStats,
        situation: &Situation,
        target: &Contact,
        lead: Option<Intercept>,
    ) -> Manoeuvre {
        let state = situation.state;
        let bearing = situation.toward(target.position);
        let aim = lead.map_or(bearing, |lead| lead.direction);
        let moved = aim - std::mem::replace(&mut self.last_aim, aim);
        let tracking = moved.norm() < JUMP && state.nose().angle(&aim) < TRACKING_ANGLE;

        let mut speed_mps = stats.speed.max_fighting_mps;
        if tracking && target.velocity.dot(&bearing) > 0.0 {
            let trailing_mps =
                target.velocity.norm() + ((target.position - state.position).norm() - TRAIL_M) / CLOSING_S;
            speed_mps = speed_mps.min(
                trailing_mps.max(stats.speed.recover_until_stalls * situation.airframe.stall_speed_mps()),
            );
        }
        Manoeuvre {
            aim,
            aim_drift: if tracking { moved / TICK } else { Vec3::zeros() },
            power: power_for(situation, speed_mps),
        }
    }
}
