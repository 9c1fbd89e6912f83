//! The changes that the dialog makes to a campaign's text. All else in it stays as it was written.

use boresight_sim::{
    files::{ListItem, has_field, with_item, with_literal, without_item},
    stats::Campaign,
};

const MISSIONS: &str = "missions";

#[derive(Clone, Copy)]
pub enum CampaignList {
    Missions,
    Branches,
    Unlocks,
}

#[derive(Clone)]
pub enum CampaignChange {
    Move {
        from: usize,
        to: usize,
    },
    Remove(CampaignList, usize),
    AddMission(String),
    AddBranch {
        mission: String,
        flag: String,
    },
    /// Which branch, and how its flag must stand.
    Turn(usize, bool),
    AddUnlock {
        after: String,
        aircraft: String,
        loadout: String,
    },
    Title(String),
    About(String),
}

impl CampaignList {
    /// Its field, and the comment that it gets when it is added.
    fn field(self) -> (&'static str, &'static str) {
        match self {
            Self::Missions => (MISSIONS, ""),
            Self::Branches => ("branches", "Missions that are passed over unless a flag stands this way."),
            Self::Unlocks => ("unlocks", "What a win lets the player fly."),
        }
    }

    fn with_last(self, text: &str, count: usize, literal: String) -> Option<String> {
        let (field, help) = self.field();
        let text = if has_field(text, field) { text.into() } else { with_literal(text, field, "[]", help)? };
        with_item(&text, field, count, &ListItem { literal, ..Default::default() })
    }
}

impl CampaignChange {
    /// `text`, which holds `campaign`, with this change. `None` if it lacks what is to be changed.
    pub fn apply(&self, text: &str, campaign: &Campaign) -> Option<String> {
        match self {
            Self::Move { from, to } => without_item(text, MISSIONS, *from)
                .and_then(|(text, item)| with_item(&text, MISSIONS, *to, &item)),
            Self::Remove(list, index) => without_item(text, list.field().0, *index).map(|(text, _)| text),
            Self::AddMission(name) => {
                CampaignList::Missions.with_last(text, campaign.missions.len(), format!("{name:?}"))
            }
            Self::AddBranch { mission, flag } => {
                let literal = format!("(mission: {mission:?}, flag: {flag:?}, on: true)");
                CampaignList::Branches.with_last(text, campaign.branches.len(), literal)
            }
            Self::Turn(index, on) => with_literal(text, &format!("branches.{index}.on"), &on.to_string(), ""),
            Self::AddUnlock { after, aircraft, loadout } => {
                let literal = format!("(after: {after:?}, aircraft: {aircraft:?}, loadout: {loadout:?})");
                CampaignList::Unlocks.with_last(text, campaign.unlocks.len(), literal)
            }
            Self::Title(words) => {
                with_literal(text, "title", &format!("{words:?}"), "What the menu calls it.")
            }
            Self::About(words) => {
                with_literal(text, "about", &format!("{words:?}"), "What the menu says of it.")
            }
        }
    }
}

pub fn empty_campaign(title: &str) -> String {
    format!(
        "(\n    version: 1, // Format version of this file.\n    title: {title:?}, // What the menu calls it.\n    // Files in data/missions, without their .rgs, in the order to fly them.\n    missions: [\n    ],\n)\n"
    )
}
