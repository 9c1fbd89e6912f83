//! What a pilot feels of a fight: hits, kills, blasts, near misses and lasting g.

use boresight_sim::{
    frame::{AircraftFrame, Event, Frame},
    stats::WeaponKind,
    weapons::Shot,
    world::{
        TICK,
        geometry::{Quat, RIGHT, UP},
    },
};

/// A round or a rocket is a near miss inside the first, and a missile inside the second.
const NEAR_M: (f64, f64) = (16.0, 70.0);
/// An explosion is felt inside this.
const BLAST_M: f64 = 250.0;
/// The hardest shake dies away in this time, and turns the view by this many radians.
const SHAKE: (f64, f64) = (0.5, 0.016);
/// Sight starts to go above this load. Each g more takes the second figure's share of it in a second.
const GREY: (f64, f64) = (6.5, 0.05);
const RECOVERY_S: f64 = 1.5;

/// The enemy's shots that went by `own` in the last tick.
pub fn near_misses<'a>(frame: &'a Frame, own: &'a AircraftFrame) -> impl Iterator<Item = &'a Shot> {
    frame.shots.iter().filter(move |shot| {
        let near_m = match shot.weapon {
            WeaponKind::Gun | WeaponKind::Rocket => NEAR_M.0,
            WeaponKind::Missile => NEAR_M.1,
            _ => return false,
        };
        let (offset, passing) = (shot.position - own.state.position, shot.velocity - own.state.velocity);
        let since_s = offset.dot(&passing) / passing.norm_squared();
        (0.0..TICK).contains(&since_s)
            && (offset - passing * since_s).norm() < near_m
            && frame.aircraft[shot.id.shooter.0].team != own.team
    })
}

/// Both figures run from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jolts {
    pub shake: f64,
    pub greyness: f64,
}

impl Jolts {
    /// Takes in one tick, as `own` feels it.
    pub fn hear(&mut self, frame: &Frame, own: &AircraftFrame) {
        self.shake = (self.shake - TICK / SHAKE.0).max(0.0);
        if !own.score.in_the_fight() {
            return self.greyness = 0.0;
        }
        let felt = frame.events.iter().map(|event| match *event {
            Event::Hit { victim, weapon: WeaponKind::Gun, .. } if victim == own.id => 0.75,
            Event::Hit { victim, .. } if victim == own.id => 1.0,
            Event::Lost { killer: Some(killer), .. } if killer == own.id => 0.45,
            Event::TouchedDown { aircraft, .. } if aircraft == own.id => 0.5,
            Event::Fired { shooter, weapon: WeaponKind::Gun | WeaponKind::Missile, .. }
                if shooter == own.id =>
            {
                0.2
            }
            Event::AirBurst { position, .. }
            | Event::GroundBurst { position, .. }
            | Event::Exploded { position, .. } => {
                0.9 * (1.0 - (position - own.state.position).norm() / BLAST_M)
            }
            _ => 0.0,
        });
        self.shake = felt.chain(near_misses(frame, own).map(|_| 0.4)).fold(self.shake, f64::max);
        let excess_g = own.state.load_g - GREY.0;
        let change = if excess_g > 0.0 { GREY.1 * excess_g } else { -1.0 / RECOVERY_S };
        self.greyness = (self.greyness + change * TICK).clamp(0.0, 1.0);
    }

    /// How the shake turns the view at game time `seconds`.
    pub fn turn(&self, seconds: f64) -> Quat {
        let axis = RIGHT * (seconds * 83.0).sin() + UP * (seconds * 59.0).sin();
        Quat::from_scaled_axis(axis * (SHAKE.1 * self.shake.powi(2)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;
    use boresight_sim::world::AircraftId;

    #[test]
    fn an_enemys_round_that_passes_close_is_felt_once_and_a_wide_one_or_a_friends_never() {
        for (shooter, aside_m, times) in [(2, 10.0, 1), (2, 30.0, 0), (1, 10.0, 0)] {
            let mut frame = opening_frame(2);
            let own = frame.aircraft[0].clone();
            let felt = (0..60).filter(|tick| {
                let position =
                    own.state.position + UP * aside_m + RIGHT * (900.0 * TICK * f64::from(*tick) - 400.0);
                frame.shots = vec![Shot::new(WeaponKind::Gun, position, own.state.velocity + RIGHT * 900.0)];
                frame.shots[0].id.shooter = AircraftId(shooter);
                near_misses(&frame, &own).count() > 0
            });
            assert_eq!(felt.count(), times);
        }
    }

    #[test]
    fn a_snatch_of_g_hardly_greys_the_view_and_a_long_turn_does_until_it_is_eased() {
        let (frame, mut jolts) = (opening_frame(1), Jolts::default());
        let mut own = frame.aircraft[0].clone();
        let [snatch, long, eased] = [(9.0, 30), (9.0, 540), (3.0, 120)].map(|(load_g, ticks)| {
            own.state.load_g = load_g;
            (0..ticks).for_each(|_| jolts.hear(&frame, &own));
            jolts.greyness
        });
        assert!(snatch < 0.2 && long == 1.0 && eased == 0.0);
    }
}
