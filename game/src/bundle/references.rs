//! The ways in which one of a mission's files refers to another, and rewriting them when that gets a new name or id.

use super::archive::extension_of;
use boresight_sim::{
    files::{DataFolder, Outline, decode, for_the_engine, has_field, with_literal},
    scene::{ModelFile, with_references},
    stats::effects_in,
};

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
};

/// Every field in a block of this name names an effect.
const EFFECTS: &str = "effects";

/// It stands for each place where a campaign names a mission.
const MISSION: &str = "mission";

/// A field that names a file with no folder or extension, and the files that it can mean. The first wins.
/// Stat files and scripts spell it in different letter cases.
const NAMING_FIELDS: [(&str, &[(&str, &str)]); 10] = [
    (MISSION, &[("missions", "rgs")]),
    (EFFECTS, &[(EFFECTS, "ron")]),
    ("aircraft", &[("aircraft", "ron")]),
    ("climate", &[("climates", "ron")]),
    ("pilot", &[("pilots", "ron")]),
    ("unit", &[("units", "ron")]),
    ("weapon", &[("weapons", "ron")]),
    ("prefab", &DataFolder::PREFABS),
    ("cockpit", &DataFolder::PREFABS),
    ("enginesound", &DataFolder::SOUNDS),
];

/// One of those fields, and a value of it in lower case.
pub(super) type ShortName = (&'static str, String);

fn short_name(field: &str, value: &str) -> Option<ShortName> {
    let field = field.replace('_', "").to_lowercase();
    Some((NAMING_FIELDS.into_iter().find(|(known, _)| *known == field)?.0, value.to_lowercase()))
}

/// The file that each short name means among `files`.
pub(super) fn meanings<'a>(
    files: impl Iterator<Item = &'a String> + Clone,
) -> BTreeMap<ShortName, &'a String> {
    let mut found = BTreeMap::new();
    for (field, (folder, extension)) in
        NAMING_FIELDS.iter().flat_map(|(field, places)| places.iter().map(move |place| (*field, place)))
    {
        for file in files.clone() {
            let lower = file.to_lowercase();
            if let Some(stem) = lower
                .strip_prefix(&format!("{folder}/"))
                .and_then(|rest| rest.strip_suffix(&format!(".{extension}")))
            {
                found.entry((field, stem.to_owned())).or_insert(file);
            }
        }
    }
    found
}

/// The short names in a stat file's `text`, and where each is written.
pub(super) fn names_in(text: &str) -> Vec<(ShortName, Range<usize>)> {
    let outline = Outline::of(text);
    let name = |path: &str| {
        let field = match (path.split_once('.'), path.rsplit('.').next()) {
            (Some((EFFECTS, _)), _) => Some(EFFECTS),
            (Some(("missions", _)), _) | (Some(("unlocks", _)), Some("after")) => Some(MISSION),
            (_, last) => last,
        };
        let field = field.filter(|field| short_name(field, "").is_some())?;
        let span = outline.span(path)?;
        Some((short_name(field, &ron::from_str::<String>(&text[span.clone()]).ok()?)?, span))
    };
    let mut names = Vec::from_iter(outline.paths().filter_map(name));
    names.sort_by_key(|(_, span)| span.start);
    names.dedup();
    names
}

/// The id by which scenes know a file, from its `.meta`.
pub(super) fn id_in(meta: &[u8]) -> Option<String> {
    decode(meta).0.split('"').nth(1).filter(|id| id.len() == 36).map(str::to_owned)
}

/// The new paths, short names and ids of a bundle's files, by their old ones.
#[derive(Default)]
pub(super) struct Renaming {
    pub paths: BTreeMap<PathBuf, String>,
    pub names: BTreeMap<ShortName, String>,
    pub ids: BTreeMap<String, String>,
}

impl Renaming {
    /// The bundle's `file` with its references changed. One that cannot be read stays as it is, for the check to refuse.
    pub fn apply(&self, file: &str, bytes: &[u8]) -> Vec<u8> {
        let new_name = |field: &str, value: &str| self.names.get(&short_name(field, value)?).cloned();
        let changed = match &*extension_of(file) {
            "rgs" | "material" => {
                with_references(&for_the_engine(bytes.into()), |id| self.ids.get(id).cloned(), new_name)
            }
            "ron" => self.in_stats(file, bytes),
            "gltf" | "glb" => self.in_model(file, bytes),
            _ => None,
        };
        changed.unwrap_or_else(|| bytes.into())
    }

    fn in_stats(&self, file: &str, bytes: &[u8]) -> Option<Vec<u8>> {
        let old = decode(bytes).0;
        let mut text = old.to_string();
        for (name, span) in names_in(&old).into_iter().rev() {
            self.names
                .get(&name)
                .into_iter()
                .for_each(|new| text.replace_range(span.clone(), &format!("{new:?}")));
        }
        // The effects that it uses without naming them.
        for (path, name) in
            effects_in(file.as_ref(), &old).into_iter().filter(|(path, _)| !has_field(&old, path))
        {
            let Some(new) = self.names.get(&(EFFECTS, name)) else { continue };
            if !has_field(&text, EFFECTS) {
                text = with_literal(&text, EFFECTS, "()", "The files in data/effects that it uses.")?;
            }
            text = with_literal(&text, path, &format!("{new:?}"), "In place of the usual one.")?;
        }
        (text != old).then(|| text.into_bytes())
    }

    fn in_model(&self, file: &str, bytes: &[u8]) -> Option<Vec<u8>> {
        let folder = Path::new(file).parent()?;
        ModelFile::parse(bytes).ok()?.readdressed(file.as_ref(), |old| {
            let new = self.paths.get(old)?;
            let shared = folder
                .iter()
                .zip(new.split('/'))
                .take_while(|(own, other)| own.eq_ignore_ascii_case(other))
                .count();
            let steps =
                std::iter::repeat_n("..", folder.iter().count() - shared).chain(new.split('/').skip(shared));
            Some(Vec::from_iter(steps).join("/"))
        })
    }
}
