//! A climate's numbers, as the shaders take them.

use boresight_sim::stats::{ClimateStats, PlantStats, Tint};
use fyrox::{core::algebra::Vector4, material::Material};

/// The shader properties that [`apply`] sets. Most are a colour, with one more number as w.
pub(super) const PROPERTIES: [&str; 16] = [
    "beachPaint",
    "openPaint",
    "woodsPaint",
    "uplandPaint",
    "rockPaint",
    "peaksPaint",
    "firstCrop",
    "secondCrop",
    "hedgePaint",
    "lowLeaves",
    "highLeaves",
    "lowShape",
    "highShape",
    "deepPaint",
    "shallowPaint",
    "yardPaint",
];

pub(crate) fn apply(climate: &ClimateStats, material: &mut Material) {
    let ClimateStats { ground, fields, plants, buildings, water, .. } = *climate;
    let with = |tint: Tint, w: f64| tint.channels().push(w as f32);
    let shape =
        |plant: PlantStats| Vector4::new(plant.radius_m, plant.height_m, plant.trunk, plant.widest).cast();
    let values: [Vector4<f32>; PROPERTIES.len()] = [
        with(ground.beach, 0.0),
        with(ground.open, 0.0),
        with(ground.woods, plants.woods_share),
        with(ground.upland, ground.upland_m),
        with(ground.rock, ground.strata),
        with(ground.peaks, ground.peaks_m),
        with(fields.first_crop, fields.share),
        with(fields.second_crop, fields.width_m),
        with(fields.hedge, 0.0),
        with(plants.low.color, plants.thickness),
        with(plants.high.color, plants.open_thickness),
        shape(plants.low),
        shape(plants.high),
        with(water.deep, 0.0),
        with(water.shallow, 0.0),
        with(buildings.yards, 0.0),
    ];
    PROPERTIES.into_iter().zip(values).for_each(|(name, value)| material.set_property(name, value));
}
