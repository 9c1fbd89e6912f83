//! What surrounds the pilot of a jet, of a propeller aircraft and of the shuttle. The eye is at the origin.

use super::{
    cockpit_controls::{
        BLACK, CONSOLE_M, Mount, STEEL, disc, head_up_display, instruments, levers, plate, stick, switches,
    },
    shape::{Paint, Part, Solid, Vertex, at},
};
use boresight_sim::stats::USUAL_COCKPITS;
use std::f32::consts::PI;

const FLOOR_M: f32 = -1.02;
/// The lower edge of the side windows.
const SILL_M: f32 = -0.33;
const BACK_M: f32 = -0.55;
const SHIELD: Paint = [44, 47, 52];

pub fn cockpits() -> [(&'static str, Vec<Part>); 3] {
    let [jet_name, propeller_name, shuttle_name] = USUAL_COCKPITS;
    let fitted = |shell: Vec<Part>, bezel| {
        [shell, instruments(bezel), switches(), levers(), stick().into(), head_up_display().into()].concat()
    };
    [
        (jet_name, fitted(jet(), [112, 120, 128])),
        (propeller_name, fitted(propeller(), [158, 132, 78])),
        (shuttle_name, fitted(shuttle(), [84, 88, 94])),
    ]
}

/// Floor, walls, panel and glare shield, from `left` to `right`.
fn tub(left: f32, right: f32, [wall, panel]: [Paint; 2]) -> Vec<Part> {
    let (middle, width) = (0.5 * (left + right), right - left);
    let across = |up: f32, forward: f32, height: f32, length: f32| {
        Solid::cuboid(at(middle, up, forward), [width, height, length])
    };
    let side =
        |over: f32| Solid::cuboid(at(over, 0.5 * (SILL_M + FLOOR_M), 0.2), [0.03, SILL_M - FLOOR_M, 1.55]);
    let outline = [
        (left, -0.3),
        (right, -0.3),
        (right, -0.045),
        (right - 0.12, 0.0),
        (left + 0.12, 0.0),
        (left, -0.045),
    ];
    let board = Mount::on_panel(0.0, 0.0)
        .holding(Solid::slab(&outline.map(|(over, up)| at(over, up, 0.0)), Vertex::z() * 0.02));
    let arch = |forward: f32, top: f32, inset: f32| {
        let half = [(0.0, SILL_M), (0.0, top - 0.06), (0.13, top)];
        let sides = half
            .map(|(over, up)| (left + inset + over, up))
            .into_iter()
            .chain(half.map(|(over, up)| (right - inset - over, up)).into_iter().rev());
        Vec::from_iter(sides.map(|(over, up)| at(over, up, forward)))
    };
    // The lip that overhangs the lamps is thin, and the cowl behind the panel is solid.
    let lip = arch(0.625, -0.224, 0.0);
    let overhang = lip[1..5].windows(2).map(|ends| {
        Solid::slab(
            &[ends[0], ends[1], ends[1] + at(0.0, -0.012, 0.075), ends[0] + at(0.0, -0.012, 0.075)],
            Vertex::y() * -0.005,
        )
    });
    let cowl = Solid::loft(&[arch(0.7, -0.236, 0.0), arch(0.97, -0.268, 0.03)]);
    vec![
        Part::new("floor", BLACK, across(FLOOR_M, 0.2, 0.02, 1.55).and(across(-0.68, 0.96, 0.72, 0.02))),
        Part::new(
            "walls",
            wall,
            side(left - 0.015).and(side(right + 0.015)).and(across(-0.62, BACK_M, 0.8, 0.03)),
        ),
        Part::new("board", panel, board),
        Part::new("shield", SHIELD, overhang.fold(cowl, Solid::and)),
    ]
}

/// A desk beside a seat, with rows of switches that are only for show.
fn console(right: f32, width: f32, paint: Paint) -> [Part; 3] {
    let rows = [0.22, 0.08, -0.06].map(|forward| at(right, CONSOLE_M, forward));
    let plates = rows.map(|middle| Solid::cuboid(middle, [width - 0.03, 0.008, 0.12]));
    let knobs = rows.into_iter().flat_map(|middle| {
        [-0.3, -0.1, 0.1, 0.3]
            .map(|share| Solid::column(6, share * width, &[(0.0, 0.011), (0.022, 0.008)]).moved(middle))
    });
    [
        Part::new(
            "console",
            paint,
            Solid::cuboid(at(right, 0.5 * (CONSOLE_M + FLOOR_M), 0.12), [width, CONSOLE_M - FLOOR_M, 1.3]),
        ),
        Part::new("plates", BLACK, plates.into_iter().collect()),
        Part::new("knobs", STEEL, knobs.collect()),
    ]
}

/// With its rudder pedals.
fn seat(right: f32, cushion: Paint) -> [Part; 2] {
    let cushions = Solid::cuboid(at(0.0, -0.8, -0.03), [0.38, 0.1, 0.46])
        .and(Solid::cuboid(at(0.0, -0.46, -0.27), [0.38, 0.6, 0.08]))
        .and(Solid::cuboid(at(0.0, 0.0, -0.28), [0.22, 0.22, 0.1]));
    let frame = Solid::bars(
        &[at(0.2, 0.1, -0.34), at(0.2, -0.86, -0.32), at(0.2, -0.84, 0.18), at(0.2, FLOOR_M, 0.18)],
        0.035,
    )
    .and(Solid::cuboid(at(0.11, -0.9, 0.86), [0.09, 0.16, 0.02]));
    [
        Part::new("seat", cushion, cushions.moved(at(right, 0.0, 0.0))),
        Part::new("rails", STEEL, frame.paired().moved(at(right, 0.0, 0.0))),
    ]
}

/// Half an ellipse from sill to sill, whose top leans back by `rake`.
fn bow(forward: f32, top: f32, rake: f32) -> Vec<Vertex> {
    let angles = (0..=14u8).map(|step| PI * f32::from(step) / 14.0);
    angles
        .map(|angle| {
            at(
                0.5 * angle.cos().signum() * angle.cos().abs().powf(0.7),
                SILL_M + (top - SILL_M) * angle.sin().max(0.0),
                forward - rake * angle.sin(),
            )
        })
        .collect()
}

/// A single seat between two consoles.
fn narrow(paints: [Paint; 2], cushion: Paint, frame: Solid) -> Vec<Part> {
    let sills = Solid::bars(&[at(0.49, SILL_M, BACK_M), at(0.49, SILL_M, 0.95)], 0.05).paired();
    let mut parts = tub(-0.475, 0.475, paints);
    parts.extend([-0.345, 0.345].into_iter().flat_map(|right| console(right, 0.26, paints[1])));
    parts.extend(seat(0.0, cushion));
    parts.push(Part::new("frame", paints[0].map(|channel| channel / 4 * 3), frame.and(sills)));
    parts
}

/// A bubble canopy, with one bow ahead.
fn jet() -> Vec<Part> {
    narrow(
        [[104, 112, 122], [70, 76, 84]],
        [86, 96, 70],
        Solid::bars(&bow(0.62, 0.36, 0.14), 0.028).and(Solid::bars(&bow(-0.48, 0.34, 0.0), 0.05)),
    )
}

/// A flat windscreen between two posts, and a hood with ribs.
fn propeller() -> Vec<Part> {
    let hoop = |forward: f32| {
        [at(0.49, SILL_M, forward), at(0.47, 0.06, forward), at(0.3, 0.29, forward), at(0.0, 0.32, forward)]
    };
    let ribs = [0.5, -0.1, -0.5].map(|forward| Solid::bars(&hoop(forward), 0.026));
    let post = Solid::bars(&[at(0.36, -0.28, 0.94), at(0.3, 0.29, 0.5), at(0.3, 0.29, -0.5)], 0.024);
    narrow([[112, 142, 108], [46, 52, 48]], [112, 70, 42], ribs.into_iter().fold(post, Solid::and).paired())
}

/// Two seats under a roof, behind six windows. The commander's is the left.
fn shuttle() -> Vec<Part> {
    const PAINTS: [Paint; 2] = [[196, 198, 192], [132, 138, 138]];
    const MIDDLE: f32 = 0.56;
    const ROOF: f32 = 0.31;
    let both = |half: Solid| half.paired().moved(at(MIDDLE, 0.0, 0.0));
    // Each post's foot and head, from the middle of the deck.
    let posts = [
        ((0.0, 0.96), (0.0, 0.68)),
        ((1.05, 0.9), (0.95, 0.62)),
        ((1.05, 0.3), (0.98, 0.24)),
        ((1.05, -0.12), (0.98, -0.12)),
    ];
    let [feet, heads] = [
        posts.map(|((right, forward), _)| at(right, SILL_M + 0.03, forward)),
        posts.map(|(_, (right, forward))| at(right, ROOF, forward)),
    ];
    let frames = feet
        .into_iter()
        .zip(heads)
        .map(|(foot, head)| Solid::bars(&[foot, head], 0.075))
        .fold(Solid::bars(&heads, 0.07).and(Solid::bars(&feet[1..], 0.06)), Solid::and);
    let roof = Solid::slab(
        &[&heads[..], &[at(0.98, ROOF, BACK_M), at(0.0, ROOF, BACK_M)]].concat(),
        Vertex::y() * 0.03,
    );
    let aft = Solid::slab(
        &[feet[3], heads[3], at(0.98, ROOF, BACK_M), at(1.05, SILL_M, BACK_M)],
        at(0.03, 0.0, 0.0),
    )
    .and(Solid::cuboid(at(0.53, 0.0, BACK_M), [1.06, 0.7, 0.03]));

    let overhead = [0.12, 0.45, 0.74]
        .into_iter()
        .flat_map(|right| [0.44, 0.18, -0.08].map(|forward| at(right + 0.04, ROOF, forward)));
    let toggles = overhead.clone().flat_map(|middle| {
        [-0.08, -0.027, 0.027, 0.08].map(|right| {
            Solid::bars(&[middle + at(right, 0.0, 0.0), middle + at(right, -0.03, -0.01)], 0.008)
        })
    });
    let screens = [0.62, 0.86, 1.38].map(|right| Mount::on_panel(right, 0.138));
    let gauges = [1.07, 1.18]
        .into_iter()
        .flat_map(|right| [0.09, 0.19].map(|down| Mount::on_panel(right, down).holding(disc(0.046, 0.007))));
    let rows = screens.into_iter().flat_map(|mount| {
        (0..6u8).map(move |row| {
            let length = 0.05 + 0.017 * f32::from(row * 3 % 5);
            mount.holding(plate(length, 0.007, 0.012).moved(at(
                0.5 * length - 0.07,
                0.06 - 0.024 * f32::from(row),
                0.0,
            )))
        })
    });

    let mut parts = tub(MIDDLE - 1.035, MIDDLE + 1.035, PAINTS);
    parts.extend(
        [(-0.345, 0.26), (MIDDLE, 0.66), (2.0 * MIDDLE + 0.345, 0.26)]
            .into_iter()
            .flat_map(|(right, width)| console(right, width, PAINTS[1])),
    );
    parts.extend([0.0, 2.0 * MIDDLE].into_iter().flat_map(|right| seat(right, [52, 84, 148])));
    parts.extend([
        Part::new("frames", [92, 96, 100], both(frames)),
        Part::new("roof", PAINTS[0], both(roof.and(aft))),
        Part::new(
            "overhead",
            PAINTS[1],
            both(overhead.map(|middle| Solid::cuboid(middle, [0.25, 0.016, 0.22])).collect()),
        ),
        Part::new("toggles", BLACK, both(toggles.collect())),
        Part::new(
            "displays",
            BLACK,
            screens.map(|mount| mount.holding(plate(0.19, 0.19, 0.01))).into_iter().chain(gauges).collect(),
        ),
        Part::new("readouts", [96, 220, 130], rows.collect()),
    ]);
    parts
}
