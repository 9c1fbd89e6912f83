use super::{
    gear::{chute, gear},
    shape::{Paint, Part, Solid, Vertex, at},
};

const HULL: Paint = [168, 176, 186];
const WING: Paint = [138, 148, 162];
const PANEL: Paint = [112, 122, 138];
const DARK: Paint = [62, 64, 72];
const SOOT: Paint = [24, 22, 24];
const GLASS: Paint = [214, 160, 70];

/// A single-engined jet, 15 m long and 10 m across.
pub fn fighter() -> Vec<Part> {
    [
        fuselage(),
        wings(),
        tail(),
        gear([[0.0, -2.3, 3.2, -0.9, 0.28], [-1.25, -2.3, -0.7, -0.2, 0.38], [1.25, -2.3, -0.7, -0.2, 0.38]]),
        chute(at(0.0, 0.8, -6.2), 2.4).into(),
    ]
    .concat()
}

fn fuselage() -> Vec<Part> {
    let hull = Solid::body(&[
        (6.3, 0.4, 0.24, -0.42),
        (5.2, 0.56, 0.44, -0.48),
        (3.4, 0.72, 0.6, -0.52),
        (1.6, 1.0, 0.74, -0.62),
        (-1.9, 1.1, 0.7, -0.68),
        (-4.2, 0.95, 0.62, -0.62),
        (-5.7, 0.64, 0.6, -0.6),
    ]);
    let intake = Solid::body(&[(3.3, 0.66, -0.42, -1.18), (1.2, 0.72, -0.2, -1.2), (-3.2, 0.5, -0.2, -0.62)]);
    let booms = Solid::surface(&[(at(0.5, 0.0, -1.5), 4.9, 0.5), (at(1.3, 0.0, -2.3), 3.9, 0.22)]).paired();
    let canopy = Solid::body(&[
        (5.4, 0.06, 0.42, 0.3),
        (4.5, 0.38, 0.92, 0.1),
        (3.6, 0.46, 1.14, 0.1),
        (2.6, 0.42, 1.06, 0.2),
        (1.3, 0.12, 0.76, 0.5),
    ]);
    let openings = Solid::body(&[(3.33, 0.54, -0.54, -1.1), (3.2, 0.54, -0.54, -1.1)])
        .and(Solid::body(&[(-6.6, 0.38, 0.38, -0.38), (-6.73, 0.38, 0.38, -0.38)]));
    let airbrake = Solid::surface(&[(at(-0.42, 0.72, 0.3), 1.9, 0.1), (at(0.42, 0.72, 0.3), 1.9, 0.1)]);
    vec![
        Part::new("hull", HULL, hull.and(intake).and(booms)),
        Part::new(
            "radome",
            PANEL,
            Solid::body(&[(7.9, 0.02, -0.14, -0.18), (7.1, 0.24, 0.06, -0.34), (6.3, 0.4, 0.24, -0.42)]),
        ),
        Part::new("canopy", GLASS, canopy),
        Part::new("nozzle", DARK, Solid::body(&[(-5.7, 0.6, 0.57, -0.57), (-6.7, 0.47, 0.47, -0.47)])),
        Part::new("openings", SOOT, openings),
        Part::new("airbrake", PANEL, airbrake).hinged(at(0.0, 0.72, 0.3), Vertex::x()),
        Part::marker("exhaust", at(0.0, 0.0, -6.8)),
        Part::marker("afterburner", at(0.0, 0.0, -6.8)),
        Part::marker("cockpit", at(0.0, 1.0, 3.7)),
    ]
}

fn wings() -> Vec<Part> {
    let (root, band, tip) =
        ((at(0.9, 0.0, 1.4), 3.9, 0.34), (at(3.6, 0.0, -0.8), 1.7, 0.15), (at(4.7, 0.0, -1.65), 0.85, 0.08));
    let strake = Solid::surface(&[(at(0.5, 0.0, 4.9), 5.5, 0.3), (at(1.5, 0.0, 1.0), 1.8, 0.1)]);
    let rail = Solid::surface(&[(at(4.68, 0.0, -0.7), 2.5, 0.14), (at(4.78, 0.0, -0.7), 2.5, 0.14)]);
    let aileron = Solid::surface(&[(at(2.95, 0.0, -2.45), 0.68, 0.08), (at(4.65, 0.0, -2.45), 0.55, 0.05)]);
    let flap = Solid::surface(&[(at(1.35, 0.0, -2.45), 0.8, 0.1), (at(2.92, 0.0, -2.45), 0.68, 0.08)]);
    let flap = Part::new("flap_right", PANEL, flap).hinged(at(2.0, 0.0, -2.45), Vertex::x());
    let aileron = Part::new("aileron_right", PANEL, aileron).hinged(at(3.0, 0.0, -2.45), Vertex::x());
    let wingtip = Part::marker("wingtip_right", at(4.8, 0.0, -3.0));
    let fixed = [
        Part::new("wings", WING, Solid::surface(&[root, band]).and(strake).and(rail).paired()),
        Part::new("team_wings", HULL, Solid::surface(&[band, tip]).paired()),
    ];
    fixed.into_iter().chain(super::jet::on_both_wings([flap, aileron, wingtip])).collect()
}

fn tail() -> Vec<Part> {
    let (root, band, tip) =
        ((at(0.0, 0.5, -2.3), 3.1, 0.26), (at(0.0, 1.9, -4.1), 1.75, 0.16), (at(0.0, 3.3, -5.5), 0.8, 0.07));
    let (heel, top) = (at(0.0, 0.75, -5.45), at(0.0, 3.3, -6.3));
    let elevator =
        Solid::surface(&[(at(1.2, 0.0, -4.4), 2.3, 0.16), (at(2.95, -0.28, -6.0), 0.8, 0.05)]).paired();
    let keels =
        Solid::surface(&[(at(0.55, -0.45, -2.8), 1.5, 0.07), (at(0.85, -1.2, -3.5), 0.9, 0.04)]).paired();
    vec![
        Part::new("fin", WING, Solid::surface(&[root, band]).and(keels)),
        Part::new("team_fin", HULL, Solid::surface(&[band, tip])),
        Part::new("rudder_team", HULL, Solid::surface(&[(heel, 0.75, 0.1), (top, 0.45, 0.05)]))
            .hinged(heel, top - heel),
        Part::new("elevator", WING, elevator).hinged(at(0.0, 0.0, -5.5), Vertex::x()),
    ]
}
