//! Levels the ground for runways.

use super::{Ground, Strip, geometry::smoothstep};
use std::sync::Arc;

const BANK_M: f64 = 700.0;
/// Water is drained where its ground is moved by more than this.
const DRAINED_M: f32 = 3.0;

impl Ground {
    /// Levels the ground under each runway and its verge, and slopes it back to what it was over the next `BANK_M`.
    pub(crate) fn with_runways(mut self, runways: Vec<Strip>) -> Self {
        // A cell is level only if all its corners are.
        let level_m = (2.0 * self.cell_m.max()).max(Strip::VERGE_M + self.cell_m.norm());
        // Banks come first, so that one runway's does not cut into another.
        for (banks, strip) in
            [true, false].into_iter().flat_map(|banks| runways.iter().map(move |strip| (banks, strip)))
        {
            let ends = [strip.threshold, strip.point(strip.length_m, 0.0)];
            for (column, row) in self.points_near(&ends, strip.width_m + level_m + BANK_M) {
                let beyond_m = strip.distance_m(self.place_of(column, row)) - level_m;
                let (kept, index) = (smoothstep(0.0, BANK_M, beyond_m) as f32, row * self.points.x + column);
                if kept == 0.0 || (banks && kept < 1.0) {
                    let (before, after) = (
                        self.heights[index],
                        self.heights[index] * kept + strip.threshold.y as f32 * (1.0 - kept),
                    );
                    Arc::make_mut(&mut self.heights)[index] = after;
                    if !self.shores.is_empty() && (kept == 0.0 || (after - before).abs() > DRAINED_M) {
                        Arc::make_mut(&mut self.shores)[index] = i8::MAX;
                    }
                }
            }
        }
        Self {
            highest_m: runways.iter().map(|strip| strip.threshold.y).fold(self.highest_m, f64::max),
            runways,
            ..self
        }
    }
}
