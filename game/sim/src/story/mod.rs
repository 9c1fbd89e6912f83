//! What designers place, as saved data: spawns, zones, routes, orders, objectives and triggers.
//!
//! A script's UUID never changes, and a saved field is never renamed or retyped: `#[visit(optional)]`,
//! which lets old scenes load, would hide the loss.

mod balancing;
mod choices;
mod condition;
mod contents;
mod formation;
mod guided;
mod link;
mod munition;
mod names;
mod objective;
mod order;
mod overrides;
mod route;
mod runway;
mod seat;
mod sentences;
mod site;
mod skill;
mod spawn;
mod step;
mod surface_group;
mod system;
mod trigger;
mod waves;
mod zone;

pub use balancing::{Adjustment, Balancing, SearchBound};
pub use choices::Choices;
pub use condition::{Compare, Condition, Who};
pub use contents::{Group, Story};
pub use formation::Formation;
pub use guided::Guided;
pub(crate) use link::links_in;
pub use link::{GroupLink, LinkKind, ObjectiveLink, RouteLink, RunwayLink, WaypointLink, ZoneLink, links_of};
pub use munition::Munition;
pub use names::{AircraftName, ClimateName, LoadoutName, PilotName, UnitName, WeaponName};
pub use objective::{Aim, Objective};
pub use order::{Order, Task};
pub use overrides::Override;
pub use route::{Route, Waypoint};
pub use runway::{Runway, Serves};
pub use seat::Seat;
pub use sentences::Sentence;
pub use site::{Site, SiteKind};
pub use skill::Skill;
pub use spawn::Spawn;
pub use step::{Ending, Step};
pub use surface_group::SurfaceGroup;
pub use system::{Health, System};
pub use trigger::{Repeat, Trigger};
pub use waves::Waves;
pub use zone::Zone;
