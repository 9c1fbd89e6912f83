//! How far an objective has got.

use super::{Snapshot, groups::Groups, snapshot::share_of};
use crate::{
    frame::{Fate, ObjectiveFrame, Sign, State},
    pilot::{Assignment, Engage, Goal},
    run::standing::Standing,
    story::{Aim, Objective, Story},
    world::{Ids, RunwayState},
};

/// The autopilot fights off aircraft this near while it goes about an objective, and this near whom it protects.
const DEFENCE_M: (f64, f64) = (3000.0, 6000.0);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ObjectiveProgress {
    pub state: State,
    pub since_s: f64,
    /// It failed for no other cause than its time limit.
    pub ran_out: bool,
    gates_passed: usize,
}

/// One objective in a run.
pub(crate) struct ObjectiveContext<'a> {
    pub objective: &'a Objective,
    pub story: &'a Story,
    pub groups: &'a Groups,
}

fn lost(members: &[Standing]) -> usize {
    members.iter().filter(|one| one.score.is_lost()).count()
}

impl ObjectiveProgress {
    /// What an open objective comes to in this tick. Being done in the last tick of its time counts.
    pub fn judge(
        &mut self,
        ObjectiveContext { objective, story, groups }: ObjectiveContext,
        now: &Snapshot,
    ) -> State {
        let (done, failed) = match &objective.aim {
            Aim::Destroy { group, percent } => {
                let members = now.of(&groups.ids(*group));
                let needed = share_of(members.len(), *percent);
                (lost(members) >= needed, members.iter().filter(|one| !one.score.removed).count() < needed)
            }
            Aim::Protect { group, percent } => {
                let members = now.of(&groups.ids(*group));
                (false, members.len() - lost(members) < share_of(members.len(), *percent))
            }
            Aim::Reach { group, zone } => {
                let ids = groups.ids(*group);
                (
                    story.area(*zone).is_some_and(|area| now.fighting(&ids).any(|one| one.is_in(area))),
                    !now.of(&ids).iter().any(Standing::remains),
                )
            }
            Aim::Gates { gates } => {
                let next = gates.get(self.gates_passed).and_then(|gate| story.area(*gate));
                let player = groups.player.and_then(|id| now.standings.get(id));
                self.gates_passed +=
                    usize::from(next.zip(player).is_some_and(|(gate, player)| player.is_in(gate)));
                (!gates.is_empty() && self.gates_passed == gates.len(), false)
            }
            Aim::Survive => (
                false,
                groups
                    .player
                    .and_then(|id| now.standings.get(id))
                    .is_none_or(|player| player.score.is_lost()),
            ),
            Aim::ByTrigger => (false, false),
            Aim::Land { runway } => {
                let landed = groups
                    .player
                    .and_then(|id| now.standings.get(id))
                    .filter(|player| player.score.fate == Fate::Landed);
                let is_fogbound = |strip| now.runways.of(strip, now.ground) == RunwayState::Fogbound;
                let is_in_fog = landed.is_some_and(|player| {
                    now.ground.runways.iter().any(|strip| strip.bears(player.position) && is_fogbound(strip))
                });
                let is_there = landed.is_some_and(|player| {
                    story.runway(*runway).iter().chain(&now.cleared).any(|strip| strip.bears(player.position))
                });
                (is_there && !is_in_fog, is_in_fog)
            }
        };
        let time_is_up = self.left_s(objective, now.seconds).is_some_and(|left_s| left_s <= 1e-9);
        self.ran_out = time_is_up && !done && !failed && !objective.is_passive();
        match () {
            _ if done => State::Done,
            _ if failed || self.ran_out => State::Failed,
            _ if time_is_up => State::Done,
            _ => State::Open,
        }
    }

    fn left_s(&self, objective: &Objective, seconds: f64) -> Option<f64> {
        (objective.time_limit_s > 0.0 && self.state == State::Open)
            .then(|| self.since_s + f64::from(objective.time_limit_s) - seconds)
    }

    fn sign(&self, ObjectiveContext { objective, story, groups }: &ObjectiveContext) -> Option<Sign> {
        let gate = |gates: &[_], index| story.area(*gates.get(index)?).copied();
        match &objective.aim {
            _ if self.state != State::Open => None,
            Aim::Destroy { group, .. } => Some(Sign::Destroy(groups.ids(*group))),
            Aim::Protect { group, .. } => Some(Sign::Protect(groups.ids(*group))),
            Aim::Reach { zone, .. } => Some(Sign::Zones(*story.area(*zone)?, None)),
            Aim::Gates { gates } => {
                Some(Sign::Zones(gate(gates, self.gates_passed)?, gate(gates, self.gates_passed + 1)))
            }
            Aim::Land { runway } => story.runway(*runway).map(Sign::Runway),
            Aim::Survive | Aim::ByTrigger => None,
        }
    }

    /// What the autopilot can do for it now, and whether that only keeps things as they are.
    pub fn assignment(&self, context: ObjectiveContext, now: &Snapshot) -> Option<(Assignment, bool)> {
        let flight = context.groups.free_players_flight()?;
        let escort = |ids| (Assignment::new(Goal::Escort(ids), Engage::InRange, DEFENCE_M.1), true);
        let errand = |goal| (Assignment::new(goal, Engage::WhenAttacked, DEFENCE_M.0), false);
        let others = |ids: Ids| {
            Some(ids).filter(|ids| !ids.contains(&flight.start) && now.fighting(ids).next().is_some())
        };
        match (self.sign(&context)?, &context.objective.aim) {
            (_, Aim::Destroy { group, .. })
                if !now.fighting(&flight).any(|one| context.groups.can_attack(one, *group, now)) =>
            {
                None
            }
            (Sign::Destroy(ids), _) => others(ids).map(Goal::Attack).map(errand),
            (Sign::Protect(ids), _) => others(ids).map(escort),
            (_, Aim::Reach { group, .. }) if !context.groups.ids(*group).contains(&flight.start) => {
                others(context.groups.ids(*group)).map(escort)
            }
            (Sign::Runway(strip), _) => Some(errand(Goal::Land(strip))),
            (Sign::Zones(area, _), _) => Some(errand(Goal::Enter(area))),
        }
    }

    pub fn frame(
        &self,
        name: &str,
        context: ObjectiveContext,
        standings: &[Standing],
        seconds: f64,
    ) -> ObjectiveFrame {
        let (objective, members) =
            (context.objective, |group| standings.get(context.groups.ids(group)).unwrap_or_default());
        let count = match objective.aim {
            Aim::Destroy { group, percent } => {
                Some((lost(members(group)), share_of(members(group).len(), percent)))
            }
            Aim::Protect { group, .. } => {
                Some((members(group).len() - lost(members(group)), members(group).len()))
            }
            Aim::Gates { ref gates } => Some((self.gates_passed, gates.len())),
            _ => None,
        };
        ObjectiveFrame {
            name: name.into(),
            title: context.story.title_of(objective),
            primary: !objective.optional,
            hidden: objective.hidden,
            state: self.state,
            count: count.filter(|(_, of)| *of > 1).map(|(count, of)| (count.min(of), of)),
            left_s: self.left_s(objective, seconds),
            sign: self.sign(&context),
        }
    }
}
