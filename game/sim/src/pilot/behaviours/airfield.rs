//! Taking off, landing and stopping, for any pilot with wheels.

use super::{
    Situation,
    ground_track::{GroundTrack, SERVOS},
    landing::Descent,
    navigate::slope_over_ground,
    steering::{Manoeuvre, Steering},
};
use crate::{
    flight::{Controls, FlightState},
    stats::OttoStats,
    world::{
        Strip,
        geometry::{UP, Vec3, across},
    },
};

/// It raises the nose at this multiple of its stall speed, to this many radians.
const ROTATE: (f64, f64) = (1.15, 0.14);
/// The take-off ends at this height above the ground.
const CLEAR_M: f64 = 200.0;
/// The nose comes down at this many radians a second.
const LOWERING: f64 = 0.04;

#[derive(Clone, Copy, Debug, Default)]
pub struct Airfield {
    steering: Steering,
    taking_off: bool,
    has_flown: bool,
    /// It has touched down, and a bounce does not start the approach again.
    is_down: bool,
}

/// The notch nearest to a `share` of full flaps.
pub fn notch(share: f64, situation: &Situation) -> Option<u32> {
    Some((share * f64::from(situation.airframe.stats.flaps.as_ref()?.notches)).round() as u32)
}

impl Airfield {
    /// Taking over from the player: a roll under power is a take-off, and any other a landing.
    pub fn taking_over(state: &FlightState) -> Self {
        let taking_off = state.systems.wheels_touching() > 0 && state.power > 0.5;
        Self { taking_off, has_flown: !taking_off && state.velocity.norm() >= 1.0, ..Self::default() }
    }

    /// `None` in the air, with nowhere to land.
    pub fn decide(
        &mut self,
        runway: Option<Strip>,
        stats: &OttoStats,
        situation: &Situation,
    ) -> Option<Controls> {
        let (state, aircraft) = (situation.state, situation.airframe.stats);
        aircraft.gear.as_ref()?;
        let (rolling, clearance_m) =
            (state.systems.wheels_touching() > 0, || situation.ground.clearance_m(state.position));
        let is_bound_away = runway.is_none() || state.velocity.norm() < 1.0;
        self.taking_off = (self.taking_off && clearance_m() < CLEAR_M)
            || (rolling && !self.has_flown && is_bound_away && !aircraft.is_glider());
        self.has_flown |= !rolling;
        self.is_down = !self.taking_off
            && (rolling || (self.is_down && clearance_m() < 3.0 + state.wheels_below_m(aircraft)));
        Some(match () {
            _ if self.taking_off => self.take_off(rolling, situation),
            _ if self.is_down => stop(stats, situation),
            _ => {
                let descent = Descent::to(runway?, stats, situation);
                let manoeuvre = Manoeuvre {
                    power: descent.power,
                    ..descent.track.fly(descent.doing, descent.max_bank_deg, situation)
                };
                Controls {
                    gear_down: Some(descent.gear_down),
                    flap_notch: notch(descent.flaps, situation),
                    ..self.steering.fly(&SERVOS, situation, manoeuvre)
                }
            }
        })
    }

    fn take_off(&mut self, rolling: bool, situation: &Situation) -> Controls {
        let (state, ahead) = (situation.state, situation.level_course());
        let (stalls, clearance_m) = (
            state.speed_mps() / situation.airframe.stall_speed_mps(),
            situation.ground.clearance_m(state.position),
        );
        let flown = if rolling {
            let pitch_rate =
                if stalls > ROTATE.0 { (ROTATE.1 - state.nose().y).clamp(0.0, 0.08) } else { 0.0 };
            Controls {
                throttle: 1.0,
                ..roll_along(centre_line(situation), pitch_rate, "taking off", situation)
            }
        } else {
            let slope = slope_over_ground(ahead, situation)
                .clamp(0.14, 0.35)
                .min(0.6 * (stalls - 1.1))
                .min(0.03 + 0.006 * clearance_m)
                .max(0.02);
            let climb =
                GroundTrack::straight(across(state.velocity, UP).normalize(), slope * state.speed_mps());
            self.steering.fly(&SERVOS, situation, climb.fly("climbing out", 5.0, situation))
        };
        Controls {
            gear_down: Some(clearance_m < 20.0),
            flap_notch: notch(if stalls > 1.7 { 0.0 } else { 0.4 }, situation)
                .map(|notch| if rolling { notch } else { notch.min(state.systems.flap_notch) }),
            ..flown
        }
    }
}

fn stop(stats: &OttoStats, situation: &Situation) -> Controls {
    Controls {
        airbrake: 1.0,
        wheel_brakes: stats.braking,
        chute: true,
        shut_down: situation.state.velocity.norm() < 0.1,
        ..roll_along(centre_line(situation), -LOWERING, "stopping", situation)
    }
}

/// The way back to the middle of the runway that it is on.
pub fn centre_line(situation: &Situation) -> Vec3 {
    let state = situation.state;
    situation.ground.runway_under(state.position).map_or(state.nose(), |strip| {
        let strip = strip.facing(state.nose());
        strip.direction
            - strip.right() * (strip.locate(state.position).1 / (40.0 + 4.0 * state.velocity.norm()))
    })
}

/// Steers along `way` with the wings level, and moves the nose up at `pitch_rate` radians a second.
pub fn roll_along(way: Vec3, pitch_rate: f64, doing: &str, situation: &Situation) -> Controls {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (nose, handling, authority) =
        (across(state.nose(), UP), airframe.handling, airframe.authority(state.speed_mps()).max(0.05));
    situation.notes.decide(doing, state.position + way * 200.0);
    // On the ground the weight on the nose wheel has to be lifted too.
    let lifting = if pitch_rate > 0.0 { 0.15 } else { 0.0 };
    Controls {
        yaw: (way.cross(&nose).y.atan2(way.dot(&nose)) * (3.0 + 0.15 * state.velocity.norm())
            + 3.0 * state.angular_velocity.y)
            .clamp(-1.0, 1.0),
        roll: -2.0 * state.bank().to_degrees() / (handling.roll_dps * authority),
        pitch: lifting + pitch_rate.to_degrees() / (authority * handling.pitch_dps(pitch_rate)),
        ..Controls::default()
    }
}
