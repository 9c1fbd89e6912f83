//! Keeps a command's output from replacing a file of another kind.

use boresight_sim::{
    files::{Fault, cannot_write, decode, keep_backup},
    scene::save_scene,
};
use fyrox::scene::Scene;
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

/// Scenes, zips, replays and models, whatever they are called.
const OTHER_STARTS: [&[u8]; 5] = [b"FTAX", b"FBAF", b"PK\x03\x04", b"\x1f\x8b", b"glTF"];

pub struct OutputKind {
    noun: &'static str,
    extensions: &'static [&'static str],
    /// How ours begins, in lower case.
    start: &'static str,
}

pub const TABLE: OutputKind =
    OutputKind { noun: "a table", extensions: &["csv"], start: r#""seed","value","# };
pub const PAGE: OutputKind =
    OutputKind { noun: "a web page", extensions: &["html", "htm"], start: "<!doctype html" };
pub const ACMI: OutputKind =
    OutputKind { noun: "a Tacview recording", extensions: &["acmi"], start: "filetype=text/acmi" };

pub const MISSION: OutputKind = OutputKind { noun: "a mission", extensions: &[], start: "ftax" };

impl OutputKind {
    /// What is no plain file is left for the writing to refuse.
    fn may_replace(&self, file: &Path) -> bool {
        let mut start = Vec::new();
        if !file.is_file()
            || fs::File::open(file)
                .and_then(|file| file.take(64).read_to_end(&mut start))
                .is_ok_and(|count| count == 0)
        {
            return true;
        }
        let is_named_so = file
            .extension()
            .is_some_and(|own| self.extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        decode(&start).0.to_lowercase().starts_with(self.start)
            || (is_named_so && !OTHER_STARTS.iter().any(|other| start.starts_with(other)))
    }
}

/// The file that `path` leads to, through any links, whether or not it exists.
fn real(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or(path.into());
    let mut existing = whole.ancestors().filter_map(|start| {
        Some(start.canonicalize().ok()?.iter().chain(whole.strip_prefix(start).ok()?).collect())
    });
    existing.next().unwrap_or_else(|| whole.clone())
}

/// Refuses an output that would replace a file of another kind, or another output.
pub fn check_outputs(outputs: &[(&Option<PathBuf>, OutputKind)]) -> Result<(), Fault> {
    let mut taken = Vec::new();
    for (path, kind) in outputs.iter().filter_map(|(path, kind)| Some((path.as_ref()?, kind))) {
        let file = real(path);
        if taken.contains(&file) {
            return Err(Fault::new(path, "two outputs would go to this file; give each a name of its own"));
        }
        if !kind.may_replace(&file) {
            return Err(Fault::new(path, format!("it exists and is not {}; choose another name", kind.noun)));
        }
        taken.push(file);
    }
    Ok(())
}

/// Refuses a path that a mission cannot be written to, before any work is done for it.
pub fn check_mission_output(path: &Path) -> Result<(), Fault> {
    if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("rgs")) {
        return Err(Fault::new(path, "the name of a mission must end in .rgs"));
    }
    check_outputs(&[(&Some(path.into()), MISSION)])?;
    boresight_sim::files::Replacement::begin(path).map(drop).map_err(|error| cannot_write(path, error))
}

/// Saves a mission, and keeps the one that it replaces.
pub fn write_mission(scene: &mut Scene, path: &Path) -> Result<(), Fault> {
    fs::read(path).ok().filter(|old| !old.is_empty()).map_or(Ok(()), |old| keep_backup(path, &old))?;
    save_scene(scene, path)
}
