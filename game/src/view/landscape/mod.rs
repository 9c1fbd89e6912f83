//! Draws a [`Ground`] with its trees, and the sea, sky and clouds around it.
//!
//! The engine's terrain draws at half its height map's resolution, and with cracks. This draws the
//! very triangles that aircraft hit, so a `Terrain` node only holds the heights.

mod cloud_field;
mod clouds;
mod cover;
mod drawing;
mod land;
mod layers;
mod runway;
mod shadows;
mod surface;
mod survey;
mod tile;
mod trees;
mod works;

pub use layers::PaintedLayers;

use super::{
    Daylight,
    shading::{daylight::DECK_M, shaders::GameShader},
};
use crate::{
    options::Quality,
    view::shading::{climate, materials},
};
use boresight_sim::{
    frame::Ruin,
    scripts::Mission,
    stats::ClimateStats,
    world::{Ground, Outlook, Weather, geometry::Vec3},
};
use cloud_field::CloudField;
use drawing::{LandscapeDrawing, SKY_ORDER};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        math::aabb::AxisAlignedBoundingBox,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        base::{Base, BaseBuilder},
        mesh::surface::{SurfaceData, SurfaceResource},
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use land::Land;
use std::ops::{Deref, DerefMut};
use works::WorksView;

/// The horizon begins to curve at this height, as `sky.glsl` has it.
const CURVED_ABOVE_M: f32 = 8000.0;
/// Low quality draws everything as if it were this many times as far, and the hills round a map are always this much coarser.
const LOW_REMOTENESS: f32 = 1.7;
const HILLS_REMOTENESS: f32 = 2.0;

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
    let clouds = CloudField::new(mission.cloud_base_m, mission.cloud_cover, &light);
    let land = (ground.points.min() > 1)
        .then(|| Land::new(ground, layers, &light, &clouds.shade, old_tiles, ground.beyond.is_some()));
    let hills = |hills: &Ground| {
        Land::new(hills, &PaintedLayers::default(), &light, &clouds.shade, &[], true).around(ground)
    };
    let lake = (ground.origin + ground.size_m() * 0.5).push(ground.lake_radius_m()).cast();
    let half_box = |up| {
        SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_translation(
            &[0.0, up, 0.0].into(),
        )))
    };
    let parts = Parts {
        works: land.as_ref().map(|land| WorksView::new(ground, &land.maps, &light)),
        hills: ground.beyond.as_deref().map(hills),
        land,
        clouds,
        sky: ([0.5, -0.5].map(half_box), materials::sky_and_sea(&light, mission.inland.then_some(lake))),
        starry_sky: materials::starry_sky(&light),
        is_dark: light.is_dark(),
        runways: ground
            .runways
            .iter()
            .map(|strip| (runway::tarmac(strip), runway::bounds(strip), materials::runway(strip, &light)))
            .collect(),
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

/// Gives a [`landscape`] the ground, plants, buildings and water of a `climate`. It starts as a temperate one.
pub fn set_climate(node: &Node, climate: &ClimateStats) {
    let Some(parts) = node.cast::<Landscape>().and_then(|landscape| landscape.parts.as_ref()) else { return };
    parts.works.iter().for_each(|works| works.set_climate(climate));
    let materials = parts.land.iter().chain(&parts.hills).flat_map(Land::materials).chain(&parts.sky.1);
    materials.for_each(|material| climate::apply(climate, &mut material.data_ref()));
}

fn parts_of(node: &mut Node) -> Option<&mut Parts> {
    node.cast_mut::<Landscape>()?.parts.as_mut()
}

/// Shows a [`landscape`]'s buildings as they are at game time `seconds`.
pub(super) fn show_ruins(node: &mut Node, ruins: &[Ruin], seconds: f64) {
    parts_of(node)
        .into_iter()
        .flat_map(|parts| &mut parts.works)
        .for_each(|works| works.show_ruins(ruins, seconds));
}

/// Readies a [`landscape`] for a player's eye, with its clouds `drift_m` along x and z, and returns how deep in cloud that is, from 0 to 1.
/// Until then it draws no trees or clouds, which would only hide a map from its designer.
pub(super) fn watch_from(
    node: &mut Node,
    eye: Vec3,
    ground: &Ground,
    quality: Quality,
    (outlook, drift_m): (Outlook, Vector2<f64>),
) -> f32 {
    let Some(parts) = parts_of(node) else { return 0.0 };
    parts.shown = Some((quality, ground.clearance_m(eye)));
    let top_m = outlook.cloud_base_m + DECK_M.0;
    parts.deck.1 = outlook.cloud_cover > 0.99 && eye.y as f32 > top_m + DECK_M.1;
    if parts.deck.1 {
        parts.deck.0.data_ref().set_property("paint", Vector3::x().push(0.0) * top_m);
    }
    parts.clouds.set(outlook, drift_m);
    let shaded = parts
        .land
        .iter()
        .flat_map(Land::materials)
        .chain(parts.works.iter().flat_map(|works| &works.materials));
    shaded.for_each(|material| material.data_ref().set_property("drift", parts.clouds.drift()));
    parts.clouds.mist_at(eye.cast())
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
    watch_from(node, eye, ground, Quality::High, (outlook, Vector2::zeros()));
    let light = if is_near { clear.under(outlook, eye.y as f32) } else { clear.cleared() };
    relight(node, &light);
    light
}

/// Puts a [`landscape`] in another light.
pub(super) fn relight(node: &mut Node, light: &Daylight) {
    let Some(parts) = parts_of(node) else { return };
    parts.is_dark = light.is_dark();
    let land = (parts.land.iter().chain(&parts.hills).flat_map(Land::materials))
        .chain(parts.works.iter().flat_map(|works| &works.materials))
        .chain(parts.runways.iter().map(|(.., material)| material));
    land.chain(&parts.sky.1)
        .chain([&parts.clouds.material, &parts.deck.0, &parts.starry_sky])
        .for_each(|material| light.apply(&mut material.data_ref()));
}

#[derive(Clone, Debug)]
struct Parts {
    land: Option<Land>,
    /// The land beyond the map.
    hills: Option<Land>,
    works: Option<WorksView>,
    clouds: CloudField,
    /// A solid deck of cloud, and whether the eye is over it.
    deck: (MaterialResource, bool),
    runways: Vec<(SurfaceResource, AxisAlignedBoundingBox, MaterialResource)>,
    /// The sky, and the open sea.
    sky: ([SurfaceResource; 2], [MaterialResource; 2]),
    /// It takes the plain sky's place in the dark and from high up, and costs more.
    starry_sky: MaterialResource,
    is_dark: bool,
    /// The player's quality, and how far they are over the ground in metres.
    shown: Option<(Quality, f64)>,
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
        if let Some(parts) = &self.parts {
            let remoteness =
                if matches!(parts.shown, Some((Quality::Low, _))) { LOW_REMOTENESS } else { 1.0 };
            let mut drawing = LandscapeDrawing::new(self.handle(), remoteness, context);
            parts.draw_sky(&mut drawing);
            if !parts.deck.1 {
                parts.draw_land(&mut drawing);
                parts.clouds.draw(&mut drawing);
            }
        }
        RdcControlFlow::Continue
    }
}

impl Parts {
    fn draw_sky(&self, drawing: &mut LandscapeDrawing) {
        let (([above, below], [plain_sky, sea]), is_high) = (&self.sky, drawing.eye.y > CURVED_ABOVE_M);
        drawing.draw(above, if self.is_dark || is_high { &self.starry_sky } else { plain_sky }, SKY_ORDER);
        drawing.draw(below, if self.deck.1 { &self.deck.0 } else { sea }, SKY_ORDER);
        if is_high {
            drawing.draw(below, &self.starry_sky, SKY_ORDER + 1);
        }
    }

    fn draw_land(&self, drawing: &mut LandscapeDrawing) {
        self.hills.iter().for_each(|hills| hills.draw(HILLS_REMOTENESS * drawing.remoteness, drawing));
        if let Some(land) = &self.land {
            land.draw(drawing.remoteness, drawing);
            self.shown.iter().for_each(|(_, clearance_m)| land.plants.draw(*clearance_m, drawing));
        }
        self.works.iter().for_each(|works| works.draw(self.is_dark, drawing));
        for (surface, bounds, material) in &self.runways {
            drawing.draw_lit(surface, (material, GameShader::Runway.plain()), bounds, 0);
        }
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
