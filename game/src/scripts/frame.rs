//! What one tick looks like from outside. Whoever watches reads this, and never a script.

use super::{Call, Event, Failures, MissionControl, Score, StoryFrame, Verdict, event::ShotId};
use crate::{
    flight::{Controls, FlightState, Status},
    pilot::{Guidance, Modes, Thought},
    stats::Library,
    weapons::{Intercept, Loadout},
    world::{AircraftId, Outlook, Sky, Team, geometry::Vec3},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Frame {
    pub tick: u64,
    /// Every aircraft and surface unit of the run, gone or not, so an id is also an index.
    pub aircraft: Vec<AircraftFrame>,
    pub missiles: Vec<ShotFrame>,
    pub bombs: Vec<ShotFrame>,
    pub rounds: Vec<ShotFrame>,
    pub flares: Vec<ShotFrame>,
    pub events: Vec<Event>,
    pub verdict: Option<Verdict>,
    pub story: StoryFrame,
    pub outlook: Outlook,
    pub surface_wind: Vec3,
    /// Of the player's aircraft.
    pub failures: Failures,
    /// At `Sky::LEVELS_M`.
    pub winds: [Vec3; Sky::LEVELS_M.len()],
    pub mission_control: MissionControl,
    /// What mission control did in this tick.
    pub calls: Vec<Call>,
}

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

    /// How things stand with it, in words.
    pub fn standing(&self) -> String {
        self.score.standing(self.is_surface())
    }
}

/// The prefabs that show an aircraft or a unit, and what it carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    pub prefab: String,
    pub radius_m: f64,
    pub missile: Option<String>,
    pub hardpoints: Vec<Vec3>,
    pub bomb: Option<String>,
}

impl Looks {
    pub(super) fn of(loadout: &Loadout, library: &Library) -> Self {
        let prefab = |weapon: &String| Some(library.weapon(weapon).ok()?.prefab.clone());
        Self {
            prefab: loadout.prefab.clone(),
            radius_m: loadout.radius_m,
            missile: loadout.missiles.as_ref().and_then(|rack| prefab(&rack.weapon)),
            hardpoints: loadout
                .missiles
                .iter()
                .flat_map(|rack| &rack.hardpoints_m)
                .map(|offset| (*offset).into())
                .collect(),
            bomb: loadout.bombs.as_ref().and_then(|rack| prefab(&rack.weapon)),
        }
    }
}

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
    /// `None` without a gun.
    pub rounds_left: Option<u32>,
    pub flares_left: Option<u32>,
    pub bombs_left: Option<u32>,
    /// Where a bomb that the player dropped now would land.
    pub bomb_impact: Option<Vec3>,
    /// `None` if they never run out.
    pub missiles_left: Option<u32>,
    /// Time until each hardpoint holds a missile. It is infinite for one that never will.
    pub reloading_s: Vec<f64>,
    /// Where the seeker looks, in the aircraft's own axes.
    pub seeker: Option<Vec3>,
    pub locked: bool,
    pub gun_lead: Option<Intercept>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ShotFrame {
    pub id: ShotId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub target: Option<AircraftId>,
}

impl Frame {
    /// Whether anyone flies on the wing of `id`.
    pub fn leads(&self, id: AircraftId) -> bool {
        self.aircraft.iter().any(|other| other.id != id && other.leader == Some(id))
    }

    /// What `aircraft` has as its target, while that is in the fight.
    pub fn target_of(&self, aircraft: &AircraftFrame) -> Option<&AircraftFrame> {
        self.aircraft.get(aircraft.controls.target?.0).filter(|target| target.score.in_the_fight())
    }

    pub fn missiles_chasing(&self, id: AircraftId) -> impl Iterator<Item = &ShotFrame> {
        self.missiles.iter().filter(move |missile| missile.target == Some(id))
    }

    pub fn player(&self) -> Option<&AircraftFrame> {
        self.aircraft.iter().find(|aircraft| aircraft.player)
    }
}
