use crate::files::{DataFolder, Fault, deserialize, fault_at, named, read_text, suggest};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// A story's flags and counters, by name. A flag is off at 0.
pub type Counters = BTreeMap<String, i32>;

/// `campaign.ron` in the data folder, or a file in its `campaigns`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    version: u32,
    /// What the menu calls it. With none, its file's name serves.
    #[serde(default)]
    pub title: String,
    /// What the menu says of it.
    #[serde(default)]
    pub about: String,
    /// It is on the main menu, and each of its missions can be skipped.
    #[serde(default)]
    pub lessons: bool,
    /// Names in `data/missions`, in the order to fly them.
    pub missions: Vec<String>,
    #[serde(default)]
    pub branches: Vec<Branch>,
    #[serde(default)]
    pub unlocks: Vec<Unlock>,
}

/// A mission that is passed over unless a flag stands one way.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub mission: String,
    pub flag: String,
    pub on: bool,
}

/// What the player may fly in the campaign's missions once they have won one of them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    pub after: String,
    /// A file in `data/aircraft`.
    pub aircraft: String,
    /// One of its loadouts. With none, it carries what its file has it carry.
    #[serde(default)]
    pub loadout: String,
}

impl Campaign {
    pub const FILE: &str = "campaign.ron";
    pub const FOLDER: &str = "campaigns";
    /// A flag or a counter whose name starts so goes on from one mission to the next.
    pub const CARRIED: &str = "campaign.";

    /// Whether the flag or the counter of this `name` goes on to the next mission.
    pub fn carries(name: &str) -> bool {
        name.trim().starts_with(Self::CARRIED)
    }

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
        let files = Vec::from_iter(data.list("missions", "rgs").into_iter().map(|(name, _)| name));
        let names = (campaign.missions.iter_mut())
            .chain(campaign.branches.iter_mut().map(|branch| &mut branch.mission))
            .chain(campaign.unlocks.iter_mut().map(|unlock| &mut unlock.after));
        for name in names {
            *name = named(name, files.iter().map(|known| (&**known, &**known))).unwrap_or(name).into();
        }
        let objection = campaign.objections(&files).next();
        objection.map_or(Ok(campaign), |(field, cause)| Err(fault_at(path, &text, &field, cause)))
    }

    /// Each field that is wrong in a folder that has these mission `files`, and why.
    fn objections<'a>(&'a self, files: &'a [String]) -> impl Iterator<Item = (String, String)> + 'a {
        let among = |name: &str, known: &[String]| suggest(name, known.iter().map(String::as_str));
        let missions = self.missions.iter().enumerate().filter_map(move |(index, name)| {
            let cause = match files.contains(name) {
                false => format!("there is no mission `{name}`; {}", among(name, files)),
                true if self.missions[..index].contains(name) => {
                    format!("the mission `{name}` is listed twice")
                }
                true => return None,
            };
            Some((format!("missions.{index}"), cause))
        });
        let branches = || self.branches.iter().enumerate();
        let referred =
            (branches().map(|(index, branch)| (format!("branches.{index}.mission"), &branch.mission))).chain(
                self.unlocks
                    .iter()
                    .enumerate()
                    .map(|(index, unlock)| (format!("unlocks.{index}.after"), &unlock.after)),
            );
        let unlisted =
            referred.filter(|(_, name)| !self.missions.contains(name)).map(move |(field, name)| {
                (field, format!("`{name}` is not one of its `missions`; {}", among(name, &self.missions)))
            });
        let flags = branches().filter(|(_, branch)| !Self::carries(&branch.flag)).map(|(index, branch)| {
            let cause = format!(
                "the flag `{}` ends with its mission; start its name with `{}`",
                branch.flag,
                Self::CARRIED
            );
            (format!("branches.{index}.flag"), cause)
        });
        missions.chain(unlisted).chain(flags)
    }

    /// Each mission in turn, with the flags that it starts with, and whether they lead to it.
    /// `left` has what the last win of each mission changed.
    pub fn course<'a>(
        &'a self,
        left: &'a BTreeMap<String, Counters>,
    ) -> impl Iterator<Item = (&'a String, Counters, bool)> {
        self.missions.iter().scan(Counters::new(), move |flags, name| {
            let holds =
                |branch: &Branch| flags.get(branch.flag.trim()).is_some_and(|value| *value != 0) == branch.on;
            let is_reached = self.branches.iter().filter(|branch| branch.mission == *name).all(holds);
            let at_start = flags.clone();
            flags.extend(left.get(name).filter(|_| is_reached).cloned().unwrap_or_default());
            Some((name, at_start, is_reached))
        })
    }

    /// The mission that comes after `name`, with `left` as for [`Self::course`].
    pub fn after<'a>(&'a self, name: &str, left: &'a BTreeMap<String, Counters>) -> Option<&'a String> {
        let mut later = self.course(left).skip_while(|(mission, ..)| *mission != name).skip(1);
        later.find(|(.., is_reached)| *is_reached).map(|(mission, ..)| mission)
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

    #[test]
    fn a_branch_or_an_unlock_that_could_never_work_is_named_with_its_line() {
        for (field, words) in [
            (r#"branches: [(mission: "duell", flag: "campaign.x", on: true)]"#, "did you mean `duel`?"),
            (r#"branches: [(mission: "Duel", flag: "x", on: true)]"#, "start its name with `campaign.`"),
            (r#"unlocks: [(after: "circuit", aircraft: "fighter")]"#, "not one of its `missions`"),
        ] {
            let scratch = Scratch::new();
            let line = scratch.edit(Campaign::FILE, "missions: [", &format!("{field}, missions: ["));
            let fault = Campaign::of(&scratch.data).unwrap_err();
            assert!(fault.line == Some(line) && fault.cause.contains(words), "{fault}");
        }
    }

    #[test]
    fn a_flag_chooses_a_branch_and_the_branch_not_taken_leaves_nothing_behind() {
        let branch = |mission: &str, on| Branch { mission: mission.into(), flag: "campaign.x".into(), on };
        let campaign = Campaign {
            missions: ["first", "with", "without", "last"].map(String::from).into(),
            branches: vec![branch("with", true), branch("without", false)],
            ..Campaign::default()
        };
        for (x, next, y) in [(1, "with", Some(&7)), (0, "without", None)] {
            let left = BTreeMap::from([("first", "campaign.x", x), ("with", "campaign.y", 7)].map(
                |(mission, flag, value)| (mission.to_owned(), Counters::from([(flag.to_owned(), value)])),
            ));
            assert_eq!(
                ["first", next].map(|name| campaign.after(name, &left).unwrap().as_str()),
                [next, "last"]
            );
            assert_eq!(campaign.course(&left).last().unwrap().1.get("campaign.y"), y);
        }
    }
}
