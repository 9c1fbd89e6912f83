//! Which missions the player has won, and how well.

use super::{Logbook, Medal, Medals};
use boresight_sim::{
    files::{Fault, deserialize, dialect, read_text, write_atomically},
    pilot::Difficulty,
    stats::Counters,
};
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::PathBuf};

/// The best of each measure over a mission's wins. They need not be from one flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub wins: u32,
    pub best_seconds: f64,
    pub most_kills: u32,
    pub most_optional_objectives: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    version: u32,
    /// By the name of the mission's file, as the next three are.
    missions: BTreeMap<String, Record>,
    #[serde(default)]
    medals: BTreeMap<String, Medals>,
    /// The campaign's flags and counters that its last win changed.
    #[serde(default)]
    pub flags: BTreeMap<String, Counters>,
    /// Its best, won or lost.
    #[serde(default)]
    pub scores: BTreeMap<String, i32>,
    #[serde(default)]
    pub logbook: Logbook,
}

impl Default for Records {
    fn default() -> Self {
        let (missions, medals, flags, scores, logbook) = Default::default();
        Self { version: 1, missions, medals, flags, scores, logbook }
    }
}

impl Records {
    /// A win from before there were medals counts as bronze on Normal.
    pub fn medals_of(&self, mission: &str) -> Medals {
        let old =
            self.missions.get(mission).map(|_| Medals::default().with(Medal::Bronze, Difficulty::Normal));
        self.medals.get(mission).copied().or(old).unwrap_or_default()
    }

    /// The names of the missions that have been won.
    pub fn won(&self) -> impl Iterator<Item = &String> {
        self.missions.keys()
    }

    pub fn add_win(&mut self, mission: &str, win: Record, (medal, difficulty): (Medal, Difficulty)) {
        self.medals.insert(mission.into(), self.medals_of(mission).with(medal, difficulty));
        let merged = self.missions.get(mission).map_or(win, |old| Record {
            wins: old.wins.saturating_add(win.wins),
            best_seconds: old.best_seconds.min(win.best_seconds),
            most_kills: old.most_kills.max(win.most_kills),
            most_optional_objectives: old.most_optional_objectives.max(win.most_optional_objectives),
        });
        self.missions.insert(mission.into(), merged);
    }
}

/// Records kept in step with their file. A broken file is never written over.
pub struct Progress {
    /// With none, they last until the game ends.
    path: Option<PathBuf>,
    records: Records,
    fault: Option<Fault>,
}

impl Progress {
    /// `progress.ron` in the user's data folder.
    pub fn usual_path() -> Option<PathBuf> {
        Some(boresight_sim::files::user_folders()?.data_dir().join("progress.ron"))
    }

    pub fn open(path: Option<PathBuf>) -> Self {
        let mut progress = Self { path, records: Records::default(), fault: None };
        progress.fault = progress.read().err();
        progress
    }

    fn read(&mut self) -> Result<(), Fault> {
        let Some(path) = self.path.as_ref().filter(|path| path.exists()) else { return Ok(()) };
        self.records = read_text(path).and_then(|text| deserialize(path, &text)).map_err(|mut fault| {
            fault.cause += ". The file is kept as it is, and no win is saved until you mend or delete it";
            fault
        })?;
        Ok(())
    }

    fn write(&self) -> Result<(), Fault> {
        let Some(path) = &self.path else { return Ok(()) };
        let text = dialect()
            .to_string_pretty(&self.records, PrettyConfig::new())
            .map_err(|error| Fault::new(path, error))?;
        write_atomically(path, (text + "\n").as_bytes())
    }

    pub fn of(&self, mission: &str) -> Option<Record> {
        self.records.missions.get(mission).copied()
    }

    /// Why the file is not in use.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Makes a change and saves it. The file is read again first, since another game may have written it.
    pub fn change(&mut self, change: impl FnOnce(&mut Records)) {
        let read = self.read();
        change(&mut self.records);
        self.fault = read.and_then(|()| self.write()).err();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn win(best_seconds: f64, most_kills: u32) -> Record {
        Record { wins: 1, best_seconds, most_kills, most_optional_objectives: 0 }
    }

    impl Progress {
        fn add(&mut self, mission: &str, win: Record) {
            self.change(|records| records.add_win(mission, win, (Medal::Silver, Difficulty::Hard)));
        }
    }

    #[test]
    fn an_old_wins_bronze_stays_beside_a_new_medal() {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&file, r#"(version: 1, missions: {"duel": (wins: 1, best_seconds: 50)})"#).unwrap();
        Progress::open(Some(file.to_path_buf())).add("duel", win(90.0, 1));
        let medals = Progress::open(Some(file.to_path_buf())).records().medals_of("duel");
        assert_eq!(medals.each(), [None, Some(Medal::Bronze), Some(Medal::Silver)]);
    }

    #[test]
    fn two_games_at_once_keep_the_best_of_each_measure() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Progress::open(Some(folder.path().join("new/progress.ron")));
        let (mut one, mut other) = (open(), open());
        one.add("Ένα \"duel\"", win(90.0, 1));
        other.add("Ένα \"duel\"", win(120.0, 3));
        assert_eq!(open().of("Ένα \"duel\""), Some(Record { wins: 2, ..win(90.0, 3) }));
    }

    #[test]
    fn a_broken_or_newer_file_is_reported_and_kept() {
        for text in ["(version: 1, missions: {", "(version: 7, missions: {})"] {
            let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
            fs::write(&file, text).unwrap();
            let mut progress = Progress::open(Some(file.to_path_buf()));
            progress.add("duel", win(90.0, 1));
            assert!(
                progress.fault().is_some_and(|fault| fault.line == Some(1)) && progress.of("duel").is_some()
            );
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}
