//! One aircraft or surface unit in a frame.

use super::Score;
use crate::{
    flight::{Controls, FlightState, Status},
    pilot::{Guidance, Modes, Thought},
    stats::{BodyEffects, Library, PerWeapon, ShotEffects, WeaponKind},
    weapons::{Intercept, Loadout},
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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Looks {
    pub prefab: String,
    /// Empty for a surface unit, and in older replays.
    pub cockpit: String,
    pub radius_m: f64,
    /// The prefab of each kind of shot that it fires, and that has a model.
    pub shots: PerWeapon<Option<String>>,
    pub hardpoints: Vec<Vec3>,
    pub effects: BodyEffects,
    /// Of each kind of weapon that it carries.
    pub shot_effects: Vec<(WeaponKind, ShotEffects)>,
}

impl Looks {
    pub(crate) fn of(loadout: &Loadout, library: &Library) -> Self {
        Self {
            prefab: loadout.prefab.clone(),
            cockpit: loadout.cockpit.clone(),
            radius_m: loadout.radius_m,
            effects: loadout.effects.clone(),
            shot_effects: loadout
                .weapons()
                .filter_map(|(kind, name)| Some((kind, library.weapon(name).ok()?.effects.clone())))
                .collect(),
            shots: PerWeapon::from_fn(|kind| {
                loadout.prefab_of(kind, library).filter(|_| kind.has_model()).cloned()
            }),
            hardpoints: loadout
                .missiles
                .iter()
                .flat_map(|rack| &rack.hardpoints_m)
                .map(|offset| (*offset).into())
                .collect(),
        }
    }

    /// The effects that its weapon of this `kind` names.
    pub fn effects_of(&self, kind: WeaponKind) -> Option<&ShotEffects> {
        self.shot_effects.iter().find(|(own, _)| *own == kind).map(|(_, effects)| effects)
    }

    /// Its own prefab, and those of its shots.
    pub fn prefabs(&self) -> impl Iterator<Item = &String> {
        [&self.prefab].into_iter().chain(self.shots.iter().filter_map(|(_, prefab)| prefab.as_ref()))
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
}
