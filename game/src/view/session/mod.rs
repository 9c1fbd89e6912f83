//! One flight of one mission, being watched.

mod draw;

use super::{
    camera::{Director, Gaze, Shot},
    canvas::Point,
    descent_log::DescentLog,
    game::Order,
    hud::{Dials, News},
    logbook::Logbook,
    playback::Playback,
    radio::Radio,
    reel::Reel,
    sound::{Ears, Voice},
    world_view::WorldView,
};
use crate::{
    control::Console,
    headless::{Level, Setup, Simulator},
    input::{Action, Signal},
    options::Quality,
    pilot::PlayerInput,
    recording::Replay,
    scripts::{AircraftFrame, Frame},
    stats::{DataFolder, Faults, Library},
    world::geometry::{Quat, UP, Vec3},
};
use fyrox::engine::Engine;

const FASTEST_TIME: u32 = 16;
const CALM_M: f64 = 6000.0;

pub struct Session {
    pub level: Level,
    pub world: WorldView,
    pub director: Director,
    pub ending: Option<Ending>,
    /// The AI has flown the player's seat for a while, so a win is not theirs.
    pub assisted: bool,
    /// It is the player's own flight, and not a replay or the scenery behind a menu.
    pub is_flown: bool,
    pub reel: Option<Reel>,
    pub radio: Radio,
    playback: Playback,
    /// Seconds of game time to one of the clock.
    pub time_rate: u32,
    pub descent: DescentLog,
    dials: Dials,
    news: News,
    shows_minds: bool,
    ears: Ears,
    shown: (Frame, Shot, Gaze),
}

/// What the debrief is made from. The fight may go on behind it.
pub struct Ending {
    pub frame: Frame,
    /// How it stands to the player's earlier wins.
    pub remark: Option<String>,
    /// The campaign's next mission.
    pub next: Option<Order>,
}

/// What a session needs from the game around it.
pub struct Services<'a> {
    pub engine: &'a mut Engine,
    pub simulator: &'a mut Simulator,
    pub data: &'a DataFolder,
}

/// Whether the player is well above the ground, with no enemy near.
fn has_time_to_spare(frame: &Frame) -> bool {
    frame.verdict.is_none()
        && frame.player().is_some_and(|own| {
            let is_near = |other: &AircraftFrame| {
                other.team != own.team
                    && other.score.in_the_fight()
                    && (other.state.position - own.state.position).norm() < CALM_M
            };
            own.instruments.clearance_m > (-25.0 * own.state.velocity.y).max(250.0)
                && !frame.aircraft.iter().any(is_near)
        })
}

impl Session {
    /// Starts a flight. Even if this fails, the simulator's last run may be over.
    pub fn start(level: Level, setup: &Setup, services: Services) -> Result<Self, Faults> {
        let Services { engine, simulator, data } = services;
        simulator.start(&level, setup)?;
        simulator.step(None);
        Self::showing(level, simulator.frame(), Services { engine, simulator, data })
    }

    /// Starts to play a recorded flight.
    pub fn replay(replay: Replay, services: Services) -> Result<Self, Faults> {
        let level = services.simulator.load_scenery(&replay.mission)?;
        let first = replay.frame(0, &level.ground);
        Ok(Self { reel: Some(Reel::new(replay)), ..Self::showing(level, first, services)? })
    }

    fn showing(level: Level, first: Frame, Services { engine, data, .. }: Services) -> Result<Self, Faults> {
        let mut world = WorldView::new(&level.file, &level.ground, engine)?;
        if let Err(faults) = world.dress(&first, data, engine) {
            world.remove(engine);
            return Err(faults);
        }
        Ok(Self {
            level,
            world,
            director: Director::following(first.player().unwrap_or(&first.aircraft[0]), false),
            playback: Playback::new(first.clone()),
            ending: None,
            assisted: false,
            is_flown: false,
            reel: None,
            radio: Radio::after(&first),
            time_rate: 1,
            descent: DescentLog::default(),
            dials: Dials::default(),
            news: News::default(),
            shows_minds: false,
            ears: Ears::default(),
            shown: (first, Shot::default(), Gaze::default()),
        })
    }

    pub fn end(self, engine: &mut Engine) {
        self.world.remove(engine);
    }

    /// Goes on from `frame`, to which the run has been put back.
    pub fn pick_up(&mut self, frame: Frame) {
        self.director =
            Director::following(frame.player().unwrap_or(&frame.aircraft[0]), self.director.cockpit);
        (self.ending, self.news, self.ears, self.radio) =
            (None, News::default(), Ears::default(), Radio::after(&frame));
        self.world.forget_effects();
        (self.time_rate, self.dials) = (1, Dials::default());
        self.playback = Playback::new(frame);
    }

    /// Takes up models that changed with the stat files.
    pub fn dress(&mut self, services: Services) -> Result<(), Faults> {
        match self.world.fleet.suits(self.playback.latest()) {
            true => Ok(()),
            false => self.world.dress(self.playback.latest(), services.data, services.engine),
        }
    }

    pub fn frame(&self) -> &Frame {
        self.playback.latest()
    }

    pub fn seconds(&self) -> f64 {
        self.playback.seconds()
    }

    /// Flies on for `dt` seconds. `player` gives each tick's input, from their aircraft's orientation
    /// and the top of their view. Returns the game time that passed.
    pub fn advance(
        &mut self,
        dt: f64,
        simulator: &mut Simulator,
        mut console: Option<&mut Console>,
        logbook: &mut Logbook,
        mut player: impl FnMut(Quat, Vec3) -> Option<PlayerInput>,
    ) -> f64 {
        let before_s = self.seconds();
        for _ in 0..self.playback.ticks_due(dt, self.reel.as_ref().map_or(self.time_rate.into(), Reel::rate))
        {
            if let Some(reel) = &mut self.reel {
                reel.tick = (reel.tick + 1).min(reel.replay.last_tick());
                let frame = reel.replay.frame(reel.tick, &self.level.ground);
                if frame.tick > self.frame().tick {
                    self.take(frame);
                }
                continue;
            }
            let orientation =
                self.frame().player().map(|player| player.state.orientation).unwrap_or_default();
            let input = player(orientation, if self.director.cockpit { orientation * UP } else { UP });
            self.assisted |= input.is_some_and(|input| input.autopilot) && self.frame().verdict.is_none();
            simulator.step_with(input, console.as_mut().map_or(Vec::new(), |console| console.take_calls()));
            self.take(simulator.frame());
            let frame = self.playback.latest();
            logbook.hear(frame);
            self.descent.hear(frame);
            console.iter_mut().for_each(|console| console.hear(frame, &self.level));
            let is_handed_back = frame.player().is_some_and(|own| own.instruments.autoflight.warning_s > 0.0);
            if is_handed_back || !has_time_to_spare(frame) {
                self.time_rate = 1;
            }
        }
        self.seconds() - before_s
    }

    fn take(&mut self, frame: Frame) {
        self.playback.push(frame);
        let frame = self.playback.latest();
        self.world.tick(frame);
        self.news.hear(frame, self.director.followed);
        self.ears.tick(frame);
        self.radio.hear(frame);
        self.dials.hear(frame);
    }

    /// Jumps to a tick of a replay, and keeps the camera as it is if it can.
    fn seek(&mut self, tick: u64) {
        let Some(reel) = &mut self.reel else { return };
        reel.tick = tick;
        let (frame, followed, padlock) =
            (reel.replay.frame(tick, &self.level.ground), self.director.followed, self.director.padlock);
        self.pick_up(frame);
        let frame = self.playback.latest();
        self.director = Director::following(&frame.aircraft[followed.0], self.director.cockpit);
        self.director.padlock = padlock;
        if frame.aircraft[followed.0].gone {
            self.director.follow_next(frame);
        }
    }

    /// Poses the scene, `dt` seconds of game time after it was last posed.
    pub fn show(&mut self, dt: f64, gaze: Gaze, quality: Quality, engine: &mut Engine) {
        let frame = self.playback.blended();
        self.director.move_on(&frame, dt);
        // The camera of a paused replay still answers.
        let camera_s = if self.reel.is_some() { dt.max(crate::world::TICK * 2.0) } else { dt };
        let shot = self.director.shoot(
            &frame,
            self.world.fleet.fittings(self.director.followed),
            gaze,
            &self.level.ground,
            camera_s,
        );
        self.world.show(&frame, self.seconds(), dt, shot, quality, engine);
        self.shown = (frame, shot, gaze);
    }

    /// Takes in a signal, and the action that it is bound to.
    pub fn hear(&mut self, signal: &Signal, action: Option<Action>) {
        self.reel.as_mut().and_then(|reel| reel.hear(signal)).into_iter().for_each(|tick| self.seek(tick));
        action.into_iter().for_each(|action| self.direct(action));
    }

    /// Follows the mouse pointer on a screen of this `size`.
    pub fn point_at(&mut self, place: Point, size: Point) {
        self.reel
            .as_mut()
            .and_then(|reel| reel.point_at(place, size))
            .into_iter()
            .for_each(|tick| self.seek(tick));
    }

    /// Does what `action` means to the view, if anything.
    fn direct(&mut self, action: Action) {
        let spectating =
            self.reel.is_some() || self.frame().player().is_none_or(|player| !player.score.in_the_fight());
        match action {
            Action::CockpitView => self.director.cockpit ^= true,
            Action::SpeedUpTime if self.reel.is_none() && has_time_to_spare(self.frame()) => {
                self.time_rate = if self.time_rate < FASTEST_TIME { 2 * self.time_rate } else { 1 }
            }
            Action::ShowMinds => self.shows_minds ^= true,
            Action::Padlock => self.director.padlock ^= true,
            Action::NextTarget if spectating => self.director.follow_next(self.playback.latest()),
            _ => {}
        }
    }

    /// The aircraft that the camera follows.
    pub fn followed(&self) -> &AircraftFrame {
        &self.shown.0.aircraft[self.director.followed.0]
    }

    pub fn listen(&mut self, library: &Library) -> Vec<Voice> {
        let (frame, shot, _) = &self.shown;
        self.ears.listen(frame, &frame.aircraft[self.director.followed.0], *shot, &self.world.fleet, library)
    }
}
