//! Reads a bundle's zip.

use super::{MANIFEST, MOST_BYTES, MOST_FILES, Manifest};
use boresight_sim::{
    files::{Fault, decode, deserialize, read_file, refusal_by_windows},
    scene::LARGEST_SCENE,
    stats::Campaign,
};
use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
    path::Path,
};
use zip::ZipArchive;

const KINDS: [&str; 21] = [
    "bmp", "dds", "gif", "tif", "tiff", "webp", "rgs", "ron", "meta", "glb", "gltf", "bin", "fbx", "wav",
    "ogg", "png", "jpg", "jpeg", "tga", "material", "shader",
];

/// A bundle that has been read whole and checked.
#[derive(Debug)]
pub struct Bundle {
    pub mission: String,
    pub campaign: Option<String>,
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

pub(super) fn campaign_file(name: &str) -> String {
    format!("{}/{name}.ron", Campaign::FOLDER)
}

pub(super) fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

pub(super) fn is_of_a_known_kind(name: &str) -> bool {
    KINDS.contains(&&*extension_of(name))
}

/// Why a file of this name cannot be in a bundle, if it cannot.
pub(super) fn refusal_of(name: &str) -> Option<&'static str> {
    let is_odd = |part: &str| part.is_empty() || part.starts_with('.') || refusal_by_windows(part).is_some();

    [
        (
            !name.contains('/') || name.split('/').any(is_odd),
            "its name is not a plain path to a folder inside the data folder",
        ),
        (!is_of_a_known_kind(name), "it is not a kind of file that missions use"),
    ]
    .into_iter()
    .find_map(|(holds, cause)| holds.then_some(cause))
}

impl Bundle {
    /// Whether a MISSION that a user gave is a bundle.
    pub fn is_meant_by(mission: &Path) -> bool {
        mission.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bundle"))
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::from_bytes(path, &read_file(path, MOST_BYTES)?)
    }

    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::new(path, cause);
        let mut zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| fault(format!("this is not a mission bundle, or it is cut short: {error}")))?;
        if zip.len() > MOST_FILES {
            return Err(fault(format!("a bundle has at most {MOST_FILES} files")));
        }
        let (mut files, mut room) = (BTreeMap::new(), MOST_BYTES);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|error| fault(format!("it is damaged: {error}")))?;
            let (name, size, mut contents) = (entry.name().to_owned(), entry.size(), Vec::new());
            if !entry.is_dir() {
                room = room.checked_sub(size).filter(|_| size <= LARGEST_SCENE).ok_or_else(|| {
                    fault(format!("it is too large: a bundle unpacks to at most {} MB", MOST_BYTES >> 20))
                })?;
                let read = entry.take(size + 1).read_to_end(&mut contents).map_err(|error| error.to_string());
                read.and_then(
                    |count| if count as u64 == size { Ok(()) } else { Err("its size is wrong".into()) },
                )
                .map_err(|cause| fault(format!("{name:?} in it is damaged: {cause}")))?;
                files.insert(name, contents);
            }
        }
        let manifest = files
            .remove(MANIFEST)
            .ok_or_else(|| fault(format!("this is not a mission bundle: it has no {MANIFEST}")))?;
        let Manifest { mission, campaign, .. } = deserialize(&path.join(MANIFEST), &decode(&manifest).0)?;
        let mut seen = std::collections::BTreeSet::new();
        for name in files.keys() {
            let twin = (!seen.insert(name.to_lowercase()))
                .then_some("another file has its name in another letter case");
            refusal_of(name)
                .or(twin)
                .map_or(Ok(()), |cause| Err(fault(format!("{name:?} in it is refused: {cause}"))))?;
        }
        if let Some(name) = campaign.as_ref().filter(|name| !files.contains_key(&campaign_file(name))) {
            return Err(fault(format!("its campaign {name:?} is not in it")));
        }
        match files.contains_key(&format!("missions/{mission}.rgs")) {
            true => Ok(Self { mission, campaign, files }),
            false => Err(fault(format!("its mission {mission:?} is not in it"))),
        }
    }
}
