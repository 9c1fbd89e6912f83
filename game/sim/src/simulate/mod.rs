//! Steps runs, alone or in batches, and reports on them.

mod batch;
mod explanation;
mod head_start;
mod level;
mod loss;
mod report;
mod setup;
mod simulator;
mod skirmish;
mod trace;

pub use batch::{Batch, Pool};
pub use explanation::Explanation;
pub use head_start::HeadStart;
pub use level::Level;
pub use loss::{Killer, Loss};
pub use report::{AircraftReport, RunReport};
pub use setup::Setup;
pub use simulator::Simulator;
pub use skirmish::{Flight, Skirmish};
pub use trace::{Mark, Trace, Tracer, Track, trace_and_explain};
