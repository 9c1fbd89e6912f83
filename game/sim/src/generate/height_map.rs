//! Reads height maps from other programs.

use super::heights::Heights;
use crate::files::Fault;
use image::{ImageBuffer, ImageFormat, ImageReader, Luma, imageops};
use std::{collections::VecDeque, fs, io::Cursor, path::Path};

/// The most points along a side. SRTM's finest tiles have 3,601.
const MOST_POINTS: usize = 8193;
const VOID: i16 = i16::MIN;
const DEGREE_M: f32 = 111_200.0;
/// Depth given to the sea, where a file only says that it is sea.
const SEA_DEPTH_M: f64 = 90.0;
const FORMATS: &str = "a height map is a PNG, a square 16-bit RAW file (.raw or .r16), or an SRTM .hgt tile";

type Samples = ImageBuffer<Luma<f32>, Vec<f32>>;

/// A height map as its file has it.
#[derive(Clone, Debug)]
pub struct HeightMap {
    /// From 0 to 1, with north at the top.
    grid: Samples,
    /// Its width over its length on the ground.
    aspect: f64,
    /// Its true length and the height of its peak in metres, where the format knows them.
    pub true_scale: Option<(f32, f32)>,
}

impl HeightMap {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let bytes =
            || match fs::metadata(path).map(|about| about.len() > (8 * MOST_POINTS * MOST_POINTS) as u64) {
                Ok(true) => Err(too_large()),
                _ => fs::read(path).map_err(|error| format!("cannot read it: {error}")),
            };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let map = match extension.as_str() {
            "png" => bytes().and_then(|bytes| png(&bytes)),
            "raw" | "r16" => bytes().and_then(|bytes| raw(&bytes)),
            "hgt" => bytes().and_then(|bytes| srtm(&bytes, latitude_deg(path))),
            _ => Err(format!("this is not a height map: {FORMATS}")),
        };
        map.map_err(|cause| Fault::new(path, cause))
    }

    /// A square map with the whole height map in it, and sea around one that is not square.
    pub fn fit(&self, size_m: f32, height_m: f32, sea_level: f32, points: usize) -> Heights {
        let extent = |share: f64| ((points as f64 * share.min(1.0)).round() as u32).max(1);
        let grid = imageops::resize(
            &self.grid,
            extent(self.aspect),
            extent(1.0 / self.aspect),
            imageops::FilterType::Triangle,
        );
        let pixel = |share: f64, extent: u32| {
            (((1.0 - share) * (points - 1) as f64).round() as u32).checked_sub((points as u32 - extent) / 2)
        };
        Heights::from_fn(size_m, points, |x, z| {
            let sample = (pixel(x, grid.width()).zip(pixel(z, grid.height())))
                .and_then(|(x, y)| grid.get_pixel_checked(x, y));
            let height = sample
                .filter(|sample| sample[0] > 0.0)
                .map(|sample| (sample[0] - sea_level) / (1.0 - sea_level) * height_m);
            height.map_or(-SEA_DEPTH_M, f64::from)
        })
    }

    /// Black becomes the lowest point that the file has, and white its highest.
    fn stretched(width: u32, height: u32, samples: Vec<u16>) -> Self {
        let (low, high) =
            samples.iter().fold((u16::MAX, 0), |(low, high), sample| (low.min(*sample), high.max(*sample)));
        let span = f32::from(high.saturating_sub(low).max(1));
        let grid = Samples::from_fn(width, height, |x, y| {
            Luma([f32::from(samples[(y * width + x) as usize] - low) / span])
        });
        Self { grid, aspect: f64::from(width) / f64::from(height), true_scale: None }
    }
}

fn too_large() -> String {
    format!("it is too large: a height map has at most {MOST_POINTS} points along a side")
}

fn png(bytes: &[u8]) -> Result<HeightMap, String> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let unreadable = |error| format!("this is not a readable PNG ({error}): {FORMATS}");
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    if width.max(height) as usize > MOST_POINTS {
        return Err(too_large());
    }
    Ok(HeightMap::stretched(width, height, reader().decode().map_err(unreadable)?.into_luma16().into_raw()))
}

/// The side of the square of 16-bit samples that `bytes` holds.
fn side_of(bytes: &[u8]) -> Result<u32, String> {
    match (bytes.len() / 2).isqrt() {
        side if side < 2 || 2 * side * side != bytes.len() => {
            Err(format!("its {} bytes are not a square of 16-bit heights: {FORMATS}", bytes.len()))
        }
        side if side > MOST_POINTS => Err(too_large()),
        side => Ok(side as u32),
    }
}

/// RAW files come in both byte orders and do not say which. The wrong one looks like noise.
fn raw(bytes: &[u8]) -> Result<HeightMap, String> {
    let side = side_of(bytes)?;
    let readings = [u16::from_le_bytes, u16::from_be_bytes]
        .map(|read| Vec::from_iter(bytes.as_chunks().0.iter().map(|pair| read(*pair))));
    let jaggedness =
        |samples: &[u16]| samples.windows(2).map(|pair| u64::from(pair[0].abs_diff(pair[1]))).sum::<u64>();
    let [little, big] = readings;
    Ok(HeightMap::stretched(side, side, if jaggedness(&big) < jaggedness(&little) { big } else { little }))
}

fn srtm(bytes: &[u8], latitude_deg: f64) -> Result<HeightMap, String> {
    let side = side_of(bytes)?;
    let samples = bytes.as_chunks().0.iter().map(|pair| i16::from_be_bytes(*pair));
    let metres = fill_voids(
        samples.map(|sample| (sample != VOID).then_some(f32::from(sample))).collect(),
        side as usize,
    )
    .ok_or("this tile is all voids, with no height in it")?;
    let peak = metres.iter().fold(1.0f32, |peak, height| peak.max(*height));
    let grid = Samples::from_fn(side, side, |x, y| Luma([metres[(y * side + x) as usize].max(0.0) / peak]));
    Ok(HeightMap { grid, aspect: latitude_deg.to_radians().cos(), true_scale: Some((DEGREE_M, peak)) })
}

/// The middle of a tile named like `N46E007.hgt`. Away from the equator a tile is narrower than it is long.
fn latitude_deg(path: &Path) -> f64 {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
    match (
        name.get(..1),
        name.get(1..3).and_then(|digits| digits.parse::<u8>().ok()).filter(|degrees| *degrees < 85),
    ) {
        (Some("N"), Some(degrees)) => f64::from(degrees) + 0.5,
        (Some("S"), Some(degrees)) => f64::from(degrees) - 0.5,
        _ => 0.0,
    }
}

/// Fills each void from its rim inward with the mean of its known neighbours.
fn fill_voids(mut samples: Vec<Option<f32>>, side: usize) -> Option<Vec<f32>> {
    let neighbours = |index: usize| {
        let (x, y) = (index % side, index / side);
        [
            (x > 0, index.wrapping_sub(1)),
            (x + 1 < side, index + 1),
            (y > 0, index.wrapping_sub(side)),
            (y + 1 < side, index + side),
        ]
        .into_iter()
        .filter_map(|(exists, index)| exists.then_some(index))
    };
    let on_rim =
        |index: &usize| samples[*index].is_none() && neighbours(*index).any(|other| samples[other].is_some());
    let mut rim: VecDeque<_> = (0..samples.len()).filter(on_rim).collect();
    while let Some(index) = rim.pop_front() {
        if samples[index].is_none() {
            let known = || neighbours(index).filter_map(|other| samples[other]);
            samples[index] = Some(known().sum::<f32>() / known().count() as f32);
            rim.extend(neighbours(index).filter(|other| samples[*other].is_none()));
        }
    }
    samples.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::geometry::on_heading;

    fn read(name: &str, bytes: &[u8]) -> Result<HeightMap, Fault> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        HeightMap::read(&folder.path().join(name))
    }

    /// 33 points a side, rising twice as fast to the north as to the east.
    fn slope() -> Vec<u16> {
        (0..33 * 33).map(|index| 1000 + 301 * (index % 33) + 602 * (32 - index / 33)).collect()
    }

    #[test]
    fn png_and_raw_in_either_byte_order_give_the_same_ground_the_right_way_round() {
        let mut png = Cursor::new(Vec::new());
        ImageBuffer::<Luma<u16>, _>::from_raw(33, 33, slope())
            .unwrap()
            .write_to(&mut png, ImageFormat::Png)
            .unwrap();
        let raw = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(slope().into_iter().flat_map(bytes));
        for (name, bytes) in
            [("a.PNG", png.into_inner()), ("a.raw", raw(u16::to_le_bytes)), ("a.r16", raw(u16::to_be_bytes))]
        {
            let ground = read(name, &bytes).unwrap().fit(3200.0, 900.0, 0.0, 33).ground();
            for (heading, expected_m) in [(0.0, 600.0), (90.0, 525.0), (180.0, 300.0), (270.0, 375.0)] {
                assert!(
                    (ground.height_m(on_heading(heading) * 800.0) - expected_m).abs() < 0.1,
                    "{name} at {heading}°"
                );
            }
        }
    }

    #[test]
    fn an_srtm_tile_keeps_its_metres_and_its_shape_and_has_its_voids_filled() {
        let sample = |index: usize| {
            if (12..20).contains(&(index % 33)) && (12..20).contains(&(index / 33)) { VOID } else { 1500 }
        };
        let map =
            read("N59E007.hgt", &Vec::from_iter((0..33 * 33).flat_map(|index| sample(index).to_be_bytes())))
                .unwrap();
        assert_eq!(map.true_scale, Some((111_200.0, 1500.0)));
        let ground = map.fit(111_200.0, 1500.0, 0.0, 65).ground();
        // At 59.5° north, a degree of longitude is 56 km.
        for (heading, distance_m, expected_m) in
            [(0.0, 0.0, 1500.0), (0.0, 50_000.0, 1500.0), (90.0, 25_000.0, 1500.0), (90.0, 32_000.0, 0.0)]
        {
            assert!((ground.height_m(on_heading(heading) * distance_m) - expected_m).abs() < 0.1);
        }
    }

    #[test]
    fn a_png_of_any_depth_colour_and_shape_gives_the_same_ridge() {
        let ridge = image::DynamicImage::from(image::GrayImage::from_fn(40, 20, |x, _| {
            Luma([if (15..25).contains(&x) { 255 } else { 0 }])
        }));
        for picture in [
            ridge.to_luma16().into(),
            ridge.to_rgb8().into(),
            ridge.to_rgba16().into(),
            ridge.to_luma_alpha8().into(),
            ridge,
        ] {
            let (mut png, picture): (_, image::DynamicImage) = (Cursor::new(Vec::new()), picture);
            picture.write_to(&mut png, ImageFormat::Png).unwrap();
            let ground = read("a.png", png.get_ref()).unwrap().fit(4000.0, 900.0, 0.0, 65).ground();
            let heights = [(0.0, 500.0), (0.0, 1500.0), (90.0, 1500.0)]
                .map(|(heading, metres)| ground.height_m(on_heading(heading) * metres).round());
            assert_eq!(heights, [900.0, 0.0, 0.0]);
        }
    }

    #[test]
    fn fuzzing_height_maps() {
        let mut picture = Cursor::new(Vec::new());
        ImageBuffer::<Luma<u16>, _>::from_raw(33, 33, slope())
            .unwrap()
            .write_to(&mut picture, ImageFormat::Png)
            .unwrap();
        let fits = |map: Result<HeightMap, String>| {
            map.is_ok_and(|map| {
                assert!(map.fit(3000.0, 900.0, 0.1, 9).ground().height_m(on_heading(0.0)).is_finite());
                true
            })
        };
        crate::testing::fuzz(picture.get_ref(), |bytes| fits(png(bytes)));
        crate::testing::fuzz(
            &Vec::from_iter(slope().into_iter().take(64).flat_map(u16::to_be_bytes)),
            |bytes| fits(raw(bytes)) & fits(srtm(bytes, 46.5)),
        );
    }

    #[test]
    fn anything_else_is_refused_with_its_name_and_the_reason() {
        for (name, bytes, words) in [
            ("a.jpg", &b"x"[..], "not a height map"),
            ("a.png", b"plain text", "not a readable PNG"),
            ("a.raw", &[0; 30], "30 bytes are not a square"),
            ("a.hgt", &[], "0 bytes are not a square"),
            ("a.hgt", &[128, 0, 128, 0, 128, 0, 128, 0], "all voids"),
        ] {
            let fault = read(name, bytes).unwrap_err();
            assert!(fault.file.ends_with(name) && fault.cause.contains(words), "{fault}");
        }
    }
}
