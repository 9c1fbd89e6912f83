use super::{
    gear::gear,
    shape::{Paint, Part, Solid, Vertex, at},
};

const WHITE: Paint = [236, 234, 226];
const YELLOW: Paint = [240, 190, 50];
const GREY: Paint = [170, 174, 180];

/// A light aeroplane with a high wing, 8 m long and 11 m across.
pub fn trainer() -> Vec<Part> {
    let hull = Solid::body(&[
        (2.6, 0.34, 0.18, -0.42),
        (1.4, 0.56, 0.3, -0.68),
        (-0.8, 0.58, 0.4, -0.66),
        (-4.8, 0.1, 0.3, -0.05),
    ]);
    let wing = |from: f32, to: f32| {
        Solid::surface(&[(at(from, 0.9, 0.75), 1.2, 0.2), (at(to, 0.9, 0.75), 1.2, 0.2)]).paired()
    };
    let edge = |name, from: f32, to: f32| {
        Part::new(
            name,
            GREY,
            Solid::surface(&[(at(from, 0.9, -0.42), 0.45, 0.07), (at(to, 0.9, -0.42), 0.45, 0.07)]),
        )
        .hinged(at(from, 0.9, -0.42), Vertex::x())
    };
    let (aileron, flap) = (edge("aileron_right", 3.0, 5.3), edge("flap_right", 0.6, 2.95));
    let (heel, top) = (at(0.0, 0.25, -4.6), at(0.0, 1.8, -5.0));
    let blades = Solid::surface(&[(at(-0.95, -0.05, 2.76), 0.08, 0.16), (at(0.95, -0.05, 2.76), 0.08, 0.16)]);
    let parts = [
        Part::new("hull", WHITE, hull),
        Part::new(
            "canopy",
            [70, 110, 140],
            Solid::body(&[
                (1.45, 0.4, 0.3, 0.0),
                (0.7, 0.55, 0.86, -0.1),
                (-0.6, 0.54, 0.86, -0.1),
                (-1.7, 0.3, 0.38, 0.0),
            ]),
        ),
        Part::new("wings", YELLOW, wing(0.0, 4.6)),
        Part::new("team_tips", WHITE, wing(4.6, 5.4)),
        Part::new(
            "struts",
            GREY,
            Solid::surface(&[(at(0.5, -0.5, 0.4), 0.16, 0.05), (at(2.6, 0.85, 0.4), 0.16, 0.05)])
                .and(Solid::surface(&[
                    (at(0.0, -0.6, -0.35), 0.22, 0.08),
                    (at(1.3, -0.7, -0.35), 0.22, 0.08),
                ]))
                .paired(),
        ),
        Part::new(
            "fin",
            YELLOW,
            Solid::surface(&[(at(0.0, 0.3, -3.3), 1.3, 0.12), (at(0.0, 1.8, -4.4), 0.6, 0.06)]).and(
                Solid::surface(&[(at(0.0, 0.2, -3.7), 0.8, 0.1), (at(1.75, 0.2, -4.0), 0.5, 0.05)]).paired(),
            ),
        ),
        Part::new("rudder_team", WHITE, Solid::surface(&[(heel, 0.55, 0.06), (top, 0.35, 0.04)]))
            .hinged(heel, top - heel),
        Part::new(
            "elevator",
            GREY,
            Solid::surface(&[(at(0.15, 0.2, -4.5), 0.5, 0.05), (at(1.75, 0.2, -4.5), 0.35, 0.04)]).paired(),
        )
        .hinged(at(0.0, 0.2, -4.5), Vertex::x()),
        Part::new(
            "propeller",
            [40, 40, 42],
            blades.and(Solid::tube(&[(3.0, 0.02), (2.6, 0.18)]).moved(at(0.0, -0.05, 0.0))),
        )
        .hinged(at(0.0, -0.05, 2.72), Vertex::z()),
        aileron.mirrored("aileron_left"),
        aileron,
        flap.mirrored("flap_left"),
        flap,
        Part::marker("cockpit", at(0.0, 0.62, 0.9)),
    ];
    [
        parts.to_vec(),
        gear([
            [0.0, -1.5, 1.7, -0.5, 0.22],
            [-1.3, -1.5, -0.45, -0.75, 0.26],
            [1.3, -1.5, -0.45, -0.75, 0.26],
        ]),
    ]
    .concat()
}
