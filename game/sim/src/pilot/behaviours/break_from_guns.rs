use super::{Situation, steering::Manoeuvre};
use crate::{
    maths::{Direction, rotation},
    world::{
        Chance, GRAVITY_MPS2,
        geometry::{FORWARD, Vec3, across, unit_or},
    },
};
use rand::Rng;

/// It cannot know an enemy's gun, so it assumes one like this.
const ROUND_MPS: f64 = 950.0;
/// An enemy's guns are coming to bear when its nose is within this many radians of the lead point.
const BEARING: f64 = 0.1;
const JINK_S: f64 = 0.9;
const JINK_G: f64 = 12.0;

/// Spoils a gun attack from behind by rolling out of its plane and pulling.
#[derive(Clone, Copy, Debug, Default)]
pub struct BreakFromGuns {
    way: Vec3,
    left_s: f64,
}

impl BreakFromGuns {
    pub fn react(&mut self, range_m: f64, situation: &Situation, rng: &mut Chance) -> Option<Manoeuvre> {
        let state = situation.state;
        self.left_s -= situation.elapsed_s;
        let mut enemies = situation.enemy_aircraft_near(state.position, range_m);
        let threatened = enemies.any(|enemy| {
            let offset = state.position - enemy.position;
            let lead = offset + (state.velocity - enemy.velocity) * (offset.norm() / ROUND_MPS);
            (enemy.orientation * FORWARD).angle_from(&lead) < BEARING
                && offset.normalize().dot(&state.course()) > -0.5
        });
        if threatened && self.left_s <= 0.0 {
            let roll = rng.gen_range(0.9..1.6) * if rng.gen_bool(0.5) { 1.0 } else { -1.0 };
            (self.way, self.left_s) = (rotation(state.course() * roll) * state.canopy(), JINK_S);
        }
        let way = unit_or(across(self.way, state.course()), state.canopy());
        (self.left_s > 0.0)
            .then(|| Manoeuvre::pulling("breaking from guns", way * (JINK_G * GRAVITY_MPS2), situation))
    }
}
