//! How much of the sun gets past the hills to each point of the ground.

use boresight_sim::world::Ground;
use fyrox::core::algebra::Vector3;

/// Depth below a shadow's edge at which it is fully dark.
const PENUMBRA_M: f32 = 45.0;

/// From 0 to 1 for each point, in the order of the ground's heights.
/// It sweeps away from the sun line by line, handing each shadow's height on to the next line.
pub fn sunlight(ground: &Ground, sun: Vector3<f32>) -> Vec<f32> {
    let cells = sun.xz().component_div(&ground.cell_m.cast());
    let (along, across) = if cells.x.abs() > cells.y.abs() { (0, 1) } else { (1, 0) };
    let (lines, width) = (ground.points[along], ground.points[across]);
    let (drift, drop_m) = (cells[across] / cells[along].abs(), sun.y.max(0.03) / cells[along].abs());
    let (mut light, mut tops) = (vec![1.0; lines * width], vec![0.0f32; width]);
    for step in 0..lines {
        let line = if cells[along] > 0.0 { lines - 1 - step } else { step };
        let top_at = |index: usize| {
            let sunward = (index as f32 + drift).clamp(0.0, (width - 1) as f32);
            let (near, far) = (tops[sunward as usize], tops[sunward.ceil() as usize]);
            let (column, row) = if along == 0 { (line, index) } else { (index, line) };
            let height = ground.bed_m(column, row).max(0.0);
            let top = (near + (far - near) * sunward.fract() - drop_m).max(height);
            light[row * ground.points.x + column] = (1.0 - (top - height) / PENUMBRA_M).max(0.0);
            top
        };
        tops = (0..width).map(top_at).collect();
    }
    light
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Vector2;

    #[test]
    fn a_peak_casts_a_shadow_as_long_as_it_is_high_under_a_sun_at_45_degrees() {
        let heights = (0..21 * 21).map(|index| if index == 10 * 21 + 10 { 500.0 } else { 0.0 }).collect();
        let ground = Ground::new(Vector2::zeros(), Vector2::repeat(100.0), 21, heights);
        for (x, z) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let light = sunlight(&ground, Vector3::new(x as f32, 1.0, z as f32).normalize());
            let behind = |cells: i32| light[((10 - z * cells) * 21 + 10 - x * cells) as usize];
            assert_eq!([-1, 1, 4, 6].map(behind), [1.0, 0.0, 0.0, 1.0]);
        }
    }
}
