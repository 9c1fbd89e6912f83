//! Paints an aircraft: each mark is a thin skin over the faces of its hull and wings that lie under an outline.

use super::shape::{Paint, Part, Solid, Vertex};
use boresight_sim::world::geometry::{Vec3, clipped};
use std::f64::consts::TAU;

/// Each coat lies this far over the one before.
const COAT_M: f64 = 0.008;
const WHITE: Paint = [238, 238, 232];
const SEAM: Paint = [58, 62, 70];

/// How an aircraft is painted, beside the roundels and the seams that all have.
#[derive(Clone, Copy)]
pub enum Livery {
    /// Slanting bands of this colour.
    Camouflage(Paint),
    /// A stripe of this colour down its back, and one across each wing.
    Stripes(Paint),
    Plain,
}

/// A convex outline as seen from above: metres to the left and forward.
type Stencil = Vec<[f64; 2]>;

fn faces<'a>(parts: &'a [Part], names: &'a [&str]) -> impl Iterator<Item = [Vec3; 3]> + 'a {
    parts
        .iter()
        .filter(|part| names.contains(&part.name))
        .flat_map(|part| &part.solid.0)
        .map(|face| face.map(Vertex::cast))
}

/// Coat number `coat`, on each face that looks up or down by the sign of `side`, within some `stencils`.
fn sprayed(faces: &[[Vec3; 3]], stencils: &[Stencil], side: f64, coat: u8) -> Solid {
    let mut skin = Solid::default();
    for (face @ [a, b, c], stencil) in
        faces.iter().flat_map(|face| stencils.iter().map(move |stencil| (face, stencil)))
    {
        let normal = (b - a).cross(&(c - a)).normalize();
        let corners = Vec::from_iter(stencil.iter().map(|[x, z]| Vec3::new(*x, 0.0, *z)));
        let middle = corners.iter().sum::<Vec3>() / corners.len() as f64;
        let piece =
            corners.iter().zip(corners.iter().cycle().skip(1)).fold(face.to_vec(), |rest, (from, to)| {
                let across = (to - from).cross(&Vec3::y());
                clipped(&rest, |point| (point - from).dot(&across) * (middle - from).dot(&across))
            });
        let fan = piece.windows(2).skip(1).map(|pair| [piece[0], pair[0], pair[1]]);
        let kept = fan.filter(|[a, b, c]| normal.y * side > 0.15 && (b - a).cross(&(c - a)).norm() > 1e-5);
        skin.0.extend(
            kept.map(|corners| corners.map(|corner| (corner + normal * (COAT_M * f64::from(coat))).cast())),
        );
    }
    skin
}

fn disc([x, z]: [f64; 2], radius_m: f64) -> Stencil {
    (0..12u8)
        .map(|step| (TAU * f64::from(step) / 12.0).sin_cos())
        .map(|(sin, cos)| [x + radius_m * sin, z + radius_m * cos])
        .collect()
}

fn rectangle([left, right]: [f64; 2], [back, front]: [f64; 2]) -> Stencil {
    vec![[left, back], [right, back], [right, front], [left, front]]
}

/// The least and the most of `points` along an axis.
fn extent(points: impl Iterator<Item = Vec3>, axis: usize) -> [f64; 2] {
    points.fold([f64::MAX, f64::MIN], |[low, high], point| [low.min(point[axis]), high.max(point[axis])])
}

/// The same aircraft in a `livery`.
pub fn painted(mut parts: Vec<Part>, livery: Livery) -> Vec<Part> {
    let [wings, skin] =
        [&["wings"][..], &["wings", "hull"]].map(|names| Vec::from_iter(faces(&parts, names)));
    let (span_m, along) =
        (extent(wings.iter().flatten().copied(), 0)[1], extent(skin.iter().flatten().copied(), 2));
    let (length_m, station_m) = (along[1] - along[0], 0.72 * span_m);
    let cut = wings
        .iter()
        .flat_map(|face| clipped(face, |point| point.x - station_m))
        .filter(|point| point.x < station_m + 1e-3);
    let [back_m, front_m] = extent(cut, 2);
    let radius_m = (0.36 * (front_m - back_m)).min(0.2 * span_m);
    let both = |stencil: Stencil| [stencil.iter().map(|[x, z]| [-x, *z]).collect(), stencil];
    let roundels = |share: f64, coat| {
        let discs = both(disc([station_m, 0.5 * (back_m + front_m)], share * radius_m));
        sprayed(&wings, &discs, 1.0, coat).and(sprayed(&wings, &discs, -1.0, coat))
    };
    let seam_m = 0.002 * length_m;
    let rib = both(rectangle([0.42 * span_m - seam_m, 0.42 * span_m + seam_m], along));
    let frames = [0.22, 0.4, 0.56].map(|share| {
        rectangle([-span_m, span_m], [-seam_m, seam_m].map(|edge| along[0] + share * length_m + edge))
    });
    let hull = Vec::from_iter(faces(&parts, &["hull"]));
    let coat = match livery {
        Livery::Camouflage(paint) => {
            let bands = [(-0.1, 0.13, 0.9), (0.22, 0.16, 0.55), (0.56, 0.11, 0.8), (0.84, 0.08, 0.6)].map(
                |(start, width, slant)| {
                    let corner = |side: f64, share: f64| {
                        [side * span_m, along[0] + share * length_m + side * slant * span_m]
                    };
                    vec![
                        corner(-1.0, start),
                        corner(1.0, start),
                        corner(1.0, start + 0.5 * width),
                        corner(-1.0, start + 1.5 * width),
                    ]
                },
            );
            Some(Part::new("panels", paint, sprayed(&skin, &bands, 1.0, 1)))
        }
        Livery::Stripes(paint) => {
            let spine = sprayed(&hull, &[rectangle([-0.02 * length_m, 0.02 * length_m], along)], 1.0, 1);
            let bands = sprayed(&wings, &both(rectangle([0.46 * span_m, 0.54 * span_m], along)), 1.0, 1);
            Some(Part::new("panels", paint, spine.and(bands)))
        }
        Livery::Plain => None,
    };
    parts.extend(coat);
    parts.extend([
        Part::new("seams", SEAM, sprayed(&wings, &rib, 1.0, 2).and(sprayed(&hull, &frames, 1.0, 2))),
        Part::new("roundel_rings", WHITE, roundels(1.0, 3)),
        Part::new("team_roundels", WHITE, roundels(0.62, 4)),
    ]);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_covers_just_its_outline_on_the_side_that_it_is_sprayed_from() {
        let slab = Vec::from_iter(
            Solid::cuboid(Vertex::zeros(), [4.0, 1.0, 6.0]).0.into_iter().map(|face| face.map(Vertex::cast)),
        );
        // Half of it hangs over the edge.
        let mark = sprayed(&slab, &[rectangle([1.0, 3.0], [-1.0, 2.0])], 1.0, 1);
        let area_m2: f32 = mark.0.iter().map(|[a, b, c]| 0.5 * (b - a).cross(&(c - a)).y).sum();
        assert!((area_m2 - 3.0).abs() < 1e-4 && mark.0.iter().flatten().all(|corner| corner.y > 0.5));
    }
}
