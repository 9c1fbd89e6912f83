//! What designers place to tell a story, and how it plays out.
//!
//! A [`Story`] is read from a scene once. A [`StoryProgress`] is one run of it.

mod condition;
mod contents;
mod groups;
mod link;
mod objective;
mod objective_progress;
mod order;
mod route;
mod sentences;
mod snapshot;
mod step;
mod story_progress;
mod timeline;
mod trigger;
mod trigger_progress;
mod verdict;
mod wave;
mod zone;

pub use condition::{Compare, Condition, Who};
pub use contents::Story;
pub(super) use groups::Presence;
pub use link::{GroupLink, LinkKind, ObjectiveLink, RouteLink, RunwayLink, WaypointLink, ZoneLink, links_of};
pub use objective::{Aim, Objective};
pub use objective_progress::{ObjectiveFrame, Sign, State};
pub use order::{Order, Task};
pub use route::{Route, Waypoint};
pub use sentences::Sentence;
pub(super) use snapshot::{Snapshot, Standing};
pub use step::{Ending, Step};
pub use story_progress::StoryFrame;
pub(crate) use story_progress::StoryProgress;
pub use timeline::{Happening, TimelineEntry};
pub use trigger::{Repeat, Trigger};
pub use zone::Zone;
