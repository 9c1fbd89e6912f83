//! A data folder as it would be after an import, for checking a bundle or playing it with nothing written.

use super::{Bundle, Clash, ImportPlan, folder_index::FolderIndex};
use boresight_sim::files::{DataFolder, Fault, Faults, cannot_write, whole_path};
use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};
use tempfile::TempDir;

/// It is deleted when this is dropped.
pub struct TrialFolder {
    pub data: DataFolder,
    /// The bundle's mission in it.
    pub mission: PathBuf,
    /// The same of its campaign, if it holds one.
    pub campaign: Option<PathBuf>,
    /// What the user calls the bundle, and the folder that this is a copy of.
    bundle: PathBuf,
    original: PathBuf,
    written: Vec<PathBuf>,
    _folder: TempDir,
}

/// Fills the new `folder` with `data` as it would be after `plan`.
fn fill(folder: &Path, data: &DataFolder, plan: &ImportPlan) -> Result<DataFolder, Fault> {
    let made = |file: &str, write: &dyn Fn(&Path) -> std::io::Result<()>| {
        let path = folder.join(file);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| write(&path))
    };
    for file in FolderIndex::of(data).files.iter().filter(|file| !plan.writes.contains_key(*file)) {
        // Not `fs::copy`, which would keep a file read-only.
        let original = data.path().join(file);
        made(file, &|path| fs::write(path, fs::read(&original)?))
            .map_err(|error| Fault::new(&original, format!("cannot copy it: {error}")))?;
    }
    for (file, bytes) in &plan.writes {
        made(file, &|path| fs::write(path, bytes))
            .map_err(|error| cannot_write(&data.path().join(file), error))?;
    }
    fs::create_dir_all(folder.join("aircraft")).map_err(|error| cannot_write(folder, error))?;
    DataFolder::find(Some(folder))
}

impl TrialFolder {
    /// `data` after the `plan` for the bundle at `bundle`.
    pub fn after(plan: &ImportPlan, bundle: &Path, data: &DataFolder) -> Result<Self, Fault> {
        let folder = tempfile::tempdir().map_err(|error| cannot_write(&std::env::temp_dir(), error))?;
        let copy = fill(&folder.path().join(bundle.file_name().unwrap_or("data".as_ref())), data, plan)?;
        let written = plan
            .writes
            .keys()
            .chain([&plan.mission].into_iter().filter(|mission| !plan.clashes.contains(mission)));
        Ok(Self {
            mission: copy.path().join(&plan.mission),
            campaign: plan.campaign.as_ref().map(|file| copy.path().join(file)),
            data: copy,
            bundle: bundle.into(),
            original: data.path().into(),
            written: written.map(PathBuf::from).collect(),
            _folder: folder,
        })
    }

    /// The mission at `bundle` as its author meant it, with the rest of `data` for flags to name.
    pub fn to_play(bundle: &Path, data: &DataFolder) -> Result<Self, Faults> {
        Ok(Self::after(&Bundle::read(bundle)?.plan(data, Clash::Replace)?, bundle, data)?)
    }

    /// The bundle's own files in it.
    pub fn written(&self) -> impl Iterator<Item = PathBuf> {
        self.written.iter().map(|file| self.data.path().join(file))
    }

    /// `fault` with paths that the user knows: into the bundle, or into their own folder.
    pub fn as_known(&self, mut fault: Fault) -> Fault {
        if let Ok(inside) = fault.file.strip_prefix(self.data.path()) {
            let home =
                if self.written.iter().any(|file| file == inside) { &self.bundle } else { &self.original };
            fault.file = home.iter().chain(inside).collect();
        }
        fault.cause = fault.cause.replace(&format!("{}{MAIN_SEPARATOR}", self.data.path().display()), "");
        fault
    }
}

/// Makes a new data folder beside `bundle`, with its mission over a copy of `data`. Gives that folder and the mission.
pub fn unpack_beside(bundle: &Path, data: &DataFolder) -> Result<(DataFolder, PathBuf), Faults> {
    let plan = Bundle::read(bundle)?.plan(data, Clash::Replace)?;
    let (file, mine) = (whole_path(bundle)?, whole_path(data.path())?);
    let neighbour = if file.starts_with(&mine) { &mine } else { &file };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let names =
        [format!("{stem}-data")].into_iter().chain((2..).map(|number| format!("{stem}-data-{number}")));
    let folder = names
        .map(|name| neighbour.with_file_name(name))
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default();
    Ok((fill(&folder, data, &plan)?, folder.join(plan.mission)))
}
