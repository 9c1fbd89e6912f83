use super::{
    Arcade, BodyEffects, BombRack, Curve, DragStats, EngineStats, FlapStats, FlareRack, FuelStats, GearStats,
    GunMount, HandlingStats, Limits, MissileRack, NamedLoadout, Offset, RadarStats, WeaponKind,
    mounted_weapons, sensors::usual_eyes_m,
};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A file in `data/aircraft`.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AircraftStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub(crate) version: u32,
    /// Its scene in data/prefabs, or its model in data/models.
    pub prefab: String,
    /// What briefings and the HUD call it. Leave this out for the name of its file.
    pub(crate) label: Option<String>,
    /// Its cockpit's scene in data/prefabs, or model in data/models. Leave this out for the usual one of its kind.
    #[doc(hidden)]
    pub cockpit: Option<String>,
    /// The file in data/sounds that its engine plays. Leave this out for a jet.
    #[doc(hidden)]
    pub engine_sound: Option<String>,
    /// Flying mass.
    #[reflect(min_value = 1.0, max_value = 500000.0)]
    pub(crate) mass_kg: f64,
    /// Radius of the sphere that rounds, blasts and other aircraft hit.
    #[reflect(min_value = 0.2, max_value = 50.0)]
    pub radius_m: f64,
    /// Damage that shoots it down. It smokes below half.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub(crate) health: f64,
    /// A weapon that pierces less than this does less damage: a quarter, if it pierces half.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub(crate) armour_mm: f64,
    /// Its crew sees a fighter this far off, on a clear day.
    #[serde(default = "usual_eyes_m")]
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub(crate) eyes_m: f64,
    /// Its size on radar. At 0 it is in scale with its radius, and a fighter's is 5.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub(crate) radar_size_m2: f64,
    /// Its radar. Leave this out for none.
    pub(crate) radar: Option<RadarStats>,
    /// Its fuel. Leave this out and it never runs dry.
    pub(crate) fuel: Option<FuelStats>,
    /// How it turns airflow and controls into forces.
    pub(crate) flight: FlightModel,
    /// Its flaps. Leave this out for none.
    pub(crate) flaps: Option<FlapStats>,
    /// Its landing gear. Leave this out if it never lands.
    #[doc(hidden)]
    pub gear: Option<GearStats>,
    /// The thresholds of its flight states. Leave this out for those of a fighter.
    limits: Option<Limits>,
    /// Its gun. Leave this out for none.
    #[doc(hidden)]
    pub gun: Option<GunMount>,
    /// Its missiles. Leave this out for none.
    #[doc(hidden)]
    pub missiles: Option<MissileRack>,
    /// Its bombs. Leave this out for none.
    pub(crate) bombs: Option<BombRack>,
    /// Its flares. Leave this out for none.
    pub(crate) flares: Option<FlareRack>,
    /// Its chaff. Leave this out for none.
    pub(crate) chaff: Option<FlareRack>,
    /// Pylons as (right, up, forward) from the centre.
    #[serde(default)]
    #[doc(hidden)]
    pub pylons_m: Vec<Offset>,
    /// What its pylons can carry. A loadout takes the place of `missiles` and `bombs`.
    #[serde(default)]
    pub(crate) loadouts: Vec<NamedLoadout>,
    /// The files in data/effects that it uses. Leave this out for the usual ones.
    #[serde(default)]
    pub(crate) effects: BodyEffects,
}

/// The cockpits that every copy of the game has: a jet's, a propeller aircraft's and the shuttle's.
pub const USUAL_COCKPITS: [&str; 3] = ["cockpit-jet", "cockpit-propeller", "cockpit-shuttle"];
/// A glider heavier than this is a spaceplane.
const SPACEPLANE_KG: f64 = 10_000.0;

impl AircraftStats {
    /// The cockpit that it names, or else the usual one.
    pub(crate) fn cockpit_name(&self) -> &str {
        let [jet, propeller, shuttle] = USUAL_COCKPITS;
        match &self.cockpit {
            Some(own) => own,
            None if self.is_glider() && self.mass_kg > SPACEPLANE_KG => shuttle,
            None if self.is_glider()
                || self
                    .engine_sound
                    .as_deref()
                    .is_some_and(|sound| sound.eq_ignore_ascii_case("propeller")) =>
            {
                propeller
            }
            None => jet,
        }
    }

    /// The kind and the name of each weapon that it carries.
    #[doc(hidden)]
    pub fn weapons(&self) -> impl Iterator<Item = (WeaponKind, &String)> {
        mounted_weapons(&self.gun, &self.missiles, &self.bombs)
    }

    /// The name of each weapon that it carries, or that a loadout gives it.
    #[doc(hidden)]
    pub fn weapon_names(&self) -> impl Iterator<Item = &String> {
        let on_pylons = self.loadouts.iter().flat_map(|loadout| &loadout.stores).map(|load| &load.weapon);
        self.weapons().map(|(_, name)| name).chain(on_pylons)
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits.unwrap_or_default()
    }

    pub(crate) fn is_glider(&self) -> bool {
        match &self.flight {
            FlightModel::Aerodynamic(model) => model.engine.thrust_n == 0.0,
            FlightModel::Arcade(model) => model.engine.as_ref().is_none_or(|engine| engine.thrust_n == 0.0),
            FlightModel::Hover(_) => false,
        }
    }

    #[doc(hidden)]
    pub fn hovers(&self) -> bool {
        matches!(self.flight, FlightModel::Hover(_))
    }
}

/// The flight models that an aircraft can choose from.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
pub enum FlightModel {
    Aerodynamic(Aerodynamics),
    Hover(HoverStats),
    Arcade(Arcade),
}

/// A drone that carries its own weight at any attitude, and can thrust any way.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct HoverStats {
    /// Thrust forward at full throttle.
    #[reflect(min_value = 0.0, max_value = 2000000.0)]
    pub thrust_n: f64,
    /// Thrust sideways, up, down or back.
    #[reflect(min_value = 1.0, max_value = 2000000.0)]
    pub side_thrust_n: f64,
    /// Time for the air to take most of its speed. With the thrust, it sets the top speed.
    #[reflect(min_value = 0.2, max_value = 10.0)]
    pub coast_s: f64,
    /// Turn rate asked for by full stick, about any axis.
    #[reflect(min_value = 5.0, max_value = 720.0)]
    pub turn_dps: f64,
    /// Time to get most of the way to a new turn rate. More feels heavier.
    #[reflect(min_value = 0.04, max_value = 1.0)]
    pub response_s: f64,
}

/// A winged aircraft with fly-by-wire controls.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Aerodynamics {
    pub engine: EngineStats,
    pub wing: WingStats,
    pub drag: DragStats,
    pub handling: HandlingStats,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct WingStats {
    /// Wing area. Every coefficient refers to it.
    #[reflect(min_value = 0.05, max_value = 1000.0)]
    pub area_m2: f64,
    /// Lift coefficient at each angle of attack in degrees. Its peak is the stall.
    #[reflect(min_value = -4.0, max_value = 4.0)]
    pub lift_by_angle: Curve,
    /// The fin's side force coefficient for each degree of sideslip.
    #[reflect(min_value = 0.0, max_value = 0.1)]
    pub side_force_per_deg: f64,
}
