use super::{
    gear::gear,
    shape::{Paint, Part, Solid, Vertex, at},
};
use std::f32::consts::TAU;

const OLIVE: Paint = [118, 128, 84];
const KHAKI: Paint = [160, 148, 104];
const CANVAS: Paint = [96, 106, 72];
const CREAM: Paint = [232, 226, 200];
const IRON: Paint = [44, 42, 42];
const GLASS: Paint = [132, 190, 214];
const BLADES: u8 = 4;

/// A propeller fighter with elliptical wings, 9 m long and 11 m across.
pub fn warbird() -> Vec<Part> {
    let flap = Solid::surface(&[(at(0.6, -0.48, -0.3), 0.75, 0.05), (at(2.6, -0.38, -0.3), 0.65, 0.05)]);
    let flap = Part::new("flap_right", CANVAS, flap).hinged(at(1.5, -0.43, -0.3), Vertex::x());
    let wheels = gear([
        [0.0, -0.85, -4.5, -0.1, 0.16],
        [-1.6, -1.95, 1.1, -0.35, 0.36],
        [1.6, -1.95, 1.1, -0.35, 0.36],
    ]);
    [fuselage(), wings(), tail(), vec![flap.mirrored("flap_left"), flap], wheels].concat()
}

fn fuselage() -> Vec<Part> {
    let hull = Solid::body(&[
        (2.5, 0.48, 0.5, -0.62),
        (1.2, 0.52, 0.56, -0.72),
        (-0.9, 0.5, 0.58, -0.72),
        (-2.6, 0.35, 0.5, -0.48),
    ]);
    let band = Solid::body(&[(-2.6, 0.35, 0.5, -0.48), (-3.2, 0.29, 0.44, -0.38)]);
    let rear = Solid::body(&[(-3.2, 0.29, 0.44, -0.38), (-5.2, 0.08, 0.28, -0.06)]);
    let scoop = Solid::body(&[(0.0, 0.3, -0.6, -1.05), (-1.0, 0.3, -0.5, -1.0), (-2.2, 0.15, -0.4, -0.55)]);
    let canopy = Solid::body(&[
        (0.75, 0.1, 0.56, 0.4),
        (0.2, 0.32, 1.0, 0.2),
        (-0.6, 0.33, 1.04, 0.2),
        (-1.7, 0.08, 0.58, 0.4),
    ]);
    let stacks = Solid::tube(&[(2.7, 0.07), (1.6, 0.09)]).moved(at(0.48, 0.16, 0.0)).paired();
    let blade = Solid::surface(&[
        (at(0.15, 0.0, 0.07), 0.14, 0.1),
        (at(0.95, 0.0, 0.05), 0.1, 0.28),
        (at(1.62, 0.0, 0.02), 0.04, 0.1),
    ]);
    let blades = (0..BLADES).fold(Solid::default(), |all, index| {
        all.and(blade.clone().rolled(TAU * f32::from(index) / f32::from(BLADES)))
    });
    let airbrake = Solid::surface(&[(at(-0.28, 0.56, -1.8), 0.8, 0.05), (at(0.28, 0.56, -1.8), 0.8, 0.05)]);
    vec![
        Part::new("hull", OLIVE, hull.and(rear).and(scoop)),
        Part::new("band", CREAM, band),
        Part::new("team_cowling", OLIVE, Solid::body(&[(3.3, 0.34, 0.34, -0.36), (2.5, 0.48, 0.5, -0.62)])),
        Part::new("spinner", CREAM, Solid::tube(&[(3.95, 0.02), (3.7, 0.22), (3.3, 0.33)])),
        Part::new("canopy", GLASS, canopy),
        Part::new("stacks", IRON, stacks),
        Part::new("propeller", IRON, blades.moved(at(0.0, 0.0, 3.5))).hinged(at(0.0, 0.0, 3.5), Vertex::z()),
        Part::new("airbrake", CANVAS, airbrake).hinged(at(0.0, 0.56, -1.8), Vertex::x()),
        Part::marker("exhaust", at(0.5, 0.16, 1.5)),
        Part::marker("cockpit", at(0.0, 0.95, -0.3)),
    ]
}

fn wings() -> Vec<Part> {
    let rib = |right: f32, leading: f32, trailing: f32| {
        (at(right, 0.09 * right - 0.5, leading), leading - trailing, 0.13 * (leading - trailing))
    };
    let ribs = [
        rib(0.3, 1.45, -1.2),
        rib(1.7, 1.38, -1.05),
        rib(2.9, 1.28, -0.85),
        rib(2.9, 1.28, -0.45),
        rib(3.3, 1.23, -0.42),
        rib(4.2, 1.05, -0.32),
        rib(4.9, 0.85, -0.22),
        rib(5.35, 0.62, -0.12),
        rib(5.6, 0.32, 0.05),
    ];
    let panel = |from: usize, to: usize| Solid::surface(&ribs[from..=to]).paired();
    let (inner, outer) = (at(2.92, -0.237, -0.43), at(4.9, -0.06, -0.2));
    let aileron =
        Solid::surface(&[(inner, 0.42, 0.08), (at(4.2, -0.122, -0.3), 0.34, 0.06), (outer, 0.16, 0.04)]);
    let aileron = Part::new("aileron_right", CANVAS, aileron).hinged(inner, inner - outer);
    let barrel =
        |right: f32| Solid::tube(&[(1.95, 0.035), (1.2, 0.06)]).moved(at(right, 0.09 * right - 0.5, 0.0));
    let wingtip = Part::marker("wingtip_right", at(5.6, 0.0, 0.1));
    vec![
        Part::new("wings", OLIVE, panel(0, 1).and(panel(4, 5))),
        Part::new("wing_patches", KHAKI, panel(1, 2)),
        Part::new("wing_stripes", CREAM, panel(3, 4)),
        Part::new("team_wings", OLIVE, panel(5, 8)),
        Part::new("guns", IRON, barrel(2.0).and(barrel(2.5)).paired()),
        aileron.mirrored("aileron_left"),
        aileron,
        wingtip.mirrored("wingtip_left"),
        wingtip,
    ]
}

fn tail() -> Vec<Part> {
    let fin = Solid::surface(&[
        (at(0.0, 0.25, -3.7), 1.3, 0.14),
        (at(0.0, 1.1, -4.4), 0.6, 0.09),
        (at(0.0, 1.5, -4.8), 0.2, 0.04),
    ]);
    let rudder = Solid::surface(&[
        (at(0.0, -0.05, -5.0), 0.4, 0.08),
        (at(0.0, 0.7, -5.0), 0.62, 0.08),
        (at(0.0, 1.5, -5.0), 0.25, 0.04),
    ]);
    let plane = Solid::surface(&[
        (at(0.1, 0.25, -3.9), 0.75, 0.11),
        (at(1.3, 0.25, -4.15), 0.5, 0.07),
        (at(1.8, 0.25, -4.5), 0.15, 0.04),
    ]);
    let elevator = Solid::surface(&[
        (at(0.2, 0.25, -4.65), 0.42, 0.06),
        (at(1.3, 0.25, -4.65), 0.4, 0.05),
        (at(1.8, 0.25, -4.65), 0.12, 0.03),
    ]);
    vec![
        Part::new("tail", KHAKI, fin.and(plane.paired())),
        Part::new("rudder_team", OLIVE, rudder).hinged(at(0.0, 0.0, -5.0), Vertex::y()),
        Part::new("elevator", CANVAS, elevator.paired()).hinged(at(0.0, 0.25, -4.65), Vertex::x()),
    ]
}
