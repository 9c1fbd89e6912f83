//! A mission such as any designer might make, from a seed: one flight with a few orders, and nobody who fires back.

mod orders;
mod places;

use super::{
    POINTS, Preset, Recipe,
    sketch::{Sketch, cruising_mps},
};
use crate::{
    scene::empty_scene,
    scripts::Mission,
    stats::{AircraftStats, Library, Tweak},
    story::{Aim, AircraftName, Formation, Objective, PilotName, Spawn},
    weapons::Loadout,
    world::{
        Stream, Weather, Wind, chance,
        geometry::{FORWARD, UP, Vec3, level_or, turned_right},
    },
};
use fyrox::{graph::SceneGraph, scene::Scene};
pub use orders::Errand;
use rand::{Rng, seq::SliceRandom};
use strum::VariantArray;

/// A flight has this long for each order.
const ORDER_S: f32 = 1200.0;
const FORMATIONS: [Formation; 4] = [Formation::Vic, Formation::Abreast, Formation::Echelon, Formation::Trail];

pub struct OrdinaryMission {
    pub scene: Scene,
    /// The mass that it is to be flown with.
    pub mass: Tweak,
    /// What is asked of the flight, order by order.
    pub errands: Vec<Errand>,
    /// The flight, its start and the map, in words.
    pub summary: String,
}

/// The flight that a mission is about.
struct Flyer<'a> {
    name: &'a str,
    stats: AircraftStats,
    count: u32,
    cruising_mps: f64,
}

impl OrdinaryMission {
    /// The name of the flight.
    pub const FLIGHT: &str = "Flight";

    /// `None` if `library` has no aircraft with a pilot who fights.
    pub fn new(seed: u64, library: &Library) -> Option<Self> {
        let mut rng = chance(seed, Stream::Sample);
        let preset = *Preset::VARIANTS.choose(&mut rng)?;
        let heights = Recipe { seed: rng.r#gen(), erosion: 0.0, ..Recipe::of(preset) }.generate(POINTS);
        let kinds = Vec::from_iter(library.aircraft.iter());
        let (name, stats) = kinds
            .choose_weighted(&mut rng, |(_, stats)| if stats.hovers() || stats.is_glider() { 1 } else { 4 })
            .ok()?;
        let pilots = library
            .pilots
            .iter()
            .filter(|(pilot, stats)| stats.mind.fights() && library.check_pilot_suits(name, pilot).is_ok());
        let pilot = Vec::from_iter(pilots).choose(&mut rng)?.0;
        let mut stats = AircraftStats::clone(stats);
        stats.mass_kg = (stats.mass_kg * rng.gen_range(0.7..1.3)).ceil();
        let count = if stats.is_glider() { 1 } else { *[1, 2, 2, 2, 3, 4, 4, 6].choose(&mut rng)? };
        let flyer = Flyer { name, count, cruising_mps: cruising_mps(&stats), stats };
        let mut sketch = Sketch::on(empty_scene(), heights.ground(), rng);
        sketch.scene.graph.add_node(heights.to_node());
        let (start, position, heading, mut spawn) = sketch.start(&flyer);
        let (orders, errands): (_, Vec<_>) = sketch.orders(&flyer, position, library).into_iter().unzip();
        (spawn.aircraft, spawn.pilot, spawn.orders) =
            (AircraftName(flyer.name.into()), PilotName(pilot.clone()), orders);
        let loadout = sketch.loadout(&flyer.stats, &errands, library);
        spawn.overrides = Errand::stores(&errands, library);
        spawn.loadout.0.clone_from(&loadout);
        sketch.add(Self::FLIGHT, spawn, position, heading);
        let (weather, timeout_s) = (sketch.weather(&flyer), ORDER_S * errands.len() as f32);
        let summary = format!(
            "{count} {name}{} of {} kg, {pilot}, {start}, {}, wind {} m/s",
            if loadout.is_empty() { loadout } else { format!("+{loadout}") },
            flyer.stats.mass_kg,
            preset.to_string().to_lowercase(),
            weather.winds[0].speed_mps
        );
        let mut mission = Mission::default();
        (mission.title, mission.briefing, mission.weather, mission.timeout_s) =
            (format!("Mission {seed}"), summary.clone(), weather, timeout_s);
        sketch.add("Mission", mission, Vec3::zeros(), FORWARD);
        sketch.add(
            "Stay alive",
            Objective { aim: Aim::Survive, time_limit_s: timeout_s, ..Objective::default() },
            Vec3::zeros(),
            FORWARD,
        );
        let mass = Tweak {
            file: format!("aircraft/{name}"),
            field: "mass_kg".into(),
            value: flyer.stats.mass_kg.to_string(),
        };
        Some(Self { scene: sketch.scene, mass, errands, summary })
    }
}

impl Sketch {
    /// The kind of start in words, its place and heading, and the flight that makes it.
    fn start(&mut self, flyer: &Flyer) -> (&'static str, Vec3, Vec3, Spawn) {
        let (formation, speed_mps) =
            (FORMATIONS[self.rng.gen_range(0..FORMATIONS.len())], flyer.cruising_mps);
        let spawn = Spawn {
            player: true,
            count: flyer.count,
            formation,
            spacing_m: self.rng.gen_range(4..16) as f32 * 10.0,
            speed_mps: speed_mps.round() as f32,
            ..Spawn::default()
        };
        if flyer.stats.is_glider() {
            let (strip, off) = (self.runway(flyer).1, self.rng.gen_range(-0.5..0.5));
            let place = strip.threshold - turned_right(strip.direction, off) * 11_000.0;
            return (
                "gliding in",
                place + UP * 3200.0,
                turned_right(strip.direction, off),
                Spawn { speed_mps: 190.0, slope_deg: -12.0, ..spawn },
            );
        }
        if flyer.stats.gear.is_some() && self.rng.gen_bool(0.45) {
            let (strip, spacing_m) = (self.runway(flyer).1, self.rng.gen_range(2..13) as f32 * 10.0);
            let spacing_m = spacing_m.max((2.2 * flyer.stats.radius_m).ceil() as f32);
            return (
                "parked",
                strip.point(self.rng.gen_range(50.0..500.0), 0.0),
                strip.direction,
                Spawn { parked: true, spacing_m, ..spawn },
            );
        }
        let place = self.anywhere();
        let heading = turned_right(level_or(-place, FORWARD), self.rng.gen_range(-1.5..1.5));
        let (start, height_m) = if self.rng.gen_bool(0.5) {
            ("low", self.rng.gen_range(120.0..300.0))
        } else {
            ("high", self.rng.gen_range(600.0..2000.0))
        };
        let top_m = self.top_between(place - heading * 800.0, place + heading * (8.0 * speed_mps), 800.0);
        (start, place + UP * (top_m + height_m - place.y), heading, spawn)
    }

    /// The name of one of its loadouts, or none. An attack gets one that is of use against the target, if there is one.
    fn loadout(&mut self, stats: &AircraftStats, errands: &[Errand], library: &Library) -> String {
        let mut names = Vec::from_iter(stats.loadout_names().cloned());
        names.extend(stats.missiles.as_ref().map(|_| String::new()));
        let is_for_the_ground = |name: &&String| {
            let stores = Loadout::carrying(stats, stats.loadout(name).unwrap_or_default(), library).stores;
            stores.iter().any(|store| store.is_for(true))
        };
        let attacks = errands.iter().any(|errand| matches!(errand, Errand::Attack(..)));
        let suited = Vec::from_iter(names.iter().filter(|name| attacks && is_for_the_ground(name)));
        suited
            .choose(&mut self.rng)
            .copied()
            .or_else(|| names.choose(&mut self.rng))
            .cloned()
            .unwrap_or_default()
    }

    /// Winds are in scale with the aircraft, and stronger where it has no need of a runway.
    fn weather(&mut self, flyer: &Flyer) -> Weather {
        let strongest_mps = flyer.cruising_mps * if self.has_runway() { 0.12 } else { 0.25 };
        let speed_mps = (strongest_mps * self.rng.gen_range(-0.15..1.0f64).max(0.0)).round() as f32;
        let from_deg = self.rng.gen_range(0..33) as f32 * 10.0;
        let aloft = Wind {
            altitude_m: 4000.0,
            from_deg: from_deg + 30.0,
            speed_mps: (speed_mps * self.rng.gen_range(1.0..2.0)).round(),
        };
        Weather {
            winds: vec![Wind { altitude_m: 0.0, from_deg, speed_mps }, aloft],
            gusts_mps: (speed_mps * self.rng.gen_range(0.0..0.4)).round(),
            rain: if self.rng.gen_bool(0.15) { 0.5 } else { 0.0 },
            ..Weather::default()
        }
    }
}
