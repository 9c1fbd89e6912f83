//! Draws a [`Ground`] with its trees, and the sea, sky and clouds around it.
//!
//! The engine's terrain draws at half its height map's resolution, and with cracks. This draws the
//! very triangles that aircraft hit, so a `Terrain` node only holds the heights.

mod clouds;
mod land;
mod layers;
mod runway;
mod shadows;
mod surface;
mod survey;
mod tile;
mod trees;

pub use layers::PaintedLayers;

use super::{
    Daylight,
    shading::{daylight::DECK_M, lamps::Lamps, shaders::GameShader},
};
use crate::{
    options::Quality,
    view::shading::{climate, materials},
};
use boresight_sim::{
    scripts::Mission,
    stats::ClimateStats,
    world::{Ground, Outlook, Weather, geometry::Vec3},
};
use clouds::Cloud;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        math::aabb::AxisAlignedBoundingBox,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::{Base, BaseBuilder},
        mesh::{
            RenderPath,
            surface::{SurfaceData, SurfaceResource},
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use land::Land;
use std::ops::{Deref, DerefMut};

/// After the ground, so that hidden sky is never shaded, and before all that the engine sorts itself.
const SKY_ORDER: u64 = u32::MAX as u64;

/// The horizon begins to curve at this height, as `sky.glsl` has it.
const CURVED_ABOVE_M: f32 = 8000.0;
const CLOUDS_SEEN_M: f32 = 40_000.0;

/// Inland, a map with a coast stands in a lake. One that is dry all round has land up to its edge.
fn lake_radius_m(ground: &Ground) -> f64 {
    let (columns, rows) = (ground.points.x, ground.points.y);
    let ends = (0..columns).flat_map(|column| [(column, 0), (column, rows - 1)]);
    let sides = (0..rows).flat_map(|row| [(0, row), (columns - 1, row)]);
    let has_coast =
        columns.min(rows) == 0 || ends.chain(sides).any(|(column, row)| ground.bed_m(column, row) <= 0.0);
    if has_coast { 0.62 * ground.size_m().max().max(1.0) } else { 1.0 }
}

/// A node that draws land, sea and sky with a `mission`'s clouds, and must never be saved. It shares
/// what has not changed with the `previous` one.
pub fn landscape(ground: &Ground, mission: &Mission, light: Daylight, previous: Option<&Node>) -> Node {
    painted_landscape(ground, &PaintedLayers::default(), mission, light, previous)
}

/// The same, with a terrain's painted `layers` over the automatic colours.
pub fn painted_landscape(
    ground: &Ground,
    layers: &PaintedLayers,
    mission: &Mission,
    light: Daylight,
    previous: Option<&Node>,
) -> Node {
    let old_tiles = previous
        .and_then(|node| node.cast::<Landscape>()?.parts.as_ref()?.land.as_ref())
        .map_or(&[][..], Land::tiles);
    let clouds = clouds::clouds(mission.cloud_base_m);
    let lake = (ground.origin + ground.size_m() * 0.5).push(lake_radius_m(ground)).cast();
    let half_box = |up| {
        SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_translation(
            &[0.0, up, 0.0].into(),
        )))
    };
    let parts = Parts {
        land: (ground.points.min() > 1).then(|| {
            Land::new(ground, layers, &light, &clouds[..clouds::count(mission.cloud_cover)], old_tiles)
        }),
        groves: [4000, 12_000].map(trees::grove),
        clouds: (clouds, materials::cloud(&light)),
        sky: ([0.5, -0.5].map(half_box), materials::sky_and_sea(&light, mission.inland.then_some(lake))),
        starry_sky: materials::starry_sky(&light),
        is_dark: light.is_dark(),
        runways: ground
            .runways
            .iter()
            .map(|strip| (runway::tarmac(strip), runway::bounds(strip), materials::runway(strip, &light)))
            .collect(),
        cloud_base_m: mission.cloud_base_m,
        cloud_state: (0, Vector3::zeros()),
        deck: (materials::deck(&light), false),
        shown: None,
    };
    let node = Node::new(Landscape {
        base: BaseBuilder::new().with_name("Landscape").build_base(),
        parts: Some(parts),
    });
    set_climate(&node, &ClimateStats::default());
    node
}

/// Gives a [`landscape`] the ground, plants and water of a `climate`. It starts as a temperate one.
pub fn set_climate(node: &Node, climate: &ClimateStats) {
    let Some(parts) = node.cast::<Landscape>().and_then(|landscape| landscape.parts.as_ref()) else { return };
    let materials = parts.land.iter().flat_map(Land::materials).chain(&parts.sky.1);
    materials.for_each(|material| climate::apply(climate, &mut material.data_ref()));
}

/// Readies a [`landscape`] for a player's eye, and returns how deep in cloud that is, from 0 to 1.
/// Until then it draws no trees or clouds, which would only hide a map from its designer.
pub(super) fn watch_from(
    node: &mut Node,
    eye: Vec3,
    ground: &Ground,
    quality: Quality,
    outlook: Outlook,
) -> f32 {
    let Some(parts) = node.cast_mut::<Landscape>().and_then(|landscape| landscape.parts.as_mut()) else {
        return 0.0;
    };
    parts.shown = Some((quality, ground.clearance_m(eye) < trees::SEEN_WITHIN_M));
    let top_m = outlook.cloud_base_m + DECK_M.0;
    parts.deck.1 = outlook.cloud_cover > 0.99 && eye.y as f32 > top_m + DECK_M.1;
    if parts.deck.1 {
        parts.deck.0.data_ref().set_property("paint", Vector3::x().push(0.0) * top_m);
    }
    let (count, moved) =
        (clouds::count(outlook.cloud_cover), Vector3::y() * (outlook.cloud_base_m - parts.cloud_base_m));
    if std::mem::replace(&mut parts.cloud_state, (count, moved)).1 != moved {
        parts.clouds.1.data_ref().set_property("paint", moved.push(0.0));
    }
    parts.clouds.0[..count].iter().map(|cloud| cloud.mist_at(eye.cast() - moved)).fold(0.0, f32::max)
}

/// Readies a [`landscape`] for the editor's camera, and gives the light there, from the `clear` light of the hour.
/// Near the ground it is as a player sees it. From higher up, haze, trees and clouds would only hide the map.
pub fn show_to_designer(
    node: &mut Node,
    eye: Vec3,
    ground: &Ground,
    mission: &Mission,
    clear: Daylight,
) -> Daylight {
    let is_near = ground.clearance_m(eye) < trees::SEEN_WITHIN_M;
    let Mission { cloud_cover, cloud_base_m, weather: Weather { fog, rain, .. }, .. } = *mission;
    let outlook = Outlook { cloud_cover: if is_near { cloud_cover } else { 0.0 }, cloud_base_m, fog, rain };
    watch_from(node, eye, ground, Quality::High, outlook);
    let light = if is_near { clear.under(outlook, eye.y as f32) } else { clear.cleared() };
    relight(node, &light);
    light
}

/// Puts a [`landscape`] in another light.
pub(super) fn relight(node: &mut Node, light: &Daylight) {
    let Some(parts) = node.cast_mut::<Landscape>().and_then(|landscape| landscape.parts.as_mut()) else {
        return;
    };
    parts.is_dark = light.is_dark();
    let land = parts
        .land
        .iter()
        .flat_map(Land::materials)
        .chain(parts.runways.iter().map(|(.., material)| material));
    land.chain(&parts.sky.1)
        .chain([&parts.clouds.1, &parts.deck.0, &parts.starry_sky])
        .for_each(|material| light.apply(&mut material.data_ref()));
}

#[derive(Clone, Debug)]
struct Parts {
    land: Option<Land>,
    /// A thin one and a dense one.
    groves: [SurfaceResource; 2],
    clouds: (Vec<Cloud>, MaterialResource),
    /// The height that the clouds were made at. Then how many show now, and how far they have moved.
    cloud_base_m: f32,
    cloud_state: (usize, Vector3<f32>),
    /// A solid deck of cloud, and whether the eye is over it.
    deck: (MaterialResource, bool),
    runways: Vec<(SurfaceResource, AxisAlignedBoundingBox, MaterialResource)>,
    /// The sky, and the open sea.
    sky: ([SurfaceResource; 2], [MaterialResource; 2]),
    /// It takes the plain sky's place in the dark and from high up, and costs more.
    starry_sky: MaterialResource,
    is_dark: bool,
    /// The player's quality, and whether they are low enough to see trees.
    shown: Option<(Quality, bool)>,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b7f4e63-52d9-4a1c-8e35-c9a1d06f7b84")]
#[reflect(derived_type = "Node")]
struct Landscape {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    parts: Option<Parts>,
}

impl NodeTrait for Landscape {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let (eye, frustum, lamps) =
            (context.observer_position.translation, context.frustum, Lamps::in_view(context));
        let mut draw = |surface: &SurfaceResource, material: &MaterialResource, order| {
            let instance = SurfaceInstanceData { node_handle: self.handle(), ..Default::default() };
            context.storage.push(surface, material, RenderPath::Forward, order, instance);
        };
        let Some(parts) = &self.parts else { return RdcControlFlow::Continue };
        let (([above, below], [plain_sky, sea]), is_high) = (&parts.sky, eye.y > CURVED_ABOVE_M);
        draw(above, if parts.is_dark || is_high { &parts.starry_sky } else { plain_sky }, SKY_ORDER);
        draw(below, if parts.deck.1 { &parts.deck.0 } else { sea }, SKY_ORDER);
        if is_high {
            draw(below, &parts.starry_sky, SKY_ORDER + 1);
        }
        if parts.deck.1 {
            return RdcControlFlow::Continue;
        }
        let in_sight = |bounds: &AxisAlignedBoundingBox| {
            frustum.is_none_or(|frustum| frustum.is_intersects_aabb(bounds))
        };
        // Low quality draws everything as if it were further off.
        let remoteness = if matches!(parts.shown, Some((Quality::Low, _))) { 1.7 } else { 1.0 };
        if let Some(land) = &parts.land {
            land.draw(eye, remoteness, &in_sight, &lamps, &mut draw);
            if let Some((quality, true)) = parts.shown {
                draw(&parts.groves[usize::from(quality != Quality::Low)], &land.trees_around(eye, &lamps), 0);
            }
        }
        for (surface, bounds, material) in &parts.runways {
            draw(surface, &lamps.shine_on(material, GameShader::Runway.plain(), bounds), 0);
        }
        let (count, moved) = parts.cloud_state;
        for cloud in parts.clouds.0[..count].iter().filter(|cloud| {
            in_sight(&AxisAlignedBoundingBox::from_min_max(
                cloud.bounds.min + moved,
                cloud.bounds.max + moved,
            ))
        }) {
            let distance = (cloud.bounds.center() - eye).norm();
            if distance * remoteness < CLOUDS_SEEN_M {
                draw(&cloud.surface, &parts.clouds.1, distance as u64);
            }
        }
        RdcControlFlow::Continue
    }
}

impl Deref for Landscape {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Landscape {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::generate::Heights;

    #[test]
    fn only_a_map_with_a_coast_has_water_round_it() {
        let radius_m = |west_edge_m| {
            lake_radius_m(&Heights::from_fn(8000.0, 9, |x, _| west_edge_m + 900.0 * (1.0 - x)).ground())
        };
        assert!(radius_m(-50.0) > 4000.0 && radius_m(50.0) <= 1.0);
    }
}
