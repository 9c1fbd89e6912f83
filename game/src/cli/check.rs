use super::{Failure, args::Check, print, print_json};
use crate::bundle::TrialFolder;
use boresight_sim::{
    check::{inspect_campaign, scenery_warnings},
    files::{DataFolder, Fault, Faults, has_field, read_text},
    scene::{SceneFile, read_model_file, read_sound},
    simulate::Simulator,
    stats::{
        AircraftStats, Campaign, ClimateStats, EffectStats, Library, PilotStats, STAT_FOLDERS, StatFile,
        UnitStats, WeaponStats,
    },
    story::Story,
};
use serde::Serialize;
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Serialize)]
struct Report {
    /// No fault is an error.
    ok: bool,
    files: usize,
    faults: Vec<Fault>,
}

pub fn check(data: &DataFolder, args: Check) -> Result<(), Failure> {
    let is_whole_folder = args.files.is_empty();
    let files = if is_whole_folder { everything(data) } else { args.files };
    let faults = faults_in(data, &files, is_whole_folder);
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    let report = Report { ok: errors == 0, files: files.len(), faults };
    if args.json {
        print_json(&report)?;
    } else {
        report.faults.iter().try_for_each(print)?;
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let warnings = report.faults.len() - errors;
        print(format!(
            "{} checked: {}, {}",
            counted(report.files, "file"),
            counted(errors, "error"),
            counted(warnings, "warning")
        ))?;
    }
    if report.ok { Ok(()) } else { Err(Failure::Reported) }
}

/// What is wrong with `files`, each fault once. For the whole folder, that takes in the models that stat files name.
pub fn faults_in(data: &DataFolder, files: &[PathBuf], is_whole_folder: bool) -> Vec<Fault> {
    let mut checker = Checker::new(data);
    let mut faults = Vec::from_iter(files.iter().flat_map(|file| checker.check(file)));
    faults.extend(
        checker
            .simulator
            .iter()
            .flatten()
            .flat_map(Simulator::broken_prefabs)
            .filter(|_| is_whole_folder)
            .cloned(),
    );
    let mut seen = HashSet::new();
    faults.retain(|fault| seen.insert(fault.to_string()));
    faults
}

/// The mission of a bundle, and those of its other files that can be checked.
pub fn files_of(trial: &TrialFolder) -> Vec<PathBuf> {
    let own = HashSet::<_>::from_iter(trial.written().chain(trial.campaign.clone()));
    everything(&trial.data)
        .into_iter()
        .filter(|file| own.contains(file) && *file != trial.mission)
        .chain([trial.mission.clone()])
        .collect()
}

pub fn everything(data: &DataFolder) -> Vec<PathBuf> {
    (STAT_FOLDERS.iter().copied().map(|folder| (folder, "ron")))
        .chain(DataFolder::SOUNDS)
        .chain(DataFolder::PREFABS)
        .chain(DataFolder::PLACEABLE.map(|folder| (folder, "rgs")))
        .chain([("missions", "rgs")])
        .flat_map(|(folder, extension)| data.list(folder, extension))
        .map(|(_, path)| path)
        .chain(Campaign::path_in(data))
        .chain(Campaign::other_paths_in(data))
        .collect()
}

struct Checker<'a> {
    data: &'a DataFolder,
    library: Arc<Library>,
    /// Started for the first scene.
    simulator: Option<Result<Simulator, Faults>>,
    /// Those of the missions that have loaded, for the campaigns.
    stories: HashMap<PathBuf, Arc<Story>>,
}

impl<'a> Checker<'a> {
    fn new(data: &'a DataFolder) -> Self {
        Self {
            data,
            library: Arc::new(Library::load_what_works(data).0),
            simulator: None,
            stories: HashMap::new(),
        }
    }

    fn check(&mut self, file: &Path) -> Vec<Fault> {
        if file.is_dir() {
            return vec![Fault::new(file, "this is a folder; check a whole data folder with --data DIR")];
        }
        let checked = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("ron") if is_campaign(file) => self.check_campaign(file),
            Some("ron") => self.check_stats(file).and_then(|()| self.check_cockpit_of(file)),
            Some("replay") => {
                Ok(Vec::from_iter(crate::recording::Replay::read(file).map_or_else(Some, |replay| {
                    replay.damage.map(|damage| Fault::new(file, damage).into_warning())
                })))
            }
            Some("wav" | "ogg") => {
                Ok(Vec::from_iter(read_sound(file).err().or_else(|| self.hidden_sound(file))))
            }
            Some("glb" | "gltf") => read_model_file(file)
                .map(|model| scenery_warnings(&model.get_scene().graph, file))
                .map_err(Faults::from),
            Some("bundle") => TrialFolder::to_play(file, self.data).map(|trial| {
                faults_in(&trial.data, &files_of(&trial), false)
                    .into_iter()
                    .map(|fault| trial.as_known(fault))
                    .collect()
            }),
            _ => self.check_scene(file),
        };
        checked.unwrap_or_else(|Faults(faults)| faults)
    }

    /// A warning if `file` is never heard, because a sound of another kind has its name.
    fn hidden_sound(&self, file: &Path) -> Option<Fault> {
        let (_, heard) = self
            .data
            .sounds()
            .into_iter()
            .find(|(_, heard)| heard.with_extension("") == file.with_extension("") && heard != file)?;
        Some(
            Fault::new(
                file,
                format!("{} has the same name, and is played in its place; remove one", heard.display()),
            )
            .into_warning(),
        )
    }

    /// A file's folder says what kind it is. Outside those folders, its fields do.
    fn check_stats(&self, file: &Path) -> Result<(), Faults> {
        let text = read_text(file)?;
        let is = |folder, field| match folder_of(file) {
            Some(known) if STAT_FOLDERS.contains(&&*known) => known == folder,
            _ => has_field(&text, field),
        };
        if is(UnitStats::FOLDER, "stands_on") {
            self.library.read::<UnitStats>(self.data, file).map(drop)
        } else if is(EffectStats::FOLDER, "particles") {
            self.library.read::<EffectStats>(self.data, file).map(drop)
        } else if is(ClimateStats::FOLDER, "plants") {
            self.library.read::<ClimateStats>(self.data, file).map(drop)
        } else if is(PilotStats::FOLDER, "mind") {
            self.library.read::<PilotStats>(self.data, file).map(drop)
        } else if is(WeaponStats::FOLDER, "kind") {
            self.library.read::<WeaponStats>(self.data, file).map(drop)
        } else {
            self.library.read::<AircraftStats>(self.data, file).map(drop)
        }
    }

    /// A mission that does not load has faults of its own, and leaves its flags unknown.
    fn check_campaign(&mut self, file: &Path) -> Result<Vec<Fault>, Faults> {
        let (campaign, text) = (Campaign::read(file, self.data)?, read_text(file)?);
        let mut story_of = |name: &String| {
            let path = self.data.mission(name.as_ref()).ok()?;
            if !self.stories.contains_key(&path) {
                self.check_scene(&path).ok()?;
            }
            self.stories.get(&path).cloned()
        };
        let stories = Vec::from_iter(campaign.missions.iter().map_while(&mut story_of));
        Ok(inspect_campaign(&campaign, (file, &text), &stories, &self.library))
    }

    /// Warnings about the cockpit that `file` names, if it is an aircraft's.
    fn check_cockpit_of(&mut self, file: &Path) -> Result<Vec<Fault>, Faults> {
        match self.library.read::<AircraftStats>(self.data, file).ok().and_then(|stats| stats.cockpit) {
            Some(name) => self.simulator()?.check_cockpit(&name),
            None => Ok(Vec::new()),
        }
    }

    fn simulator(&mut self) -> Result<&Simulator, Faults> {
        self.simulator
            .get_or_insert_with(|| Simulator::new(self.data, &self.library))
            .as_ref()
            .map_err(Faults::clone)
    }

    fn check_scene(&mut self, file: &Path) -> Result<Vec<Fault>, Faults> {
        let scene = SceneFile::read(&self.data.mission(file)?)?;
        let simulator = self.simulator()?;
        if folder_of(file).is_some_and(|folder| {
            folder == "prefabs"
                || DataFolder::PLACEABLE
                    .iter()
                    .chain([&DataFolder::MAPS])
                    .any(|known| Path::new(known).ends_with(&folder))
        }) {
            return simulator.check_whole(&scene);
        }
        let level = simulator.load(&scene)?;
        self.stories.insert(file.into(), level.story);
        Ok(level.warnings)
    }
}

fn is_campaign(file: &Path) -> bool {
    match folder_of(file) {
        Some(folder) if folder == Campaign::FOLDER || file.ends_with(Campaign::FILE) => true,
        Some(folder) if STAT_FOLDERS.contains(&&*folder) => false,
        _ => read_text(file).is_ok_and(|text| has_field(&text, "missions")),
    }
}

fn folder_of(file: &Path) -> Option<String> {
    Some(std::path::absolute(file).ok()?.parent()?.file_name()?.to_string_lossy().into_owned())
}
