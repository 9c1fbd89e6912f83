//! Which screen is up, and what the player's keys do there.

use super::{
    canvas::{Picture, Point},
    menu::Menu,
    screens::{self, Choice},
    session::{Services, Session},
};
use crate::{
    headless::{SceneFile, Setup, Simulator},
    input::{Action, Button, Devices, action_of},
    stats::{DataFolder, Fault, Faults, Watcher},
};
use fyrox::{engine::Engine, event::MouseButton, keyboard::KeyCode};
use std::path::{Path, PathBuf};

const POLL_S: f64 = 0.25;
/// Time to watch the last aircraft fall before the debrief.
const DEBRIEF_DELAY_S: f64 = 4.0;

/// A mission, and how to fly it.
#[derive(Clone, Debug)]
pub struct Order {
    pub mission: PathBuf,
    pub setup: Setup,
    /// With none, every attempt gets a new one.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    /// The AI flies behind it.
    MainMenu,
    Flying,
    Paused,
    Debrief,
}

pub struct Game {
    pub engine: Engine,
    pub quitting: bool,
    data: DataFolder,
    watcher: Watcher,
    simulator: Simulator,
    order: Option<Order>,
    session: Option<Session>,
    screen: Screen,
    menu: Menu<Choice>,
    cursor: Point,
    since_poll_s: f64,
    /// Why the last thing asked for could not be loaded.
    load_faults: Vec<Fault>,
}

impl Game {
    /// Opens on the mission that was ordered, or else on the menu.
    pub fn new(data: DataFolder, order: Option<Order>, engine: Engine) -> Result<Self, Faults> {
        let watcher = Watcher::new(data.clone());
        if !watcher.faults().is_empty() {
            return Err(Faults(watcher.faults().into()));
        }
        let mut game = Self {
            engine,
            quitting: false,
            simulator: Simulator::new(&data, watcher.library())?,
            menu: screens::main_menu(&data),
            data,
            watcher,
            order: None,
            session: None,
            screen: Screen::MainMenu,
            cursor: Point::zeros(),
            since_poll_s: 0.0,
            load_faults: Vec::new(),
        };
        match order {
            Some(order) => game.fly(order)?,
            None => game.open_main_menu(),
        }
        Ok(game)
    }

    /// The player's controls, while they are flying.
    pub fn devices(&mut self) -> Option<&mut Devices> {
        self.session.as_mut().filter(|_| self.screen == Screen::Flying).map(|session| &mut session.devices)
    }

    pub fn press(&mut self, button: Button) {
        match (self.screen, action_of(button), button) {
            (Screen::MainMenu, Some(Action::Pause | Action::Restart), _) => {}
            (_, Some(Action::Restart), _) => self.choose(Choice::Restart),
            (Screen::Flying, Some(Action::Pause), _) => self.pause(),
            (Screen::Flying, ..) => self.devices().into_iter().for_each(|devices| devices.press(button)),
            (Screen::Paused, Some(Action::Pause), _) => self.choose(Choice::Resume),
            (Screen::Debrief, _, Button::Key(KeyCode::Escape)) => self.choose(Choice::MainMenu),
            (_, Some(Action::Push), _) => self.menu.step(-1),
            (_, Some(Action::Pull), _) => self.menu.step(1),
            (.., Button::Key(KeyCode::Enter | KeyCode::NumpadEnter)) => self.choose(self.menu.choice()),
            (.., Button::Mouse(MouseButton::Left)) if self.menu.hover(self.cursor) => {
                self.choose(self.menu.choice())
            }
            _ => {}
        }
    }

    pub fn move_cursor(&mut self, cursor: Point) {
        self.cursor = cursor;
        self.menu.hover(cursor);
    }

    pub fn pause(&mut self) {
        if let Some(session) = self.session.as_mut().filter(|_| self.screen == Screen::Flying) {
            session.devices.release_all();
            (self.screen, self.menu) = (Screen::Paused, screens::pause(session));
        }
    }

    fn choose(&mut self, choice: Choice) {
        let order = match choice {
            Choice::Fly(mission) => Some(Order { mission, setup: Setup::default(), seed: None }),
            Choice::Restart => self.order.clone(),
            Choice::Resume => return self.screen = Screen::Flying,
            Choice::MainMenu => return self.open_main_menu(),
            Choice::Quit => return self.quitting = true,
        };
        self.load_faults =
            order.and_then(|order| self.fly(order).err()).map_or(Vec::new(), |Faults(faults)| faults);
    }

    fn fly(&mut self, order: Order) -> Result<(), Faults> {
        let setup = Setup { seed: order.seed.unwrap_or_else(rand::random), ..order.setup.clone() };
        self.begin(&order.mission, &setup, setup.autopilot.is_some())?;
        self.session
            .iter()
            .flat_map(|session| &session.level.warnings)
            .for_each(|warning| eprintln!("{warning}"));
        (self.order, self.screen) = (Some(order), Screen::Flying);
        Ok(())
    }

    fn open_main_menu(&mut self) {
        (self.screen, self.menu) = (Screen::MainMenu, screens::main_menu(&self.data));
        self.start_backdrop();
    }

    /// Lets the AI fly the first mission that loads. A broken one is reported when it is chosen.
    fn start_backdrop(&mut self) {
        let setup = Setup { seed: rand::random(), ..Setup::default() };
        if !self.data.list("missions", "rgs").iter().any(|(_, path)| self.begin(path, &setup, true).is_ok()) {
            self.session.take().into_iter().for_each(|session| session.end(&mut self.engine));
        }
    }

    fn begin(&mut self, mission: &Path, setup: &Setup, autopilot: bool) -> Result<(), Faults> {
        let session = Session::start(&SceneFile::read(mission)?, setup, autopilot, self.split().1)?;
        self.session.replace(session).into_iter().for_each(|old| old.end(&mut self.engine));
        Ok(())
    }

    fn split(&mut self) -> (Option<&mut Session>, Services<'_>) {
        let services = Services {
            engine: &mut self.engine,
            simulator: &mut self.simulator,
            data: &self.data,
            library: self.watcher.library(),
        };
        (self.session.as_mut(), services)
    }

    /// Lets `dt` seconds pass.
    pub fn update(&mut self, dt: f64) {
        self.since_poll_s += dt;
        if self.since_poll_s >= POLL_S {
            self.since_poll_s = 0.0;
            if self.watcher.poll() {
                self.load_faults = self.take_new_stats().err().map_or(Vec::new(), |Faults(faults)| faults);
            }
        }
        let dt = if self.screen == Screen::Paused { 0.0 } else { dt };
        if let (Some(session), services) = self.split() {
            session.advance(dt, services);
        }
        let Some(session) = &mut self.session else { return };
        match (
            self.screen,
            session.frame().verdict.filter(|verdict| session.seconds() > verdict.seconds + DEBRIEF_DELAY_S),
        ) {
            (Screen::Flying, Some(verdict)) => {
                session.devices = Devices::new(true);
                (self.screen, self.menu) = (Screen::Debrief, screens::debrief(session, verdict));
            }
            (Screen::MainMenu, Some(_)) => self.start_backdrop(),
            _ => {}
        }
    }

    fn take_new_stats(&mut self) -> Result<(), Faults> {
        self.simulator.set_library(self.watcher.library())?;
        let (session, services) = self.split();
        session.map_or(Ok(()), |session| session.dress(services))
    }

    /// Draws all that lies over the world, on a picture of this `size`.
    pub fn draw(&self, size: Point, picture: &mut Picture) {
        match self.session.as_ref().filter(|_| self.screen == Screen::Flying) {
            Some(session) => {
                session.draw_hud(size, picture);
                screens::draw_flight_notes(session, size, picture);
            }
            None => self.menu.draw(size, picture),
        }
        if self.screen == Screen::Paused {
            screens::draw_keys(size, picture);
        }
        screens::draw_faults(self.watcher.faults().iter().chain(&self.load_faults), size, picture);
    }
}
