//! The pages for binding buttons and axes.

use super::{
    Choice, MenuCommand, Page, Row, Screen,
    page::WIDTH,
    settings::{nudged, on_or_off, percent},
};
use crate::{
    app::surroundings::Surroundings,
    input::{AxisBinding, Bindings, Channel, Family, Slot},
    options::{DEAD_ZONES, SHARES},
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, HUD, PANEL, TEXT_FAINT},
    },
};
use boresight_sim::pilot::Action;
use strum::VariantArray;

const UNBOUND: &str = "-";

/// A part of an axis's response.
#[derive(Clone, Copy, Debug)]
pub enum AxisSetting {
    Inverted,
    DeadZone,
    Curve,
}

impl AxisSetting {
    pub fn turn(self, by: isize, binding: Option<&mut AxisBinding>) {
        let Some(binding) = binding else { return };
        match self {
            Self::Inverted => binding.inverted ^= true,
            Self::DeadZone => binding.dead_zone = nudged(binding.dead_zone, 0.02 * by as f64, DEAD_ZONES),
            Self::Curve => binding.curve = nudged(binding.curve, 0.1 * by as f64, SHARES),
        }
    }
}

/// Unbinds what a row shows, if it shows a binding.
pub fn clear(choice: &Choice, bindings: &mut Bindings) {
    match *choice {
        Choice::Bind(family, Slot::Button(action)) => bindings.clear_buttons(action, family),
        Choice::Bind(family, Slot::Axis(channel))
        | Choice::Do(MenuCommand::Open(Screen::Axis(family, channel))) => {
            bindings.clear_axis(channel, family)
        }
        _ => {}
    }
}

fn axis_name(binding: Option<&AxisBinding>) -> String {
    binding.map_or(UNBOUND.into(), |binding| binding.axis.to_string())
}

pub fn device_page(family: Family, surroundings: &Surroundings) -> Page {
    let bindings = &surroundings.options.bindings;
    let axes = (Channel::VARIANTS.iter().filter(|_| family != Family::Desk)).map(|channel| {
        Row::new(format!("{channel} Axis"), Screen::Axis(family, *channel))
            .showing(axis_name(bindings.axis_for(*channel, family)))
    });
    let buttons = Action::VARIANTS.iter().map(|action| {
        let names = Vec::from_iter(bindings.buttons_for(*action, family).map(ToString::to_string)).join(", ");
        Row::new(action, Choice::Bind(family, Slot::Button(*action))).showing(if names.is_empty() {
            UNBOUND
        } else {
            &names
        })
    });
    let connected = Vec::from_iter(surroundings.pads.iter().flat_map(|pads| pads.names(family))).join(", ");
    let text = match family {
        Family::Desk => "Keys are named as on a US keyboard.".into(),
        Family::Hands => {
            "Grip holds the cockpit's stick and levers, and presses what a hand points at.".into()
        }
        _ if connected.is_empty() => "None is connected. Plug one in at any time.".into(),
        _ => connected,
    };
    let last = [Row::new("Reset to Defaults", Choice::Reset(family)), Row::new("Back", Choice::Back)];
    Page::new(family.to_string().to_uppercase(), text, axes.chain(buttons).chain(last))
}

pub fn axis_page(family: Family, channel: Channel, surroundings: &Surroundings) -> Page {
    let binding = surroundings.options.bindings.axis_for(channel, family);
    let setting = |label, setting| Row::new(label, Choice::AxisSetting(family, channel, setting));
    let shapes = binding.into_iter().flat_map(|binding| {
        [
            setting("Inverted", AxisSetting::Inverted).showing(on_or_off(binding.inverted)),
            setting("Dead Zone", AxisSetting::DeadZone)
                .showing(percent(binding.dead_zone))
                .with_help("Travel around the centre that does nothing."),
            setting("Curve", AxisSetting::Curve)
                .showing(percent(binding.curve))
                .with_help("More is gentler near the centre."),
        ]
    });
    let bind = Row::new("Axis", Choice::Bind(family, Slot::Axis(channel))).showing(axis_name(binding));
    Page::new(
        channel.to_string().to_uppercase(),
        "",
        [bind].into_iter().chain(shapes).chain([Row::new("Back", Choice::Back)]),
    )
}

/// The axis's response against its travel, with a dot where it is now.
pub fn draw_response(family: Family, channel: Channel, surroundings: &Surroundings, picture: &mut Picture) {
    const HALF: f32 = 130.0;
    let Some(binding) = surroundings.options.bindings.axis_for(channel, family) else { return };
    let middle = Point::new(WIDTH + 60.0 + HALF, 190.0 + HALF);
    picture.fill_box(middle - Point::repeat(HALF + 18.0), Point::repeat(2.0 * HALF + 36.0), PANEL);
    for axis in [Point::x(), Point::y()] {
        picture.line(&[middle - axis * HALF, middle + axis * HALF], 0.8, TEXT_FAINT);
    }
    let place =
        |position: f64| middle + Point::new(position as f32, -binding.response(position) as f32) * HALF;
    picture.line(&Vec::from_iter((-50..=50).map(|step| place(f64::from(step) / 50.0))), 2.0, HUD);
    for (_, position) in surroundings.devices.positions().iter().filter(|(axis, _)| *axis == binding.axis) {
        picture.circle(place(*position), 3.0, 6.0, CAUTION);
    }
}
