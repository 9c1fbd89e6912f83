//! The briefing as the player will see it, for the editor.

use super::{Cursor, briefing};
use crate::{
    input::{Bindings, Family},
    view::{
        canvas::{Picture, Point},
        hud::{TacticalMap, with_controls},
    },
};
use boresight_sim::{
    files::{DataFolder, Faults},
    frame::Frame,
    scene::SceneFile,
    simulate::{Level, Setup, Simulator},
    stats::Library,
};
use std::sync::Arc;

/// All of a mission's briefing but its words. The default has no forces and no map.
#[derive(Default)]
pub struct BriefingPreview {
    frame: Frame,
    loadouts: Option<(Vec<String>, usize)>,
    map: Option<(TacticalMap, Level)>,
}

impl BriefingPreview {
    /// The screen that it is drawn for, in units of a picture.
    pub const SIZE: Point = Point::new(1280.0, 720.0);

    /// Starts `mission`, which takes as long as loading it.
    pub fn of(mission: &SceneFile, data: &DataFolder, library: &Arc<Library>) -> Result<Self, Faults> {
        let mut simulator = Simulator::new(data, library)?;
        let level = simulator.load(mission)?;
        simulator.start(&level, &Setup::default())?;
        simulator.step(None);
        Ok(Self {
            frame: simulator.frame(),
            loadouts: simulator.loadout_choices(),
            map: Some((TacticalMap::of(&level), level)),
        })
    }

    /// Draws it with these words, for a player who has the usual keys.
    pub fn draw(&self, title: &str, text: &str, picture: &mut Picture) {
        let text = with_controls(text, Family::Desk, &Bindings::default());
        briefing::page_of(title, &text, &self.frame, self.loadouts.as_ref()).draw(
            Cursor::default(),
            "",
            Self::SIZE,
            picture,
        );
        if let Some((map, level)) = &self.map {
            briefing::draw_map(
                map,
                &self.frame,
                level,
                crate::options::Options::default().units,
                Self::SIZE,
                picture,
            );
        }
    }
}
