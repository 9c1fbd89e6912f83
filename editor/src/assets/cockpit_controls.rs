//! The instrument panel and the controls, which the three cockpits share. The pilot's eye is at the origin.

use super::shape::{Paint, Part, Solid, Vertex, at};
use fyrox::core::algebra::Isometry3;
use std::f32::consts::TAU;

pub const BLACK: Paint = [30, 32, 36];
pub const STEEL: Paint = [150, 156, 162];
const YELLOW: Paint = [226, 180, 48];
const RED: Paint = [190, 52, 40];
/// The panel leans away by this many radians, to face the eye.
const LEAN: f32 = 0.304;
/// The top of the consoles beside the seat.
pub const CONSOLE_M: f32 = -0.62;

/// Axes that lean away from the pilot by `tilt` radians.
#[derive(Clone, Copy)]
pub struct Mount {
    origin: Vertex,
    tilt: f32,
}

impl Mount {
    /// On the panel, from the middle of its top edge.
    pub fn on_panel(right: f32, down: f32) -> Self {
        Self { origin: at(0.0, -0.245, 0.68), tilt: LEAN }.beside(at(right, -down, 0.0))
    }

    fn upright(origin: Vertex) -> Self {
        Self { origin, tilt: 0.0 }
    }

    fn frame(self) -> Isometry3<f32> {
        Isometry3::new(self.origin, Vertex::x() * self.tilt)
    }

    fn beside(self, offset: Vertex) -> Self {
        Self { origin: self.origin + self.frame() * offset, ..self }
    }

    /// `solid`, which is in these axes, in the model's.
    pub fn holding(self, solid: Solid) -> Solid {
        solid.placed(self.frame())
    }

    fn part(self, name: &'static str, paint: Paint, solid: Solid) -> Part {
        Part {
            tilt: self.tilt,
            ..Part::new(name, paint, self.holding(solid)).hinged(self.origin, Vertex::x())
        }
    }
}

/// A rectangle that stands out toward the pilot.
pub fn plate(width: f32, height: f32, proud: f32) -> Solid {
    Solid::cuboid(at(0.0, 0.0, -0.5 * proud), [width, height, proud])
}

/// The same, round.
pub fn disc(radius: f32, proud: f32) -> Solid {
    let rim = (0..28u8)
        .map(|side| TAU * f32::from(side) / 28.0)
        .map(|angle| at(radius * angle.cos(), radius * angle.sin(), 0.0));
    Solid::slab(&Vec::from_iter(rim), at(0.0, 0.0, -proud))
}

/// Dials, screens, lamps and buttons.
pub fn instruments(bezel: Paint) -> Vec<Part> {
    let (mut parts, mut bezels) = (Vec::new(), Solid::default());
    let mut add = |name, mount: Mount, face: Solid, surround: Solid| {
        parts.push(mount.part(name, BLACK, face));
        bezels.0.extend(mount.holding(surround).0);
    };
    let dials =
        [["dial_airspeed", "dial_attitude", "dial_altimeter"], ["dial_load", "dial_heading", "dial_climb"]];
    for (row, down) in dials.into_iter().zip([0.09, 0.19]) {
        for (name, right) in row.into_iter().zip([-0.104, 0.0, 0.104]) {
            add(name, Mount::on_panel(right, down), disc(0.046, 0.007), disc(0.0495, 0.005));
        }
    }
    for (name, right) in [("screen_radar", -0.258), ("screen_status", 0.258)] {
        add(name, Mount::on_panel(right, 0.138), plate(0.172, 0.172, 0.011), plate(0.19, 0.19, 0.009));
    }
    let across = |slot: u8, step: f32| (f32::from(slot) - 3.5) * step;
    let lamps = [
        "lamp_gear",
        "lamp_airbrake",
        "lamp_stall",
        "lamp_pull_up",
        "lamp_missile",
        "lamp_failure",
        "lamp_damage",
        "lamp_autopilot",
    ];
    for (name, slot) in lamps.into_iter().zip(0..) {
        add(
            name,
            Mount::on_panel(across(slot, 0.084), 0.024),
            plate(0.076, 0.022, 0.005),
            plate(0.081, 0.027, 0.003),
        );
    }
    let buttons = [
        "button_roger",
        "button_unable",
        "button_say_again",
        "button_runway_in_sight",
        "button_accept",
        "button_otto",
        "button_chute",
        "button_speed_up_time",
    ];
    for (name, slot) in buttons.into_iter().zip(0..) {
        add(
            name,
            Mount::on_panel(across(slot, 0.09), 0.266),
            plate(0.078, 0.036, 0.012),
            plate(0.084, 0.042, 0.004),
        );
    }
    parts.push(Part::new("bezels", bezel, bezels));
    parts
}

/// The four that mission control's checklists name.
pub fn switches() -> Vec<Part> {
    let names =
        [("switch_a", "label_a"), ("switch_b", "label_b"), ("switch_c", "label_c"), ("switch_d", "label_d")];
    let places = [(0.385, 0.105), (0.44, 0.105), (0.385, 0.2), (0.44, 0.2)];
    let switch = |((name, label), (right, down))| {
        let mount = Mount::on_panel(right, down);
        let toggle = Solid::cuboid(at(0.0, 0.0, -0.016), [0.009, 0.009, 0.032])
            .and(Solid::cuboid(at(0.0, 0.0, -0.036), [0.018, 0.014, 0.014]));
        [
            mount.part("guard", RED, plate(0.036, 0.044, 0.004)),
            mount.part(name, [225, 228, 230], toggle),
            mount.beside(at(0.0, 0.039, 0.0)).part(label, BLACK, plate(0.036, 0.028, 0.003)),
        ]
    };
    names.into_iter().zip(places).flat_map(switch).collect()
}

/// A lever that stands on a console, with its name on its knob.
fn console_lever([name, label]: [&'static str; 2], right: f32, forward: f32, knob: Paint) -> [Part; 2] {
    let mount = Mount::upright(at(right, CONSOLE_M, forward));
    let top = Mount { tilt: 0.75, ..mount.beside(Vertex::y() * 0.15) };
    let children = vec![
        top.part("knob", knob, Solid::cuboid(Vertex::zeros(), [0.086, 0.036, 0.04])),
        top.beside(at(0.0, 0.0, -0.02)).part(label, BLACK, plate(0.078, 0.024, 0.002)),
    ];
    [
        Part { children, ..mount.part(name, STEEL, Solid::cuboid(Vertex::y() * 0.07, [0.012, 0.14, 0.018])) },
        mount.part("quadrant", BLACK, Solid::cuboid(Vertex::zeros(), [0.05, 0.04, 0.15])),
    ]
}

pub fn levers() -> Vec<Part> {
    let gear = Mount::on_panel(-0.412, 0.15);
    let wheel = gear.part("knob", [232, 232, 226], Solid::cuboid(at(0.0, 0.0, -0.085), [0.024, 0.04, 0.04]));
    let on_panel = [
        Part {
            children: vec![wheel],
            ..gear.part("lever_gear", STEEL, Solid::cuboid(at(0.0, 0.0, -0.035), [0.008, 0.012, 0.07]))
        },
        gear.part("slot", BLACK, plate(0.03, 0.1, 0.004)),
        gear.beside(at(0.0, 0.078, 0.0)).part("label_gear", BLACK, plate(0.07, 0.026, 0.003)),
    ];
    let on_consoles = [
        console_lever(["throttle", "label_throttle"], -0.27, 0.42, STEEL),
        console_lever(["lever_airbrake", "label_airbrake"], -0.385, 0.42, RED),
        console_lever(["lever_flaps", "label_flaps"], 0.3, 0.42, YELLOW),
    ];
    on_panel.into_iter().chain(on_consoles.into_iter().flatten()).collect()
}

pub fn stick() -> [Part; 2] {
    let mount = Mount::upright(at(0.0, -0.86, 0.4));
    let grip = Solid::column(
        8,
        0.0,
        &[(0.24, 0.03), (0.255, 0.018), (0.3, 0.022), (0.35, 0.019), (0.365, 0.028), (0.39, 0.022)],
    );
    let children = vec![
        mount.part("grip", BLACK, grip),
        mount.part("trigger", RED, Solid::cuboid(at(0.0, 0.388, -0.008), [0.016, 0.012, 0.016])),
    ];
    [
        Part {
            children,
            ..mount.part("stick", STEEL, Solid::column(8, 0.0, &[(0.0, 0.013), (0.24, 0.013)]))
        },
        mount.part("boot", BLACK, Solid::column(8, 0.0, &[(-0.16, 0.11), (0.05, 0.03)])),
    ]
}

/// The HUD's glass, on two posts.
pub fn head_up_display() -> [Part; 2] {
    let edge = [(0.2, -0.225), (0.25, -0.15), (0.25, 0.15), (0.19, 0.215)];
    let outline = edge
        .into_iter()
        .chain(edge.into_iter().rev().map(|(right, up)| (-right, up)))
        .map(|(right, up)| at(right, up, 0.66));
    [
        Part::new("hud", BLACK, Solid::slab(&Vec::from_iter(outline), Vertex::z() * 0.002)),
        Part::new(
            "posts",
            BLACK,
            Solid::bars(&[at(0.198, -0.224, 0.66), at(0.253, -0.15, 0.66), at(0.253, -0.09, 0.66)], 0.011)
                .paired(),
        ),
    ]
}
