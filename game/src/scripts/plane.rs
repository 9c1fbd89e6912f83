use super::{AircraftName, PilotName, Seat, sortie::Sortie};
use crate::world::{
    Team,
    geometry::{FORWARD, unit_or},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};

/// An aircraft. Placed in a mission, it starts where it stands, along its Z axis.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f9d5c18-a4e7-4b62-9c0d-71e8b2f6a953")]
#[visit(optional)]
pub struct Plane {
    /// The side that it fights for. The player is on Blue.
    pub team: Team,
    /// How it flies: a file in data/aircraft.
    pub aircraft: AircraftName,
    /// Who flies it: a file in data/pilots. In the player's seat, this is the autopilot.
    pub pilot: PilotName,
    /// The player flies it. A mission has exactly one player.
    pub player: bool,
    /// Speed at the start in metres a second, from 0 to 1,000.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 5.0, precision = 0, display_name = "Speed (m/s)")]
    pub speed_mps: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) sortie: Option<Box<Sortie>>,
}

impl Default for Plane {
    fn default() -> Self {
        Self {
            team: Team::Red,
            aircraft: AircraftName::default(),
            pilot: PilotName::default(),
            player: false,
            speed_mps: 220.0,
            sortie: None,
        }
    }
}

impl Plane {
    pub(super) fn seat(&self, node: &Node) -> Seat {
        Seat {
            team: self.team,
            aircraft: self.aircraft.0.clone(),
            pilot: self.pilot.0.clone(),
            player: self.player,

            direction: unit_or(node.look_vector().cast(), FORWARD),
            speed_mps: self.speed_mps.into(),
            ..Seat::level_at(node)
        }
    }
}

impl ScriptTrait for Plane {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(sortie) = &mut self.sortie {
            sortie.update(context.plugins.get_mut());
            sortie.body.report(context.plugins.get_mut());
            sortie.body.place(context);
        }
        Ok(())
    }
}
