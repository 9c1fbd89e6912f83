use super::{Balancing, Formation, Order, Override, Seat, Skill, UnitName, Waves};
use crate::world::Team;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};

/// Guns, missile sites, trucks, ships or buildings. They stand on the ground under this node.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "48e697ef-7db5-495e-b9b6-6c910aa565da")]
#[visit(optional)]
#[non_exhaustive]
pub struct SurfaceGroup {
    /// The side that it is on. The player is on Blue.
    pub team: Team,
    /// What it is made of: a file in data/units.
    pub unit: UnitName,
    /// Number of units, from 1 to 64.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    pub count: u32,
    /// How good its crews are. A veteran has the numbers in the unit's file.
    #[doc(hidden)]
    pub skill: Skill,
    /// How they stand at the start. Trail makes a convoy.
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
    /// With the mission's Sensors on, the other side must find it. Otherwise it is on their map from the start.
    #[doc(hidden)]
    pub concealed: bool,
    /// When it comes, and how often.
    pub waves: Waves,
    /// What it does, one order after another. With none, it stands still and fires at will.
    pub orders: Vec<Order>,
    /// How it differs from its stat file.
    pub overrides: Vec<Override>,
    /// What Balance may change about it, and how it differs on Easy and on Hard.
    #[doc(hidden)]
    pub balancing: Balancing,
}

impl Default for SurfaceGroup {
    fn default() -> Self {
        Self {
            team: Team::Red,
            unit: UnitName::default(),
            count: 1,
            skill: Skill::default(),
            formation: Formation::Trail,
            spacing_m: 120.0,
            concealed: false,
            waves: Waves::default(),
            orders: Vec::new(),
            overrides: Vec::new(),
            balancing: Balancing::default(),
        }
    }
}

impl SurfaceGroup {
    /// Its units, at the height of `node`.
    pub(crate) fn seats(&self, node: &Node) -> Vec<Seat> {
        let leader = Seat {
            team: self.team,
            aircraft: self.unit.0.clone(),
            surface: true,
            crew: self.skill,
            is_concealed: self.concealed,
            overrides: self.overrides.clone(),
            ..Seat::level_at(node)
        };
        self.formation.fill(&leader, self.count, self.spacing_m.into())
    }
}

impl ScriptTrait for SurfaceGroup {}
