//! A replay is gzipped lines of JSON: a header, and then samples. These types, and those in them, are
//! its format: a field is never renamed, and one that is added has a default.

use super::shots::{read_models, read_shots, write_models, write_shots};
use boresight_sim::{
    flight::{Controls, Damage, FlightState, Systems},
    frame::{AircraftFrame, Event, Fate, Instruments, Looks, NodeChange, Ruin, Score, TimelineEntry},
    stats::{BodyEffects, PerWeapon, ShotEffects, WeaponKind},
    weapons::Shot,
    world::{
        AircraftId, Outlook, RunwayStates, Team,
        geometry::{Quat, Vec3},
    },
};
use fyrox::core::algebra::Quaternion;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const FORMAT: &str = "boresight-replay";
pub const VERSION: u32 = 1;
pub const TICKS_PER_SAMPLE: u64 = 4;
/// The most text in one replay.
pub const MOST_BYTES: u64 = 400 << 20;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: String,
    pub version: u32,
    pub title: String,
    /// In order of id.
    pub cast: Vec<Participant>,
    /// The mission's file, in base 64.
    pub scene: String,
}

#[derive(Serialize, Deserialize)]
pub struct Participant {
    name: String,
    team: Team,
    aircraft: String,
    player: bool,
    surface: bool,
    #[serde(with = "SavedLooks")]
    looks: Looks,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Looks")]
struct SavedLooks {
    prefab: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(default)]
    cockpit: String,
    radius_m: f64,
    #[serde(flatten, serialize_with = "write_models", deserialize_with = "read_models")]
    shots: PerWeapon<Option<String>>,
    hardpoints: Vec<Vec3>,
    #[serde(default)]
    effects: BodyEffects,
    #[serde(default)]
    shot_effects: Vec<(WeaponKind, ShotEffects)>,
    #[serde(default)]
    stores: Vec<boresight_sim::frame::StoreLooks>,
    #[serde(default)]
    reach_m: Option<f64>,
    #[serde(default)]
    radar_m: Option<f64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sample {
    pub tick: u64,
    /// Of those that are in the world or wrecked on the ground, in order of id.
    pub poses: Vec<Pose>,
    #[serde(flatten, serialize_with = "write_shots", deserialize_with = "read_shots")]
    pub shots: Vec<Shot>,
    /// Since the sample before, each with its tick.
    pub events: Vec<(u64, Event)>,
    pub news: Vec<TimelineEntry>,
    pub outlook: Outlook,
    pub surface_wind: Vec3,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scenery: Vec<NodeChange>,
    #[serde(default, skip_serializing_if = "RunwayStates::is_empty")]
    pub runways: RunwayStates,
    /// All of them, if they have changed since the sample before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruins: Option<Vec<Ruin>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pose {
    pub id: AircraftId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub wind: Vec3,
    /// A quaternion's i, j, k and w.
    pub orientation: [f64; 4],
    pub turret: Vec3,
    pub target: Option<AircraftId>,
    /// Pitch, roll, yaw and throttle.
    controls: [f64; 4],
    power: f64,
    airbrake: f64,
    load_g: f64,
    health: f64,
    fate: Fate,
    gone: bool,
    /// Whether each hardpoint holds a missile.
    loaded: Vec<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    systems: Option<Box<Systems>>,
    /// Shots left of each store, if any hangs on a pylon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stores: Vec<u32>,
    #[serde(default, skip_serializing_if = "Damage::is_none")]
    damage: Damage,
}

/// Fewer digits make a far smaller file.
fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub fn rounded(shots: &[Shot]) -> Vec<Shot> {
    shots
        .iter()
        .map(|shot| Shot {
            position: shot.position.map(hundredths),
            velocity: shot.velocity.map(hundredths),
            ..*shot
        })
        .collect()
}

impl Participant {
    pub fn of(aircraft: &AircraftFrame) -> Self {
        Self {
            name: aircraft.name.clone(),
            team: aircraft.team,
            aircraft: aircraft.aircraft.clone(),
            player: aircraft.player,
            surface: aircraft.is_surface(),
            looks: Looks::clone(&aircraft.looks),
        }
    }

    /// Its frame while it is not in the world.
    pub fn absent(self, id: AircraftId) -> AircraftFrame {
        let Self { name, team, aircraft, player, surface, looks } = self;
        AircraftFrame {
            id,
            name,
            team,
            aircraft,
            player,
            looks: Arc::new(looks),
            turret: surface.then(Vec3::z),
            gone: true,
            score: Score { waiting: true, ..Score::default() },
            ..AircraftFrame::default()
        }
    }
}

impl Pose {
    pub fn of(aircraft: &AircraftFrame) -> Self {
        let (state, controls) = (&aircraft.state, &aircraft.controls);
        Self {
            id: aircraft.id,
            position: state.position.map(hundredths),
            velocity: state.velocity.map(hundredths),
            wind: state.wind.map(f64::round),
            orientation: state.orientation.coords.map(|part| (part * 1e4).round() / 1e4).into(),
            turret: aircraft.turret.unwrap_or_default().map(hundredths),
            target: controls.target,
            controls: [controls.pitch, controls.roll, controls.yaw, controls.throttle].map(hundredths),
            power: hundredths(state.power),
            airbrake: hundredths(state.airbrake),
            load_g: hundredths(state.load_g),
            health: hundredths(aircraft.health),
            fate: aircraft.score.fate,
            damage: aircraft.damage,
            stores: if aircraft.looks.stores.iter().all(|store| store.places.is_empty()) {
                Vec::new()
            } else {
                aircraft.instruments.stores.clone()
            },
            gone: aircraft.gone,
            loaded: aircraft.instruments.reloading_s.iter().map(|left_s| *left_s == 0.0).collect(),
            systems: (state.systems != Systems::default()).then(|| state.systems.into()),
        }
    }

    /// Whether its numbers are ones that a flight could have had.
    pub fn is_sane(&self) -> bool {
        let levels =
            [self.power, self.airbrake, self.health].into_iter().chain(self.controls).chain(self.orientation);
        is_in_the_world(self.position, self.velocity)
            && self.wind.amax() < 1e3
            && self.turret.amax() <= 1.0
            && levels.into_iter().all(|level| level.abs() <= 1.0)
    }

    pub fn attitude(&self) -> Quat {
        Quat::try_new(Quaternion::from(self.orientation), 0.1).unwrap_or_default()
    }

    pub fn put_on(&self, aircraft: &mut AircraftFrame) {
        let Self {
            position,
            velocity,
            wind,
            power,
            airbrake,
            load_g,
            target,
            controls: [pitch, roll, yaw, throttle],
            ..
        } = *self;
        let systems = self.systems.as_deref().copied().unwrap_or_default();
        aircraft.state = FlightState {
            position,
            velocity,
            wind,
            power,
            airbrake,
            load_g,
            systems,
            orientation: self.attitude(),
            ..FlightState::default()
        };
        aircraft.controls = Controls { pitch, roll, yaw, throttle, target, ..Controls::default() };
        (aircraft.health, aircraft.gone, aircraft.turret) =
            (self.health, self.gone, aircraft.turret.map(|_| self.turret));
        aircraft.damage = self.damage;
        aircraft.score = Score { fate: self.fate, ..Score::default() };
        let reloading_s =
            self.loaded.iter().map(|loaded| if *loaded { 0.0 } else { f64::INFINITY }).collect();
        aircraft.instruments =
            Instruments { reloading_s, stores: self.stores.clone(), ..Instruments::default() };
    }
}

pub fn is_in_the_world(position: Vec3, velocity: Vec3) -> bool {
    position.amax() < 1e7 && velocity.amax() < 1e5
}
