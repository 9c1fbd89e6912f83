//! Squares of 16-bit numbers with no header: RAW files and SRTM tiles.

use super::{
    FORMATS, HeightCoding,
    samples::{DEGREE_M, MOST_POINTS, Samples, check_size},
};
use crate::maths::Portable;
use std::{
    io::{Cursor, Read},
    path::Path,
};

/// The side of the square that `bytes` holds.
fn side_of(bytes: &[u8]) -> Result<u32, String> {
    let side = (bytes.len() / 2).isqrt();
    if side < 2 || 2 * side * side != bytes.len() {
        return Err(format!("its {} bytes are not a square of 16-bit heights: {FORMATS}", bytes.len()));
    }
    check_size(side as u32, side as u32).map(|()| side as u32)
}

/// RAW files come in both byte orders and do not say which. The wrong one looks like noise.
pub fn raw(bytes: &[u8], _: &Path) -> Result<Vec<Samples>, String> {
    let side = side_of(bytes)?;
    let [little, big] = [u16::from_le_bytes, u16::from_be_bytes]
        .map(|read| Vec::from_iter(bytes.as_chunks().0.iter().map(|pair| read(*pair))));
    let jaggedness =
        |samples: &[u16]| samples.windows(2).map(|pair| u64::from(pair[0].abs_diff(pair[1]))).sum::<u64>();
    let smoother = if jaggedness(&big) < jaggedness(&little) { big } else { little };
    Ok(vec![Samples::of_brightness(side, smoother.into_iter().map(f32::from).collect())])
}

/// Its mark for no data, -32,768, is no height on Earth.
pub fn srtm(bytes: &[u8], path: &Path) -> Result<Vec<Samples>, String> {
    let metres = bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_be_bytes(*pair)));
    let size_m = [DEGREE_M * latitude_deg(path).to_radians().cosine(), DEGREE_M];
    Ok(vec![Samples::known_as_metres(HeightCoding::Metres, side_of(bytes)?, metres).sized(Some(size_m))])
}

pub fn zipped_srtm(bytes: &[u8], _: &Path) -> Result<Vec<Samples>, String> {
    let damaged = |error| format!("this is not a readable zip: {error}");
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // A Mac adds a hidden file of the same name.
    let is_tile = |name: &&str| {
        name.to_lowercase().ends_with(".hgt") && !name.rsplit('/').take(1).any(|file| file.starts_with('.'))
    };
    let tiles = Vec::from_iter(zip.file_names().filter(is_tile).map(String::from));
    match &tiles[..] {
        [tile] => srtm(&unpacked(zip.by_name(tile).map_err(damaged)?)?, tile.as_ref()),
        [] => Err(format!("it has no .hgt tile in it: {FORMATS}")),
        _ => Err(format!("it has {} tiles in it; unpack it and choose one", tiles.len())),
    }
}

pub fn gzipped_srtm(bytes: &[u8], path: &Path) -> Result<Vec<Samples>, String> {
    match path.to_string_lossy().to_lowercase().ends_with(".hgt.gz") {
        true => srtm(&unpacked(flate2::read::GzDecoder::new(bytes))?, path),
        false => Err(format!("this is not a height map: {FORMATS}")),
    }
}

/// It stops at a square that is just too large.
fn unpacked(file: impl Read) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    file.take(2 * u64::from(MOST_POINTS + 1).pow(2))
        .read_to_end(&mut bytes)
        .map_err(|error| format!("it is damaged: {error}"))?;
    Ok(bytes)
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
