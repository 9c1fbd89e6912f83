//! Surface units. Each has its origin on the ground, and is a little larger than life, to be seen from the air.

use super::shape::{Paint, Part, Solid, Vertex, at};

pub(super) const OLIVE: Paint = [98, 108, 72];
pub(super) const SAND: Paint = [186, 166, 120];
pub(super) const STEEL: Paint = [62, 66, 72];
pub(super) const GREY: Paint = [150, 158, 166];
pub(super) const PALE: Paint = [214, 214, 206];
pub(super) const GLASS: Paint = [40, 62, 84];
/// A part whose name starts with "team" takes its side's colour.
pub(super) const TEAM: Paint = [0; 3];

pub fn units() -> [(&'static str, Vec<Part>); 5] {
    [
        ("flak-gun", flak_gun()),
        ("missile-site", missile_site()),
        ("truck", truck()),
        ("building", building()),
        ("ship", ship()),
    ]
}

/// A box from `bottom` to `top`, whose roof is drawn in by `taper` metres all round.
pub(super) fn block(
    half_width: f32,
    (back, front): (f32, f32),
    (bottom, top): (f32, f32),
    taper: f32,
) -> Solid {
    let floor = |up: f32, inset: f32| {
        let (side, back, front) = (half_width - inset, back + inset, front - inset);
        vec![at(-side, up, back), at(side, up, back), at(side, up, front), at(-side, up, front)]
    };
    Solid::loft(&[floor(bottom, 0.0), floor(top, taper)])
}

fn together(solids: impl IntoIterator<Item = Solid>) -> Solid {
    solids.into_iter().fold(Solid::default(), Solid::and)
}

/// A turret and its twin barrels, which turn about `pivot`.
pub(super) fn twin_gun(pivot: Vertex, size: f32, paint: Paint) -> [Part; 2] {
    let barrels = Solid::tube(&[(4.0 * size, 0.13 * size), (0.0, 0.22 * size)])
        .moved(at(0.45 * size, 0.0, 0.0))
        .paired();
    [
        (
            "turret",
            paint,
            block(1.4 * size, (-1.7 * size, 1.4 * size), (-1.2 * size, 0.7 * size), 0.4 * size),
        ),
        ("barrel", STEEL, barrels),
    ]
    .map(|(name, paint, solid)| Part::new(name, paint, solid.moved(pivot)).hinged(pivot, Vertex::x()))
}

fn flak_gun() -> Vec<Part> {
    let fixed = [
        Part::new("sandbags", SAND, Solid::column(10, 0.0, &[(-2.0, 7.6), (1.3, 5.8)])),
        Part::new("team_mount", TEAM, Solid::column(10, 0.0, &[(1.2, 3.4), (2.1, 3.0)])),
    ];
    fixed.into_iter().chain(twin_gun(at(0.0, 3.5, 0.0), 1.25, OLIVE)).collect()
}

fn missile_site() -> Vec<Part> {
    let pivot = at(0.0, 4.5, 0.0);
    let rockets = Solid::tube(&[(5.0, 0.05), (3.6, 0.45), (-2.6, 0.45)])
        .and(block(0.9, (-2.6, -1.5), (-0.05, 0.05), 0.0))
        .moved(at(1.2, 0.5, 0.0))
        .paired();
    vec![
        Part::new("pad", SAND, Solid::column(6, 0.0, &[(-2.0, 11.5), (0.6, 10.0)])),
        Part::new("team_mount", TEAM, Solid::column(8, 0.0, &[(0.5, 3.4), (1.8, 3.0)])),
        Part::new("turret", OLIVE, block(1.5, (-1.8, 1.8), (1.8, 4.6), 0.7)).hinged(pivot, Vertex::x()),
        Part::new("barrel", PALE, rockets.moved(pivot)).hinged(pivot, Vertex::x()),
        Part::new("cabin", OLIVE, block(1.6, (-2.5, 2.5), (0.5, 3.2), 0.1).moved(at(6.6, 0.0, -1.0))),
        Part::new(
            "radome",
            PALE,
            Solid::column(8, 6.6, &[(3.2, 1.1), (4.2, 1.7), (5.3, 1.4), (6.0, 0.3)])
                .moved(at(0.0, 0.0, -1.0)),
        ),
    ]
}

fn truck() -> Vec<Part> {
    let axles =
        [-3.9, -2.1, 3.4].map(|forward| block(1.85, (forward - 0.75, forward + 0.75), (0.0, 1.4), 0.1));
    vec![
        Part::new("wheels", [30, 30, 32], together(axles)),
        Part::new("chassis", STEEL, block(1.7, (-5.2, 5.2), (0.9, 1.6), 0.0)),
        Part::new("canvas", SAND, block(1.8, (-5.2, 1.8), (1.6, 4.4), 0.3)),
        Part::new(
            "team_cab",
            TEAM,
            block(1.65, (2.1, 5.2), (1.6, 2.8), 0.05).and(block(1.45, (2.2, 4.1), (3.6, 3.8), 0.05)),
        ),
        Part::new("windows", GLASS, block(1.55, (2.15, 4.4), (2.8, 3.6), 0.15)),
    ]
}

fn building() -> Vec<Part> {
    let gable = |forward: f32| vec![at(-12.0, 9.0, forward), at(12.0, 9.0, forward), at(0.0, 15.0, forward)];
    let tanks = [-11.0, 0.0, 11.0].map(|forward| {
        Solid::column(10, 17.5, &[(-5.0, 4.5), (8.0, 4.5), (9.5, 1.0)]).moved(at(0.0, 0.0, forward))
    });
    vec![
        Part::new("walls", [190, 182, 166], block(11.0, (-19.0, 19.0), (-6.0, 9.0), 0.0)),
        Part::new("team_roof", TEAM, Solid::loft(&[gable(-20.0), gable(20.0)])),
        Part::new("doors", STEEL, block(5.0, (-19.2, 19.2), (-6.0, 7.0), 0.0)),
        Part::new(
            "windows",
            GLASS,
            together(
                [-12.0, 0.0, 12.0]
                    .map(|forward| block(11.2, (forward - 3.5, forward + 3.5), (5.0, 7.0), 0.0)),
            ),
        ),
        Part::new("tanks", PALE, together(tanks)),
    ]
}

fn ship() -> Vec<Part> {
    let rib = |(forward, half_width, deck): (f32, f32, f32)| {
        vec![
            at(-half_width, deck, forward),
            at(half_width, deck, forward),
            at(0.6 * half_width, -2.0, forward - 0.1 * forward),
            at(-0.6 * half_width, -2.0, forward - 0.1 * forward),
        ]
    };
    let ribs = [(-38.0, 5.2, 4.0), (-15.0, 6.8, 4.0), (12.0, 6.5, 4.6), (30.0, 3.4, 5.6), (42.0, 0.2, 6.6)];
    let fixed = [
        Part::new("hull", [112, 122, 132], Solid::loft(&ribs.map(rib))),
        Part::new(
            "deckhouse",
            GREY,
            block(5.4, (-20.0, 12.0), (4.0, 9.0), 0.7).and(block(4.2, (1.0, 10.5), (10.4, 12.0), 0.3)),
        ),
        Part::new("bridge", GLASS, block(4.1, (1.2, 10.4), (9.0, 10.4), 0.0)),
        Part::new(
            "team_funnel",
            TEAM,
            block(2.6, (-14.0, -6.0), (9.0, 15.0), 0.7).and(block(4.2, (-35.0, -23.0), (4.0, 4.2), 0.0)),
        ),
        Part::new(
            "mast",
            PALE,
            block(1.4, (2.5, 5.5), (12.0, 23.0), 1.1).and(block(3.6, (3.6, 4.4), (18.5, 19.2), 0.0)),
        ),
    ];
    fixed.into_iter().chain(twin_gun(at(0.0, 7.2, 21.0), 1.7, GREY)).collect()
}
