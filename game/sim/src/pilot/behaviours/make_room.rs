use super::{Situation, steering::Manoeuvre};
use crate::{maths::Direction, world::Contact};

/// It leaves when the target is this near and this many radians off the nose.
const CRAMPED: (f64, f64) = (700.0, 0.5);
const ROOM_M: f64 = 2300.0;
/// It climbs at this many radians until it is this far above the target, to see past hills on its way back.
const PERCH: (f64, f64) = (0.3, 900.0);

/// Flies out and back at a target too slow to follow, which it could otherwise circle for ever.
#[derive(Clone, Copy, Debug, Default)]
pub struct MakeRoom {
    leaving: bool,
}

impl MakeRoom {
    pub fn react(&mut self, target: &Contact, situation: &Situation) -> Option<Manoeuvre> {
        let (state, range_m) = (situation.state, situation.range_m(target));
        let is_slow = situation.air_velocity_of(target).norm() < 1.2 * situation.airframe.stall_speed_mps();
        let is_cramped =
            range_m < CRAMPED.0 && state.nose().angle_from(&situation.toward(target.position)) > CRAMPED.1;
        self.leaving = is_slow && (is_cramped || (self.leaving && range_m < ROOM_M));
        let climb = if state.position.y - target.position.y < PERCH.1 { PERCH.0 } else { 0.0 };
        self.leaving
            .then(|| Manoeuvre::toward("making room", situation.nose_for(situation.level_course(), climb)))
    }
}
