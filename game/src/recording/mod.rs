//! Flights that are kept: our own replays, and Tacview's ACMI. Both are made from frames.

mod acmi;
mod format;
mod recorder;
mod replay;
mod replay_folder;
mod shots;

pub use acmi::Acmi;
pub use recorder::Recorder;
pub use replay::Replay;
pub use replay_folder::ReplayFolder;

#[cfg(test)]
mod tests;
