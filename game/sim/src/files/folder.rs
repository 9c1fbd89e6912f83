use super::{
    Fault,
    fault::{named, suggest},
};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// The folder that holds `aircraft`, `missions` and the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The folder and extension of each kind of file that a stat file's `prefab` can mean. The first wins.
    #[doc(hidden)]
    pub const PREFABS: [(&str, &str); 3] = [("prefabs", "rgs"), ("models", "glb"), ("models", "gltf")];
    /// The folder of the solid prefabs that the editor offers for placing.
    #[doc(hidden)]
    pub const OBSTACLES: &str = "prefabs/obstacles";
    /// The same for those that are not solid.
    #[doc(hidden)]
    pub const SCENERY: &str = "prefabs/scenery";
    /// Both.
    #[doc(hidden)]
    pub const PLACEABLE: [&str; 2] = [Self::OBSTACLES, Self::SCENERY];

    /// The folder of the terrains that missions share.
    #[doc(hidden)]
    pub const MAPS: &str = "prefabs/maps";

    /// The same as [`Self::PREFABS`] for a sound.
    #[doc(hidden)]
    pub const SOUNDS: [(&str, &str); 2] = [("sounds", "wav"), ("sounds", "ogg")];

    /// The folder that the user chose, or else the first `data` in or above the working folder,
    /// or beside the executable, or the one that `BORESIGHT_DATA` names.
    pub fn find(chosen: Option<&Path>) -> Result<Self, Fault> {
        let is_data = |path: &Path| path.join("aircraft").is_dir();
        if let Some(path) = chosen {
            return match is_data(path) {
                true => Ok(Self(path.into())),
                false => Err(Fault::new(path, "this is not a data folder: it has no `aircraft` folder")),
            };
        }
        let working = env::current_dir().unwrap_or_default();
        let beside = env::current_exe().ok().map(|path| path.with_file_name("data"));
        [PathBuf::from("data")]
            .into_iter()
            .chain(working.ancestors().map(|folder| folder.join("data")))
            .chain(beside)
            .chain(env::var_os("BORESIGHT_DATA").map(PathBuf::from))
            .find(|path| is_data(path))
            .map(Self)
            .ok_or_else(|| {
                Fault::new(
                    "data",
                    "no data folder found; make one with `boresight init DIR`, and name it with --data DIR",
                )
            })
    }

    /// Whether a path inside it is what the editor or another program leaves there, and no part of the data.
    pub fn is_litter(inside: &Path) -> bool {
        inside.iter().map(|name| name.to_string_lossy().to_lowercase()).any(|name| {
            name.starts_with('.')
                || ["settings.ron", "thumbs.db", "desktop.ini"].contains(&&*name)
                || [".bak", ".registry", ".log", ".zip", ".bundle"]
                    .iter()
                    .any(|ending| name.ends_with(ending))
        })
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The files in `folder` with this `extension`, by name and in order. Hidden files, which
    /// text editors leave behind, do not count.
    pub fn list(&self, folder: &str, extension: &str) -> Vec<(String, PathBuf)> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)))
            .filter_map(|path| Some((path.file_stem()?.to_string_lossy().into_owned(), path)))
            .filter(|(name, _)| !name.starts_with('.'))
            .collect();
        files.sort();
        files
    }

    /// The sounds, by name. Where a name has a file of each kind, only the first of [`Self::SOUNDS`] counts.
    #[doc(hidden)]
    pub fn sounds(&self) -> Vec<(String, PathBuf)> {
        let mut files = Self::SOUNDS.map(|(folder, extension)| self.list(folder, extension)).concat();
        files.sort_by(|(one, _), (other, _)| one.cmp(other));
        files.dedup_by(|(one, _), (other, _)| one == other);
        files
    }

    /// The file that a stat file's `prefab` means: a scene in `prefabs`, or else a bare model in `models`.
    pub fn prefab(&self, name: &str) -> Result<PathBuf, String> {
        let files = Self::PREFABS.map(|(folder, extension)| self.list(folder, extension)).concat();
        let found = named(name, files.iter().map(|(known, path)| (&**known, path.clone())));
        found.ok_or_else(|| {
            let mut names = Vec::from_iter(files.iter().map(|(known, _)| known.as_str()));
            names.sort();
            names.dedup();
            format!("there is no file prefabs/{name}.rgs or models/{name}.glb; {}", suggest(name, names))
        })
    }

    /// The mission that `name` means: one in `missions`, or else a path.
    pub fn mission(&self, name: &Path) -> Result<PathBuf, Fault> {
        let missions = self.list("missions", "rgs");
        let is_named = |(known, path): &&(String, PathBuf)| {
            name.as_os_str() == known.as_str()
                || (!name.is_file() && path.file_name() == Some(name.as_os_str()))
        };
        match missions.iter().find(is_named) {
            Some((_, path)) => Ok(path.clone()),
            None if name.is_file() => Ok(name.into()),
            None if let Some(path) =
                named(&name.to_string_lossy(), missions.iter().map(|(known, path)| (&**known, path))) =>
            {
                Ok(path.clone())
            }
            None => {
                let known = missions.iter().map(|(known, _)| known.as_str());
                Err(Fault::new(name, format!("no such mission; {}", suggest(&name.to_string_lossy(), known))))
            }
        }
    }
}

/// Where this system keeps the user's own files for the game.
pub fn user_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "Boresight")
}
