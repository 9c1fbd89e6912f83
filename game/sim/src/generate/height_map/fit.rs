//! Makes a square map of the game's from a file's samples.

use super::{HeightCoding, samples::Samples, voids::fill_voids};
use crate::generate::heights::Heights;
use image::{
    ImageBuffer, Luma,
    imageops::{self, FilterType},
};

/// Depth given to the sea, where a file only says that it is sea.
const SEA_DEPTH_M: f32 = 90.0;
/// The least height of dry land.
const DRY_M: f32 = 1.0;
/// More points than this along a side would only slow the preview.
const MOST_KEPT: u32 = 2049;
/// A picture has a sea if this share of it is black.
const LEAST_SEA: f64 = 0.01;
const MIRRORED: &str = ", and it is mirrored to fill the square";

/// One reading of a height map.
#[derive(Clone, Debug)]
pub struct HeightMap {
    pub coding: HeightCoding,
    /// Its longer side on the ground in metres, if the file says.
    pub size_m: Option<f32>,
    /// The height of its highest point in metres, if the file has metres.
    pub peak_m: Option<f32>,
    /// What became of whatever was no plain height, in sentences.
    pub notes: Vec<String>,
    /// From 0 at its lowest to 1 at its highest, with north at the top.
    grid: ImageBuffer<Luma<f32>, Vec<f32>>,
    /// What 0 and 1 stand for, as shares of the peak's height.
    ends: [f32; 2],
    /// Its width over its length on the ground.
    aspect: f64,
    has_sea: bool,
}

fn counted(count: usize, all: usize) -> String {
    let share = 100.0 * count as f64 / all as f64;
    format!(
        "{count} point{}{}",
        if count == 1 { "" } else { "s" },
        if share >= 1.0 { format!(" ({share:.0}%)") } else { String::new() }
    )
}

impl HeightMap {
    pub(super) fn of_each(readings: Vec<Samples>) -> Result<Vec<Self>, String> {
        let mut maps = Vec::new();
        for map in readings.into_iter().filter_map(Self::of) {
            let lifted = map.lifted();
            maps.extend([map].into_iter().chain(lifted));
        }
        if maps.is_empty() { Err("it is all voids, with no height in it".into()) } else { Ok(maps) }
    }

    fn of(Samples { coding, width, mut values, size_m }: Samples) -> Option<Self> {
        let (all, voids) = (values.len(), fill_voids(&mut values, width as usize));
        values.first().filter(|value| !value.is_nan())?;
        let (low, high) = values
            .iter()
            .fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(*value), high.max(*value)));
        let count = |holds: fn(f32) -> bool| values.iter().filter(|value| holds(**value)).count();
        let (zeros, negatives, peak_m) = (
            count(|value| value == 0.0),
            count(|value| value < 0.0),
            (coding != HeightCoding::Brightness).then_some(high.max(DRY_M)),
        );
        let has_sea =
            if peak_m.is_some() { low <= 0.0 } else { low == 0.0 && zeros as f64 >= LEAST_SEA * all as f64 };
        let height = (all / width as usize) as u32;
        let [across, down] = size_m.unwrap_or([width, height].map(f64::from));
        let sea_note = match peak_m {
            _ if !has_sea => format!(
                "It has no sea, so its lowest ground stays dry{}.",
                if (across / down - 1.0).abs() > 0.01 { MIRRORED } else { "" }
            ),
            Some(_) if negatives > 0 => {
                format!("{} below sea level, down to {low:.0} m, became sea.", counted(negatives, all))
            }
            Some(_) => format!("{} at 0 m became sea.", counted(zeros, all)),
            None => "Black became sea.".into(),
        };
        let void_note = (voids > 0).then(|| {
            format!("{} had no data, and took the height of the ground around.", counted(voids, all))
        });
        values
            .iter_mut()
            .for_each(|value| *value = if high > low { (*value - low) / (high - low) } else { 0.0 });
        let grid = ImageBuffer::from_raw(width, height, values)?;
        Some(Self {
            coding,
            size_m: size_m.map(|_| across.max(down) as f32),
            peak_m,
            notes: [sea_note].into_iter().chain(void_note).collect(),
            grid: if width.max(height) > MOST_KEPT {
                imageops::resize(&grid, width.min(MOST_KEPT), height.min(MOST_KEPT), FilterType::Triangle)
            } else {
                grid
            },
            ends: peak_m.map_or([0.0, 1.0], |peak_m| [low / peak_m, high / peak_m]),
            aspect: across / down,
            has_sea,
        })
    }

    /// A file does not say whether what is below sea level is the sea's bed or a dry basin.
    fn lifted(&self) -> Option<Self> {
        let [low, high] =
            self.peak_m.filter(|_| self.ends[0] < 0.0).map(|peak_m| self.ends.map(|end| end * peak_m))?;
        let (lift_m, peak_m) = (DRY_M - low, high + DRY_M - low);
        Some(Self {
            coding: HeightCoding::Lifted,
            peak_m: Some(peak_m),
            notes: [format!("All of it is lifted by {lift_m:.0} m, so that its lowest ground stays dry.")]
                .into_iter()
                .chain(self.notes[1..].to_vec())
                .collect(),
            ends: [DRY_M / peak_m, 1.0],
            has_sea: false,
            ..self.clone()
        })
    }

    /// A square part of it, with a side that is this `share` of its longer side, or as much as fits. The part's `middle`
    /// is from 0 to 1 across and down the map that [`Self::fit`] makes of the whole, and moves inward if it must.
    pub fn part(&self, share: f64, middle: [f64; 2]) -> Self {
        let (corner, side) = self.part_square(share, middle);
        let (extents, pixels) = (self.extents(), [self.grid.width(), self.grid.height()].map(f64::from));
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let scale = pixels[axis] / extents[axis];
            (
                ((corner[axis] - 0.5 * (1.0 - extents[axis])) * scale) as u32,
                (side * scale).round().max(1.0) as u32,
            )
        });
        let grid = imageops::crop_imm(&self.grid, x, y, width, height).to_image();
        let lowest = grid.iter().copied().fold(1.0, f32::min);
        Self {
            coding: self.coding,
            size_m: self.size_m.map(|size_m| size_m * side as f32),
            peak_m: self.peak_m,
            notes: self.notes.iter().map(|note| note.replace(MIRRORED, "")).collect(),
            has_sea: self.has_sea && self.ends[0] + lowest * (self.ends[1] - self.ends[0]) < 1e-5,
            ends: self.ends,
            aspect: 1.0,
            grid,
        }
    }

    /// The top left corner and the side of that part, as shares of the same map.
    pub fn part_square(&self, share: f64, middle: [f64; 2]) -> ([f64; 2], f64) {
        let extents = self.extents();
        let side = share.min(extents[0]).min(extents[1]);
        let corner = [0, 1].map(|axis| {
            let room = 0.5 * (extents[axis] - side);
            middle[axis].clamp(0.5 - room, 0.5 + room) - 0.5 * side
        });
        (corner, side)
    }

    /// Its width and its length, as shares of the longer.
    fn extents(&self) -> [f64; 2] {
        [self.aspect.min(1.0), (1.0 / self.aspect).min(1.0)]
    }

    /// A square map with the whole height map in it, and `sea_level` of its height flooded. Beside one that is
    /// not square is sea if it has any, and otherwise its mirror image.
    pub fn fit(&self, size_m: f32, peak_m: f32, sea_level: f32, points: usize) -> Heights {
        let extent = |share: f64| ((points as f64 * share.min(1.0)).round() as u32).max(1);
        let grid = imageops::resize(
            &self.grid,
            extent(self.aspect),
            extent(1.0 / self.aspect),
            FilterType::Triangle,
        );
        let pixel = |share: f64, extent: u32| {
            let (extent, place) = (
                i64::from(extent),
                ((1.0 - share) * (points - 1) as f64).round() as i64
                    - i64::from((points as u32 - extent) / 2),
            );
            let folded = place.rem_euclid(2 * extent);
            (!self.has_sea || (0..extent).contains(&place))
                .then_some(folded.min(2 * extent - 1 - folded) as u32)
        };
        let metres = |level: f32| {
            let share = self.ends[0] + level * (self.ends[1] - self.ends[0]);
            match (share - sea_level) / (1.0 - sea_level) * peak_m {
                height_m if !self.has_sea && sea_level == 0.0 => height_m.max(DRY_M),
                // What a file has at exactly 0 is the sea's surface, and not its bed.
                _ if (share * peak_m).abs() < 0.01 => -SEA_DEPTH_M,
                height_m => height_m,
            }
        };
        Heights::from_fn(size_m, points, |x, z| {
            let place = pixel(x, grid.width()).zip(pixel(z, grid.height()));
            place.map_or(-SEA_DEPTH_M, |(x, y)| metres(grid.get_pixel(x, y)[0])).into()
        })
    }
}
