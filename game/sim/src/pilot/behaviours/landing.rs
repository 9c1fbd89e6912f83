//! The descent to a runway: energy, the turn onto final, the flare and the gear.

use super::{
    Situation,
    ground_track::{GroundTrack, glide_for, power_to_hold},
};
use crate::{
    pilot::glide_path::{Fix, GlidePath},
    stats::OttoStats,
    world::{GRAVITY_MPS2, Strip, geometry::UP},
};

/// The flare loses all but a third of its height in this time.
pub const FLARE_S: f64 = 3.5;
/// Time allowed to get back to the glide path.
const REJOIN_S: f64 = 3.5;
/// The airbrake of a glider with just the energy that it needs.
const USUAL_AIRBRAKE: f64 = 0.3;
/// The gear is down this long before a glider's wheels are needed.
const GEAR_EARLY_S: f64 = 9.0;
const FASTEST_MACH: f64 = 0.9;

/// The least slope that keeps it well above the ground ahead.
fn slope_over_ground(situation: &Situation) -> f64 {
    const FLOOR_M: f64 = 180.0;
    let (position, stride) =
        (situation.state.position, situation.level_course() * (1.5 * situation.state.speed_mps().max(1.0)));
    let slope = |look: u8| {
        let offset = stride * f64::from(look);
        (situation.ground.height_m(position + offset) + FLOOR_M - position.y) / offset.norm()
    };
    (1..=12).map(slope).fold(f64::MIN, f64::max)
}

/// What to do now, on the way down.
#[derive(Clone, Copy, Debug)]
pub struct Descent {
    pub path: GlidePath,
    pub fix: Fix,
    pub doing: &'static str,
    pub track: GroundTrack,
    /// From 1, full throttle, to -1, full airbrake.
    pub power: f64,
    pub max_bank_deg: f64,
    pub gear_down: bool,
    /// From 0, up, to 1, full.
    pub flaps: f64,
    /// Of the wheels above the runway.
    pub height_m: f64,
    /// Energy in hand. At -1 a glider needs all its glide, and at 1 most of its airbrake.
    pub energy: f64,
    /// The speed to fly, through the air.
    pub speed_mps: f64,
}

impl Descent {
    pub fn to(strip: Strip, stats: &OttoStats, situation: &Situation) -> Self {
        let path = GlidePath::new(strip, situation);
        Self::along(path, path.fix(situation.state.position, situation.state.velocity), stats, situation)
    }

    pub fn along(path: GlidePath, fix: Fix, stats: &OttoStats, situation: &Situation) -> Self {
        let (state, airframe, strip) = (situation.state, &situation.airframe, path.strip);
        let (speed_mps, ground_mps) = (state.speed_mps(), state.velocity.xz().norm());
        let height_m = state.position.y - state.wheels_below_m(airframe.stats) - strip.threshold.y;
        let (surplus_m, on_final) =
            (path.surplus_m(fix.to_go_m, height_m, speed_mps), fix.is_lined_up && fix.to_go_m < path.final_m);
        let energy = surplus_m / GlidePath::margin_m(fix.to_go_m);
        // A second ahead, to allow for the time that the wing takes to load.
        let [here_m, next_m, after_m] =
            [0.0, 1.0, 2.0].map(|seconds| path.height_m(fix.to_go_m - seconds * ground_mps));
        let rejoin_mps = ((here_m - height_m) / REJOIN_S).clamp(-0.25 * speed_mps, 0.15 * speed_mps);
        let pull_mps2 = after_m - 2.0 * next_m + here_m;
        let mut track = GroundTrack {
            course: fix.course,
            curvature: fix.curvature,
            climb_mps: next_m - here_m - 0.5 * pull_mps2 + rejoin_mps,
            pull_mps2,
        };
        let (_, best_mps) = airframe.best_glide();
        let slowest_mps = best_mps.max(1.35 * airframe.stall_speed_mps());
        let wanted_mps = match (path.is_glider, on_final) {
            (true, false) => (slowest_mps * (1.18 + 0.25 * energy).clamp(1.0, 1.6))
                .min(FASTEST_MACH * airframe.air.sound_speed_mps)
                .max(slowest_mps),
            (true, true) => path.gliding_mps(fix.to_go_m.max(0.0)),
            (false, _) => path.speed_mps(fix.to_go_m).max(1.25 * airframe.stall_speed_mps()),
        };
        if path.is_glider && !on_final {
            track = GroundTrack { climb_mps: glide_for(wanted_mps, situation), pull_mps2: 0.0, ..track };
        } else if path.is_glider && height_m > 100.0 {
            // Low on energy, it stretches the glide and does not climb for the path.
            track.climb_mps =
                track.climb_mps.min(glide_for(slowest_mps.max(1.1 * path.touchdown_mps), situation));
        } else if !on_final {
            track.climb_mps = track.climb_mps.max(ground_mps * slope_over_ground(situation).min(0.25));
        }
        let flare_mps = -stats.touchdown_sink_mps - height_m.max(0.0) / FLARE_S;
        let is_flaring = on_final && (track.climb_mps < flare_mps || fix.to_go_m < 0.0);
        if is_flaring {
            (track.climb_mps, track.pull_mps2) = (
                flare_mps.max(-0.25 * speed_mps),
                (-state.velocity.y / FLARE_S).clamp(0.0, 0.3 * GRAVITY_MPS2),
            );
        }
        let gear_s = airframe.stats.gear.as_ref().map_or(0.0, |gear| gear.travel_s) + GEAR_EARLY_S;
        let is_nearly_down = fix.to_go_m < gear_s * ground_mps
            || situation.ground.clearance_m(state.position + UP * (state.velocity.y * gear_s).max(-60.0))
                < 30.0;
        Self {
            path,
            fix,
            doing: match () {
                _ if is_flaring => "flaring",
                _ if on_final => "on final",
                _ if fix.curvature != 0.0 => "turning onto final",
                _ => "making for the runway",
            },
            track,
            power: match path.is_glider {
                true => -(USUAL_AIRBRAKE + surplus_m / (50.0 + 0.03 * fix.to_go_m.max(0.0))).clamp(0.0, 1.0),
                false if is_flaring && height_m < 3.0 => 0.0,
                false => power_to_hold(wanted_mps, situation),
            },
            max_bank_deg: (4.0 + 0.5 * height_m.max(0.0)).min(stats.max_bank_deg),
            gear_down: on_final && (is_nearly_down || !path.is_glider || state.systems.gear_lever_down),
            flaps: match on_final {
                true if !path.is_glider || is_nearly_down => 1.0,
                _ if !path.is_glider && fix.to_go_m < 1.5 * path.final_m => 0.4,
                _ => 0.0,
            },
            height_m,
            energy,
            speed_mps: wanted_mps,
        }
    }
}
