//! The ground that earlier sites have taken.

use crate::world::geometry::{FORWARD, UP, Vec3, level_or};
use fyrox::fxhash::FxHashSet;

const SQUARE_M: f64 = 5.0;

/// A site keeps its own buildings apart, so what it takes counts only for the sites after it.
#[derive(Default)]
pub struct Claims {
    taken: FxHashSet<[i32; 2]>,
    pending: Vec<[i32; 2]>,
}

fn square(place: Vec3) -> [i32; 2] {
    [place.x, place.z].map(|metres| (metres / SQUARE_M).floor() as i32)
}

/// The squares under a strip of ground.
fn squares([from, to]: [Vec3; 2], width_m: f64) -> impl Iterator<Item = [i32; 2]> {
    let across = level_or(to - from, FORWARD).cross(&UP) * width_m;
    let shares = |length_m: f64| {
        let steps = (length_m / (0.7 * SQUARE_M)).ceil().max(1.0);
        (0..=steps as u32).map(move |step| f64::from(step) / steps)
    };
    shares((to - from).xz().norm()).flat_map(move |along| {
        shares(width_m).map(move |aside| square(from.lerp(&to, along) + across * (aside - 0.5)))
    })
}

impl Claims {
    pub fn take(&mut self, stretch: [Vec3; 2], width_m: f64) {
        self.pending.extend(squares(stretch, width_m));
    }

    /// Starts on the next site.
    pub fn settle(&mut self) {
        self.taken.extend(self.pending.drain(..));
    }

    pub fn is_free(&self, stretch: [Vec3; 2], width_m: f64) -> bool {
        self.taken.is_empty() || !squares(stretch, width_m).any(|square| self.taken.contains(&square))
    }

    pub fn is_free_at(&self, place: Vec3) -> bool {
        !self.taken.contains(&square(place))
    }
}
