//! Finds sensors, radars and choices that come to nothing.

use super::{Problem, Remedy, survey::MissionSurvey};
use crate::{
    scripts::Mission,
    story::{Condition, Seat},
};

pub(super) fn inspect_sensors(mission: &Mission, seats: &[Seat], survey: &MissionSurvey) -> Vec<Problem> {
    let always = survey
        .story
        .conditions()
        .filter(|(_, condition)| !mission.sensors && matches!(condition, Condition::Detected { .. }));
    let always = always.map(|(node, _)| {
        Problem::warning(node, "everyone is detected from the start, since the Mission's Sensors are off")
            .mended_by(Remedy::TurnSensorsOn)
    });
    let has_radar = |seat: &&Seat| {
        seat.surface && survey.library.unit(&seat.aircraft).is_ok_and(|unit| unit.radar.is_some())
    };
    let radars = Vec::from_iter(seats.iter().filter(has_radar));
    let groups = seats.chunk_by(Seat::is_with).filter_map(|group| {
        Some(Problem::warning(group[0].node, doubt(&group[0], mission, &radars, survey)?))
    });
    always.chain(groups).collect()
}

fn doubt(seat: &Seat, mission: &Mission, radars: &[&Seat], survey: &MissionSurvey) -> Option<String> {
    let (name, loadout) = (survey.story.name(seat.node), seat.loadout(survey.library).ok()?);
    let gunner = survey
        .library
        .unit(&seat.aircraft)
        .ok()
        .filter(|_| seat.surface && loadout.weapons().next().is_some())
        .and_then(|unit| unit.gunner);
    let is_near = |radar: &&Seat, within_m| {
        radar.team == seat.team && (radar.position - seat.position).norm() < within_m
    };
    let lone = gunner
        .map(|gunner| gunner.radar_within_m)
        .filter(|within_m| *within_m > 0.0 && !radars.iter().any(|radar| is_near(radar, *within_m)));
    let by_radar =
        loadout.stores.iter().find(|store| store.model.seeker().is_some_and(|seeker| seeker.radar.is_some()));
    if let Some(within_m) = lone {
        Some(format!("{name} cannot fire: it needs a friendly surface radar within {within_m} m"))
    } else if let Some(store) = by_radar.filter(|_| !seat.surface && loadout.senses.radar.is_none()) {
        Some(format!("{name} cannot lock with `{}`: `{}` has no radar", store.weapon, seat.aircraft))
    } else if seat.is_concealed && !mission.sensors {
        Some(format!("{name} is concealed from nobody, since the Mission's Sensors are off"))
    } else {
        (!seat.player && !seat.other_loadouts.is_empty())
            .then(|| format!("{name} has other loadouts, and no player to choose one"))
    }
}
