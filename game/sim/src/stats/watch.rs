use super::{Library, STAT_FOLDERS};
use crate::files::{DataFolder, Fault, LARGEST_TEXT, read_file};
use std::{path::PathBuf, sync::Arc};

/// Keeps a [`Library`] in step with the files on disk.
///
/// It compares contents instead of listening for events: the files are tiny, and this works however
/// an editor saves and whatever the file system's clock.
pub struct Watcher {
    data: DataFolder,
    contents: Vec<(PathBuf, Option<Vec<u8>>)>,
    library: Arc<Library>,
    faults: Vec<Fault>,
}

impl Watcher {
    /// Reads the stat files in `data`.
    pub fn new(data: DataFolder) -> Self {
        let mut watcher = Self { data, contents: Vec::new(), library: Arc::default(), faults: Vec::new() };
        watcher.poll();
        watcher
    }

    /// Takes in what changed on disk, and says whether anything did.
    pub fn poll(&mut self) -> bool {
        let contents: Vec<_> = STAT_FOLDERS
            .iter()
            .copied()
            .flat_map(|folder| self.data.list(folder, "ron"))
            .map(|(_, path)| (path.clone(), read_file(&path, LARGEST_TEXT).ok()))
            // The files that stat files name. One that comes or goes may mend a fault, or make one.
            .chain(
                DataFolder::PREFABS
                    .into_iter()
                    .chain(DataFolder::SOUNDS)
                    .flat_map(|(folder, extension)| self.data.list(folder, extension))
                    .map(|(_, path)| (path, None)),
            )
            .collect();
        let changed = contents != self.contents;
        if changed {
            self.contents = contents;
            self.faults = Arc::make_mut(&mut self.library).refresh(&self.data);
        }
        changed
    }

    /// The last good values of every file.
    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// What is wrong with the files as they are now.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scratch;

    #[test]
    fn a_fault_ends_when_the_file_that_was_missing_comes() {
        let scratch = Scratch::new();
        let [sound, aside] = ["sounds/rotors.wav", "rotors"].map(|name| scratch.data.path().join(name));
        std::fs::rename(&sound, &aside).unwrap();
        let mut watcher = Watcher::new(scratch.data.clone());
        assert!(!watcher.faults().is_empty());
        std::fs::rename(aside, sound).unwrap();
        assert!(watcher.poll() && watcher.faults().is_empty());
    }
}
