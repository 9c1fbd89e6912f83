//! A mission as words that can be clicked: its outline, the details of a node, and the menus that those open.

mod add_menus;
mod balancing;
mod details;
mod field_menus;
mod node_menu;
mod outline;
mod phrases;
mod pointing;
mod problems;
mod wording;

pub use details::details;
pub use outline::outline;
pub use pointing::pointing_menu;

use crate::{
    editing::{Intent, MissionView, NodeId},
    ui::{ACCENT, GOAL, PLAIN, Word, WordRow},
};
use boresight::authoring::{Objective, Trigger, team_color};
use fyrox::core::color::Color;

/// A row whose clicks go to the mission plugin.
pub type MissionRow = WordRow<Intent>;
type MissionWord = Word<Intent>;

/// The colour of a node's name.
pub fn color_of(node: NodeId, view: &MissionView) -> Color {
    match view.team(node).filter(|_| view.is(boresight::authoring::LinkKind::Group, node)) {
        Some(team) => team_color(team).lerp(PLAIN, 0.35),
        None if view.has::<Objective>(node) => GOAL,
        None if view.has::<Trigger>(node) => ACCENT,
        None => PLAIN,
    }
}
