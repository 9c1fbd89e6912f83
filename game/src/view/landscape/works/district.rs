//! What has been built in one square of the map, and its meshes.

use super::{
    draping::{add_paving, add_shadow},
    faces::Faces,
    fittings::{add_beacon, add_dam, add_tree, add_wire},
    mason::Mason,
    shapes,
};
use boresight_sim::{
    stats::ClimateStats,
    world::{Building, BuildingKind, Ground, PavingKind, geometry::Vec3},
};
use fyrox::{
    core::math::aabb::AxisAlignedBoundingBox, fxhash::FxHashMap, scene::mesh::surface::SurfaceResource,
};
use std::collections::BTreeMap;

const SIDE_M: f64 = 600.0;
/// For shadows, trees and a crane's boom.
const MARGIN_M: f32 = 40.0;
/// A building that has less than this many square metres to show is left out from furthest off.
const LARGE_M2: f64 = 450.0;
const CHARRED: f32 = 0.45;

/// One of a district's meshes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DistrictMesh {
    /// Everything that stands up.
    Whole,
    /// The same with no trees or wires, and houses as roofs.
    Plain,
    /// Only the large buildings.
    Large,
    /// All the paving, and the shadows.
    Paving,
    /// The same with no streets or shadows.
    MainPaving,
    Beacons,
}

/// Each list has numbers of things in the ground's works.
#[derive(Clone, Debug, Default)]
pub struct District {
    pub bounds: AxisAlignedBoundingBox,
    buildings: Vec<usize>,
    pavings: Vec<usize>,
    trees: Vec<usize>,
    wires: Vec<usize>,
    dams: Vec<usize>,
    beacons: Vec<usize>,
}

/// All that a mesh depends on beside the ground.
#[derive(Clone, Debug, Default)]
pub struct WorksLook {
    pub climate: ClimateStats,
    pub sun: Vec3,
    /// Whether each building that has been hit has fallen, or only burns.
    pub ruins: FxHashMap<usize, bool>,
}

impl District {
    /// Those that have anything in them.
    pub fn all_of(ground: &Ground) -> Vec<Self> {
        let (mut districts, works) = (BTreeMap::<[i32; 2], Self>::new(), &ground.works);
        let mut file = |points: &[Vec3], list: fn(&mut Self) -> &mut Vec<usize>, number: usize| {
            let district = districts
                .entry([points[0].x, points[0].z].map(|metres| (metres / SIDE_M).floor() as i32))
                .or_default();
            for point in points {
                let point = Vec3::new(point.x, point.y.max(ground.height_m(*point)), point.z).cast();
                [-MARGIN_M, MARGIN_M]
                    .into_iter()
                    .for_each(|margin_m| district.bounds.add_point(point.add_scalar(margin_m)));
            }
            list(district).push(number);
        };
        for (number, one) in works.buildings.iter().enumerate() {
            file(
                &[&[one.point([0.0, 1.0, 0.0])][..], &one.corners()].concat(),
                |own| &mut own.buildings,
                number,
            );
        }
        works
            .pavings
            .iter()
            .zip(0..)
            .for_each(|(one, number)| file(&one.corners, |own| &mut own.pavings, number));
        works.trees.iter().zip(0..).for_each(|(foot, number)| file(&[*foot], |own| &mut own.trees, number));
        works.wires.iter().zip(0..).for_each(|(wire, number)| file(&wire.ends, |own| &mut own.wires, number));
        works
            .dams
            .iter()
            .zip(0..)
            .for_each(|(dam, number)| file(dam.ends.as_flattened(), |own| &mut own.dams, number));
        works
            .beacons
            .iter()
            .zip(0..)
            .for_each(|(one, number)| file(&[one.position], |own| &mut own.beacons, number));
        districts.into_values().collect()
    }

    /// The numbers of the buildings that its meshes change with.
    pub fn depends_on<'a>(&'a self, ground: &'a Ground) -> impl Iterator<Item = usize> + 'a {
        let pylons = self.wires.iter().flat_map(|number| ground.works.wires[*number].pylons);
        self.buildings.iter().copied().chain(pylons)
    }

    /// `None` if it would be empty.
    pub fn mesh(&self, which: DistrictMesh, ground: &Ground, look: &WorksLook) -> Option<SurfaceResource> {
        let (mut faces, works) = (Faces::default(), &ground.works);
        let stands = |number: &usize| look.ruins.get(number) != Some(&true);
        match which {
            DistrictMesh::Whole | DistrictMesh::Plain | DistrictMesh::Large => {
                self.buildings
                    .iter()
                    .for_each(|number| add_building(*number, which, ground, look, &mut faces));
                self.dams.iter().for_each(|number| add_dam(&works.dams[*number], &mut faces));
            }
            DistrictMesh::Paving | DistrictMesh::MainPaving => {
                let pavings = self.pavings.iter().map(|number| &works.pavings[*number]);
                let shown = pavings
                    .filter(|paving| which == DistrictMesh::Paving || paving.kind != PavingKind::Street);
                shown.for_each(|paving| add_paving(paving, ground, &mut faces));
            }
            DistrictMesh::Beacons => {
                let beacons = self.beacons.iter().map(|number| &works.beacons[*number]);
                beacons
                    .filter(|beacon| beacon.building.iter().all(stands))
                    .for_each(|beacon| add_beacon(beacon, &mut faces));
            }
        }
        if which == DistrictMesh::Whole {
            self.trees
                .iter()
                .for_each(|number| add_tree(works.trees[*number], &look.climate.plants.low, &mut faces));
            let wires = self.wires.iter().map(|number| works.wires[*number]);
            wires
                .filter(|wire| wire.pylons.iter().all(stands))
                .for_each(|wire| add_wire(wire.ends, &mut faces));
        } else if which == DistrictMesh::Paving {
            let standing = self.buildings.iter().filter(|number| stands(number));
            let casts = |kind| {
                !matches!(
                    kind,
                    BuildingKind::Deck | BuildingKind::Quay | BuildingKind::Pylon | BuildingKind::Crane
                )
            };
            for building in
                standing.map(|number| &works.buildings[*number]).filter(|building| casts(building.kind))
            {
                add_shadow(building, look.sun, ground, &mut faces);
            }
        }
        faces.finish()
    }
}

fn add_building(number: usize, which: DistrictMesh, ground: &Ground, look: &WorksLook, faces: &mut Faces) {
    let (building, style, ruin) =
        (&ground.works.buildings[number], &look.climate.buildings, look.ruins.get(&number));
    let is_large = building.size_m.z * building.size_m.x.max(building.size_m.y) > LARGE_M2
        || building.kind == BuildingKind::Deck;
    let mut mason = Mason { building, faces, brightness: if ruin == Some(&false) { CHARRED } else { 1.0 } };
    match which {
        DistrictMesh::Large if !is_large => {}
        _ if ruin == Some(&true) => shapes::fallen(&mut mason, style),
        DistrictMesh::Plain if building.kind == BuildingKind::House => shapes::roof_alone(&mut mason, style),
        _ => shapes::standing(&mut mason, style),
    }
}

/// One building alone, as it is while it falls.
pub fn falling_mesh(building: &Building, look: &WorksLook) -> Option<SurfaceResource> {
    let mut faces = Faces::default();
    let mut mason = Mason { building, faces: &mut faces, brightness: CHARRED };
    shapes::standing(&mut mason, &look.climate.buildings);
    faces.finish()
}
