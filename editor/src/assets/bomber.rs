use super::shape::{Paint, Part, Solid, Vertex, at};

const SILVER: Paint = [200, 204, 208];
const WING: Paint = [164, 170, 180];
const PANEL: Paint = [122, 130, 144];
const DARK: Paint = [48, 50, 58];
const GLASS: Paint = [70, 120, 160];
/// Each engine's place under the right wing.
const PODS: [(f32, f32, f32); 2] = [(4.6, -0.75, 2.0), (8.6, -0.85, -0.7)];

/// A four-engined jet with swept wings, 27 m long and 28 m across.
pub fn bomber() -> Vec<Part> {
    [fuselage(), wings(), engines(), tail()].concat()
}

fn fuselage() -> Vec<Part> {
    let hull = Solid::body(&[
        (11.6, 0.85, 0.55, -1.0),
        (9.5, 1.25, 1.1, -1.35),
        (6.0, 1.4, 1.35, -1.5),
        (-3.5, 1.4, 1.35, -1.5),
        (-9.0, 0.95, 1.2, -0.75),
        (-13.4, 0.35, 0.9, 0.15),
    ]);
    let canopy = Solid::body(&[
        (11.0, 0.3, 0.7, 0.3),
        (9.8, 0.8, 1.65, 0.2),
        (8.2, 0.8, 1.85, 0.3),
        (5.6, 0.2, 1.36, 1.0),
    ]);
    let airbrake = Solid::surface(&[(at(-0.7, 1.33, -3.6), 2.4, 0.14), (at(0.7, 1.33, -3.6), 2.4, 0.14)]);
    vec![
        Part::new("hull", SILVER, hull),
        Part::new(
            "radome",
            DARK,
            Solid::body(&[(13.4, 0.05, -0.25, -0.35), (12.7, 0.5, 0.15, -0.72), (11.6, 0.85, 0.55, -1.0)]),
        ),
        Part::new("canopy", GLASS, canopy),
        Part::new("airbrake", PANEL, airbrake).hinged(at(0.0, 1.33, -3.6), Vertex::x()),
        Part::marker("cockpit", at(0.0, 1.7, 9.4)),
    ]
}

fn wings() -> Vec<Part> {
    let [root, kink, band, tip] = [
        (at(0.0, 0.95, 5.0), 6.6, 0.75),
        (at(4.6, 0.8, 1.9), 4.2, 0.5),
        (at(11.4, 0.5, -2.8), 2.1, 0.24),
        (at(14.0, 0.38, -4.6), 1.3, 0.14),
    ];
    let (inner, outer) = (at(9.0, 0.6, -3.95), at(13.9, 0.38, -5.83));
    let aileron =
        Part::new("aileron_right", PANEL, Solid::surface(&[(inner, 0.95, 0.14), (outer, 0.6, 0.08)]))
            .hinged(inner, inner - outer);
    let wingtip = Part::marker("wingtip_right", at(14.0, 0.38, -6.2));
    vec![
        Part::new("wings", WING, Solid::surface(&[root, kink, band]).paired()),
        Part::new("team_wings", SILVER, Solid::surface(&[band, tip]).paired()),
        aileron.mirrored("aileron_left"),
        aileron,
        wingtip.mirrored("wingtip_left"),
        wingtip,
    ]
}

fn engines() -> Vec<Part> {
    let on_each = |solid: Solid| {
        PODS.into_iter()
            .fold(Solid::default(), |all, (right, up, forward)| {
                all.and(solid.clone().moved(at(right, up, forward)))
            })
            .paired()
    };
    let pylon = Solid::surface(&[(at(0.0, 0.4, 1.2), 2.6, 0.2), (at(0.0, 1.5, -0.1), 2.4, 0.2)]);
    let (right, up, forward) = PODS[0];
    vec![
        Part::new(
            "pods",
            SILVER,
            on_each(Solid::tube(&[(1.6, 0.68), (-0.6, 0.68), (-2.0, 0.48)]).and(pylon)),
        ),
        Part::new("team_intakes", SILVER, on_each(Solid::tube(&[(2.2, 0.58), (1.6, 0.68)]))),
        Part::new(
            "openings",
            DARK,
            on_each(
                Solid::tube(&[(2.23, 0.46), (2.1, 0.46)]).and(Solid::tube(&[(-2.0, 0.44), (-2.5, 0.34)])),
            ),
        ),
        Part::marker("exhaust", at(right, up, forward - 2.6)),
    ]
}

fn tail() -> Vec<Part> {
    let [root, band, tip] =
        [(at(0.0, 1.0, -7.2), 4.8, 0.45), (at(0.0, 3.6, -9.9), 2.9, 0.28), (at(0.0, 6.0, -12.2), 1.35, 0.14)];
    let (heel, top) = (at(0.0, 1.1, -12.0), at(0.0, 6.0, -13.55));
    let elevator =
        Solid::surface(&[(at(0.3, 0.8, -9.6), 3.3, 0.3), (at(5.2, 1.1, -13.0), 1.2, 0.1)]).paired();
    vec![
        Part::new("fin", WING, Solid::surface(&[root, band])),
        Part::new("team_fin", SILVER, Solid::surface(&[band, tip])),
        Part::new("rudder", PANEL, Solid::surface(&[(heel, 1.1, 0.16), (top, 0.65, 0.08)]))
            .hinged(heel, top - heel),
        Part::new("elevator", WING, elevator).hinged(at(0.0, 0.8, -11.6), Vertex::x()),
    ]
}
