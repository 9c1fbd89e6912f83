//! The shape of one pass, from the order, the weapons left and the aircraft.

use super::Situation;
use crate::{
    maths::Portable,
    pilot::{
        AttackPlan, AttackProfile,
        navigation::{Agility, Height, cruising_mps, slowest_mps},
    },
    stats::{BombStats, WeaponKind},
    weapons::fall_s,
    world::{
        Contact, GRAVITY_MPS2,
        geometry::{UP, Vec3, on_heading},
    },
};

/// Left to itself, it bombs from between these heights above the target.
const LEVEL_HEIGHT_M: (f64, f64) = (600.0, 2000.0);
/// It stays this many of a blast's radii above it.
const BLAST_ROOM: f64 = 1.3;
/// The slopes of a dive with bombs, of one after a pop-up, and of one with the gun.
const SLOPES: (f64, f64, f64) = (0.5, 0.36, 0.3);
/// Left to itself, it dives for this long.
const DIVE_S: f64 = 14.0;
/// It pushes into a dive with this.
pub const PUSH_MPS2: f64 = 1.3 * GRAVITY_MPS2;
/// It is lined up for this long before it drops or dives.
const SETTLING_S: f64 = 5.0;
const MOST_FAILURES: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Tactic {
    /// With none, it shoots.
    pub bomb: Option<BombStats>,
    /// Of its dive. With none, it stays level.
    pub slope: Option<f64>,
    /// Above the target, of the level run or the top of the dive.
    pub height_m: f64,
    /// The height over the ground at which it comes in, if it keeps low.
    pub low_m: Option<f64>,
    pub heading: Option<Vec3>,
    pub speed_mps: f64,
    /// It pulls out so as to pass this far above the ground.
    pub clearance_m: f64,
    /// How long a bomb falls.
    pub fall_s: f64,
    /// Distances from the target: where it drops or pushes over, and where it must be lined up.
    pub attack_m: f64,
    pub run_in_m: f64,
    /// The radius of its turn onto the run.
    pub circle_m: f64,
}

impl Tactic {
    /// After each of its `failures` to get a shot in or to hit, it dives more steeply, to see over what was in the way.
    pub fn new(target: &Contact, lowest_m: f64, failures: u32, situation: &Situation) -> Self {
        let (armament, loadout, airframe) = (situation.armament, situation.loadout, &situation.airframe);
        let (plan, follow_m) = situation
            .assignment
            .map_or((AttackPlan::default(), None), |orders| (orders.attack, orders.follow_terrain_m));
        // What cannot be done as ordered is done in the pilot's own way.
        let (plan, follow_m) =
            if failures < MOST_FAILURES { (plan, follow_m) } else { (AttackPlan::default(), None) };
        let wants_bombs = match plan.profile {
            AttackProfile::Auto => !armament.has_ground_missile_for(target, loadout),
            AttackProfile::Strafe => {
                !armament.has_gun_for(target, loadout)
                    && !armament.has_ground_missile_for(target, loadout)
                    && armament
                        .best_among(target, 0.0, loadout, |store| store.kind() == WeaponKind::Rocket)
                        .is_none()
            }
            _ => true,
        };
        let bomb = armament.bomb_for(target, loadout).filter(|_| wants_bombs);
        let pops_up = plan.profile == AttackProfile::LowPopUp
            || (follow_m.is_some()
                && plan.profile != AttackProfile::Level
                && plan.profile != AttackProfile::Dive);
        let slope = match plan.profile {
            _ if bomb.is_none() => Some(SLOPES.2),
            AttackProfile::Dive => Some(SLOPES.0),
            _ => pops_up.then_some(SLOPES.1),
        };
        let slope = slope.map(|slope| slope + 0.1 * f64::from(failures.min(3)));

        let wind = situation.wind();
        let speed_mps = (cruising_mps(situation) * if bomb.is_some() { 1.0 } else { 0.85 }).max(slowest_mps(
            airframe,
            wind,
            situation.sky.gust_mps(),
        ));
        let (agility, ground_mps) = (Agility::at(airframe, speed_mps, wind, true), speed_mps + wind.norm());
        let clearance_m =
            bomb.map_or((0.5 * lowest_m).clamp(25.0, 60.0), |bomb| BLAST_ROOM * bomb.blast_radius_m);
        let sink_mps = slope.map_or(0.0, |slope| speed_mps * slope / slope.hypotenuse(1.0));
        let pull_out_m =
            clearance_m + sink_mps * (agility.lag_s + 1.5) + sink_mps * sink_mps / agility.pull_mps2;
        let usual_m = match slope {
            Some(_) => DIVE_S * sink_mps * if pops_up { 0.75 } else { 1.0 },
            None => follow_m.unwrap_or(
                (situation.state.position.y - target.position.y).clamp(LEVEL_HEIGHT_M.0, LEVEL_HEIGHT_M.1),
            ),
        };
        let least_m = if slope.is_some() { pull_out_m + 5.0 * sink_mps } else { clearance_m.max(lowest_m) };
        let height_m = if plan.height_m > 0.0 { plan.height_m.into() } else { usual_m }.max(least_m);
        let release_m = if slope.is_some() { pull_out_m.max(0.45 * height_m) } else { height_m };
        let fall_s = bomb.and(fall_s(-UP * sink_mps, release_m)).unwrap_or(0.0);
        let attack_m = match slope {
            Some(slope) => {
                (height_m - 0.5 * GRAVITY_MPS2 * fall_s * fall_s) / slope
                    + ground_mps * (agility.lag_s + 0.5 * slope * speed_mps / PUSH_MPS2)
            }
            None => ground_mps * fall_s,
        };
        let climbing_s = if pops_up && slope.is_some() { height_m / (0.3 * speed_mps) } else { 0.0 };
        Self {
            bomb,
            slope,
            height_m,
            low_m: follow_m
                .or(pops_up.then_some(0.0))
                .filter(|_| pops_up || slope.is_none())
                .map(|low_m| low_m.max(lowest_m)),
            heading: (plan.heading_deg > 0.0).then(|| on_heading(plan.heading_deg.into())),
            speed_mps,
            clearance_m,
            fall_s,
            attack_m,
            run_in_m: attack_m + ground_mps * (SETTLING_S + 2.0 * agility.lag_s).max(climbing_s + SETTLING_S),
            circle_m: agility.circle_m().max(speed_mps * speed_mps / (2.8 * GRAVITY_MPS2)),
        }
    }

    /// How high to fly `distance_m` from the target.
    pub fn height(&self, target: &Contact, distance_m: f64, is_running_in: bool) -> Height {
        let floor_m = (0.7 * self.height_m).min(Height::USUAL_FLOOR_M);
        match self.low_m {
            Some(low_m) if !is_running_in || distance_m > self.run_in_m => Height::over_ground(low_m),
            low_m => Height {
                altitude_m: target.position.y + self.height_m,
                floor_m: floor_m.min(low_m.unwrap_or(floor_m)),
            },
        }
    }
}
