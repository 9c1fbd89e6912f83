//! Reads the files that the engine asks for, such as prefabs and models, and readies them for it.

use super::{
    binary::MAGIC,
    flaw::Flaw,
    scene_text::{LARGEST_SCENE, fit_to_load, scene_text},
    tree::SceneTree,
};
use crate::files::{for_the_engine, read_file};
use fyrox::core::io::FileError;
use std::path::Path;

/// The file at `path` with what the engine would misread mended, unless it would abort the program.
pub fn read_for_engine(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_file(path, LARGEST_SCENE).map_err(|fault| FileError::Custom(fault.cause))?;
    let bytes = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("rgs" | "meta") => for_the_engine(bytes),
        _ => bytes,
    };
    if !(bytes.starts_with(MAGIC) || bytes.starts_with(b"FTAX")) {
        return Ok(bytes);
    }
    let checked = || Ok(fit_to_load(&bytes, &SceneTree::parse(&scene_text(&bytes)?)?)?.into_owned());
    checked().map_err(|Flaw { line, cause }| {
        FileError::Custom(line.map_or(cause.clone(), |line| format!("line {line}: {cause}")))
    })
}
