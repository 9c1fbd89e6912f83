//! Setting an aircraft on or over the shuttle's runway, in still air.

use super::*;
pub use crate::{
    flight::{Controls, Crash, Phase},
    frame::AircraftFrame,
    pilot::Action,
    scripts::Mission,
    story::{Health, Runway, System},
    world::{Weather, Wind},
};

/// Where the player starts, heading along the runway.
#[derive(Clone, Copy)]
pub enum StartPlace {
    Parked,
    /// Metres east of, above and past the threshold, then a speed and a slope in degrees.
    Flying(Vec3, f32, f32),
}

impl Harness {
    pub fn mission(&self, name: &str) -> Level {
        self.simulator.load(&SceneFile::read(&self.data.mission(name.as_ref()).unwrap()).unwrap()).unwrap()
    }

    pub fn airfield(
        &self,
        aircraft: &str,
        place: StartPlace,
        write: impl FnOnce(&mut MissionBuilder),
    ) -> Level {
        let mut scene = self.mission("shuttle-final").scene;
        let strip =
            nodes_with::<Runway>(&scene.graph).map(|(_, node, runway)| runway.strip(node)).next().unwrap();
        let (rules, player) =
            (nodes_with::<Mission>(&scene.graph).next().unwrap().0, GroupLink(spawns(&scene)[0]));
        let mut mission = MissionBuilder { scene: &mut scene, player };
        mission.script::<Mission>(rules).weather = Weather::default();
        let spawn = mission.spawn(player);
        (spawn.aircraft.0, spawn.scatter_m) = (aircraft.into(), 0.0);
        let offset;
        (spawn.parked, offset, spawn.speed_mps, spawn.slope_deg) = match place {
            StartPlace::Parked => (true, at(0.0, 0.0, 50.0), 0.0, 0.0),
            StartPlace::Flying(offset, speed_mps, slope_deg) => (false, offset, speed_mps, slope_deg),
        };
        mission.scene.graph[player.0].set_position((strip.threshold + offset).cast());
        write(&mut mission);
        self.simulator.load(&SceneFile::snapshot(&mut scene, "edited.rgs".as_ref()).unwrap()).unwrap()
    }

    /// The player's aircraft in each frame, as `hands` fly it from the time and the last frame.
    pub fn by_hand(
        &mut self,
        level: &Level,
        seconds: f64,
        hands: impl Fn(f64, &AircraftFrame) -> PlayerInput,
    ) -> Vec<AircraftFrame> {
        self.simulator.start(level, &Setup::default()).unwrap();
        self.simulator.step(None);
        let first = self.simulator.frame().tick;
        let frames = self.fly(seconds, |frame| {
            Some(hands((frame.tick - first) as f64 / TICKS_PER_SECOND, frame.player().unwrap()))
        });
        frames.iter().map(|frame| frame.player().unwrap().clone()).collect()
    }
}

/// `controls`, with each of `taps` pressed once at its time.
pub fn working(controls: Controls, now_s: f64, taps: &[(f64, Action)]) -> PlayerInput {
    let due = taps.iter().filter(|(at_s, _)| (at_s - now_s).abs() < 0.5 / TICKS_PER_SECOND);
    PlayerInput { controls, taps: due.map(|(_, action)| *action).collect(), ..PlayerInput::default() }
}

pub fn throttle(throttle: f64) -> Controls {
    Controls { throttle, ..Controls::default() }
}
