//! One flight of one mission, being watched.

mod sight;

use super::{
    campaign_progress::Honours, flight_request::FlightRequest, playback::Playback, recordings::Recordings,
    replay_controls::ReplayControls,
};
use crate::{
    control::Console,
    input::Signal,
    options::Quality,
    recording::Replay,
    view::{
        Voice, Voices, WorldView,
        camera::{CameraPose, Eye, FollowCamera, Gaze, OutsideCamera},
        canvas::Point,
        cockpit::Cockpit,
        hud::{Callouts, DescentLog, Dials, FlightLog, News, Radio, TacticalMap},
        jolts::Jolts,
        scenery_voices,
    },
};
use boresight_sim::{
    files::{DataFolder, Faults},
    frame::{AircraftFrame, Frame},
    pilot::{Action, Difficulty, PlayerInput},
    simulate::{Level, Setup, Simulator},
    stats::Library,
    world::{
        TICK,
        geometry::{Quat, UP, Vec3},
    },
};
use fyrox::engine::Engine;
pub use sight::Sight;

const FASTEST_TIME: u32 = 16;
const CALM_M: f64 = 6000.0;

pub struct Session {
    pub level: Level,
    pub world: WorldView,
    pub camera: FollowCamera,
    pub debrief: Option<Debrief>,
    /// The AI has flown the player's seat for a while, so a win is not theirs.
    pub assisted: bool,
    /// The player has gone back to a checkpoint.
    pub has_retried: bool,
    /// The game time up to which the logbook has this flight already.
    pub logged_s: f64,
    /// It is the player's own flight, and not a replay or the scenery behind a menu.
    pub is_flown: bool,
    pub replay_controls: Option<ReplayControls>,
    pub radio: Radio,
    pub map: TacticalMap,
    pub shows_map: bool,
    /// The loadouts that the player may take, and which they have.
    pub loadouts: Option<(Vec<String>, usize)>,
    /// What they may fly: nothing, for the mission's own, and then each "AIRCRAFT+LOADOUT" that they have unlocked.
    /// With it comes which they have.
    pub aircraft: (Vec<Option<String>>, usize),
    /// The difficulties that the player may choose, and the one that is asked for.
    pub difficulties: Vec<Difficulty>,
    pub difficulty: Difficulty,
    playback: Playback,
    /// Seconds of game time to one of the clock.
    pub time_rate: u32,
    pub descent: DescentLog,
    pub log: FlightLog,
    pub jolts: Jolts,
    /// With none, the player has turned them off.
    pub callouts: Option<Callouts>,
    dials: Dials,
    news: News,
    shows_minds: bool,
    voices: Voices,
    shown: (Frame, CameraPose, Gaze),
}

/// What the debrief is made from. The fight may go on behind it.
pub struct Debrief {
    pub frame: Frame,
    pub honours: Honours,
    /// The campaign's next mission.
    pub next: Option<FlightRequest>,
}

/// What a session needs from the game around it.
pub struct Services<'a> {
    pub engine: &'a mut Engine,
    pub simulator: &'a mut Simulator,
    pub data: &'a DataFolder,
}

/// Whether no enemy is near the player, who is well above the ground or has left the flying to Otto or the AI.
pub fn has_time_to_spare(frame: &Frame) -> bool {
    frame.verdict.is_none()
        && frame.player().is_some_and(|own| {
            let is_near = |other: &AircraftFrame| {
                other.team != own.team
                    && other.is_known_to(own.team)
                    && (other.state.position - own.state.position).norm() < CALM_M
            };
            let is_flown_for_them = own.instruments.autoflight.otto || own.thought.is_some();
            (is_flown_for_them || own.instruments.clearance_m > (-25.0 * own.state.velocity.y).max(250.0))
                && !frame.aircraft.iter().any(is_near)
        })
}

impl Session {
    /// Starts a flight. Even if this fails, the simulator's last run may be over.
    pub fn start(level: Level, setup: &Setup, services: Services) -> Result<Self, Faults> {
        let Services { engine, simulator, data } = services;
        simulator.start(&level, setup)?;
        simulator.step(None);
        let loadouts = simulator.loadout_choices();
        Ok(Self {
            loadouts,
            difficulties: if setup.skirmish.is_none() { level.difficulties() } else { Vec::new() },
            difficulty: setup.difficulty,
            ..Self::showing(level, simulator.frame(), Services { engine, simulator, data })?
        })
    }

    /// Starts to play a recorded flight.
    pub fn replay(replay: Replay, services: Services) -> Result<Self, Faults> {
        let level = services.simulator.load_scenery(&replay.mission)?;
        let first = replay.frame(0, &level.ground);
        Ok(Self {
            replay_controls: Some(ReplayControls::new(replay)),
            ..Self::showing(level, first, services)?
        })
    }

    fn showing(level: Level, first: Frame, Services { engine, data, .. }: Services) -> Result<Self, Faults> {
        let mut world = WorldView::new(&level, engine)?;
        if let Err(faults) = world.load_models(&first, data, engine) {
            world.remove(engine);
            return Err(faults);
        }
        Ok(Self {
            map: TacticalMap::of(&level),
            shows_map: false,
            loadouts: None,
            aircraft: Default::default(),
            has_retried: false,
            logged_s: 0.0,
            log: FlightLog::default(),
            jolts: Jolts::default(),
            callouts: None,
            difficulties: Vec::new(),
            difficulty: Difficulty::Normal,
            level,
            world,
            camera: FollowCamera::following(first.player().unwrap_or(&first.aircraft[0]), false),
            playback: Playback::new(first.clone()),
            debrief: None,
            assisted: false,
            is_flown: false,
            replay_controls: None,
            radio: Radio::after(&first),
            time_rate: 1,
            descent: DescentLog::default(),
            dials: Dials::default(),
            news: News::default(),
            shows_minds: false,
            voices: Voices::default(),
            shown: (first, CameraPose::default(), Gaze::default()),
        })
    }

    pub fn end(self, engine: &mut Engine) {
        self.world.remove(engine);
    }

    /// Goes on from `frame`, to which the run has been put back.
    pub fn pick_up(&mut self, frame: Frame) {
        self.camera =
            FollowCamera::following(frame.player().unwrap_or(&frame.aircraft[0]), self.camera.cockpit);
        (self.debrief, self.news, self.voices, self.radio) =
            (None, News::default(), Voices::default(), Radio::after(&frame));
        self.world.forget_effects();
        (self.time_rate, self.dials, self.jolts, self.callouts) =
            (1, Dials::default(), Jolts::default(), None);
        self.log.go_back_to(frame.tick as f64 * TICK);
        self.playback = Playback::new(frame);
    }

    /// Takes up models that changed with the stat files.
    pub fn load_models(&mut self, services: Services) -> Result<(), Faults> {
        match self.world.models.suits(self.playback.latest()) {
            true => Ok(()),
            false => self.world.load_models(self.playback.latest(), services.data, services.engine),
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
        recordings: &mut Recordings,
        mut player: impl FnMut(Quat, Vec3) -> Option<PlayerInput>,
    ) -> f64 {
        let before_s = self.seconds();
        for _ in 0..self
            .playback
            .ticks_due(dt, self.replay_controls.as_ref().map_or(self.time_rate.into(), ReplayControls::rate))
        {
            if let Some(replay_controls) = &mut self.replay_controls {
                replay_controls.tick = (replay_controls.tick + 1).min(replay_controls.replay.last_tick());
                let frame = replay_controls.replay.frame(replay_controls.tick, &self.level.ground);
                if frame.tick > self.frame().tick {
                    self.take(frame, simulator.library());
                }
                continue;
            }
            let orientation =
                self.frame().player().map(|player| player.state.orientation).unwrap_or_default();
            let input = player(orientation, if self.camera.cockpit { orientation * UP } else { UP });
            self.assisted |= input.is_some_and(|input| input.autopilot) && self.frame().verdict.is_none();
            simulator.step_with(input, console.as_mut().map_or(Vec::new(), |console| console.take_calls()));
            self.take(simulator.frame(), simulator.library());
            let frame = self.playback.latest();
            recordings.hear(frame);
            self.descent.hear(frame);
            self.log.hear(frame);
            self.voices.called |= self.callouts.as_mut().is_some_and(|callouts| callouts.hear(frame));
            console.iter_mut().for_each(|console| console.hear(frame, &self.level));
            let is_handed_back = frame.player().is_some_and(|own| own.instruments.autoflight.warning_s > 0.0);
            if is_handed_back || !has_time_to_spare(frame) {
                self.time_rate = 1;
            }
        }
        self.seconds() - before_s
    }

    fn take(&mut self, frame: Frame, library: &Library) {
        self.playback.push(frame);
        let frame = self.playback.latest();
        self.world.tick(frame, library);
        self.news.hear(frame, self.camera.followed);
        let followed = &frame.aircraft[self.camera.followed.0];
        self.voices.tick(frame, followed);
        self.jolts.hear(frame, followed);
        self.radio.hear(frame);
        self.dials.hear(frame);
    }

    /// Jumps to a tick of a replay, and keeps the camera as it is if it can.
    fn seek(&mut self, tick: u64) {
        let Some(replay_controls) = &mut self.replay_controls else { return };
        replay_controls.tick = tick;
        let (frame, followed, padlock) = (
            replay_controls.replay.frame(tick, &self.level.ground),
            self.camera.followed,
            self.camera.padlock,
        );
        self.pick_up(frame);
        let frame = self.playback.latest();
        self.camera = FollowCamera::following(&frame.aircraft[followed.0], self.camera.cockpit);
        self.camera.padlock = padlock;
        if frame.aircraft[followed.0].gone {
            self.camera.follow_next(frame);
        }
    }

    /// Poses the scene for the screen or for a headset's `eyes`, `dt` seconds of game time after it was last posed.
    pub fn show(
        &mut self,
        dt: f64,
        gaze: Gaze,
        eyes: Option<&[Eye; 2]>,
        quality: Quality,
        engine: &mut Engine,
    ) {
        let frame = self.playback.blended();
        self.camera.move_on(&frame, dt);
        // The camera of a paused replay still answers.
        let camera_s = if self.replay_controls.is_some() { dt.max(TICK * 2.0) } else { dt };
        let pose = self.camera.pose(
            &frame,
            self.world.models.fittings(self.camera.followed),
            gaze,
            &self.level.ground,
            camera_s,
        );
        let pose = if gaze.shakes && !gaze.is_worn && !pose.is_away {
            pose.shaken(self.jolts.turn(self.seconds()))
        } else {
            pose
        };
        self.world.show(&frame, self.seconds(), dt, pose, quality, engine);
        self.world.aim_cameras(pose, eyes, engine);
        self.shown = (frame, pose, gaze);
    }

    /// Passes a signal on to a replay's controls.
    pub fn hear(&mut self, signal: &Signal) {
        self.replay_controls
            .as_mut()
            .and_then(|replay_controls| replay_controls.hear(signal))
            .into_iter()
            .for_each(|tick| self.seek(tick));
    }

    /// Follows the mouse pointer on a screen of this `size`.
    pub fn point_at(&mut self, place: Point, size: Point) {
        self.replay_controls
            .as_mut()
            .and_then(|replay_controls| replay_controls.point_at(place, size))
            .into_iter()
            .for_each(|tick| self.seek(tick));
    }

    /// Does what `action` means to the view, if anything.
    pub fn direct(&mut self, action: Action) {
        let spectating = self.replay_controls.is_some()
            || self.frame().player().is_none_or(|player| !player.score.in_the_fight());
        match action {
            Action::CockpitView => self.camera.cockpit ^= self.camera.outside.take().is_none(),
            Action::SpeedUpTime if self.replay_controls.is_none() && has_time_to_spare(self.frame()) => {
                self.time_rate = if self.time_rate < FASTEST_TIME { 2 * self.time_rate } else { 1 }
            }
            Action::Map => self.shows_map ^= true,
            Action::ShowMinds => self.shows_minds ^= true,
            Action::Padlock => self.camera.padlock ^= true,
            Action::WeaponView => self.camera.toggle(OutsideCamera::WEAPON),
            Action::FlyBy => self.camera.toggle(OutsideCamera::FLY_BY),
            Action::NextTarget if spectating => self.camera.follow_next(self.playback.latest()),
            _ => {}
        }
    }

    /// The aircraft that the camera follows.
    pub fn followed(&self) -> &AircraftFrame {
        &self.shown.0.aircraft[self.camera.followed.0]
    }

    /// Whether the camera has left it.
    pub fn is_away(&self) -> bool {
        self.shown.1.is_away
    }

    /// Whether the view is from a cockpit.
    pub fn is_inside(&self) -> bool {
        self.shown.1.inside.is_some()
    }

    /// The player's aircraft, while they fly it.
    pub fn own_aircraft(&self) -> Option<&AircraftFrame> {
        self.frame().player().filter(|own| self.is_flown && own.score.in_the_fight())
    }

    /// Its cockpit, while they are in it.
    pub fn own_cockpit(&self) -> Option<(&Cockpit, (&Frame, &AircraftFrame))> {
        let own = self.own_aircraft().filter(|own| self.shown.1.inside == Some(own.id))?;
        Some((self.world.cockpits.of(own), (self.frame(), own)))
    }

    pub fn listen(&mut self, library: &Library, engine: &Engine) -> Vec<Voice> {
        let (frame, pose, _) = &self.shown;
        let own = &frame.aircraft[self.camera.followed.0];
        let mut voices = self.voices.listen(frame, own, *pose, &self.world.models, library);
        voices.extend(scenery_voices(
            &engine.scenes[self.world.scene].graph,
            frame,
            self.seconds(),
            own,
            *pose,
        ));
        voices
    }
}
