use super::{Bundle, MANIFEST, MOST_BYTES, MOST_FILES, Manifest, archive::refusal_of, needs::Needs};
use boresight_sim::{
    files::{DataFolder, Fault, Faults, Replacement, cannot_write, dialect, read_file},
    scene::LARGEST_SCENE,
};
use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::Path,
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Writes `mission`, with the map, stat files, models, textures and sounds that it needs, to `out`. Gives the number of files.
pub fn export_mission(data: &DataFolder, mission: &Path, out: &Path) -> Result<usize, Faults> {
    if fs::metadata(out).is_ok_and(|old| old.len() > 0) && Bundle::read(out).is_err() {
        return Err(Fault::new(out, "it exists and is not a bundle; choose another name").into());
    }
    let name = mission.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut files = BTreeMap::new();
    for path in Needs::new(data)?.of(mission)? {
        let inside = path.strip_prefix(data.path()).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        let inside = if path == mission { format!("missions/{name}.rgs") } else { inside };
        refusal_of(&inside)
            .map_or(Ok(()), |cause| Err(Fault::new(&path, format!("it cannot go in a bundle: {cause}"))))?;
        let meta = path.with_added_extension("meta");
        files.extend(
            meta.is_file()
                .then(|| read_file(&meta, LARGEST_SCENE))
                .transpose()?
                .map(|bytes| (format!("{inside}.meta"), bytes)),
        );
        files.insert(inside, read_file(&path, LARGEST_SCENE)?);
    }
    if files.len() >= MOST_FILES || files.values().map(|bytes| bytes.len() as u64).sum::<u64>() >= MOST_BYTES
    {
        let cause = format!(
            "it needs more than a bundle holds, which is {MOST_FILES} files and {} MB",
            MOST_BYTES >> 20
        );
        return Err(Fault::new(mission, cause).into());
    }
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let manifest = dialect().to_string(&Manifest { version: 1, mission: name })?.into_bytes();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in
            [(MANIFEST, &manifest)].into_iter().chain(files.iter().map(|(name, bytes)| (&**name, bytes)))
        {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        let mut file = Replacement::begin(out)?;
        file.write_all(zip.finish()?.get_ref())?;
        Ok(file.finish()?)
    };
    write().map_err(|error| cannot_write(out, error))?;
    Ok(files.len())
}
