use super::{Override, Skill, overrides::overridden};
use crate::{
    maths::Portable,
    stats::Library,
    weapons::Loadout,
    world::{
        Ground, Stream, Team, chance,
        geometry::{FORWARD, UP, Vec3, across, unit_or},
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use rand::Rng;

/// One aircraft or surface unit, as it enters a run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Seat {
    /// Its name on the HUD and in reports.
    pub name: String,
    /// Its side.
    pub team: Team,
    /// A file in `data/aircraft`, or in `data/units`.
    pub aircraft: String,
    /// A file in `data/pilots`. A surface unit has none.
    pub pilot: String,
    /// Whether the player flies it.
    pub player: bool,
    /// Where it starts, in metres.
    pub position: Vec3,
    /// The unit vector that it flies along.
    pub direction: Vec3,
    /// Its speed at the start.
    pub speed_mps: f64,
    /// The spawn or the placed aircraft that it comes from, if any.
    pub node: Handle<Node>,
    /// It is a surface unit.
    pub surface: bool,
    /// It comes later than the start.
    pub waits: bool,
    /// It starts on its wheels.
    pub(crate) parked: bool,
    /// Its place once its flight is in the air, if it does not start there. Metres from the leader, in the leader's axes.
    pub(crate) airborne_slot: Option<Vec3>,
    pub(crate) slope_deg: f64,
    pub(crate) scatter_m: f64,
    /// Which wave of its group it is in, from 0.
    pub(crate) wave: u32,
    pub(crate) overrides: Vec<Override>,
    /// Empty for what its file has it carry.
    pub(crate) loadout_name: String,
    /// Those that the player may take instead.
    pub(crate) other_loadouts: Vec<String>,
    /// It is on the ground, and the other side is not told where.
    pub(crate) is_concealed: bool,
    /// The skill of a surface unit's crew.
    pub(crate) crew: Skill,
    /// It is lost the moment that it comes, to see how the mission goes without it.
    pub(crate) is_left_out: bool,
    /// The number of the site's building that it is, and its radius in metres. It then has no prefab.
    pub(crate) building: Option<(usize, f64)>,
}

impl Seat {
    /// A seat that the game moves stays this far above the ground.
    pub(crate) const CLEARANCE_M: f64 = 150.0;

    /// A seat with a node's name and place, and its heading.
    pub(crate) fn level_at(node: &Node) -> Self {
        Self {
            name: node.name().into(),
            position: node.global_position().cast(),
            direction: unit_or(across(node.look_vector().cast(), UP), FORWARD),
            node: node.handle(),
            ..Self::default()
        }
    }

    /// What it fights with, overrides included, or why that is not known.
    #[doc(hidden)]
    pub fn loadout(&self, library: &Library) -> Result<Loadout, String> {
        let own = match self.surface {
            true => match (Loadout::of_unit(library.unit(&self.aircraft)?, library), self.building) {
                (own, Some((_, radius_m))) => Loadout { prefab: String::new(), radius_m, ..own },
                (own, None) => own,
            },
            false => {
                let stats = library.aircraft(&self.aircraft)?;
                let named =
                    |name| stats.loadout(name).map_err(|cause| format!("`{}` has {cause}", self.aircraft));
                self.other_loadouts.iter().try_for_each(|name| named(name).map(drop))?;
                Loadout::carrying(stats, named(&self.loadout_name)?, library)
            }
        };
        self.overrides.iter().try_for_each(|change| change.check(library))?;
        Ok(overridden(own, &self.overrides, library))
    }

    /// The numbers that an aircraft starts with, under its stores.
    pub(crate) fn laden_stats(&self, library: &Library) -> Option<crate::stats::AircraftStats> {
        let (mass_kg, drag_m2) = crate::weapons::Armament::default().burden(&self.loadout(library).ok()?);
        Some(
            crate::flight::Burden { mass_kg, drag_m2, ..Default::default() }
                .laid_on(library.aircraft(&self.aircraft).ok()?),
        )
    }

    /// The name of its prefab, if `library` has its file.
    pub fn prefab(&self, library: &Library) -> Option<String> {
        Some(self.loadout(library).ok()?.prefab)
    }

    /// The unit vector that it starts along, slope included.
    pub(crate) fn course(&self) -> Vec3 {
        let (sin, cos) = self.slope_deg.to_radians().sine_cosine();
        self.direction * cos + UP * sin
    }

    /// Moves it as `seed` says. A whole wave moves together, but for those that the ground is in the way of.
    pub(crate) fn scatter(&mut self, seed: u64, ground: &Ground) {
        if self.parked || self.scatter_m == 0.0 {
            return;
        }
        let least_m = ground.clearance_m(self.position).min(Self::CLEARANCE_M);
        let mut rng = chance(seed, Stream::Scatter { node: self.node.index(), wave: self.wave });
        let shift = Vec3::from_fn(|_, _| rng.gen_range(-1.0..1.0))
            .cap_magnitude(1.0)
            .component_mul(&Vec3::new(1.0, 0.25, 1.0));
        self.position += shift * self.scatter_m;
        self.position.y += (least_m - ground.clearance_m(self.position)).max(0.0);
    }

    /// Whether the two come from one node at one time.
    pub(crate) fn is_with(&self, other: &Self) -> bool {
        (self.node, self.team, self.wave) == (other.node, other.team, other.wave)
    }
}
