//! Finds what is wrong with a mission's links, orders, objectives and triggers.

use super::{
    Problem, Remedy,
    reachable::{Reachable, raised},
    survey::MissionSurvey,
};
use crate::{
    files::suggest,
    pilot::{Action, fill_in},
    scripts::{Switch, nodes_with},
    stats::{Campaign, Mind},
    story::{Condition, GroupLink, LinkKind, Seat, Site, Step, Story, Task, links_of},
    weapons::{Armament, Loadout},
    world::Team,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::collections::BTreeSet;
use strum::VariantArray;

/// The letters of a radio message that fit on the HUD.
pub const LONGEST_MESSAGE: usize = 300;

/// A suggestion looks through every name, so only this many names get one.
const MOST_SUGGESTIONS: usize = 20;

pub(super) fn inspect_story(graph: &Graph, survey: &MissionSurvey) -> Vec<Problem> {
    let broken = broken_links(graph);
    // With a link broken, whatever follows from it would only bury the cause.
    if !broken.is_empty() {
        return broken;
    }
    let (story, mut problems) = (survey.story, dead_ends(survey));
    if !survey.has_custom_scripts {
        problems.extend(never_set(story, graph));
    }
    problems.extend(story.steps().filter_map(|(node, step)| doubtful_step(node, step, survey)));
    problems.extend(story.orders().filter_map(|(node, group, order)| {
        Some(Problem::warning(node, unfit_order(group, &order.task, survey)?).mended_by(fit_loadout(
            group,
            &order.task,
            survey,
        )))
    }));
    problems.extend(story.groups.iter().filter_map(|group| {
        let endless = group.orders.split_last()?.1.iter().position(|order| never_ends(&order.task, story))?;
        Some(Problem::warning(
            group.node,
            format!("its order {} never ends, so those after it never start", endless + 1),
        ))
    }));
    problems.extend(
        story.triggers.iter().filter(|(_, trigger)| trigger.actions.is_empty()).map(|(node, _)| {
            Problem::warning(*node, "this trigger has no actions").mended_by(Remedy::Delete)
        }),
    );
    problems
}

fn broken_links(graph: &Graph) -> Vec<Problem> {
    let holders = graph.linear_iter().filter(|node| node.is_globally_enabled());
    let links = holders.flat_map(|node| links_of(node).into_iter().map(|link| (node.handle(), link)));
    let problem = |(holder, (kind, target)): (_, (LinkKind, Handle<Node>))| {
        let (cause, remedy) = match graph.try_get_node(target) {
            _ if target.is_none() => (format!("choose the {kind} that it refers to"), Remedy::ChooseLink),
            Err(_) => {
                (format!("the {kind} that it refers to has been deleted; choose another"), Remedy::ChooseLink)
            }
            Ok(node) if !kind.fits(node) && node.has_script::<Site>() && kind == LinkKind::Group => (
                format!("it refers to {}, which has no targets: raise its Targets", node.name()),
                Remedy::GiveTarget(target),
            ),
            Ok(node) if !kind.fits(node) => {
                (format!("it refers to {}, which is no {kind}", node.name()), Remedy::ChooseLink)
            }
            Ok(node) if !node.is_globally_enabled() => {
                (format!("it refers to {}, which is switched off", node.name()), Remedy::SwitchOn(target))
            }
            Ok(_) => return None,
        };
        Some(Problem::error(holder, cause).mended_by(remedy))
    };
    links.filter_map(problem).collect()
}

/// Waves, triggers and objectives that come to nothing, and a mission that therefore cannot be won.
fn dead_ends(survey: &MissionSurvey) -> Vec<Problem> {
    let (story, reachable) = (survey.story, Reachable::new(survey));
    let is_plain_fight = story.is_plain_fight();
    let (mut problems, mut blocker) = (Vec::new(), None);
    for group in &story.groups {
        let (cause, remedy) = match reachable.waves(GroupLink(group.node)) {
            (0, _) => (
                "it waits for a trigger, and none that can fire spawns it".into(),
                Remedy::AddSpawningTrigger,
            ),
            (coming, all) if coming < all => (
                format!("only {coming} of its {all} waves can come: spawn the rest, or tick Replace Losses"),
                Remedy::ReplaceLosses,
            ),
            _ => continue,
        };
        if is_plain_fight
            && survey.leader(group.node).is_some_and(|seat| seat.team == Team::Red && !seat.surface)
        {
            blocker.get_or_insert(format!("{} never comes to be shot down", story.name(group.node)));
        }
        problems.push(Problem::warning(group.node, cause).mended_by(remedy));
    }
    let unfirable = story.triggers.iter().filter(|(node, _)| !reachable.can_fire(*node));
    problems.extend(unfirable.map(|(node, _)| Problem::warning(*node, "this trigger can never fire")));
    for (node, objective) in &story.objectives {
        if let Some(cause) = reachable.obstacle_to(*node, objective) {
            problems.push(Problem::warning(*node, format!("this objective cannot be completed: {cause}")));
            blocker = blocker.or((!objective.optional && !objective.lasts())
                .then(|| format!("{} cannot be completed", story.name(*node))));
        }
    }
    if !is_plain_fight
        && story.objectives.iter().all(|(_, objective)| objective.optional || objective.lasts())
    {
        blocker.get_or_insert("no trigger that can fire ends it".into());
    }
    let unending = blocker.filter(|_| !reachable.can_win_by_trigger());
    problems.extend(
        unending.map(|cause| {
            Problem::warning(Handle::NONE, format!("the mission cannot end in success: {cause}"))
        }),
    );
    problems
}

fn never_set(story: &Story, graph: &Graph) -> Vec<Problem> {
    let known = BTreeSet::from_iter(story.steps().filter_map(|(_, step)| raised(step)));
    let read = story.conditions().filter_map(|(node, condition)| match condition {
        Condition::Flag { name } => Some((node, "flag", name)),
        Condition::Counter { name, .. } => Some((node, "counter", name)),
        _ => None,
    });
    let problem = |(count, (node, kind, name)): (usize, (_, _, &String))| {
        let hint = if known.is_empty() || count >= MOST_SUGGESTIONS {
            String::new()
        } else {
            format!("; {}", suggest(name, known.iter().copied()))
        };
        Problem::warning(node, format!("the {kind} `{name}` is read, and nothing sets it{hint}"))
    };
    let switched = nodes_with::<Switch>(graph).map(|(node, _, switch)| (node, "flag", &switch.flag));
    let is_unset = |name: &str| !known.contains(name.trim()) && !Campaign::carries(name);
    read.chain(switched).filter(|(.., name)| is_unset(name)).enumerate().map(problem).collect()
}

fn doubtful_step(node: Handle<Node>, step: &Step, survey: &MissionSurvey) -> Option<Problem> {
    let story = survey.story;
    let cause = match step {
        Step::Remove { group } if survey.player.is_some_and(|seat| seat.node == group.0) => {
            return Some(Problem::error(
                node,
                "the player's flight cannot be removed; end the mission instead",
            ));
        }
        Step::Spawn { group }
            if story.group(*group).is_some_and(|group| !group.waves.waits && group.waves.count == 1) =>
        {
            format!("{} is there from the start; tick Wait for Trigger under its Waves", story.name(group.0))
        }
        Step::ActivateObjective { objective }
            if survey.objective(objective.0).is_some_and(|script| !script.waits) =>
        {
            format!("{} is open from the start; tick its Wait for Trigger", story.name(objective.0))
        }
        Step::Radio { text, .. } if text.trim().is_empty() => "a radio message has no text".into(),
        Step::Radio { text, .. } if text.chars().count() > LONGEST_MESSAGE => {
            format!("only the first {LONGEST_MESSAGE} letters of a radio message are shown")
        }
        Step::Radio { text, .. } => {
            let mut unknown = None;
            fill_in(text, |name| {
                Action::named(name).map(|_| String::new()).or_else(|| unknown.replace(name.to_owned()))
            });
            let (name, actions) = (unknown?, Vec::from_iter(Action::VARIANTS.iter().map(Action::to_string)));
            format!(
                "`{{{name}}}` is no control, and is shown as it is; {}",
                suggest(&name, actions.iter().map(String::as_str))
            )
        }
        _ => return None,
    };
    let unready = match step {
        Step::Spawn { group } => Some(group.0),
        Step::ActivateObjective { objective } => Some(objective.0),
        _ => None,
    };
    Some(Problem::warning(node, cause).mended_by(unready.map(Remedy::MakeWait)))
}

fn never_ends(task: &Task, story: &Story) -> bool {
    match *task {
        Task::Hold { seconds } => seconds == 0.0,
        Task::FollowRoute { route } => story.route(route).is_some_and(|(_, path)| path.looped),
        _ => false,
    }
}

/// Whether a weapon of its can be aimed at `victim`, and gets through its armour.
pub(crate) fn can_attack(loadout: &Loadout, victim: &Seat, library: &crate::stats::Library) -> bool {
    let as_seen = |its: Loadout| crate::world::Contact {
        surface: victim.surface,
        is_on_wheels: victim.parked,
        armour_mm: its.armour_mm as f32,
        is_ship: its.is_ship,
        has_radar: its.senses.radar.is_some(),
        ..Default::default()
    };
    victim.loadout(library).map_or(true, |its| Armament::default().can_attack(&as_seen(its), loadout))
}

/// The first of a flight's loadouts that can carry out an attack for which its own will not do.
fn fit_loadout(group: Handle<Node>, task: &Task, survey: &MissionSurvey) -> Option<Remedy> {
    let Task::Attack { group: victim } = task else { return None };
    let (own, victim, library) = (survey.leader(group)?, survey.leader(victim.0)?, survey.library);
    let will_do = |name: &String| {
        let seat = Seat { loadout_name: name.clone(), ..own.clone() };
        seat.loadout(library).is_ok_and(|loadout| can_attack(&loadout, victim, library))
    };
    let mut names =
        library.aircraft(&own.aircraft).ok().filter(|_| !will_do(&own.loadout_name))?.loadout_names();
    Some(Remedy::TakeLoadout { group, loadout: names.find(|name| will_do(name))?.clone() })
}

fn unfit_order(group: Handle<Node>, task: &Task, survey: &MissionSurvey) -> Option<String> {
    let (story, library, leader) = (survey.story, survey.library, |node| survey.leader(node));
    let (own, name) = (leader(group)?, story.name(group));
    let is_deaf = library.pilot(&own.pilot).is_ok_and(|pilot| match pilot.mind {
        Mind::Dummy | Mind::Orbiter(_) => true,
        Mind::Listener(_) => !matches!(task, Task::Land { .. }),
        Mind::Otto(_) => matches!(task, Task::Attack { .. }),
        _ => false,
    });
    Some(match task {
        _ if is_deaf => format!("{name} is flown by `{}`, which takes no orders of this kind", own.pilot),
        Task::Hold { .. } => return None,
        Task::FollowRoute { .. } if own.surface && library.unit(&own.aircraft).ok()?.top_speed_mps == 0.0 => {
            format!("{name} cannot move, so it never gets along its route")
        }
        Task::FollowRoute { .. } => return None,
        _ if own.surface => format!("{name} is on the surface, and can only follow a route or hold"),
        Task::Land { .. } if library.aircraft(&own.aircraft).ok()?.gear.is_none() => {
            format!("{name} has no gear to land on")
        }
        Task::Escort { group: ward } if ward.0 == group => format!("{name} cannot escort itself"),
        Task::Attack { group: victim } if leader(victim.0)?.team == own.team => {
            format!("{name} will not attack {}, which is on its side", story.name(victim.0))
        }
        Task::Attack { group: victim }
            if !can_attack(&own.loadout(library).ok()?, leader(victim.0)?, library) =>
        {
            format!("{name} has nothing to attack {} with", story.name(victim.0))
        }
        _ => return None,
    })
}
