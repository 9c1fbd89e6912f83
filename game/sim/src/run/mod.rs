//! The state and rules of one run. Scripts own most of this state, and call these rules.

mod combatant;
mod context;
mod demolition;
mod flight_places;
mod hits;
mod launch;
mod mission_control;
mod nodes;
mod pilot_state;
mod plane_state;
mod progress;
mod request;
mod standing;
mod story;
mod tower;
mod unit_state;

pub use combatant::Combatant;
pub use context::{Prefabs, RunContext};
pub use flight_places::flight_places;
pub use launch::Launch;
pub use nodes::Nodes;
pub use plane_state::PlaneState;
pub use progress::RunProgress;
pub use request::{Change, Shock};
pub(crate) use story::StoryProgress;
pub use unit_state::UnitState;
