//! The files that a mission needs.

use super::archive::is_of_a_known_kind;
use boresight_sim::{
    files::{DataFolder, Fault, Faults, named, read_file, read_text},
    scene::{LARGEST_SCENE, ModelFile, SceneFile},
    simulate::Simulator,
    stats::{COMMON_EFFECTS, Campaign, Library, Unlock, built_in_text, effects_in, mean_the_same},
    story::Seat,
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
        self.with_aircraft(mission, &[])
    }

    /// Those of each of its missions, flown in anything that it unlocks.
    pub fn of_campaign(&self, campaign: &Campaign) -> Result<BTreeSet<PathBuf>, Faults> {
        let mut found = BTreeSet::new();
        for name in &campaign.missions {
            found.extend(self.with_aircraft(&self.data.mission(name.as_ref())?, &campaign.unlocks)?);
        }
        Ok(found)
    }

    fn with_aircraft(&self, mission: &Path, unlocks: &[Unlock]) -> Result<BTreeSet<PathBuf>, Faults> {
        let Self { data, library, simulator } = self;
        let level = simulator.load(&SceneFile::read(mission)?)?;
        let mut seats = level.seats_of_every_difficulty();
        seats.extend(unlocks.iter().map(|unlock| {
            let mut seat = Seat::default();
            seat.aircraft.clone_from(&unlock.aircraft);
            seat
        }));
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
                .flat_map(|stats| stats.weapon_names())
                .chain(unit.iter().flat_map(|stats| stats.weapons()).map(|(_, name)| name));
            let weapons = Vec::from_iter(loadout.weapons().map(|(_, name)| name).chain(own));
            found.extend(weapons.iter().filter_map(|name| file("weapons", name)));
            found.extend(
                file(if seat.surface { "units" } else { "aircraft" }, &seat.aircraft)
                    .into_iter()
                    .chain(file("pilots", &seat.pilot)),
            );
            found.extend(aircraft.and_then(|stats| among(data.sounds(), stats.engine_sound.as_ref()?)));

            let prefabs = weapons
                .iter()
                .filter_map(|name| Some(&library.weapon(name).ok()?.prefab))
                .chain([&loadout.prefab])
                .chain(unit.map(|stats| &stats.prefab))
                .chain(aircraft.and_then(|stats| stats.cockpit.as_ref()));
            scenes.extend(prefabs.filter_map(|name| data.prefab(name).ok()));
        }
        let named_effects = found
            .iter()
            .filter_map(|path| Some(effects_in(path, &read_text(path).ok()?)))
            .flatten()
            .map(|(_, name)| name);
        let effects = BTreeSet::from_iter(named_effects.chain(COMMON_EFFECTS.map(String::from)));
        found.extend(
            effects
                .iter()
                .filter_map(|name| file("effects", name))
                .chain(file("climates", &level.climate_name))
                .filter(|path| !is_as_shipped(path)),
        );
        while let Some(path) = scenes.pop() {
            if found.insert(path.clone()) {
                match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                    Some("rgs") => scenes.extend(simulator.files_used_by(&SceneFile::read(&path)?)?),
                    Some("gltf" | "glb") => scenes.extend(files_beside(&path, data)?),
                    _ => {}
                }
            }
        }
        Ok(found)
    }
}

/// Every copy of the game has such an effect or climate already.
fn is_as_shipped(file: &Path) -> bool {
    built_in_text(file)
        .zip(read_text(file).ok())
        .is_some_and(|(shipped, own)| mean_the_same(file, [shipped.as_bytes(), own.as_bytes()]))
}

/// The buffers and images that a model keeps in files of their own. An image that the game cannot read is left behind.
fn files_beside(model: &Path, data: &DataFolder) -> Result<Vec<PathBuf>, Fault> {
    let file =
        ModelFile::parse(&read_file(model, LARGEST_SCENE)?).map_err(|cause| Fault::new(model, cause))?;
    let is_inside =
        |path: &Path| path.strip_prefix(data.path()).is_ok_and(|inside| !inside.starts_with(".."));
    let is_readable =
        |path: &PathBuf| path.exists() && is_inside(path) && is_of_a_known_kind(&path.to_string_lossy());
    Ok(file
        .buffers_beside(model)
        .into_iter()
        .chain(file.files_beside(model).into_iter().filter(is_readable))
        .collect())
}
