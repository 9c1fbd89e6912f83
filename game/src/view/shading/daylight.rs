//! The sun, and the colours that it gives the sky and the land.

use boresight_sim::{stats::ClimateStats, world::Outlook};
use fyrox::{
    core::algebra::Vector3,
    material::Material,
    scene::{graph::Graph, light::directional::DirectionalLight},
};

type Rgb = Vector3<f32>;

/// The thickness of a solid deck of cloud, and of the mist on top of it.
pub const DECK_M: (f32, f32) = (900.0, 200.0);
const LATITUDE_DEG: f32 = 45.0;
/// With the sun lower than this, the moon opposite it lights the world.
const MOONRISE: f32 = -0.04;

/// The brightest channel of the horizon by day.
const NOON_HORIZON: f32 = 0.89;

/// Sunlight, skylight, zenith, horizon and the glow toward the sun, by the sine of the sun's height.
const PALETTES: [(f32, [[f32; 3]; 5]); 5] = [
    (
        -0.2,
        [[0.2, 0.25, 0.33], [0.22, 0.28, 0.44], [0.03, 0.05, 0.14], [0.13, 0.19, 0.32], [0.05, 0.06, 0.08]],
    ),
    (MOONRISE, [[0.0, 0.0, 0.0], [0.44, 0.4, 0.56], [0.12, 0.16, 0.38], [0.58, 0.44, 0.53], [0.0, 0.0, 0.0]]),
    (0.06, [[1.0, 0.56, 0.22], [0.54, 0.5, 0.64], [0.2, 0.29, 0.56], [0.8, 0.62, 0.62], [0.24, 0.12, -0.24]]),
    (
        0.24,
        [[0.84, 0.62, 0.34], [0.58, 0.61, 0.73], [0.17, 0.35, 0.67], [0.79, 0.77, 0.79], [0.2, 0.09, -0.13]],
    ),
    (
        0.45,
        [[0.62, 0.54, 0.4], [0.61, 0.67, 0.78], [0.16, 0.38, 0.72], [0.72, 0.82, 0.89], [0.16, 0.08, -0.02]],
    ),
];

/// The shader properties that [`Daylight`] sets.
pub(crate) const PROPERTIES: [&str; 6] = ["sun", "sunlight", "skylight", "zenith", "horizon", "glow"];

/// The light of one hour of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// The unit vector toward the sun, or the moon at night.
    pub(crate) sun: Vector3<f32>,
    colors: [Rgb; 5],
    /// How thick the air looks, as a share of the usual.
    haze: f32,
}

impl Daylight {
    /// The light at an hour from 0 to 24, at the equinox in middle northern latitudes.
    pub fn at(hour: f32) -> Self {
        let (west, noonward) = (15.0 * (hour - 12.0)).to_radians().sin_cos();
        let (sin, cos) = LATITUDE_DEG.to_radians().sin_cos();
        Self::from_sun(Vector3::new(west, cos * noonward, -sin * noonward))
    }

    /// The light of a scene: that of its first directional light, or else of the `hour`.
    #[doc(hidden)]
    pub fn of_scene(graph: &Graph, hour: f32) -> Self {
        let shown = graph.linear_iter().filter(|node| node.is_globally_enabled() && node.global_visibility());
        let mut suns = shown.filter_map(|node| {
            Some((node.cast::<DirectionalLight>()?.base_light_ref(), node.up_vector().try_normalize(0.0)?))
        });
        let Some((sun, up)) = suns.next().filter(|(sun, up)| (up.sum() + sun.intensity()).is_finite()) else {
            return Self::at(hour);
        };
        // Shadows are swept along the ground, so they need some way to fall.
        let mut light = Self::from_sun(if up.xz().norm() < 0.01 {
            Vector3::new(0.0, up.y, -0.01).normalize()
        } else {
            up
        });
        light.colors[0].component_mul_assign(&(sun.color().as_frgb() * sun.intensity().max(0.0).sqrt()));
        light
    }

    fn from_sun(sun: Vector3<f32>) -> Self {
        let above = PALETTES.partition_point(|(height, _)| *height < sun.y).clamp(1, PALETTES.len() - 1);
        let ((low, from), (high, to)) = (PALETTES[above - 1], PALETTES[above]);
        let share = ((sun.y - low) / (high - low)).clamp(0.0, 1.0);
        let colors = std::array::from_fn(|index| Rgb::from(from[index]).lerp(&to[index].into(), share));
        Self { sun: if sun.y < MOONRISE { -sun } else { sun }, colors, haze: 1.0 }
    }

    /// The same light in the air of a `climate`.
    #[doc(hidden)]
    pub fn in_climate(mut self, climate: &ClimateStats) -> Self {
        let (tint, horizon) = (climate.sky.tint.channels(), &mut self.colors[3]);
        // Dust and mist only pass on the light that there is.
        *horizon = horizon
            .lerp(&(tint * (horizon.max() / tint.max().max(NOON_HORIZON))), climate.sky.tint_share as f32);
        Self { haze: self.haze * climate.sky.haze as f32, ..self }
    }

    /// Whether the sky is dark enough for stars.
    pub(crate) fn is_dark(&self) -> bool {
        self.colors[2].z < PALETTES[1].1[2][2]
    }

    /// The same light with little haze, for looking at a whole map.
    pub fn cleared(self) -> Self {
        Self { haze: 0.3, ..self }
    }

    /// The same light in some weather, for an eye at this height above the sea.
    pub(crate) fn under(self, outlook: Outlook, eye_m: f32) -> Self {
        // In steps, so that it is seldom new.
        let ramp = |from: f32, to: f32, value: f32| {
            (((value - from) / (to - from)).clamp(0.0, 1.0) * 24.0).round() / 24.0
        };
        let (deck, base_m, fog) =
            (ramp(0.85, 1.0, outlook.cloud_cover), outlook.cloud_base_m, ramp(0.0, 1.0, outlook.fog));
        let (inside, above) = (
            ramp(base_m - 40.0, base_m + 80.0, eye_m),
            ramp(base_m + DECK_M.0, base_m + DECK_M.0 + DECK_M.1, eye_m),
        );
        let (rain, [_, skylight, ..]) = (ramp(0.0, 1.0, outlook.rain), self.colors);
        let gloom = (deck.max(1.5 * fog).max(0.6 * rain) * (1.0 - deck * above)).min(1.0);
        let grey = Rgb::new(0.96, 1.0, 1.05) * skylight.mean() * (1.05 - 0.25 * rain + 0.2 * deck * inside);
        let dull = [Rgb::zeros(), grey * 1.15, grey * 0.85, grey, Rgb::zeros()];
        let murk = 40.0 * fog * fog + 1.5 * rain + deck * inside * inside * (130.0 - 100.0 * above);
        Self {
            colors: std::array::from_fn(|index| self.colors[index].lerp(&dull[index], gloom)),
            haze: self.haze * (1.0 + murk),
            ..self
        }
    }

    pub(crate) fn apply(&self, material: &mut Material) {
        for (name, value) in PROPERTIES.into_iter().zip([self.sun].into_iter().chain(self.colors)) {
            material.set_property(name, value.push(self.haze));
        }
    }

    /// The sun's light, and the sky's.
    pub(crate) fn sources(&self) -> [Rgb; 2] {
        [self.colors[0], self.colors[1]]
    }

    /// How `paint` looks on a surface with this unit `normal`.
    pub(crate) fn shade(&self, paint: Rgb, normal: Vector3<f32>) -> Rgb {
        let [sunlight, skylight, ..] = self.colors;
        paint.component_mul(&(skylight + sunlight * normal.dot(&self.sun).max(0.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::heading_deg;

    #[test]
    fn the_sun_rises_in_the_east_stands_south_at_noon_and_sets_in_the_west() {
        for (hour, heading, height) in
            [(6.0, 90.0, 0.0), (12.0, 180.0, 45.0), (18.0, 270.0, 0.0), (0.0, 180.0, 45.0)]
        {
            let sun = Daylight::at(hour).sun;
            assert!(
                (heading_deg(sun.cast()) - heading).abs() < 0.01
                    && (sun.y.asin().to_degrees() - height).abs() < 0.01,
                "{hour}"
            );
        }
        let brightness = |hour| Daylight::at(hour).shade(Rgb::repeat(1.0), Vector3::y()).sum();
        assert!(brightness(0.0) < 0.5 * brightness(12.0));
    }
}
