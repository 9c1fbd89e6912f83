//! The flight that is going on, the menus over it, and which of them hears the player.

use super::{
    camera::Gaze,
    canvas::{Picture, Point},
    career::Career,
    coop::Coop,
    hardware::Hardware,
    logbook::Logbook,
    menus::{Command, Listing, Menus, Screen, Surroundings},
    notes,
    session::{Ending, Services, Session},
};
use crate::{
    control::Stage,
    headless::{SceneFile, Setup, Simulator},
    input::{Action, Button, Devices, Family, Signal},
    options::{OptionsFile, Progress, Quality},
    pilot::PlayerInput,
    recording::Replay,
    stats::{DataFolder, Fault, Faults, Watcher},
};
use fyrox::{engine::Engine, keyboard::KeyCode};
use std::path::{Path, PathBuf};

const POLL_S: f64 = 0.25;
/// Time to watch the last aircraft fall before the debrief.
const DEBRIEF_DELAY_S: f64 = 4.0;
const NOTICE_S: f64 = 5.0;
/// The mission that is flown behind the menu, if the data folder has it.
const BACKDROP: &str = "dawn-patrol";
/// The share of the volume at which a fight goes on behind a menu.
const BACKDROP_VOLUME: f64 = 0.3;

/// A mission, and how to fly it.
#[derive(Clone, Debug)]
pub struct Order {
    pub mission: PathBuf,
    pub setup: Setup,
    /// With none, every attempt gets a new one.
    pub seed: Option<u64>,
}

/// What the game opens on: a replay, or else the mission that was ordered, or else the menu.
#[derive(Default)]
pub struct Opening {
    pub replay: Option<PathBuf>,
    pub order: Option<Order>,
    pub coop: Coop,
    pub logbook: Logbook,
}

pub struct Game {
    pub(super) engine: Engine,
    pub(super) quitting: bool,
    pub(super) focused: bool,
    pub(super) software_renderer: bool,
    pub(super) options: OptionsFile,
    pub(super) session: Option<Session>,
    pub(super) menus: Menus,
    pub(super) career: Career,
    pub(super) coop: Coop,
    pub(super) logbook: Logbook,
    data: DataFolder,
    watcher: Watcher,
    simulator: Simulator,
    hardware: Hardware,
    devices: Devices,
    /// The kind of device that the player last pressed something on.
    family: Family,
    order: Option<Order>,
    since_poll_s: f64,
    /// A line about a device, and how much longer it shows.
    notice: Option<(String, f64)>,
    /// Why the last thing asked for could not be loaded.
    load_faults: Vec<Fault>,
}

impl Game {
    pub fn new(
        data: DataFolder,
        Opening { replay, order, coop, logbook }: Opening,
        engine: Engine,
        options: OptionsFile,
        progress: Progress,
        hardware: Hardware,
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
            career: Career::new(&data, progress),
            coop,
            logbook,
            simulator: Simulator::new(&data, watcher.library())?,
            data,
            watcher,
            hardware,
            devices: Devices::default(),
            family: Family::Desk,
            order: None,
            since_poll_s: 0.0,
            notice: None,
            load_faults: Vec::new(),
        };
        game.obey(
            replay
                .map(Command::Watch)
                .or(order.map(|order| Command::Fly(order.into())))
                .unwrap_or(Command::MainMenu),
        )?;
        Ok(game)
    }

    pub(super) fn is_flying(&self) -> bool {
        self.menus.screen().is_none()
    }

    pub(super) fn graphics(&self) -> (Quality, f64) {
        self.options.get().graphics(self.software_renderer)
    }

    pub(super) fn hear(&mut self, signal: Signal) {
        let (flying, options) = (self.is_flying(), self.options.get());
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
                options.bindings.action_of(button)
            }
            _ => None,
        };
        self.notice = notes::device_notice(&signal).map(|words| (words, NOTICE_S)).or(self.notice.take());
        self.devices.hear(&signal, &options.bindings, flying);
        let (screen, is_for_menus) = (self.menus.screen(), Menus::takes(&signal));
        let command = match (self.menus.screen(), action) {
            (None, Some(Action::Pause)) => Some(Command::Open(Screen::Pause)),
            (Some(Screen::Pause), Some(Action::Pause)) if !is_for_menus => Some(Command::Resume),
            (None | Some(Screen::Pause | Screen::Debrief), Some(Action::Restart))
                if flying || !is_for_menus =>
            {
                Some(Command::Restart)
            }
            (None, action) => {
                return self.session.iter_mut().for_each(|session| session.hear(&signal, action));
            }
            (Some(_), _) => {
                let page = self.menus.page(&self.surroundings());
                self.menus.hear(&signal, &page, &mut self.options, &self.devices, self.software_renderer)
            }
        };
        if self.menus.screen() != screen {
            self.load_faults.clear();
        }
        if let Some(command) = command {
            self.load_faults = self.obey(command).err().map_or(Vec::new(), |Faults(faults)| faults);
        }
    }

    /// Follows the mouse pointer, in units of layout.
    pub(super) fn point_at(&mut self, place: Point) {
        let page = self.menus.page(&self.surroundings());
        self.menus.point_at(place, &page);
    }

    pub(super) fn obey(&mut self, command: Command) -> Result<(), Faults> {
        match command {
            Command::Open(screen) => {
                if matches!(screen, Screen::Missions | Screen::InstantAction) {
                    self.career.read_campaign();
                    self.menus.offer(
                        Listing::all(&self.data, &self.simulator, &self.career),
                        self.watcher.library(),
                    );
                }
                if screen == Screen::Replays {
                    self.menus.replays = self.logbook.shelf.as_ref().map_or(Vec::new(), |shelf| shelf.list());
                }
                if screen == Screen::Coop && self.coop.console.is_none() {
                    self.coop.host(false);
                }
                self.menus.open(screen);
            }
            Command::Brief(order) => {
                self.prepare(*order)?;
                // The flight that the debrief was about is gone, so Back must not lead there.
                if self.menus.has(Screen::Debrief) {
                    self.menus.close();
                    self.menus.open(Screen::Main);
                    self.obey(Command::Open(Screen::Missions))?;
                }
                self.menus.open(Screen::Briefing);
            }
            Command::Fly(order) => {
                self.prepare(*order)?;
                self.menus.close();
            }
            Command::Restart => {
                self.order.clone().into_iter().try_for_each(|order| self.obey(Command::Fly(order.into())))?
            }
            Command::Retry => {
                self.simulator.go_back_to_checkpoint();
                self.session.iter_mut().for_each(|session| session.pick_up(self.simulator.frame()));
                self.hand_over(self.devices.autopilot);
                self.menus.close();
            }
            Command::Watch(path) => {
                self.logbook.close();
                let replay = Replay::read(&path)?;
                replay.damage.iter().for_each(|damage| eprintln!("warning: {}: {damage}", path.display()));
                let session = Session::replay(replay, self.split().1)?;
                self.show(session);
                self.menus.close();
            }
            Command::Resume => self.menus.close(),
            Command::Host { network } => self.coop.host(network),
            Command::Wait(waits) => self.coop.waits = waits,
            Command::GoAhead => self.coop.went_ahead = true,
            Command::StopHosting => {
                self.coop = Coop::default();
                self.obey(Command::MainMenu)?;
            }
            Command::MainMenu => {
                self.menus.close();
                self.menus.open(Screen::Main);
                self.start_backdrop();
            }
            Command::Quit => self.quitting = true,
        }
        Ok(())
    }

    fn prepare(&mut self, order: Order) -> Result<(), Faults> {
        let setup = Setup {
            seed: order.seed.unwrap_or_else(rand::random),
            coop: self.coop.console.is_some(),
            ..order.setup.clone()
        };
        let cockpit = self.session.as_ref().is_some_and(|session| session.director.cockpit);
        let session = self.begin(&order.mission, &setup)?;
        session.director.cockpit = cockpit;
        session.level.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        session.is_flown = true;
        self.hand_over(setup.autopilot.is_some());
        self.order = Some(order);
        Ok(())
    }

    /// Readies mission control and the controls for the flight as it stands, with the throttle where it holds the speed.
    fn hand_over(&mut self, autopilot: bool) {
        self.coop.went_ahead = false;
        if let Some((console, session)) = self.coop.console.as_mut().zip(self.session.as_ref()) {
            console.brief(&session.level, session.frame());
        }
        let (bindings, player) = (
            &self.options.get().bindings,
            self.session.as_ref().and_then(|session| session.frame().player()),
        );
        self.devices.restart(autopilot, bindings);
        self.devices.set_throttle(player.and_then(|player| player.instruments.cruise_throttle), bindings);
    }

    /// Lets the AI fly a mission that loads. A broken one is reported when it is chosen.
    fn start_backdrop(&mut self) {
        let setup = Setup { seed: rand::random(), ..Setup::default() };
        let mut missions = self.data.list("missions", "rgs");
        missions.sort_by_key(|(name, _)| name != BACKDROP);
        if !missions.iter().any(|(_, path)| self.begin(path, &setup).is_ok()) {
            self.session.take().into_iter().for_each(|session| session.end(&mut self.engine));
        }
    }

    fn begin(&mut self, mission: &Path, setup: &Setup) -> Result<&mut Session, Faults> {
        let session = Session::start(&SceneFile::read(mission)?, setup, self.split().1)?;
        Ok(self.show(session))
    }

    /// Ends the session that was on show.
    fn show(&mut self, session: Session) -> &mut Session {
        self.logbook.close();
        self.coop.console.iter_mut().for_each(|console| console.stand_by());
        self.session.take().into_iter().for_each(|old| old.end(&mut self.engine));
        self.session.insert(session)
    }

    fn split(&mut self) -> (Option<&mut Session>, Services<'_>) {
        let services =
            Services { engine: &mut self.engine, simulator: &mut self.simulator, data: &self.data };
        (self.session.as_mut(), services)
    }

    /// Lets `dt` seconds pass.
    pub(super) fn update(&mut self, dt: f64) {
        for signal in self.hardware.pads.as_mut().map_or(Vec::new(), |pads| pads.poll()) {
            // Pads are heard whichever window has the focus.
            if self.focused || !matches!(signal, Signal::Press(_)) {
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
        self.fly_on(dt);
        self.note_the_end();
        let is_over = |session: &Session| {
            session
                .frame()
                .verdict
                .is_some_and(|verdict| session.seconds() > verdict.seconds + DEBRIEF_DELAY_S)
        };
        match self.menus.screen() {
            _ if !self.session.as_ref().is_some_and(is_over) => {}
            None => self.menus.open(Screen::Debrief),
            Some(_) if self.menus.has(Screen::Main) => self.start_backdrop(),
            Some(_) => {}
        }
    }

    /// A win counts from its own tick, even if the player does not wait for the debrief.
    fn note_the_end(&mut self) {
        let (Some(session), Some(order)) = (&mut self.session, &self.order) else { return };
        if session.ending.is_none() && session.frame().verdict.is_some() && !self.menus.has(Screen::Main) {
            let frame = session.frame().clone();
            let remark = if session.assisted { None } else { self.career.note(order, &frame) };
            session.ending = Some(Ending { frame, remark, next: self.career.after(order) });
        }
    }

    fn fly_on(&mut self, dt: f64) {
        let (flying, (quality, _), options) = (self.is_flying(), self.graphics(), self.options.get());
        let (frozen, head) = (
            [Screen::Pause, Screen::Briefing, Screen::Waiting]
                .into_iter()
                .any(|screen| self.menus.has(screen)),
            self.hardware.head(options, dt),
        );
        let Some(session) = &mut self.session else { return self.hardware.speakers.play(Vec::new(), 0.0) };
        let stage = if self.coop.is_waiting() {
            Stage::Waiting
        } else if flying {
            Stage::Flying
        } else {
            Stage::Paused
        };
        let mut console = self.coop.console.as_mut().filter(|_| session.is_flown);
        if session.is_flown && flying {
            self.logbook.open(&session.level, self.watcher.library(), session.frame());
        }
        let passed_s = session.advance(
            if frozen { 0.0 } else { dt },
            &mut self.simulator,
            console.as_deref_mut(),
            &mut self.logbook,
            |orientation, up| {
                flying.then(|| PlayerInput {
                    difficulty: options.difficulty,
                    ..self.devices.tick(orientation, up, &options.bindings)
                })
            },
        );
        console.into_iter().for_each(|console| console.show(stage, session.frame(), &session.level));
        let gaze = Gaze {
            aim: self.devices.aim().filter(|_| session.reel.is_none()),
            look: self.devices.look(&options.bindings),
            head,
            aside: 0.0,
        };
        let gaze = if flying || frozen { gaze } else { Gaze::admiring(session.seconds()) };
        session.show(passed_s, gaze, quality, &mut self.engine);
        let loudness = match (flying, frozen) {
            _ if passed_s == 0.0 && session.reel.is_some() => 0.0,
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => BACKDROP_VOLUME,
        };
        self.hardware.speakers.play(session.listen(self.watcher.library()), loudness * options.volume);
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
                && let Err(Faults(faults)) = session.dress(services)
            {
                self.load_faults = faults;
            }
        }
    }

    pub(super) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            options: self.options.get(),
            software_renderer: self.software_renderer,
            session: self.session.as_ref(),
            devices: &self.devices,
            pads: self.hardware.pads.as_ref(),
            family: self.family,
            has_checkpoint: self.simulator.has_checkpoint(),
            coop: &self.coop,
            logbook: &self.logbook,
        }
    }

    /// Draws all that lies over the world, on a picture of this `size`.
    pub(super) fn draw(&self, size: Point, picture: &mut Picture) {
        let surroundings = self.surroundings();
        self.session.iter().for_each(|session| session.draw_foreground(size, picture));
        match self.session.as_ref().filter(|_| self.is_flying()) {
            Some(session) => {
                session.draw_hud(size, self.options.get(), picture);
                if self.coop.is_unmanned() && session.is_flown {
                    self.coop.draw(Point::new(124.0, size.y - 350.0), 150.0, picture);
                }
                notes::draw_flight_notes(session, &surroundings, size, picture);
            }
            None => self.menus.draw(&surroundings, size, picture),
        }
        self.notice.iter().for_each(|(words, _)| notes::draw_notice(words, size, picture));
        // What does not touch the flight waits for a menu.
        let lasting = (self
            .options
            .fault()
            .into_iter()
            .chain(self.career.faults())
            .chain(&self.logbook.fault)
            .map(Fault::to_string)
            .chain(self.hardware.troubles()))
        .filter(|_| !self.is_flying() || self.session.as_ref().is_some_and(notes::is_introducing));
        notes::draw_faults(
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
