//! The frozen data, and copies of it to change. The tests of each package take this file in.

use boresight_sim::{files::DataFolder, stats::Library};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

/// The top of the checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .find(|folder| folder.join("Cargo.lock").exists())
        .unwrap()
}

/// The data of the first release, which never changes. Tuning `data` therefore breaks no test that uses this.
pub fn frozen() -> DataFolder {
    DataFolder::find(Some(&checkout().join("game/tests/fixtures/1/data"))).unwrap()
}

pub fn library() -> Library {
    Library::load(&frozen()).unwrap()
}

/// A copy of the frozen data for a test to change.
pub struct Scratch {
    pub data: DataFolder,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Self {
        Self::of(frozen().path())
    }

    /// A copy of another data folder.
    pub fn of(data: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for entry in fyrox::walkdir::WalkDir::new(data).min_depth(1).into_iter().flatten() {
            let copy = folder.path().join(entry.path().strip_prefix(data).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy)
            } else {
                fs::copy(entry.path(), copy).map(drop)
            }
            .unwrap();
        }
        Self { data: DataFolder::find(Some(folder.path())).unwrap(), _folder: folder }
    }

    /// The same with aircraft that have pylons and radars, and with their weapons and targets. These never change either.
    pub fn for_combat() -> Self {
        let (scratch, extra) = (Self::new(), checkout().join("game/tests/fixtures/combat"));
        for file in fyrox::walkdir::WalkDir::new(&extra).min_depth(2) {
            let path = file.unwrap().into_path();
            fs::copy(&path, scratch.data.path().join(path.strip_prefix(&extra).unwrap())).unwrap();
        }
        scratch
    }

    /// Every file in it.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = fyrox::walkdir::WalkDir::new(self.data.path()).into_iter().flatten();
        entries.filter_map(|entry| Some((entry.path().into(), fs::read(entry.path()).ok()?))).collect()
    }

    /// Replaces the first `old` in `file`, and returns the line that it was on.
    pub fn edit(&self, file: &str, old: &str, new: &str) -> usize {
        let path = self.data.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replacen(old, new, 1)).unwrap();
        1 + text[..text.find(old).expect(old)].matches('\n').count()
    }
}
