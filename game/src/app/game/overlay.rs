//! All that is drawn over the world.

use super::Game;
use crate::{
    app::{flight_notes, surroundings::Surroundings},
    view::canvas::{Picture, Point},
};
use boresight_sim::files::Fault;

impl Game {
    pub(in crate::app) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            options: self.options.get(),
            software_renderer: self.software_renderer,
            session: self.session.as_ref(),
            devices: &self.devices,
            pads: self.hardware.pads.as_ref(),
            family: self.family,
            has_checkpoint: self.simulator.has_checkpoint()
                && self.session.as_ref().is_some_and(|session| session.is_flown),
            can_restart: self.request.is_some(),
            bindings: self.bindings(),
            coop: &self.coop,
            recordings: &self.recordings,
        }
    }

    /// Draws all that lies over the world, on a picture of this `size`.
    pub(in crate::app) fn draw(&self, size: Point, picture: &mut Picture) {
        let surroundings = self.surroundings();
        self.session.iter().for_each(|session| {
            session.draw_foreground(size, self.options.get().units, !self.is_flying(), picture)
        });
        match self.session.as_ref().filter(|_| self.is_flying()) {
            Some(session) => {
                session.draw_hud(size, self.options.get(), &surroundings.worded("{Accept}"), picture);
                if self.coop.is_unmanned() && session.is_flown {
                    // Beside the radar and the panel under it.
                    self.coop.draw(Point::new(322.0, size.y - 240.0), 150.0, picture);
                }
                flight_notes::draw_flight_notes(session, &surroundings, size, picture);
            }
            None => self.menus.draw(&surroundings, size, picture),
        }
        self.notice.iter().for_each(|(words, _)| flight_notes::draw_notice(words, size, picture));
        // What does not touch the flight waits for a menu.
        let lasting = (self
            .options
            .fault()
            .into_iter()
            .chain(self.campaign.faults())
            .chain(&self.recordings.fault)
            .map(Fault::to_string)
            .chain(self.hardware.troubles()))
        .filter(|_| !self.is_flying() || self.session.as_ref().is_some_and(flight_notes::is_introducing));
        flight_notes::draw_faults(
            self.watcher
                .faults()
                .iter()
                .chain(&self.load_faults)
                .map(Fault::to_string)
                .chain(lasting)
                .collect(),
            size,
            picture,
        );
    }
}
