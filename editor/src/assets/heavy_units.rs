//! Armour, radars, stores of fuel and a warship. Like the other units, each is a little larger than life.

use super::{
    shape::{Part, Solid, Vertex, at},
    units::{GLASS, GREY, OLIVE, PALE, SAND, STEEL, TEAM, block, twin_gun},
};

pub fn units() -> [(&'static str, Vec<Part>); 7] {
    [
        ("tank", tank()),
        ("mobile-gun", mobile_gun()),
        ("early-warning-radar", early_warning_radar()),
        ("missile-battery", missile_battery()),
        ("bunker", bunker()),
        ("fuel-tank", fuel_tank()),
        ("warship", warship()),
    ]
}

fn tracks(half_length: f32) -> Part {
    Part::new(
        "tracks",
        [34, 34, 36],
        block(0.55, (-half_length, half_length), (0.0, 1.4), 0.1).moved(at(2.0, 0.0, 0.0)).paired(),
    )
}

fn tank() -> Vec<Part> {
    vec![
        tracks(4.6),
        Part::new("hull", OLIVE, block(2.4, (-4.7, 4.8), (0.9, 2.1), 0.35)),
        Part::new("team_top", TEAM, Solid::column(7, 0.0, &[(2.1, 2.1), (3.3, 1.5)])),
        Part::new("gun", STEEL, Solid::tube(&[(8.2, 0.17), (1.0, 0.26)]).moved(at(0.0, 2.75, 0.0))),
    ]
}

fn mobile_gun() -> Vec<Part> {
    let fixed = [
        tracks(4.0),
        Part::new("team_hull", TEAM, block(2.3, (-4.0, 4.2), (0.9, 2.2), 0.2)),
        Part::new(
            "dish",
            PALE,
            Solid::tube(&[(0.25, 1.3), (-0.15, 0.3)]).moved(at(0.0, 5.9, -2.9)).and(block(
                0.2,
                (-3.4, -3.0),
                (2.2, 5.8),
                0.0,
            )),
        ),
    ];
    fixed.into_iter().chain(twin_gun(at(0.0, 3.6, 0.4), 1.2, SAND)).collect()
}

fn early_warning_radar() -> Vec<Part> {
    let legs = [(1.0, 1.0), (1.0, -1.0)].map(|(right, forward)| {
        Solid::bars(&[at(4.0 * right, -2.0, 4.0 * forward), at(0.9 * right, 12.0, 0.9 * forward)], 0.6)
    });
    let panels = [-1.0, 0.0, 1.0].map(|side: f32| {
        let edge = |along: f32| at(6.0 * along, 12.0, 0.9 * along * along);
        Solid::slab(
            &[
                edge(side - 0.5),
                edge(side + 0.5),
                edge(side + 0.5) + at(0.0, 7.0, -1.5),
                edge(side - 0.5) + at(0.0, 7.0, -1.5),
            ],
            Vertex::z() * 0.4,
        )
    });
    vec![
        Part::new("pad", SAND, Solid::column(8, 0.0, &[(-3.0, 12.0), (0.4, 10.5)])),
        Part::new("mast", STEEL, Solid::from_iter(legs).paired()),
        Part::new("aerial", PALE, Solid::from_iter(panels)),
        Part::new("team_cabin", TEAM, block(2.0, (-3.5, 3.5), (0.4, 3.6), 0.1).moved(at(7.0, 0.0, 0.0))),
    ]
}

fn missile_battery() -> Vec<Part> {
    let pivot = at(0.0, 3.4, -3.0);
    let tubes = [(0.85, 0.8), (0.85, 2.4)]
        .map(|(right, up)| Solid::tube(&[(9.0, 0.75), (-1.0, 0.75)]).moved(at(right, up, 0.0)));
    let axles =
        [-5.5, -3.3, 2.8, 5.0].map(|forward| block(2.2, (forward - 0.85, forward + 0.85), (0.0, 1.6), 0.1));
    vec![
        Part::new("wheels", [30, 30, 32], Solid::from_iter(axles)),
        Part::new("chassis", STEEL, block(2.0, (-7.2, 7.5), (1.0, 2.2), 0.0)),
        Part::new("team_cab", TEAM, block(2.0, (4.8, 8.0), (2.2, 4.0), 0.3)),
        Part::new("turret", STEEL, block(1.5, (-4.5, -1.5), (2.2, 3.6), 0.2)).hinged(pivot, Vertex::x()),
        Part::new("barrel", OLIVE, Solid::from_iter(tubes).paired().moved(pivot)).hinged(pivot, Vertex::x()),
    ]
}

fn bunker() -> Vec<Part> {
    vec![
        Part::new("earth", [128, 116, 84], Solid::column(8, 0.0, &[(-4.0, 19.0), (2.5, 13.0)])),
        Part::new(
            "concrete",
            [170, 170, 164],
            block(9.5, (-9.5, 9.5), (2.0, 7.5), 2.6).and(block(3.5, (8.0, 16.0), (-2.0, 4.6), 0.4)),
        ),
        Part::new(
            "slit",
            [24, 22, 24],
            block(8.45, (-8.45, 8.45), (4.4, 5.3), 0.4).and(block(2.2, (15.0, 16.1), (-1.0, 3.4), 0.0)),
        ),
        Part::new("team_cap", TEAM, Solid::column(8, 0.0, &[(7.5, 3.6), (8.8, 2.2)])),
    ]
}

fn fuel_tank() -> Vec<Part> {
    vec![
        Part::new("bund", SAND, block(13.0, (-13.0, 13.0), (-3.0, 0.6), 1.0)),
        Part::new("tank", PALE, Solid::column(14, 0.0, &[(0.0, 9.0), (11.0, 9.0), (13.0, 1.0)])),
        Part::new("team_band", TEAM, Solid::column(14, 0.0, &[(7.5, 9.15), (10.0, 9.15)])),
        Part::new(
            "pipes",
            STEEL,
            Solid::bars(
                &[at(12.0, 1.0, 6.0), at(9.4, 1.0, 0.0), at(9.4, 11.6, 0.0), at(1.0, 13.4, 0.0)],
                0.7,
            ),
        ),
    ]
}

fn warship() -> Vec<Part> {
    let rib = |(forward, half_width, deck): (f32, f32, f32)| {
        vec![
            at(-half_width, deck, forward),
            at(half_width, deck, forward),
            at(0.6 * half_width, -3.0, 0.92 * forward),
            at(-0.6 * half_width, -3.0, 0.92 * forward),
        ]
    };
    let ribs = [(-66.0, 7.5, 5.5), (-30.0, 9.5, 5.5), (20.0, 9.2, 6.5), (52.0, 5.0, 8.5), (74.0, 0.2, 10.5)];
    let funnels = [-6.0, -24.0].map(|forward| block(3.6, (forward - 5.0, forward + 5.0), (12.0, 21.0), 1.3));
    let fixed = [
        Part::new("hull", [78, 88, 102], Solid::loft(&ribs.map(rib))),
        Part::new(
            "deckhouse",
            GREY,
            block(8.0, (-40.0, 26.0), (5.5, 12.0), 1.0).and(block(7.0, (6.0, 25.0), (12.0, 18.5), 1.4)),
        ),
        Part::new("bridge", GLASS, block(5.5, (8.0, 23.4), (18.5, 20.0), 0.1)),
        Part::new("mast", GREY, block(4.4, (9.0, 19.0), (20.0, 34.0), 3.2)),
        Part::new(
            "radome",
            PALE,
            Solid::column(8, 0.0, &[(33.5, 1.6), (35.5, 3.2), (38.0, 2.8), (39.5, 0.6)])
                .moved(at(0.0, 0.0, 14.0)),
        ),
        Part::new(
            "team_funnels",
            TEAM,
            Solid::from_iter(funnels).and(block(6.0, (-63.0, -44.0), (5.5, 5.8), 0.0)),
        ),
        Part::new("cells", STEEL, block(4.2, (28.0, 37.0), (6.5, 9.0), 0.3)),
    ];
    fixed.into_iter().chain(twin_gun(at(0.0, 11.0, 46.0), 2.3, GREY)).collect()
}
