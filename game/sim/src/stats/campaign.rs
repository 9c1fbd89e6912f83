use crate::files::{DataFolder, Fault, deserialize, fault_at, named, read_text, suggest};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// `campaign.ron` in the data folder, or a file in its `campaigns`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    version: u32,
    /// What the menu calls it. With none, its file's name serves.
    #[serde(default)]
    pub title: String,
    /// Names in `data/missions`, in the order to fly them.
    pub missions: Vec<String>,
}

impl Campaign {
    pub const FILE: &str = "campaign.ron";
    pub const FOLDER: &str = "campaigns";

    /// Its file, if the folder has one.
    pub fn path_in(data: &DataFolder) -> Option<PathBuf> {
        Some(data.path().join(Self::FILE)).filter(|path| path.exists())
    }

    /// The files of the folder's other campaigns.
    pub fn other_paths_in(data: &DataFolder) -> impl Iterator<Item = PathBuf> + use<> {
        data.list(Self::FOLDER, "ron").into_iter().map(|(_, path)| path)
    }

    /// The folder's campaign, which is empty if it has none.
    pub fn of(data: &DataFolder) -> Result<Self, Fault> {
        Self::path_in(data).map_or(Ok(Self::default()), |path| Self::read(&path, data))
    }

    /// Reads `path`, and checks that `data` has each of its missions.
    pub fn read(path: &Path, data: &DataFolder) -> Result<Self, Fault> {
        let text = read_text(path)?;
        let mut campaign: Self = deserialize(path, &text)?;
        if campaign.title.trim().is_empty() {
            campaign.title = path.file_stem().unwrap_or_default().to_string_lossy().into();
        }
        let files = data.list("missions", "rgs");
        let known = || files.iter().map(|(name, _)| name.as_str());
        for name in &mut campaign.missions {
            *name = named(name, known().map(|known| (known, known))).unwrap_or(name).into();
        }
        for (index, name) in campaign.missions.iter().enumerate() {
            let cause = if !known().any(|known| known == name) {
                format!("there is no mission `{name}`; {}", suggest(name, known()))
            } else if campaign.missions[..index].contains(name) {
                format!("the mission `{name}` is listed twice")
            } else {
                continue;
            };
            return Err(fault_at(path, &text, &format!("missions.{index}"), cause));
        }
        Ok(campaign)
    }

    /// The mission that comes after `name`.
    pub fn after(&self, name: &str) -> Option<&String> {
        self.missions.iter().skip_while(|mission| *mission != name).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scratch;

    #[test]
    fn a_misspelt_or_repeated_mission_is_named_with_its_line() {
        for (name, words) in [("\"escrot\"", "did you mean `escort`?"), ("\"training\"", "twice")] {
            let scratch = Scratch::new();
            let line = scratch.edit(Campaign::FILE, "\"escort\"", name);
            let fault = Campaign::of(&scratch.data).unwrap_err();
            assert!(fault.line == Some(line) && fault.cause.contains(words), "{fault}");
        }
    }
}
