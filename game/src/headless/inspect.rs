//! Finds what is wrong with a mission's scene. `boresight check` and the editor both ask here.

use crate::{
    flight::Craft,
    scripts::{LONGEST_BRIEFING, Mission, Plane, Seat, Spawn, nodes_with, seats_in},
    stats::{Fault, Library, Severity},
    world::{Air, Boundary, Ground, Team, loose_colliders, obstacles_in},
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, terrain::Terrain},
};
use std::path::Path;

/// A start is too near a slope if flying straight on hits it within this time.
const SLOPE_WARNING_S: f64 = 5.0;

/// Something wrong with a mission.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops play.
    pub severity: Severity,
    /// The node at fault, or none for the mission as a whole.
    pub node: Handle<Node>,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    fn error(node: Handle<Node>, cause: impl Into<String>) -> Self {
        Self { severity: Severity::Error, node, cause: cause.into() }
    }

    fn warning(node: Handle<Node>, cause: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(node, cause) }
    }

    pub(crate) fn into_fault(self, file: &Path, graph: &Graph) -> Fault {
        let mut fault = Fault::new(file, self.cause);
        fault.severity = self.severity;
        fault.node = graph.try_get_node(self.node).ok().map(|node| node.name().into());
        fault
    }
}

fn terrains(graph: &Graph) -> impl Iterator<Item = &Terrain> {
    graph.linear_iter().filter(|node| node.is_globally_enabled()).filter_map(|node| node.cast())
}

/// The ground of a scene's terrain, with its obstacles. With no terrain, it is all sea.
pub fn ground_of(graph: &Graph) -> Result<Ground, Problem> {
    let surface = |terrain: &Terrain| {
        Ground::from_terrain(terrain).map_err(|cause| Problem::error(terrain.handle(), cause))
    };
    let ground = terrains(graph).next().map(surface).transpose()?.unwrap_or_default();
    Ok(ground.with_obstacles(obstacles_in(graph)))
}

/// The problems of the mission in `graph`, errors first. `ground` is what [`ground_of`] gave for it.
pub fn inspect(graph: &Graph, ground: Result<&Ground, &Problem>, library: &Library) -> Vec<Problem> {
    let seats = seats_in(graph);
    let mut problems = Vec::from_iter(ground.err().cloned());
    problems.extend(structure(graph, &seats));
    problems.extend(out_of_range(graph));
    let wordy = nodes_with::<Mission>(graph)
        .filter(|(.., mission)| mission.briefing.chars().count() > LONGEST_BRIEFING);
    problems.extend(wordy.map(|(node, ..)| {
        Problem::warning(node, format!("only the first {LONGEST_BRIEFING} letters of the briefing are shown"))
    }));
    problems.extend(loose_colliders(graph).map(|(node, cause)| Problem::warning(node, cause)));
    let boundary = nodes_with::<Mission>(graph).next().map(|(_, node, mission)| mission.boundary(node));
    problems.extend(inspect_starts(&seats, ground.ok(), boundary, library));
    problems.sort_by_key(|problem| problem.severity != Severity::Error);
    problems
}

/// A flight's aircraft share their problems, so each flight reports the first of its worst troubled ones.
pub(super) fn inspect_starts(
    seats: &[Seat],
    ground: Option<&Ground>,
    boundary: Option<Boundary>,
    library: &Library,
) -> Vec<Problem> {
    let indexed = Vec::from_iter(seats.iter().enumerate());
    let flights = indexed.chunk_by(|(_, one), (_, other)| (one.node, one.team) == (other.node, other.team));
    let worst = |flight: &[(usize, &Seat)]| {
        (flight.iter().map(|(index, seat)| start_problems(seat, &seats[..*index], ground, boundary, library)))
            .min_by_key(|found| {
                (found.iter().all(|problem| problem.severity != Severity::Error), found.is_empty())
            })
    };
    flights.filter_map(worst).flatten().collect()
}

fn structure(graph: &Graph, seats: &[Seat]) -> Vec<Problem> {
    let whole = Handle::NONE;
    let missions: Vec<_> = nodes_with::<Mission>(graph).map(|(handle, ..)| handle).collect();
    let players: Vec<_> = seats.iter().filter(|seat| seat.player).collect();
    let lacking = [
        (missions.is_empty(), Problem::error(whole, "no node has a Mission script")),
        (players.is_empty(), Problem::error(whole, "there is no player: tick Player on one Blue spawn")),
        (
            seats.iter().all(|seat| seat.team == Team::Blue),
            Problem::warning(whole, "there is no Red aircraft, so the mission is won at once"),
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
        .chain(
            players
                .iter()
                .skip(1)
                .map(|seat| Problem::error(seat.node, format!("a second player, after {}", players[0].name))),
        )
        .chain(
            (players.iter().filter(|seat| seat.team != Team::Blue))
                .map(|seat| Problem::error(seat.node, "the player must be on Blue")),
        )
        .collect()
}

/// The Inspector keeps numbers in range, but a scene is a text file too.
fn out_of_range(graph: &Graph) -> Vec<Problem> {
    let scripts = (nodes_with::<Mission>(graph).map(|(node, _, script)| (node, script as &dyn Reflect)))
        .chain(nodes_with::<Spawn>(graph).map(|(node, _, script)| (node, script as &dyn Reflect)))
        .chain(nodes_with::<Plane>(graph).map(|(node, _, script)| (node, script as &dyn Reflect)));
    scripts
        .flat_map(|(node, script)| {
            crate::stats::objections(script).map(move |cause| Problem::error(node, cause))
        })
        .collect()
}

fn start_problems(
    seat: &Seat,
    earlier: &[Seat],
    ground: Option<&Ground>,
    boundary: Option<Boundary>,
    library: &Library,
) -> Vec<Problem> {
    let Seat { node, name, position, .. } = seat;
    if let Err(cause) = library.check_crew(&seat.aircraft, &seat.pilot) {
        return vec![Problem::error(*node, cause)];
    }
    let aircraft = match library.aircraft(&seat.aircraft) {
        Ok(aircraft) if position.norm() < 1e7 && seat.direction.sum().is_finite() => aircraft,
        _ => return vec![Problem::error(*node, "its position is not a number, or is over 10,000 km out")],
    };
    let mut problems = Vec::new();
    let radius_m = |other: &Seat| library.aircraft(&other.aircraft).map_or(0.0, |stats| stats.radius_m);
    let overlaps = |other: &&Seat| (other.position - position).norm() < aircraft.radius_m + radius_m(other);
    if let Some(other) = earlier.iter().find(overlaps) {
        problems.push(Problem::error(
            *node,
            format!("{name} overlaps {}, and both would be lost at once", other.name),
        ));
    }
    if let Some(ground) = ground {
        let ahead = position + seat.direction * (seat.speed_mps.min(1e4) * SLOPE_WARNING_S);
        let depth_m = -ground.clearance_m(*position);
        if depth_m >= 0.0 {
            problems.push(Problem::error(
                *node,
                format!("{name} starts {:.0} m under the ground", depth_m.ceil().max(1.0)),
            ));
        } else if ground.obstacles_around(*position, aircraft.radius_m).next().is_some() {
            problems.push(Problem::error(*node, format!("{name} starts inside an obstacle")));
        } else if let Some(share) = ground.first_hit(*position, ahead).filter(|_| !aircraft.hovers()) {
            problems.push(Problem::warning(
                *node,
                format!(
                    "{name} hits a slope or an obstacle in {:.1} s unless it turns",
                    share * SLOPE_WARNING_S
                ),
            ));
        }
    }
    if boundary.is_some_and(|boundary| boundary.margin_m(*position) < 0.0) {
        problems.push(Problem::warning(*node, format!("{name} starts outside the mission's boundary")));
    } else if ground.is_some_and(|ground| ground.points.x > 0 && !ground.covers(*position)) {
        problems.push(Problem::warning(*node, format!("{name} starts off the map, over open sea")));
    }
    let stall_mps = Craft::new(aircraft, Air::at(position.y)).stall_speed_mps();
    if seat.speed_mps < stall_mps {
        let cause = format!(
            "{name} starts at {:.0} m/s, below its stall speed of {stall_mps:.0} m/s",
            seat.speed_mps
        );
        problems.push(Problem::warning(*node, cause));
    }
    problems
}
