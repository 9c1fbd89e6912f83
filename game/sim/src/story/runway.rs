use crate::world::{
    Strip, Team,
    geometry::{FORWARD, UP, across, unit_or},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Lower than this, the shore would be painted on it.
const LOWEST_M: f64 = 12.0;

/// A runway that begins at this node and runs along its Z axis. The ground is levelled to this node's height.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d88a54b6-fad0-4a73-a4b5-c803210b2e3b")]
#[visit(optional)]
#[non_exhaustive]
pub struct Runway {
    /// Length in metres, from 200 to 12,000.
    #[reflect(
        min_value = 200.0,
        max_value = 12000.0,
        step = 100.0,
        precision = 0,
        display_name = "Length (m)"
    )]
    pub length_m: f32,
    /// Width in metres, from 15 to 300.
    #[reflect(min_value = 15.0, max_value = 300.0, step = 5.0, precision = 0, display_name = "Width (m)")]
    pub width_m: f32,
    /// The slope in degrees at which its four lights show two white and two red, from 1 to 30.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, precision = 1, display_name = "Slope (deg)")]
    pub slope_deg: f32,
    /// Metres past the threshold at which those lights stand, from -5,000 to 2,000. A steep glider aims short of it.
    #[reflect(min_value = -5000.0, max_value = 2000.0, step = 50.0, precision = 0, display_name = "Lights At (m)")]
    pub lights_m: f32,
    /// Whose aircraft it rearms, refuels and repairs when they stop on it. Their cripples make for it.
    #[doc(hidden)]
    pub serves: Serves,
}

/// Who is looked after at an airfield.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "7a3f1e62-95c4-4b8d-a0e7-2d6c48b1f953")]
pub enum Serves {
    #[default]
    Nobody,
    Blue,
    Red,
    Both,
}

impl Serves {
    pub fn includes(self, team: Team) -> bool {
        matches!((self, team), (Self::Both, _) | (Self::Blue, Team::Blue) | (Self::Red, Team::Red))
    }
}

impl Default for Runway {
    fn default() -> Self {
        Self { length_m: 2500.0, width_m: 60.0, slope_deg: 3.4, lights_m: 250.0, serves: Serves::Nobody }
    }
}

impl Runway {
    /// How it lies, on `node`.
    pub fn strip(&self, node: &Node) -> Strip {
        let mut threshold = node.global_position().cast::<f64>();
        threshold.y = threshold.y.max(LOWEST_M);
        let direction = unit_or(across(node.look_vector().cast(), UP), FORWARD);
        Strip {
            threshold,
            direction,
            length_m: self.length_m.into(),
            width_m: self.width_m.into(),
            slope_deg: self.slope_deg.into(),
            lights_m: self.lights_m.into(),
        }
    }
}

impl ScriptTrait for Runway {}
