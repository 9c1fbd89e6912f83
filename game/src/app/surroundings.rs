use super::{
    campaign_progress::CampaignProgress, coop::Coop, flight_request::FlightRequest, recordings::Recordings,
    session::Session,
};
use crate::{
    input::{Bindings, Devices, Family, Pads},
    options::Options,
    view::hud::with_controls,
};
use boresight_sim::stats::Library;

/// The state of things, as the menus and the notes over a flight show it.
pub struct Surroundings<'a> {
    pub options: &'a Options,
    pub software_renderer: bool,
    pub session: Option<&'a Session>,
    pub devices: &'a Devices,
    pub pads: Option<&'a Pads>,
    /// The kind of device that the player last used.
    pub family: Family,
    pub has_checkpoint: bool,
    /// There is a flight to start again.
    pub can_restart: bool,
    /// A replay is on show that was opened from a debrief.
    pub has_debrief: bool,
    /// If the flight is a lesson, what follows it.
    pub after_lesson: Option<&'a FlightRequest>,
    pub campaigns: &'a CampaignProgress,
    pub library: &'a Library,
    /// The bindings as they work in this flight.
    pub bindings: Bindings,
    pub coop: &'a Coop,
    pub recordings: &'a Recordings,
    pub wants_headset: bool,
    /// The mouse works the cockpit.
    pub is_on_switches: bool,
}

impl Surroundings<'_> {
    /// A designer's text, with the player's own controls.
    pub fn worded(&self, text: &str) -> String {
        with_controls(text, self.family, &self.bindings)
    }

    pub fn briefing(&self) -> String {
        self.worded(self.session.map_or("", |session| &session.level.briefing))
    }
}
