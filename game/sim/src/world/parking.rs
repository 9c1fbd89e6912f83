//! Places to park beside a runway.

use super::{Ground, Strip, geometry::Vec3};

/// How far the two rows are from its edge.
const ROWS_M: [f64; 2] = [25.0, 58.0];

impl Ground {
    pub(crate) const PLACES_APART_M: f64 = 35.0;

    /// Each place and the way to the runway from it, on both sides and outward from `along_m`. An apron's stands come first, and then the near rows.
    pub(crate) fn places_beside(&self, strip: Strip, along_m: f64) -> impl Iterator<Item = (Vec3, Vec3)> {
        let row = move |beside_m: f64| {
            (0..=(strip.length_m / Self::PLACES_APART_M) as u32)
                .flat_map(move |step| {
                    [-f64::from(step), f64::from(step + 1)]
                        .map(|steps| along_m + steps * Self::PLACES_APART_M)
                })
                .filter(move |along_m| (0.0..=strip.length_m).contains(along_m))
                .flat_map(move |along_m| {
                    [1.0, -1.0].map(|side| {
                        (strip.point(along_m, side * (0.5 * strip.width_m + beside_m)), strip.right() * -side)
                    })
                })
        };
        let aprons = self
            .works
            .aprons
            .iter()
            .filter(move |apron| (apron.strip.middle() - strip.middle()).norm() < 1.0);
        let mut stands = Vec::from_iter(
            aprons.flat_map(|apron| apron.stands().map(|stand| (stand, -apron.strip.right()))),
        );
        stands.sort_by_key(|(stand, _)| (strip.locate(*stand).0 - along_m).abs() as u64);
        let on_grass =
            ROWS_M.into_iter().flat_map(row).filter(|(place, _)| self.apron_holding(*place).is_none());
        let room_m = 0.5 * Self::PLACES_APART_M;
        // The box round a hangar that stands askew reaches its stands.
        stands.retain(|(stand, _)| self.obstacles_around(*stand, room_m).next().is_none());
        let on_grass = on_grass.filter(move |(place, _)| self.obstacle_top_m([*place; 2], room_m) <= place.y);
        stands.into_iter().chain(on_grass).filter(|(place, _)| {
            self.is_firm(*place)
                && self.runways.iter().all(|other| other.distance_m(*place) > 0.9 * ROWS_M[0])
        })
    }
}
