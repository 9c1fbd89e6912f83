//! Reads and writes the values that make a mission easy or hard, on the nodes that hold them.

use crate::{
    pilot::Difficulty,
    scripts::Plane,
    story::{Adjustment, Balancing, Objective, Override, Spawn, SurfaceGroup, Trigger, Waves},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::mem::{discriminant, replace};

/// An adjustment to one node of a mission.
#[derive(Clone, Debug, PartialEq)]
pub struct Alteration {
    pub node: Handle<Node>,
    pub adjustment: Adjustment,
}

/// What a flight, a placed aircraft, a surface group, an objective or a trigger holds about difficulty.
pub fn balancing_of(node: &Node) -> Option<&Balancing> {
    (node.try_get_script::<Spawn>().map(|script| &script.balancing))
        .or_else(|| node.try_get_script::<Plane>().map(|script| &script.balancing))
        .or_else(|| node.try_get_script::<SurfaceGroup>().map(|script| &script.balancing))
        .or_else(|| node.try_get_script::<Objective>().map(|script| &script.balancing))
        .or_else(|| node.try_get_script::<Trigger>().map(|script| &script.balancing))
}

/// Makes `adjustments` all that is different about `node` on Easy or on Hard.
pub fn set_difficulty(node: &mut Node, difficulty: Difficulty, adjustments: &[Adjustment]) {
    let set = |balancing: &mut Balancing| balancing.on_mut(difficulty).map(|own| *own = adjustments.into());
    (node.try_get_script_mut().and_then(|script: &mut Spawn| set(&mut script.balancing)))
        .or_else(|| set(&mut node.try_get_script_mut::<Plane>()?.balancing))
        .or_else(|| set(&mut node.try_get_script_mut::<SurfaceGroup>()?.balancing))
        .or_else(|| set(&mut node.try_get_script_mut::<Objective>()?.balancing))
        .or_else(|| set(&mut node.try_get_script_mut::<Trigger>()?.balancing));
}

/// What makes the mission in `graph` into its Easy or its Hard.
pub fn alterations_for(graph: &Graph, difficulty: Difficulty) -> Vec<Alteration> {
    let holders = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    holders
        .filter_map(|(handle, node)| Some((handle, balancing_of(node)?.on(difficulty))))
        .flat_map(|(node, own)| own.iter().cloned().map(move |adjustment| Alteration { node, adjustment }))
        .collect()
}

/// Makes each of `alterations`.
pub fn alter(graph: &mut Graph, alterations: &[Alteration]) {
    for Alteration { node, adjustment } in alterations {
        graph.try_get_node_mut(*node).into_iter().for_each(|node| _ = adjust(node, adjustment));
    }
}

/// A copy of `graph`, with the same handles, in which each of `alterations` has been made.
pub fn altered(graph: &Graph, alterations: &[Alteration]) -> Graph {
    let (mut copy, _) =
        graph.clone_ex(graph.get_root(), true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
    copy.update_hierarchical_data();
    alter(&mut copy, alterations);
    copy
}

/// The value on `node` that `adjustment` would replace. `None` if the node has nothing of that kind.
pub fn present_value(node: &Node, adjustment: &Adjustment) -> Option<Adjustment> {
    let adjustment = adjustment.clone();
    (node.try_get_script().and_then(|script: &Spawn| on_flight(&mut script.clone(), adjustment.clone())))
        .or_else(|| on_plane(&mut node.try_get_script::<Plane>()?.clone(), adjustment.clone()))
        .or_else(|| on_units(&mut node.try_get_script::<SurfaceGroup>()?.clone(), adjustment.clone()))
        .or_else(|| on_objective(&mut node.try_get_script::<Objective>()?.clone(), adjustment.clone()))
        .or_else(|| on_trigger(&mut node.try_get_script::<Trigger>()?.clone(), adjustment.clone()))
}

/// Makes `adjustment` to `node`, and gives the value that it replaced. An override that replaces none gives itself.
pub fn adjust(node: &mut Node, adjustment: &Adjustment) -> Option<Adjustment> {
    (node.try_get_script_mut().and_then(|script| on_flight(script, adjustment.clone())))
        .or_else(|| on_plane(node.try_get_script_mut()?, adjustment.clone()))
        .or_else(|| on_units(node.try_get_script_mut()?, adjustment.clone()))
        .or_else(|| on_objective(node.try_get_script_mut()?, adjustment.clone()))
        .or_else(|| on_trigger(node.try_get_script_mut()?, adjustment.clone()))
}

fn on_flight(spawn: &mut Spawn, adjustment: Adjustment) -> Option<Adjustment> {
    match adjustment {
        Adjustment::Pilot { pilot } => Some(Adjustment::Pilot { pilot: replace(&mut spawn.pilot, pilot) }),
        Adjustment::Loadout { loadout } => {
            Some(Adjustment::Loadout { loadout: replace(&mut spawn.loadout, loadout) })
        }
        other => on_group((&mut spawn.count, &mut spawn.waves, &mut spawn.overrides), other),
    }
}

fn on_plane(plane: &mut Plane, adjustment: Adjustment) -> Option<Adjustment> {
    let Adjustment::Pilot { pilot } = adjustment else { return None };
    Some(Adjustment::Pilot { pilot: replace(&mut plane.pilot, pilot) })
}

fn on_units(group: &mut SurfaceGroup, adjustment: Adjustment) -> Option<Adjustment> {
    match adjustment {
        Adjustment::Crew { skill } => Some(Adjustment::Crew { skill: replace(&mut group.skill, skill) }),
        other => on_group((&mut group.count, &mut group.waves, &mut group.overrides), other),
    }
}

fn on_group(
    (size, waves, overrides): (&mut u32, &mut Waves, &mut Vec<Override>),
    adjustment: Adjustment,
) -> Option<Adjustment> {
    Some(match adjustment {
        Adjustment::Size { count } => Adjustment::Size { count: replace(size, count) },
        Adjustment::Waves { count } => Adjustment::Waves { count: replace(&mut waves.count, count) },
        Adjustment::Delay { seconds } => Adjustment::Delay { seconds: replace(&mut waves.gap_s, seconds) },
        Adjustment::Override { change } => {
            let own = overrides.iter().rposition(|own| discriminant(own) == discriminant(&change));
            let old = own.map(|place| overrides.remove(place));
            overrides.push(change.clone());
            Adjustment::Override { change: old.unwrap_or(change) }
        }
        _ => return None,
    })
}

fn on_objective(objective: &mut Objective, adjustment: Adjustment) -> Option<Adjustment> {
    let Adjustment::TimeLimit { seconds } = adjustment else { return None };
    Some(Adjustment::TimeLimit { seconds: replace(&mut objective.time_limit_s, seconds) })
}

fn on_trigger(trigger: &mut Trigger, adjustment: Adjustment) -> Option<Adjustment> {
    let Adjustment::Delay { seconds } = adjustment else { return None };
    Some(Adjustment::Delay { seconds: replace(trigger.delay_s_mut()?, seconds) })
}
