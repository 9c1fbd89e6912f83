//! The campaign, and how far the player has got with it.

use super::flight_request::FlightRequest;
use crate::{
    options::{Progress, Record},
    view::text::clock,
};
use boresight_sim::{
    files::{DataFolder, Fault},
    frame::{Frame, Outcome, State},
    simulate::{HeadStart, Setup},
    stats::Campaign,
};
use std::path::PathBuf;

pub struct CampaignProgress {
    data: DataFolder,
    pub campaign: Campaign,
    /// Those in `data/campaigns` that load.
    pub others: Vec<Campaign>,
    pub progress: Progress,
    campaign_faults: Vec<Fault>,
}

impl CampaignProgress {
    pub fn new(data: &DataFolder, progress: Progress) -> Self {
        let mut campaign = Self {
            data: data.clone(),
            campaign: Campaign::default(),
            others: Vec::new(),
            progress,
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

    /// The name in `data/missions` of what `request` flies, if it is flown as its designer made it.
    fn name_of(&self, request: &FlightRequest) -> Option<String> {
        let path = request.mission.canonicalize().ok()?;
        let (name, _) = self
            .data
            .list("missions", "rgs")
            .into_iter()
            .find(|(_, known)| known.canonicalize().is_ok_and(|known| known == path))?;
        Some(name)
            .filter(|_| request.setup.skirmish.is_none() && request.setup.head_start == HeadStart::default())
    }

    /// Notes how a flight by the player's own hand ended, and says what is new about it.
    pub fn note(&mut self, request: &FlightRequest, frame: &Frame) -> Option<String> {
        let (name, verdict) =
            (self.name_of(request)?, frame.verdict.filter(|verdict| verdict.outcome == Outcome::Success)?);
        let bonuses = frame
            .story
            .objectives
            .iter()
            .filter(|objective| !objective.primary && objective.state == State::Done);
        let best_seconds = (10.0 * verdict.seconds).round() / 10.0;
        let before = self.progress.of(&name);
        self.progress.add(
            &name,
            Record {
                wins: 1,
                best_seconds,
                most_kills: frame.player()?.score.kills,
                most_optional_objectives: bonuses.count() as u32,
            },
        );
        Some(match before {
            None => "your first win".into(),
            Some(old) if best_seconds < old.best_seconds => "a new best".into(),
            Some(old) => format!("your best is {}", clock(old.best_seconds)),
        })
    }

    /// What comes after `request` in its campaign.
    pub fn after(&self, request: &FlightRequest) -> Option<FlightRequest> {
        let name = self.name_of(request)?;
        let next =
            [&self.campaign].into_iter().chain(&self.others).find_map(|campaign| campaign.after(&name))?;
        let mission = self.data.mission(next.as_ref()).ok()?;
        Some(FlightRequest { mission, setup: Setup::default(), seed: None })
    }
}
