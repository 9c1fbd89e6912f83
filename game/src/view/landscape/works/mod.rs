//! Draws what sites have built. Each district's meshes are made when they are first seen.

mod district;
mod draping;
mod faces;
mod fittings;
mod mason;
mod shapes;

use super::{
    drawing::{LandscapeDrawing, PAVING_ORDER},
    tile::{FINEST_CELLS, distance_to},
};
use crate::view::shading::{
    daylight::Daylight,
    materials::GroundMaps,
    shaders::{GameShader, ShaderVariant},
};
use boresight_sim::{frame::Ruin, stats::ClimateStats, world::Ground};
use district::{District, DistrictMesh, WorksLook, falling_mesh};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3, Vector4},
        parking_lot::Mutex,
    },
    fxhash::FxHashMap,
    material::MaterialResource,
    scene::mesh::surface::SurfaceResource,
};
use std::sync::Arc;

/// Each mesh, the distances in metres between which it is drawn, and the number of its material.
const MESHES: [(DistrictMesh, std::ops::Range<f32>, usize); 6] = [
    (DistrictMesh::Paving, 0.0..2600.0, 0),
    (DistrictMesh::MainPaving, 2600.0..14_000.0, 0),
    (DistrictMesh::Whole, 0.0..2000.0, 1),
    (DistrictMesh::Plain, 2000.0..11_000.0, 1),
    (DistrictMesh::Large, 11_000.0..30_000.0, 1),
    (DistrictMesh::Beacons, 0.0..60_000.0, 2),
];
const SHADERS: [ShaderVariant; 3] = [
    GameShader::Paving.plain(),
    ShaderVariant { is_one_sided: true, ..GameShader::Building.plain() },
    GameShader::Beacon.plain(),
];
/// A building sinks into its dust in this time.
const FALL_S: f64 = 2.5;

#[derive(Debug, Default)]
struct WorksMeshes {
    look: WorksLook,
    made: FxHashMap<(usize, DistrictMesh), Option<SurfaceResource>>,
}

#[derive(Clone, Debug)]
pub struct WorksView {
    ground: Ground,
    districts: Vec<District>,
    /// For each of `SHADERS`.
    pub materials: [MaterialResource; 3],
    meshes: Arc<Mutex<WorksMeshes>>,
    ruins: Vec<Ruin>,
    /// Each building that is on its way down, with its height and when it began to fall.
    falling: Vec<(SurfaceResource, f64, f64)>,
    seconds: f64,
}

impl WorksView {
    pub fn new(ground: &Ground, maps: &GroundMaps, light: &Daylight) -> Self {
        let look = WorksLook { sun: light.sun.cast(), ..WorksLook::default() };
        Self {
            districts: District::all_of(ground),
            materials: SHADERS.map(|variant| maps.material(variant, light)),
            meshes: Arc::new(Mutex::new(WorksMeshes { look, ..WorksMeshes::default() })),
            ground: ground.clone(),
            ruins: Vec::new(),
            falling: Vec::new(),
            seconds: 0.0,
        }
    }

    pub fn set_climate(&self, climate: &ClimateStats) {
        let mut meshes = self.meshes.lock();
        (meshes.look.climate, meshes.made) = (*climate, FxHashMap::default());
    }

    /// Shows the buildings as they are at game time `seconds`. A replay may go back, or name one that is no longer there.
    pub fn show_ruins(&mut self, ruins: &[Ruin], seconds: f64) {
        let is_running_on = (0.0..1.0).contains(&(seconds - std::mem::replace(&mut self.seconds, seconds)));
        self.falling.retain(|(.., since_s)| (0.0..FALL_S).contains(&(seconds - since_s)));
        if self.ruins == ruins {
            return;
        }
        let WorksMeshes { look, made } = &mut *self.meshes.lock();
        let before = std::mem::replace(
            &mut look.ruins,
            ruins.iter().map(|ruin| (ruin.building, ruin.has_fallen)).collect(),
        );
        let has_changed = |number: usize| before.get(&number) != look.ruins.get(&number);
        made.retain(|(place, _), _| !self.districts[*place].depends_on(&self.ground).any(has_changed));
        for ruin in ruins.iter().filter(|ruin| is_running_on && ruin.has_fallen && has_changed(ruin.building))
        {
            let Some(building) = self.ground.works.buildings.get(ruin.building) else { continue };
            self.falling.extend(falling_mesh(building, look).map(|mesh| (mesh, building.size_m.y, seconds)));
        }
        self.ruins = ruins.into();
    }

    pub fn draw(&self, is_dark: bool, drawing: &mut LandscapeDrawing) {
        let exact_m = FINEST_CELLS * self.ground.cell_m.max() as f32 / drawing.remoteness;
        self.materials[0].data_ref().set_property("paint", Vector4::x() * exact_m);
        let WorksMeshes { look, made } = &mut *self.meshes.lock();
        for (place, district) in self.districts.iter().enumerate() {
            let distance = distance_to(&district.bounds, drawing.eye) * drawing.remoteness;
            let is_due = |which, reach: &std::ops::Range<f32>| {
                reach.contains(&distance) && (is_dark || which != DistrictMesh::Beacons)
            };
            for (which, reach, number) in &MESHES {
                if is_due(*which, reach)
                    && drawing.can_see(&district.bounds)
                    && let Some(surface) = made
                        .entry((place, *which))
                        .or_insert_with(|| district.mesh(*which, &self.ground, look))
                {
                    let order = PAVING_ORDER * (1 + *number as u64) + distance as u64;
                    drawing.draw_lit(
                        surface,
                        (&self.materials[*number], SHADERS[*number]),
                        &district.bounds,
                        order,
                    );
                }
            }
        }
        for (surface, height_m, since_s) in &self.falling {
            let sunk_m = height_m * ((self.seconds - since_s) / FALL_S).powi(2);
            let transform = Matrix4::new_translation(&(Vector3::y() * -sunk_m as f32));
            drawing.draw_moved(surface, &self.materials[1], 2 * PAVING_ORDER, transform);
        }
    }
}
