//! The data that the executable carries. The engine reads only files, so it is unpacked to be used.

use super::{Failure, print};
use boresight_sim::files::{DataFolder, Fault, write_atomically};
use std::{fs, path::Path};
use tempfile::TempDir;

/// Each file's path in the data folder, and its contents.
pub type Files<'a> = [(&'a Path, &'a [u8])];

fn shipped<'a>(files: &'a Files) -> impl Iterator<Item = &'a (&'a Path, &'a [u8])> {
    files.iter().filter(|(path, _)| !DataFolder::is_litter(path))
}

/// Writes the files that `folder` lacks, and touches no other.
pub fn init(files: &Files, folder: &Path) -> Result<(), Failure> {
    let (kept, new): (Vec<_>, Vec<_>) = shipped(files)
        .map(|(path, bytes)| (folder.join(path), bytes))
        .partition(|(path, _)| path.symlink_metadata().is_ok());
    new.iter().try_for_each(|(path, bytes)| write_atomically(path, bytes))?;
    print(format!(
        "Wrote {} files, and left {} that were there alone.\nUse them with --data \"{}\", in boresight or boresight-editor.",
        new.len(),
        kept.len(),
        folder.display()
    ))
}

/// The data in the user's cache, or with no such place, in a folder that lasts as long as what comes with it.
pub fn unpack(files: &Files) -> Result<(DataFolder, Option<TempDir>), Fault> {
    let fill = |folder: &Path| {
        let mut missing = shipped(files)
            .map(|(path, bytes)| (folder.join(path), bytes))
            .filter(|(path, bytes)| !fs::read(path).is_ok_and(|found| found == **bytes));
        missing
            .try_for_each(|(path, bytes)| write_atomically(&path, bytes))
            .and_then(|()| DataFolder::find(Some(folder)))
    };
    let name = format!("data-{:016x}", fyrox::fxhash::hash64(&Vec::from_iter(shipped(files))));
    if let Some(Ok(data)) =
        boresight_sim::files::user_folders().map(|folders| fill(&folders.cache_dir().join(name)))
    {
        return Ok((data, None));
    }
    let folder = tempfile::tempdir().map_err(|error| {
        Fault::new(std::env::temp_dir(), format!("there is nowhere to unpack the game's data: {error}"))
    })?;
    Ok((fill(folder.path())?, Some(folder)))
}
