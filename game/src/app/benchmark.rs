//! Compares the frame rate of a fight with that of an empty scene, or in stereo with flat, in one window.

use super::{Game, wearer::Wearer};
use crate::view::headset::Tracking;
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    scene::{EnvironmentLightingSource, Scene, base::BaseBuilder, camera::CameraBuilder},
};

/// The two take turns, so that whatever else the computer does slows both. Each turn is the
/// baseline's share, then the fight's, in seconds.
const TURN_S: [f64; 2] = [2.0, 6.0];
const TURNS: usize = 10;
/// Each eye has as many as the window.
const EYE_PIXELS: [u32; 2] = [960, 960];
/// The first frames after a change set up buffers and shaders.
const SETTLING_FRAMES: u32 = 3;

/// Frames a second.
#[derive(Clone, Debug, Default)]
pub struct Rates {
    pub renderer: String,
    pub baseline: f64,
    pub fight: f64,
    /// In the fight's slowest turn.
    pub slowest: f64,
}

/// What a fight is compared with.
#[derive(Clone, Copy, PartialEq)]
pub enum Baseline {
    EmptyScene,
    /// The fight is in stereo, and this is the same on the screen. Both are from the cockpit.
    Flat,
}

pub struct Benchmark {
    baseline: Baseline,
    empty_scene: Handle<Scene>,
    /// Frames and seconds of each turn so far. Even ones are the baseline's.
    turns: Vec<(u32, f64)>,
}

impl Benchmark {
    pub fn new(baseline: Baseline, engine: &mut Engine) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        Self { baseline, empty_scene: engine.scenes.add(scene), turns: vec![(0, 0.0)] }
    }

    /// Counts a frame that took `dt` seconds, and returns the empty scene while it is that one's turn.
    pub(super) fn count(&mut self, dt: f64, game: &mut Game) -> Option<Handle<Scene>> {
        let turn = self.turns.len() - 1;
        let (frames, seconds) = &mut self.turns[turn];
        *frames += 1;
        *seconds += if *frames > SETTLING_FRAMES { dt } else { 0.0 };
        if *seconds > TURN_S[turn % 2] {
            self.turns.push((0, 0.0));
        }
        let is_baseline_turn = self.turns.len() % 2 == 1;
        if self.baseline == Baseline::Flat {
            game.session.iter_mut().for_each(|session| session.camera.cockpit = true);
            game.wearer = (!is_baseline_turn).then(Wearer::default);
            game.wearer.iter_mut().for_each(|wearer| _ = wearer.follow(&Tracking::at_rest(EYE_PIXELS)));
        }
        let is_empty_turn = is_baseline_turn && self.baseline == Baseline::EmptyScene;
        game.engine
            .scenes
            .pair_iter_mut()
            .for_each(|(handle, scene)| *scene.enabled = (handle == self.empty_scene) == is_empty_turn);
        is_empty_turn.then_some(self.empty_scene)
    }

    /// The result, once every turn is over.
    pub(super) fn rates(&self, renderer: &str) -> Option<Rates> {
        let turns = self.turns.get(..2 * TURNS).filter(|_| self.turns.len() > 2 * TURNS)?;
        let of = |kind: usize| {
            turns
                .iter()
                .skip(kind)
                .step_by(2)
                .map(|(frames, seconds)| (f64::from(frames - SETTLING_FRAMES), *seconds))
        };
        let rate = |kind| {
            of(kind).map(|(frames, _)| frames).sum::<f64>()
                / of(kind).map(|(_, seconds)| seconds).sum::<f64>()
        };
        let slowest = of(1).map(|(frames, seconds)| frames / seconds).fold(f64::INFINITY, f64::min);
        Some(Rates { renderer: renderer.into(), baseline: rate(0), fight: rate(1), slowest })
    }
}
