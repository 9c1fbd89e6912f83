//! The recordings of the flight that is going on.

use crate::recording::{Acmi, Recorder, ReplayFolder};
use boresight_sim::{files::Fault, frame::Frame, simulate::Level, stats::Library, world::TICK};
use std::path::{Path, PathBuf};

/// The time to watch the last aircraft fall after a mission has ended. It is recorded too.
pub(super) const AFTERMATH_S: f64 = 4.0;

#[derive(Default)]
pub struct Recordings {
    pub(super) replay_folder: Option<ReplayFolder>,
    acmi_path: Option<PathBuf>,
    recorder: Option<Recorder>,
    acmi: Option<Acmi>,
    /// The replay of the last flight that was begun.
    last: Option<PathBuf>,
    is_open: bool,
    pub(super) fault: Option<Fault>,
}

impl Recordings {
    pub fn new(replay_folder: Option<ReplayFolder>, acmi_path: Option<PathBuf>) -> Self {
        Self { replay_folder, acmi_path, ..Self::default() }
    }

    /// Begins on a flight, unless it has already.
    pub(super) fn open(&mut self, level: &Level, library: &Library, first: &Frame) {
        if std::mem::replace(&mut self.is_open, true) {
            return;
        }
        let recorder =
            self.replay_folder.as_ref().map(|replay_folder| replay_folder.record(level, first)).transpose();
        let acmi = self.acmi_path.as_ref().map(|path| Acmi::begin(path, level, library, first)).transpose();
        self.fault = None;
        (self.recorder, self.acmi) = (self.noting(recorder).flatten(), self.noting(acmi).flatten());
        self.last = self.recorder.as_ref().map(|recorder| recorder.path.clone());
    }

    fn noting<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.inspect_err(|fault| eprintln!("{fault}")).map_err(|fault| self.fault = Some(fault)).ok()
    }

    pub(super) fn close(&mut self) {
        (self.recorder, self.acmi, self.is_open) = (None, None, false);
    }

    pub(super) fn last(&self) -> Option<&Path> {
        self.last.as_deref()
    }

    /// Takes in one tick.
    pub(super) fn hear(&mut self, frame: &Frame) {
        if frame.verdict.is_none_or(|verdict| frame.tick as f64 * TICK < verdict.seconds + AFTERMATH_S) {
            self.recorder = self
                .recorder
                .take()
                .and_then(|mut recorder| self.noting(recorder.hear(frame)).map(|()| recorder));
            self.acmi = self.acmi.take().and_then(|mut acmi| self.noting(acmi.hear(frame)).map(|()| acmi));
        }
    }
}
