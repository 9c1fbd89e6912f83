//! One aircraft or surface unit in a frame.

use super::{Looks, Score};
use crate::{
    flight::{Controls, Damage, FlightState, Status},
    pilot::{Guidance, Modes, Thought},
    stats::{PerWeapon, label_or_name},
    weapons::Intercept,
    world::{AircraftId, Team, geometry::Vec3},
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize)]
pub struct AircraftFrame {
    pub id: AircraftId,
    pub name: String,
    pub team: Team,
    /// Its file in `data/aircraft` or `data/units`.
    pub aircraft: String,
    #[serde(skip)]
    pub looks: Arc<Looks>,
    /// Where a surface unit's weapons point. An aircraft has none.
    pub turret: Option<Vec3>,
    pub player: bool,
    /// It has yet to arrive, or it has exploded, left or been removed.
    pub gone: bool,
    pub state: FlightState,
    pub controls: Controls,
    /// From 1, unhurt, to 0.
    pub health: f64,
    pub damage: Damage,
    /// The other side does not know where it is.
    pub is_hidden: bool,
    pub score: Score,
    pub instruments: Instruments,
    /// `None` while a player flies it.
    pub thought: Option<Thought>,
    /// Who leads its flight now, which may be itself.
    pub leader: Option<AircraftId>,
}

impl AircraftFrame {
    pub fn is_surface(&self) -> bool {
        self.turret.is_some()
    }

    /// What kind of aircraft or unit it is, for a player to read.
    pub fn label(&self) -> String {
        label_or_name(self.looks.label.as_deref(), &self.aircraft)
    }

    /// Whether it is in the fight, and `team` knows where.
    pub fn is_known_to(&self, team: Team) -> bool {
        self.score.in_the_fight() && (self.team == team || !self.is_hidden)
    }

    /// How things stand with it, in words.
    pub fn standing(&self) -> String {
        self.score.standing(self.is_surface())
    }
}

/// With less than this share of its fuel, the HUD warns and an AI goes home.
pub const LOW_FUEL: f64 = 0.2;

/// What an aircraft's HUD shows besides its motion.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Instruments {
    pub mach: f64,
    pub indicated_mps: f64,
    pub status: Status,
    pub is_glider: bool,
    pub has_gear: bool,
    pub has_chute: bool,
    /// 0 with no flaps.
    pub flap_notches: u32,
    /// The throttle that would hold its speed.
    pub cruise_throttle: Option<f64>,
    /// The player's, with a runway to make for.
    pub guidance: Option<Guidance>,
    pub autoflight: Modes,
    /// Height above the ground.
    pub clearance_m: f64,
    pub stalling: bool,
    pub must_pull_up: bool,
    /// Outside the boundary, the time left to come back.
    pub boundary_left_s: Option<f64>,
    /// Shots left. `None` for a kind that it does not carry, or that never runs out.
    pub left: PerWeapon<Option<u32>>,
    /// Where a bomb that the player dropped now would land.
    pub bomb_impact: Option<Vec3>,

    /// Time until each hardpoint holds a missile. It is infinite for one that never will.
    pub reloading_s: Vec<f64>,
    /// Where the seeker looks, in the aircraft's own axes.
    pub seeker: Option<Vec3>,
    pub locked: bool,
    pub gun_lead: Option<Intercept>,
    /// Shots left of each store. One that never runs out has `u32::MAX`.
    pub stores: Vec<u32>,
    /// The number of the store that is chosen.
    pub chosen: usize,
    /// How that stands to the target, if there is one.
    pub shot: Option<ShotAdvice>,
    /// The share that is left, if it burns any.
    pub fuel: Option<f64>,
    /// While it is being rearmed, the share that is done.
    pub servicing: Option<f64>,
    /// The rest is the player's alone. What the warning receiver hears, if the mission has sensors.
    pub warnings: Option<Vec<RadarWarning>>,
    /// Where their side reckons the enemies to be that it has lost.
    pub lost_contacts: Vec<Vec3>,
    /// The waypoints of their flight plan, and which is next.
    pub plan: Vec<Vec3>,
    pub next_waypoint: Option<usize>,
}

/// Whether the chosen weapon would hit the target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum ShotAdvice {
    /// It cannot lock that, or would do little harm.
    WrongWeapon,
    /// It reaches only this many metres.
    TooFar(f64),
    InReach,
    /// It homes on a radar, and the target's is off.
    RadarOff,
}

/// An enemy that the warning receiver hears.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RadarWarning {
    pub alert: Alert,
    /// The unit vector toward it.
    pub bearing: Vec3,
    pub is_surface: bool,
}

/// What an enemy is doing, from the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Alert {
    Search,
    Lock,
    Launch,
}
