//! The options page.

use super::{Choice, Page, Row, Screen, turned};
use crate::{
    app::surroundings::Surroundings,
    input::Family,
    options::{HUD_SCALES, MOUSE_SPEEDS, Options, Quality, RENDER_SCALES, SHARES, Units},
};
use boresight_sim::pilot::Difficulty;
use std::ops::RangeInclusive;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Setting {
    Quality,
    RenderScale,
    FullScreen,
    Volume,
    Units,
    Landings,
    MouseSpeed,
    InvertMouse,
    HeadTracking,
    Vignette,
    #[strum(to_string = "HUD Scale")]
    HudScale,
    Colours,
    Shake,
    Rumble,
    GreyOut,
    Calls,
}

/// `value` moved by `step`, to a whole hundredth inside `range`.
pub fn nudged(value: f64, step: f64, range: RangeInclusive<f64>) -> f64 {
    (((value + step) * 100.0).round() / 100.0).clamp(*range.start(), *range.end())
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub fn on_or_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

fn next<T: Copy + PartialEq>(values: &[T], value: T, by: isize) -> T {
    values[turned(values.iter().position(|other| *other == value).unwrap_or(0), by, values.len())]
}

impl Setting {
    pub fn turn(self, by: isize, options: &mut Options, software_renderer: bool) {
        let sign = by as f64;
        match self {
            Self::Quality => {
                let qualities = [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
                (options.quality, options.render_scale) = (next(&qualities, options.quality, by), None);
            }
            Self::RenderScale => {
                options.render_scale =
                    Some(nudged(options.graphics(software_renderer).1, 0.05 * sign, RENDER_SCALES))
            }
            Self::FullScreen => options.fullscreen ^= true,
            Self::Volume => options.volume = nudged(options.volume, 0.1 * sign, SHARES),
            Self::Units => options.units = next(Units::VARIANTS, options.units, by),
            Self::Landings => options.difficulty = next(Difficulty::VARIANTS, options.difficulty, by),
            Self::MouseSpeed => options.mouse_speed = nudged(options.mouse_speed, 0.1 * sign, MOUSE_SPEEDS),
            Self::InvertMouse => options.invert_mouse ^= true,
            Self::HeadTracking => options.head_tracking ^= true,
            Self::Vignette => options.vignette ^= true,
            Self::HudScale => options.hud_scale = nudged(options.hud_scale, 0.1 * sign, HUD_SCALES),
            Self::Colours => options.colour_blind ^= true,
            Self::Shake => options.shake ^= true,
            Self::Rumble => options.rumble ^= true,
            Self::GreyOut => options.grey_out ^= true,
            Self::Calls => options.calls ^= true,
        }
    }

    fn row(self, surroundings: &Surroundings) -> Row {
        let options = surroundings.options;
        let (quality, scale) = options.graphics(surroundings.software_renderer);
        let tracking = format!(
            "In the cockpit, follow opentrack's UDP output to 127.0.0.1, port {}.",
            options.head_tracking_port
        );
        let (value, help) = match self {
            Self::Quality => (
                options.quality.map_or(format!("Auto: {quality}"), |quality| quality.to_string()),
                "Sets the render scale, trees, smoothing and far detail. Auto is Low on a software renderer.",
            ),
            Self::RenderScale => {
                (percent(scale), "The size at which the world is drawn. The HUD is always sharp.")
            }
            Self::FullScreen => (on_or_off(options.fullscreen), ""),
            Self::Volume => (percent(options.volume), ""),
            Self::Units => (
                options.units.to_string(),
                "Metric is km/h and metres. Aviation is knots, feet and nautical miles.",
            ),
            Self::Landings => (
                options.difficulty.to_string(),
                "Easy works the gear, airbrake and brakes, and cushions the touchdown. Hard has slower controls and no guidance.",
            ),
            Self::MouseSpeed => (percent(options.mouse_speed), ""),
            Self::InvertMouse => {
                (on_or_off(options.invert_mouse), "On, pulling the mouse toward you aims up.")
            }
            Self::HeadTracking => (on_or_off(options.head_tracking), &*tracking),
            Self::Vignette => (
                on_or_off(options.vignette),
                "In a headset, the edge of the view darkens under g, which keeps some from feeling ill.",
            ),
            Self::HudScale => (
                percent(options.hud_scale),
                "The size of all that is drawn over a flight, as far as the window has room.",
            ),
            Self::Colours => (
                if options.colour_blind { "Colour-blind" } else { "Usual" }.into(),
                "The second set stays apart for eyes that confuse red with green, or blue with yellow.",
            ),
            Self::Shake => (
                on_or_off(options.shake),
                "Hits, blasts and near misses shake the view. They never do in a headset.",
            ),
            Self::Rumble => (on_or_off(options.rumble), "They shake a gamepad too, if it has a motor."),
            Self::GreyOut => {
                (on_or_off(options.grey_out), "The edge of the view greys in a long turn at more than 6.5 g.")
            }
            Self::Calls => (
                on_or_off(options.calls),
                "Wingmen and controllers call contacts, launches, kills and low fuel.",
            ),
        };
        Row::new(self, Choice::Set(self)).showing(value).with_help(help)
    }
}

pub fn page(surroundings: &Surroundings) -> Page {
    let settings =
        Setting::VARIANTS[..Setting::Vignette as usize].iter().map(|setting| setting.row(surroundings));
    let settings = settings
        .chain([Row::new("HUD and Feel", Screen::HudOptions)
            .with_help("Scale, colours, shake, rumble and calls.")]);
    let devices = Family::VARIANTS
        .iter()
        .map(|family| Row::new(family, Screen::Controls(*family)).with_help("See and change its controls."));
    Page::new("OPTIONS", "", settings.chain(devices).chain([Row::new("Back", Choice::Back)]))
}

pub fn hud_page(surroundings: &Surroundings) -> Page {
    let settings =
        Setting::VARIANTS[Setting::Vignette as usize..].iter().map(|setting| setting.row(surroundings));
    Page::new("HUD AND FEEL", "", settings.chain([Row::new("Back", Choice::Back)]))
}
