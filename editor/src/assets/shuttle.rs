use super::{
    gear::{chute, gear},
    shape::{Paint, Part, Solid, Vertex, at},
};

const WHITE: Paint = [232, 232, 226];
const FELT: Paint = [206, 206, 200];
const TILE: Paint = [40, 42, 46];
const CARBON: Paint = [104, 106, 110];

/// A spaceplane with a double delta wing, 34 m long and 24 m across.
pub fn shuttle() -> Vec<Part> {
    let hull = Solid::body(&[
        (18.6, 1.25, 0.5, -1.5),
        (16.0, 2.1, 1.5, -1.9),
        (13.2, 2.6, 3.2, -2.0),
        (10.0, 2.8, 3.4, -2.0),
        (-12.0, 2.9, 3.4, -2.0),
    ]);
    let belly = Solid::body(&[
        (18.6, 1.2, -0.6, -1.6),
        (15.0, 2.3, -0.9, -2.1),
        (10.0, 2.85, -1.0, -2.25),
        (-12.1, 2.95, -1.0, -2.1),
    ]);
    let ribs =
        [(at(2.0, -1.5, 11.0), 20.0, 1.4), (at(4.6, -1.5, -0.5), 8.5, 1.2), (at(12.0, -1.4, -7.4), 1.6, 0.3)];
    let edges = Solid::surface(
        &ribs.map(|(leading, _, thickness)| (leading + at(0.12, 0.0, 0.3), 1.5, 0.55 * thickness)),
    )
    .paired();
    let elevon = Solid::surface(&[(at(3.0, -1.5, -8.9), 2.9, 0.45), (at(12.0, -1.4, -8.9), 1.2, 0.2)]);
    let outer = Part::new("aileron_right", FELT, elevon).hinged(at(7.0, -1.5, -8.9), Vertex::x());
    let bell =
        |right, up| Solid::tube(&[(-12.0, 0.55), (-13.2, 0.95), (-14.8, 1.2)]).moved(at(right, up, 0.0));
    let (heel, top) = (at(0.0, 3.8, -12.0), at(0.0, 11.0, -15.4));
    let rudder = Solid::surface(&[(heel, 2.2, 0.3), (top, 1.2, 0.15)]);
    let parts = [
        Part::new("hull", WHITE, hull),
        Part::new("belly", TILE, belly.and(Solid::surface(&ribs).paired().moved(at(0.0, -0.12, 0.0)))),
        Part::new(
            "nose",
            CARBON,
            Solid::body(&[(20.2, 0.15, -0.5, -0.8), (19.6, 0.75, 0.0, -1.25), (18.6, 1.25, 0.5, -1.5)])
                .and(edges),
        ),
        Part::new("canopy", TILE, Solid::body(&[(15.2, 1.5, 2.1, 1.0), (13.9, 2.05, 2.92, 1.2)])),
        Part::new("wings", WHITE, Solid::surface(&ribs).paired()),
        Part::new("doors", FELT, Solid::body(&[(9.5, 2.45, 3.5, 0.9), (-7.5, 2.5, 3.5, 0.9)])),
        Part::new(
            "pods",
            WHITE,
            Solid::tube(&[(-7.0, 0.2), (-9.0, 1.25), (-13.0, 1.3)]).moved(at(2.1, 3.0, 0.0)).paired(),
        ),
        Part::new("engines", TILE, bell(0.0, 2.1).and(bell(1.4, 0.0).paired())),
        Part::new(
            "fin",
            WHITE,
            Solid::surface(&[(at(0.0, 3.2, -6.4), 5.4, 0.8), (at(0.0, 11.0, -13.8), 1.6, 0.25)]),
        ),
        Part::new(
            "team_stripe",
            WHITE,
            Solid::surface(&[(at(7.0, -1.0, -4.6), 1.6, 0.12), (at(9.0, -1.1, -6.0), 1.6, 0.12)]).paired(),
        ),
        Part::new("airbrake_right", FELT, rudder.clone().moved(at(0.1, 0.0, 0.0))).hinged(heel, top - heel),
        Part::new("airbrake_left", FELT, rudder.moved(at(-0.1, 0.0, 0.0))).hinged(heel, heel - top),
        Part::new(
            "elevator",
            TILE,
            Solid::surface(&[(at(-2.7, -1.6, -12.0), 2.4, 0.4), (at(2.7, -1.6, -12.0), 2.4, 0.4)]),
        )
        .hinged(at(0.0, -1.6, -12.0), Vertex::x()),
        outer.mirrored("aileron_left"),
        outer,
        Part::marker("cockpit", at(0.0, 3.0, 15.0)),
    ];
    [
        parts.to_vec(),
        gear([[0.0, -5.2, 13.0, -1.8, 0.55], [-3.5, -5.2, -2.0, -1.8, 0.7], [3.5, -5.2, -2.0, -1.8, 0.7]]),
        chute(at(0.0, 3.6, -13.0), 5.0).into(),
    ]
    .concat()
}
