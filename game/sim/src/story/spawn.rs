use super::{AircraftName, Balancing, Formation, LoadoutName, Order, Override, PilotName, Seat, Waves};
use crate::world::Team;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};

/// A flight of aircraft that starts here, heading along this node's Z axis.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8e41b7a2-60cd-4d13-b5f9-2a7c93e0d684")]
#[visit(optional)]
#[non_exhaustive]
pub struct Spawn {
    /// The side that it fights for. The player is on Blue.
    pub team: Team,
    /// What it flies: a file in data/aircraft.
    pub aircraft: AircraftName,
    /// What it carries: one of the loadouts in that file.
    #[doc(hidden)]
    pub loadout: LoadoutName,
    /// The other loadouts that the player may choose at the briefing.
    #[doc(hidden)]
    pub other_loadouts: Vec<LoadoutName>,
    /// Who flies it: a file in data/pilots. In the player's seat, this is the autopilot.
    pub pilot: PilotName,
    /// The player leads this flight. A mission has exactly one such flight.
    pub player: bool,
    /// Number of aircraft, from 1 to 64.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    pub count: u32,
    /// How they fly together until they fight.
    pub formation: Formation,
    /// Distance between neighbours in metres, from 10 to 2,000.
    #[reflect(
        min_value = 10.0,
        max_value = 2000.0,
        step = 10.0,
        precision = 0,
        display_name = "Spacing (m)"
    )]
    pub spacing_m: f32,
    /// Speed at the start in metres a second, from 0 to 1,000.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 5.0, precision = 0, display_name = "Speed (m/s)")]
    pub speed_mps: f32,
    /// It starts on its wheels with the engine off, on a runway or within 80 m of one.
    pub parked: bool,
    /// Degrees that it starts out climbing, from -60 to 60. Below 0 it descends.
    #[reflect(min_value = -60.0, max_value = 60.0, step = 1.0, precision = 0, display_name = "Slope (deg)")]
    pub slope_deg: f32,
    /// The seed moves its start up to this far in metres, and a quarter of that up or down. From 0 to 50,000.
    #[reflect(
        min_value = 0.0,
        max_value = 50000.0,
        step = 100.0,
        precision = 0,
        display_name = "Scatter (m)"
    )]
    pub scatter_m: f32,
    /// When it comes, and how often.
    pub waves: Waves,
    /// What it does, one order after another. With none, it attacks any enemy aircraft.
    pub orders: Vec<Order>,
    /// How it differs from its stat file.
    pub overrides: Vec<Override>,
    /// What Balance may change about it, and how it differs on Easy and on Hard.
    #[doc(hidden)]
    pub balancing: Balancing,
}

impl Default for Spawn {
    fn default() -> Self {
        Self {
            team: Team::Blue,
            aircraft: AircraftName::default(),
            loadout: LoadoutName::default(),
            other_loadouts: Vec::new(),
            pilot: PilotName::default(),
            player: false,
            count: 1,
            formation: Formation::Vic,
            spacing_m: 120.0,
            speed_mps: 220.0,
            parked: false,
            slope_deg: 0.0,
            scatter_m: 0.0,
            waves: Waves::default(),
            orders: Vec::new(),
            overrides: Vec::new(),
            balancing: Balancing::default(),
        }
    }
}

impl Spawn {
    /// The aircraft that this spawn starts from `node`, leader first.
    pub(crate) fn seats(&self, node: &Node) -> Vec<Seat> {
        let leader = Seat {
            team: self.team,
            aircraft: self.aircraft.0.clone(),
            pilot: self.pilot.0.clone(),
            player: self.player,
            loadout_name: self.loadout.0.clone(),
            other_loadouts: self.other_loadouts.iter().map(|name| name.0.clone()).collect(),
            speed_mps: self.speed_mps.into(),
            overrides: self.overrides.clone(),
            parked: self.parked,
            slope_deg: self.slope_deg.into(),
            scatter_m: self.scatter_m.into(),
            ..Seat::level_at(node)
        };
        self.formation.fill(&leader, self.count, self.spacing_m.into())
    }
}

impl ScriptTrait for Spawn {}
