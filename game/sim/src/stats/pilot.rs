use super::skills::{
    DodgingStats, GunneryStats, LaunchStats, LongRangeStats, SafetyStats, SpeedStats, SpringStats,
    SteeringStats,
};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A file in `data/pilots`.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct PilotStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub(crate) version: u32,
    pub(crate) mind: Mind,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
pub enum Mind {
    /// Flies straight and level, and never fires.
    Dummy,
    Orbiter(OrbiterStats),
    Rookie(Box<RookieStats>),
    Veteran(Box<VeteranStats>),
    Ace(Box<AceStats>),
    Wingman(Box<WingmanStats>),
    Swarmer(Box<SwarmerStats>),
    Otto(OttoStats),
    /// Flies mission control's cues, and lands once it sees the runway ahead.
    Listener(OttoStats),
}

impl Mind {
    /// Whether it ever fires.
    pub(crate) fn fights(&self) -> bool {
        !matches!(self, Self::Dummy | Self::Orbiter(_) | Self::Otto(_) | Self::Listener(_))
    }

    /// How low over the ground it dares to fly.
    pub(crate) fn lowest_m(&self) -> f64 {
        match self {
            Self::Dummy | Self::Orbiter(_) | Self::Swarmer(_) => OttoStats::USUAL.lowest_m,
            Self::Otto(stats) | Self::Listener(stats) => stats.lowest_m,
            Self::Rookie(stats) => stats.lowest_m,
            Self::Veteran(stats) => stats.lowest_m,
            Self::Ace(stats) => stats.lowest_m,
            Self::Wingman(stats) => stats.lowest_m,
        }
    }

    /// One that does not fight neither launches nor defends.
    pub(crate) fn long_range(&self) -> LongRangeStats {
        match self {
            Self::Rookie(stats) => stats.long_range.unwrap_or_else(LongRangeStats::rookie),
            Self::Veteran(stats) => stats.long_range.unwrap_or_else(LongRangeStats::veteran),
            Self::Ace(stats) => stats.long_range.unwrap_or_else(LongRangeStats::ace),
            Self::Wingman(stats) => stats.long_range.unwrap_or_else(LongRangeStats::veteran),
            _ => LongRangeStats::default(),
        }
    }

    /// How it takes off and lands, if it does.
    pub(crate) fn at_airfields(&self) -> Option<&OttoStats> {
        match self {
            Self::Dummy | Self::Orbiter(_) | Self::Swarmer(_) => None,
            Self::Otto(stats) | Self::Listener(stats) => Some(stats),
            _ => Some(&OttoStats::USUAL),
        }
    }
}

/// The default of a height that older files lack.
fn metres<const METRES: u16>() -> f64 {
    METRES.into()
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct OttoStats {
    /// It banks no further than this.
    #[reflect(min_value = 15.0, max_value = 70.0)]
    pub max_bank_deg: f64,
    /// It sinks at this rate as the wheels touch.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    pub touchdown_sink_mps: f64,
    /// It brakes this hard, as a share of what the brakes give.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub braking: f64,
    /// On a route or an attack, it dares to fly this low over the ground.
    #[serde(default = "metres::<150>")]
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub lowest_m: f64,
}

impl OttoStats {
    /// How any other pilot lands, and how the autopilot does.
    pub const USUAL: Self =
        Self { max_bank_deg: 45.0, touchdown_sink_mps: 0.9, braking: 0.9, lowest_m: 150.0 };
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct VeteranStats {
    /// In a hard turn it aims up to this far above or below the target, as the mood takes it.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub variety_deg: f64,
    /// On a route or an attack, it dares to fly this low over the ground.
    #[serde(default = "metres::<50>")]
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub lowest_m: f64,
    pub steering: SteeringStats,
    pub safety: SafetyStats,
    pub dodging: DodgingStats,
    pub speed: SpeedStats,
    pub gunnery: GunneryStats,
    pub missiles: LaunchStats,
    /// Its skill with radar missiles. Leave this out for the usual of its kind.
    pub long_range: Option<LongRangeStats>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct OrbiterStats {
    /// It circles at this bank. Below 0 it goes left.
    #[reflect(min_value = -75.0, max_value = 75.0)]
    pub bank_deg: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct RookieStats {
    /// It banks no further than this.
    #[reflect(min_value = 10.0, max_value = 85.0)]
    pub max_bank_deg: f64,
    /// It climbs and dives no more steeply than this.
    #[reflect(min_value = 5.0, max_value = 89.0)]
    pub max_pitch_deg: f64,
    /// It fires inside this range.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub fire_range_m: f64,
    /// It fires when its aim is above this. 1 is dead on, and 0.995 is about 6 degrees off.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub fire_aim: f64,
    /// Lined up, it breaks off at this range.
    #[reflect(min_value = 0.0, max_value = 3000.0)]
    pub break_range_m: f64,
    /// It breaks off at this range, lined up or not.
    #[reflect(min_value = 0.0, max_value = 2000.0)]
    pub too_close_m: f64,
    /// It breaks off after circling this long without lining up.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub patience_s: f64,
    /// After breaking off, it flies level for this long.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub extend_s: f64,
    /// Then it turns back once this far away, or facing away.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub return_range_m: f64,
    /// It pulls up when a pull-out begun now would pass this near the ground.
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub ground_clearance_m: f64,
    /// On a route or an attack, it dares to fly this low over the ground.
    #[serde(default = "metres::<120>")]
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub lowest_m: f64,
    /// It drops a flare when a missile is this long from hitting. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub flare_s: f64,
    pub missiles: LaunchStats,
    /// Its skill with radar missiles. Leave this out for the usual of its kind.
    pub long_range: Option<LongRangeStats>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct AceStats {
    /// It fights at this multiple of its corner speed.
    #[reflect(min_value = 0.5, max_value = 2.0)]
    pub corner_share: f64,
    /// It turns up to this far above the target when fast, and below it when slow.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub trade_deg: f64,
    /// From afar it cuts the corner, aiming where the target will be in this time.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub lead_s: f64,
    /// About to overshoot, it aims where the target was this long ago.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub lag_s: f64,
    /// It sets its speed so as to sit this far behind the target.
    #[reflect(min_value = 50.0, max_value = 2000.0)]
    pub trail_m: f64,
    /// It breaks from an enemy this near whose guns are coming to bear.
    #[reflect(min_value = 0.0, max_value = 3000.0)]
    pub guns_break_m: f64,
    /// It turns against a missile when that is this long from hitting.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub break_s: f64,
    /// On a route or an attack, it dares to fly this low over the ground.
    #[serde(default = "metres::<30>")]
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub lowest_m: f64,
    /// It drops a flare when a missile is this long from hitting. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub flare_s: f64,
    pub steering: SteeringStats,
    pub safety: SafetyStats,
    pub speed: SpeedStats,
    pub gunnery: GunneryStats,
    pub missiles: LaunchStats,
    /// Its skill with radar missiles. Leave this out for the usual of its kind.
    pub long_range: Option<LongRangeStats>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct WingmanStats {
    /// In a fight, the spring rests this far from the enemy.
    #[reflect(min_value = 50.0, max_value = 3000.0)]
    pub standoff_m: f64,
    /// Covering its leader, it goes for an enemy this near the leader.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub cover_range_m: f64,
    /// On a route or an attack, it dares to fly this low over the ground.
    #[serde(default = "metres::<50>")]
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub lowest_m: f64,
    pub spring: SpringStats,
    pub steering: SteeringStats,
    pub safety: SafetyStats,
    pub dodging: DodgingStats,
    pub gunnery: GunneryStats,
    pub missiles: LaunchStats,
    /// Its skill with radar missiles. Leave this out for the usual of its kind.
    pub long_range: Option<LongRangeStats>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SwarmerStats {
    /// It lies still until an enemy comes this near.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub wake_range_m: f64,
    /// The share of drones that dive on their target. The rest spit, if they have a gun.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub dive_share: f64,
    /// It spits inside this range.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub spit_range_m: f64,
    /// It spits with its nose this near the lead point.
    #[reflect(min_value = 0.1, max_value = 45.0)]
    pub spit_angle_deg: f64,
    /// Its rays and casts reach as far as it flies in this time.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    pub probe_s: f64,
    /// It takes no gap that leaves less than this around it.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub margin_m: f64,
    /// It thrusts clear of anything this near its body.
    #[reflect(min_value = 0.1, max_value = 50.0)]
    pub personal_space_m: f64,
}
