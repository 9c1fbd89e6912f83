//! The choice of places and runways for an ordinary mission.

use super::{Flyer, Sketch};
use crate::{
    story::{Runway, RunwayLink},
    world::{
        Strip,
        geometry::{Vec3, level_or},
    },
};
use rand::Rng;

/// Places are no further than this from the middle.
const REACH_M: f64 = 10_000.0;
/// A runway goes on the flattest of this many sites, as one who glanced at the map would put it.
const SITES: usize = 12;

impl Sketch {
    pub fn anywhere(&mut self) -> Vec3 {
        let place = self.any_way() * (REACH_M * self.rng.gen_range(0.0..0.8f64).sqrt());
        self.on_the_surface(place)
    }

    /// A place about `distance_m` from another.
    pub fn onward(&mut self, from: Vec3, distance_m: f64) -> Vec3 {
        let step = self.any_way() * distance_m.min(REACH_M);
        let place = if (from + step).xz().norm() < REACH_M {
            from + step
        } else {
            from + level_or(-from, step) * step.norm()
        };
        self.on_the_surface(place)
    }

    pub fn has_runway(&self) -> bool {
        self.runway.is_some()
    }

    /// The flight's runway, which is laid when it is first asked for.
    pub(super) fn runway(&mut self, flyer: &Flyer) -> (RunwayLink, Strip) {
        let runway = self.runway.unwrap_or_else(|| {
            let is_glider = flyer.stats.is_glider();
            let length_m = if is_glider {
                4500.0
            } else {
                (flyer.cruising_mps * self.rng.gen_range(12.0..18.0) / 100.0).round().clamp(10.0, 32.0)
                    * 100.0
            };
            self.lay_runway("Runway", length_m, if is_glider { 0.3 } else { 0.8 })
        });
        *self.runway.insert(runway)
    }

    /// Its threshold is within this `share` of the usual reach.
    pub fn lay_runway(&mut self, name: &str, length_m: f64, share: f64) -> (RunwayLink, Strip) {
        let sites = [(); SITES].map(|()| (self.anywhere() * share, self.any_way()));
        let roughness_m = |(place, way): &(Vec3, Vec3)| {
            let (heights, own_m) = (
                self.heights_between(place - way * 2000.0, place + way * (length_m + 2000.0)),
                self.ground.height_m(*place),
            );
            let is_in_another =
                self.ground.runways.iter().any(|other| (other.middle() - place).xz().norm() < 4000.0);
            heights.map(|height_m| (height_m - own_m).abs()).fold(0.0, f64::max)
                + if own_m > 0.0 && !is_in_another { 0.0 } else { 1e4 }
        };
        let (place, way) = sites
            .into_iter()
            .fold(sites[0], |best, next| if roughness_m(&next) < roughness_m(&best) { next } else { best });
        let runway = Runway {
            length_m: length_m as f32,
            width_m: [45.0, 60.0][self.rng.gen_range(0..2)],
            ..Runway::default()
        };
        let node = self.add(name, runway.clone(), self.on_the_surface(place), way);
        self.scene.graph.update_hierarchical_data();
        let (strip, ground) = (runway.strip(&self.scene.graph[node]), std::mem::take(&mut self.ground));
        let runways = ground.runways.iter().copied().chain([strip]).collect();
        self.ground = ground.with_runways(runways);
        (RunwayLink(node), strip)
    }
}
