//! One building, as a box.

use super::{
    geometry::{Quat, Vec3, facing},
    obstacles::{first_touch_on, narrowed, offset_from},
};
use parry3d::{bounding_volume::Aabb, shape::Cuboid};

/// The health of a building of this many cubic metres. It grows with the cube root.
const USUAL_HEALTH: (f64, f64) = (170.0, 1000.0);

/// What a building looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::VariantArray)]
pub enum BuildingKind {
    House,
    Flats,
    Spire,
    Hangar,
    ControlTower,
    Shed,
    /// A factory's hall, with a saw-toothed roof.
    Hall,
    Chimney,
    Tank,
    Crane,
    Containers,
    Lighthouse,
    Boat,
    Pylon,
    /// Plain concrete: a quay, a breakwater or a bridge's pier. Nothing destroys it.
    Quay,
    /// A length of bridge. Nothing destroys it.
    Deck,
}

/// Something that a site has put up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub kind: BuildingKind,
    /// The middle of its floor.
    pub foot: Vec3,
    /// Its length lies along the Z axis of this.
    pub orientation: Quat,
    /// Its width, its height to the top of the roof, and its length.
    pub size_m: Vec3,
    /// How far its walls go on below the floor, to meet a slope.
    pub footing_m: f64,
    /// From 0 to 1. It picks its colours.
    pub shade: f32,
    /// A surface unit stands for it, inside it, so it hides nothing from one who looks for that.
    pub is_target: bool,
}

impl Building {
    /// One with no footing, whose length lies along `direction`.
    pub fn new(kind: BuildingKind, foot: Vec3, direction: Vec3, size_m: [f64; 3]) -> Self {
        let (orientation, size_m) = (facing(direction), size_m.into());
        Self { kind, foot, orientation, size_m, footing_m: 0.0, shade: 0.0, is_target: false }
    }

    /// The point so many of its own widths, heights and lengths from its foot.
    pub fn point(&self, shares: [f64; 3]) -> Vec3 {
        self.foot + self.orientation * self.size_m.component_mul(&Vec3::from(shares))
    }

    /// The corners of its floor, in order round it.
    pub fn corners(&self) -> [Vec3; 4] {
        [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(|(x, z)| self.point([x, 0.0, z]))
    }

    /// The damage that brings it down, if any does.
    pub(crate) fn health(&self) -> Option<f64> {
        let health = USUAL_HEALTH.0 * libm::cbrt(self.size_m.product() / USUAL_HEALTH.1);
        (!matches!(self.kind, BuildingKind::Quay | BuildingKind::Deck)).then_some(health)
    }

    /// Of the unit that stands for it as a target. That sphere's centre is half of this up, and it fits inside.
    pub fn radius_m(&self) -> f64 {
        (0.45 * self.size_m.xz().min()).min(self.size_m.y / 1.7)
    }

    pub(super) fn top_m(&self) -> f64 {
        self.foot.y + self.size_m.y
    }

    fn half_size_m(&self) -> Vec3 {
        (self.size_m + Vec3::y() * self.footing_m) * 0.5
    }

    fn middle(&self) -> Vec3 {
        self.foot + self.orientation * Vec3::y() * (0.5 * (self.size_m.y - self.footing_m))
    }

    pub(super) fn bounds(&self) -> Aabb {
        let reach = self.orientation.to_rotation_matrix().matrix().abs() * self.half_size_m();
        Aabb::new(narrowed(self.middle() - reach), narrowed(self.middle() + reach))
    }

    pub(super) fn first_touch(&self, from: Vec3, to: Vec3, radius_m: f64) -> Option<f64> {
        let [start, travel] =
            [from - self.middle(), to - from].map(|vector| self.orientation.inverse() * vector);
        first_touch_on(&Cuboid::new(narrowed(self.half_size_m())), start, travel, radius_m)
    }

    /// The vector from its nearest point to `position`.
    pub(super) fn offset_from(&self, position: Vec3) -> Vec3 {
        let local = self.orientation.inverse() * (position - self.middle());
        self.orientation * offset_from(&Cuboid::new(narrowed(self.half_size_m())), local)
    }
}
