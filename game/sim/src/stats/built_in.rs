//! The shipped effects and climates, for a data folder that has no file of their names.

use super::{ClimateStats, EffectStats, StatFile};
use crate::files::named;
use std::{collections::BTreeMap, path::Path, sync::LazyLock};

/// The name and the text of each file.
type Texts = &'static [(&'static str, &'static str)];

macro_rules! texts {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../data/", $folder, "/", $name, ".ron")))),*]
    };
}

const EFFECT_TEXTS: Texts = texts!("effects":
    "air-burst",
    "building-fire",
    "burning-wreck",
    "chaff",
    "chimney-smoke",
    "collapse",
    "contrail",
    "crash",
    "dust",
    "explosion",
    "falling-fire",
    "flare-trail",
    "fuel-leak",
    "ground-burst",
    "missile-trail",
    "shot-down",
    "smoke-column",
    "smoke-trail",
    "sparks",
    "splash",
    "spray",
    "tyre-smoke",
    "vapour"
);
const CLIMATE_TEXTS: Texts = texts!("climates": "arctic", "desert", "temperate", "tropical");

pub(super) static EFFECTS: LazyLock<BTreeMap<&str, EffectStats>> = LazyLock::new(|| parsed(EFFECT_TEXTS));
pub(super) static CLIMATES: LazyLock<BTreeMap<&str, ClimateStats>> = LazyLock::new(|| parsed(CLIMATE_TEXTS));

fn parsed<T: StatFile>(texts: Texts) -> BTreeMap<&'static str, T> {
    texts.iter().filter_map(|(name, text)| Some((*name, T::parse(name.as_ref(), text).ok()?))).collect()
}

fn texts_in(folder: &Path) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    let folders = [(EffectStats::FOLDER, EFFECT_TEXTS), (ClimateStats::FOLDER, CLIMATE_TEXTS)];
    folders
        .into_iter()
        .filter(|(name, _)| folder.ends_with(name))
        .flat_map(|(_, texts)| texts.iter().copied())
}

/// The names that need no file in this `folder` of a data folder.
pub fn built_in_names(folder: &str) -> impl Iterator<Item = &'static str> {
    texts_in(folder.as_ref()).map(|(name, _)| name)
}

/// The text that the game uses where a data folder lacks `file`.
pub fn built_in_text(file: &Path) -> Option<&'static str> {
    named(file.file_stem()?.to_str()?, texts_in(file.parent()?))
}
