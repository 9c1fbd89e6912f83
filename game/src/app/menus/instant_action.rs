use super::{Choice, Listing, MenuCommand, Page, Row, turned};
use crate::app::flight_request::FlightRequest;
use boresight_sim::{
    generate::MissionKind,
    simulate::{Flight, Setup, Skirmish},
    stats::Library,
};
use std::path::PathBuf;
use strum::VariantArray;

const MOST_A_SIDE: u32 = 8;
/// The menu offers the generated missions of each kind with seeds from 1 to this.
const SEEDS: usize = 999;

#[derive(Clone, Copy, Debug, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Pick {
    Mission,
    Number,
    Map,
    YourAircraft,
    Wingmen,
    EnemyAircraft,
    EnemyPilot,
    Enemies,
}

/// Some words to choose among, and which is chosen.
#[derive(Debug, Default)]
struct Dial {
    words: Vec<String>,
    index: usize,
}

/// A fight on any mission's map between sides of the player's choice, or a generated mission.
#[derive(Debug, Default)]
pub struct InstantAction {
    /// In the order of [`Pick`].
    dials: [Dial; 8],
    maps: Vec<PathBuf>,
    library: Library,
}

impl InstantAction {
    /// Takes what there is to choose from, and keeps the choices that are still there.
    pub fn offer(&mut self, listings: &[Listing], library: &Library) {
        let usable = || listings.iter().filter(|listing| listing.briefing.is_some());
        self.maps = usable().map(|listing| listing.path.clone()).collect();
        self.library = library.clone();
        let aircraft = Vec::from_iter(
            library
                .aircraft
                .iter()
                .filter(|(_, stats)| {
                    stats.gun.is_some()
                        || stats.missiles.is_some()
                        || stats.loadout_names().next().is_some()
                        || stats.hovers()
                })
                .map(|(name, _)| name.clone()),
        );
        let counts = |first: u32| Vec::from_iter((first..first + MOST_A_SIDE).map(|count| count.to_string()));
        let kinds =
            ["Dogfight".into()].into_iter().chain(MissionKind::VARIANTS.iter().map(|kind| kind.title()));
        let any_seed = (1 + rand::random::<usize>() % SEEDS).to_string();
        let offers = [
            (kinds.collect(), ""),
            ((1..=SEEDS).map(|seed| seed.to_string()).collect(), &*any_seed),
            (usable().map(|listing| listing.title.clone()).collect(), ""),
            (aircraft.clone(), "fighter"),
            (counts(0), "1"),
            (aircraft, "fighter"),
            (library.pilots.keys().cloned().collect(), "rookie"),
            (counts(1), "2"),
        ];
        for (dial, (words, usual)) in self.dials.iter_mut().zip(offers) {
            let chosen = dial.words.get(dial.index).map_or(usual, String::as_str);
            *dial = Dial { index: words.iter().position(|word| word == chosen).unwrap_or(0), words };
        }
    }

    pub fn turn(&mut self, pick: Pick, by: isize) {
        let dial = &mut self.dials[pick as usize];
        dial.index = turned(dial.index, by, dial.words.len());
        // Pilots who cannot fly the enemy's aircraft are passed over, and a new aircraft gets one that fights.
        let (aircraft, pilots) = (self.word(Pick::EnemyAircraft), &self.dials[Pick::EnemyPilot as usize]);
        let count = pilots.words.len();
        let usual = ["rookie", "swarmer"]
            .into_iter()
            .filter_map(|name| pilots.words.iter().position(|word| word == name))
            .filter(|_| !matches!(pick, Pick::EnemyPilot));
        let onward = (0..count).map(|step| turned(pilots.index, by * step as isize, count));
        let mut choices = onward.clone().take(1).chain(usual).chain(onward);
        if let Some(index) =
            choices.find(|index| self.library.check_pilot_suits(aircraft, &pilots.words[*index]).is_ok())
        {
            self.dials[Pick::EnemyPilot as usize].index = index;
        }
    }

    fn word(&self, pick: Pick) -> &str {
        let dial = &self.dials[pick as usize];
        dial.words.get(dial.index).map_or("none", String::as_str)
    }

    fn request(&self) -> Option<FlightRequest> {
        let side = |count: Pick, aircraft, pilot: &str| {
            vec![Flight {
                count: self.dials[count as usize].index as u32 + 1,
                aircraft: self.word(aircraft).into(),
                pilot: pilot.into(),
            }]
        };
        let enemy = self.word(Pick::EnemyPilot);
        let candidates =
            ["veteran", "swarmer"].into_iter().chain(self.library.pilots.keys().map(String::as_str));
        let friend = candidates
            .clone()
            .find(|pilot| self.library.check_pilot_suits(self.word(Pick::YourAircraft), pilot).is_ok())?;
        let mut blue = side(Pick::Wingmen, Pick::YourAircraft, friend);
        if blue[0].count > 1 && self.library.check_pilot_suits(&blue[0].aircraft, "wingman").is_ok() {
            blue.push(Flight { count: blue[0].count - 1, pilot: "wingman".into(), ..blue[0].clone() });
            blue[0].count = 1;
        }
        let skirmish =
            Skirmish { blue, red: side(Pick::Enemies, Pick::EnemyAircraft, enemy), ..Skirmish::default() };
        let mission = self.maps.get(self.dials[Pick::Map as usize].index)?.clone();
        Some(FlightRequest {
            mission,
            setup: Setup { skirmish: Some(skirmish), ..Setup::default() },
            seed: None,
        })
    }

    pub fn page(&self) -> Page {
        let kind =
            self.dials[Pick::Mission as usize].index.checked_sub(1).map(|index| MissionKind::VARIANTS[index]);
        let seed = self.dials[Pick::Number as usize].index as u64 + 1;
        let start = match kind {
            Some(kind) => Some(Row::new("Start", MenuCommand::Generate(kind, seed)).with_help(format!(
                "{} To keep it: boresight generate {kind} --seed {seed} --out FILE.rgs",
                kind.about()
            ))),
            None => self.request().map(|request| {
                Row::new("Start", MenuCommand::Brief(request.into()))
                    .with_help("The two sides meet head-on, and the last one flying wins.")
            }),
        };
        let is_shown = |pick: &&Pick| match pick {
            Pick::Mission => true,
            Pick::Number => kind.is_some(),
            _ => kind.is_none(),
        };
        let dial = |pick: &Pick| Row::new(pick, Choice::Pick(*pick)).showing(self.word(*pick));
        let dials = Pick::VARIANTS.iter().filter(is_shown).map(dial);
        Page::new(
            "INSTANT ACTION",
            "",
            start.into_iter().chain(dials).chain([Row::new("Back", Choice::Back)]),
        )
    }
}
