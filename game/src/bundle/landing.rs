//! Writes an import into a data folder, whole or not at all.

use super::ImportPlan;
use boresight_sim::files::{DataFolder, Fault, backup_path, cannot_write, write_atomically};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A step of an import, as it is taken back.
enum Undo {
    Remove(PathBuf),
    Restore(PathBuf, Vec<u8>),
}

impl ImportPlan {
    /// Gives the files that it wrote. One that it replaces is kept as a `.bak`.
    pub fn land(&self, data: &DataFolder) -> Result<Vec<PathBuf>, Fault> {
        let is_linked = |file: &&String| {
            data.path().join(file).ancestors().take(file.split('/').count()).any(Path::is_symlink)
        };
        if let Some(file) = self.writes.keys().find(is_linked) {
            return Err(Fault::new(
                data.path().join(file),
                "the way to it is a link, which may lead out of the data folder",
            ));
        }
        // Missions come last but for their campaign, so that even a kill never leaves one without what it needs.
        let mut writes =
            Vec::from_iter(self.writes.iter().map(|(file, bytes)| (data.path().join(file), bytes)));
        writes.sort_by_key(|(path, _)| {
            ["campaigns", "missions"].map(|folder| path.starts_with(data.path().join(folder)))
        });
        let mut steps = Vec::new();
        let landed = writes.iter().try_for_each(|(path, bytes)| write(path, bytes, &mut steps));
        for step in steps.into_iter().rev().filter(|_| landed.is_err()) {
            match step {
                Undo::Remove(path) => _ = fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)),
                Undo::Restore(path, old) => write_atomically(&path, &old)?,
            }
        }
        landed.map(|()| writes.into_iter().map(|(path, _)| path.components().collect()).collect())
    }
}

fn write(path: &Path, bytes: &[u8], steps: &mut Vec<Undo>) -> Result<(), Fault> {
    let new = Vec::from_iter(path.ancestors().take_while(|path| !path.exists()));
    steps.extend(new.iter().rev().map(|path| Undo::Remove(path.into())));
    if !new.is_empty() {
        return write_atomically(path, bytes);
    }
    let old = fs::read(path).map_err(|error| cannot_write(path, error))?;
    let backup = backup_path(path, &old);
    steps.extend((!backup.exists()).then(|| Undo::Remove(backup.clone())));
    write_atomically(&backup, &old).and_then(|()| write_atomically(path, bytes))?;
    steps.push(Undo::Restore(path.into(), old));
    Ok(())
}
