//! The meshes of what is no building: dams, wires, garden trees and lights.

use super::{
    faces::{FacePaint, Faces},
    shapes::CONCRETE,
};
use boresight_sim::{
    stats::PlantStats,
    world::{
        Beacon, BeaconKind, DamWall,
        geometry::{UP, Vec3, on_heading},
    },
};
use fyrox::{
    core::algebra::{Vector2, Vector3, Vector4},
    scene::mesh::vertex::StaticVertex,
};

/// A wire sags by this share of its span, up to this many metres.
const SAG: (f64, f64) = (0.035, 12.0);
const WIRE_M: f64 = 0.3;
/// A dam's face is cast in bays of about this width.
const BAY_M: f64 = 32.0;

pub fn add_dam(dam: &DamWall, faces: &mut Faces) {
    let [first, last] = dam.ends;
    let (across, bays) = (last[0] - first[0], ((last[0] - first[0]).norm() / BAY_M).ceil());
    let outline = |bay: u32| first.map(|corner| corner + across * (f64::from(bay) / bays));
    let spillway = ((dam.toe - first[3]).dot(&across) / across.norm_squared() * bays) as u32;
    for bay in 0..bays as u32 {
        let face = if bay == spillway {
            FacePaint::new(0.8, 0.9, 0.96)
        } else {
            CONCRETE * (1.12 - 0.1 * (bay % 2) as f32)
        };
        let paints = [CONCRETE * 0.8, CONCRETE * 0.55, face, CONCRETE, CONCRETE];
        faces.add_sides([&outline(bay), &outline(bay + 1)], |side| paints[side], None);
    }
    faces.add(&first, last[0], CONCRETE, None);
    faces.add(&last, first[0], CONCRETE, None);
}

pub fn add_wire([from, to]: [Vec3; 2], faces: &mut Faces) {
    const PIECES: u8 = 6;
    let (sag_m, side) = ((SAG.0 * (to - from).norm()).min(SAG.1), (to - from).cross(&UP).normalize());
    let ring = |piece: u8| {
        let share = f64::from(piece) / f64::from(PIECES);
        let middle = from.lerp(&to, share) - UP * (4.0 * sag_m * share * (1.0 - share));
        [UP, side - UP * 0.5, -side - UP * 0.5].map(|out| middle + out * WIRE_M)
    };
    (0..PIECES).for_each(|piece| {
        faces.add_sides([&ring(piece), &ring(piece + 1)], |_| FacePaint::repeat(0.2), None)
    });
}

pub fn add_tree(foot: Vec3, plant: &PlantStats, faces: &mut Faces) {
    let luck = (foot.x * 0.37 + foot.z * 0.61).rem_euclid(1.0);
    let (size, paint) = (0.55 + 0.35 * luck, plant.color.channels() * (0.9 + 0.3 * luck as f32));
    let ring = |up: f64, out: f64| {
        [0.0, 90.0, 180.0, 270.0].map(|heading_deg| {
            foot + (UP * (up * plant.height_m)
                + on_heading(heading_deg + 90.0 * luck) * (out * plant.radius_m))
                * size
        })
    };
    let crown = ring(plant.trunk + (1.0 - plant.trunk) * plant.widest, 1.0);
    faces.add_sides([&crown, &ring(1.0, 0.0)], |_| paint, None);
    // Its underside narrows to the ground, which does for a trunk.
    faces.add_sides([&crown, &ring(-0.1, 0.0)], |_| paint * 0.7, None);
}

/// In the form that `beacon.glsl` takes.
pub fn add_beacon(beacon: &Beacon, faces: &mut Faces) {
    let look = match beacon.kind {
        BeaconKind::Street => Vector4::new(1.0, 0.72, 0.34, 2.2),
        BeaconKind::Floodlight => Vector4::new(0.92, 0.96, 1.0, 2.8),
        BeaconKind::Taxiway => Vector4::new(0.25, 0.45, 1.0, 0.7),
        BeaconKind::Warning => Vector4::new(1.0, 0.12, 0.08, 2.0),
    };
    let corners = [0.0, 120.0, 240.0].map(|heading_deg| on_heading(heading_deg) * 2.0);
    faces.add_fan(&corners, |corner| StaticVertex {
        position: beacon.position.cast(),
        tex_coord: Vector2::new(corner.x, corner.z).cast(),
        normal: Vector3::y(),
        tangent: look,
    });
}
