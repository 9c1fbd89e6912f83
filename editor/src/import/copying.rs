//! Brings a model's files into the data folder.

use boresight::authoring::{DataFolder, Fault};
use boresight_sim::{
    files::read_file,
    scene::{LARGEST_SCENE, ModelFile},
};
use std::path::{Path, PathBuf};

type FileToWrite = (PathBuf, Vec<u8>);

/// The model's path in `data`, and the files to write to put it there under `name`. One that is in `models` already stays.
pub fn copies_of(model: &Path, name: &str, data: &DataFolder) -> Result<(PathBuf, Vec<FileToWrite>), Fault> {
    let folder = data.path().join("models");
    if model
        .parent()
        .and_then(|parent| parent.canonicalize().ok())
        .is_some_and(|parent| folder.canonicalize().is_ok_and(|own| own == parent))
    {
        return Ok((folder.join(model.file_name().unwrap_or_default()), Vec::new()));
    }
    let bytes = read_file(model, LARGEST_SCENE)?;
    let parsed = || ModelFile::parse(&bytes).map_err(|cause| Fault::new(model, cause));
    // Each file beside it, and the path of its copy from `models`.
    let mut moves = Vec::<(PathBuf, String)>::new();
    for file in parsed()?.files_beside(model).into_iter().filter(|file| file.is_file()) {
        let own_name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut choices = (1..).map(|number| {
            if number == 1 { format!("{name}/{own_name}") } else { format!("{name}/{number}-{own_name}") }
        });
        let free = choices
            .find(|inside| moves.iter().all(|(_, taken)| !taken.eq_ignore_ascii_case(inside)))
            .unwrap_or_default();
        if moves.iter().all(|(known, _)| *known != file) {
            moves.push((file.clone(), free));
        }
    }
    let copy = folder.join(name).with_extension(model.extension().unwrap_or_default().to_ascii_lowercase());
    let readdressed =
        parsed()?.readdressed(model, |file| Some(moves.iter().find(|(known, _)| known == file)?.1.clone()));
    let mut copies = vec![(copy.clone(), readdressed.unwrap_or(bytes))];
    for (file, inside) in moves {
        copies.push((folder.join(inside), read_file(&file, LARGEST_SCENE)?));
    }
    Ok((copy, copies))
}
