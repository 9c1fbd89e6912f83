//! Finds what is wrong with a mission's scene.

use super::{
    Problem, Remedy, airfields::inspect_airfields, difficulties::inspect_difficulties, ground::terrains,
    routes::inspect_routes, scenery::inspect_scenery, starts::inspect_starts, story::inspect_story,
    survey::MissionSurvey,
};
use crate::{
    files::Severity,
    scene::{first_waves, head_count},
    scripts::{LONGEST_BRIEFING, Mission, is_custom, nodes_with},
    stats::Library,
    story::{Seat, Site, Story},
    world::{Ground, Sky, Team, loose_colliders},
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::graph::Graph,
};

const MOST_SEATS: usize = 4000;

/// The problems of the mission in `graph`, errors first. `ground` is what [`super::ground_of`] gave for it.
pub fn inspect(graph: &Graph, ground: Result<&Ground, &Problem>, library: &Library) -> Vec<Problem> {
    let mut problems = inspect_as_built(graph, ground, library);
    if problems.iter().all(|problem| problem.severity != Severity::Error) {
        problems
            .extend(inspect_difficulties(graph, &problems, |copy| inspect_as_built(copy, ground, library)));
        problems.sort_by_key(|problem| problem.severity != Severity::Error);
    }
    problems
}

/// The same, without those of Easy and Hard.
fn inspect_as_built(graph: &Graph, ground: Result<&Ground, &Problem>, library: &Library) -> Vec<Problem> {
    let count = head_count(graph);
    if count > MOST_SEATS {
        return vec![Problem::error(
            Handle::NONE,
            format!(
                "it has {count} aircraft and surface units, with their waves, and the limit is {MOST_SEATS}"
            ),
        )];
    }
    let sea = Ground::default();
    let (seats, story) = (first_waves(graph, ground.unwrap_or(&sea)), Story::of(graph));
    let mut problems = Vec::from_iter(ground.err().cloned());
    problems.extend(structure(graph, &seats, &story));
    problems.extend(out_of_range(graph));
    for (node, _, mission) in nodes_with::<Mission>(graph) {
        problems.extend(library.climate(&mission.climate.0).err().map(|cause| Problem::error(node, cause)));
        if mission.hills_beyond_m > 0.0 && !mission.inland {
            problems.push(
                Problem::warning(node, "Hills Beyond does nothing until Inland is ticked")
                    .mended_by(Remedy::TickInland),
            );
        }
        let texts = [
            ("briefing", &mission.briefing),
            ("debrief", &mission.debrief_won),
            ("debrief", &mission.debrief_lost),
        ];
        let wordy = texts.into_iter().filter(|(_, text)| text.chars().count() > LONGEST_BRIEFING);
        problems.extend(wordy.map(|(name, _)| {
            Problem::warning(
                node,
                format!("only the first {LONGEST_BRIEFING} letters of the {name} are shown"),
            )
        }));
    }
    problems.extend(loose_colliders(graph).map(|(node, cause)| Problem::warning(node, cause)));
    problems.extend(inspect_scenery(graph));
    let complaints = ground.iter().flat_map(|ground| &ground.works.complaints);
    let has_no_seat = |node| ground.is_ok() && seats.iter().all(|seat| seat.node != node);
    let empty = nodes_with::<Site>(graph).filter(|(node, _, site)| site.targets > 0 && has_no_seat(*node));
    problems.extend(empty.map(|(node, ..)| {
        Problem::error(node, "it has no building to be a target: move it, or set Targets to 0")
    }));
    problems.extend(complaints.map(|(node, cause)| Problem::warning(*node, cause)));
    let boundary = nodes_with::<Mission>(graph).next().map(|(_, node, mission)| mission.boundary(node));
    problems.extend(inspect_starts(&seats, graph, ground.ok(), library));
    let mut survey = MissionSurvey::new(&story, &seats, ground.unwrap_or(&sea), boundary, library);
    survey.has_custom_scripts = graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled())
        .flat_map(|node| node.scripts())
        .any(is_custom);
    problems.extend(inspect_story(graph, &survey));
    problems.extend(inspect_routes(graph, &survey));
    if let Some((.., mission)) = nodes_with::<Mission>(graph).next() {
        problems.extend(super::sensors::inspect_sensors(mission, &seats, &survey));
    }
    if let Some((.., mission)) = nodes_with::<Mission>(graph)
        .next()
        .filter(|_| problems.iter().all(|problem| problem.severity != Severity::Error))
    {
        problems.extend(inspect_airfields(&seats, &Sky::at_its_worst(&mission.weather), &survey));
    }
    problems.dedup();
    problems.sort_by_key(|problem| problem.severity != Severity::Error);
    problems
}

fn structure(graph: &Graph, seats: &[Seat], story: &Story) -> Vec<Problem> {
    let whole = Handle::NONE;
    let missions: Vec<_> = nodes_with::<Mission>(graph).map(|(handle, ..)| handle).collect();
    let players: Vec<_> = seats.iter().filter(|seat| seat.player).collect();
    let blue = seats.iter().find(|seat| seat.team == Team::Blue && !seat.surface && !seat.waits);
    let lacking = [
        (missions.is_empty(), Problem::error(whole, "no node has a Mission script")),
        (
            players.is_empty(),
            Problem::error(whole, "there is no player: tick Player on one Blue spawn")
                .mended_by(blue.map(|seat| Remedy::MakePlayer(seat.node))),
        ),
        (
            story.is_plain_fight() && seats.iter().all(|seat| seat.team == Team::Blue || seat.surface),
            Problem::warning(
                whole,
                "there is no Red aircraft and no primary objective to do, so the mission is won at once",
            ),
        ),
        (terrains(graph).next().is_none(), Problem::warning(whole, "there is no terrain, only sea")),
    ];
    (lacking.into_iter().filter_map(|(holds, problem)| holds.then_some(problem)))
        .chain(
            missions
                .iter()
                .skip(1)
                .map(|node| Problem::error(*node, "a second Mission script: a scene has only one")),
        )
        .chain(
            terrains(graph)
                .skip(1)
                .map(|node| Problem::error(node.handle(), "a second terrain: a mission has only one")),
        )
        .chain(players.iter().skip(1).map(|seat| {
            Problem::error(seat.node, format!("a second player, after {}", players[0].name))
                .mended_by(Remedy::UntickPlayer)
        }))
        .chain(
            (players.iter().filter(|seat| seat.team != Team::Blue))
                .map(|seat| Problem::error(seat.node, "the player must be on Blue")),
        )
        .chain(
            players
                .iter()
                .filter(|seat| seat.waits)
                .map(|seat| Problem::error(seat.node, "the player's flight cannot wait for a trigger")),
        )
        .collect()
}

/// The Inspector keeps numbers in range, but a scene is a text file too.
fn out_of_range(graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (handle, node) in graph.pair_iter().filter(|(_, node)| node.is_globally_enabled()) {
        node.scripts().for_each(|script| {
            script.as_reflect(&mut |script| {
                problems.extend(crate::stats::objections(script).map(|cause| Problem::error(handle, cause)))
            })
        });
    }
    problems
}
