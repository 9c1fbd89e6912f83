use super::shape::{Part, Solid, at};

/// A slim missile, 3 m long, with fins at both ends.
pub fn missile() -> Vec<Part> {
    const RADIUS: f32 = 0.085;

    let cross = |forward: f32, chord: f32, span: f32| {
        let fin = |up: f32| {
            Solid::surface(&[
                (at(0.0, 0.0, forward), chord, 0.03),
                (at(span, up * span, forward - 0.6 * chord), 0.4 * chord, 0.01),
            ])
        };
        fin(1.0).and(fin(-1.0)).paired()
    };
    vec![
        Part::new("body", [232, 234, 236], Solid::tube(&[(1.2, RADIUS), (-1.5, RADIUS)])),
        Part::new("head", [70, 74, 82], Solid::tube(&[(1.55, 0.02), (1.2, RADIUS)])),
        Part::new("fins", [150, 156, 166], cross(1.15, 0.35, 0.17).and(cross(-0.85, 0.62, 0.24))),
    ]
}

/// A fat bomb, 2.6 m long, with a cross of fins.
pub fn bomb() -> Vec<Part> {
    let fin =
        |up: f32| Solid::surface(&[(at(0.0, 0.0, -0.6), 0.7, 0.04), (at(0.32, up * 0.32, -0.95), 0.4, 0.02)]);
    vec![
        Part::new("body", [84, 94, 62], Solid::tube(&[(1.3, 0.04), (0.8, 0.24), (-0.1, 0.26), (-1.2, 0.08)])),
        Part::new("fins", [60, 66, 48], fin(1.0).and(fin(-1.0)).paired()),
    ]
}
