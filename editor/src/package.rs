//! An archive for players: the game, the data, the manual and the licences.

use crate::files::free_path;
use boresight::authoring::{DataFolder, Fault};
use fyrox::walkdir::WalkDir;
use include_dir::{Dir, include_dir};
use std::{
    env::consts,
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
};
use zip::{ZipWriter, write::SimpleFileOptions};

static MANUAL: Dir = include_dir!("$CARGO_MANIFEST_DIR/../docs");
const PAPERS: [(&str, &str); 3] = [
    ("README.md", include_str!("../../README.md")),
    ("LICENSE", include_str!("../../LICENSE")),
    ("game/fonts/LICENSE", include_str!("../../game/fonts/LICENSE")),
];

/// Adds one new file to `folder`, with these executables in it, and gives its path.
pub fn package(data: &DataFolder, programs: &[PathBuf], folder: &Path) -> Result<PathBuf, Fault> {
    let path = free_path(
        folder,
        &format!("boresight-{}-{}-{}", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH),
        "zip",
    );
    let is_data = |entry: &fyrox::walkdir::DirEntry| {
        entry.depth() == 0 || !DataFolder::is_litter(entry.file_name().as_ref())
    };
    let write = || -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(folder)?;
        let mut zip =
            ZipWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
        let mut add = |name: &Path, mode, bytes: &[u8]| -> Result<(), Box<dyn Error>> {
            zip.start_file_from_path(
                Path::new("boresight").join(name),
                SimpleFileOptions::default().unix_permissions(mode),
            )?;
            Ok(zip.write_all(bytes)?)
        };
        let read = |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
        for program in programs {
            add(program.file_name().unwrap_or_default().as_ref(), 0o755, &read(program)?)?;
        }
        for entry in
            WalkDir::new(data.path()).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_data)
        {
            // A link that leads nowhere, such as a text editor's lock, is no file.
            let path = match entry {
                Err(error) if error.path().is_some_and(|path| !path.exists()) => continue,
                entry => entry?.into_path(),
            };
            if path.is_file() {
                add(&Path::new("data").join(path.strip_prefix(data.path())?), 0o644, &read(&path)?)?;
            }
        }
        for page in MANUAL.files().chain(MANUAL.dirs().flat_map(Dir::files)) {
            add(&Path::new("docs").join(page.path()), 0o644, page.contents())?;
        }
        PAPERS.iter().try_for_each(|(name, text)| add(name.as_ref(), 0o644, text.as_bytes()))?;
        zip.finish()?.persist_noclobber(&path)?;
        Ok(())
    };
    write().map(|()| path.clone()).map_err(|error| Fault::new(&path, format!("cannot write it: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_holds_the_game_data_manual_and_licences_and_leaves_its_folder_alone() {
        let folder = tempfile::tempdir().unwrap();
        let [game, mine, stats] =
            ["boresight", "mine.txt", "aircraft/a.ron"].map(|name| folder.path().join(name));
        [&game, &mine, &stats]
            .into_iter()
            .for_each(|path| boresight::authoring::write_atomically(path, b"x").unwrap());
        let data = DataFolder::find(Some(folder.path())).unwrap();
        let [first, second] =
            [(); 2].map(|()| package(&data, std::slice::from_ref(&game), folder.path()).unwrap());
        assert!(first != second && first.exists() && mine.exists());
        let mut zip = zip::ZipArchive::new(fs::File::open(second).unwrap()).unwrap();
        let modes = ["boresight", "data/aircraft/a.ron", "docs/playing.md", "docs/licences.txt"]
            .map(|name| zip.by_name(&format!("boresight/{name}")).unwrap().unix_mode().unwrap() & 0o777);
        assert_eq!(modes, [0o755, 0o644, 0o644, 0o644]);
    }

    #[test]
    fn the_licences_cover_every_crate_in_the_lock_file() {
        let licences = MANUAL.get_file("licences.txt").unwrap().contents_utf8().unwrap();
        let crates = include_str!("../../Cargo.lock")
            .lines()
            .filter_map(|line| line.strip_prefix("name = "))
            .map(|name| name.trim_matches('"'));
        let missing = Vec::from_iter(
            crates.filter(|name| !name.starts_with("boresight") && !licences.contains(&format!("\n{name} "))),
        );
        assert!(missing.is_empty(), "run tools/licences for {missing:?}");
    }
}
