//! The flight that is going on, the menus over it, and which of them hears the player.

mod cockpit_controls;
mod commands;
mod dropped_files;
mod flying;
mod headset;
mod overlay;

use super::session::has_time_to_spare;
use super::wearer::Wearer;
use super::{
    FlightRequest,
    campaign_progress::CampaignProgress,
    coop::Coop,
    flight_notes,
    guest_game::GuestGame,
    hardware::Hardware,
    menus::{MenuCommand, Menus, Screen},
    recordings::{AFTERMATH_S, Recordings},
    session::Session,
};
use crate::{
    input::{Bindings, Button, Devices, Family, Signal},
    options::{OptionsFile, Progress, Quality},
    view::{canvas::Point, headset::HeadsetError},
};
use boresight_sim::{
    files::{DataFolder, Fault, Faults},
    pilot::{Action, Difficulty},
    simulate::Simulator,
    stats::{Campaign, Watcher},
};
use cockpit_controls::SwitchPointer;
use fyrox::{engine::Engine, keyboard::KeyCode};
use std::path::PathBuf;

const POLL_S: f64 = 0.25;
const NOTICE_S: f64 = 5.0;

/// What the game opens on: a replay, or else the mission that was ordered, or else the menu or a campaign's page in it.
#[derive(Default)]
pub struct Opening {
    pub replay: Option<PathBuf>,
    pub request: Option<FlightRequest>,
    pub campaign: Option<Campaign>,
    pub coop: Coop,
    pub recordings: Recordings,
    pub in_headset: bool,
}

pub struct Game {
    pub(super) engine: Engine,
    pub(super) quitting: bool,
    pub(super) focused: bool,
    pub(super) software_renderer: bool,
    pub(super) options: OptionsFile,
    pub(super) session: Option<Session>,
    pub(super) menus: Menus,
    pub(super) campaign: CampaignProgress,
    pub(super) coop: Coop,
    pub(super) recordings: Recordings,
    /// The player has asked for VR. The window's loop opens and closes the headset to match.
    pub(super) wants_headset: bool,
    pub(super) wearer: Option<Wearer>,
    headset_trouble: Option<HeadsetError>,
    /// Where the mouse or a hand last pointed, and the size of what it pointed at, in units of layout.
    pointer: (Point, Point),
    /// Where a hand points on the headset's panel now.
    hand_pointer: Option<Point>,
    /// Where it pointed when something else last worked the menu.
    hand_rests_at: Option<Point>,
    switch_pointer: Option<SwitchPointer>,
    data: DataFolder,
    watcher: Watcher,
    simulator: Simulator,
    hardware: Hardware,
    devices: Devices,
    /// The kind of device that the player last pressed something on.
    family: Family,
    request: Option<FlightRequest>,
    /// If that is a lesson, what follows it.
    after_lesson: Option<FlightRequest>,
    /// The flight whose debrief waits behind its replay.
    debriefed: Option<Session>,
    /// The window is hidden while there is one.
    guest: Option<GuestGame>,
    /// What the player last chose at a briefing.
    difficulty: Difficulty,
    /// It holds the generated mission that was last briefed.
    generated: Option<tempfile::TempDir>,
    since_poll_s: f64,
    /// A line about a device, and how much longer it shows.
    pub(super) notice: Option<(String, f64)>,
    /// Why the last thing asked for could not be loaded.
    load_faults: Vec<Fault>,
}

impl Game {
    pub fn new(
        data: DataFolder,
        Opening { replay, request, campaign, coop, recordings, in_headset }: Opening,
        engine: Engine,
        options: OptionsFile,
        progress: Progress,
    ) -> Result<Self, Faults> {
        let watcher = Watcher::new(data.clone());
        watcher.faults().iter().for_each(|fault| eprintln!("{}", fault.clone().into_warning()));
        options.fault().into_iter().for_each(|fault| eprintln!("{fault}"));
        let mut game = Self {
            engine,
            quitting: false,
            focused: false,
            software_renderer: false,
            options,
            session: None,
            menus: Menus::default(),
            campaign: CampaignProgress::new(&data, progress),
            coop,
            recordings,
            simulator: Simulator::new(&data, watcher.library())?,
            hardware: Hardware::none(&data),
            wants_headset: in_headset,
            wearer: None,
            headset_trouble: None,
            pointer: (Point::zeros(), Point::repeat(1.0)),
            hand_pointer: None,
            hand_rests_at: None,
            switch_pointer: None,
            data,
            watcher,
            devices: Devices::default(),
            family: Family::Desk,
            request: None,
            after_lesson: None,
            debriefed: None,
            guest: None,
            difficulty: request.as_ref().map(|request| request.setup.difficulty).unwrap_or_default(),
            generated: None,
            since_poll_s: 0.0,
            notice: None,
            load_faults: Vec::new(),
        };
        game.obey(
            replay
                .map(MenuCommand::Watch)
                .or(request.map(|request| MenuCommand::Fly(request.into())))
                .unwrap_or(MenuCommand::MainMenu),
        )?;
        if let Some(index) = game.campaign.others.iter().position(|other| Some(other) == campaign.as_ref()) {
            game.obey(MenuCommand::Open(Screen::Campaign(index)))?;
        }
        // A runtime may give the focus to a headset that still lies on the desk.
        if in_headset && game.is_flying() && !game.is_replaying() && !game.devices.autopilot {
            game.menus.open(Screen::Pause);
        }
        Ok(game)
    }

    /// This waits for the window, since word of missing sound would only bury why there is none.
    pub(super) fn open_hardware(&mut self) {
        self.hardware = Hardware::open(&self.data, self.options.get());
    }

    /// The player's bindings, with the gamepad's buttons that this flight has no use for lent to landing.
    fn bindings(&self) -> Bindings {
        let bindings = self.options.get().bindings.clone();
        match &self.session {
            Some(session) if session.is_flown && !session.level.ground.runways.is_empty() => {
                let frame = session.frame();
                bindings.for_landing(
                    frame.player().is_some_and(|own| frame.leads(own.id)),
                    frame.aircraft.len() > 1,
                )
            }
            _ => bindings,
        }
    }

    pub(super) fn is_flying(&self) -> bool {
        self.menus.screen().is_none()
    }

    pub(super) fn graphics(&self) -> (Quality, f64) {
        self.options.get().graphics(self.software_renderer)
    }

    pub(super) fn hear(&mut self, signal: Signal) {
        if self.hear_switch_pointer(&signal) {
            return;
        }

        let (flying, options, bindings) = (self.is_flying(), self.options.get(), self.bindings());
        let signal = match signal {
            Signal::Mouse(right, down) => Signal::Mouse(
                right * options.mouse_speed,
                down * options.mouse_speed * if options.invert_mouse { -1.0 } else { 1.0 },
            ),
            other => other,
        };
        let action = match &signal {
            Signal::Press(Button::Key(KeyCode::Escape)) | Signal::Unplugged(_) | Signal::Unfocused
                if flying =>
            {
                Some(Action::Pause)
            }
            Signal::Press(button) => {
                self.family = button.family();
                bindings.action_of(button)
            }
            _ => None,
        };
        self.notice =
            flight_notes::device_notice(&signal).map(|words| (words, NOTICE_S)).or(self.notice.take());
        self.devices.hear(&signal, &bindings, flying);
        let (screen, is_for_menus) = (self.menus.screen(), Menus::takes(&signal));
        if is_for_menus && !matches!(&signal, Signal::Press(button) if button.is_click()) {
            self.hand_rests_at = self.hand_pointer;
        }
        let command = match (screen, action) {
            (None, action) => {
                self.session.iter_mut().for_each(|session| session.hear(&signal));
                return action.into_iter().for_each(|action| self.direct(action));
            }
            (Some(Screen::Pause), Some(Action::Pause)) if !is_for_menus => Some(MenuCommand::Resume),
            (Some(Screen::Pause | Screen::Debrief), Some(Action::Restart)) if !is_for_menus => {
                Some(MenuCommand::Restart)
            }
            (Some(screen), Some(Action::Recentre))
                if !is_for_menus && !matches!(screen, Screen::Controls(_)) =>
            {
                Some(MenuCommand::Recentre)
            }
            (Some(_), _) => {
                let page = self.menus.page(&self.surroundings());
                self.menus.hear(&signal, &page, &mut self.options, &self.devices, self.software_renderer)
            }
        };
        if self.menus.screen() != screen {
            (self.load_faults, self.headset_trouble) = (Vec::new(), None);
        }
        command.into_iter().for_each(|command| self.command(command));
    }

    fn command(&mut self, command: MenuCommand) {
        self.load_faults = self.obey(command).err().map_or(Vec::new(), |Faults(faults)| faults);
    }

    /// Does what `action` means in a flight, apart from flying.
    fn direct(&mut self, action: Action) {
        match (action, &mut self.session) {
            (Action::Pause, _) => self.command(MenuCommand::Open(Screen::Pause)),
            (Action::Restart, _) => self.command(MenuCommand::Restart),
            (Action::Recentre, _) => self.command(MenuCommand::Recentre),
            (Action::UseSwitches, _) => self.toggle_switch_pointer(),
            (Action::SpeedUpTime, Some(session))
                if session.is_flown && !has_time_to_spare(session.frame()) =>
            {
                let words = "Time speeds up only with no enemy near, and high up or while Otto flies";
                self.notice = Some((words.into(), NOTICE_S));
            }
            (_, Some(session)) => {
                match action.reply().zip(self.coop.console.as_mut().filter(|_| session.is_flown)) {
                    Some((words, console)) => {
                        console.reply(words, session.frame());
                        session.radio.reply(words, session.seconds());
                    }
                    None => session.direct(action),
                }
            }
            (_, None) => {}
        }
    }

    /// In a headset the window may well lose the focus to the runtime's own.
    pub(super) fn lose_window_focus(&mut self) {
        match self.wearer {
            Some(_) => self.devices.hear(&Signal::Unfocused, &self.bindings(), false),
            None => self.hear(Signal::Unfocused),
        }
    }

    fn is_replaying(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.replay_controls.is_some())
    }

    /// Whether the mouse flies the aircraft, and is not a pointer.
    pub(super) fn holds_pointer(&self) -> bool {
        self.is_flying() && !self.is_replaying() && self.switch_pointer.is_none()
    }

    /// Follows the mouse pointer on a screen of this `size`, in units of layout.
    pub(super) fn point_at(&mut self, place: Point, size: Point) {
        self.hand_rests_at = self.hand_pointer;
        self.move_pointer(place, size);
    }

    fn move_pointer(&mut self, place: Point, size: Point) {
        let (page, flying) = (self.menus.page(&self.surroundings()), self.is_flying());
        self.pointer = (place, size);
        self.menus.point_at(place, &page);
        self.session.iter_mut().filter(|_| flying).for_each(|session| session.point_at(place, size));
    }

    /// Lets `dt` seconds pass.
    pub(super) fn update(&mut self, dt: f64) {
        for signal in self.hardware.pads.as_mut().map_or(Vec::new(), |pads| pads.poll()) {
            // Pads are heard whichever window has the focus.
            if self.focused || self.wearer.is_some() || !matches!(signal, Signal::Press(_)) {
                self.hear(signal);
            }
        }
        self.poll_files(dt);
        self.menus.update(dt);
        self.notice = self
            .notice
            .take()
            .map(|(words, left_s)| (words, left_s - dt))
            .filter(|(_, left_s)| *left_s > 0.0);
        match (
            self.menus.screen(),
            self.coop.is_waiting() && self.session.as_ref().is_some_and(|session| session.is_flown),
        ) {
            (None, true) => self.menus.open(Screen::Waiting),
            (Some(Screen::Waiting), false) => self.menus.close(),
            _ => {}
        }
        self.work_the_cockpit();
        self.fly_on(dt);
        self.note_the_end();
        let is_over = |session: &Session| {
            session.frame().verdict.is_some_and(|verdict| session.seconds() > verdict.seconds + AFTERMATH_S)
        };
        match self.menus.screen() {
            _ if !self.session.as_ref().is_some_and(is_over) => {}
            None => self.menus.open(Screen::Debrief),
            Some(_) if self.menus.has(Screen::Main) => self.start_backdrop(),
            Some(_) => {}
        }
    }

    fn poll_files(&mut self, dt: f64) {
        self.since_poll_s += dt;
        if self.since_poll_s >= POLL_S {
            self.since_poll_s = 0.0;
            self.options.poll();
            if self.watcher.poll() {
                self.load_faults = self
                    .simulator
                    .set_library(self.watcher.library())
                    .err()
                    .map_or(Vec::new(), |Faults(faults)| faults);
            }
            if let (Some(session), services) = self.split()
                && let Err(Faults(faults)) = session.load_models(services)
            {
                self.load_faults = faults;
            }
        }
    }
}
