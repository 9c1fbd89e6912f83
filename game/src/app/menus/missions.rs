//! The main menu, and the list of missions.

use super::{Choice, MenuCommand, Page, Row, Screen};
use crate::{
    app::{campaign_progress::CampaignProgress, flight_request::FlightRequest, surroundings::Surroundings},
    options::Record,
    recording::ReplayFolder,
    view::text::clock,
};
use boresight_sim::stats::Campaign;
use boresight_sim::{
    files::DataFolder,
    scene::SceneFile,
    simulate::{Setup, Simulator},
};
use std::path::PathBuf;

/// A file in `data/missions`.
#[derive(Clone, Debug)]
pub struct Listing {
    name: String,
    pub path: PathBuf,
    pub title: String,
    /// With none, it does not load.
    pub briefing: Option<String>,
    /// Its place in the campaign, from 1.
    number: Option<usize>,
    record: Option<Record>,
}

impl Listing {
    /// The campaign in its order, and then the rest.
    pub fn all(data: &DataFolder, simulator: &Simulator, campaign: &CampaignProgress) -> Vec<Self> {
        let listing = |(name, path): (String, PathBuf)| {
            let level = SceneFile::read(&path).ok().and_then(|file| simulator.load(&file).ok());
            let (title, briefing) = level.map(|level| (level.title, level.briefing)).unzip();
            let number =
                campaign.campaign.missions.iter().position(|mission| *mission == name).map(|index| index + 1);
            Self {
                path,
                number,
                record: campaign.progress.of(&name),
                title: title.filter(|title| !title.trim().is_empty()).unwrap_or(name.clone()),
                name,
                briefing,
            }
        };
        let mut listings = Vec::from_iter(data.list("missions", "rgs").into_iter().map(listing));
        listings.sort_by_key(|listing| listing.number.unwrap_or(usize::MAX));
        listings
    }
}

pub fn main_page(surroundings: &Surroundings) -> Page {
    let rows = [
        Row::new("Missions", Screen::Missions)
            .with_help("Fly the campaign, or any other mission in the data folder."),
        Row::new("Instant Action", Screen::InstantAction)
            .with_help("Choose a map and whom to fight, or have a new mission made."),
        Row::new("Co-op", Screen::Coop)
            .with_help("Fly with a second player in mission control, who needs only a browser."),
        Row::new("Replays", Screen::Replays).with_help("Watch your recent flights."),
        Row::new("Options", Screen::Options).with_help("Graphics, sound, units and controls."),
    ];
    let rows =
        rows.into_iter().chain(surroundings.headset_rows()).chain([Row::new("Quit", MenuCommand::Quit)]);
    Page::new("BORESIGHT", "Air combat, for people who make missions.", rows)
}

fn best(record: Record) -> String {
    let counted = |count: u32, one: &str, many: &str| match count {
        0 => String::new(),
        _ => format!(", {count} {}", if count == 1 { one } else { many }),
    };
    format!(
        "won {}{}{}",
        clock(record.best_seconds),
        counted(record.most_kills, "kill", "kills"),
        counted(record.most_optional_objectives, "bonus", "bonuses")
    )
}

impl Listing {
    fn row(&self, number: Option<usize>, surroundings: &Surroundings) -> Row {
        let row = Row::new(
            number.map_or(self.title.clone(), |number| format!("{number}. {}", self.title)),
            MenuCommand::Brief(
                FlightRequest { mission: self.path.clone(), setup: Setup::default(), seed: None }.into(),
            ),
        );
        match &self.briefing {
            Some(briefing) => {
                row.showing(self.record.map_or(String::new(), best)).with_help(surroundings.worded(briefing))
            }
            None => row.showing("broken").with_help("It does not load. Choose it to see why."),
        }
    }
}

/// In the campaign's order.
fn missions_of<'a>(campaign: &Campaign, listings: &'a [Listing]) -> impl Iterator<Item = &'a Listing> {
    campaign.missions.iter().filter_map(|name| listings.iter().find(|listing| listing.name == *name))
}

pub fn campaign_page(campaign: &Campaign, listings: &[Listing], surroundings: &Surroundings) -> Page {
    let rows = missions_of(campaign, listings)
        .zip(1..)
        .map(|(listing, number)| listing.row(Some(number), surroundings));
    Page::new(campaign.title.to_uppercase(), "", rows.chain([Row::new("Back", Choice::Back)]))
}

/// The main campaign's missions, a row for each of the `others`, and the missions that are in none.
pub fn list_page(listings: &[Listing], others: &[Campaign], surroundings: &Surroundings) -> Page {
    let campaigns = others.iter().enumerate().map(|(index, campaign)| {
        let won = missions_of(campaign, listings).filter(|listing| listing.record.is_some()).count();
        Row::new(format!("{}...", campaign.title), Screen::Campaign(index))
            .showing(format!("{won} of {} won", campaign.missions.len()))
            .with_help("A campaign of its own.")
    });
    let (numbered, rest): (Vec<_>, Vec<_>) = listings.iter().partition(|listing| listing.number.is_some());
    let rest = rest
        .into_iter()
        .filter(|listing| !others.iter().any(|campaign| campaign.missions.contains(&listing.name)));
    let row = |listing: &Listing| listing.row(listing.number, surroundings);
    let rows = numbered.into_iter().map(row).chain(campaigns).chain(rest.map(row));
    let text =
        if listings.is_empty() { "The data folder has no missions. The editor makes them." } else { "" };
    Page::new("MISSIONS", text, rows.chain([Row::new("Back", Choice::Back)]))
}

pub fn replays_page(replays: &[(PathBuf, u64)]) -> Page {
    let rows = replays.iter().map(|(path, _)| {
        let (mission, when) = ReplayFolder::caption(path);
        Row::new(mission, MenuCommand::Watch(path.clone())).showing(when).with_help(path.to_string_lossy())
    });
    Page::new(
        "REPLAYS",
        if replays.is_empty() { "Each flight is recorded. There is none yet." } else { "" },
        rows.chain([Row::new("Back", Choice::Back)]),
    )
}
