//! A campaign in words, and the menus that those open.

use super::change::{CampaignChange, CampaignList};
use crate::{
    files::names,
    new_mission::file_name,
    ui::{ACCENT, ERROR, FAINT, PLAIN, PopupMenu, Word, WordRow},
};
use boresight::authoring::{DataFolder, Library, SceneFile, Story};
use boresight_sim::{check::flags_handed_on, stats::Campaign};
use fyrox::engine::Engine;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Clone)]
pub enum CampaignAction {
    /// What a mission's row is dragged by.
    Row(usize),
    Change(CampaignChange),
    Ask(CampaignQuestion),
    Open(PathBuf),
    New(String),
}

#[derive(Clone)]
pub enum CampaignQuestion {
    Mission,
    NewTitle,
    Title,
    About,
    /// For the mission of this name.
    Flag(String),
    Unlock(String),
}

use CampaignAction::{Ask, Change};

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

pub fn campaign_rows(campaign: &Campaign, data: &DataFolder) -> Vec<WordRow<CampaignAction>> {
    let text = |lead, words: &str, question| {
        let words = if words.trim().is_empty() { "(nothing)" } else { words };
        WordRow::of([Word::plain(lead, FAINT), Word::button(words, PLAIN, Ask(question))])
    };
    let remove = |list, index| Word::button("×", FAINT, Change(CampaignChange::Remove(list, index)));
    let mut rows = vec![
        text("Title", &campaign.title, CampaignQuestion::Title),
        text("About", &campaign.about, CampaignQuestion::About),
    ];
    for (index, name) in campaign.missions.iter().enumerate() {
        let words = [
            remove(CampaignList::Missions, index),
            Word::plain(format!("{}.", index + 1), ACCENT),
            Word::plain(name, PLAIN),
            match data.mission(name.as_ref()) {
                Ok(path) => Word::button("open", FAINT, CampaignAction::Open(path)),
                Err(_) => Word::plain("there is no such mission", ERROR),
            },
            Word::button("+ only if", FAINT, Ask(CampaignQuestion::Flag(name.clone()))),
            Word::button("+ unlock", FAINT, Ask(CampaignQuestion::Unlock(name.clone()))),
        ];
        rows.push(WordRow::of(words).doing(CampaignAction::Row(index)));
        let branches =
            campaign.branches.iter().enumerate().filter(|(_, own)| is_same_name(&own.mission, name));
        rows.extend(branches.map(|(index, branch)| {
            let turn = Change(CampaignChange::Turn(index, !branch.on));
            let words = [
                remove(CampaignList::Branches, index),
                Word::plain("Flown only if", FAINT),
                Word::plain(&branch.flag, PLAIN),
                Word::button(if branch.on { "is on" } else { "is off" }, ACCENT, turn),
            ];
            WordRow::of(words).indented(3)
        }));
        let unlocks = campaign.unlocks.iter().enumerate().filter(|(_, own)| is_same_name(&own.after, name));
        rows.extend(unlocks.map(|(index, unlock)| {
            let words = [
                remove(CampaignList::Unlocks, index),
                Word::plain("A win unlocks", FAINT),
                Word::plain(with_loadout(&unlock.aircraft, &unlock.loadout), PLAIN),
            ];
            WordRow::of(words).indented(3)
        }));
    }
    // A file that was written by hand may have these, and does not load until they are gone.
    let branches = campaign.branches.iter().map(|own| (CampaignList::Branches, "branch", &own.mission));
    let unlocks = campaign.unlocks.iter().map(|own| (CampaignList::Unlocks, "unlock", &own.after));
    for (index, (list, noun, mission)) in branches.enumerate().chain(unlocks.enumerate()) {
        if !campaign.missions.iter().any(|name| is_same_name(name, mission)) {
            let words = format!("This {noun} is for `{mission}`, which is not in the list");
            rows.push(WordRow::of([remove(list, index), Word::plain(words, ERROR)]));
        }
    }
    rows
}

fn with_loadout(aircraft: &str, loadout: &str) -> String {
    if loadout.is_empty() { aircraft.into() } else { format!("{aircraft} with {loadout}") }
}

impl CampaignQuestion {
    pub fn menu(self, campaign: &Campaign, data: &DataFolder, engine: &Engine) -> PopupMenu<CampaignAction> {
        match self {
            Self::Mission => {
                let all = data.list("missions", "rgs").into_iter().map(|(name, _)| name);
                let others = all.filter(|name| !campaign.missions.iter().any(|own| is_same_name(own, name)));
                PopupMenu::new(
                    "",
                    others
                        .map(|name| WordRow::choice(&name, Change(CampaignChange::AddMission(name.clone())))),
                )
            }
            Self::NewTitle => PopupMenu::new("The new campaign's title.", [])
                .asking("", |title| Ok(file_name(title).map(|_| CampaignAction::New(title.into()))?)),
            Self::Title => PopupMenu::new("What the menu calls it.", [])
                .asking(&campaign.title, |words| Ok(Change(CampaignChange::Title(words.into())))),
            Self::About => PopupMenu::new("What the menu says of it.", [])
                .asking(&campaign.about, |words| Ok(Change(CampaignChange::About(words.into())))),
            Self::Flag(mission) => flag_menu(mission, campaign, data, engine),
            Self::Unlock(after) => unlock_menu(&after, data),
        }
    }
}

/// The flags that the missions before this one set, as they are saved.
fn flag_menu(
    mission: String,
    campaign: &Campaign,
    data: &DataFolder,
    engine: &Engine,
) -> PopupMenu<CampaignAction> {
    let mut setters = BTreeMap::new();
    for name in campaign.missions.iter().take_while(|name| **name != mission) {
        let scene =
            data.mission(name.as_ref()).and_then(|path| SceneFile::read(&path)?.load_what_loads(engine));
        for story in scene.iter().map(|scene| Story::of(&scene.graph)) {
            setters.extend(flags_handed_on(&story).map(|flag| (flag.to_owned(), name)));
        }
    }
    let help = match setters.is_empty() {
        true => format!(
            "No earlier mission sets a flag whose name starts with `{}`. Give one a trigger that does, and save it.",
            Campaign::CARRIED
        ),
        false => "Flags that earlier missions set.".into(),
    };
    let choice = |(flag, setter): (String, &String)| {
        let words = [Word::plain(&flag, PLAIN), Word::plain(format!("in {setter}"), FAINT)];
        WordRow::of(words).doing(Change(CampaignChange::AddBranch { mission: mission.clone(), flag }))
    };
    PopupMenu::new(help, setters.into_iter().map(choice))
}

fn unlock_menu(after: &str, data: &DataFolder) -> PopupMenu<CampaignAction> {
    let (library, mut rows) = (Library::load_what_works(data).0, Vec::new());
    for aircraft in names(data, "aircraft") {
        let Ok(stats) = library.aircraft(&aircraft) else { continue };
        for loadout in [""].into_iter().chain(stats.loadout_names().map(String::as_str)) {
            let words = with_loadout(&aircraft, loadout);
            let unlock = CampaignChange::AddUnlock {
                after: after.into(),
                aircraft: aircraft.clone(),
                loadout: loadout.into(),
            };
            rows.push(WordRow::choice(words, Change(unlock)).indented(u8::from(!loadout.is_empty())));
        }
    }
    PopupMenu::new("What a win lets the player fly in this campaign.", rows)
}
