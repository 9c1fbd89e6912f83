//! Heights in a picture: as brightness, or as the colours of a web map's tile.

use super::{
    FORMATS, HeightCoding,
    samples::{Samples, check_size},
};
use image::{DynamicImage, ImageFormat, ImageReader, Rgba};
use std::{f64::consts::PI, io::Cursor, path::Path};

pub const EQUATOR_M: f64 = 40_075_017.0;

pub fn png(bytes: &[u8], path: &Path) -> Result<Vec<Samples>, String> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let unreadable = |error| format!("this is not a readable PNG ({error}): {FORMATS}");
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    check_size(width, height)?;
    let mut readings = readings_of(&reader().decode().map_err(unreadable)?);
    readings
        .iter_mut()
        .filter(|reading| reading.coding != HeightCoding::Brightness && width == height)
        .for_each(|tile| tile.size_m = tile_side_m(path).map(|side| [side; 2]));
    Ok(readings)
}

pub fn readings_of(picture: &DynamicImage) -> Vec<Samples> {
    let (width, grey) = (picture.width(), picture.to_luma_alpha16());
    let levels = grey.pixels().map(|pixel| if pixel[1] == 0 { f32::NAN } else { pixel[0].into() });
    let brightness = Samples::of_brightness(width, levels.clone().collect());
    if !picture.color().has_color() {
        return [brightness]
            .into_iter()
            .chain(
                Samples::of_metres(HeightCoding::Metres, width, levels)
                    .filter(|_| picture.as_luma16().is_some()),
            )
            .collect();
    }
    let colors = picture.to_rgba8();
    if colors.pixels().all(|&Rgba([red, green, blue, _])| red == green && green == blue) {
        return vec![brightness];
    }
    // Tiles are black or clear where they have no data.
    let numbers = colors.pixels().map(|&Rgba([red, green, blue, alpha])| {
        match u32::from_be_bytes([0, red, green, blue]) {
            number if number == 0 || alpha == 0 => f64::NAN,
            number => number.into(),
        }
    });
    let codings = [(HeightCoding::Terrarium, 256.0, 32_768.0), (HeightCoding::TerrainRgb, 10.0, 10_000.0)];
    let coded = codings.into_iter().filter_map(|(coding, steps_a_metre, depth_m)| {
        Samples::of_metres(
            coding,
            width,
            numbers.clone().map(|number| (number / steps_a_metre - depth_m) as f32),
        )
    });
    coded.chain([brightness]).collect()
}

/// The side of a web map's tile whose path ends in its zoom, column and row, as in `12/3626/1617.png` or `fuji-12-3626-1617@2x.png`.
fn tile_side_m(path: &Path) -> Option<f64> {
    let name = path.with_extension("").to_string_lossy().replace("@2x", "");
    let mut numbers = name.rsplit(['/', '\\', '-', '_', '.', ' ']).map(|part| part.parse::<u32>().ok());
    let (row, column, zoom) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let tiles =
        1u32.checked_shl(zoom).filter(|tiles| row.max(column) < *tiles && zoom <= 20).map(f64::from)?;
    Some(EQUATOR_M / tiles * mercator_scale(PI * (1.0 - 2.0 * (f64::from(row) + 0.5) / tiles)))
}

/// Metres on the ground to one on a Web Mercator map, this many Earth radii up that map from the equator.
pub fn mercator_scale(radii_north: f64) -> f64 {
    1.0 / libm::cosh(radii_north)
}
