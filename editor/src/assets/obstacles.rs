//! Things to fly around, under and through. Each part is convex, so that it can be its own collider.
//! All reach below their origin, to stand on a slope, and are flown through along Z.

use super::shape::{Paint, Part, Solid, Vertex, at};
use std::f32::consts::PI;

const ROCK: Paint = [176, 132, 104];
const PALE_ROCK: Paint = [200, 164, 128];
const CONCRETE: Paint = [190, 190, 184];
const STEEL: Paint = [196, 74, 52];
const ROAD: Paint = [96, 98, 106];

pub fn obstacles() -> [(&'static str, Vec<Part>); 5] {
    [("tower", tower()), ("pillar", pillar()), ("arch", arch()), ("bridge", bridge()), ("tunnel", tunnel())]
        .map(|(name, solids)| {
            // A prefab finds a model's nodes by name, so no two may share one.
            let part = |(index, (paint, solid))| Part::new(format!("part_{index}").leak(), paint, solid);
            (name, solids.into_iter().enumerate().map(part).collect())
        })
}

/// An outline of (right, up), drawn out to `half_depth` fore and aft.
fn slab(outline: [(f32, f32); 4], half_depth: f32) -> Solid {
    Solid::loft(
        &[half_depth, -half_depth]
            .map(|forward| Vec::<Vertex>::from_iter(outline.map(|(right, up)| at(right, up, forward)))),
    )
}

fn block((left, right): (f32, f32), (bottom, top): (f32, f32), half_depth: f32) -> Solid {
    slab([(left, bottom), (right, bottom), (right, top), (left, top)], half_depth)
}

/// Half a ring of blocks on two footings, with an opening of (half its width, its height).
fn vault(
    (half_width, height): (f32, f32),
    thickness: f32,
    half_depth: f32,
    paints: [Paint; 2],
) -> Vec<(Paint, Solid)> {
    const BLOCKS: u8 = 7;
    let corner = |joint: u8, out: f32| {
        let (sin, cos) = (PI * f32::from(joint) / f32::from(BLOCKS)).sin_cos();
        ((half_width + out * (1.0 - 0.4 * sin)) * cos, (height + out * (1.0 - 0.4 * sin)) * sin)
    };
    let ring = (0..BLOCKS).map(|joint| {
        let outline = [
            corner(joint, 0.0),
            corner(joint, thickness),
            corner(joint + 1, thickness),
            corner(joint + 1, 0.0),
        ];
        (paints[usize::from(joint % 2)], slab(outline, half_depth))
    });
    let footing = block((half_width, half_width + thickness), (-80.0, 0.0), half_depth);
    ring.chain([(paints[1], footing.mirrored()), (paints[1], footing)]).collect()
}

fn tower() -> Vec<(Paint, Solid)> {
    vec![
        (CONCRETE, Solid::column(8, 0.0, &[(-40.0, 17.0), (190.0, 6.0)])),
        (STEEL, Solid::column(8, 0.0, &[(188.0, 7.0), (198.0, 20.0), (210.0, 20.0), (218.0, 6.0)])),
        (CONCRETE, Solid::column(4, 0.0, &[(218.0, 3.0), (280.0, 0.8)])),
    ]
}

fn pillar() -> Vec<(Paint, Solid)> {
    vec![
        (ROCK, Solid::column(7, 0.0, &[(-60.0, 58.0), (90.0, 30.0)])),
        (PALE_ROCK, Solid::column(6, 2.0, &[(88.0, 29.0), (150.0, 31.0), (215.0, 21.0)])),
        (ROCK, Solid::column(5, -2.0, &[(213.0, 22.0), (228.0, 33.0), (256.0, 24.0)])),
    ]
}

fn arch() -> Vec<(Paint, Solid)> {
    vault((110.0, 190.0), 62.0, 26.0, [ROCK, PALE_ROCK])
}

fn bridge() -> Vec<(Paint, Solid)> {
    let pier = block((122.0, 138.0), (-80.0, 290.0), 9.0);
    let stays = [15.0, 245.0].map(|foot: f32| {
        slab([(foot - 2.5, 200.0), (foot + 2.5, 200.0), (131.5, 284.0), (128.5, 284.0)], 1.2)
    });
    let half = [(CONCRETE, pier)].into_iter().chain(stays.map(|stay| (STEEL, stay)));
    half.flat_map(|(paint, solid)| [(paint, solid.mirrored()), (paint, solid)])
        .chain([(ROAD, block((-480.0, 480.0), (190.0, 200.0), 15.0))])
        .collect()
}

fn tunnel() -> Vec<(Paint, Solid)> {
    vault((60.0, 85.0), 16.0, 220.0, [CONCRETE, [168, 170, 170]])
}
