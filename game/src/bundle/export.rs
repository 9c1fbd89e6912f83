use super::{
    Bundle, MANIFEST, MOST_BYTES, MOST_FILES, Manifest,
    archive::{campaign_file, refusal_of},
    import::stem_of,
    needs::Needs,
};
use boresight_sim::{
    check::inspect_campaign,
    files::{DataFolder, Fault, Faults, Replacement, cannot_write, dialect, read_file, read_text},
    scene::LARGEST_SCENE,
    stats::{Campaign, Library},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{Cursor, Write},
    path::{MAIN_SEPARATOR, Path, PathBuf},
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Writes `mission`, with the map, stat files, models, textures and sounds that it needs, to `out`. Gives the number of files.
pub fn export_mission(data: &DataFolder, mission: &Path, out: &Path) -> Result<usize, Faults> {
    let name = stem_of(mission);
    let (needs, inside) = (Needs::new(data)?.of(mission)?, format!("missions/{name}.rgs"));
    pack(data, (mission, &inside), needs, &Manifest { version: 1, mission: name, campaign: None }, out)
}

/// The same for the campaign in `file`, with all its missions and what it unlocks.
pub fn export_campaign(data: &DataFolder, file: &Path, out: &Path) -> Result<usize, Faults> {
    let campaign = Campaign::read(file, data)?;
    let mission = campaign.missions.first().ok_or_else(|| Fault::new(file, "it lists no missions"))?.clone();
    let errors =
        inspect_campaign(&campaign, (file, &read_text(file)?), &[], &Library::load_what_works(data).0);
    if !errors.is_empty() {
        return Err(Faults(errors));
    }
    let (name, mut needs) = (stem_of(file), Needs::new(data)?.of_campaign(&campaign)?);
    needs.insert(file.into());
    pack(
        data,
        (file, &campaign_file(&name)),
        needs,
        &Manifest { version: 1, mission, campaign: Some(name.clone()) },
        out,
    )
}

/// The `chief` file may be anywhere, and gets the `place` in the bundle. The rest are in the data folder.
fn pack(
    data: &DataFolder,
    (chief, place): (&Path, &str),
    needs: BTreeSet<PathBuf>,
    manifest: &Manifest,
    out: &Path,
) -> Result<usize, Faults> {
    if fs::metadata(out).is_ok_and(|old| old.len() > 0) && Bundle::read(out).is_err() {
        return Err(Fault::new(out, "it exists and is not a bundle; choose another name").into());
    }
    let mut files = BTreeMap::<String, _>::new();
    for path in needs {
        let inside =
            path.strip_prefix(data.path()).unwrap_or(&path).to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let inside = if path == chief { place.into() } else { inside };
        refusal_of(&inside)
            .map_or(Ok(()), |cause| Err(Fault::new(&path, format!("it cannot go in a bundle: {cause}"))))?;
        let meta = path.with_added_extension("meta");
        files.extend(
            meta.is_file()
                .then(|| read_file(&meta, LARGEST_SCENE))
                .transpose()?
                .map(|bytes| (format!("{inside}.meta"), bytes)),
        );
        if let Some(twin) =
            files.keys().find(|name| **name != inside && name.to_lowercase() == inside.to_lowercase())
        {
            let cause =
                format!("it cannot go in a bundle: Windows would take it for {twin}; rename one of them");
            return Err(Fault::new(&path, cause).into());
        }
        files.insert(inside, read_file(&path, LARGEST_SCENE)?);
    }
    if files.len() >= MOST_FILES || files.values().map(|bytes| bytes.len() as u64).sum::<u64>() >= MOST_BYTES
    {
        let cause = format!(
            "it needs more than a bundle holds, which is {MOST_FILES} files and {} MB",
            MOST_BYTES >> 20
        );
        return Err(Fault::new(chief, cause).into());
    }
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let manifest = dialect().to_string(manifest)?.into_bytes();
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
