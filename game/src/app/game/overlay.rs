//! All that is drawn over the world.

use super::Game;
use crate::{
    app::session::Sight,
    view::{
        foreground::{Foreground, Sheet, SheetLayer},
        palette::{CAUTION, for_the_colour_blind},
    },
};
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
            has_debrief: self.debriefed.is_some(),
            after_lesson: self.after_lesson.as_ref(),
            campaigns: &self.campaign,
            library: self.watcher.library(),
            bindings: self.bindings(),
            coop: &self.coop,
            recordings: &self.recordings,
            wants_headset: self.wants_headset,
            is_on_switches: self.switch_pointer.is_some(),
        }
    }

    /// Draws all that lies over the world: on the window's `picture` of this `size`, or else in the foreground that it gives.
    pub(in crate::app) fn draw(&self, size: Point, picture: &mut Picture) -> Option<Foreground> {
        let mut foreground = self.draw_in_usual_colours(size, picture);
        if self.options.get().colour_blind {
            let sheets = foreground.iter_mut().flat_map(|foreground| &mut foreground.sheets);
            sheets
                .map(|sheet| &mut sheet.picture)
                .chain([picture])
                .for_each(|picture| picture.recolor(for_the_colour_blind));
        }
        foreground
    }

    /// The size of what is drawn over the window now, as a share of the usual.
    pub(in crate::app) fn overlay_scale(&self) -> f32 {
        if self.is_flying() && self.wearer.is_none() { self.options.get().hud_scale as f32 } else { 1.0 }
    }

    fn draw_in_usual_colours(&self, size: Point, picture: &mut Picture) -> Option<Foreground> {
        let (surroundings, pointed_at) = (self.surroundings(), self.parts_pointed_at());
        let Some(session) = &self.session else {
            self.draw_panels(&surroundings, size, picture);
            return None;
        };
        let (options, accept) = (self.options.get(), surroundings.worded("{Accept}"));
        let sight = Sight {
            session,
            hud: session.hud(size, options, &accept),
            has_hud: self.is_flying(),
            lists_controls: flight_notes::lists_controls(session, &surroundings),
            greys_out: options.grey_out,
            pointed_at: &pointed_at,
        };
        let Some(wearer) = &self.wearer else {
            let foreground = sight.draw_on_screen(picture);
            self.draw_panels(&surroundings, size, picture);
            picture.place_captions(size);
            return foreground;
        };

        let (mut foreground, (placement, size)) =
            (sight.draw_in_headset(wearer.eyes, options.vignette), self.panel());
        let mut panel = Sheet::on_plane(placement, size, SheetLayer::OverAll, foreground.pixels_per_radian());
        sight.draw_notes(size, &mut panel.picture);
        self.draw_panels(&surroundings, size, &mut panel.picture);
        if !self.is_flying() || self.is_replaying() {
            panel.picture.circle(self.pointer.0, 4.0, 4.0, CAUTION);
        }
        foreground.sheets.push(panel);
        foreground.meshes.extend(wearer.gloves());
        Some(foreground)
    }

    /// The menus, the notes over a flight, and what is wrong.
    fn draw_panels(&self, surroundings: &Surroundings, size: Point, picture: &mut Picture) {
        match self.session.as_ref().filter(|_| self.is_flying()) {
            Some(session) => {
                if self.coop.is_unmanned() && session.is_flown {
                    self.coop.draw(flight_notes::place_for_link(session, size), 150.0, picture);
                }
                flight_notes::draw_flight_notes(session, surroundings, size, picture);
            }
            None => self.menus.draw(surroundings, size, picture),
        }
        let waiting = self.waits_for_headset().then_some("Put the headset on, or turn VR off in the menu");
        let notice = waiting.or(self.notice.as_ref().map(|(words, _)| words.as_str()));
        notice.into_iter().for_each(|words| flight_notes::draw_notice(words, size, picture));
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
                .chain(self.headset_trouble.iter().map(ToString::to_string))
                .chain(lasting)
                .collect(),
            size,
            picture,
        );
    }
}
