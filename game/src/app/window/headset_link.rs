//! Opens a headset while the player wants one, and ties its frames to the window's.

use crate::{
    app::Game,
    view::{
        Display,
        headset::{Headset, HeadsetError, Runtime},
    },
};

#[derive(Default)]
pub struct HeadsetLink {
    /// Kept while VR is off, since some runtimes take badly to being left and joined again.
    runtime: Option<Runtime>,
    headset: Option<Headset>,
}

impl HeadsetLink {
    pub fn new(runtime: Option<Runtime>) -> Self {
        Self { runtime, headset: None }
    }

    /// Tells `game` how the headset stands. Gives the seconds that pass in it, if it is in use.
    pub fn begin_frame(&mut self, game: &mut Game) -> Option<f64> {
        if !game.wants_headset {
            self.headset.take().into_iter().for_each(|_| game.wear(None));
            return None;
        }
        let begun =
            self.open().and_then(Headset::begin_frame).map_err(|cause| self.lose(cause, game)).ok()?;
        game.wear(begun.map(|(tracking, _)| tracking));
        Some(begun?.1)
    }

    /// Shows it what has just been drawn.
    pub fn end_frame(&mut self, game: &mut Game, display: &Display) {
        let Some(headset) = &mut self.headset else { return };
        let pulses = game.wearer.as_mut().map(|wearer| wearer.take_pulses()).unwrap_or_default();
        if let Err(cause) = headset.end_frame(
            &display.eye_pictures(),
            pulses,
            &game.engine.graphics_context.as_initialized_ref().renderer,
        ) {
            self.lose(cause, game);
        }
    }

    fn open(&mut self) -> Result<&mut Headset, HeadsetError> {
        let headset = match self.headset.take() {
            Some(open) => open,
            None => {
                let runtime = self.runtime.take().map_or_else(Runtime::find, Ok)?;
                Headset::open(self.runtime.insert(runtime).clone())?
            }
        };
        Ok(self.headset.insert(headset))
    }

    fn lose(&mut self, cause: HeadsetError, game: &mut Game) {
        (self.headset, self.runtime) = (None, None);
        game.lose_headset(cause);
    }
}
