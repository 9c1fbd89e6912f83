//! A pilot with no guidance of its own. It flies mission control's cues until it sees the runway ahead.

use crate::{
    flight::Controls,
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::{USUAL_CAUTION, avoid_aircraft},
            ground_track::{GroundTrack, SERVOS, glide_for, power_to_hold},
            steering::{Manoeuvre, Steering},
        },
        glide_path::GlidePath,
    },
    stats::OttoStats,
    world::{
        RunwayState, Strip,
        geometry::{UP, across, on_heading, unit_or},
    },
};

/// A glider opens its airbrake this far on the cued height, and fully this many metres higher.
const AIRBRAKE: (f64, f64) = (0.3, 200.0);
/// It makes out a runway with no lights this far off at night.
const MOONLIT_M: f64 = 5000.0;

#[derive(Clone, Debug, Default)]
pub struct Listener {
    steering: Steering,
    seen: Option<Strip>,
}

impl Listener {
    /// The runway, once it has seen that ahead.
    pub fn seen_runway(&mut self, situation: &Situation) -> Option<Strip> {
        self.seen = self.seen.or_else(|| situation.runway().filter(|strip| is_in_sight(*strip, situation)));
        self.seen
    }

    pub fn follow_cues(&mut self, stats: &OttoStats, situation: &Situation) -> Controls {
        let wanted =
            avoid_aircraft(&USUAL_CAUTION, situation).unwrap_or_else(|| follow_cue(stats, situation));
        self.steering.fly(&SERVOS, situation, wanted)
    }
}

fn is_in_sight(strip: Strip, situation: &Situation) -> bool {
    let state = situation.state;
    let reach_m = match situation.sky.runways.of(&strip, situation.ground) {
        RunwayState::Fogbound => 0.0,
        RunwayState::Dark if situation.sky.is_night => MOONLIT_M,
        _ => f64::INFINITY,
    };
    (strip.threshold - state.position).norm()
        < situation.sky.outlook().visibility_m(state.position.y).min(reach_m)
        && GlidePath::new(strip, situation).fix(state.position, state.velocity).is_lined_up
}

fn follow_cue(stats: &OttoStats, situation: &Situation) -> Manoeuvre {
    let (state, airframe, cue) =
        (situation.state, &situation.airframe, situation.uplink.map(|uplink| uplink.cue).unwrap_or_default());
    let course = cue
        .heading_deg
        .map_or_else(|| unit_or(across(state.velocity, UP), situation.level_course()), on_heading);
    let speed_mps = cue
        .speed_mps
        .map_or(airframe.best_glide().1, |indicated| indicated / airframe.indicated_mps(1.0))
        .max(1.3 * airframe.stall_speed_mps());
    let above_m = cue.altitude_m.map(|altitude_m| state.position.y - altitude_m);
    let (climb_mps, power) = match airframe.stats.is_glider() {
        true => (
            glide_for(speed_mps, situation),
            above_m.map_or(0.0, |above_m| -(AIRBRAKE.0 + above_m / AIRBRAKE.1).clamp(0.0, 1.0)),
        ),
        false => (
            (-above_m.unwrap_or(0.0) / 5.0).clamp(-0.12 * speed_mps, 0.12 * speed_mps),
            power_to_hold(speed_mps, situation),
        ),
    };
    Manoeuvre {
        power,
        ..GroundTrack::straight(course, climb_mps).fly("following cues", stats.max_bank_deg, situation)
    }
}
