//! What lies between a player's hands and an aircraft with wings: levers, mouse aim, and the help that a difficulty gives.

use super::{
    Action, PlayerInput, Situation,
    airfield::wheels::{centre_line, roll_along},
    behaviours::{
        ground_track::{GroundTrack, SERVOS},
        landing::Descent,
        steering::{Manoeuvre, Steering},
    },
};
use crate::{
    flight::Controls,
    stats::{OttoStats, SteeringStats},
    world::{
        TICK,
        geometry::{UP, Vec3, across, unit_or},
    },
};
use serde::{Deserialize, Serialize};

const MOUSE_STEERING: SteeringStats = SteeringStats {
    stick_per_s: 8.0,
    turn_dps_per_deg: 3.0,
    roll_dps_per_deg: 3.5,
    push_angle_deg: 20.0,
    rudder_angle_deg: 8.0,
};
/// On Hard, the controls take this long to follow the stick.
const LAG_S: f64 = 0.3;
/// On Easy, it eases a descent to the runway from this height.
const CUSHION_M: f64 = 25.0;

/// Which set of a mission's changes is flown, or in the options how much help a landing gets.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum_macros::Display,
    strum_macros::EnumString,
    strum_macros::VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    steering: Steering,
    cushion: Steering,
    lagging: Controls,
}

impl Handling {
    pub fn work(&mut self, input: &PlayerInput, situation: &Situation) -> Controls {
        let (systems, hands, taps) = (situation.state.systems, input.controls, input.taps);
        let (rolling, has_runway) = (systems.wheels_touching() > 0, !situation.ground.runways.is_empty());
        let Controls { pitch, roll, yaw, .. } = match input.aim {
            Some(aim) if rolling => {
                roll_along(aim, (aim.y - situation.state.nose().y).clamp(-0.05, 0.08), "", situation)
            }
            Some(aim) => self.steering.fly(&MOUSE_STEERING, situation, follow(aim, situation)),
            // On the ground the stick steers too, since few have pedals.
            None if rolling => Controls { yaw: hands.yaw + hands.roll, roll: 0.0, ..hands },
            None => hands,
        };
        let notch =
            systems.flap_notch.saturating_add_signed(taps.toward(Action::FlapsDown, Action::FlapsUp) as i32);
        let controls = Controls {
            pitch,
            roll,
            yaw,
            // A glider's throttle lever works its airbrake.
            airbrake: hands.airbrake.max(if situation.airframe.stats.is_glider() {
                1.0 - hands.throttle
            } else {
                0.0
            }),
            wheel_brakes: hands.airbrake,
            gear_down: taps.has(Action::Gear).then_some(!systems.gear_lever_down),
            flap_notch: Some(notch),
            chute: taps.has(Action::Chute),
            shut_down: taps.has(Action::EngineOff),
            ..hands
        };
        match input.difficulty {
            Difficulty::Easy if has_runway => self.helped(controls, situation),
            Difficulty::Hard if has_runway => {
                let follow = |now: f64, wanted: f64| now + (wanted - now) * TICK / LAG_S;
                self.lagging = Controls {
                    pitch: follow(self.lagging.pitch, pitch),
                    roll: follow(self.lagging.roll, roll),
                    ..controls
                };
                self.lagging
            }
            _ => controls,
        }
    }

    /// Lowers the gear, works a glider's airbrake, cushions the touchdown, and brakes along the centre line.
    fn helped(&mut self, controls: Controls, situation: &Situation) -> Controls {
        let (state, is_glider) = (situation.state, situation.airframe.stats.is_glider());
        if state.systems.wheels_touching() > 0 {
            let yaw = if controls.yaw == 0.0 {
                roll_along(centre_line(situation), 0.0, "", situation).yaw
            } else {
                controls.yaw
            };
            let stopping = is_glider || controls.throttle == 0.0;
            return Controls {
                yaw,
                wheel_brakes: controls.wheel_brakes.max(stopping.into()),
                chute: stopping,
                ..controls
            };
        }
        let Some(descent) =
            situation.charted_runway().map(|strip| Descent::to(strip, &OttoStats::USUAL, situation))
        else {
            return controls;
        };
        let safe = GroundTrack {
            climb_mps: -1.2 - descent.height_m.max(0.0) / 3.0,
            pull_mps2: 0.0,
            ..descent.track
        };
        let least = self.cushion.fly(&SERVOS, situation, safe.fly("", 5.0, situation)).pitch;
        let cushions = descent.gear_down && descent.height_m < CUSHION_M;
        Controls {
            pitch: if cushions { controls.pitch.max(least) } else { controls.pitch },
            airbrake: if is_glider { -descent.power } else { controls.airbrake },
            gear_down: descent.gear_down.then_some(true).or(controls.gear_down),
            ..controls
        }
    }
}

/// A fighter puts its nose on the aim. With the gear down, or in a glider, it is the flight path that matters.
fn follow(aim: Vec3, situation: &Situation) -> Manoeuvre {
    let state = situation.state;
    if !situation.airframe.stats.is_glider() && !state.systems.gear_lever_down {
        return Manoeuvre::toward("", aim);
    }
    let max_bank_deg = (0.5 * situation.ground.clearance_m(state.position)).clamp(5.0, 60.0);
    GroundTrack::straight(unit_or(across(aim, UP), situation.level_course()), aim.y * state.velocity.norm())
        .fly("", max_bank_deg, situation)
}
