use super::{MANIFEST, MOST_BYTES, MOST_FILES, Manifest, import::refusal_of};
use boresight_sim::{
    files::{DataFolder, Fault, Faults, Replacement, cannot_write, dialect, named, read_file},
    scene::{LARGEST_SCENE, SceneFile},
    simulate::Simulator,
    stats::Library,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Write},
    path::{Path, PathBuf},
    sync::Arc,
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Writes `mission`, with the map, stat files, models and engine sounds that it needs, to `out`. Gives the number of files.
pub fn export_mission(data: &DataFolder, mission: &Path, out: &Path) -> Result<usize, Faults> {
    let name = mission.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut files = BTreeMap::new();
    for path in needs(data, mission)? {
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

fn needs(data: &DataFolder, mission: &Path) -> Result<BTreeSet<PathBuf>, Faults> {
    let library = Arc::new(Library::load_what_works(data).0);
    let simulator = Simulator::new(data, &library)?;
    let seats = simulator.load(&SceneFile::read(mission)?)?.seats();
    let file = |folder: &str, extension, name: &str| {
        named(name, data.list(folder, extension).iter().map(|(name, path)| (&**name, path.clone())))
    };
    let (mut found, mut scenes) = (BTreeSet::new(), vec![mission.to_owned()]);
    for seat in &seats {
        let (aircraft, unit) = (
            library.aircraft(&seat.aircraft).ok().filter(|_| !seat.surface),
            library.unit(&seat.aircraft).ok().filter(|_| seat.surface),
        );
        // A file's own weapons must be there even when an override takes them off.
        let loadout = seat.loadout(&library).unwrap_or_default();
        let own = aircraft
            .iter()
            .flat_map(|stats| stats.weapons())
            .chain(unit.iter().flat_map(|stats| stats.weapons()));
        let weapons = Vec::from_iter(loadout.weapons().chain(own).map(|(_, name)| name));
        found.extend(weapons.iter().filter_map(|name| file("weapons", "ron", name)));
        found.extend(
            file(if seat.surface { "units" } else { "aircraft" }, "ron", &seat.aircraft)
                .into_iter()
                .chain(file("pilots", "ron", &seat.pilot)),
        );
        found.extend(aircraft.and_then(|stats| file("sounds", "wav", stats.engine_sound.as_ref()?)));
        let prefabs = weapons
            .iter()
            .filter_map(|name| Some(&library.weapon(name).ok()?.prefab))
            .chain([&loadout.prefab]);
        scenes.extend(prefabs.filter_map(|name| data.prefab(name).ok()));
    }
    while let Some(path) = scenes.pop() {
        if found.insert(path.clone()) {
            match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("rgs") => scenes.extend(simulator.files_used_by(&SceneFile::read(&path)?)?),
                Some("gltf") => scenes.extend(files_beside(&path)?),
                _ => {}
            }
        }
    }
    Ok(found)
}

/// The buffers and images that a `.gltf` keeps in files of their own.
fn files_beside(model: &Path) -> Result<Vec<PathBuf>, Fault> {
    let document: serde_json::Value =
        serde_json::from_slice(&boresight_sim::files::for_the_engine(read_file(model, LARGEST_SCENE)?))
            .map_err(|error| Fault::new(model, error))?;
    let addresses = ["buffers", "images"]
        .into_iter()
        .filter_map(|list| document[list].as_array())
        .flatten()
        .filter_map(|item| item["uri"].as_str());
    Ok(addresses
        .filter(|address| !address.starts_with("data:"))
        .map(|address| {
            let steps = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
            steps.split('/').filter(|step| *step != ".").fold(model.with_file_name(""), |path, step| {
                if step == ".." { path.parent().unwrap_or(&path).into() } else { path.join(step) }
            })
        })
        .collect())
}
