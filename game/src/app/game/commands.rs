//! What the menus ask for: starting, restarting and leaving flights and replays.

use super::Game;
use crate::{
    app::{
        coop::Coop,
        flight_request::FlightRequest,
        menus::{Listing, MenuCommand, Screen},
        session::{Services, Session},
    },
    recording::Replay,
};
use boresight_sim::{
    files::{Faults, cannot_write},
    generate::{GeneratedMission, MissionKind},
    scene::{SceneFile, save_scene},
    simulate::Setup,
    world::TICK,
};
use std::{collections::BTreeSet, path::Path};

/// The mission that is flown behind the menu, if the data folder has it.
const BACKDROP: &str = "dawn-patrol";

impl Game {
    pub(in crate::app) fn obey(&mut self, command: MenuCommand) -> Result<(), Faults> {
        match command {
            MenuCommand::Open(screen) => {
                if matches!(screen, Screen::Missions | Screen::InstantAction | Screen::Campaign(_))
                    && !self.menus.has(Screen::Missions)
                {
                    self.campaign.read_campaign();
                    self.menus.offer(
                        Listing::all(&self.data, &self.simulator, &self.campaign),
                        self.campaign.others.clone(),
                        self.watcher.library(),
                    );
                }
                if screen == Screen::Replays {
                    self.menus.replays = self
                        .recordings
                        .replay_folder
                        .as_ref()
                        .map_or(Vec::new(), |replay_folder| replay_folder.list());
                }
                if screen == Screen::Coop && self.coop.console.is_none() {
                    self.coop.host(false);
                }
                self.menus.open(screen);
            }
            MenuCommand::Generate(kind, seed) => {
                let request = self.generate(kind, seed)?;
                self.obey(MenuCommand::Brief(request.into()))?
            }
            MenuCommand::Daily(daily) => {
                let request = self.generate(daily.kind, daily.seed)?;
                self.campaign.daily = Some((request.mission.clone(), daily.name()));
                self.obey(MenuCommand::Brief(request.into()))?
            }
            MenuCommand::Brief(mut request) => {
                match self.menus.screen() {
                    Some(Screen::Campaign(index)) => {
                        self.campaign.chosen = self.campaign.others.get(index).cloned()
                    }
                    Some(Screen::Main | Screen::Missions) => self.campaign.chosen = None,
                    _ => {}
                }
                request.setup.difficulty =
                    Some(self.difficulty).filter(|_| request.setup.skirmish.is_none()).unwrap_or_default();
                self.prepare(*request)?;
                // The flight that those were about is gone, so Back must not lead there.
                if [Screen::Debrief, Screen::Pause, Screen::Briefing]
                    .into_iter()
                    .any(|screen| self.menus.has(screen))
                {
                    self.menus.close();
                    self.menus.open(Screen::Main);
                    self.obey(MenuCommand::Open(Screen::Missions))?;
                }
                self.menus.open(Screen::Briefing);
            }
            MenuCommand::Fly(request) => {
                self.prepare(*request)?;
                self.menus.close();
            }
            MenuCommand::Restart => self
                .request
                .clone()
                .into_iter()
                .try_for_each(|request| self.obey(MenuCommand::Fly(request.into())))?,
            MenuCommand::Arm(loadout) => {
                if let Some(mut request) = self.request.clone() {
                    request.setup.loadout = Some(loadout);
                    self.prepare(request)?;
                }
            }
            MenuCommand::Board(aircraft) => {
                if let Some(mut request) = self.request.clone() {
                    (request.setup.aircraft, request.setup.loadout) = (aircraft, None);
                    self.prepare(request)?;
                }
            }
            MenuCommand::SetDifficulty(difficulty) => {
                if let Some(mut request) = self.request.clone() {
                    (request.setup.difficulty, self.difficulty) = (difficulty, difficulty);
                    self.prepare(request)?;
                }
            }
            MenuCommand::Retry => {
                self.simulator.go_back_to_checkpoint();
                if let Some(session) = &mut self.session {
                    let (frame, was_logged) = (self.simulator.frame(), session.debrief.is_some());
                    session.logged_s = if was_logged { frame.tick as f64 * TICK } else { session.logged_s };
                    session.pick_up(frame);
                    session.has_retried = true;
                }
                self.hand_over(self.devices.autopilot);
                self.menus.close();
            }
            MenuCommand::Watch(path) => {
                let is_latest = self.recordings.last() == Some(&path);
                if is_latest {
                    self.recordings.close();
                }
                let replay = Replay::read(&path)?;
                replay.damage.iter().for_each(|damage| eprintln!("warning: {}: {damage}", path.display()));
                let mut session = Session::replay(replay, self.split().1)?;
                session.camera.cockpit = self.wants_headset;
                let debriefed = self.session.take_if(|_| is_latest && self.menus.has(Screen::Debrief));
                self.end_session();
                debriefed.iter().for_each(|old| *self.engine.scenes[old.world.scene].enabled = false);
                (self.session, self.debriefed) = (Some(session), debriefed);
                self.request.take_if(|_| !is_latest);
                self.menus.close();
            }
            MenuCommand::BackToDebrief => {
                if let Some(session) = self.debriefed.take() {
                    self.end_session();
                    *self.engine.scenes[session.world.scene].enabled = true;
                    self.session = Some(session);
                    self.menus.close();
                    self.menus.open(Screen::Debrief);
                }
            }
            MenuCommand::Resume => self.menus.close(),
            MenuCommand::Wear(is_wanted) => {
                (self.wants_headset, self.headset_trouble) = (is_wanted, None);
                self.session.iter_mut().for_each(|session| session.camera.cockpit |= is_wanted);
            }
            MenuCommand::Recentre => self.wearer.iter_mut().for_each(|wearer| wearer.recentre()),
            MenuCommand::Host { network } => self.coop.host(network),
            MenuCommand::Wait(waits) => self.coop.waits = waits,
            MenuCommand::GoAhead => self.coop.went_ahead = true,
            MenuCommand::StopHosting => {
                self.coop = Coop::default();
                self.obey(MenuCommand::MainMenu)?;
            }
            MenuCommand::MainMenu => {
                self.menus.close();
                self.menus.open(Screen::Main);
                self.start_backdrop();
            }
            MenuCommand::Backdrop => self.start_backdrop(),
            MenuCommand::Quit => self.quitting = true,
        }
        Ok(())
    }

    fn generate(&mut self, kind: MissionKind, seed: u64) -> Result<FlightRequest, Faults> {
        let sources = (&self.data, &**self.watcher.library());
        let mut generated = GeneratedMission::new((kind, seed), None, sources, self.simulator.engine())?;
        generated.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        let folder = tempfile::tempdir().map_err(|error| cannot_write(&std::env::temp_dir(), error))?;
        let mission = folder.path().join(format!("{kind}-{seed}.rgs"));
        save_scene(&mut generated.scene, &mission)?;
        self.generated = Some(folder);
        Ok(FlightRequest { mission, setup: Setup::default(), seed: None })
    }

    fn prepare(&mut self, request: FlightRequest) -> Result<(), Faults> {
        let setup = Setup {
            seed: request.seed.unwrap_or_else(rand::random),
            coop: self.coop.console.is_some(),
            counters: self.campaign.flags_for(&request).unwrap_or(request.setup.counters.clone()),
            ..request.setup.clone()
        };
        let cockpit =
            self.wants_headset || self.session.as_ref().is_some_and(|session| session.camera.cockpit);
        if let Err(faults) = self.begin(&request.mission, &setup) {
            // It may have got far enough to end the last flight.
            return if self.session.is_none() {
                self.obey(MenuCommand::MainMenu).and(Err(faults))
            } else {
                Err(faults)
            };
        }
        let Some(session) = &mut self.session else { return Ok(()) };
        session.camera.cockpit = cockpit;
        session.level.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        session.is_flown = true;
        let unlocked = self
            .campaign
            .unlocks_for(&request)
            .map(|unlock| format!("{}+{}", unlock.aircraft, unlock.loadout));
        let suited = BTreeSet::from_iter(unlocked)
            .into_iter()
            .filter(|choice| session.level.suits(choice, self.watcher.library()));
        let choices = Vec::from_iter([None].into_iter().chain(suited.map(Some)));
        session.aircraft =
            (choices.clone(), choices.iter().position(|own| *own == setup.aircraft).unwrap_or(0));
        self.after_lesson = self.campaign.after_lesson(&request);
        self.hand_over(setup.autopilot.is_some());
        self.request = Some(request);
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
    pub(super) fn start_backdrop(&mut self) {
        let setup = Setup { seed: rand::random(), ..Setup::default() };
        let mut missions = self.data.list("missions", "rgs");
        missions.sort_by_key(|(name, _)| name != BACKDROP);
        if !missions.iter().any(|(_, path)| self.begin(path, &setup).is_ok()) {
            self.end_session();
        }
    }

    fn begin(&mut self, mission: &Path, setup: &Setup) -> Result<(), Faults> {
        let level = self.simulator.load_for(&SceneFile::read(mission)?, setup)?;
        self.end_session();
        self.session = Some(Session::start(level, setup, self.split().1)?);
        Ok(())
    }

    fn end_session(&mut self) {
        self.recordings.close();
        self.coop.console.iter_mut().for_each(|console| console.stand_by());
        self.session
            .take()
            .into_iter()
            .chain(self.debriefed.take())
            .for_each(|old| old.end(&mut self.engine));
    }

    pub(super) fn split(&mut self) -> (Option<&mut Session>, Services<'_>) {
        let services =
            Services { engine: &mut self.engine, simulator: &mut self.simulator, data: &self.data };
        (self.session.as_mut(), services)
    }
}
