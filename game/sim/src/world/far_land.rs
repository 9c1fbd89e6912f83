//! The hills round an inland map.

use super::{
    Ground,
    geometry::{Vec3, smoothstep},
    water::between_points,
};
use fyrox::core::algebra::{Matrix2, Vector2};
use noise::{NoiseFn, Perlin};
use rand::RngCore;
use std::sync::{Arc, LazyLock};

/// Pixels along each side of [`LAND_NOISE`].
pub const LAND_NOISE_SIZE: usize = 128;

/// Four random bytes to a pixel. The shaders paint the land past the hills from these, so that the coasts meet.
pub static LAND_NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut bytes = vec![0; 4 * LAND_NOISE_SIZE * LAND_NOISE_SIZE];
    rand_pcg::Pcg32::new(1, 1).fill_bytes(&mut bytes);
    bytes
});

/// The map is this many of the hills' cells wide, and they reach this many maps to each side.
const CELLS_A_MAP: usize = 32;
const MAPS_AROUND: usize = 4;
/// From one ridge to the next, and from one bay to the next, in cells.
const RIDGE_CELLS: f64 = 9.0;
const BAY_CELLS: f64 = 6.3;

/// As `upland` in `sky.glsl`.
fn upland(place: Vector2<f64>) -> f64 {
    let turn = Matrix2::new(0.8, -0.6, 0.6, 0.8);
    let layers = [
        (0.75, place / 7e6),
        (0.36, turn * place / 2.1e6),
        (0.17, turn.transpose() * place / 6.8e5),
        (0.07, place / 2.3e5),
    ];
    let side = LAND_NOISE_SIZE;
    let layer = |(channel, (weight, at)): (usize, (f64, Vector2<f64>))| {
        let pixel = at.map(|share| (share * side as f64 - 0.5).rem_euclid(side as f64));
        let byte = |x: usize, y: usize| f32::from(LAND_NOISE[4 * (y % side * side + x % side) + channel]);
        weight * (between_points(pixel.into(), [side + 1; 2], byte) / 255.0 - 0.5)
    };
    layers.into_iter().enumerate().map(layer).sum()
}

impl Ground {
    /// Inland, a map with a coast stands in a lake of this radius. One that is dry all round has land up to its edge.
    #[doc(hidden)]
    pub fn lake_radius_m(&self) -> f64 {
        let (columns, rows) = (self.points.x, self.points.y);
        let ends = (0..columns).flat_map(|column| [(column, 0), (column, rows - 1)]);
        let sides = (0..rows).flat_map(|row| [(0, row), (columns - 1, row)]);
        let has_coast =
            columns.min(rows) == 0 || ends.chain(sides).any(|(column, row)| self.bed_m(column, row) <= 0.0);
        if has_coast { 0.62 * self.size_m().max().max(1.0) } else { 1.0 }
    }

    /// The same ground with hills of up to `peak_m` all round it, which begin at the height of its edge.
    pub(crate) fn with_hills_beyond(self, peak_m: f64) -> Self {
        if self.points.min() < 2 {
            return self;
        }
        let (size_m, radius_m, perlin) = (self.size_m(), self.lake_radius_m(), Perlin::new(7));
        let (origin, cell_m) = (self.origin - size_m * MAPS_AROUND as f64, size_m / CELLS_A_MAP as f64);
        let noise = |place: Vector2<f64>| perlin.get([place.x, place.y]);
        let height_m = |cell: Vector2<f64>| {
            let place = origin + cell.component_mul(&cell_m);
            let edge = place.sup(&self.origin).inf(&(self.origin + size_m * (1.0 - 1e-12)));
            let (upland, outside) = (upland(place), (place - edge).component_div(&cell_m));
            let ashore = (upland + 0.3)
                .min((place - self.origin - size_m * 0.5).norm() / radius_m - 1.1 + 0.5 * upland);
            let rim = (CELLS_A_MAP * MAPS_AROUND) as f64;
            let inward = smoothstep(rim, 0.7 * rim, outside.amax());
            let ashore = ashore + 0.13 * inward * noise(cell / BAY_CELLS);
            let crest =
                |scale: f64| (1.0 - noise((cell * scale / RIDGE_CELLS).add_scalar(0.37)).abs()).powi(2);
            let ranges =
                smoothstep(-0.5, 0.5, noise((cell / (4.0 * RIDGE_CELLS)).add_scalar(9.3)) + 2.0 * upland);
            let hills_m = peak_m * (0.15 + 0.85 * ranges) * crest(1.0) * (0.65 + 0.35 * crest(2.3));
            let own_m =
                (1500.0 * ashore).clamp(-150.0, 30.0) + hills_m * smoothstep(0.0, 0.25, ashore) * inward;
            let grid = self.to_grid(Vec3::new(edge.x, 0.0, edge.y));
            let edge_m =
                between_points(grid.into(), self.points.into(), |column, row| self.bed_m(column, row));
            (edge_m + (own_m - edge_m) * smoothstep(0.0, 5.0, outside.norm())) as f32
        };
        let points = CELLS_A_MAP * (2 * MAPS_AROUND + 1) + 1;
        let heights =
            (0..points * points).map(|index| height_m(Vector2::new(index % points, index / points).cast()));
        let hills = Self::new(origin, cell_m, points, heights.collect());
        Self { highest_m: self.highest_m.max(hills.highest_m), beyond: Some(Arc::new(hills)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 8 km square, and 900 m higher at one edge than at the other.
    fn slope(low_edge_m: f32) -> Ground {
        let heights = (0..33 * 33).map(|index| low_edge_m + 900.0 * (index % 33) as f32 / 32.0);
        Ground::new(Vector2::repeat(-4000.0), Vector2::repeat(250.0), 33, heights.collect())
    }

    #[test]
    fn only_a_map_with_a_coast_has_water_round_it() {
        assert!(slope(-50.0).lake_radius_m() > 4000.0 && slope(50.0).lake_radius_m() <= 1.0);
    }

    #[test]
    fn hills_meet_the_maps_edge_stay_under_their_peak_and_stop_a_dive() {
        let ground = slope(50.0).with_hills_beyond(1500.0);
        for (x, z) in [(4000.0, 100.0), (-4000.0, -2100.0), (730.0, 4000.0)] {
            let [inside, outside] =
                [0.9999, 1.0001].map(|share| ground.height_m(Vec3::new(x, 0.0, z) * share));
            assert!((inside - outside).abs() < 1.0, "{inside} {outside}");
        }
        let places =
            (0..60).map(|step| Vec3::new(6000.0 + 300.0 * f64::from(step), 0.0, 170.0 * f64::from(step)));
        let (height_m, place) =
            places.map(|place| (ground.height_m(place), place)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!((200.0..1600.0).contains(&height_m), "{height_m}");
        let share = ground.first_hit(place + Vec3::y() * 2000.0, place).unwrap();
        assert!((2000.0 * (1.0 - share) - height_m).abs() < 0.01);
    }
}
