use super::shape::{Part, Solid, Vertex, at};

const ROTORS: [(&str, f32, f32); 4] = [
    ("propeller_1", 1.15, 1.0),
    ("propeller_2", -1.15, 1.0),
    ("propeller_3", 1.15, -1.0),
    ("propeller_4", -1.15, -1.0),
];

/// A four-rotor drone, 4 m across its blades, with one bright eye.
pub fn drone() -> Vec<Part> {
    let arm = |forward: f32| {
        Solid::surface(&[
            (at(0.2, 0.0, 0.3 * forward + 0.2), 0.4, 0.2),
            (at(1.2, 0.2, forward + 0.12), 0.24, 0.16),
        ])
    };
    let pods = ROTORS.into_iter().fold(Solid::default(), |all, (_, right, forward)| {
        all.and(Solid::tube(&[(0.35, 0.05), (0.1, 0.2), (-0.35, 0.12)]).moved(at(right, 0.2, forward)))
    });
    let blade = Solid::surface(&[(at(-0.75, 0.0, 0.09), 0.18, 0.03), (at(0.75, 0.0, 0.09), 0.18, 0.03)]);
    let rotors = ROTORS.map(|(name, right, forward)| {
        Part::new(name, [30, 30, 34], blade.clone().moved(at(right, 0.43, forward)))
            .hinged(at(right, 0.43, forward), Vertex::y())
    });
    let body = [
        Part::new(
            "team_shell",
            [0; 3],
            Solid::body(&[
                (0.9, 0.32, 0.22, -0.3),
                (0.2, 0.55, 0.4, -0.45),
                (-0.7, 0.4, 0.3, -0.3),
                (-1.4, 0.04, 0.2, 0.1),
            ])
            .and(pods),
        ),
        Part::new("arms", [58, 60, 68], arm(1.0).and(arm(-1.0)).paired()),
        Part::new("eye", [255, 226, 120], Solid::tube(&[(1.3, 0.06), (1.1, 0.22), (0.9, 0.27)])),
        Part::marker("cockpit", at(0.0, 0.7, 0.6)),
    ];
    body.into_iter().chain(rotors).collect()
}
