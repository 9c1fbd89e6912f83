//! A story in plain words.

use super::{
    Aim, Compare, Condition, Ending, Objective, Order, Repeat, Step, Story, Task, Trigger, Who,
    contents::Group,
};
use crate::pilot::{AttackPlan, AttackProfile, Engage};
use fyrox::{core::pool::Handle, scene::node::Node};

/// What one node does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sentence {
    /// The node.
    pub node: Handle<Node>,
    /// What kind of node it is, and its name.
    pub heading: String,
    /// What it does.
    pub text: String,
}

fn compared(is: Compare) -> &'static str {
    match is {
        Compare::AtLeast => "at least",
        Compare::Below => "below",
        Compare::Exactly => "exactly",
    }
}

fn lasting(seconds: f32) -> String {
    if seconds > 0.0 { format!(" for {seconds} s") } else { String::new() }
}

fn attack_words(plan: &AttackPlan) -> String {
    let profile = match plan.profile {
        AttackProfile::Auto => None,
        AttackProfile::Level => Some("level"),
        AttackProfile::Dive => Some("diving"),
        AttackProfile::LowPopUp => Some("popping up"),
        AttackProfile::Strafe => Some("strafing"),
    };
    let parts = [
        profile.map(String::from),
        (plan.height_m > 0.0).then(|| format!("from {} m", plan.height_m)),
        (plan.heading_deg > 0.0).then(|| format!("heading {:03.0}", plan.heading_deg)),
        (plan.passes > 0)
            .then(|| format!("{} {}", plan.passes, if plan.passes == 1 { "pass" } else { "passes" })),
    ];
    let words = Vec::from_iter(parts.into_iter().flatten()).join(", ");
    if words.is_empty() { words } else { format!(" ({words})") }
}

fn joined<T>(items: &[T], between: &str, none: &str, words: impl Fn(&T) -> String) -> String {
    if items.is_empty() { none.into() } else { Vec::from_iter(items.iter().map(words)).join(between) }
}

impl Story {
    /// Its objectives, its triggers, and the groups that have orders or waves.
    pub fn sentences(&self) -> Vec<Sentence> {
        let sentence =
            |kind: &str, node: Handle<Node>, text| Sentence { node, heading: self.titled(kind, node), text };
        (self
            .objectives
            .iter()
            .map(|(node, objective)| sentence("Objective", *node, self.objective_words(objective))))
        .chain(
            self.triggers
                .iter()
                .map(|(node, trigger)| sentence("Trigger", *node, self.trigger_words(trigger))),
        )
        .chain(
            self.groups
                .iter()
                .filter_map(|group| Some(sentence("Group", group.node, self.group_words(group)?))),
        )
        .collect()
    }

    /// What the player reads for `objective`.
    pub(crate) fn title_of(&self, objective: &Objective) -> String {
        if objective.title.trim().is_empty() { self.aim_words(objective) } else { objective.title.clone() }
    }

    fn titled(&self, kind: &str, node: Handle<Node>) -> String {
        if self.name(node).starts_with(kind) {
            self.name(node).into()
        } else {
            format!("{kind} {}", self.name(node))
        }
    }

    fn share(&self, percent: f32, group: Handle<Node>) -> String {
        if percent >= 100.0 { self.name(group).into() } else { format!("{percent}% of {}", self.name(group)) }
    }

    fn aim_words(&self, objective: &Objective) -> String {
        match &objective.aim {
            Aim::Destroy { group, percent } => format!("Destroy {}", self.share(*percent, group.0)),
            Aim::Protect { group, percent } => format!("Keep {} alive", self.share(*percent, group.0)),
            Aim::Reach { group, zone } => format!("Get {} to {}", self.name(group.0), self.name(zone.0)),
            Aim::Gates { gates } => {
                format!("Fly through {}", joined(gates, ", ", "no gates", |gate| self.name(gate.0).into()))
            }
            Aim::Survive => "Survive".into(),
            Aim::Land { runway } => format!("Land on {}", self.name(runway.0)),
            Aim::ByTrigger => "Follow your orders".into(),
        }
    }

    fn objective_words(&self, objective: &Objective) -> String {
        let aim = if objective.aim == Aim::ByTrigger {
            "A trigger completes it".into()
        } else {
            self.aim_words(objective)
        };
        let limit = match objective.time_limit_s {
            seconds if seconds > 0.0 && !objective.is_passive() => format!(" within {seconds} s"),
            seconds => lasting(seconds),
        };
        let notes = [
            (true, if objective.optional { "Optional" } else { "Primary" }),
            (objective.hidden, "hidden"),
            (objective.waits, "once activated"),
        ];
        format!(
            "{aim}{limit}. {}.",
            Vec::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note))).join(", ")
        )
    }

    fn trigger_words(&self, trigger: &Trigger) -> String {
        let opening = match trigger.repeat {
            Repeat::Once => "When",
            Repeat::EveryTime => "Every time",
            Repeat::WhileItHolds => "Over and over while",
        };
        let conditions = joined(&trigger.conditions, " and ", "the mission is on", |condition| {
            self.condition_words(condition)
        });
        let actions = joined(&trigger.actions, "; ", "do nothing", |step| self.step_words(step));
        format!("{opening} {conditions}: {actions}{}", if actions.ends_with('"') { "" } else { "." })
    }

    pub(crate) fn condition_words(&self, condition: &Condition) -> String {
        let name = |node| self.name(node);
        let some = |who, node| format!("{}{}", if who == Who::All { "all of " } else { "" }, name(node));
        let list = |conditions: &[Condition], between, none| {
            joined(conditions, between, none, |part| self.condition_words(part))
        };
        match condition {
            Condition::Time { seconds } => format!("{seconds} s have passed"),
            Condition::InZone { group, zone, who } => {
                format!("{} is in {}", some(*who, group.0), name(zone.0))
            }
            Condition::OutOfZone { group, zone, who } => {
                format!("{} is outside {}", some(*who, group.0), name(zone.0))
            }
            Condition::Destroyed { group, percent } => {
                format!("{} is destroyed", self.share(*percent, group.0))
            }
            Condition::Damaged { group, percent } => {
                format!("{} has lost {percent}% of its health", name(group.0))
            }
            Condition::WaypointReached { group, waypoint } => {
                format!("{} has reached {}", name(group.0), name(waypoint.0))
            }
            Condition::ObjectiveDone { objective } => format!("{} is done", name(objective.0)),
            Condition::ObjectiveFailed { objective } => format!("{} has failed", name(objective.0)),
            Condition::Altitude { group, is, metres, above_ground } => {
                format!(
                    "{} is {} {metres} m over the {}",
                    name(group.0),
                    compared(*is),
                    if *above_ground { "ground" } else { "sea" }
                )
            }
            Condition::Speed { group, is, speed_mps } => {
                format!("the speed of {} is {} {speed_mps} m/s", name(group.0), compared(*is))
            }
            Condition::FlightState { group, state } => format!("the state of {} is {state:?}", name(group.0)),
            Condition::Detected { group } => format!("{} is detected", name(group.0)),
            Condition::Locked { group } => format!("{} is locked", name(group.0)),
            Condition::FiredUpon { group } => format!("{} is fired upon", name(group.0)),
            Condition::HasFired { group, munition } => {
                format!("{} has used a {}", name(group.0), munition.as_ref().to_lowercase())
            }
            Condition::Flag { name } => format!("the flag \"{name}\" is on"),
            Condition::Counter { name, is, value } => {
                format!("the counter \"{name}\" is {} {value}", compared(*is))
            }
            Condition::Chance { percent } => format!("a {percent}% chance comes up"),
            Condition::All { conditions } => format!("({})", list(conditions, " and ", "always")),
            Condition::Any { conditions } => format!("({})", list(conditions, " or ", "never")),
            Condition::Not { conditions } => format!("not ({})", list(conditions, " or ", "never")),
        }
    }

    fn step_words(&self, step: &Step) -> String {
        let name = |node| self.name(node);
        match step {
            Step::Radio { speaker, text } => format!("{speaker} says \"{text}\""),
            Step::Spawn { group } => format!("spawn {}", name(group.0)),
            Step::Remove { group } => format!("remove {}", name(group.0)),
            Step::GiveOrder { group, order } => {
                format!("tell {} to {}", name(group.0), self.order_words(order))
            }
            Step::ActivateObjective { objective } => format!("activate {}", name(objective.0)),
            Step::CompleteObjective { objective } => format!("complete {}", name(objective.0)),
            Step::FailObjective { objective } => format!("fail {}", name(objective.0)),
            Step::SetFlag { name, on } => {
                format!("turn the flag \"{name}\" {}", if *on { "on" } else { "off" })
            }
            Step::SetCounter { name, value } => format!("set the counter \"{name}\" to {value}"),
            Step::AddToCounter { name, value } => format!("add {value} to the counter \"{name}\""),
            Step::Wait { seconds } => format!("wait {seconds} s"),
            Step::SetWeather { over_s, .. } => format!("change the weather over {over_s} s"),
            Step::SetFailure { system, health } => {
                format!("make the player's {system:?} {health:?}").to_lowercase()
            }
            Step::SetRunway { runway, state } => {
                format!("make {} {}", name(runway.0), state.as_ref().to_lowercase())
            }
            Step::Checkpoint => "set a checkpoint".into(),
            Step::EndMission { ending: Ending::Success, .. } => "end in success".into(),
            Step::EndMission { ending: Ending::Failure, .. } => "end in failure".into(),
        }
    }

    pub(crate) fn task_words(&self, task: &Task) -> String {
        match task {
            Task::FollowRoute { route } => format!("follow {}", self.name(route.0)),
            Task::Patrol { zone, seconds } => format!("patrol {}{}", self.name(zone.0), lasting(*seconds)),
            Task::Escort { group } => format!("escort {}", self.name(group.0)),
            Task::Attack { group } => format!("attack {}", self.name(group.0)),
            Task::Land { runway } => format!("land on {}", self.name(runway.0)),
            Task::Hold { seconds } => format!("hold{}", lasting(*seconds)),
        }
    }

    pub(crate) fn order_words(&self, order: &Order) -> String {
        let rule = match order.engage {
            Engage::Never => "never engaging".into(),
            Engage::WhenAttacked => format!("fighting back within {} m", order.range_m),
            Engage::InRange => format!("engaging within {} m", order.range_m),
            Engage::Freely => "engaging freely".into(),
        };
        let low = (order.follow_terrain_m > 0.0)
            .then(|| format!(" at {} m over the ground", order.follow_terrain_m));
        let manner = matches!(order.task, Task::Attack { .. }).then(|| attack_words(&order.attack));
        format!(
            "{}{}{}, {rule}",
            self.task_words(&order.task),
            low.unwrap_or_default(),
            manner.unwrap_or_default()
        )
    }

    fn group_words(&self, Group { waves, orders, .. }: &Group) -> Option<String> {
        let how = if waves.replaces { "each when the last is destroyed" } else { "each on a trigger" };
        let parts = [
            waves.waits.then(|| "Waits for a trigger.".into()),
            (waves.count > 1).then(|| format!("Comes in {} waves, {how}.", waves.count)),
            (!orders.is_empty()).then(|| {
                format!("Is to {}.", joined(orders, "; then ", "", |order| self.order_words(order)))
            }),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(" ")).filter(|words| !words.is_empty())
    }
}
