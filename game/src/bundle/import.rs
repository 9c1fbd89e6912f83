use super::{MANIFEST, MOST_BYTES, MOST_FILES, Manifest};
use boresight_sim::{
    files::{DataFolder, Fault, Faults, deserialize, read_file, write_atomically},
    scene::LARGEST_SCENE,
};
use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read},
    path::{Path, PathBuf},
};
use zip::ZipArchive;

const KINDS: [&str; 14] = [
    "rgs", "ron", "meta", "glb", "gltf", "bin", "fbx", "wav", "png", "jpg", "jpeg", "tga", "material",
    "shader",
];
/// Windows takes these for devices, whatever follows the dot.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// What to do where the data folder has a different file of the same name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    Refuse,
    Keep,
    /// The old one is kept beside it, as a `.bak`.
    Replace,
}

/// A bundle that has been read whole and checked.
#[derive(Debug)]
pub struct Bundle {
    pub mission: String,
    files: BTreeMap<String, Vec<u8>>,
}

/// Why a file of this name cannot be in a bundle, if it cannot.
pub(super) fn refusal_of(name: &str) -> Option<&'static str> {
    let is_device = |stem: &str| {
        DEVICES.contains(&stem)
            || (stem.len() == 4
                && ["com", "lpt"].contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit())))
    };
    let is_odd = |part: &str| {
        part.is_empty()
            || part.starts_with('.')
            || part.ends_with(['.', ' '])
            || part.contains(|letter: char| letter.is_control() || "\\:*?\"<>|".contains(letter))
            || is_device(&part.split('.').next().unwrap_or_default().to_lowercase())
    };
    let is_known = name.rsplit_once('.').is_some_and(|(_, kind)| KINDS.contains(&&*kind.to_lowercase()));
    [
        (
            !name.contains('/') || name.split('/').any(is_odd),
            "its name is not a plain path to a folder inside the data folder",
        ),
        (!is_known, "it is not a kind of file that missions use"),
    ]
    .into_iter()
    .find_map(|(holds, cause)| holds.then_some(cause))
}

impl Bundle {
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
        let Manifest { mission, .. } =
            deserialize(&path.join(MANIFEST), &String::from_utf8_lossy(&manifest))?;
        let mut seen = std::collections::BTreeSet::new();
        for name in files.keys() {
            let twin = (!seen.insert(name.to_lowercase()))
                .then_some("another file has its name in another letter case");
            refusal_of(name)
                .or(twin)
                .map_or(Ok(()), |cause| Err(fault(format!("{name:?} in it is refused: {cause}"))))?;
        }
        match files.contains_key(&format!("missions/{mission}.rgs")) {
            true => Ok(Self { mission, files }),
            false => Err(fault(format!("its mission {mission:?} is not in it"))),
        }
    }

    /// Scenes find a file by the id in its `.meta`. Where `data` has its own id for a file, its scenes
    /// rely on that, so the bundle's scenes are made to use it too.
    fn with_ids_of(&self, data: &DataFolder) -> BTreeMap<String, Vec<u8>> {
        let (mut files, mut swaps) = (self.files.clone(), Vec::new());
        let id = |meta: &[u8]| {
            String::from_utf8_lossy(meta).split('"').nth(1).filter(|id| id.len() == 36).map(str::to_owned)
        };
        files.retain(|name, theirs| {
            let swap = name
                .ends_with(".meta")
                .then(|| id(theirs).zip(id(&fs::read(data.path().join(name)).ok()?)))
                .flatten();
            swaps.extend(swap.clone().filter(|(theirs, mine)| theirs != mine));
            swap.is_none()
        });
        for (_, bytes) in files
            .iter_mut()
            .filter(|(name, _)| !swaps.is_empty() && (name.ends_with(".rgs") || name.ends_with(".material")))
        {
            if let Ok(text) = str::from_utf8(bytes) {
                *bytes = swaps
                    .iter()
                    .fold(text.to_owned(), |text, (theirs, mine)| text.replace(theirs, mine))
                    .into_bytes();
            }
        }
        files
    }

    /// Copies its files into `data`, and gives those that it wrote. If it refuses, it has written none.
    pub fn import(&self, data: &DataFolder, clash: Clash) -> Result<Vec<PathBuf>, Faults> {
        let (mut due, mut faults) = (Vec::new(), Vec::new());
        let files = self.with_ids_of(data);
        for (name, bytes) in &files {
            let path = data.path().join(name);
            match fs::read(&path).ok() {
                _ if path.ancestors().take(name.split('/').count()).any(Path::is_symlink) => faults.push(Fault::new(&path, "the way to it is a link, which may lead out of the data folder")),
                Some(old) if old == *bytes || clash == Clash::Keep => {}

                Some(old) if clash == Clash::Replace => due.push((path, bytes, Some(old))),
                _ if path.exists() => faults.push(Fault::new(&path, "yours differs from the bundle's. Choose --keep or --replace, or import into a new folder from `boresight init`")),
                _ => due.push((path, bytes, None)),
            }
        }
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        // The mission comes last, so that it never appears without what it needs.
        due.sort_by_key(|(path, ..)| path.starts_with(data.path().join("missions")));
        for (path, bytes, old) in &due {
            old.iter().try_for_each(|old| boresight_sim::files::keep_backup(path, old))?;
            write_atomically(path, bytes)?;
        }
        Ok(due.into_iter().map(|(path, ..)| path).collect())
    }
}
