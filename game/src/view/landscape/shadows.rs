//! How much of the sun reaches each point of the ground.

use super::clouds::Cloud;
use boresight_sim::world::Ground;
use fyrox::core::algebra::{Vector2, Vector3};

/// Depth below a shadow's edge at which it is fully dark.
const PENUMBRA_M: f32 = 45.0;
const CLOUD_SHADE: f32 = 0.7;

/// From 0 to 1 for each point, in the order of the ground's heights.
pub fn sunlight(ground: &Ground, sun: Vector3<f32>, clouds: &[Cloud]) -> Vec<f32> {
    let mut light = past_hills(ground, sun);
    clouds
        .iter()
        .flat_map(|cloud| &cloud.domes)
        .for_each(|(base, radius_m)| shade_under(*base, *radius_m, ground, sun, &mut light));
    light
}

/// Sweeps away from the sun line by line, handing each shadow's height on to the next line.
fn past_hills(ground: &Ground, sun: Vector3<f32>) -> Vec<f32> {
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

fn shade_under(base: Vector3<f32>, radius_m: f32, ground: &Ground, sun: Vector3<f32>, light: &mut [f32]) {
    let drop_m = base.y - ground.height_m(base.cast()) as f32;
    let middle = (base - sun * (drop_m.max(0.0) / sun.y.max(0.2))).xz() - ground.origin.cast();
    let cell = ground.cell_m.cast::<f32>();
    let span = |axis: usize| {
        ((middle[axis] - radius_m) / cell[axis]) as usize
            ..(((middle[axis] + radius_m) / cell[axis] + 2.0) as usize).min(ground.points[axis])
    };
    for (column, row) in span(1).flat_map(|row| span(0).map(move |column| (column, row))) {
        let out = (Vector2::new(column as f32, row as f32).component_mul(&cell) - middle).norm() / radius_m;
        let here = &mut light[row * ground.points.x + column];
        *here = here.min(1.0 - CLOUD_SHADE * (3.0 * (1.0 - out)).clamp(0.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peak_casts_a_shadow_as_long_as_it_is_high_under_a_sun_at_45_degrees() {
        let heights = (0..21 * 21).map(|index| if index == 10 * 21 + 10 { 500.0 } else { 0.0 }).collect();
        let ground = Ground::new(Vector2::zeros(), Vector2::repeat(100.0), 21, heights);
        for (x, z) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let light = sunlight(&ground, Vector3::new(x as f32, 1.0, z as f32).normalize(), &[]);
            let behind = |cells: i32| light[((10 - z * cells) * 21 + 10 - x * cells) as usize];
            assert_eq!([-1, 1, 4, 6].map(behind), [1.0, 0.0, 0.0, 1.0]);
        }
    }
}
