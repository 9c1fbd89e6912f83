use super::{
    Situation,
    steering::{Manoeuvre, power_for},
};
use crate::{
    maths::Portable,
    world::{
        GRAVITY_MPS2,
        geometry::{UP, Vec3},
    },
};

/// Time allowed to win back lost height.
const SETTLING_S: f64 = 4.0;
const STEEPEST_CLIMB: f64 = 0.15;
const SLOWEST_STALLS: f64 = 1.6;

/// Level, on the course, height and speed at which it began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cruise {
    held: Option<(Vec3, f64, f64)>,
}

impl Cruise {
    /// The same height and speed, in a circle at this bank.
    pub fn circle(&mut self, bank_deg: f64, situation: &Situation) -> Manoeuvre {
        let (straight, state) = (self.hold(situation), situation.state);
        let climb_mps =
            (straight.aim.y.arcsine() - situation.airframe.trim_angle(state.speed_mps())) * state.speed_mps();
        let lift = UP * (GRAVITY_MPS2 + climb_mps - state.velocity.y)
            + situation.level_course().cross(&UP) * (GRAVITY_MPS2 * bank_deg.to_radians().tangent());
        Manoeuvre { power: straight.power, ..Manoeuvre::pulling("circling", lift, situation) }
    }

    pub fn hold(&mut self, situation: &Situation) -> Manoeuvre {
        let state = situation.state;
        let (course, altitude_m, speed_mps) = *self.held.get_or_insert_with(|| {
            let slowest = SLOWEST_STALLS * situation.airframe.stall_speed_mps();
            (situation.level_course(), state.position.y, state.speed_mps().max(slowest))
        });
        let climb = (altitude_m - state.position.y) / (SETTLING_S * speed_mps);
        let aim = situation.nose_for(course, climb.clamp(-STEEPEST_CLIMB, STEEPEST_CLIMB));
        Manoeuvre { power: power_for(situation, speed_mps), ..Manoeuvre::toward("cruising", aim) }
    }
}
