use super::{Situation, steering::Manoeuvre};
use crate::{
    stats::SafetyStats,
    world::geometry::{RIGHT, across, unit_or},
};

/// Swerves from the aircraft that it would soonest pass too near.
pub fn avoid_aircraft(stats: &SafetyStats, situation: &Situation) -> Option<Manoeuvre> {
    let state = situation.state;
    let others = situation.airspace.contacts.iter().filter(|other| other.id != situation.id);
    let near_misses = others.filter_map(|other| {
        let (offset, drift) = (other.position - state.position, other.velocity - state.velocity);
        let seconds = -offset.dot(&drift) / drift.norm_squared();
        let miss = offset + drift * seconds;
        let too_near_m = stats.aircraft_clearance_m + other.radius_m + situation.loadout.aircraft.radius_m;
        (seconds > 0.0 && seconds < stats.swerve_s && miss.norm() < too_near_m).then_some((seconds, miss))
    });
    let (_, miss) = near_misses.min_by(|a, b| a.0.total_cmp(&b.0))?;
    // Dead head-on, each goes to its own right.
    let away = unit_or(across(-miss, state.course()), state.orientation * RIGHT);
    Some(Manoeuvre::toward((state.course() + away).normalize()))
}
