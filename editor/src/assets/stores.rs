//! What hangs on pylons. Each has its own length, girth and colour, to be told apart under a wing.

use super::shape::{Paint, Part, Solid, at};

const WHITE: Paint = [232, 234, 236];
const GREY: Paint = [150, 156, 166];
const OLIVE: Paint = [84, 94, 62];
const DARK: Paint = [52, 54, 62];

/// Four fins in a cross.
fn fins(forward: f32, chord: f32, span: f32) -> Solid {
    let fin = |up: f32| {
        Solid::surface(&[
            (at(0.0, 0.0, forward), chord, 0.04),
            (at(span, up * span, forward - 0.65 * chord), 0.3 * chord, 0.015),
        ])
    };
    fin(1.0).and(fin(-1.0)).paired()
}

/// A body of this length and radius, with a nose so long, and two sets of fins.
fn missile(
    (length, radius, nose): (f32, f32, f32),
    [body, head]: [Paint; 2],
    (wings_at, wing_span): (f32, f32),
) -> Vec<Part> {
    let (tip, tail) = (0.5 * length, -0.5 * length);
    vec![
        Part::new("body", body, Solid::tube(&[(tip - nose, radius), (tail, radius)])),
        Part::new(
            "head",
            head,
            Solid::tube(&[(tip, 0.2 * radius), (tip - 0.4 * nose, 0.75 * radius), (tip - nose, radius)]),
        ),
        Part::new(
            "fins",
            GREY,
            fins(wings_at, 0.22 * length, wing_span).and(fins(
                tail + 0.13 * length,
                0.13 * length,
                2.0 * radius,
            )),
        ),
    ]
}

pub fn missiles() -> [(&'static str, Vec<Part>); 5] {
    [
        ("radar-missile", missile((3.7, 0.1, 0.7), [GREY, WHITE], (0.5, 0.26))),
        ("ground-missile", missile((2.5, 0.16, 0.25), [OLIVE, DARK], (0.2, 0.3))),
        ("anti-radar-missile", missile((4.1, 0.13, 0.9), [WHITE, [214, 160, 70]], (0.7, 0.4))),
        ("anti-ship-missile", missile((4.6, 0.19, 0.6), [[96, 122, 150], DARK], (0.2, 0.38))),
        ("long-range-sam", missile((7.0, 0.26, 1.5), [WHITE, [190, 70, 50]], (-0.6, 0.55))),
    ]
}

pub fn guided_bomb() -> Vec<Part> {
    vec![
        Part::new("body", OLIVE, Solid::tube(&[(1.1, 0.1), (0.6, 0.23), (-0.5, 0.24), (-1.5, 0.12)])),
        Part::new("head", [200, 170, 90], Solid::tube(&[(1.85, 0.05), (1.1, 0.1)]).and(fins(1.6, 0.35, 0.2))),
        Part::new("fins", GREY, fins(-0.7, 0.85, 0.4)),
    ]
}

pub fn rocket_pod() -> Vec<Part> {
    vec![
        Part::new("pod", OLIVE, Solid::tube(&[(0.95, 0.17), (0.6, 0.22), (-0.85, 0.22), (-1.0, 0.18)])),
        Part::new("tubes", DARK, Solid::tube(&[(0.98, 0.14), (-1.03, 0.14)])),
    ]
}
