use super::{Corridor, Cue, GlidePath, Situation, behaviours::landing::Descent};
use crate::{
    flight::Craft,
    maths::Portable,
    stats::OttoStats,
    world::{
        GRAVITY_MPS2, Strip,
        geometry::{UP, Vec3, heading_deg},
    },
};
use serde::Serialize;

/// The glide path is shown at this many places along the final.
const FRAMES: u32 = 14;

/// What the HUD shows of the way down. It is what Otto would fly.
#[derive(Clone, Debug, Serialize)]
pub struct Guidance {
    pub runway: Strip,
    pub to_go_m: f64,
    /// Above the runway: where it is, and where the glide path is.
    pub heights_m: (f64, f64),
    /// The unit vector to put the flight path on.
    pub director: Vec3,
    /// Energy in hand, which is right between -1 and 1.
    pub energy: f64,
    pub wants_gear: bool,
    pub doing: &'static str,
    pub touchdown_mps: f64,
    /// How far past the threshold the path meets the ground.
    pub aim_m: f64,
    /// Points on the final, from the runway outward.
    pub path: Vec<Vec3>,
    /// What mission control would tell the pilot.
    pub advice: Cue,
    /// How far it could glide in still air, down to its touchdown speed.
    pub reach_m: f64,
    #[serde(skip)]
    pub plan: GlidePath,
}

impl Guidance {
    /// `None` with no runway to make for. It shows the `corridor` that the pilot has chosen, if any.
    pub fn of(corridor: Option<Corridor>, situation: &Situation<Craft>) -> Option<Self> {
        let Craft::Winged(airframe) = situation.airframe else { return None };
        let (situation, state) = (&situation.flying(airframe), situation.state);
        // A fighter is not nagged about a runway until it is told to land, or lowers its gear.
        let is_wanted = situation.ordered_runway().is_some()
            || state.systems.gear_lever_down
            || airframe.stats.is_glider();
        let runway = corridor.map(|corridor| corridor.strip).or(situation.runway().filter(|_| is_wanted))?;
        let path = GlidePath::new(runway, situation);
        let path = corridor.map_or(path, |corridor| path.fitted(corridor));
        let Descent { fix, track, energy, gear_down, doing, height_m, speed_mps, .. } =
            Descent::along(path, path.fix(state.position, state.velocity), &OttoStats::USUAL, situation);
        let point = |frame| {
            let to_go_m = path.final_m * (f64::from(frame) / f64::from(FRAMES)).to_power(1.3);
            path.at(to_go_m).0 + UP * (path.height_m(to_go_m) + state.wheels_below_m(airframe.stats))
        };
        let (director, spare_m) = (
            track.direction(state.velocity.xz().norm()),
            (state.speed_mps().powi(2) - path.touchdown_mps.powi(2)) / (2.0 * GRAVITY_MPS2),
        );
        let above_m = if path.is_glider {
            path.surplus_m(fix.to_go_m, height_m, state.speed_mps())
        } else {
            height_m - path.height_m(fix.to_go_m)
        };
        let ahead_m = (0.4 * fix.to_go_m).clamp(500.0, 8000.0);
        let drop_m = above_m + path.height_m(fix.to_go_m) - path.height_m(fix.to_go_m - ahead_m);
        Some(Self {
            advice: Cue {
                heading_deg: Some(heading_deg(fix.course)),
                altitude_m: Some((state.position.y - above_m).max(runway.threshold.y)),
                slope_deg: Some(
                    (-drop_m)
                        .arctangent_over(ahead_m)
                        .to_degrees()
                        .clamp(-40.0, if path.is_glider { -1.0 } else { 10.0 }),
                ),
                speed_mps: Some(airframe.indicated_mps(speed_mps)),
            },
            reach_m: (airframe.best_glide().0 * (height_m + spare_m)).max(0.0),
            plan: path,
            runway,
            to_go_m: fix.to_go_m,
            heights_m: (height_m, path.height_m(fix.to_go_m)),
            director,
            energy,
            wants_gear: gear_down,
            doing,
            touchdown_mps: path.touchdown_mps,
            aim_m: path.aim_m,
            path: (1..=FRAMES).map(point).collect(),
        })
    }
}
