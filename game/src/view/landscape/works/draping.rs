//! Lays paving and the shadows of buildings on the very triangles of the ground, in the form that `paving.glsl` takes.

use super::faces::Faces;
use boresight_sim::world::{
    Building, Ground, Paving, PavingKind,
    geometry::{UP, Vec3, at_altitude, clipped},
};
use fyrox::{
    core::algebra::{Vector2, Vector3, Vector4},
    scene::mesh::vertex::StaticVertex,
};

/// A shadow is no longer than under a sun of this sine.
const LOWEST_SUN: f64 = 0.35;
const SHADOW: Vector4<f32> = Vector4::new(0.02, 0.03, 0.08, 0.36);

/// The pieces of a convex `outline`, each within one triangle of the ground and on it.
fn draped(outline: &[Vec3], ground: &Ground) -> Vec<Vec<Vec3>> {
    let mut pieces = Vec::new();
    for (column, row) in ground.points_near(outline, ground.cell_m.max()) {
        let corner = ground.place_of(column, row);
        let share = |point: Vec3| (point - corner).xz().component_div(&ground.cell_m);
        let sides: [fn(Vector2<f64>) -> f64; 4] = [|at| at.x, |at| 1.0 - at.x, |at| at.y, |at| 1.0 - at.y];
        let inside =
            sides.iter().fold(outline.to_vec(), |rest, side| clipped(&rest, |point| side(share(point))));
        for half in [1.0, -1.0] {
            let piece = clipped(&inside, |point| half * (share(point).x - share(point).y));
            pieces.extend((piece.len() > 2).then(|| {
                piece.into_iter().map(|point| at_altitude(point, ground.height_m(point))).collect()
            }));
        }
    }
    pieces
}

pub fn add_paving(paving: &Paving, ground: &Ground, faces: &mut Faces) {
    // Its colour, and then the colour and the half width in metres of its centre line, and the share of that which is painted.
    let (paint, line, half_line_m, painted) = match paving.kind {
        PavingKind::Yard => ([0.56, 0.56, 0.54], 0.0, 0.0, 0.0),
        PavingKind::Street => ([0.38, 0.38, 0.39], 0.0, 0.0, 0.0),
        PavingKind::Road => ([0.31, 0.31, 0.33], 0.9, 0.2, 0.5),
        PavingKind::Taxiway => ([0.42, 0.43, 0.44], 0.15, 0.3, 1.0),
    };
    let [left, right, far_right, far_left] = paving.corners.map(|corner| at_altitude(corner, 0.0));
    let (start, way) = (left.lerp(&right, 0.5), far_left.lerp(&far_right, 0.5) - left.lerp(&right, 0.5));
    let across = way.cross(&UP).normalize();
    for piece in draped(&paving.corners, ground) {
        faces.add_fan(&piece, |point| StaticVertex {
            position: point.cast(),
            tex_coord: Vector2::new(
                (point - start).dot(&way) / way.norm_squared(),
                (point - start).dot(&across),
            )
            .cast(),
            normal: Vector3::new(line, half_line_m, painted),
            tangent: Vector3::from(paint).push(1.0),
        });
    }
}

pub fn add_shadow(building: &Building, sun: Vec3, ground: &Ground, faces: &mut Faces) {
    let away = -at_altitude(sun, 0.0) * (0.85 * building.size_m.y / sun.y.max(LOWEST_SUN));
    let mut corners = building.corners();
    // The two that are furthest to each side, and of the others the one further from the sun.
    corners.sort_by(|one, other| one.dot(&away.cross(&UP)).total_cmp(&other.dot(&away.cross(&UP))));
    let back = if corners[1].dot(&away) > corners[2].dot(&away) { corners[1] } else { corners[2] };
    for piece in draped(&[corners[0], corners[3], corners[3] + away, back + away, corners[0] + away], ground)
    {
        faces.add_fan(&piece, |point| StaticVertex {
            position: point.cast(),
            tangent: SHADOW,
            ..StaticVertex::default()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::Rng;

    #[test]
    fn a_draped_strip_keeps_its_area_and_lies_on_rough_ground_all_over() {
        let mut rng = rand_pcg::Pcg32::new(5, 5);
        let heights = (0..81).map(|_| rng.gen_range(10.0..200.0)).collect();
        let ground = Ground::new(Vector2::repeat(-200.0), Vector2::new(60.0, 45.0), 9, heights);
        // 250 m by 10 m.
        let outline = [(-100.0, -90.0), (-94.0, -98.0), (106.0, 52.0), (100.0, 60.0)]
            .map(|(x, z)| Vec3::new(x, 0.0, z));
        let mut area_m2 = 0.0;
        for piece in draped(&outline, &ground) {
            area_m2 += piece
                .windows(2)
                .map(|side| 0.5 * (side[0] - piece[0]).cross(&(side[1] - piece[0])).y.abs())
                .sum::<f64>();
            assert!(ground.clearance_m(piece.iter().sum::<Vec3>() / piece.len() as f64).abs() < 1e-6);
        }
        assert!((area_m2 - 2500.0).abs() < 1e-6);
    }
}
