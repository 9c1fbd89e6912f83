//! Works out what importing a bundle into a data folder would write.

use super::{
    Bundle,
    archive::{campaign_file, extension_of},
    folder_index::FolderIndex,
    references::{Renaming, ShortName, id_in, meanings, names_in},
};
use boresight_sim::{
    files::{DataFolder, Fault, Faults, decode, for_the_engine},
    stats::{built_in_text, mean_the_same},
};
use fyrox::{core::uuid::Builder, fxhash::hash64};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Past this many versions of one mission, something else is wrong.
const MOST_VERSIONS: u32 = 1000;

/// What to do where the data folder has a different file of the same name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    Refuse,
    Keep,
    /// The old one is kept beside it, as a `.bak`.
    Replace,
    /// The bundle's gets a new name, and so does whatever in the bundle refers to it.
    Apart,
}

/// Paths are inside the data folder.
#[derive(Debug, Default)]
pub struct ImportPlan {
    /// The path of the mission.
    pub mission: String,
    /// That of its campaign, if the bundle holds one.
    pub campaign: Option<String>,
    pub(super) writes: BTreeMap<String, Vec<u8>>,
    /// The folder's files that differ from the bundle's.
    pub clashes: Vec<String>,
    /// The bundle's name for a file, and its new one.
    pub renamed: Vec<(String, String)>,
}

struct Planner<'a> {
    bundle: &'a Bundle,
    data: &'a DataFolder,
    index: FolderIndex,
    /// Those that the folder's files have.
    ids: BTreeSet<String>,
    /// What each short name means in the bundle.
    meanings: BTreeMap<ShortName, &'a String>,
}

pub(super) fn stem_of(file: impl AsRef<Path>) -> String {
    file.as_ref().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether two files are the same, but for how their text was saved or their values are spelled.
fn are_alike(file: &str, one: &[u8], other: &[u8]) -> bool {
    let is_text = ["rgs", "ron", "gltf", "material", "shader"].contains(&&*extension_of(file));
    one == other
        || (is_text && for_the_engine(one.into()) == for_the_engine(other.into()))
        || super::superseded::supersedes(file, one, other)
        || (mean_the_same(file.as_ref(), [one, other]) && has_the_comments_of(one, other))
}

fn has_the_comments_of(mine: &[u8], theirs: &[u8]) -> bool {
    let mine = decode(mine).0;
    decode(theirs)
        .0
        .lines()
        .filter_map(|line| line.split_once("//"))
        .all(|(_, comment)| mine.contains(comment.trim()))
}

impl Bundle {
    pub fn plan(&self, data: &DataFolder, clash: Clash) -> Result<ImportPlan, Faults> {
        let index = FolderIndex::of(data);
        let metas = index.files.iter().filter(|file| extension_of(file) == "meta");
        let ids = metas.filter_map(|meta| id_in(&fs::read(data.path().join(meta)).ok()?)).collect();
        let planner = Planner { bundle: self, data, index, ids, meanings: meanings(self.files.keys()) };
        let mut plan = (1..=MOST_VERSIONS)
            .find_map(|version| planner.version(version, clash))
            .ok_or_else(|| Fault::new(data.path(), "there is no free name for the bundle's files"))?;
        match clash {
            Clash::Refuse if !plan.clashes.is_empty() => {
                let cause =
                    "yours differs from the bundle's. Choose --apart to have both, or --keep or --replace";
                return Err(Faults(
                    plan.clashes.iter().map(|file| Fault::new(data.path().join(file), cause)).collect(),
                ));
            }
            Clash::Keep => plan.writes.retain(|file, _| !plan.clashes.contains(file)),
            _ => {}
        }
        Ok(plan)
    }
}

impl Planner<'_> {
    /// The plan whose new names have this number, unless one of them is taken by something else.
    fn version(&self, version: u32, clash: Clash) -> Option<ImportPlan> {
        let mut apart = self.rivals(clash);
        // Starting from what an earlier import has renamed, the same bundle gives the same files again.
        let was_renamed = |file: &&String| {
            clash == Clash::Apart && self.data.path().join(self.new_name(file, version)).exists()
        };
        apart
            .extend(self.bundle.files.keys().filter(|file| extension_of(file) != "meta").filter(was_renamed));
        loop {
            let (plan, differing) = self.plan(&apart, version)?;
            let count = apart.len();
            // A file that refers to a renamed one now differs too, so this goes round again.
            apart.extend(differing.iter().filter(|_| clash == Clash::Apart));
            if apart.len() == count {
                return differing.is_disjoint(&apart).then_some(plan);
            }
        }
    }

    /// The bundle's files whose short names mean a file of another kind in the folder, such as a model and a prefab.
    /// One would hide the other, so they go apart, unless the bundle has both, as a model and the prefab round it.
    fn rivals(&self, clash: Clash) -> BTreeSet<&String> {
        let (mine, together) = (
            meanings(self.index.files.iter()),
            meanings(self.index.files.iter().chain(self.bundle.files.keys())),
        );
        let stats = self.bundle.files.iter().filter(|(file, _)| extension_of(file) == "ron");
        let used = BTreeSet::from_iter(
            stats.flat_map(|(_, bytes)| names_in(&decode(bytes).0)).map(|(name, _)| name),
        );
        let is_rival = |(name, theirs): &(&ShortName, &&String)| {
            let is_strange =
                |mine: &&&String| clash == Clash::Apart || !self.bundle.files.contains_key(**mine);
            mine.get(name).filter(is_strange).is_some_and(|mine| {
                mine.to_lowercase() != theirs.to_lowercase()
                    && (used.contains(name) || together[name] != *mine)
            })
        };
        self.meanings.iter().filter(is_rival).map(|(_, theirs)| *theirs).collect()
    }

    fn new_name(&self, file: &str, version: u32) -> String {
        let Bundle { mission, campaign, .. } = self.bundle;
        let (owner, (start, extension)) =
            (campaign.as_ref().unwrap_or(mission), file.rsplit_once('.').unwrap_or_default());
        let is_chief = campaign
            .as_ref()
            .map_or(start == format!("missions/{mission}"), |name| file == campaign_file(name));
        match version {
            _ if is_chief => format!("{start}-{}.{extension}", version + 1),
            1 => format!("{start}-{owner}.{extension}"),
            _ => format!("{start}-{owner}-{version}.{extension}"),
        }
    }

    /// The plan with new names for the files that go `apart`, and the bundle's files that would then differ from the folder's.
    fn plan(&self, apart: &BTreeSet<&String>, version: u32) -> Option<(ImportPlan, BTreeSet<&String>)> {
        let (mut index, mut renaming, mut plan) =
            (self.index.clone(), Renaming::default(), ImportPlan::default());
        let mut targets = BTreeMap::new();
        for file in self.bundle.files.keys().filter(|file| extension_of(file) != "meta") {
            let target =
                index.spell(&if apart.contains(file) { self.new_name(file, version) } else { file.clone() });
            self.choose_id(file, &index.spell(&format!("{target}.meta")), &mut renaming, &mut plan);
            renaming.paths.extend((target != *file).then(|| (file.into(), target.clone())));
            plan.renamed.extend(apart.contains(file).then(|| (file.clone(), target.clone())));
            targets.insert(file, target);
        }
        if BTreeSet::from_iter(targets.values()).len() < targets.len() {
            return None;
        }
        let renamed = self.meanings.iter().filter(|(_, file)| apart.contains(*file));
        renaming.names.extend(renamed.map(|(name, file)| (name.clone(), stem_of(&targets[file]))));
        plan.mission = targets.get(&format!("missions/{}.rgs", self.bundle.mission))?.clone();
        plan.campaign =
            self.bundle.campaign.as_ref().and_then(|name| targets.get(&campaign_file(name))).cloned();
        let mut differing = BTreeSet::new();
        for (file, target) in targets {
            let bytes = renaming.apply(file, &self.bundle.files[file]);
            // Where the folder lacks a shipped effect, its missions use the game's own.
            let built_in = |error| built_in_text(target.as_ref()).map(Vec::from).ok_or(error);
            match fs::read(self.data.path().join(&target)).or_else(built_in) {
                Ok(mine) if are_alike(file, &mine, &bytes) => continue,
                Ok(_) => {
                    differing.insert(file);
                    plan.clashes.push(target.clone());
                }
                Err(_) => {}
            }
            plan.writes.insert(target, bytes);
        }
        Some((plan, differing))
    }

    /// Scenes find a file by the id in its `.meta`. The folder's scenes rely on its own ids, so the bundle's give way.
    fn choose_id(
        &self,
        file: &str,
        target_meta: &str,
        renaming: &mut Renaming,
        plan: &mut ImportPlan,
    ) -> Option<()> {
        let meta = self.bundle.files.get(&format!("{file}.meta"))?;
        let theirs = id_in(meta)?;
        let id = fs::read(self.data.path().join(target_meta))
            .ok()
            .and_then(|mine| id_in(&mine))
            .unwrap_or_else(|| {
                let fresh = (0u32..).map(|attempt| {
                    let halves =
                        [0, 1].map(|half: u8| hash64(&(&theirs, target_meta, attempt, half)).to_le_bytes());
                    Builder::from_random_bytes(std::array::from_fn(|byte| halves[byte / 8][byte % 8]))
                        .into_uuid()
                        .to_string()
                });
                let id = [theirs.clone()]
                    .into_iter()
                    .chain(fresh)
                    .find(|id| !self.ids.contains(id))
                    .unwrap_or_default();
                plan.writes.insert(target_meta.into(), decode(meta).0.replace(&theirs, &id).into_bytes());
                id
            });
        renaming.ids.insert(theirs, id);
        Some(())
    }
}
