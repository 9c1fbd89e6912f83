use boresight::authoring::{DataFolder, Fault};
use boresight_sim::stats::built_in_names;
use std::{
    env::{self, consts},
    path::{Path, PathBuf},
};

/// The names of the stat files in one folder of `data`.
pub fn names(data: &DataFolder, folder: &str) -> Vec<String> {
    data.list(folder, "ron").into_iter().map(|(name, _)| name).collect()
}

/// The same, and then those that need no file.
pub fn names_with_built_in(data: &DataFolder, folder: &str) -> Vec<String> {
    let own = names(data, folder);
    let built_in =
        built_in_names(folder).filter(|name| !own.iter().any(|own| own.eq_ignore_ascii_case(name)));
    own.iter().cloned().chain(built_in.map(String::from)).collect()
}

/// The path in `folder` that is `name`, or else that with a number, and does not exist.
pub fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(format!("{name}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// The executable of this name beside the editor's own.
pub fn program(name: &str) -> Result<PathBuf, Fault> {
    let path = env::current_exe().unwrap_or_default().with_file_name(format!("{name}{}", consts::EXE_SUFFIX));
    if path.is_file() { Ok(path) } else { Err(Fault::new(path, "it must be beside the editor")) }
}
