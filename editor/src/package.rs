//! An archive for players: the game, the data, the manual and the licences.

use crate::files::free_path;
use boresight::authoring::{DataFolder, Fault};
use boresight_sim::files::refusal_by_windows;
use fyrox::walkdir::WalkDir;
use include_dir::{Dir, include_dir};
use std::{
    collections::BTreeSet,
    env::{self, consts},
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

/// The executables for a zip.
pub struct Programs {
    is_for_windows: bool,
    /// Each one's name in the zip, and its file.
    files: Vec<(String, PathBuf)>,
}

impl Programs {
    /// Those of these `names` that are beside the editor, or else in a folder of programs that were built for `windows`.
    pub fn find(names: &[&str], windows: Option<&Path>) -> Result<Self, Fault> {
        let (own, is_for_windows) =
            (env::current_exe().unwrap_or_default(), windows.is_some() || cfg!(windows));
        let folder = windows.or(own.parent()).unwrap_or(&own);
        let mut files = Vec::new();
        for name in names {
            let program = format!("{name}{}", if is_for_windows { ".exe" } else { "" });
            let path = folder.join(&program);
            if !path.is_file() {
                return Err(Fault::new(path, "it is missing, and the zip needs it"));
            }
            files.push((program, path));
            // It has the first name in an unpacked zip, and the second where it was built. `cargo install` leaves it out.
            let launcher = format!("{name}.com");
            let mut places = [&launcher, "boresight-launcher.exe"].map(|name| folder.join(name)).into_iter();
            files.extend(places.find(|path| is_for_windows && path.is_file()).map(|path| (launcher, path)));
        }
        Ok(Self { is_for_windows, files })
    }
}

/// Adds one new file to `folder`, and gives its path.
pub fn package(data: &DataFolder, programs: &Programs, folder: &Path) -> Result<PathBuf, Fault> {
    let (system, processor) = if programs.is_for_windows && !cfg!(windows) {
        ("windows", "x86_64")
    } else {
        (consts::OS, consts::ARCH)
    };
    let path =
        free_path(folder, &format!("boresight-{}-{system}-{processor}", env!("CARGO_PKG_VERSION")), "zip");
    let is_data = |entry: &fyrox::walkdir::DirEntry| {
        entry.depth() == 0 || !DataFolder::is_litter(entry.file_name().as_ref())
    };
    let write = || -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(folder)?;
        let mut zip =
            ZipWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
        let mut seen = BTreeSet::new();
        let mut add = |name: &Path, mode, bytes: &[u8]| -> Result<(), Box<dyn Error>> {
            let twin = (!seen.insert(name.to_string_lossy().to_lowercase()))
                .then_some("Windows would take it for another file, whose name differs only in letter case");
            let refusal = name.iter().find_map(|part| refusal_by_windows(&part.to_string_lossy())).or(twin);
            if let Some(cause) = refusal.filter(|_| programs.is_for_windows) {
                return Err(format!("{}: {cause}; rename it", name.display()).into());
            }
            zip.start_file_from_path(
                Path::new("boresight").join(name),
                SimpleFileOptions::default().unix_permissions(mode),
            )?;
            Ok(zip.write_all(bytes)?)
        };
        let read = |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
        for (name, program) in &programs.files {
            add(name.as_ref(), 0o755, &read(program)?)?;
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
        let programs = Programs { is_for_windows: false, files: vec![("boresight".into(), game)] };
        let [first, second] = [(); 2].map(|()| package(&data, &programs, folder.path()).unwrap());
        assert!(first != second && first.exists() && mine.exists());
        let mut zip = zip::ZipArchive::new(fs::File::open(second).unwrap()).unwrap();
        let modes = ["boresight", "data/aircraft/a.ron", "docs/playing.md", "docs/licences.txt"]
            .map(|name| zip.by_name(&format!("boresight/{name}")).unwrap().unix_mode().unwrap() & 0o777);
        assert_eq!(modes, [0o755, 0o644, 0o644, 0o644]);
    }

    #[test]
    fn a_zip_for_windows_has_a_launcher_for_each_program_and_no_name_that_windows_cannot_unpack() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str| {
            boresight::authoring::write_atomically(&folder.path().join(name), name.as_bytes()).unwrap()
        };
        ["boresight.exe", "boresight-launcher.exe", "data/aircraft/a.ron", "data/Thumbs.db"]
            .into_iter()
            .for_each(write);
        let data = DataFolder::find(Some(&folder.path().join("data"))).unwrap();
        let programs = Programs::find(&["boresight"], Some(folder.path())).unwrap();
        let path = package(&data, &programs, folder.path()).unwrap();
        let mut zip = zip::ZipArchive::new(fs::File::open(&path).unwrap()).unwrap();
        let launcher = std::io::read_to_string(zip.by_name("boresight/boresight.com").unwrap()).unwrap();
        assert!(launcher == "boresight-launcher.exe" && path.to_string_lossy().contains("-windows-"));
        assert!(
            zip.by_name("boresight/boresight.exe").is_ok()
                && zip.by_name("boresight/data/Thumbs.db").is_err()
        );
        for name in ["aircraft/aux.ron", "aircraft/A.ron"].into_iter().filter(|_| cfg!(target_os = "linux")) {
            write(&format!("data/{name}"));
            assert!(
                package(&data, &programs, folder.path()).unwrap_err().cause.contains("Windows"),
                "{name}"
            );
            fs::remove_file(data.path().join(name)).unwrap();
        }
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
