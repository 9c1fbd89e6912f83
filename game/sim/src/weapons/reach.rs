use super::Loadout;
use crate::{flight::Performance, stats::Library};

/// How far an aircraft's weapons go and how tightly it turns, for showing on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// The seeker's range in metres, and its angle off the nose in degrees.
    pub seeker: Option<(f64, f64)>,
    /// How far a round gets ahead of the shooter before it is spent.
    pub cannon_m: Option<f64>,
    /// Radius of its tightest level turn. `None` if it is too slow to turn.
    pub turn_radius_m: Option<f64>,
}

impl Reach {
    /// The range inside which the named surface unit shoots, if it does.
    pub fn of_unit_m(unit: &str, library: &Library) -> Option<f64> {
        Some(library.unit(unit).ok()?.gunner?.range_m)
    }

    /// The reach of the named aircraft at a height and speed, if `library` has it.
    pub fn of(aircraft: &str, library: &Library, altitude_m: f64, speed_mps: f64) -> Option<Self> {
        let stats = library.aircraft(aircraft).ok()?;
        let loadout = Loadout::new(stats, library);
        let turn_dps = Performance::new(stats, altitude_m).instantaneous_turn_dps(speed_mps);
        Some(Self {
            seeker: loadout
                .stores
                .iter()
                .find_map(|store| store.missile())
                .map(|missile| (missile.seeker.range_m, missile.seeker.lock_angle_deg)),
            cannon_m: loadout.cannon.map(|cannon| cannon.muzzle_speed_mps * cannon.life_s),
            turn_radius_m: (turn_dps > 0.0).then(|| speed_mps / turn_dps.to_radians()),
        })
    }
}
