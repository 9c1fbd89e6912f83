//! What designers place to tell a story, and how it plays out.
//!
//! A [`Story`] is read from a scene once. A [`Plot`] is one run of it.

mod condition;
mod firing;
mod forces;
mod link;
mod objective;
mod order;
mod outline;
mod plot;
mod progress;
mod referee;
mod route;
mod scene;
mod sentences;
mod squad;
mod step;
mod timeline;
mod trigger;
mod zone;

pub use condition::{Compare, Condition, Who};
pub(super) use forces::Move;
pub use link::{GroupLink, LinkKind, ObjectiveLink, RouteLink, RunwayLink, WaypointLink, ZoneLink, links_of};
pub use objective::{Aim, Objective};
pub use order::{Order, Task};
pub use outline::Story;
pub(crate) use plot::Plot;
pub use plot::StoryFrame;
pub use progress::{ObjectiveFrame, Sign, State};
pub use route::{Route, Waypoint};
pub(super) use scene::{Scene, Standing};
pub use sentences::Sentence;
pub use step::{Ending, Step};
pub use timeline::{Happening, TimelineEntry};
pub use trigger::{Repeat, Trigger};
pub use zone::Zone;
