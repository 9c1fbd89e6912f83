//! The lists of missions and of replays.

use super::{Choice, MenuCommand, Page, Row, Screen};
use crate::{
    app::{campaign_progress::CampaignProgress, flight_request::FlightRequest, surroundings::Surroundings},
    options::{Progress, Record},
    recording::ReplayFolder,
    view::text::{clock, shortened},
};
use boresight_sim::stats::Campaign;
use boresight_sim::{
    files::DataFolder,
    scene::SceneFile,
    simulate::{Setup, Simulator},
};
use std::path::PathBuf;

/// What follows this many rows must be scrolled to.
const IN_SIGHT: usize = 11;

/// A file in `data/missions`.
#[derive(Clone, Debug)]
pub struct Listing {
    name: String,
    pub path: PathBuf,
    pub title: String,
    /// With none, it does not load.
    pub briefing: Option<String>,
}

impl Listing {
    /// The campaign in its order, and then the rest.
    pub fn all(data: &DataFolder, simulator: &Simulator, campaign: &CampaignProgress) -> Vec<Self> {
        let listing = |(name, path): (String, PathBuf)| {
            let level = SceneFile::read(&path).ok().and_then(|file| simulator.load(&file).ok());
            let (title, briefing) = level.map(|level| (level.title, level.briefing)).unzip();
            Self {
                path,
                title: title.filter(|title| !title.trim().is_empty()).unwrap_or(name.clone()),
                name,
                briefing,
            }
        };
        let mut listings = Vec::from_iter(data.list("missions", "rgs").into_iter().map(listing));
        listings.sort_by_key(|listing| {
            campaign.campaign.missions.iter().position(|name| *name == listing.name).unwrap_or(usize::MAX)
        });
        listings
    }
}

/// "Best: 2 kills, 1 bonus. "
fn best(record: Record) -> String {
    let counts =
        [(record.most_kills, "kill", "kills"), (record.most_optional_objectives, "bonus", "bonuses")];
    let counted = |(count, one, many): (u32, _, _)| {
        (count > 0).then(|| format!("{count} {}", if count == 1 { one } else { many }))
    };
    let all = Vec::from_iter(counts.into_iter().filter_map(counted)).join(", ");
    if all.is_empty() { all } else { format!("Best: {all}. ") }
}

impl Listing {
    fn row(&self, number: Option<usize>, surroundings: &Surroundings) -> Row {
        let request = FlightRequest { mission: self.path.clone(), setup: Setup::default(), seed: None };
        let row = Row::new(
            number.map_or(self.title.clone(), |number| format!("{number}. {}", self.title)),
            MenuCommand::Brief(request.into()),
        );
        let (Some(briefing), progress) = (&self.briefing, &surroundings.campaigns.progress) else {
            return row.showing("broken").with_help("It does not load. Choose it to see why.");
        };
        match progress.of(&self.name) {
            Some(record) => Row { medals: Some(progress.records().medals_of(&self.name)), ..row }
                .showing(format!("won {}", clock(record.best_seconds)))
                .with_help(best(record) + &surroundings.worded(briefing)),
            None => row.with_help(surroundings.worded(briefing)),
        }
    }
}

/// The missions on the player's way through `campaign`, in order, and then those of the branches that they have not taken.
fn rows_of(campaign: &Campaign, listings: &[Listing], surroundings: &Surroundings) -> Vec<Row> {
    let course = campaign.course(&surroundings.campaigns.progress.records().flags);
    let listed = course.filter_map(|(name, _, is_reached)| {
        Some((listings.iter().find(|listing| listing.name == *name)?, is_reached))
    });
    let (reached, aside): (Vec<_>, Vec<_>) = listed.partition(|(_, is_reached)| *is_reached);
    let numbered =
        reached.into_iter().zip(1..).map(|((listing, _), number)| listing.row(Some(number), surroundings));
    let aside = aside.into_iter().map(|(listing, _)| match listing.row(None, surroundings) {
        row if row.value.is_empty() => row.showing("another branch"),
        row => row,
    });
    numbered.chain(aside).collect()
}

/// "3 of 6 won", of the missions on the player's way through it.
pub fn standing_in(campaign: &Campaign, progress: &Progress) -> String {
    let course = campaign.course(&progress.records().flags).filter(|(.., is_reached)| *is_reached);
    let wins = Vec::from_iter(course.map(|(name, ..)| progress.of(name)));
    format!("{} of {} won", wins.iter().flatten().count(), wins.len())
}

/// With no `campaign`, its file has gone.
pub fn campaign_page(campaign: Option<&Campaign>, listings: &[Listing], surroundings: &Surroundings) -> Page {
    let campaign = campaign.cloned().unwrap_or_default();
    let rows = rows_of(&campaign, listings, surroundings).into_iter().chain([Row::new("Back", Choice::Back)]);
    Page::new(campaign.title.to_uppercase(), shortened(&campaign.about, 200), rows)
}

/// The main campaign's missions, a row for each of the `others`, and the missions that are in none.
pub fn list_page(listings: &[Listing], others: &[Campaign], surroundings: &Surroundings) -> Page {
    let CampaignProgress { campaign: main, progress, .. } = surroundings.campaigns;
    let campaigns = others.iter().enumerate().map(|(index, campaign)| {
        Row::new(format!("{}...", campaign.title), Screen::Campaign(index))
            .showing(standing_in(campaign, progress))
            .with_help(if campaign.about.is_empty() { "A campaign of its own." } else { &campaign.about })
    });
    let rest = listings.iter().filter(|listing| {
        !others.iter().chain([main]).any(|campaign| campaign.missions.contains(&listing.name))
    });
    let rows = rows_of(main, listings, surroundings).into_iter().chain(campaigns);
    let rows = rows.chain(rest.map(|listing| listing.row(None, surroundings)));
    let text = match listings.is_empty() {
        true => "The data folder has no missions. The editor makes them.".into(),
        false if main.missions.len() > IN_SIGHT && !others.is_empty() => {
            format!("{}, and then other campaigns.", shortened(&main.title, 40))
        }
        false => String::new(),
    };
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
