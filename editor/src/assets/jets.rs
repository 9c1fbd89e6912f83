//! Five jets, each with a plan and a colour of its own.

use super::{
    gear::{chute, gear},
    jet::{DARK, airbrake, canopy, elevator, fins, nozzles, pods, pylons, wings},
    shape::{Paint, Part, Solid, at},
};

const GLASS: Paint = [70, 120, 160];

/// A long, pale delta with two engines and two fins, 21 m long and 11 m across.
pub fn interceptor() -> Vec<Part> {
    const HULL: Paint = [214, 218, 222];
    const TRIM: Paint = [150, 158, 170];
    let hull = Solid::body(&[
        (8.4, 0.5, 0.35, -0.55),
        (6.0, 0.72, 0.6, -0.7),
        (2.0, 0.9, 0.85, -0.75),
        (-5.0, 1.35, 0.75, -0.75),
        (-8.4, 1.35, 0.6, -0.65),
    ]);
    let intakes = Solid::slab(
        &[at(0.6, 0.5, 4.4), at(0.6, -0.75, 3.2), at(0.6, -0.7, -5.0), at(0.6, 0.55, -5.0)],
        at(1.05, 0.0, 0.0),
    )
    .paired();
    [
        vec![
            Part::new("hull", HULL, hull.and(intakes)),
            Part::new(
                "radome",
                DARK,
                Solid::body(&[(11.6, 0.02, -0.2, -0.24), (10.0, 0.3, 0.1, -0.45), (8.4, 0.5, 0.35, -0.55)]),
            ),
            airbrake(at(0.0, 0.84, 0.0), TRIM),
            pylons(&[at(2.4, -0.6, -3.2), at(3.4, -0.6, -4.6), at(4.4, -0.6, -5.8)], -0.05, TRIM),
        ],
        canopy(at(0.0, 1.0, 6.0), 4.0, 0.48, GLASS),
        wings((at(1.4, 0.0, 2.6), 9.6, 0.4), (at(5.6, -0.1, -6.3), 0.7, 0.07), [HULL, TRIM]),
        fins((at(1.1, 0.5, -4.0), 3.6, 0.24), (at(1.7, 3.7, -7.0), 1.0, 0.08), [HULL, TRIM]),
        nozzles(&[at(0.68, 0.0, -9.3), at(-0.68, 0.0, -9.3)], 0.66, true),
        gear([[0.0, -2.4, 5.2, -0.6, 0.3], [-1.7, -2.4, -1.0, -0.3, 0.42], [1.7, -2.4, -1.0, -0.3, 0.42]]),
        chute(at(0.0, 0.8, -8.4), 2.8).into(),
    ]
    .concat()
}

/// Green and blunt, with straight wings and an engine on each side of its back, 15 m long and 16 m across.
pub fn attacker() -> Vec<Part> {
    const HULL: Paint = [104, 120, 88];
    const TRIM: Paint = [74, 86, 66];
    let hull = Solid::body(&[
        (6.2, 0.55, 0.3, -0.7),
        (4.4, 0.78, 0.7, -0.85),
        (0.5, 0.85, 0.75, -0.9),
        (-3.5, 0.65, 0.6, -0.55),
        (-7.6, 0.25, 0.4, -0.05),
    ]);
    [
        vec![
            Part::new("hull", HULL, hull),
            Part::new("radome", TRIM, Solid::body(&[(7.2, 0.2, -0.15, -0.5), (6.2, 0.55, 0.3, -0.7)])),
            Part::new("gun", DARK, Solid::tube(&[(7.8, 0.11), (6.0, 0.13)]).moved(at(0.0, -0.6, 0.0))),
            elevator((at(0.2, 0.25, -5.7), 1.8, 0.18), (at(2.8, 0.25, -5.8), 1.6, 0.14), HULL),
            airbrake(at(0.0, 0.76, 1.2), TRIM),
            pylons(
                &[at(2.6, -1.0, 0.1), at(3.9, -0.92, 0.1), at(5.2, -0.85, 0.1), at(6.5, -0.75, 0.1)],
                -0.4,
                TRIM,
            ),
        ],
        canopy(at(0.0, 1.25, 4.2), 3.0, 0.52, GLASS),
        wings((at(0.6, -0.55, 1.6), 2.9, 0.45), (at(8.0, -0.2, 1.0), 1.6, 0.2), [HULL, TRIM]),
        fins((at(2.8, -0.3, -5.6), 1.7, 0.16), (at(2.8, 2.3, -6.0), 1.1, 0.1), [HULL, TRIM]),
        pods(&[at(1.35, 1.1, -2.7)], (2.9, 0.75), TRIM),
        gear([[0.0, -2.2, 4.0, -0.8, 0.3], [-1.9, -2.2, -0.8, -0.5, 0.42], [1.9, -2.2, -0.8, -0.5, 0.42]]),
    ]
    .concat()
}

/// Small and sandy, with an open nose, swept wings and its tailplane on top of its fin, 10 m long and 9 m across.
pub fn light_fighter() -> Vec<Part> {
    const HULL: Paint = [204, 180, 132];
    const TRIM: Paint = [150, 122, 84];
    let hull = Solid::tube(&[(4.1, 0.55), (2.2, 0.72), (-1.5, 0.72), (-4.0, 0.48)]);
    [
        vec![
            Part::new("hull", HULL, hull),
            Part::new("team_nose", HULL, Solid::tube(&[(4.7, 0.46), (4.1, 0.55)])),
            Part::new("radome", DARK, Solid::tube(&[(5.3, 0.02), (4.72, 0.28), (4.71, 0.38), (4.6, 0.38)])),
            elevator((at(0.05, 2.55, -4.2), 1.3, 0.12), (at(1.9, 2.55, -5.2), 0.6, 0.05), TRIM),
            airbrake(at(0.0, 0.7, -0.2), TRIM),
            pylons(&[at(2.0, -0.55, -0.3), at(3.1, -0.6, -1.0)], -0.15, TRIM),
        ],
        canopy(at(0.0, 1.0, 2.2), 2.8, 0.42, GLASS),
        wings((at(0.6, -0.1, 1.8), 2.7, 0.28), (at(4.5, -0.25, -1.3), 1.1, 0.09), [HULL, TRIM]),
        fins((at(0.0, 0.5, -1.9), 2.2, 0.2), (at(0.0, 2.55, -4.1), 1.1, 0.1), [HULL, TRIM]),
        nozzles(&[at(0.0, 0.0, -4.9)], 0.46, true),
        gear([[0.0, -1.8, 2.8, -0.6, 0.24], [-1.3, -1.8, -0.55, -0.2, 0.3], [1.3, -1.8, -0.55, -0.2, 0.3]]),
    ]
    .concat()
}

/// Fat and dark, with a high wing, four engines and a tall tail, 31 m long and 34 m across.
pub fn transport() -> Vec<Part> {
    const HULL: Paint = [112, 122, 128];
    const TRIM: Paint = [84, 92, 100];
    let hull = Solid::body(&[
        (13.0, 1.2, 0.7, -1.5),
        (10.5, 2.1, 2.0, -2.1),
        (-4.5, 2.2, 2.1, -2.1),
        (-11.0, 1.4, 2.2, 0.0),
        (-16.0, 0.4, 2.1, 1.4),
    ]);
    let sponsons =
        Solid::tube(&[(3.5, 0.2), (1.5, 0.9), (-3.0, 0.9), (-5.0, 0.2)]).moved(at(1.9, -1.4, 0.0)).paired();
    [
        vec![
            Part::new("hull", HULL, hull.and(sponsons)),
            Part::new("radome", DARK, Solid::body(&[(14.6, 0.2, -0.4, -0.8), (13.0, 1.2, 0.7, -1.5)])),
            elevator((at(0.1, 8.2, -14.2), 2.8, 0.3), (at(6.0, 8.2, -15.8), 1.4, 0.14), HULL),
        ],
        canopy(at(0.0, 1.65, 11.3), 3.0, 1.2, GLASS),
        wings((at(0.0, 2.1, 3.2), 5.0, 0.8), (at(17.0, 1.6, -0.6), 1.8, 0.22), [HULL, TRIM]),
        fins((at(0.0, 2.0, -9.5), 5.0, 0.55), (at(0.0, 8.2, -14.0), 2.8, 0.3), [HULL, TRIM]),
        pods(&[at(5.5, 0.9, 2.8), at(10.0, 0.85, 1.8)], (3.4, 0.9), TRIM),
        gear([[0.0, -3.4, 9.5, -2.0, 0.5], [-2.4, -3.4, -1.4, -1.6, 0.65], [2.4, -3.4, -1.4, -1.6, 0.65]]),
    ]
    .concat()
}

/// A slim white airliner with a disc on its back, 31 m long and 30 m across.
pub fn radar_aircraft() -> Vec<Part> {
    const HULL: Paint = [230, 232, 234];
    const TRIM: Paint = [168, 176, 186];
    let hull = Solid::body(&[
        (13.0, 1.0, 0.6, -1.2),
        (10.5, 1.6, 1.6, -1.6),
        (-7.0, 1.6, 1.6, -1.6),
        (-15.5, 0.3, 1.2, 0.6),
    ]);
    let struts = Solid::surface(&[(at(0.8, 1.2, -2.6), 2.0, 0.3), (at(0.6, 4.0, -2.6), 2.0, 0.3)]).paired();
    let disc =
        Solid::column(14, 0.0, &[(3.7, 2.4), (4.3, 4.6), (4.6, 4.6), (5.2, 2.4)]).moved(at(0.0, 0.0, -3.6));
    [
        vec![
            Part::new(
                "hull",
                HULL,
                hull.and(struts).and(Solid::body(&[(15.0, 0.1, -0.3, -0.5), (13.0, 1.0, 0.6, -1.2)])),
            ),
            Part::new("radome", DARK, disc),
            elevator((at(0.3, 0.9, -11.6), 3.0, 0.3), (at(5.8, 1.4, -14.8), 1.1, 0.12), TRIM),
        ],
        canopy(at(0.0, 1.25, 11.5), 2.6, 0.95, GLASS),
        wings((at(1.0, -0.8, 4.0), 6.0, 0.7), (at(15.0, 0.4, -4.6), 1.3, 0.16), [TRIM, HULL]),
        fins((at(0.0, 1.2, -9.6), 4.4, 0.45), (at(0.0, 6.6, -13.8), 1.4, 0.16), [HULL, TRIM]),
        pods(&[at(5.2, -1.5, 2.6)], (3.6, 0.95), HULL),
        gear([[0.0, -3.4, 9.5, -1.5, 0.45], [-2.6, -3.4, -1.4, -0.8, 0.6], [2.6, -3.4, -1.4, -0.8, 0.6]]),
    ]
    .concat()
}
