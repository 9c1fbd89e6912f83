//! The menus. Each page is made afresh from the state of things whenever it is needed.

mod briefing;
mod briefing_preview;
mod controls;
mod coop;
mod debrief;
mod instant_action;
mod main_menu;
mod missions;
mod page;
mod pause;
mod pilot_record;
mod scores;
mod settings;

use super::{
    daily::Daily, flight_notes, flight_request::FlightRequest, session::Session, surroundings::Surroundings,
};
use crate::{
    input::{Button, Capture, Channel, Devices, Family, MenuNavigator, MenuStep, Signal, Slot},
    options::OptionsFile,
    view::canvas::{Picture, Point},
};
use boresight_sim::{
    generate::MissionKind,
    pilot::Difficulty,
    stats::{Campaign, Library},
};
pub use briefing_preview::BriefingPreview;
use fyrox::event::MouseButton;
use instant_action::InstantAction;
pub use missions::Listing;
use page::{Cursor, Page, Row};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Main,
    Missions,
    /// One of the data folder's other campaigns.
    Campaign(usize),
    InstantAction,
    Coop,
    Replays,
    PilotRecord,
    /// For mission control to be ready.
    Waiting,
    Briefing,
    Pause,
    Debrief,
    /// What everyone did, behind the debrief.
    Scores,
    Options,
    HudOptions,
    Controls(Family),
    Axis(Family, Channel),
}

/// What a menu asks of the game.
#[derive(Clone, Debug)]
pub enum MenuCommand {
    Open(Screen),
    Brief(Box<FlightRequest>),
    Fly(Box<FlightRequest>),
    Watch(PathBuf),
    /// Briefs the same flight with this loadout.
    Arm(String),
    /// Briefs it in this "AIRCRAFT+LOADOUT", or in its own.
    Board(Option<String>),
    /// Briefs it at this difficulty.
    SetDifficulty(Difficulty),
    /// Briefs a new mission of this kind, from this seed.
    Generate(MissionKind, u64),
    Daily(Daily),
    /// Leaves a replay for the debrief that it was opened from.
    BackToDebrief,
    Resume,
    Restart,
    /// Goes back to the last checkpoint.
    Retry,
    /// Opens mission control, to this computer or to the network.
    Host {
        network: bool,
    },
    StopHosting,
    /// Whether missions wait for the controller.
    Wait(bool),
    GoAhead,
    /// Turns VR on or off.
    Wear(bool),
    Recentre,
    MainMenu,
    /// Gives up the flight that was being briefed, for one to watch behind the menu.
    Backdrop,
    Quit,
}

/// What a row does.
#[derive(Clone, Debug)]
pub enum Choice {
    Do(MenuCommand),
    Back,
    Set(settings::Setting),
    Pick(instant_action::Pick),
    /// What left and right do.
    Turn(MenuCommand, MenuCommand),
    Bind(Family, Slot),
    AxisSetting(Family, Channel, controls::AxisSetting),
    Reset(Family),
}

impl From<MenuCommand> for Choice {
    fn from(command: MenuCommand) -> Self {
        Self::Do(command)
    }
}

impl From<Screen> for Choice {
    fn from(screen: Screen) -> Self {
        MenuCommand::Open(screen).into()
    }
}

impl Choice {
    /// Whether left and right change its value.
    fn is_dial(&self) -> bool {
        matches!(self, Self::Set(_) | Self::Pick(_) | Self::Turn(..) | Self::AxisSetting(..))
    }
}

#[derive(Default)]
pub struct Menus {
    /// The last is on show. With none, the player is flying.
    stack: Vec<(Screen, Cursor)>,
    listings: Vec<Listing>,
    campaigns: Vec<Campaign>,
    pub replays: Vec<(PathBuf, u64)>,
    instant_action: InstantAction,
    capture: Option<Capture>,
    navigator: MenuNavigator,
    pointer: Point,
    /// What the last binding took away from another action.
    remark: Option<String>,
}

/// The item `by` places after `index` in a list of `count`, going round.
fn turned(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

impl Menus {
    pub fn screen(&self) -> Option<Screen> {
        Some(self.stack.last()?.0)
    }

    /// Whether `screen` is on show, or is one to go back to.
    pub fn has(&self, screen: Screen) -> bool {
        self.stack.iter().any(|(open, _)| *open == screen)
    }

    pub fn open(&mut self, screen: Screen) {
        self.stack.push((screen, Cursor::default()));
    }

    pub fn close(&mut self) {
        self.stack.clear();
    }

    /// Takes what there is to fly.
    pub fn offer(&mut self, listings: Vec<Listing>, campaigns: Vec<Campaign>, library: &Library) {
        self.instant_action.offer(&listings, library);
        (self.listings, self.campaigns) = (listings, campaigns);
    }

    pub fn update(&mut self, dt: f64) {
        self.capture.take_if(|capture| {
            capture.left_s -= dt;
            capture.left_s <= 0.0
        });
    }

    pub fn page(&self, surroundings: &Surroundings) -> Page {
        if let Some(capture) = &self.capture {
            return Page::new(
                "CONTROLS",
                format!(
                    "{}.\nTo cancel, press Esc or wait {:.0} s.",
                    capture.prompt(),
                    capture.left_s.ceil()
                ),
                [],
            );
        }
        match (self.screen(), surroundings.session) {
            (Some(Screen::Main), _) => main_menu::page(surroundings),
            (Some(Screen::Missions), _) => missions::list_page(&self.listings, &self.campaigns, surroundings),
            (Some(Screen::Campaign(index)), _) => {
                missions::campaign_page(self.campaigns.get(index), &self.listings, surroundings)
            }
            (Some(Screen::PilotRecord), _) => pilot_record::page(surroundings),
            (Some(Screen::HudOptions), _) => settings::hud_page(surroundings),
            (Some(Screen::Scores), _) => Page::new("SCORES", "", [Row::new("Back", Choice::Back)]),
            (Some(Screen::InstantAction), _) => self.instant_action.page(),
            (Some(Screen::Replays), _) => missions::replays_page(&self.replays),
            (Some(Screen::Coop), _) => coop::page(surroundings.coop),
            (Some(Screen::Waiting), _) => coop::waiting_page(),
            (Some(Screen::Options), _) => settings::page(surroundings),
            (Some(Screen::Controls(family)), _) => controls::device_page(family, surroundings),
            (Some(Screen::Axis(family, channel)), _) => controls::axis_page(family, channel, surroundings),
            (Some(Screen::Briefing), Some(session)) => briefing::page(session, surroundings),
            (Some(Screen::Pause), Some(_)) => pause::page(surroundings),
            (Some(Screen::Debrief), Some(session @ Session { debrief: Some(debrief), .. })) => {
                debrief::page(debrief, session, surroundings)
            }
            _ => Page::default(),
        }
    }

    /// Whether `signal` is one of the menus' own, which no binding may take from them.
    pub fn takes(signal: &Signal) -> bool {
        let is_start = *signal == Signal::Press(Button::Pad(gilrs::Button::Start));
        matches!(signal, Signal::Press(button) if matches!(button, Button::Mouse(_)) || button.is_click())
            || (!is_start && MenuNavigator::default().hear(signal).is_some())
    }

    pub fn point_at(&mut self, place: Point, page: &Page) {
        self.pointer = place;
        if let Some((_, cursor)) = self.stack.last_mut() {
            cursor.selected = page.row_at(*cursor, place).map_or(cursor.selected, |(row, _)| row);
        }
    }

    /// Takes in a signal, with `page` on show.
    pub fn hear(
        &mut self,
        signal: &Signal,
        page: &Page,
        options: &mut OptionsFile,
        devices: &Devices,
        software_renderer: bool,
    ) -> Option<MenuCommand> {
        let step = self.navigator.hear(signal);
        if let Some(capture) = &mut self.capture {
            let robbed = match signal {
                Signal::Press(button) => options.get().bindings.action_of(button).zip(Some(button)),
                _ => None,
            };
            let ended = options.change(|options| capture.hear(signal, &mut options.bindings));
            let robbed =
                robbed.filter(|(action, button)| options.get().bindings.action_of(button) != Some(*action));
            self.remark = robbed.map(|(action, button)| format!("{button} is no longer {action}."));
            self.capture.take_if(|_| ended);
            return None;
        }
        self.remark.take_if(|_| matches!(signal, Signal::Press(_)));
        let (_, cursor) = self.stack.last_mut()?;
        let (step, by) = match (signal, step) {
            (Signal::Press(button), _) if button.is_click() => {
                let Some((row, by)) = page.row_at(*cursor, self.pointer) else {
                    page.scroll_at(cursor, self.pointer);
                    return None;
                };
                cursor.selected = row;
                (MenuStep::Accept, by)
            }
            (Signal::Press(Button::Mouse(MouseButton::Right)), _) => (MenuStep::Back, 0),
            (Signal::Wheel(notches), _) if *notches != 0.0 => {
                (if *notches > 0.0 { MenuStep::Up } else { MenuStep::Down }, 0)
            }
            (_, step) => (step?, if step == Some(MenuStep::Left) { -1 } else { 1 }),
        };
        match (step, page.rows.get(cursor.selected)?.choice.clone()) {
            (MenuStep::Up, _) => page.step(cursor, -1),
            (MenuStep::Down, _) => page.step(cursor, 1),
            (MenuStep::Back, _) | (MenuStep::Accept, Choice::Back) => return self.back(),
            (MenuStep::Accept, Choice::Do(command)) => return Some(command),
            (MenuStep::Accept, Choice::Bind(family, slot)) => {
                self.capture = Some(Capture::new(slot, family, devices.positions()))
            }
            (MenuStep::Accept, Choice::Reset(family)) => {
                options.change(|options| options.bindings.reset(family))
            }
            (MenuStep::Clear, choice) => {
                options.change(|options| controls::clear(&choice, &mut options.bindings))
            }
            (_, Choice::Set(setting)) => {
                options.change(|options| setting.turn(by, options, software_renderer))
            }
            (_, Choice::AxisSetting(family, channel, setting)) => {
                options.change(|options| setting.turn(by, options.bindings.axis_for_mut(channel, family)))
            }
            (_, Choice::Turn(left, right)) => return Some(if by < 0 { left } else { right }),
            (_, Choice::Pick(pick)) => self.instant_action.turn(pick, by),
            _ => {}
        }
        None
    }

    fn back(&mut self) -> Option<MenuCommand> {
        match self.screen()? {
            Screen::Main => {}
            Screen::Debrief | Screen::Waiting => return Some(MenuCommand::MainMenu),
            Screen::Briefing => return self.stack.pop().map(|_| MenuCommand::Backdrop),
            _ => drop(self.stack.pop()),
        }
        None
    }

    pub fn draw(&self, surroundings: &Surroundings, size: Point, picture: &mut Picture) {
        let Some((screen, cursor)) = self.stack.last() else { return };
        let [accept, back, clear] = match surroundings.family {
            Family::Gamepad => ["A", "B", "X"],
            Family::Hands => ["Trigger", "B or Y", "X"],
            _ => ["Enter", "Esc", "Delete"],
        };
        let hint = match screen {
            _ if self.capture.is_some() => String::new(),
            Screen::Controls(_) if self.remark.is_some() => self.remark.clone().unwrap_or_default(),
            Screen::Main => format!("{accept}: choose"),
            Screen::Missions | Screen::Campaign(_) => {
                format!("{accept}: choose      {back}: back      Medals: Easy, Normal, Hard")
            }
            Screen::Controls(_) | Screen::Axis(..) => {
                format!("{accept}: choose      {back}: back      {clear}: unbind")
            }
            _ => format!("{accept}: choose      {back}: back"),
        };
        self.page(surroundings).draw(*cursor, &hint, size, picture);
        match (*screen, surroundings.session) {
            (Screen::Pause, Some(session @ Session { replay_controls: None, .. })) => {
                pause::draw_objectives(session.frame(), size, picture);
                flight_notes::draw_controls(surroundings, false, size, picture);
                surroundings.coop.draw(Point::new(page::WIDTH + 130.0, 34.0), 200.0, picture);
            }
            (Screen::Coop | Screen::Waiting, _) => {
                surroundings.coop.draw(Point::new(0.5 * (page::WIDTH + size.x), 130.0), 340.0, picture)
            }
            (Screen::Briefing, Some(session)) => briefing::draw_map(
                &session.map,
                session.frame(),
                &session.level,
                surroundings.options.units,
                size,
                picture,
            ),
            (Screen::Debrief, Some(session @ Session { debrief: Some(debrief), .. })) => {
                debrief::draw_flight(&debrief.frame, session, surroundings.options.units, size, picture)
            }
            (Screen::Scores, Some(Session { debrief: Some(debrief), .. })) => {
                scores::draw(&debrief.frame, size, picture)
            }
            (Screen::PilotRecord, _) => pilot_record::draw(surroundings, size, picture),
            (Screen::Axis(family, channel), _) => {
                controls::draw_response(family, channel, surroundings, picture)
            }
            _ => {}
        }
    }
}

impl Surroundings<'_> {
    fn headset_rows(&self) -> impl Iterator<Item = Row> + use<> {
        let wear = Row::new("VR", MenuCommand::Wear(!self.wants_headset))
            .showing(settings::on_or_off(self.wants_headset))
            .with_help("Play seated in a headset, through OpenXR.");
        let recentre = Row::new("Recentre", MenuCommand::Recentre)
            .with_help(self.worded("Sit upright and look ahead. {Recentre} does this at any time."));
        [wear].into_iter().chain(self.wants_headset.then_some(recentre))
    }

    fn skip_row(&self) -> Option<Row> {
        let row = Row::new("Skip This Lesson", MenuCommand::Brief(self.after_lesson?.clone().into()));
        Some(row.with_help("Go on to what follows it."))
    }

    fn retry_row(&self) -> Option<Row> {
        self.has_checkpoint.then(|| Row::new("Retry from Checkpoint", MenuCommand::Retry))
    }
}
