//! What can happen in a story at all. It errs toward yes, so that what it rules out is really out.

use super::survey::MissionSurvey;
use crate::stats::Campaign;
use crate::{
    story::{Aim, Compare, Condition, GroupLink, Objective, Repeat, Step, Trigger, ZoneLink, links_in},
    world::Shape,
};
use fyrox::{
    core::pool::Handle,
    fxhash::{FxHashMap, FxHashSet},
    scene::node::Node,
};
use std::collections::VecDeque;

/// No flight gets anywhere faster than this.
const FASTEST_MPS: f64 = 1000.0;

/// Something that can come about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Possibility<'a> {
    Fires(Handle<Node>),
    /// An objective, in whatever way.
    IsDone(Handle<Node>),
    TriggerCompletes(Handle<Node>),
    TriggerActivates(Handle<Node>),
    /// A flag or a counter is made anything but 0.
    IsRaised(&'a str),
    TriggerWins,
}

/// What a trigger or an objective waits on: a group, an objective, a flag or a counter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject<'a> {
    Node(Handle<Node>),
    Name(&'a str),
}

pub(super) struct Reachable<'a> {
    survey: &'a MissionSurvey<'a>,
    possible: FxHashSet<Possibility<'a>>,
    /// The waves of each group that triggers can call.
    calls: FxHashMap<Handle<Node>, u32>,
}

/// For each subject, the triggers and then the objectives that wait on it, by their places in the story.
fn waiting_on<'a>(survey: &MissionSurvey<'a>) -> FxHashMap<Subject<'a>, Vec<usize>> {
    let nodes = |links: Vec<(_, Handle<Node>)>| links.into_iter().map(|(_, node)| Subject::Node(node));
    let triggers = survey.story.triggers.iter().map(|(_, trigger)| {
        let names =
            trigger.conditions.iter().flat_map(Condition::with_parts).filter_map(
                |condition| match condition {
                    Condition::Flag { name } | Condition::Counter { name, .. } => {
                        Some(Subject::Name(name.trim()))
                    }
                    _ => None,
                },
            );
        Vec::from_iter(names.chain(nodes(links_in(&trigger.conditions))))
    });
    let objectives = survey.story.objectives.iter().map(|(node, objective)| {
        Vec::from_iter(nodes(links_in(&objective.aim)).chain([Subject::Node(*node)]))
    });
    let mut waiting = FxHashMap::<_, Vec<_>>::default();
    for (place, subjects) in triggers.chain(objectives).enumerate() {
        subjects.into_iter().for_each(|subject| waiting.entry(subject).or_default().push(place));
    }
    waiting
}

impl<'a> Reachable<'a> {
    /// Each trigger and objective is looked at again only when what it waits on has changed.
    pub fn new(survey: &'a MissionSurvey<'a>) -> Self {
        let (triggers, objectives, waiting) =
            (&survey.story.triggers, &survey.story.objectives, waiting_on(survey));
        let mut known = Self { survey, possible: FxHashSet::default(), calls: FxHashMap::default() };
        let mut due = VecDeque::from_iter(0..triggers.len() + objectives.len());
        // A condition that can hold always can, so it is not asked twice.
        let mut unproven =
            Vec::from_iter(triggers.iter().map(|(_, trigger)| trigger.conditions.iter().peekable()));
        while let Some(place) = due.pop_front() {
            let changed = match triggers.get(place) {
                Some((node, trigger)) => {
                    while unproven[place].next_if(|condition| known.can_hold(condition)).is_some() {}
                    let fires =
                        unproven[place].peek().is_none() && known.possible.insert(Possibility::Fires(*node));
                    Vec::from_iter(
                        trigger
                            .actions
                            .iter()
                            .take_while(|_| fires)
                            .filter_map(|step| known.take(step, trigger)),
                    )
                }
                None => {
                    let (node, objective) = &objectives[place - triggers.len()];
                    let is_new = known.obstacle_to(*node, objective).is_none()
                        && known.possible.insert(Possibility::IsDone(*node));
                    Vec::from_iter(is_new.then_some(Subject::Node(*node)))
                }
            };
            due.extend(changed.iter().filter_map(|subject| waiting.get(subject)).flatten());
        }
        known
    }

    /// Takes in that `step` of `trigger` can happen, and gives what that changes.
    fn take(&mut self, step: &'a Step, trigger: &Trigger) -> Option<Subject<'a>> {
        let (possibility, subject) = match step {
            Step::Spawn { group } => {
                let before = self.waves(*group);
                let calls = self.calls.entry(group.0).or_default();
                *calls = calls.saturating_add(if trigger.repeat == Repeat::Once { 1 } else { before.1 });
                return (self.waves(*group) != before).then_some(Subject::Node(group.0));
            }
            Step::CompleteObjective { objective } => {
                (Possibility::TriggerCompletes(objective.0), Some(Subject::Node(objective.0)))
            }
            Step::ActivateObjective { objective } => {
                (Possibility::TriggerActivates(objective.0), Some(Subject::Node(objective.0)))
            }
            _ if step.wins() => (Possibility::TriggerWins, None),
            _ => raised(step).map(|name| (Possibility::IsRaised(name), Some(Subject::Name(name))))?,
        };
        self.possible.insert(possibility).then_some(subject)?
    }

    fn allows(&self, possibility: Possibility) -> bool {
        let possible: &FxHashSet<Possibility> = &self.possible;
        possible.contains(&possibility)
            || matches!(possibility, Possibility::IsRaised(name) if self.survey.has_custom_scripts || Campaign::carries(name))
    }

    pub fn can_fire(&self, trigger: Handle<Node>) -> bool {
        self.allows(Possibility::Fires(trigger))
    }

    pub fn can_win_by_trigger(&self) -> bool {
        self.allows(Possibility::TriggerWins)
    }

    /// How many of a group's waves can come, and how many it has.
    pub fn waves(&self, link: GroupLink) -> (u32, u32) {
        let Some(waves) = self.survey.story.group(link).map(|group| group.waves) else { return (1, 1) };
        let called = self.calls.get(&link.0).unwrap_or(&0).saturating_add(u32::from(!waves.waits));
        (if called > 0 && waves.replaces { waves.count } else { called.min(waves.count) }, waves.count)
    }

    fn can_lose(&self, group: GroupLink, percent: f32) -> bool {
        let (coming, all) = self.waves(group);
        coming > 0 && 100.0 * coming as f32 >= (percent - 0.5) * all as f32
    }

    fn can_hold(&self, condition: &Condition) -> bool {
        match condition {
            Condition::InZone { group, .. }
            | Condition::OutOfZone { group, .. }
            | Condition::WaypointReached { group, .. }
            | Condition::Altitude { group, .. }
            | Condition::Speed { group, .. }
            | Condition::Detected { group }
            | Condition::Locked { group }
            | Condition::FiredUpon { group }
            | Condition::HasFired { group, .. }
            | Condition::FlightState { group, .. } => self.waves(*group).0 > 0,
            Condition::Destroyed { group, percent } | Condition::Damaged { group, percent } => {
                self.can_lose(*group, *percent)
            }
            // One that lasts is done only once the mission is won.
            Condition::ObjectiveDone { objective }
                if self.survey.objective(objective.0).is_some_and(Objective::lasts) =>
            {
                self.allows(Possibility::TriggerCompletes(objective.0))
            }
            Condition::ObjectiveDone { objective } => self.allows(Possibility::IsDone(objective.0)),
            Condition::Flag { name } => self.allows(Possibility::IsRaised(name.trim())),
            Condition::Counter { name, is, value } => {
                Compare::holds(*is, 0.0, (*value).into()) || self.allows(Possibility::IsRaised(name.trim()))
            }
            Condition::All { conditions } => conditions.iter().all(|part| self.can_hold(part)),
            Condition::Any { conditions } => conditions.iter().any(|part| self.can_hold(part)),
            Condition::Time { .. }
            | Condition::Chance { .. }
            | Condition::ObjectiveFailed { .. }
            | Condition::Not { .. } => true,
        }
    }

    /// Why an objective cannot be completed, if it cannot.
    pub fn obstacle_to(&self, node: Handle<Node>, objective: &Objective) -> Option<String> {
        let name = |group: &GroupLink| self.survey.story.name(group.0);
        match &objective.aim {
            _ if self.allows(Possibility::TriggerCompletes(node)) => None,
            _ if objective.waits && !self.allows(Possibility::TriggerActivates(node)) => {
                Some("no trigger that can fire activates it".into())
            }
            Aim::ByTrigger => Some("no trigger that can fire completes it".into()),
            Aim::Destroy { group, .. } | Aim::Reach { group, .. } if self.waves(*group).0 == 0 => {
                Some(format!("{} never arrives", name(group)))
            }
            Aim::Destroy { group, percent } if !self.can_lose(*group, *percent) => {
                Some(format!("too few waves of {} arrive", name(group)))
            }
            Aim::Destroy { group, .. } => self
                .survey
                .is_untouchable(group.0)
                .then(|| format!("nothing on the other side can hurt {}", name(group))),
            Aim::Reach { group, zone } => self.out_of_reach(*group, *zone, objective),
            Aim::Gates { gates } if gates.is_empty() => Some("it has no gates".into()),
            Aim::Gates { gates } => {
                let player = GroupLink(self.survey.player?.node);
                gates.iter().find_map(|gate| self.out_of_reach(player, *gate, objective))
            }
            Aim::Land { .. } => {
                let player = self.survey.player?;
                self.survey
                    .library
                    .aircraft(&player.aircraft)
                    .ok()?
                    .gear
                    .is_none()
                    .then(|| format!("`{}` has no gear", player.aircraft))
            }
            Aim::Protect { .. } | Aim::Survive => None,
        }
    }

    fn out_of_reach(&self, group: GroupLink, zone: ZoneLink, objective: &Objective) -> Option<String> {
        let (area, leader, name) =
            (self.survey.story.area(zone)?, self.survey.leader(group.0)?, self.survey.story.name(zone.0));
        let distance_m = (area.centre - leader.position).xz().norm() - area.radius_m;
        let drives = self.survey.library.unit(&leader.aircraft).is_ok_and(|unit| unit.top_speed_mps > 0.0)
            && self.survey.follows_a_route(group.0);
        let is_buried = area.top_m() < self.survey.ground.height_m(area.centre)
            && (area.shape == Shape::Gate
                || area.outline().concat().iter().all(|point| self.survey.ground.clearance_m(*point) < 0.0));
        let limit_s = f64::from(objective.time_limit_s);
        match () {
            _ if is_buried => Some(format!("{name} is under the ground")),
            _ if !leader.surface
                && self
                    .survey
                    .boundary
                    .is_some_and(|boundary| boundary.margin_m(area.centre) < -area.radius_m) =>
            {
                Some(format!("{name} is outside the boundary"))
            }
            _ if leader.surface && distance_m > 0.0 && !drives => {
                Some(format!("{} does not move", self.survey.story.name(group.0)))
            }
            _ if !objective.waits && limit_s > 0.0 && distance_m > FASTEST_MPS * limit_s => {
                Some(format!("{name} is {distance_m:.0} m away, too far for {limit_s} s"))
            }
            _ => None,
        }
    }
}

/// The flag or counter that `step` can make anything but 0.
pub(super) fn raised(step: &Step) -> Option<&str> {
    match step {
        Step::SetFlag { name, on: true } => Some(name.trim()),
        Step::SetCounter { name, value } | Step::AddToCounter { name, value } if *value != 0 => {
            Some(name.trim())
        }
        _ => None,
    }
}
