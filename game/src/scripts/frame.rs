//! What one tick looks like from outside. Whoever watches reads this, and never a script.

use super::{Event, Score, Verdict, event::ShotId};
use crate::{
    flight::{Controls, FlightState},
    pilot::Thought,
    weapons::Intercept,
    world::{AircraftId, Team, geometry::Vec3},
};
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Frame {
    pub tick: u64,
    /// Every aircraft of the run, gone or not, so an id is also an index.
    pub aircraft: Vec<AircraftFrame>,
    pub missiles: Vec<ShotFrame>,
    pub rounds: Vec<ShotFrame>,
    pub flares: Vec<ShotFrame>,
    pub events: Vec<Event>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Serialize)]
pub struct AircraftFrame {
    pub id: AircraftId,
    pub name: String,
    pub team: Team,
    /// Its file in `data/aircraft`.
    pub aircraft: String,
    pub player: bool,
    /// It has exploded, or left the area.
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

/// What an aircraft's HUD shows besides its motion.
#[derive(Clone, Debug, Serialize)]
pub struct Instruments {
    pub mach: f64,
    /// Height above the ground.
    pub clearance_m: f64,
    pub stalling: bool,
    pub must_pull_up: bool,
    /// Outside the boundary, the time left to come back.
    pub boundary_left_s: Option<f64>,
    /// `None` without a gun.
    pub rounds_left: Option<u32>,
    pub flares_left: Option<u32>,
    /// Time until each hardpoint holds a missile.
    pub reloading_s: Vec<f64>,
    /// Where the seeker looks, in the aircraft's own axes.
    pub seeker: Option<Vec3>,
    pub locked: bool,
    pub gun_lead: Option<Intercept>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ShotFrame {
    pub id: ShotId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub target: Option<AircraftId>,
}

impl Frame {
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
