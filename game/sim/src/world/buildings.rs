//! Finds the few buildings that matter to a path or a place, among thousands.

use super::{
    Building, Ground,
    geometry::{Vec3, at_altitude},
    obstacles::narrowed,
};
use parry3d::{
    bounding_volume::Aabb,
    math::Vector,
    partitioning::{Bvh, BvhBuildStrategy},
    query::{Ray, RayCast},
};
use std::{cell::Cell, ops::Deref};

/// The index is in single precision.
const ROUNDING_M: f64 = 0.25;

/// A mission's buildings. The place of each in the list never changes.
#[derive(Clone, Debug, Default)]
pub struct Buildings {
    list: Vec<Building>,
    index: Bvh,
    top_m: f64,
}

impl Buildings {
    pub(crate) fn new(list: Vec<Building>) -> Self {
        let index = Bvh::from_iter(BvhBuildStrategy::Binned, list.iter().map(Building::bounds).enumerate());
        Self { top_m: list.iter().map(Building::top_m).fold(0.0, f64::max), index, list }
    }

    pub(super) fn top_m(&self) -> f64 {
        self.top_m
    }
}

impl Deref for Buildings {
    type Target = [Building];

    fn deref(&self) -> &[Building] {
        &self.list
    }
}

impl PartialEq for Buildings {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

/// Whether a path comes within about `reach_m` of a box.
fn passes([from, to]: [Vec3; 2], reach_m: f64) -> impl Fn(Aabb) -> bool {
    let (ray, reach) =
        (Ray::new(narrowed(from), narrowed(to - from)), Vector::splat((reach_m + ROUNDING_M) as f32));
    let (low, high) = (narrowed(from.inf(&to)) - reach, narrowed(from.sup(&to)) + reach);
    move |bounds| {
        (bounds.maxs.cmpge(low) & bounds.mins.cmple(high)).all()
            && Aabb::new(bounds.mins - reach, bounds.maxs + reach).intersects_local_ray(&ray, 1.0)
    }
}

impl Ground {
    /// Those that still stand, with their numbers, in boxes that are `wanted`.
    fn standing(&self, wanted: impl Fn(Aabb) -> bool) -> impl Iterator<Item = (usize, &Building)> {
        let Buildings { list, index, .. } = &self.works.buildings;
        let numbers = index.leaves(move |node| wanted(node.aabb())).map(|number| number as usize);
        numbers.filter(|number| self.fallen.get(*number) != Some(&true)).map(|number| (number, &list[number]))
    }

    fn is_over_every_roof(&self, height_m: f64) -> bool {
        self.works.buildings.is_empty() || height_m > self.works.buildings.top_m
    }

    /// A line that `is_for_sight` passes the walls of a target that it begins or ends in.
    pub(super) fn first_building(
        &self,
        [from, to]: [Vec3; 2],
        radius_m: f64,
        is_for_sight: bool,
    ) -> Option<f64> {
        if self.is_over_every_roof(from.y.min(to.y) - radius_m) {
            return None;
        }
        let is_seen_into = |building: &Building| {
            is_for_sight
                && building.is_target
                && [from, to].iter().any(|end| building.offset_from(*end).norm() == 0.0)
        };
        let solid =
            self.standing(passes([from, to], radius_m)).filter(|(_, building)| !is_seen_into(building));
        solid.filter_map(|(_, building)| building.first_touch(from, to, radius_m)).reduce(f64::min)
    }

    /// The number of each building within `reach_m`, and the vector from it to `position`.
    pub(crate) fn buildings_around(
        &self,
        position: Vec3,
        reach_m: f64,
    ) -> impl Iterator<Item = (usize, Vec3)> {
        let near = (!self.is_over_every_roof(position.y - reach_m))
            .then(|| self.standing(passes([position; 2], reach_m)));
        let offsets = near
            .into_iter()
            .flatten()
            .map(move |(number, building)| (number, building.offset_from(position)));
        offsets.filter(move |(_, offset)| offset.norm() <= reach_m)
    }

    /// Height of the highest roof within about `reach_m` of a stretch, seen from above. With none, 0.
    pub(super) fn building_top_m(&self, stretch: [Vec3; 2], reach_m: f64) -> f64 {
        if self.works.buildings.is_empty() {
            return 0.0;
        }
        let (is_near, top_m) = (passes(stretch.map(|end| at_altitude(end, 0.0)), reach_m), Cell::new(0.0));
        let may_be_higher = |bounds: Aabb| {
            f64::from(bounds.maxs.y) > top_m.get()
                && is_near(Aabb::new(bounds.mins.with_y(0.0), bounds.maxs.with_y(0.0)))
        };
        self.standing(may_be_higher).for_each(|(_, building)| top_m.set(building.top_m().max(top_m.get())));
        top_m.get()
    }

    /// Building `number` stops nothing from now on.
    #[doc(hidden)]
    pub fn fell(&mut self, number: usize) {
        self.fallen.resize(self.works.buildings.len(), false);
        self.fallen.get_mut(number).into_iter().for_each(|has_fallen| *has_fallen = true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{BuildingKind, Works, geometry::on_heading};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]
        #[test]
        fn the_index_finds_what_looking_at_every_building_finds(
            plots in prop::collection::vec(prop::array::uniform4(1.0..300.0), 0..40),
            ends in prop::array::uniform6(0.0..300.0),
            radius_m in prop::sample::select(&[0.0, 6.0][..]),
        ) {
            let building = |[x, z, heading_deg, height_m]: [f64; 4]| {
                Building::new(BuildingKind::Flats, Vec3::new(x, 0.0, z), on_heading(heading_deg), [12.0, height_m, 30.0])
            };
            let list = Vec::from_iter(plots.into_iter().map(building));
            let ground = Ground::default().with_works(Works { buildings: Buildings::new(list.clone()), ..Works::default() });
            let [from, to] = [&ends[..3], &ends[3..]].map(Vec3::from_row_slice);
            let first = list.iter().filter_map(|one| one.first_touch(from, to, radius_m)).reduce(f64::min);
            prop_assert_eq!(ground.first_building([from, to], radius_m, false), first);
            let near = list.iter().filter(|one| one.offset_from(from).norm() <= 40.0);
            prop_assert_eq!(ground.buildings_around(from, 40.0).count(), near.clone().count());
            prop_assert!(near.map(Building::top_m).all(|top_m| top_m <= ground.building_top_m([from, to], 40.0)));
        }
    }
}
