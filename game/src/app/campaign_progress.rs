//! The campaigns, and how far the player has got with them.

use super::flight_request::FlightRequest;
use crate::{
    options::{Logbook, Medal, Progress, Record},
    view::{
        hud::{FlightLog, Incident},
        text::clock,
    },
};
use boresight_sim::{
    files::{DataFolder, Fault},
    frame::{Fate, Frame, Outcome, State},
    pilot::Difficulty,
    simulate::{HeadStart, Setup},
    stats::{Campaign, Counters, Library, Unlock},
};
use std::path::PathBuf;

pub struct CampaignProgress {
    data: DataFolder,
    pub campaign: Campaign,
    /// Those in `data/campaigns` that load.
    pub others: Vec<Campaign>,
    /// The one whose page a mission was last chosen on. It goes before any other that has the same mission.
    pub chosen: Option<Campaign>,
    pub progress: Progress,
    /// The file of the mission of the day, once it has been made, and the name that its wins are kept under.
    pub daily: Option<(PathBuf, String)>,
    campaign_faults: Vec<Fault>,
}

/// A flight by the player's own hand, as it ended.
pub struct Sortie<'a> {
    pub frame: &'a Frame,
    pub log: &'a FlightLog,
    pub difficulty: Difficulty,
    pub has_retried: bool,
    /// The logbook has all before this game time already, from a defeat before the player went back to it.
    pub logged_s: f64,
}

/// What a flight has earned.
#[derive(Default)]
pub struct Honours {
    /// How its time, and its score, stand to the player's earlier ones.
    pub time: Option<String>,
    pub score: Option<String>,
    /// With what a better one would take.
    pub medal: Option<(Medal, Vec<&'static str>)>,
    pub unlocked: Vec<Unlock>,
}

/// "Interceptor, Dogfight loadout"
pub fn describe_unlock(unlock: &Unlock, library: &Library) -> String {
    match &*unlock.loadout {
        "" => library.label_of(&unlock.aircraft),
        loadout => format!("{}, {loadout} loadout", library.label_of(&unlock.aircraft)),
    }
}

impl Sortie<'_> {
    fn is_won(&self) -> bool {
        self.frame.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Success)
    }

    fn logbook(&self) -> Logbook {
        let score = self.frame.player().map(|own| own.score).unwrap_or_default();
        let [air_kills, surface_kills] =
            [false, true].map(|is_surface| self.log.count(Incident::Kill { is_surface }, self.logged_s));
        Logbook {
            flights: 1,
            wins: self.is_won().into(),
            seconds: (score.seconds_flown - self.logged_s).max(0.0),
            air_kills,
            surface_kills,
            landings: (score.fate == Fate::Landed).into(),
            aircraft_lost: score.fate.is_wreck().into(),
        }
    }

    fn record(&self) -> Option<Record> {
        let verdict = self.frame.verdict.filter(|_| self.is_won())?;
        let bonuses = self
            .frame
            .story
            .objectives
            .iter()
            .filter(|objective| !objective.primary && objective.state == State::Done);
        Some(Record {
            wins: 1,
            best_seconds: (10.0 * verdict.seconds).round() / 10.0,
            most_kills: self.frame.player()?.score.kills,
            most_optional_objectives: bonuses.count() as u32,
        })
    }
}

impl CampaignProgress {
    pub fn new(data: &DataFolder, progress: Progress) -> Self {
        let mut campaign = Self {
            data: data.clone(),
            campaign: Campaign::default(),
            others: Vec::new(),
            progress,
            chosen: None,
            daily: None,
            campaign_faults: Vec::new(),
        };
        campaign.read_campaign();
        campaign
    }

    /// A broken file leaves the campaign as it was.
    pub fn read_campaign(&mut self) {
        self.campaign_faults =
            Vec::from_iter(Campaign::of(&self.data).map(|campaign| self.campaign = campaign).err());
        let read = |path: PathBuf| {
            Campaign::read(&path, &self.data).map_err(|fault| self.campaign_faults.push(fault)).ok()
        };
        self.others = Campaign::other_paths_in(&self.data).filter_map(read).collect();
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.campaign_faults.iter().chain(self.progress.fault())
    }

    pub fn all(&self) -> impl Iterator<Item = &Campaign> {
        [&self.campaign].into_iter().chain(&self.others)
    }

    /// The name in `data/missions` of what `request` flies, if it is flown as its designer made it.
    fn name_of(&self, request: &FlightRequest) -> Option<String> {
        let (path, Setup { skirmish, head_start, counters, .. }) =
            (request.mission.canonicalize().ok()?, &request.setup);
        let daily = self.daily.clone().map(|(path, name)| (name, path));
        let (name, _) = (self.data.list("missions", "rgs").into_iter().chain(daily))
            .find(|(_, known)| known.canonicalize().is_ok_and(|known| known == path))?;
        Some(name)
            .filter(|_| skirmish.is_none() && *head_start == HeadStart::default() && counters.is_empty())
    }

    /// The same, and the campaign that it is flown in.
    fn place_of(&self, request: &FlightRequest) -> Option<(String, &Campaign)> {
        let name = self.name_of(request)?;
        self.chosen
            .iter()
            .chain(self.all())
            .find(|campaign| campaign.missions.contains(&name))
            .map(|campaign| (name, campaign))
    }

    /// The flags and counters that earlier missions have left for `request`.
    pub fn flags_for(&self, request: &FlightRequest) -> Option<Counters> {
        let (name, campaign) = self.place_of(request)?;
        campaign
            .course(&self.progress.records().flags)
            .find(|(mission, ..)| **mission == name)
            .map(|(_, flags, _)| flags)
    }

    /// What the player has unlocked in the campaign of `request`.
    pub fn unlocks_for(&self, request: &FlightRequest) -> impl Iterator<Item = &Unlock> {
        let all = self.place_of(request).into_iter().flat_map(|(_, campaign)| &campaign.unlocks);
        all.filter(|unlock| self.progress.of(&unlock.after).is_some())
    }

    /// Saves how a flight ended, and says what is new about it.
    pub fn note(&mut self, request: &FlightRequest, sortie: &Sortie) -> Honours {
        let Some(name) = self.name_of(request) else {
            self.progress.change(|records| records.logbook.add(sortie.logbook()));
            return Honours::default();
        };
        let (story, win, before) = (&sortie.frame.story, sortie.record(), self.progress.of(&name));
        let (start, best_score) =
            (self.flags_for(request), self.progress.records().scores.get(&name).copied());
        let is_new = |(flag, value): &(String, i32)| {
            Campaign::carries(flag)
                && start.as_ref().is_some_and(|start| start.get(flag).unwrap_or(&0) != value)
        };
        let left = Counters::from_iter((*story.counters).clone().into_iter().filter(is_new));
        let unlocks = self.place_of(request).into_iter().flat_map(|(_, campaign)| &campaign.unlocks);
        let honours = Honours {
            time: win.map(|win| match before {
                None => "your first win".into(),
                Some(old) if win.best_seconds < old.best_seconds => "a new best".into(),
                Some(old) => format!("your best is {}", clock(old.best_seconds)),
            }),
            score: story.score().map(|score| match best_score {
                Some(best) if best >= score => format!("your best is {best}"),
                _ => "a new best".into(),
            }),
            medal: win.map(|_| Medal::earned(sortie.frame, &sortie.log.wingmen, sortie.has_retried)),
            unlocked: unlocks
                .filter(|unlock| unlock.after == name && win.is_some() && before.is_none())
                .cloned()
                .collect(),
        };
        self.progress.change(|records| {
            records.logbook.add(sortie.logbook());
            records.scores.extend(
                story.score().max(records.scores.get(&name).copied()).map(|best| (name.clone(), best)),
            );
            if let Some((win, (medal, _))) = win.zip(honours.medal.as_ref()) {
                records.add_win(&name, win, (*medal, sortie.difficulty));
                records.flags.insert(name.clone(), left);
                records.flags.retain(|_, flags| !flags.is_empty());
            }
        });
        honours
    }

    pub fn request(&self, mission: &str) -> Option<FlightRequest> {
        Some(FlightRequest {
            mission: self.data.mission(mission.as_ref()).ok()?,
            setup: Setup::default(),
            seed: None,
        })
    }

    /// What comes after `request` in its campaign. After the last lesson, that is the main campaign.
    pub fn after(&self, request: &FlightRequest) -> Option<FlightRequest> {
        let (name, campaign) = self.place_of(request)?;
        let main = self.campaign.missions.first().filter(|_| campaign.lessons && *campaign != self.campaign);
        self.request(campaign.after(&name, &self.progress.records().flags).or(main)?)
    }

    /// The same, if `request` is a lesson.
    pub fn after_lesson(&self, request: &FlightRequest) -> Option<FlightRequest> {
        self.place_of(request).filter(|(_, campaign)| campaign.lessons).and_then(|_| self.after(request))
    }
}
