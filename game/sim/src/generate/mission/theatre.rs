//! The map and the sky that a mission is generated in.

use super::MissionKind;
use crate::{
    generate::{Heights, POINTS, Preset, Recipe},
    scene::empty_scene,
    scripts::Mission,
    story::ClimateName,
    world::{Chance, Ground, Wind},
};
use fyrox::{graph::SceneGraph, scene::Scene};
use rand::Rng;

const SIZE_M: f32 = 40_000.0;

/// Where a generated mission is set.
pub struct Theatre {
    /// It holds the map and nothing else.
    pub scene: Scene,
    pub heights: Heights,
    /// The climate, the rivers, the sky and the boundary. The words, the timeout and Sensors are replaced.
    pub rules: Mission,
    /// With none, the seed gives the mission one.
    pub title: Option<String>,
}

impl Theatre {
    pub(super) fn generated(kind: MissionKind, rng: &mut Chance) -> Self {
        // A raid needs hills to hide behind.
        let presets = [Preset::Mountains, Preset::Canyon, Preset::Islands, Preset::Plains];
        let preset = presets[rng.gen_range(0..if kind == MissionKind::Raid { 2 } else { 4 })];
        let (height_m, sea_level, climates) = match preset {
            Preset::Mountains => (1100.0..1700.0, 0.1, ["temperate", "arctic", "tropical"]),
            Preset::Canyon => (450.0..750.0, 0.03, ["desert", "desert", "arctic"]),
            Preset::Islands => (500.0..900.0, 0.42, ["tropical", "tropical", "temperate"]),
            Preset::Plains => (220.0..420.0, 0.15, ["temperate", "desert", "arctic"]),
        };
        let recipe = Recipe {
            size_m: SIZE_M,
            height_m: rng.gen_range(height_m),
            sea_level,
            seed: rng.r#gen(),
            ..Recipe::of(preset)
        };
        let (heights, mut scene, mut rules) = (recipe.generate(POINTS), empty_scene(), Mission::default());
        scene.graph.add_node(heights.to_node());
        rules.climate = ClimateName(climates[rng.gen_range(0..3)].into());
        (rules.rivers, rules.boundary_radius_m) = (rules.climate.0 != "desert", 0.5 * SIZE_M);
        rules.time_of_day_h = rng.gen_range(28..=68) as f32 / 4.0;
        rules.cloud_cover = rng.gen_range(0..=5) as f32 / 10.0;
        rules.cloud_base_m = 100.0 * rng.gen_range(30..=42) as f32;
        let (from_deg, speed_mps) = (10.0 * rng.gen_range(0..36) as f32, rng.gen_range(1..=7) as f32);
        rules.weather.winds = vec![Wind { altitude_m: 0.0, from_deg, speed_mps }];
        Self { scene, heights, rules, title: None }
    }

    pub(super) fn ground(&self) -> Ground {
        if self.rules.rivers { self.heights.ground_with_rivers() } else { self.heights.ground() }
    }
}
