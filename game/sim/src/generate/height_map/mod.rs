//! Reads height maps and elevation tiles from other programs.

mod fit;
mod geotiff;
mod picture;
mod samples;
mod square;
#[cfg(test)]
mod tests;
mod voids;

pub use fit::HeightMap;

use crate::files::{Fault, read_file};
use samples::{MOST_BYTES, Samples};
use std::path::Path;

const FORMATS: &str = "a height map is a PNG, a GeoTIFF, an SRTM tile (.hgt, .hgt.zip or .hgt.gz), or a square 16-bit RAW file (.raw or .r16)";

/// How a file's numbers become heights.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::Display)]
pub enum HeightCoding {
    /// Each is a height in metres.
    Metres,
    /// The same, with all of it lifted so that ground below the sea stays dry.
    #[strum(to_string = "Metres, lifted")]
    Lifted,
    /// Mapzen's colours.
    Terrarium,
    /// Mapbox's colours.
    #[strum(to_string = "Terrain-RGB")]
    TerrainRgb,
    /// The darkest is lowest and the brightest highest.
    Brightness,
}

impl HeightMap {
    /// The extensions of the files that it reads.
    pub const EXTENSIONS: [&str; 8] = ["png", "tif", "tiff", "hgt", "zip", "gz", "raw", "r16"];

    /// Every way in which the file at `path` makes sense, and at least one. The likeliest comes first.
    pub fn read(path: &Path) -> Result<Vec<Self>, Fault> {
        let reader: fn(&[u8], &Path) -> Result<Vec<Samples>, String> =
            match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("png") => picture::png,
                Some("tif" | "tiff") => geotiff::geotiff,
                Some("hgt") => square::srtm,
                Some("zip") => square::zipped_srtm,
                Some("gz") => square::gzipped_srtm,
                Some("raw" | "r16") => square::raw,
                _ => return Err(Fault::new(path, format!("this is not a height map: {FORMATS}"))),
            };
        reader(&read_file(path, MOST_BYTES)?, path)
            .and_then(Self::of_each)
            .map_err(|cause| Fault::new(path, cause))
    }
}
