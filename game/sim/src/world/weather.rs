use super::RunwayStates;
use super::{
    Stream, chance,
    geometry::{UP, Vec3, on_heading},
};
use crate::maths::{Portable, rotation};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

/// Gusts are the sum of waves with these periods in seconds, along each axis.
const GUST_PERIODS_S: [f64; 3] = [4.3, 9.7, 23.0];
/// Gusts up and down are this share of the others, and die away below this height above the ground.
const UPDRAUGHT: (f64, f64) = (0.3, 150.0);
/// The most that the seed turns the wind, in radians, at a variety of 100%.
const VEER: f64 = 0.8;

/// The wind at one height.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7b64f554-a1e3-4bea-9a83-64401cfe76e2")]
#[visit(optional)]
#[non_exhaustive]
pub struct Wind {
    /// Height above the sea in metres, from 0 to 100,000. Between two heights the wind blends.
    #[reflect(
        min_value = 0.0,
        max_value = 100000.0,
        step = 500.0,
        precision = 0,
        display_name = "Altitude (m)"
    )]
    pub altitude_m: f32,
    /// The heading that it blows from, from 0 to 360.
    #[reflect(min_value = 0.0, max_value = 360.0, step = 10.0, precision = 0, display_name = "From (deg)")]
    pub from_deg: f32,
    /// Its speed in metres a second, from 0 to 150.
    #[reflect(min_value = 0.0, max_value = 150.0, step = 1.0, precision = 0, display_name = "Speed (m/s)")]
    pub speed_mps: f32,
}

impl Default for Wind {
    fn default() -> Self {
        Self { altitude_m: 0.0, from_deg: 270.0, speed_mps: 5.0 }
    }
}

/// Wind, fog and rain.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
#[non_exhaustive]
pub struct Weather {
    /// The wind at some heights. With none, the air is still.
    pub winds: Vec<Wind>,
    /// The strongest gust in metres a second, from 0 to 50.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 1.0, precision = 0, display_name = "Gusts (m/s)")]
    pub gusts_mps: f32,
    /// How much the seed changes the wind's speed and direction, from 0 to 100%.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 5.0, precision = 0, display_name = "Variety (%)")]
    pub variety_percent: f32,
    /// From 0, clear air, to 1, in which one sees about a kilometre.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1, precision = 2)]
    pub fog: f32,
    /// From 0, dry, to 1, a downpour that halves the grip of brakes.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1, precision = 2)]
    pub rain: f32,
}

/// How the sky looks at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub cloud_cover: f32,
    pub cloud_base_m: f32,
    pub fog: f32,
    pub rain: f32,
}

/// The weather of a run, which may be on its way from one kind to another.
#[derive(Clone, Debug, Default)]
pub struct Sky {
    /// Each height's wind, in rising order, before and after the change.
    winds: [Vec<(f64, Vec3)>; 2],
    gusts_mps: [f64; 2],
    outlooks: [Outlook; 2],
    /// When the change began, and how long it takes.
    change_s: (f64, f64),
    share: f64,
    gust: Vec3,
    phases: [Vec3; 3],
    /// How the seed scales and turns the wind, each from -1 to 1.
    luck: (f64, f64),
    pub(crate) runways: RunwayStates,
    pub(crate) is_night: bool,
}

fn blended(winds: &[(f64, Vec3)], altitude_m: f64) -> Vec3 {
    let above = winds.partition_point(|(height_m, _)| *height_m < altitude_m);
    match (above.checked_sub(1).map(|below| winds[below]), winds.get(above)) {
        (Some((low_m, low)), Some((high_m, high))) => low.lerp(high, (altitude_m - low_m) / (high_m - low_m)),
        (Some((_, wind)), None) | (None, Some(&(_, wind))) => wind,
        (None, None) => Vec3::zeros(),
    }
}

impl Outlook {
    /// How far one sees along the ground from a height above the sea.
    pub fn visibility_m(&self, altitude_m: f64) -> f64 {
        let is_above_a_deck = self.cloud_cover > 0.7 && altitude_m > self.cloud_base_m.into();
        if is_above_a_deck { 0.0 } else { 1000.0 / f64::from(self.fog).max(0.03) }
    }
}

impl Sky {
    /// The heights at which winds are reported.
    pub const LEVELS_M: [f64; 6] = [0.0, 1000.0, 3000.0, 6000.0, 12_000.0, 24_000.0];

    pub fn new(seed: u64) -> Self {
        let mut rng = chance(seed, Stream::Wind);
        let phases = [(); 3].map(|()| Vec3::from_fn(|_, _| rng.gen_range(0.0..TAU)));
        Self { phases, luck: (rng.gen_range(-1.0..1.0), rng.gen_range(-1.0..1.0)), ..Self::default() }
    }

    /// The sky under `weather`, with the strongest wind that its variety allows and no change of direction.
    pub fn at_its_worst(weather: &Weather) -> Self {
        let mut sky = Self { luck: (1.0, 0.0), ..Self::default() };
        sky.change(weather, (0.0, 0.0), 0.0, 0.0);
        sky
    }

    /// Begins, at `now_s`, a change that takes `over_s`. `clouds` are their cover and their base in metres.
    pub fn change(&mut self, weather: &Weather, clouds: (f32, f32), now_s: f64, over_s: f64) {
        let variety = f64::from(weather.variety_percent) / 100.0;
        let (scale, veer) = (1.0 + variety * self.luck.0, rotation(UP * (VEER * variety * self.luck.1)));
        let mut winds = Vec::from_iter(weather.winds.iter().map(|wind| {
            (
                f64::from(wind.altitude_m),
                veer * on_heading(wind.from_deg.into()) * (-scale * f64::from(wind.speed_mps)),
            )
        }));
        winds.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut heights = Vec::from_iter(self.winds.iter().flatten().map(|(height_m, _)| *height_m));
        heights.sort_by(f64::total_cmp);
        heights.dedup();
        self.winds =
            [heights.into_iter().map(|height_m| (height_m, self.steady_wind(height_m))).collect(), winds];
        self.gusts_mps = [self.gust_mps(), weather.gusts_mps.into()];
        self.outlooks = [
            self.outlook(),
            Outlook { cloud_cover: clouds.0, cloud_base_m: clouds.1, fog: weather.fog, rain: weather.rain },
        ];
        self.change_s = (now_s, over_s);
        self.advance(now_s);
    }

    pub fn advance(&mut self, now_s: f64) {
        self.share = if now_s >= self.change_s.0 + self.change_s.1 {
            1.0
        } else {
            (now_s - self.change_s.0) / self.change_s.1
        };
        let waves = GUST_PERIODS_S
            .iter()
            .zip(self.phases)
            .map(|(period_s, phase)| phase.map(|phase| (phase + TAU * now_s / period_s).sine()));
        self.gust = if self.gust_mps() > 0.0 {
            (waves.sum::<Vec3>() / 3.0).cap_magnitude(1.0) * self.gust_mps()
        } else {
            Vec3::zeros()
        };
    }

    /// The strongest gust.
    pub fn gust_mps(&self) -> f64 {
        self.gusts_mps[0] + (self.gusts_mps[1] - self.gusts_mps[0]) * self.share
    }

    /// The air's velocity without its gusts.
    pub fn steady_wind(&self, altitude_m: f64) -> Vec3 {
        blended(&self.winds[0], altitude_m).lerp(&blended(&self.winds[1], altitude_m), self.share)
    }

    /// The air's velocity at a height above the sea that is `clearance_m` above the ground.
    pub fn wind(&self, altitude_m: f64, clearance_m: f64) -> Vec3 {
        if self.gust == Vec3::zeros() {
            return self.steady_wind(altitude_m);
        }
        let upright = UPDRAUGHT.0 * (clearance_m / UPDRAUGHT.1).clamp(0.0, 1.0);
        self.steady_wind(altitude_m) + self.gust.component_mul(&Vec3::new(1.0, upright, 1.0))
    }

    pub fn outlook(&self) -> Outlook {
        let [from, to] = self.outlooks;
        let mix = |from: f32, to: f32| from + (to - from) * self.share as f32;
        Outlook {
            cloud_cover: mix(from.cloud_cover, to.cloud_cover),
            cloud_base_m: mix(from.cloud_base_m, to.cloud_base_m),
            fog: mix(from.fog, to.fog),
            rain: mix(from.rain, to.rain),
        }
    }

    /// The share of their grip on a dry runway that tyres have.
    pub fn grip(&self) -> f64 {
        1.0 - 0.5 * f64::from(self.outlook().rain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::geometry::RIGHT;

    #[test]
    fn a_west_wind_blows_east_blends_by_height_and_changes_over_the_time_given() {
        let winds = [(1000.0, 20.0), (0.0, 10.0)]
            .map(|(altitude_m, speed_mps)| Wind { altitude_m, from_deg: 270.0, speed_mps })
            .into();
        let mut sky = Sky::new(1);
        sky.change(&Weather { winds, ..Weather::default() }, (0.0, 0.0), 0.0, 0.0);
        assert!(
            [(-5.0, 10.0), (500.0, 15.0), (9000.0, 20.0)].iter().all(|(height_m, speed)| (sky
                .wind(*height_m, 0.0)
                - RIGHT * *speed)
                .norm()
                < 1e-9)
        );
        sky.change(&Weather { rain: 1.0, ..Weather::default() }, (0.0, 0.0), 10.0, 20.0);
        sky.advance(15.0);
        assert!((sky.wind(0.0, 0.0) - RIGHT * 7.5).norm() < 1e-9 && sky.outlook().rain == 0.25);
    }

    #[test]
    fn gusts_follow_the_seed_and_stay_inside_their_strength() {
        let gusts = |seed| {
            let mut sky = Sky::new(seed);
            sky.change(&Weather { gusts_mps: 8.0, ..Weather::default() }, (0.0, 0.0), 0.0, 0.0);
            Vec::from_iter((0..300).map(|second| {
                sky.advance(second.into());
                sky.wind(0.0, 900.0).norm()
            }))
        };
        assert!(
            gusts(1) == gusts(1)
                && gusts(1) != gusts(2)
                && (5.0..=8.0).contains(&gusts(1).into_iter().fold(0.0, f64::max))
        );
    }
}
