//! Landing gear and drag chutes.

use super::shape::{Part, Solid, Vertex, at};

const NAMES: [[&str; 2]; 3] =
    [["wheel_0", "wheel_0_leg"], ["wheel_1", "wheel_1_leg"], ["wheel_2", "wheel_2_leg"]];

/// A leg and a tyre for each of three wheels, from (right, foot, forward, top of its leg, radius).
pub fn gear(wheels: [[f32; 5]; 3]) -> Vec<Part> {
    let parts =
        wheels.into_iter().zip(NAMES).flat_map(|([right, foot, forward, top, radius], [wheel, leg])| {
            let rim = |side: f32| {
                let angles = (0..10u8).map(|spoke| std::f32::consts::TAU * f32::from(spoke) / 10.0);
                Vec::from_iter(angles.map(|angle| {
                    at(
                        right + side * radius,
                        foot + radius * (1.0 - angle.cos()),
                        forward + radius * angle.sin(),
                    )
                }))
            };
            let strut = Solid::column(6, right, &[(foot + radius, 0.22 * radius), (top, 0.32 * radius)])
                .moved(at(0.0, 0.0, forward));
            [(wheel, [28, 28, 30], Solid::loft(&[rim(-0.45), rim(0.45)])), (leg, [196, 200, 206], strut)].map(
                |(name, paint, solid)| {
                    Part::new(name, paint, solid).hinged(at(right, top, forward), Vertex::x())
                },
            )
        });
    parts.collect()
}

/// An open canopy of this radius, on lines from `anchor`.
pub fn chute(anchor: Vertex, radius: f32) -> [Part; 2] {
    let lines = (0..6u8).fold(Solid::default(), |all, line| {
        let ends = [(0.0, 0.0), (0.95 * radius, -3.0 * radius)].map(|(out, forward)| {
            [at(out, 0.0, forward), at(out + 0.07, 0.0, forward), at(out, 0.07, forward)].to_vec()
        });
        all.and(Solid::loft(&ends).rolled(1.047 * f32::from(line)))
    });
    let canopy = Solid::tube(&[
        (-3.0 * radius, radius),
        (-3.45 * radius, 0.8 * radius),
        (-3.75 * radius, 0.2 * radius),
    ]);
    [("chute", [226, 96, 60], canopy), ("chute_lines", [230, 230, 224], lines)]
        .map(|(name, paint, solid)| Part::new(name, paint, solid.moved(anchor)).hinged(anchor, Vertex::x()))
}
