//! Decides when a run is over, and who won.

use super::{Snapshot, groups::Presence, story_progress::StoryProgress};
use crate::{
    frame::{Outcome, State, Verdict},
    run::standing::Standing,
    story::{Aim, Ending, Objective, Step},
    world::{AircraftId, Team},
};

impl StoryProgress {
    /// The verdict and its reason. When success and failure fall in the same tick, failure wins.
    pub(crate) fn decide(&self, now: &Snapshot) -> Option<(Verdict, String)> {
        // A removal takes effect after this tick's standings were taken.
        let remains = |id: usize| {
            now.standings[id].remains() && !self.groups.changes.contains(&(Presence::Remove, AircraftId(id)))
        };
        let [blue, red] = [Team::Blue, Team::Red]
            .map(|team| self.groups.aircraft_of(team).any(|(_, ids)| ids.clone().any(remains)));
        let is_decided = self.is_plain_fight && !(blue && red) && !now.missiles_chase;
        let failure = (self
            .player_lost(now)
            .or_else(|| self.asked_for(Ending::Failure))
            .or_else(|| self.failed_objective()))
        .or_else(|| (is_decided && !blue).then(|| self.how_blue_went(now).into()));
        let success = || {
            (self.asked_for(Ending::Success))
                .or_else(|| self.objectives_are_met().then(|| "Every primary objective is done.".into()))
                .or_else(|| is_decided.then(|| "The sky is yours.".into()))
        };
        let (outcome, winner, reason) = match failure {
            Some(reason) => (Outcome::Failure, (red || !self.is_plain_fight).then_some(Team::Red), reason),
            None => match success() {
                Some(reason) => (Outcome::Success, Some(Team::Blue), reason),
                None => self
                    .is_deadlocked(now)
                    .then(|| (Outcome::Failure, None, "Nobody can fire again.".into()))?,
            },
        };
        Some((Verdict { outcome, winner, seconds: now.seconds }, reason))
    }

    fn how_blue_went(&self, now: &Snapshot) -> &'static str {
        let has_withdrawn = self
            .groups
            .aircraft_of(Team::Blue)
            .any(|(_, ids)| now.of(ids).iter().any(|one| one.score.withdrew));
        if has_withdrawn { "Your side has nothing left to fight with." } else { "Your side was wiped out." }
    }

    /// Whether winning takes a kill, and nobody can fire again.
    fn is_deadlocked(&self, now: &Snapshot) -> bool {
        let needs_a_kill = || {
            self.primaries().any(|(objective, state)| {
                state == State::Open && matches!(objective.aim, Aim::Destroy { .. })
            }) && !self.story.steps().any(|(_, step)| step.wins())
        };
        self.groups.are_all_spent(now) && (self.is_plain_fight || needs_a_kill())
    }

    /// In a plain fight, the player's side may still win without them.
    fn player_lost(&self, now: &Snapshot) -> Option<String> {
        let score = now.standings.get(self.groups.player?)?.score;
        let words = match score.fate {
            _ if score.left_area => "You left the mission's area.",
            _ if self.is_plain_fight => return None,
            fate if fate.is_wreck() => score.as_the_players(),
            _ => return None,
        };
        Some(words.into())
    }

    fn asked_for(&self, wanted: Ending) -> Option<String> {
        self.endings.iter().find(|(ending, _)| *ending == wanted).map(|(_, reason)| reason.clone())
    }

    fn primaries(&self) -> impl Iterator<Item = (&Objective, State)> {
        let all = self
            .story
            .objectives
            .iter()
            .zip(&self.objectives)
            .map(|((_, objective), progress)| (objective, progress.state));
        all.filter(|(objective, _)| !objective.optional)
    }

    fn failed_objective(&self) -> Option<String> {
        let (objective, _) = self.primaries().find(|(_, state)| *state == State::Failed)?;
        Some(format!("Failed: {}", self.story.title_of(objective)))
    }

    fn objectives_are_met(&self) -> bool {
        self.primaries().any(|(_, state)| state == State::Done)
            && self.primaries().all(|(objective, state)| state == State::Done || objective.lasts())
    }

    /// The titles of the primary objectives that ran out of time.
    pub(crate) fn out_of_time(&self) -> Vec<String> {
        let all = self.story.objectives.iter().zip(&self.objectives);
        all.filter(|((_, objective), progress)| progress.ran_out && !objective.optional)
            .map(|((_, objective), _)| self.story.title_of(objective))
            .collect()
    }

    /// What a run that has not ended is waiting for, in words.
    pub(crate) fn still_open(&self, standings: &[Standing]) -> Vec<String> {
        let story = &self.story;
        let objectives = self.frame(standings).objectives.into_iter().filter(|objective| objective.primary);
        let mut open =
            Vec::from_iter(objectives.filter_map(|objective| match (objective.state, objective.count) {
                (State::Waiting, _) => Some(format!("objective {} was never activated", objective.name)),
                (State::Open, Some((count, of))) => {
                    Some(format!("objective {} is open, at {count} of {of}", objective.name))
                }
                (State::Open, None) => Some(format!("objective {} is open", objective.name)),
                _ => None,
            }));
        for ((node, trigger), progress) in story.triggers.iter().zip(&self.triggers) {
            if trigger.actions.iter().any(Step::wins) {
                open.push(format!(
                    "trigger {} {}",
                    story.name(*node),
                    if progress.times == 0 { "has not fired" } else { "is still waiting" }
                ));
            }
        }
        for (node, ids) in self.groups.aircraft_of(Team::Red).filter(|_| self.is_plain_fight) {
            let name = if node.is_some() { story.name(node) } else { "Red" };
            let count = |waiting| {
                standings[ids.clone()]
                    .iter()
                    .filter(|one| one.remains() && one.score.waiting == waiting)
                    .count()
            };
            open.extend((count(false) > 0).then(|| format!("{name} has {} still flying", count(false))));
            open.extend((count(true) > 0).then(|| format!("{name} has {} yet to arrive", count(true))));
        }
        open
    }
}
