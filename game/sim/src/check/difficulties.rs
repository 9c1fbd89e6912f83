//! Finds what is wrong with a mission only on Easy or on Hard, and with the bounds of its search.

use super::Problem;
use crate::{
    pilot::Difficulty,
    scene::{alterations_for, altered, balancing_of, present_value},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

/// `known` are the problems of the mission as built, and `inspect` finds those of a copy.
pub(super) fn inspect_difficulties(
    graph: &Graph,
    known: &[Problem],
    inspect: impl Fn(&Graph) -> Vec<Problem>,
) -> Vec<Problem> {
    let mut problems = backward_bounds(graph);
    for difficulty in [Difficulty::Easy, Difficulty::Hard] {
        let alterations = alterations_for(graph, difficulty);
        let unfit =
            alterations.iter().filter(|one| present_value(&graph[one.node], &one.adjustment).is_none());
        problems.extend(unfit.map(|one| {
            let kind = <&str>::from(&one.adjustment).to_lowercase();
            Problem::warning(
                one.node,
                format!("on {difficulty}, it is given a {kind}, and has none to change"),
            )
        }));
        if !alterations.is_empty() {
            let new = inspect(&altered(graph, &alterations)).into_iter().filter(|one| !known.contains(one));
            // A remedy would change the mission as built, where nothing is wrong.
            problems.extend(new.map(|one| Problem {
                cause: format!("on {difficulty}, {}", one.cause),
                remedy: None,
                ..one
            }));
        }
    }
    problems
}

fn backward_bounds(graph: &Graph) -> Vec<Problem> {
    let holders = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    let backward = holders.filter_map(|(handle, node)| {
        let bound = balancing_of(node)?.bounds.iter().find(|bound| bound.is_backward())?;
        let kind = <&str>::from(bound).to_lowercase();
        Some(Problem::warning(handle, format!("its bound on {kind} has a least that is over its most")))
    });
    backward.collect()
}
