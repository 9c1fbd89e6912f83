//! What each kind of building looks like, standing and fallen.

use super::{
    faces::FacePaint,
    mason::{Course, Mason},
};
use boresight_sim::{stats::BuildingStats, world::BuildingKind};

const fn paint(red: f32, green: f32, blue: f32) -> FacePaint {
    FacePaint::new(red, green, blue)
}

pub const CONCRETE: FacePaint = paint(0.7, 0.69, 0.65);
const TARMAC: FacePaint = paint(0.33, 0.33, 0.35);
const WHITE: FacePaint = paint(0.92, 0.92, 0.9);
const RED: FacePaint = paint(0.78, 0.18, 0.14);
const STEEL: FacePaint = paint(0.56, 0.6, 0.63);
const DARK: FacePaint = paint(0.14, 0.15, 0.17);
const GLASS: FacePaint = paint(0.2, 0.36, 0.46);
const BRICK: FacePaint = paint(0.6, 0.34, 0.26);
const OLIVE: FacePaint = paint(0.4, 0.45, 0.36);
const ASH: FacePaint = paint(0.2, 0.19, 0.18);
/// Of containers, hulls, cranes and the roofs of sheds.
const BRIGHT: [FacePaint; 5] = [
    paint(0.72, 0.24, 0.16),
    paint(0.16, 0.36, 0.6),
    paint(0.88, 0.62, 0.16),
    paint(0.2, 0.48, 0.4),
    paint(0.5, 0.53, 0.56),
];

/// Flats taller than this are of glass and steel.
const TOWER_M: f64 = 32.0;

/// Another number from 0 to 1 for each `salt`.
fn luck(mason: &Mason, salt: u8) -> f32 {
    (mason.building.shade * (1.0 + 37.0 * f32::from(salt))).fract()
}

fn bright(mason: &Mason, salt: u8) -> FacePaint {
    BRIGHT[(luck(mason, salt) * BRIGHT.len() as f32) as usize % BRIGHT.len()]
}

/// Its wall and its roof, in a climate's `style`.
fn house_paints(mason: &Mason, style: &BuildingStats) -> [FacePaint; 2] {
    let pairs = [(style.first_wall, style.second_wall, 1), (style.first_roof, style.second_roof, 2)];
    pairs.map(|(first, second, salt)| first.channels().lerp(&second.channels(), luck(mason, salt).powi(2)))
}

/// From far off a house is only its roof.
pub fn roof_alone(mason: &mut Mason, style: &BuildingStats) {
    let paint = house_paints(mason, style)[1];
    mason.walls([Course::centred(0.1, 1.15, 1.1), Course::centred(1.0, 0.0, 0.0)], [paint; 2], false);
}

pub fn standing(mason: &mut Mason, style: &BuildingStats) {
    let ([wall, roof], base) = (house_paints(mason, style), mason.base());
    match mason.building.kind {
        BuildingKind::House => {
            let eaves = base.at(1.0 - style.roof_share);
            mason.walls([base, eaves], [wall; 2], true);
            match style.roof_share > 0.02 {
                true => mason.walls(
                    [eaves, Course::centred(1.0, 0.0, 1.0 - style.hips)],
                    [if style.hips > 0.2 { roof } else { wall }, roof],
                    false,
                ),
                false => mason.lid(eaves, roof),
            }
        }
        BuildingKind::Flats => {
            let choices = if mason.building.size_m.y > TOWER_M {
                [WHITE, GLASS * 1.7, STEEL, wall]
            } else {
                [wall, WHITE, wall, BRICK.lerp(&wall, 0.4)]
            };
            let wall = choices[(4.0 * luck(mason, 3)) as usize % 4];
            mason.walls([base, base.at(1.0)], [wall; 2], true);
            mason.lid(
                base.at(1.0),
                roof.lerp(
                    &(CONCRETE * (0.6 + 0.5 * luck(mason, 4))),
                    if luck(mason, 6) < 0.25 { 0.2 } else { 0.9 },
                ),
            );
        }
        BuildingKind::Spire => {
            let tip = 1.0 - style.roof_share.clamp(0.14, 0.45);
            mason.block(base, tip, [wall; 2]);
            mason.column(
                6,
                &[(tip, 1.0, roof), (tip + 0.07, 0.9 - style.roof_share, roof), (1.0, 0.0, roof * 0.85)],
            );
        }
        BuildingKind::Hangar => hangar(mason),
        BuildingKind::ControlTower => mason.column(
            6,
            &[
                (base.up, 0.62, WHITE),
                (0.7, 0.5, WHITE),
                (0.77, 0.95, RED),
                (0.81, 0.95, WHITE),
                (0.94, 1.1, GLASS),
                (0.96, 1.15, WHITE),
                (1.0, 0.0, STEEL),
            ],
        ),
        BuildingKind::Shed => {
            let (wall, roof) = (STEEL.lerp(&wall, 0.6), bright(mason, 4).lerp(&STEEL, 0.45));
            mason.walls([base, base.at(0.7)], [wall; 2], false);
            mason.walls([base.at(0.7), Course::centred(1.0, 0.0, 1.0)], [wall, roof], false);
        }
        BuildingKind::Hall => {
            let wall = BRICK.lerp(&wall, luck(mason, 3));
            mason.walls([base, base.at(0.7)], [wall; 2], true);
            for tooth in [-0.5, -0.25, 0.0, 0.25] {
                let low = Course { across: [tooth, tooth + 0.25], ..base.at(0.7) };
                mason.walls(
                    [low, Course { across: [tooth + 0.21; 2], ..base.at(1.0) }],
                    [wall, STEEL],
                    false,
                );
            }
        }
        BuildingKind::Chimney => mason.column(
            6,
            &[
                (base.up, 1.0, CONCRETE),
                (0.64, 0.75, CONCRETE),
                (0.76, 0.7, RED),
                (0.88, 0.65, WHITE),
                (1.0, 0.6, RED),
                (1.0, 0.0, DARK),
            ],
        ),
        BuildingKind::Tank => mason.column(
            10,
            &[
                (base.up, 1.0, WHITE),
                (0.62, 1.0, WHITE),
                (0.76, 1.0, bright(mason, 0)),
                (0.88, 1.0, WHITE),
                (1.0, 0.0, WHITE * 0.9),
            ],
        ),
        BuildingKind::Crane => crane(mason),
        BuildingKind::Containers => {
            for (salt, left) in (3..).zip([-0.5, -0.16, 0.18]) {
                mason.block(Course { across: [left, left + 0.32], ..base }, 1.0, [bright(mason, salt); 2]);
            }
        }
        BuildingKind::Lighthouse => mason.column(
            8,
            &[
                (0.0, 1.0, WHITE),
                (0.27, 0.88, WHITE),
                (0.54, 0.76, RED),
                (0.8, 0.64, WHITE),
                (0.82, 0.9, DARK),
                (0.82, 0.5, DARK),
                (0.92, 0.5, GLASS),
                (1.0, 0.0, RED),
            ],
        ),
        BuildingKind::Boat => boat(mason),
        BuildingKind::Pylon => {
            mason.column(4, &[(base.up, 1.1, STEEL), (0.45, 0.42, STEEL * 0.8), (1.0, 0.08, STEEL)]);
            for (up, width) in [(0.82, 2.3), (0.92, 1.4)] {
                mason.beam(Course::centred(up, width, 0.12), up + 0.022, [STEEL; 2]);
            }
        }
        BuildingKind::Quay => mason.block(base, 1.0, [CONCRETE * 0.85, CONCRETE]),
        BuildingKind::Deck => {
            mason.beam(base, 0.98, [WHITE * 0.9, TARMAC]);
            for edge in [-0.5, 0.45] {
                mason.block(Course { across: [edge, edge + 0.05], ..base.at(0.98) }, 1.5, [WHITE * 0.9; 2]);
            }
        }
    }
}

fn hangar(mason: &mut Mason) {
    let (low, roof) = (mason.base().up, OLIVE.lerp(&STEEL, luck(mason, 1) * 0.5));
    let arch = |along: f64| {
        Vec::from(
            [
                (-0.5, low),
                (-0.5, 0.3),
                (-0.37, 0.75),
                (-0.14, 1.0),
                (0.14, 1.0),
                (0.37, 0.75),
                (0.5, 0.3),
                (0.5, low),
            ]
            .map(|(x, up)| [x, up, along]),
        )
    };
    mason.loft(&[(arch(-0.5), roof), (arch(0.5), roof)]);
    [-0.5, 0.5].into_iter().for_each(|end| mason.panel(&arch(end), CONCRETE));
    mason.panel(&[(-0.36, 0.0), (0.36, 0.0), (0.36, 0.6), (-0.36, 0.6)].map(|(x, up)| [x, up, 0.51]), DARK);
}

fn crane(mason: &mut Mason) {
    let paints = [BRIGHT[if luck(mason, 1) < 0.6 { 2 } else { 0 }]; 2];
    for (x, z) in [(-0.5, -0.5), (0.38, -0.5), (-0.5, 0.38), (0.38, 0.38)] {
        mason.block(Course { up: 0.0, across: [x, x + 0.12], along: [z, z + 0.12] }, 0.6, paints);
    }
    mason.beam(Course::centred(0.6, 1.0, 1.0), 0.68, paints);
    mason.beam(Course { up: 0.68, across: [-0.14, 0.14], along: [-1.1, 2.3] }, 0.74, paints);
    mason.block(Course { up: 0.68, across: [-0.3, 0.3], along: [-0.9, -0.2] }, 0.82, [WHITE; 2]);
    mason.walls([Course::centred(0.74, 0.3, 0.5), Course::centred(1.0, 0.05, 0.05)], paints, false);
}

fn boat(mason: &mut Mason) {
    let outline = |up: f64, bow: f64| {
        Vec::from(
            [(-0.45, -0.5), (0.45, -0.5), (0.5, 0.25), (0.0, bow), (-0.5, 0.25)].map(|(x, z)| [x, up, z]),
        )
    };
    let hull = bright(mason, 1) * 0.75;
    mason.loft(&[(outline(-0.05, 0.44), hull), (outline(0.36, 0.5), hull)]);
    mason.panel(&outline(0.36, 0.5), BRICK.lerp(&CONCRETE, 0.4));
    let bridge = Course { up: 0.36, across: [-0.4, 0.4], along: [-0.42, -0.24] };
    mason.walls([bridge, bridge.at(0.9)], [WHITE; 2], true);
    mason.lid(bridge.at(0.9), WHITE);
    mason.block(Course { up: 0.9, across: [-0.12, 0.12], along: [-0.4, -0.34] }, 1.15, [hull, DARK]);
    for (salt, start) in (2..).zip([-0.19, 0.04]) {
        mason.block(
            Course { up: 0.36, across: [-0.34, 0.34], along: [start, start + 0.2] },
            0.54,
            [bright(mason, salt); 2],
        );
    }
}

/// A heap of rubble, and the stumps of two walls.
pub fn fallen(mason: &mut Mason, style: &BuildingStats) {
    let (base, wall) = (mason.base(), house_paints(mason, style)[0].lerp(&ASH, 0.55));
    let metres = |up_m: f64| (up_m / mason.building.size_m.y).min(0.6);
    let (heap, stump) = (metres(2.2), metres(3.0 + 4.0 * f64::from(luck(mason, 5))));
    mason.column(
        7,
        &[(base.up, 1.5, ASH), (0.25 * heap, 1.3, ASH * 0.6), (0.7 * heap, 0.7, ASH), (heap, 0.0, wall)],
    );
    if mason.building.kind != BuildingKind::Boat {
        let side = Course { across: [-0.5, -0.44], along: [-0.5, 0.3], ..base };
        mason.walls([side, Course { along: [-0.5, -0.38], ..side.at(stump) }], [wall; 2], false);
        let end = Course { across: [-0.2, 0.5], along: [0.45, 0.5], ..base };
        mason.walls([end, Course { across: [0.4, 0.5], ..end.at(0.7 * stump) }], [wall; 2], false);
    }
}
