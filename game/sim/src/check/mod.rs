//! Finds a mission's problems. `boresight check` and the editor both ask here.

mod airfields;
mod campaign;
mod cockpit;
mod difficulties;
mod ground;
mod inspect;
mod problem;
mod reachable;
mod remedy;
mod routes;
mod scenery;
mod sensors;
mod starts;
mod story;
mod survey;

pub use campaign::{flags_handed_on, inspect_campaign};
pub use cockpit::cockpit_warnings;
pub use ground::ground_of;
pub use inspect::inspect;
pub use problem::Problem;
pub use remedy::Remedy;
pub use scenery::{inspect_scenery, scenery_warnings, unused_kind, vehicle_warnings};
pub use starts::inspect_starts;
pub use story::LONGEST_MESSAGE;
pub(crate) use story::can_attack;
