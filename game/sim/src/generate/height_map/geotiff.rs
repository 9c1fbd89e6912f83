//! TIFF, and the tags with which GeoTIFF and GDAL say what its numbers mean.

use super::{
    FORMATS, HeightCoding,
    picture::{EQUATOR_M, mercator_scale, readings_of},
    samples::{DEGREE_M, MOST_BYTES, Samples, check_size},
};
use crate::maths::Portable;
use image::{DynamicImage, RgbImage, RgbaImage};
use std::{f64::consts::TAU, io::Cursor, path::Path};
use tiff::{
    ColorType,
    decoder::{Decoder, DecodingResult, Limits},
    tags::Tag,
};

// GeoTIFF's keys, and EPSG's codes for their values.
const MODEL_TYPE: u16 = 1024;
const PROJECTION: u16 = 3072;
const LEVEL_UNIT: u16 = 3076;
const HEIGHT_UNIT: u16 = 4099;
const IN_DEGREES: u16 = 2;
const WEB_MERCATOR: u16 = 3857;
const FEET: [u16; 2] = [9002, 9003];
const GDAL_METADATA: u16 = 42_112;

type TiffFile<'a> = Decoder<Cursor<&'a [u8]>>;

pub fn geotiff(bytes: &[u8], _: &Path) -> Result<Vec<Samples>, String> {
    let unreadable = |error| format!("this is not a readable TIFF ({error}): {FORMATS}");
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) =
        (MOST_BYTES as usize, MOST_BYTES as usize);
    let mut file = Decoder::new(Cursor::new(bytes)).map_err(unreadable)?.with_limits(limits);
    let (width, height) = file.dimensions().map_err(unreadable)?;
    check_size(width, height)?;
    let (tags, color) = (GeoTags::of(&mut file), file.colortype().map_err(unreadable)?);
    let readings = match (color, file.read_image().map_err(unreadable)?) {
        (ColorType::RGB(8), DecodingResult::U8(colors)) => {
            RgbImage::from_raw(width, height, colors).map(|picture| readings_of(&DynamicImage::from(picture)))
        }
        (ColorType::RGBA(8), DecodingResult::U8(colors)) => RgbaImage::from_raw(width, height, colors)
            .map(|picture| readings_of(&DynamicImage::from(picture))),
        (color, numbers) => Some(as_floats(numbers))
            .filter(|values| values.len() == (width * height) as usize)
            .map(|values| tags.readings(width, values, color.bit_depth())),
    };
    let mut readings =
        readings.ok_or("it has several bands; save the one that holds the heights by itself")?;
    for reading in readings.iter_mut().filter(|_| tags.pixel.is_some_and(|[_, north]| north > 0.0)) {
        reading.values = reading.values.rchunks(width as usize).flatten().copied().collect();
    }
    Ok(readings.into_iter().map(|reading| reading.sized(tags.size_m(width, height))).collect())
}

fn as_floats(numbers: DecodingResult) -> Vec<f32> {
    macro_rules! cast {
        ($($kind:ident)*) => {
            match numbers {
                DecodingResult::F32(values) => values,
                DecodingResult::F16(values) => values.into_iter().map(f32::from).collect(),
                $(DecodingResult::$kind(values) => values.into_iter().map(|value| value as f32).collect(),)*
            }
        };
    }
    cast!(U8 U16 U32 U64 I8 I16 I32 I64 F64)
}

struct GeoTags {
    /// After a header of four numbers, four for each key. The last is its value.
    keys: Vec<u16>,
    /// The step east from one column to the next, and north from one row to the next, in the map's unit.
    pixel: Option<[f64; 2]>,
    /// How far north the first row is, in the same.
    top: f64,
    no_data: Option<f32>,
    /// GDAL's XML.
    metadata: String,
}

impl GeoTags {
    fn of(file: &mut TiffFile) -> Self {
        let [scale, tie, matrix] =
            [Tag::ModelPixelScaleTag, Tag::ModelTiepointTag, Tag::ModelTransformationTag]
                .map(|tag| file.get_tag_f64_vec(tag).unwrap_or_default());
        let (pixel, top) = match (&scale[..], &tie[..], &matrix[..]) {
            (&[east, south, ..], &[_, row, _, _, north, ..], _) => {
                (Some([east, -south]), north + row * south)
            }
            (.., &[east, _, _, _, _, north, _, top, ..]) => (Some([east, north]), top),
            _ => (None, 0.0),
        };
        let [no_data, metadata] = [Tag::GdalNodata, Tag::Unknown(GDAL_METADATA)]
            .map(|tag| file.get_tag_ascii_string(tag).unwrap_or_default());
        Self {
            keys: file.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default(),
            pixel,
            top,
            no_data: no_data.trim().parse().ok(),
            metadata,
        }
    }

    fn key(&self, wanted: u16) -> Option<u16> {
        self.keys
            .as_chunks()
            .0
            .iter()
            .skip(1)
            .find_map(|&[key, elsewhere, _, value]| (key == wanted && elsewhere == 0).then_some(value))
    }

    fn metres_in_unit(&self, key: u16) -> f64 {
        if self.key(key).is_some_and(|unit| FEET.contains(&unit)) { 0.3048 } else { 1.0 }
    }

    /// The number in an element such as `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
    fn item(&self, role: &str) -> Option<f64> {
        self.metadata.split_once(&format!("role=\"{role}\">"))?.1.split('<').next()?.trim().parse().ok()
    }

    fn size_m(&self, width: u32, height: u32) -> Option<[f64; 2]> {
        let [east, north] = self.pixel?;
        let middle = self.top + 0.5 * north * f64::from(height);
        let units_m = match (self.key(MODEL_TYPE)?, self.key(PROJECTION)) {
            (IN_DEGREES, _) => [DEGREE_M * middle.to_radians().cosine(), DEGREE_M],
            (_, Some(WEB_MERCATOR)) => [mercator_scale(TAU * middle / EQUATOR_M); 2],
            _ => [self.metres_in_unit(LEVEL_UNIT); 2],
        };
        Some([(east * units_m[0]).abs() * f64::from(width), (north * units_m[1]).abs() * f64::from(height)])
    }

    fn readings(&self, width: u32, mut values: Vec<f32>, bits: u8) -> Vec<Samples> {
        values
            .iter_mut()
            .filter(|value| Some(**value) == self.no_data || !(-1e30..1e30).contains(*value))
            .for_each(|value| *value = f32::NAN);
        let (scale, offset, unit_m) = (
            self.item("scale").unwrap_or(1.0),
            self.item("offset").unwrap_or(0.0),
            self.metres_in_unit(HEIGHT_UNIT),
        );
        // A file that does not name its mark for no data mostly has one of these.
        let marked = values.iter().map(|value| {
            if self.no_data.is_none() && [-9999.0, -32_767.0, -32_768.0].contains(value) {
                f32::NAN
            } else {
                *value
            }
        });
        let metres = Samples::of_metres(
            HeightCoding::Metres,
            width,
            marked.map(|value| ((f64::from(value) * scale + offset) * unit_m) as f32),
        );
        // A landscape program writes shares of the whole range, or of 1, and does not place them on Earth.
        let is_elevation = bits > 8 && (self.pixel.is_some() || values.iter().any(|value| value.abs() > 1.0));
        match (metres, Samples::of_brightness(width, values)) {
            (Some(metres), _) if is_elevation && self.pixel.is_some() => vec![metres],
            (Some(metres), brightness) if is_elevation => vec![metres, brightness],
            (metres, brightness) => [brightness].into_iter().chain(metres).collect(),
        }
    }
}
