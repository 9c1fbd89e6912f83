//! The files of a data folder, as a system that ignores letter case sees them.

use super::archive::is_of_a_known_kind;
use boresight_sim::files::DataFolder;
use fyrox::walkdir::{DirEntry, WalkDir};
use std::collections::{BTreeMap, BTreeSet};

/// Paths inside a data folder, with `/` between their parts.
#[derive(Clone, Default)]
pub(super) struct FolderIndex {
    /// Those that a mission can use: the kinds in a bundle, whatever a scene can know by a `.meta`, and the engine's settings for those.
    pub files: BTreeSet<String>,
    /// Every file and folder, by its path in lower case.
    spellings: BTreeMap<String, String>,
}

impl FolderIndex {
    pub fn of(data: &DataFolder) -> Self {
        let inside =
            |entry: &DirEntry| entry.path().strip_prefix(data.path()).unwrap_or(entry.path()).to_owned();
        let entries =
            WalkDir::new(data.path()).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let mut index = Self::default();
        for entry in entries.filter_entry(|entry| !DataFolder::is_litter(&inside(entry))).flatten() {
            let name = inside(&entry).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            index.spellings.insert(name.to_lowercase(), name.clone());
            let is_used = is_of_a_known_kind(&name)
                || name.ends_with(".options")
                || entry.path().with_added_extension("meta").exists();
            index.files.extend((entry.file_type().is_file() && is_used).then_some(name));
        }
        index
    }

    /// `name` as it is spelt here. What is new in it decides the spelling from now on.
    pub fn spell(&mut self, name: &str) -> String {
        name.split('/').fold(String::new(), |folder, part| {
            let path = if folder.is_empty() { part.into() } else { format!("{folder}/{part}") };
            match self.files.contains(&path) {
                true => path,
                false => self.spellings.entry(path.to_lowercase()).or_insert(path).clone(),
            }
        })
    }
}
