//! The main menu, and the list of missions.

use super::{Choice, Command, Page, Row, Screen};
use crate::{
    headless::{SceneFile, Setup, Simulator},
    stats::DataFolder,
    view::game::Order,
};
use std::path::PathBuf;

/// A file in `data/missions`.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub title: String,
    /// With none, it does not load.
    pub briefing: Option<String>,
}

impl Listing {
    pub fn all(data: &DataFolder, simulator: &Simulator) -> Vec<Self> {
        let listing = |(name, path): (String, PathBuf)| {
            let level = SceneFile::read(&path).ok().and_then(|file| simulator.load(&file).ok());
            let (title, briefing) = level.map(|level| (level.title, level.briefing)).unzip();
            Self { path, title: title.filter(|title| !title.trim().is_empty()).unwrap_or(name), briefing }
        };
        data.list("missions", "rgs").into_iter().map(listing).collect()
    }
}

pub fn main_page() -> Page {
    let rows = [
        Row::new("Missions", Screen::Missions).with_help("Fly a mission from the data folder."),
        Row::new("Instant Action", Screen::InstantAction)
            .with_help("Choose a map, an aircraft and whom to fight."),
        Row::new("Options", Screen::Options).with_help("Graphics, sound, units and controls."),
        Row::new("Quit", Command::Quit),
    ];
    Page::new("BORESIGHT", "Air combat, for people who make missions.", rows)
}

pub fn list_page(listings: &[Listing]) -> Page {
    let rows = listings.iter().map(|listing| {
        let row = Row::new(
            &listing.title,
            Command::Brief(Order { mission: listing.path.clone(), setup: Setup::default(), seed: None }),
        );
        match &listing.briefing {
            Some(briefing) => row.with_help(briefing),
            None => row.showing("broken").with_help("It does not load. Choose it to see why."),
        }
    });
    let text =
        if listings.is_empty() { "The data folder has no missions. The editor makes them." } else { "" };
    Page::new("MISSIONS", text, rows.chain([Row::new("Back", Choice::Back)]))
}
