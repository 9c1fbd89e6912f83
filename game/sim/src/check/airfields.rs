//! Finds the take-offs and landings that cannot be flown.

use super::{Remedy, problem::Problem, survey::MissionSurvey};
use crate::{
    flight::Craft,
    pilot::{Engage, FieldPerformance, Hindrance},
    story::{Aim, Order, RunwayLink, Seat, Task},
    world::{Air, Sky, Strip},
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum RunwayUse {
    TakeOff,
    Landing,
}

pub(super) fn inspect_airfields(seats: &[Seat], sky: &Sky, survey: &MissionSurvey) -> Vec<Problem> {
    let MissionSurvey { story, ground, library, .. } = *survey;
    let flies = |seat: &&Seat| {
        seat.player || library.pilot(&seat.pilot).is_ok_and(|pilot| pilot.mind.at_airfields().is_some())
    };
    let can_launch =
        |order: &Order| !(matches!(order.task, Task::Hold { .. }) && order.engage == Engage::Never);
    let launched = FxHashSet::from_iter(
        story.orders().filter(|(.., order)| can_launch(order)).map(|(_, group, _)| group),
    );
    let parked = seats
        .chunk_by(Seat::is_with)
        .map(|flight| &flight[0])
        .filter(|seat| seat.parked && ground.is_firm(seat.position))
        .filter(flies)
        .filter(|seat| seat.player || launched.contains(&seat.node) || !story.has_orders(seat.node));
    let take_offs = parked.filter_map(|seat| {
        Some((seat.node, seat, *ground.nearest_runway(seat.position)?, RunwayUse::TakeOff))
    });
    let ordered = story.orders().filter_map(|(node, group, order)| {
        if let Task::Land { runway } = order.task {
            Some((node, survey.leader(group)?, runway))
        } else {
            None
        }
    });
    let aimed_at = story.objectives.iter().filter_map(|(node, objective)| {
        if let Aim::Land { runway } = objective.aim { Some((*node, survey.player?, runway)) } else { None }
    });
    let landings = ordered
        .chain(aimed_at)
        .filter_map(|(node, seat, runway)| Some((node, seat, story.runway(runway)?, RunwayUse::Landing)));
    // Each search of the ground is made once, however many flights it is for.
    let mut known = FxHashMap::default();
    let problem = |(node, seat, strip, purpose): (_, &Seat, Strip, RunwayUse)| {
        let key = (seat.aircraft.clone(), ground.end_number(&strip), purpose);
        let hindrance = (*known.entry(key).or_insert_with(|| hindrance(seat, strip, purpose, sky, survey)))?;
        let runway = story.runways.iter().find(|(_, own)| **own == strip).map(|(node, _)| *node);
        let remedy = runway.and_then(|runway| match hindrance {
            Hindrance::TooShort { needed_m } => Some(Remedy::LengthenRunway {
                runway,
                length_m: (needed_m as f32 / 100.0).ceil() * 100.0 + 100.0,
            }),
            Hindrance::NoClearWay => Some(Remedy::TurnRunway(runway)),
            Hindrance::TooWindy | Hindrance::TooHeavy => None,
        });
        let cause = words(hindrance, (story.name(seat.node), &seat.aircraft), strip, purpose);
        Some(Problem::warning(node, cause).mended_by(remedy))
    };
    let uses = Vec::from_iter(take_offs.chain(landings));
    let used = FxHashSet::from_iter(uses.iter().map(|(_, _, strip, _)| ground.end_number(strip) / 2));
    let mut problems = Vec::from_iter(uses.into_iter().filter_map(problem));
    problems.extend(
        seats.iter().filter(|seat| !flies(seat)).filter_map(|seat| blocks_a_runway(seat, &used, survey)),
    );
    problems.extend(gliders_together(seats, survey));
    problems.extend(too_many_to_park(seats, survey));
    problems
}

/// What stands against the better end of the runway, if anything does against both.
fn hindrance(
    seat: &Seat,
    strip: Strip,
    purpose: RunwayUse,
    sky: &Sky,
    survey: &MissionSurvey,
) -> Option<Hindrance> {
    let stats = &seat.laden_stats(survey.library).filter(|stats| stats.gear.is_some() && !seat.surface)?;
    let (Craft::Winged(airframe), world) =
        (Craft::new(stats, Air::at(strip.threshold.y)), (survey.ground, &survey.boundary?))
    else {
        return None;
    };
    let mut ends = [strip, strip.reversed()].map(|end| FieldPerformance::new(&airframe, end, sky));
    if stats.is_glider() {
        return ends[0].against_gliding_in(survey.ground).filter(|_| purpose == RunwayUse::Landing);
    }
    ends.sort_by(|a, b| a.tailwind_mps().total_cmp(&b.tailwind_mps()));
    let against = |end: &FieldPerformance| match purpose {
        RunwayUse::TakeOff => end.departure(FieldPerformance::LINING_UP_M, world).1,
        RunwayUse::Landing => end.approach(world).1,
    };
    against(&ends[0]).filter(|_| against(&ends[1]).is_some())
}

fn words(hindrance: Hindrance, (name, aircraft): (&str, &str), strip: Strip, purpose: RunwayUse) -> String {
    let (verb, way) = if purpose == RunwayUse::TakeOff {
        ("take off from", "climb out of")
    } else {
        ("land on", "approach to")
    };
    let runway = format!("runway {:02}", strip.number());
    match hindrance {
        Hindrance::TooShort { needed_m } => format!(
            "{name} needs {:.0} m to {verb} {runway}, which is {:.0} m long",
            (needed_m / 50.0).ceil() * 50.0,
            strip.length_m
        ),
        Hindrance::NoClearWay => format!(
            "{name} has no clear {way} {runway}: the ground, an obstacle or the boundary is in the way"
        ),
        Hindrance::TooWindy => format!("the wind is too strong for {name} to {verb} {runway}"),
        Hindrance::TooHeavy => format!(
            "{name} cannot {verb} {runway}: `{aircraft}` is too heavy for its wing or its engine at that height"
        ),
    }
}

/// Gliders cannot wait their turn.
fn gliders_together(seats: &[Seat], survey: &MissionSurvey) -> Vec<Problem> {
    let lands = FxHashSet::from_iter(
        survey
            .story
            .orders()
            .filter(|(.., order)| matches!(order.task, Task::Land { .. }))
            .map(|(_, group, _)| group),
    );
    let is_glider = |seat: &Seat| {
        !seat.surface && survey.library.aircraft(&seat.aircraft).is_ok_and(|stats| stats.is_glider())
    };
    let flights = seats
        .chunk_by(Seat::is_with)
        .filter(|flight| flight.len() > 1 && lands.contains(&flight[0].node) && is_glider(&flight[0]));
    flights.map(|flight| Problem::warning(flight[0].node, "gliders cannot wait their turn, so these would land all at once; make each a flight of its own")).collect()
}

fn too_many_to_park(seats: &[Seat], survey: &MissionSurvey) -> Vec<Problem> {
    let (mut sizes, mut counted, mut landing) =
        (FxHashMap::<_, usize>::default(), FxHashSet::default(), BTreeMap::<_, usize>::new());
    seats.iter().for_each(|seat| *sizes.entry(seat.node).or_default() += 1);
    for (_, group, order) in survey.story.orders() {
        if let Task::Land { runway } = order.task
            && counted.insert((group, runway.0))
        {
            *landing.entry(runway.0).or_default() += sizes.get(&group).unwrap_or(&0);
        }
    }
    let problem = |(node, count): (_, usize)| {
        let places =
            survey.ground.places_beside(survey.story.runway(RunwayLink(node))?, 0.0).take(count).count();
        (places < count && count > 1).then(|| {
            Problem::warning(
                node,
                format!("{count} aircraft are to land here, and there is room to park {places}"),
            )
        })
    };
    landing.into_iter().filter_map(problem).collect()
}

/// For one who never flies: whether it stands on one of the `used` runways, and leaves no room to pass.
fn blocks_a_runway(seat: &Seat, used: &FxHashSet<usize>, survey: &MissionSurvey) -> Option<Problem> {
    /// Half a wing, and room to spare on each side.
    const PASSING_M: f64 = 24.0;
    let (ground, stays) =
        (survey.ground, (seat.parked || seat.surface) && !survey.follows_a_route(seat.node));
    let strip = ground
        .runway_under(seat.position)
        .filter(|strip| stays && used.contains(&(ground.end_number(strip) / 2)))?;
    let room_m = 0.5 * strip.width_m + strip.locate(seat.position).1.abs()
        - seat.loadout(survey.library).ok()?.radius_m;
    (room_m < PASSING_M).then(|| {
        Problem::warning(
            seat.node,
            format!("{} stands on runway {:02}, and leaves no room to pass", seat.name, strip.number()),
        )
    })
}
