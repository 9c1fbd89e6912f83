use boresight::authoring::{DataFolder, Fault, write_atomically};
use fyrox::{core::visitor::Visitor, scene::Scene};
use std::path::Path;

/// Saves a scene as text, as the editor does.
pub fn save_scene(scene: &mut Scene, path: &Path) -> Result<(), Fault> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| Fault::new(path, error))?;
    write_atomically(path, visitor.save_ascii_to_string().as_bytes())
}

/// The names of the stat files in one folder of `data`.
pub fn names(data: &DataFolder, folder: &str) -> Vec<String> {
    data.list(folder, "ron").into_iter().map(|(name, _)| name).collect()
}
