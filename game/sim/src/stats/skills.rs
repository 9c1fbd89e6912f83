//! The numbers of the behaviours that several kinds of pilot share.

use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SteeringStats {
    /// How fast the stick moves. At 5 it goes from centre to full in a fifth of a second.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub stick_per_s: f64,
    /// Turn rate that it asks for, for each degree off the aim point.
    #[reflect(min_value = 0.2, max_value = 8.0)]
    pub turn_dps_per_deg: f64,
    /// Roll rate that it asks for, for each degree of bank still to go.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub roll_dps_per_deg: f64,
    /// It pushes toward an aim point this near the nose, and rolls and pulls for any other.
    #[reflect(min_value = 0.0, max_value = 45.0)]
    pub push_angle_deg: f64,
    /// It uses the rudder for an aim point this near the nose.
    #[reflect(min_value = 0.0, max_value = 45.0)]
    pub rudder_angle_deg: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SafetyStats {
    /// It pulls up when a pull-out begun now would pass this near the ground.
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub ground_clearance_m: f64,
    /// It swerves from an aircraft that would pass this near.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub aircraft_clearance_m: f64,
    /// How long before a collision it swerves.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub swerve_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct DodgingStats {
    /// It dodges a missile that is this near. At 0 it never dodges.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub range_m: f64,
    /// The points that it steers for are at least this far from the missile.
    #[reflect(min_value = 1.0, max_value = 2000.0)]
    pub min_offset_m: f64,
    /// How long it keeps to the point that it chose. It varies by half either way.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub hold_s: f64,
    /// It drops a flare when a missile is this long from hitting. At 0 it never does.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub flare_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SpeedStats {
    /// Below this multiple of its aircraft's stall speed, it flies level to gain speed.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub recover_below_stalls: f64,
    /// It goes back to the fight above this multiple of the stall speed.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub recover_until_stalls: f64,
    /// Except in a tail chase, it throttles back above this speed.
    #[reflect(min_value = 10.0, max_value = 1500.0)]
    pub max_fighting_mps: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GunneryStats {
    /// Inside this range it aims at the lead point, and may fire.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub range_m: f64,
    /// It opens fire with the nose this near the lead point.
    #[reflect(min_value = 0.05, max_value = 20.0)]
    pub angle_deg: f64,
    /// It holds fire when closing faster than this, as in a head-on pass.
    #[reflect(min_value = 0.0, max_value = 3000.0)]
    pub max_closing_mps: f64,
    /// Length of a burst.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    pub burst_s: f64,
    /// Pause between bursts.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub pause_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct LaunchStats {
    /// Nearest range at which it launches.
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub min_range_m: f64,
    /// Furthest range at which it launches.
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub max_range_m: f64,
    /// It launches with the nose this near the target.
    #[reflect(min_value = 0.5, max_value = 90.0)]
    pub angle_deg: f64,
    /// It launches when the target flies this nearly away from it, or toward it.
    #[reflect(min_value = 1.0, max_value = 90.0)]
    pub aspect_deg: f64,
    /// Time from lock to launch. It varies by half either way.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub delay_s: f64,
    /// Time between launches.
    #[reflect(min_value = 0.1, max_value = 300.0)]
    pub cooldown_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SpringStats {
    /// More mass makes it slower to answer.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub mass: f64,
    /// Pull toward the rest point, for each metre away from it.
    #[reflect(min_value = 0.02, max_value = 5.0)]
    pub stiffness: f64,
    /// Pull against each metre a second of drift. Too little overshoots.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub damping: f64,
}

/// How a pilot fights with missiles that have a motor, and against those that home by radar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct LongRangeStats {
    /// It launches at an aircraft inside this share of the missile's reach.
    #[reflect(min_value = 0.1, max_value = 1.5)]
    pub reach_share: f64,
    /// It turns from a radar missile that is this long from hitting. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub defend_s: f64,
    /// It means to fly side-on to the missile, and is up to this far out.
    #[reflect(min_value = 0.0, max_value = 90.0)]
    pub side_on_error_deg: f64,
}

impl LongRangeStats {
    pub(super) fn rookie() -> Self {
        Self { reach_share: 1.0, defend_s: 3.0, side_on_error_deg: 50.0 }
    }

    pub(super) fn veteran() -> Self {
        Self { reach_share: 0.85, defend_s: 8.0, side_on_error_deg: 25.0 }
    }

    pub(super) fn ace() -> Self {
        Self { reach_share: 0.7, defend_s: 16.0, side_on_error_deg: 3.0 }
    }
}
