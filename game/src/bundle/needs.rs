//! The files that a mission needs.

use boresight_sim::{
    files::{DataFolder, Fault, Faults, named, read_file},
    scene::{LARGEST_SCENE, ModelFile, SceneFile},
    simulate::Simulator,
    stats::Library,
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) struct Needs<'a> {
    data: &'a DataFolder,
    library: Arc<Library>,
    simulator: Simulator,
}

/// Each mission of `data` that loads, with those of `files` that it needs.
pub fn missions_using(data: &DataFolder, files: &[PathBuf]) -> Result<Vec<(String, Vec<PathBuf>)>, Faults> {
    let needs = Needs::new(data)?;
    let used = |(name, path): (String, PathBuf)| {
        Some((
            name,
            needs.of(&path).ok()?.into_iter().filter(|file| *file != path && files.contains(file)).collect(),
        ))
    };
    Ok(data.list("missions", "rgs").into_iter().filter_map(used).collect())
}

impl<'a> Needs<'a> {
    pub fn new(data: &'a DataFolder) -> Result<Self, Faults> {
        let library = Arc::new(Library::load_what_works(data).0);
        Ok(Self { data, simulator: Simulator::new(data, &library)?, library })
    }

    pub fn of(&self, mission: &Path) -> Result<BTreeSet<PathBuf>, Faults> {
        let Self { data, library, simulator } = self;
        let seats = simulator.load(&SceneFile::read(mission)?)?.seats();
        let among = |files: Vec<(String, PathBuf)>, name: &str| {
            named(name, files.iter().map(|(name, path)| (&**name, path.clone())))
        };
        let file = |folder: &str, name: &str| among(data.list(folder, "ron"), name);
        let (mut found, mut scenes) = (BTreeSet::new(), vec![mission.to_owned()]);
        for seat in &seats {
            let (aircraft, unit) = (
                library.aircraft(&seat.aircraft).ok().filter(|_| !seat.surface),
                library.unit(&seat.aircraft).ok().filter(|_| seat.surface),
            );
            // A file's own weapons must be there even when an override takes them off.
            let loadout = seat.loadout(library).unwrap_or_default();
            let own = aircraft
                .iter()
                .flat_map(|stats| stats.weapons())
                .chain(unit.iter().flat_map(|stats| stats.weapons()));
            let weapons = Vec::from_iter(loadout.weapons().chain(own).map(|(_, name)| name));
            found.extend(weapons.iter().filter_map(|name| file("weapons", name)));
            found.extend(
                file(if seat.surface { "units" } else { "aircraft" }, &seat.aircraft)
                    .into_iter()
                    .chain(file("pilots", &seat.pilot)),
            );
            found.extend(aircraft.and_then(|stats| among(data.sounds(), stats.engine_sound.as_ref()?)));
            let effects =
                weapons.iter().filter_map(|name| library.weapon(name).ok()).flat_map(|stats| stats.effects());
            let effects = effects.chain(loadout.effects.all(seat.surface).map(|(_, name)| name));
            found.extend(effects.filter_map(|name| file("effects", name)));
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
                    Some("gltf" | "glb") => scenes.extend(files_beside(&path)?),
                    _ => {}
                }
            }
        }
        Ok(found)
    }
}

/// The buffers and images that a model keeps in files of their own. The check warns of an image that is missing.
fn files_beside(model: &Path) -> Result<Vec<PathBuf>, Fault> {
    let file =
        ModelFile::parse(&read_file(model, LARGEST_SCENE)?).map_err(|cause| Fault::new(model, cause))?;
    Ok(file.files_beside(model).into_iter().filter(|path| path.exists()).collect())
}
