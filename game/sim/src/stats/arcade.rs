use super::{DragStats, EngineStats, HandlingStats};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A flight model made for feel: it goes where it points, and banking turns it.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Arcade {
    /// Its engine. Leave this out for a glider.
    pub engine: Option<EngineStats>,
    /// Wing area. Every coefficient refers to it.
    #[reflect(min_value = 0.05, max_value = 1000.0)]
    pub area_m2: f64,
    /// Lift coefficient with the nose on the flight path. It leans with the bank.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub lift: f64,
    /// How strongly the flight path bends toward the nose, as a coefficient for each radian between them.
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub bend: f64,
    /// How quickly the nose swings toward the flight path when slow, each second.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub swing_per_s: f64,
    /// How much banking alone turns it. At 1 the turn is balanced.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub bank_turn: f64,
    /// How fast the nose drops with the wings vertical.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub bank_droop_dps: f64,
    /// It never feels thinner air than this, so that a start from very high is a glide.
    #[reflect(min_value = 0.0, max_value = 1.225)]
    pub least_density_kg_m3: f64,
    /// Whether the air thins with height.
    pub feels_atmosphere: bool,
    /// Whether the wind moves it.
    pub feels_wind: bool,
    pub drag: DragStats,
    pub handling: HandlingStats,
}
