use super::{Recorder, recorder::LARGEST_FILE};
use boresight_sim::{
    files::{Fault, cannot_write},
    frame::Frame,
    simulate::Level,
};
use std::{fs, path::PathBuf, time::SystemTime};

const EXTENSION: &str = "replay";
/// Only files whose names start so are ever deleted, so renaming one keeps it.
const PREFIX: &str = "flight-";

/// The folder of recent flights.
pub struct ReplayFolder {
    pub folder: PathBuf,
    /// The oldest go to keep it under this size.
    pub most_bytes: u64,
}

impl ReplayFolder {
    /// `replays` in the user's data folder.
    pub fn usual() -> Option<Self> {
        Some(Self {
            folder: boresight_sim::files::user_folders()?.data_dir().join("replays"),
            most_bytes: 200 << 20,
        })
    }

    /// Each replay with its size in bytes, the newest first.
    pub fn list(&self) -> Vec<(PathBuf, u64)> {
        let entries = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|found| found == EXTENSION));
        let mut files = Vec::from_iter(entries.filter_map(|entry| {
            entry.metadata().ok().map(|about| (about.modified().ok(), entry.path(), about.len()))
        }));
        files.sort();
        files.into_iter().rev().map(|(_, path, bytes)| (path, bytes)).collect()
    }

    /// Makes room for one more flight, and starts on it.
    pub fn record(&self, level: &Level, first: &Frame) -> Result<Recorder, Fault> {
        fs::create_dir_all(&self.folder).map_err(|error| cannot_write(&self.folder, error))?;
        let mut total = LARGEST_FILE;
        for (path, bytes) in self.list().into_iter().filter(|(path, _)| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
        }) {
            total += bytes;
            if total > self.most_bytes {
                _ = fs::remove_file(path);
            }
        }
        let when = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace([':', '.'], "");
        let mission = level.file.path.file_stem().unwrap_or_default().to_string_lossy();
        Recorder::begin(&self.folder.join(format!("{PREFIX}{when}-{mission}.{EXTENSION}")), level, first)
    }

    /// What to call a replay in a list: its mission, and when it was flown if its name says.
    pub fn caption(path: &std::path::Path) -> (String, String) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let parts = || {
            let (when, mission) = name.strip_prefix(PREFIX)?.split_once("Z-")?;
            Some((
                mission.into(),
                format!("{} {}:{} UTC", when.get(..10)?, when.get(11..13)?, when.get(13..15)?),
            ))
        };
        parts().unwrap_or((name.to_string(), String::new()))
    }
}
