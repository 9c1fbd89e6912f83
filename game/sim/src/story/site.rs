use super::{Choices, RouteLink, RunwayLink, Seat, UnitName};
use crate::world::{Ground, Team, geometry::FORWARD};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};
use strum_macros::{EnumCount, IntoStaticStr};

/// A town, a road or something else that people made. It is laid out afresh to fit the ground under this node.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6c1d84f2-3b7e-4a59-9e08-d52f7a41c9b3")]
#[visit(optional)]
pub struct Site {
    /// What it is.
    pub kind: SiteKind,
    /// Another number gives another layout.
    pub seed: u32,
    /// So many of its largest buildings are targets, up to 64. It is then a group, for objectives, orders and triggers.
    #[reflect(min_value = 0.0, max_value = 64.0, step = 1.0)]
    pub targets: u32,
    /// The side that its targets are on. The player is on Blue.
    pub team: Team,
    /// The health, armour and weapons of each target: a file in data/units.
    pub unit: UnitName,
}

/// What a site is.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "b90e57a3-64c2-4f1d-8a7b-13e9c6d04f85")]
pub enum SiteKind {
    /// Streets and houses round this node. They keep off water, steep ground, roads and runways.
    Town {
        /// Radius in metres, from 100 to 3,000.
        #[reflect(
            min_value = 100.0,
            max_value = 3000.0,
            step = 50.0,
            precision = 0,
            display_name = "Radius (m)"
        )]
        radius_m: f32,
        /// How closely it is built, from 0.1 to 1.
        #[reflect(min_value = 0.1, max_value = 1.0, step = 0.1, precision = 1, display_name = "Density")]
        density: f32,
        /// Of its tallest buildings, from 1 to 40. With 2 or fewer it is a village.
        #[reflect(min_value = 1.0, max_value = 40.0, step = 1.0, display_name = "Storeys")]
        storeys: u32,
    },
    /// Thick woods round this node, in place of fields and open ground.
    Forest {
        /// Radius in metres, from 100 to 10,000.
        #[reflect(
            min_value = 100.0,
            max_value = 10000.0,
            step = 50.0,
            precision = 0,
            display_name = "Radius (m)"
        )]
        radius_m: f32,
    },
    /// Open ground round this node, even in a forest.
    Clearing {
        /// Radius in metres, from 100 to 10,000.
        #[reflect(
            min_value = 100.0,
            max_value = 10000.0,
            step = 50.0,
            precision = 0,
            display_name = "Radius (m)"
        )]
        radius_m: f32,
    },
    /// It finds its own way between the waypoints of a route. Land units that follow the route keep to it.
    Road {
        /// A route.
        #[reflect(display_name = "Route")]
        route: RouteLink,
        /// Width in metres, from 4 to 30.
        #[reflect(min_value = 4.0, max_value = 30.0, step = 1.0, precision = 0, display_name = "Width (m)")]
        width_m: f32,
    },
    /// A taxiway along a runway on this node's side of it, with an apron abreast of this node.
    Airbase {
        /// A runway.
        #[reflect(display_name = "Runway")]
        runway: RunwayLink,
        /// From 1 to 16. Each has two stands in front of it.
        #[reflect(min_value = 1.0, max_value = 16.0, step = 1.0, display_name = "Hangars")]
        hangars: u32,
    },
    /// Quays, piers and cranes on the shore nearest this node.
    Harbour {
        /// Length along the shore in metres, from 150 to 2,000.
        #[reflect(
            min_value = 150.0,
            max_value = 2000.0,
            step = 50.0,
            precision = 0,
            display_name = "Length (m)"
        )]
        length_m: f32,
    },
    /// Halls, tanks and chimneys round this node.
    Factory {
        /// Radius in metres, from 80 to 600.
        #[reflect(
            min_value = 80.0,
            max_value = 600.0,
            step = 20.0,
            precision = 0,
            display_name = "Radius (m)"
        )]
        radius_m: f32,
    },
    /// Pylons and wires from this node, along its Z axis.
    PowerLine {
        /// Length in metres, from 300 to 60,000.
        #[reflect(
            min_value = 300.0,
            max_value = 60000.0,
            step = 100.0,
            precision = 0,
            display_name = "Length (m)"
        )]
        length_m: f32,
    },
    /// A wall across the valley at this node, along its X axis, and the lake behind that.
    Dam {
        /// Of the lake at this node in metres, from 10 to 300. It is less if the water would spill.
        #[reflect(
            min_value = 10.0,
            max_value = 300.0,
            step = 5.0,
            precision = 0,
            display_name = "Depth (m)"
        )]
        depth_m: f32,
    },
}

impl Default for SiteKind {
    fn default() -> Self {
        Self::Town { radius_m: 600.0, density: 0.8, storeys: 6 }
    }
}

impl Choices for SiteKind {
    fn choices() -> Vec<Self> {
        vec![
            Self::default(),
            Self::Forest { radius_m: 1000.0 },
            Self::Clearing { radius_m: 300.0 },
            Self::Road { route: RouteLink::default(), width_m: 10.0 },
            Self::Airbase { runway: RunwayLink::default(), hangars: 4 },
            Self::Harbour { length_m: 500.0 },
            Self::Factory { radius_m: 180.0 },
            Self::PowerLine { length_m: 4000.0 },
            Self::Dam { depth_m: 70.0 },
        ]
    }
}

impl SiteKind {
    /// Its radius, length or depth in metres, with the least and the most that that can be.
    fn size_mut(&mut self) -> Option<(&mut f32, [f32; 2])> {
        match self {
            Self::Town { radius_m, .. } => Some((radius_m, [100.0, 3000.0])),
            Self::Forest { radius_m } | Self::Clearing { radius_m } => Some((radius_m, [100.0, 10_000.0])),
            Self::Harbour { length_m } => Some((length_m, [150.0, 2000.0])),
            Self::Factory { radius_m } => Some((radius_m, [80.0, 600.0])),
            Self::PowerLine { length_m } => Some((length_m, [300.0, 60_000.0])),
            Self::Dam { depth_m } => Some((depth_m, [10.0, 300.0])),
            Self::Road { .. } | Self::Airbase { .. } => None,
        }
    }

    /// The same, with its radius, length or depth in metres changed by `resize`, as far as its range allows.
    pub fn resized(mut self, resize: impl FnOnce(f32) -> f32) -> Self {
        if let Some((size_m, [least_m, most_m])) = self.size_mut() {
            *size_m = resize(*size_m).clamp(least_m, most_m);
        }
        self
    }

    /// Metres from its node to its rim, if it is round.
    pub fn radius_m(self) -> Option<f32> {
        match self {
            Self::Town { radius_m, .. }
            | Self::Forest { radius_m }
            | Self::Clearing { radius_m }
            | Self::Factory { radius_m } => Some(radius_m),
            _ => None,
        }
    }
}

impl Default for Site {
    fn default() -> Self {
        Self {
            kind: SiteKind::default(),
            seed: 1,
            targets: 0,
            team: Team::Red,
            unit: UnitName("building".into()),
        }
    }
}

impl Site {
    /// What it is on `node`, whose scale multiplies its size.
    pub fn kind_on(&self, node: &Node) -> SiteKind {
        // To the centimetre, since a node's turn comes back from its file with other last bits.
        self.kind.resized(|size_m| (100.0 * size_m * node.side_vector().norm()).round() / 100.0)
    }

    /// A seat for each of its targets.
    pub(crate) fn seats(&self, node: &Node, ground: &Ground) -> Vec<Seat> {
        let own = ground.works.targets.iter().filter(|(site, _)| *site == node.handle());
        let seat = |(count, (_, number)): (u32, &(_, usize))| {
            let building = ground.works.buildings[*number];
            Seat {
                name: if self.targets == 1 { node.name().into() } else { format!("{}-{count}", node.name()) },
                team: self.team,
                aircraft: self.unit.0.clone(),
                surface: true,
                position: building.foot,
                direction: building.orientation * FORWARD,
                building: Some((*number, building.radius_m())),
                ..Seat::level_at(node)
            }
        };
        (1..).zip(own).map(seat).collect()
    }
}

impl ScriptTrait for Site {}
