//! What a tick tells its watchers: plain data and events. Whoever watches reads this, and never a script.

mod aircraft;
mod event;
mod failures;
mod fate;
mod looks;
mod mission_control;
mod ruin;
mod scenery;
mod score;
mod story;
mod tick;
mod timeline_entry;
mod verdict;

pub use aircraft::{AircraftFrame, Alert, Instruments, LOW_FUEL, RadarWarning, ShotAdvice};
pub use event::Event;
pub use failures::Failures;
pub use fate::Fate;
pub use looks::{Looks, StoreLooks};
pub use mission_control::{Call, MissionControl, Repair};
pub use ruin::Ruin;
pub use scenery::{NodeChange, NodePose};
pub use score::{Score, ShotCount, Touchdown};
pub use story::{ObjectiveFrame, Sign, State, StoryFrame};
pub use tick::Frame;
pub use timeline_entry::{Happening, TimelineEntry};
pub use verdict::{Outcome, Verdict};
