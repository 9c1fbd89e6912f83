//! Mission control, as the pilot sees it: the link, its QR code, and the wait for the controller.

use crate::{
    control::{Console, DEFAULT_ADDRESS},
    view::{
        canvas::{Picture, Point},
        palette::{HUD, PANEL, TEXT, TEXT_FAINT},
    },
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Center;
use qrcode::{EcLevel, QrCode};
use std::net::{Ipv4Addr, SocketAddr};

/// Light squares round the code, which a camera needs.
const QUIET: usize = 4;

#[derive(Default)]
pub struct Coop {
    pub(super) console: Option<Console>,
    /// A mission waits until the controller is ready.
    pub(super) waits: bool,
    /// The pilot has started this one without them.
    pub(super) went_ahead: bool,
    /// Why there is no console.
    pub(super) trouble: Option<String>,
    code: Option<QrCode>,
}

impl Coop {
    pub fn with(console: Console, waits: bool) -> Self {
        let code = QrCode::with_error_correction_level(console.link(), EcLevel::L).ok();
        Self { console: Some(console), waits, code, ..Self::default() }
    }

    /// Opens a new console, for this computer or for the whole `network`.
    pub(super) fn host(&mut self, network: bool) {
        let waits = self.console.take().is_none() || self.waits;
        let address = if network {
            SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_ADDRESS.port())
        } else {
            DEFAULT_ADDRESS
        };
        *self = match Console::open(address) {
            Ok(console) => {
                eprintln!("Mission control: {}", console.link());
                Self::with(console, waits)
            }
            Err(trouble) => Self { trouble: Some(trouble), ..Self::default() },
        };
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waits && !self.went_ahead && self.console.as_ref().is_some_and(|console| !console.is_ready())
    }

    pub(super) fn is_unmanned(&self) -> bool {
        self.console.as_ref().is_some_and(|console| console.viewers() == 0)
    }

    /// The code, `side` units wide under `top`, and then the link.
    pub(super) fn draw(&self, top: Point, side: f32, picture: &mut Picture) {
        let Some((console, code)) = self.console.as_ref().zip(self.code.as_ref()) else { return };
        let (letters, corner) = ((side / 18.0).max(11.0), top - Point::x() * (0.5 * side));
        let width = (side + 24.0).max(15.0 * letters);
        picture.fill_box(
            top - Point::new(0.5 * width, 12.0),
            Point::new(width, side + 5.2 * letters + 24.0),
            PANEL,
        );
        picture.fill_box(corner, Point::repeat(side), Color::WHITE);
        let cell = side / (code.width() + 2 * QUIET) as f32;
        for (index, _) in
            code.to_colors().iter().enumerate().filter(|(_, color)| **color == qrcode::Color::Dark)
        {
            let at = Point::new((index % code.width() + QUIET) as f32, (index / code.width() + QUIET) as f32);
            picture.fill_box(corner + at * cell, Point::repeat(cell), Color::BLACK);
        }
        let (host, secret) = console
            .link()
            .split_at(console.link().trim_end_matches('/').rfind('/').map_or(0, |slash| slash + 1));
        let joined = match console.viewers() {
            0 => ("Nobody in mission control".into(), TEXT_FAINT),
            count => (format!("{count} in mission control"), HUD),
        };
        for (row, (line, color)) in
            [(host.into(), TEXT), (secret.into(), TEXT), joined].into_iter().enumerate()
        {
            picture.text(
                top + Point::y() * (side + letters * (1.3 + 1.6 * row as f32)),
                Center,
                letters,
                color,
                line,
            );
        }
    }
}
