//! One flight of one mission, being watched.

use super::{
    canvas::{Picture, Point},
    chase::{Chase, Viewpoint},
    hud::Hud,
    lens::Lens,
    playback::Playback,
    world_view::WorldView,
};
use crate::{
    headless::{Level, SceneFile, Setup, Simulator},
    input::Devices,
    scripts::{AircraftFrame, Frame},
    stats::{DataFolder, Faults, Library},
    world::{
        AircraftId,
        geometry::{FORWARD, Quat, UP, across, facing},
    },
};
use fyrox::engine::Engine;

/// How long the camera stays where an aircraft ended before it moves on to a friend.
const LINGER_S: f64 = 3.0;
/// How far the camera draws back from a wreck, as a multiple of its usual distance.
const WRECK_DISTANCE: f64 = 7.0;

pub struct Session {
    pub level: Level,
    pub devices: Devices,
    playback: Playback,
    world: WorldView,
    chase: Chase,
    followed: AircraftId,
    /// Time since the followed aircraft left the fight, and since nothing was left of it.
    lost_s: f64,
    gone_s: f64,
    shown: (Frame, Viewpoint),
}

/// What a session needs from the game around it.
pub struct Services<'a> {
    pub engine: &'a mut Engine,
    pub simulator: &'a mut Simulator,
    pub data: &'a DataFolder,
    pub library: &'a Library,
}

impl Session {
    /// Starts a flight. If this fails, the simulator's last run is still going.
    pub fn start(
        file: &SceneFile,
        setup: &Setup,
        autopilot: bool,
        services: Services,
    ) -> Result<Self, Faults> {
        let Services { engine, simulator, data, library } = services;
        let mut level = simulator.load(file)?;
        level.warnings = simulator.vet(&level, setup)?;
        simulator.start(&level, setup)?;
        simulator.step(None);
        let first = simulator.frame();
        let mut world = WorldView::new(file, &level.ground, engine)?;
        world.dress(&first, library, data, engine)?;
        let (followed, orientation) =
            first.player().map(|player| (player.id, player.state.orientation)).unwrap_or_default();
        Ok(Self {
            level,
            devices: Devices::new(autopilot),
            playback: Playback::new(first.clone()),
            world,
            chase: Chase::behind(orientation),
            followed,
            lost_s: 0.0,
            gone_s: 0.0,
            shown: (first, Viewpoint::default()),
        })
    }

    pub fn end(self, engine: &mut Engine) {
        self.world.remove(engine);
    }

    /// Takes up models that changed with the stat files.
    pub fn dress(&mut self, services: Services) -> Result<(), Faults> {
        self.world.dress(self.playback.latest(), services.library, services.data, services.engine)
    }

    pub fn frame(&self) -> &Frame {
        self.playback.latest()
    }

    pub fn seconds(&self) -> f64 {
        self.playback.seconds()
    }

    /// Flies on for `dt` seconds, and poses the scene.
    pub fn advance(&mut self, dt: f64, services: Services) {
        let before_s = self.seconds();
        for _ in 0..self.playback.ticks_due(dt) {
            let orientation =
                self.frame().player().map(|player| player.state.orientation).unwrap_or_default();
            services.simulator.step(Some(self.devices.tick(orientation)));
            self.playback.push(services.simulator.frame());
            self.world.tick(self.playback.latest());
        }
        let (frame, dt) = (self.playback.blended(), self.seconds() - before_s);
        let view = self.move_camera(&frame, services.library, dt);
        self.world.show(&frame, self.seconds(), dt, view, services.engine);
        self.shown = (frame, view);
    }

    fn move_camera(&mut self, frame: &Frame, library: &Library, dt: f64) -> Viewpoint {
        let followed = &frame.aircraft[self.followed.0];
        self.lost_s += if followed.score.in_the_fight() { 0.0 } else { dt };
        self.gone_s += if followed.gone { dt } else { 0.0 };
        if self.gone_s > LINGER_S
            && let Some(friend) =
                frame.aircraft.iter().find(|other| other.team == followed.team && other.score.in_the_fight())
        {
            (self.followed, self.chase, self.lost_s, self.gone_s) =
                (friend.id, Chase::behind(friend.state.orientation), 0.0, 0.0);
        }
        let followed = &frame.aircraft[self.followed.0];
        let radius_m = library.aircraft(&followed.aircraft).map_or(1.0, |stats| stats.radius_m);
        let drawn_back = WRECK_DISTANCE - (WRECK_DISTANCE - 1.0) * (-2.0 * self.lost_s).exp();
        self.chase.follow(
            followed.state.position,
            radius_m * drawn_back,
            self.facing(followed),
            &self.level.ground,
            dt,
        )
    }

    fn facing(&self, followed: &AircraftFrame) -> Quat {
        match self.devices.aim().filter(|_| followed.player) {
            _ if !followed.score.in_the_fight() => facing(across(followed.state.course(), UP) - UP * 0.15),
            aim => aim.unwrap_or(followed.state.orientation),
        }
    }

    /// The aircraft that the camera follows.
    pub fn followed(&self) -> &AircraftFrame {
        &self.shown.0.aircraft[self.followed.0]
    }

    pub fn draw_hud(&self, size: Point, picture: &mut Picture) {
        let ((frame, view), own) = (&self.shown, self.followed());
        if own.score.in_the_fight() {
            let aim = self.devices.aim().filter(|_| own.player).map(|aim| aim * FORWARD);
            let centre = own.state.position + self.level.boundary.inward(own.state.position);
            Hud { frame, own, lens: Lens { view: *view, size }, aim, seconds: self.seconds(), centre }
                .draw(picture);
        }
    }
}
