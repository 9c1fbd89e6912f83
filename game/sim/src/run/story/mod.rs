//! How a story plays out: waves and their orders, objectives, triggers and the verdict.

mod conditions;
mod groups;
mod home;
mod objective_progress;
mod snapshot;
mod story_progress;
mod timeline;
mod trigger_progress;
mod verdict;
mod wave;

pub use groups::Presence;
pub use snapshot::Snapshot;
pub use story_progress::StoryProgress;
