use super::{
    Snapshot,
    groups::{Groups, Presence},
    objective_progress::{ObjectiveContext, ObjectiveProgress},
    timeline::Timeline,
    trigger_progress::TriggerProgress,
};
use crate::{
    frame::{Happening, State, StoryFrame, TimelineEntry, Verdict},
    pilot::{Assignment, Goal},
    run::{context::RunContext, standing::Standing},
    stats::Counters,
    story::{Ending, ObjectiveLink, Step, Story},
    world::AircraftId,
};
use std::sync::Arc;

/// How far one run has got with its story.
#[derive(Clone, Debug, Default)]
pub struct StoryProgress {
    pub(crate) story: Arc<Story>,
    pub(crate) seed: u64,
    pub(crate) groups: Groups,
    /// In the order of the story's.
    pub(crate) objectives: Vec<ObjectiveProgress>,
    pub(crate) triggers: Vec<TriggerProgress>,
    /// How triggers have asked for it to end.
    pub(crate) endings: Vec<(Ending, String)>,
    pub(crate) is_plain_fight: bool,
    /// Actions on the weather, the runways and the aircraft, for the mission to carry out.
    pub(crate) effects: Vec<Step>,
    pub(crate) counters: Arc<Counters>,
    /// Whether each condition of each trigger held in the last tick. It is empty unless the run explains itself.
    pub(crate) readings: Vec<Vec<bool>>,
    timeline: Timeline,
    end: Option<(Verdict, String)>,
}

impl StoryProgress {
    pub(crate) fn new(run: &RunContext) -> Self {
        let story = run.story.clone();
        let (mut objectives, mut triggers) = (
            vec![ObjectiveProgress::default(); story.objectives.len()],
            vec![TriggerProgress::default(); story.triggers.len()],
        );
        for (progress, (_, objective)) in objectives.iter_mut().zip(&story.objectives) {
            progress.state = if objective.waits { State::Waiting } else { State::Open };
        }
        triggers
            .iter_mut()
            .zip(&story.triggers)
            .for_each(|(progress, (node, _))| progress.forced = run.head_start.contains(node));
        Self {
            seed: run.seed,
            counters: run.counters.clone(),
            readings: vec![Vec::new(); if run.explains { triggers.len() } else { 0 }],
            groups: Groups::new(run),
            objectives,
            triggers,
            is_plain_fight: story.is_plain_fight(),
            story,
            ..Self::default()
        }
    }

    /// The steps of a tick. Every trigger is read before any acts, and fires at most once, so their order
    /// does not decide what fires, and those that set each other off take a tick each.
    pub(crate) fn advance(
        &mut self,
        now: &Snapshot,
        script_actions: &[Step],
        assignments: &mut Vec<Option<Assignment>>,
    ) -> Vec<(Presence, AircraftId)> {
        self.timeline.begin_tick(now.seconds);
        self.groups.advance(&self.story, now, assignments, &mut self.timeline);
        for action in script_actions {
            if self.end.is_none() {
                self.take(action, "A script", now);
            }
        }
        if self.end.is_none() && now.seconds > 0.0 {
            self.judge_objectives(now);
            self.read_triggers(now);
            self.run_triggers(now);
            self.groups.bring_in(&self.story, now, &mut self.timeline);
            self.end_if_decided(now);
        }
        self.steer_autopilot(now, assignments);
        std::mem::take(&mut self.groups.changes)
    }

    fn context(&self, index: usize) -> ObjectiveContext<'_> {
        ObjectiveContext {
            objective: &self.story.objectives[index].1,
            story: &self.story,
            groups: &self.groups,
        }
    }

    pub(crate) fn objective(&self, link: ObjectiveLink) -> Option<usize> {
        self.story.objectives.iter().position(|(node, _)| *node == link.0)
    }

    pub(crate) fn counter(&self, name: &str) -> i32 {
        self.counters.get(name.trim()).copied().unwrap_or(0)
    }

    fn judge_objectives(&mut self, now: &Snapshot) {
        for index in 0..self.objectives.len() {
            let mut progress = self.objectives[index];
            if progress.state == State::Open {
                let state = progress.judge(self.context(index), now);
                self.objectives[index] = progress;
                self.set_objective(index, state);
            }
        }
    }

    /// An objective that has ended stays so, but for one that is done and fails in the same tick.
    fn set_objective(&mut self, index: usize, state: State) {
        let (progress, seconds) = (&mut self.objectives[index], self.timeline.seconds);
        let words = match (progress.state, state) {
            (State::Waiting, State::Open) => "begins",
            (State::Waiting | State::Open, State::Done) => "is done",
            (State::Waiting | State::Open, State::Failed) => "fails",
            (State::Done, State::Failed) if progress.since_s == seconds => "fails",
            _ => return,
        };
        (progress.state, progress.since_s) = (state, seconds);
        self.timeline.note(Happening::Objective, self.story.name(self.story.objectives[index].0), words);
    }

    fn read_triggers(&mut self, now: &Snapshot) {
        for index in 0..self.triggers.len() {
            let ((node, trigger), before) = (&self.story.triggers[index], self.triggers[index]);
            if !self.readings.is_empty() {
                self.readings[index] = self.each_holds(&trigger.conditions, now, before.dice(index));
            }
            self.triggers[index] =
                before.next(index, trigger, now, |dice| self.all_hold(&trigger.conditions, now, dice));
            if before.running.is_none() && self.triggers[index].running.is_some() {
                self.timeline.note(Happening::Trigger, self.story.name(*node), "fires");
            }
        }
    }

    fn run_triggers(&mut self, now: &Snapshot) {
        let story = self.story.clone();
        for (index, (node, trigger)) in story.triggers.iter().enumerate() {
            while let Some((next, due_s)) =
                self.triggers[index].running.filter(|(_, due_s)| *due_s <= now.seconds + 1e-6)
            {
                let wait_s = trigger.actions.get(next).map(|step| self.take(step, story.name(*node), now));
                self.triggers[index].running = wait_s.map(|wait_s| (next + 1, due_s + wait_s));
            }
        }
    }

    /// Does one action of the named `trigger`, and returns the time to wait after it.
    fn take(&mut self, step: &Step, trigger: &str, now: &Snapshot) -> f64 {
        match step {
            Step::Radio { speaker, text } => self.timeline.note(Happening::Radio, speaker, text),
            Step::Spawn { group } => self.groups.call(*group),
            Step::Remove { group } => {
                self.groups.remove(*group);
                self.timeline.note(Happening::Group, self.story.name(group.0), "is removed");
            }
            Step::GiveOrder { group, order } => self.groups.give(*group, order),
            Step::ActivateObjective { objective } => self.set_linked(*objective, State::Open),
            Step::CompleteObjective { objective } => self.set_linked(*objective, State::Done),
            Step::FailObjective { objective } => self.set_linked(*objective, State::Failed),
            Step::SetFlag { name, on } => self.set_counter(name, (*on).into()),
            Step::SetCounter { name, value } => self.set_counter(name, *value),
            Step::AddToCounter { name, value } => {
                self.set_counter(name, self.counter(name).saturating_add(*value))
            }
            Step::SetWeather { .. } | Step::SetFailure { .. } | Step::SetRunway { .. } => {
                self.effects.push(step.clone())
            }
            Step::Wait { seconds } => return (*seconds).into(),
            Step::Checkpoint if self.groups.player.is_some_and(|id| now.standings[id].score.is_lost()) => {}
            Step::Checkpoint => self.timeline.note(Happening::Checkpoint, trigger, "sets a checkpoint"),
            Step::EndMission { ending, reason } if reason.trim().is_empty() => {
                self.endings.push((*ending, format!("{trigger}.")))
            }
            Step::EndMission { ending, reason } => self.endings.push((*ending, reason.clone())),
        }
        0.0
    }

    fn set_linked(&mut self, link: ObjectiveLink, state: State) {
        self.objective(link).into_iter().for_each(|index| self.set_objective(index, state));
    }

    fn set_counter(&mut self, name: &str, value: i32) {
        Arc::make_mut(&mut self.counters).insert(name.trim().into(), value);
    }

    fn end_if_decided(&mut self, now: &Snapshot) {
        let Some((verdict, reason)) = self.decide(now) else { return };
        for index in 0..self.objectives.len() {
            if verdict.outcome == crate::frame::Outcome::Success
                && self.objectives[index].state == State::Open
                && self.story.objectives[index].1.lasts()
            {
                self.set_objective(index, State::Done);
            }
        }
        self.timeline.note(Happening::End, &verdict.outcome.to_string(), &reason);
        self.end = Some((verdict, reason));
    }

    /// Sends the player's flight after a primary objective before an optional one, to do before it guards, and to land last.
    fn steer_autopilot(&self, now: &Snapshot, assignments: &mut [Option<Assignment>]) {
        let offers = (0..self.objectives.len()).filter_map(|index| {
            let (assignment, guards) = self.objectives[index].assignment(self.context(index), now)?;
            let lands = matches!(assignment.goal, Goal::Land(_));
            // A player who flies is guided down, and leads their flight themselves.
            (now.human.is_none() || lands)
                .then_some(((self.story.objectives[index].1.optional, guards, lands), assignment))
        });
        let Some(((_, assignment), flight)) =
            offers.min_by_key(|(rank, _)| *rank).zip(self.groups.free_players_flight())
        else {
            return;
        };
        let is_human_to_land = now.human.is_some_and(|id| now.standings[id].score.touchdown.is_none());
        let is_for_the_armed = matches!(assignment.goal, Goal::Attack(_) | Goal::Escort(_));
        for id in flight.filter(|id| {
            if is_human_to_land {
                now.human == Some(*id)
            } else {
                let one = &now.standings[*id];
                !(is_for_the_armed && (now.is_spent(one) || one.must_go_home))
            }
        }) {
            assignments[id] = Some(assignment.clone());
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.end.as_ref()?.0)
    }

    pub fn timeline(&self) -> &[TimelineEntry] {
        &self.timeline.entries
    }

    /// Whether the last tick set a checkpoint that there is any going on from.
    pub fn wants_checkpoint(&self) -> bool {
        self.end.is_none() && self.timeline.news.iter().any(|entry| entry.kind == Happening::Checkpoint)
    }

    /// The names of the triggers that have not fired.
    pub fn unfired(&self) -> impl Iterator<Item = &str> {
        self.story
            .trigger_names()
            .zip(&self.triggers)
            .filter(|(_, progress)| progress.times == 0)
            .map(|(name, _)| name)
    }

    pub(crate) fn frame(&self, standings: &[Standing]) -> StoryFrame {
        let objectives = self.objectives.iter().enumerate().map(|(index, progress)| {
            progress.frame(
                self.story.name(self.story.objectives[index].0),
                self.context(index),
                standings,
                self.timeline.seconds,
            )
        });
        StoryFrame {
            objectives: objectives.collect(),
            news: self.timeline.news.clone(),
            counters: self.counters.clone(),
            reason: self.end.as_ref().map_or(String::new(), |(_, reason)| reason.clone()),
        }
    }
}
