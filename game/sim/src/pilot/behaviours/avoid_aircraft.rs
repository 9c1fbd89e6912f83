use super::{Situation, steering::Manoeuvre};
use crate::{
    stats::SafetyStats,
    world::geometry::{RIGHT, UP, Vec3, across, unit_or},
};

/// Aircraft that drift together slowly, as in formation, need only this much room, and this much more
/// for each metre a second.
const FORMATION_ROOM: (f64, f64) = (6.0, 0.5);

/// It goes under a friend only with this much height to spare.
const DIVING_ROOM_M: f64 = 300.0;

/// For a pilot whose file says nothing of keeping clear.
pub const USUAL_CAUTION: SafetyStats =
    SafetyStats { ground_clearance_m: 120.0, aircraft_clearance_m: 40.0, swerve_s: 2.0 };

/// The unit vector away from the aircraft that it would soonest pass too near.
pub fn way_clear(stats: &SafetyStats, situation: &Situation) -> Option<Vec3> {
    let (state, handling) = (situation.state, &situation.airframe.handling);
    // A clumsy aircraft has to start sooner.
    let warning_s = stats.swerve_s
        * (0.45
            + 90.0 / handling.roll_dps
            + 2.0 / situation.airframe.available_g(state.speed_mps()).max(1.0));
    let others = situation
        .airspace
        .near_path(
            state.position,
            state.velocity,
            warning_s,
            stats.aircraft_clearance_m + situation.loadout.radius_m,
        )
        .filter(|other| other.id != situation.id && !other.is_on_the_ground());
    let near_misses = others.filter_map(|other| {
        let (offset, drift) = (other.position - state.position, other.velocity - state.velocity);
        // Nearly all pass wide, which this finds with no division and no branch that is hard to foresee.
        let wide_m = stats.aircraft_clearance_m + other.radius_m + situation.loadout.radius_m + 1.0;
        if offset.cross(&drift).norm_squared() > wide_m * wide_m * drift.norm_squared() {
            return None;
        }
        let nearest_s = Some(-offset.dot(&drift) / drift.norm_squared()).filter(|seconds| *seconds >= 0.0)?;
        // Two who close very slowly touch long before they are at their nearest.
        let (seconds, share) = if nearest_s < warning_s { (nearest_s, 1.0) } else { (warning_s, 0.25) };
        let room_m =
            share * stats.aircraft_clearance_m.min(FORMATION_ROOM.0 + FORMATION_ROOM.1 * drift.norm());
        let miss = offset + drift * seconds;
        (miss.norm() < room_m + other.radius_m + situation.loadout.radius_m).then_some((seconds, other, miss))
    });
    let (_, other, miss) = near_misses.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)))?;
    // Dead head-on, each goes to its own right.
    let away = unit_or(across(-miss, state.course()), state.orientation * RIGHT);
    if other.team != situation.team {
        return Some(away);
    }
    // Friends agree who goes over, since a pull is quicker than a turn.
    let above_m = (state.position - other.position + (state.velocity - other.velocity) * 0.5).y;
    let goes_over = above_m > 0.0 || (above_m == 0.0 && situation.id > other.id);
    let upward = if goes_over {
        1.5
    } else if situation.ground.clearance_m(state.position) > DIVING_ROOM_M {
        -0.5
    } else {
        0.0
    };
    Some(unit_or(across(across(away, UP) + UP * upward, state.course()), away))
}

/// Swerves from that aircraft.
pub fn avoid_aircraft(stats: &SafetyStats, situation: &Situation) -> Option<Manoeuvre> {
    Some(Manoeuvre::toward(
        "avoiding a collision",
        (situation.state.course() + way_clear(stats, situation)?).normalize(),
    ))
}
