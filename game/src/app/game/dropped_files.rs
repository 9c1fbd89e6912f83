//! Files that are dropped on the window.

use super::Game;
use crate::{
    app::{
        flight_request::FlightRequest,
        guest_game::GuestGame,
        menus::{MenuCommand, Screen},
    },
    bundle::Bundle,
};
use boresight_sim::{files::Fault, simulate::Setup};
use std::path::PathBuf;

impl Game {
    /// Plays a bundle, briefs a mission or shows a replay.
    pub(in crate::app) fn take_dropped(&mut self, file: PathBuf) {
        if self.is_flying() {
            self.command(MenuCommand::Open(Screen::Pause));
        }
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("bundle") if self.guest.is_some() => {}
            Some("bundle") => match Bundle::read(&file) {
                Ok(_) => {
                    self.hardware.speakers.play(Vec::new(), 0.0);
                    self.guest = Some(GuestGame::start(&file, &self.data));
                }
                Err(fault) => self.load_faults = vec![fault],
            },
            Some("replay") => self.command(MenuCommand::Watch(file)),
            Some("rgs") => self.command(MenuCommand::Brief(
                FlightRequest { mission: file, setup: Setup::default(), seed: None }.into(),
            )),
            _ => {
                self.load_faults =
                    vec![Fault::new(file, "only a .bundle, a .rgs mission or a .replay can be dropped here")]
            }
        }
    }

    /// Whether a dropped bundle is still being played.
    pub(in crate::app) fn waits_for_guest(&mut self) -> bool {
        if let Some(ending) = self.guest.as_mut().and_then(GuestGame::ending) {
            (self.guest, self.load_faults) = (None, Vec::from_iter(ending.err()));
            // What a gamepad did in the meantime was meant for the other game.
            self.hardware.pads.iter_mut().for_each(|pads| drop(pads.poll()));
        }
        self.guest.is_some()
    }
}
