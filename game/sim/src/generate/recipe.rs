use super::heights::Heights;
use crate::{maths::Portable, world::geometry::smoothstep};
use noise::{NoiseFn, Perlin};
use strum_macros::{Display, VariantArray};

/// The sea bed at a map's edge, deep enough to look like the open sea beyond it.
const EDGE_DEPTH_M: f64 = 150.0;
/// Land slopes into the sea over this share of the way from the edge to the middle.
const COAST: f64 = 0.3;
/// Landforms keep their size whatever the map's.
const LANDFORM_M: f64 = 9000.0;
const OCTAVES: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
pub enum Preset {
    Mountains,
    Islands,
    Canyon,
    Plains,
}

/// All that decides a generated map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub preset: Preset,
    pub size_m: f32,
    /// Height of the highest point.
    pub height_m: f32,
    /// From 0, smooth, to 1, jagged.
    pub roughness: f32,
    /// The share of the land's relief that is under the sea.
    pub sea_level: f32,
    /// From 0, for none, to 1: how deeply rain has cut its valleys.
    pub erosion: f32,
    pub seed: u32,
}

impl Recipe {
    pub fn of(preset: Preset) -> Self {
        let (height_m, roughness, sea_level) = match preset {
            Preset::Mountains => (2500.0, 0.5, 0.1),
            Preset::Islands => (900.0, 0.45, 0.5),
            Preset::Canyon => (1000.0, 0.4, 0.03),
            Preset::Plains => (260.0, 0.35, 0.15),
        };
        Self { preset, size_m: 30_000.0, height_m, roughness, sea_level, erosion: 0.5, seed: 1 }
    }

    /// The map, with this many `points` along each side.
    pub fn generate(&self, points: usize) -> Heights {
        let relief =
            Relief { perlin: Perlin::new(self.seed), persistence: 0.32 + 0.3 * f64::from(self.roughness) };
        let (span, sea) = (f64::from(self.size_m) / LANDFORM_M, f64::from(self.sea_level));
        let depth = EDGE_DEPTH_M * (1.0 - sea) / f64::from(self.height_m);
        let mut heights = Heights::from_fn(self.size_m, points, |x, z| {
            let place = [(x - 0.5) * span + 40.3, (z - 0.5) * span + 17.7];
            let rim = ((2.0 * x - 1.0).powi(4) + (2.0 * z - 1.0).powi(4)).to_power(0.25);
            let inland = smoothstep(0.0, COAST, 1.0 - rim * (1.04 + 0.16 * relief.rolling(place, 1.7).abs()));
            (relief.shape(self.preset, place) - sea + depth) * inland - depth
        });
        // Scaling the land alone puts the peak at the height asked for, and leaves the shore alone.
        let peak = heights.metres.iter().fold(0.05f32, |peak, height| peak.max(*height));
        for height in &mut heights.metres {
            *height *= self.height_m / if *height > 0.0 { peak } else { 1.0 - self.sea_level };
        }
        if self.erosion > 0.0 {
            let peak_m = |heights: &Heights| heights.metres.iter().copied().fold(1.0, f32::max);
            let before_m = peak_m(&heights);
            heights.erode(self.erosion);
            let growth = before_m / peak_m(&heights);
            heights.metres.iter_mut().filter(|height| **height > 0.0).for_each(|height| *height *= growth);
        }
        heights
    }
}

struct Relief {
    perlin: Perlin,
    persistence: f64,
}

impl Relief {
    /// From about 0 to 1.
    fn shape(&self, preset: Preset, [x, z]: [f64; 2]) -> f64 {
        let bent = [x + 0.22 * self.octave([x, z], 1.1, 7), z + 0.22 * self.octave([x, z], 1.1, 8)];
        match preset {
            Preset::Mountains => {
                let range = 0.15 + 0.85 * smoothstep(-0.5, 0.6, self.octave(bent, 0.8, 9));
                0.08 + 0.1 * self.rolling(bent, 2.0) + range * self.ridged(bent, 1.15).to_power(1.4)
            }
            Preset::Islands => 0.4 + 0.42 * self.rolling(bent, 1.5) + 0.2 * self.ridged(bent, 2.3),
            Preset::Canyon => {
                let from_river = (self.octave(bent, 0.8, 9) + 0.07 * self.rolling(bent, 5.0)).abs();
                let walls =
                    0.55 * smoothstep(0.035, 0.1, from_river) + 0.3 * smoothstep(0.14, 0.2, from_river);
                walls + 2.0 * from_river.min(0.04) - 0.02 + 0.1 * walls * self.rolling(bent, 3.0)
            }
            Preset::Plains => 0.45 + 0.6 * self.rolling(bent, 1.3),
        }
    }

    /// Each `layer` is turned and shifted, so that the noise's grid never lines up with another's.
    fn octave(&self, [x, z]: [f64; 2], frequency: f64, layer: i32) -> f64 {
        let (sin, cos) = f64::from(layer).sine_cosine();
        self.perlin
            .get([(x * cos - z * sin) * frequency + f64::from(layer) * 31.7, (x * sin + z * cos) * frequency])
    }

    /// Hills, from about -1 to 1.
    fn rolling(&self, place: [f64; 2], frequency: f64) -> f64 {
        (0..OCTAVES)
            .map(|n| {
                0.7 * self.persistence.to_power(n.into())
                    * self.octave(place, frequency * f64::from(1 << n), n)
            })
            .sum()
    }

    /// Sharp crests with smooth valleys between, from 0 to about 1.
    fn ridged(&self, place: [f64; 2], frequency: f64) -> f64 {
        let mut weight = 0.62;
        let crests = (0..OCTAVES).map(|n| {
            let crest = (1.0 - self.octave(place, frequency * 2.1.to_power(n.into()), n).abs()).powi(2);
            let height = crest * weight;
            weight *= self.persistence * (0.45 + 0.75 * crest).min(1.05);
            height
        });
        crests.sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn every_preset_peaks_at_its_height_and_meets_the_sea_at_its_edge() {
        for recipe in Preset::VARIANTS.iter().map(|preset| Recipe::of(*preset)) {
            let Heights { metres, .. } = recipe.generate(65);
            assert!(
                (metres.iter().copied().fold(0.0, f32::max) - recipe.height_m).abs() < 0.01,
                "{recipe:?}"
            );
            let mut edge = (0..65).flat_map(|along| [along, 64 * 65 + along, 65 * along, 65 * along + 64]);
            assert!(edge.all(|index| metres[index] < -100.0), "{recipe:?}");
        }
    }

    #[test]
    fn the_seed_decides_the_map_and_a_higher_sea_leaves_less_land() {
        let recipe = Recipe::of(Preset::Islands);
        assert_eq!(recipe.generate(33), recipe.generate(33));
        assert_ne!(recipe.generate(33), Recipe { seed: 2, ..recipe }.generate(33));
        let land = |sea_level| {
            Recipe { sea_level, ..recipe }.generate(65).metres.iter().filter(|height| **height > 0.0).count()
        };
        assert!(land(0.6) < land(0.3));
    }
}
