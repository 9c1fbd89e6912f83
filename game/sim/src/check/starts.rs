//! Finds what is wrong with where aircraft and surface units start.

use super::{Problem, Remedy};
use crate::{
    files::Severity,
    flight::{Craft, FlightState},
    scripts::{Mission, nodes_with},
    stats::{AircraftStats, GearStats, Library, Surface},
    story::{Override, Seat},
    world::{Air, Boundary, FURTHEST_M, Ground, Strip},
};
use fyrox::{fxhash::FxHashMap, scene::graph::Graph};

/// A start is too near a slope if flying straight on hits it within this time.
const SLOPE_WARNING_S: f64 = 5.0;

/// A flight's aircraft share their problems, so each flight reports the first of its worst troubled ones.
pub fn inspect_starts(
    seats: &[Seat],
    graph: &Graph,
    ground: Option<&Ground>,
    library: &Library,
) -> Vec<Problem> {
    let mission = nodes_with::<Mission>(graph).next();
    let boundary = mission.map(|(_, node, mission)| mission.boundary(node));
    let inland = mission.is_some_and(|(.., mission)| mission.inland);
    let size_m = |seat: &Seat, size: fn(&AircraftStats) -> f64| {
        library.aircraft(&seat.aircraft).map_or(0.0, |stats| size(stats))
    };
    let indexed =
        Vec::from_iter(overlapped(seats, |seat| size_m(seat, |stats| stats.radius_m)).into_iter().zip(seats));
    let half_span_m = |seat: &Seat| match seat.surface {
        true => library
            .unit(&seat.aircraft)
            .ok()
            .filter(|_| ground.is_some_and(|ground| ground.is_firm(seat.position)))
            .map_or(0.0, |unit| unit.radius_m),
        false if seat.parked => size_m(seat, |stats| stats.gear.as_ref().map_or(0.0, GearStats::half_span_m)),
        false => 0.0,
    };
    let crowded = Vec::from_iter(overlapped(seats, half_span_m).into_iter().zip(&indexed));
    let too_close =
        crowded.chunk_by(|(_, (_, one)), (_, (_, other))| one.is_with(other)).filter_map(|flight| {
            let (other, seat) = flight.iter().find_map(|(other, (touched, seat))| {
                Some((other.filter(|other| touched.is_none() && other.parked)?, seat))
            })?;
            let (parked, other) = if seat.surface { (other, *seat) } else { (*seat, other) };
            Some(Problem::warning(
                seat.node,
                format!("{} is parked with its wing over {}", parked.name, other.name),
            ))
        });
    let flights = indexed.chunk_by(|(_, one), (_, other)| one.is_with(other));
    let worst = |flight: &[(Option<&Seat>, &Seat)]| {
        (flight
            .iter()
            .map(|(overlapped, seat)| start_problems(seat, *overlapped, ground, boundary, inland, library)))
        .min_by_key(|found| {
            (found.iter().all(|problem| problem.severity != Severity::Error), found.is_empty())
        })
    };
    flights.filter_map(worst).flatten().chain(too_close).collect()
}

/// For each seat, the first before it that it overlaps. Only those in the cubes round it are looked at.
fn overlapped(seats: &[Seat], radius_m: impl Fn(&Seat) -> f64) -> Vec<Option<&Seat>> {
    let radii = Vec::from_iter(seats.iter().map(radius_m));
    let side_m = 2.0 * radii.iter().copied().fold(1.0, f64::max);
    let mut cubes = FxHashMap::<[i64; 3], Vec<usize>>::default();
    let first = |(index, seat): (usize, &Seat)| {
        if radii[index] == 0.0 {
            return None;
        }
        // A wave waits until its place is clear.
        let overlaps = |other: &usize| {
            (seats[*other].is_with(seat) || !(seats[*other].waits || seat.waits))
                && (seats[*other].position - seat.position).norm() < radii[index] + radii[*other]
        };
        let [x, y, z] = seat.position.map(|metres| i64::from((metres / side_m).floor() as i32)).into();
        let near =
            (0..27).filter_map(|cube| cubes.get(&[x + cube % 3 - 1, y + cube / 3 % 3 - 1, z + cube / 9 - 1]));
        let first = near.filter_map(|others| others.iter().copied().find(overlaps)).min();
        cubes.entry([x, y, z]).or_default().push(index);
        first.map(|other| &seats[other])
    };
    seats.iter().enumerate().map(first).collect()
}

fn start_problems(
    seat: &Seat,
    overlapped: Option<&Seat>,
    ground: Option<&Ground>,
    boundary: Option<Boundary>,
    inland: bool,
    library: &Library,
) -> Vec<Problem> {
    let Seat { node, name, position, .. } = seat;
    if !(position.norm() < FURTHEST_M && seat.direction.sum().is_finite()) {
        return vec![Problem::astray(*node)];
    }
    if let Err(cause) = seat.loadout(library) {
        return vec![Problem::error(*node, cause)];
    }
    if seat.surface {
        return unit_problems(seat, ground, boundary, library);
    }
    let aircraft = match library
        .check_pilot_suits(&seat.aircraft, &seat.pilot)
        .and_then(|()| library.aircraft(&seat.aircraft))
    {
        Ok(aircraft) => aircraft,
        Err(cause) => return vec![Problem::error(*node, cause)],
    };
    let mut problems = Vec::new();
    if let Some(other) = overlapped {
        problems.push(Problem::error(
            *node,
            format!("{name} overlaps {}, and both would be lost at once", other.name),
        ));
    }
    if seat.parked {
        let cause = match FlightState::parked(aircraft, *position, seat.direction)
            .zip(aircraft.gear.as_ref())
            .zip(ground)
        {
            None if aircraft.gear.is_none() => {
                Some(format!("{name} cannot start parked: `{}` has no gear", seat.aircraft))
            }
            Some(((state, gear), ground))
                if gear.wheels_m.iter().any(|wheel| !ground.is_firm(state.point((*wheel).into()))) =>
            {
                Some(format!(
                    "{name} starts parked, and is not on a runway or within {} m of one",
                    Strip::VERGE_M
                ))
            }
            _ => None,
        };
        let can_park = aircraft.gear.is_some() && ground.is_some_and(|ground| !ground.runways.is_empty());
        problems.extend(
            cause.map(|cause| {
                Problem::error(*node, cause).mended_by(can_park.then_some(Remedy::ParkOnRunway))
            }),
        );
        return problems;
    }
    if let Some(ground) = ground {
        let ahead = position + seat.course() * (seat.speed_mps.min(1e4) * SLOPE_WARNING_S);
        let depth_m = -ground.clearance_m(*position);
        if depth_m >= 0.0 {
            problems.push(
                Problem::error(
                    *node,
                    format!("{name} starts {:.0} m under the ground", depth_m.ceil().max(1.0)),
                )
                .mended_by(Remedy::Raise),
            );
        } else if ground.obstacles_around(*position, aircraft.radius_m).next().is_some() {
            problems.push(
                Problem::error(*node, format!("{name} starts inside an obstacle")).mended_by(Remedy::Raise),
            );
        } else if let Some(share) = ground.first_hit(*position, ahead).filter(|_| !aircraft.hovers()) {
            problems.push(
                Problem::warning(
                    *node,
                    format!(
                        "{name} hits a slope or an obstacle in {:.1} s unless it turns",
                        share * SLOPE_WARNING_S
                    ),
                )
                .mended_by(Remedy::Raise),
            );
        }
    }
    if boundary.is_some_and(|boundary| boundary.margin_m(*position) < 0.0) {
        problems.push(
            Problem::warning(*node, format!("{name} starts outside the mission's boundary"))
                .mended_by(Remedy::WidenBoundary),
        );
    } else if !inland && ground.is_some_and(|ground| ground.points.x > 0 && !ground.covers(*position)) {
        problems.push(Problem::warning(*node, format!("{name} starts off the map, over open sea")));
    }
    let stall_mps = seat
        .laden_stats(library)
        .map_or(0.0, |laden| Craft::new(&laden, Air::at(position.y)).stall_speed_mps());
    if seat.speed_mps < stall_mps {
        let cause = format!(
            "{name} starts at {:.0} m/s, below its stall speed of {stall_mps:.0} m/s",
            seat.speed_mps
        );
        let speed_mps = (0.2 * stall_mps).ceil() as f32 * 10.0;
        problems.push(Problem::warning(*node, cause).mended_by(Remedy::StartAt { speed_mps }));
    }
    problems
}

fn unit_problems(
    seat: &Seat,
    ground: Option<&Ground>,
    boundary: Option<Boundary>,
    library: &Library,
) -> Vec<Problem> {
    let Seat { node, name, position, .. } = seat;
    let stands_on = library.unit(&seat.aircraft).map(|unit| unit.stands_on);
    let is_manned = library.unit(&seat.aircraft).is_ok_and(|unit| unit.gunner.is_some());
    let is_useless = |change: &Override| match change {
        Override::Bombs { .. } | Override::Flares { .. } => true,
        Override::Gun { .. } | Override::Missiles { .. } => !is_manned,
        _ => false,
    };
    let is_afloat =
        seat.building.is_none() && ground.map_or(position.y <= 0.0, |ground| ground.is_water(*position));
    let causes = [
        (
            seat.overrides.iter().any(is_useless),
            "has an override for something that it has nobody to use",
            None,
        ),
        (
            ground.is_some() && stands_on == Ok(Surface::Land) && is_afloat,
            if position.y <= 0.0 { "stands in the sea" } else { "stands in a lake or a river" },
            Some(Remedy::MoveIntoElement),
        ),
        (
            stands_on == Ok(Surface::Sea) && !is_afloat,
            "is a ship, and stands on land",
            Some(Remedy::MoveIntoElement),
        ),
        (
            boundary.is_some_and(|boundary| boundary.margin_m(*position) < 0.0),
            "stands outside the mission's boundary",
            Some(Remedy::WidenBoundary),
        ),
    ];
    causes
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, cause, remedy)| Problem::warning(*node, format!("{name} {cause}")).mended_by(remedy))
        .collect()
}
