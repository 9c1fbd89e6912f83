//! How the land, the plants, the water and the sky of a mission look. None of it changes a run.

use fyrox::core::{algebra::Vector3, reflect::prelude::*};
use serde::Deserialize;

/// A file in `data/climates`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct ClimateStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub version: u32,
    /// The colours of the land, and the heights at which they change.
    pub ground: GroundStats,
    /// The farmland on flat, low ground.
    pub fields: FieldStats,
    /// What grows.
    pub plants: PlantCover,
    /// How towns and other sites look. Leave this out for the temperate ones.
    #[serde(default)]
    pub buildings: BuildingStats,
    /// The sea and the lakes.
    pub water: WaterStats,
    /// How the air differs from a temperate one.
    pub sky: SkyStats,
}

/// A climate's land.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GroundStats {
    /// The (red, green, blue) of the shore.
    pub beach: Tint,
    /// The (red, green, blue) of low, open ground.
    pub open: Tint,
    /// The (red, green, blue) of woods and scrub.
    pub woods: Tint,
    /// The (red, green, blue) of high ground.
    pub upland: Tint,
    /// The (red, green, blue) of steep ground.
    pub rock: Tint,
    /// The (red, green, blue) of the highest ground, such as snow.
    pub peaks: Tint,
    /// High ground begins at about this height, and plants end there.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub upland_m: f64,
    /// The highest ground begins at about this height.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub peaks_m: f64,
    /// How strongly rock is banded by height.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub strata: f64,
}

/// A climate's farmland.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct FieldStats {
    /// About this share of the flat, low ground is farmed.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub share: f64,
    /// The width of a row of fields.
    #[reflect(min_value = 50.0, max_value = 2000.0)]
    pub width_m: f64,
    /// The (red, green, blue) of one crop. Each field's is somewhere between the two.
    pub first_crop: Tint,
    /// The (red, green, blue) of the other crop.
    pub second_crop: Tint,
    /// The (red, green, blue) of the lines between fields.
    pub hedge: Tint,
}

/// A climate's plants.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct PlantCover {
    /// About this share of the flat ground that is not farmed is wooded. Slopes have more.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub woods_share: f64,
    /// How thickly plants stand in woods and hedges.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub thickness: f64,
    /// How thickly plants and boulders stand elsewhere.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub open_thickness: f64,
    /// The commonest plant near the sea.
    pub low: PlantStats,
    /// The commonest plant near the high ground.
    pub high: PlantStats,
}

/// One kind of tree or bush.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct PlantStats {
    /// The (red, green, blue) of its leaves.
    pub color: Tint,
    /// Its height. Each is up to 30% off.
    #[reflect(min_value = 0.5, max_value = 60.0)]
    pub height_m: f64,
    /// The radius of its crown.
    #[reflect(min_value = 0.2, max_value = 30.0)]
    pub radius_m: f64,
    /// The share of its height that is bare trunk.
    #[reflect(min_value = 0.0, max_value = 0.95)]
    pub trunk: f64,
    /// How far up its crown it is widest. At 0 it is a cone.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub widest: f64,
}

/// A climate's towns.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct BuildingStats {
    /// The (red, green, blue) of one wall. Each house's is somewhere between the two.
    pub first_wall: Tint,
    /// The (red, green, blue) of the other wall.
    pub second_wall: Tint,
    /// The (red, green, blue) of one roof. Each house's is somewhere between the two.
    pub first_roof: Tint,
    /// The (red, green, blue) of the other roof.
    pub second_roof: Tint,
    /// The (red, green, blue) of the ground between the houses.
    pub yards: Tint,
    /// The share of a house's height that is roof. At 0 it is flat.
    #[reflect(min_value = 0.0, max_value = 0.7)]
    pub roof_share: f64,
    /// How far a roof's ends slope: from 0, for gables, to 1, for a point.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub hips: f64,
}

impl Default for BuildingStats {
    fn default() -> Self {
        Self {
            first_wall: Tint(0.9, 0.87, 0.78),
            second_wall: Tint(0.74, 0.6, 0.48),
            first_roof: Tint(0.72, 0.3, 0.2),
            second_roof: Tint(0.36, 0.31, 0.33),
            yards: Tint(0.47, 0.53, 0.36),
            roof_share: 0.42,
            hips: 0.0,
        }
    }
}

/// A climate's water.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct WaterStats {
    /// The (red, green, blue) of deep water.
    pub deep: Tint,
    /// The (red, green, blue) of shallow water.
    pub shallow: Tint,
}

/// A climate's air.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SkyStats {
    /// The (red, green, blue) that the horizon takes on by day.
    pub tint: Tint,
    /// How much of that it takes on.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub tint_share: f64,
    /// How thick the air looks, as a share of the usual. It does not change who sees whom.
    #[reflect(min_value = 0.2, max_value = 4.0)]
    pub haze: f64,
}

/// Red, green and blue, as they appear on screen in full light.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
pub struct Tint(
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
);

impl Tint {
    /// Each from 0 to 1.
    pub fn channels(self) -> Vector3<f32> {
        Vector3::new(self.0, self.1, self.2).cast()
    }
}

impl Default for ClimateStats {
    /// The shipped temperate one.
    fn default() -> Self {
        super::built_in::CLIMATES["temperate"]
    }
}
