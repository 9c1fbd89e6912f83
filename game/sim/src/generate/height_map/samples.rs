use super::HeightCoding;
use std::ops::RangeInclusive;

/// The most points along a side. SRTM's finest tiles have 3,601.
pub const MOST_POINTS: u32 = 8193;
pub const MOST_BYTES: u64 = 8 * (MOST_POINTS as u64).pow(2);
/// From the deepest sea to above the highest mountain. Anything else stands for no data.
pub const EARTHLY_M: RangeInclusive<f32> = -11_500.0..=9000.0;
/// Along a meridian.
pub const DEGREE_M: f64 = 111_200.0;

/// One reading of a file's numbers.
pub struct Samples {
    pub coding: HeightCoding,
    pub width: u32,
    /// In rows from north to south that each run from west to east. Where there is no data, it is not a number.
    pub values: Vec<f32>,
    /// From west to east and from north to south, if the file says.
    pub size_m: Option<[f64; 2]>,
}

pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err("it has no points".into()),
        (_, ..=MOST_POINTS) => Ok(()),
        _ => Err(format!("it is too large: a height map has at most {MOST_POINTS} points along a side")),
    }
}

impl Samples {
    pub fn of_brightness(width: u32, values: Vec<f32>) -> Self {
        Self { coding: HeightCoding::Brightness, width, values, size_m: None }
    }

    /// `values` as metres, unless more than a few of them are no height on Earth.
    pub fn of_metres(
        coding: HeightCoding,
        width: u32,
        values: impl Iterator<Item = f32> + Clone,
    ) -> Option<Self> {
        let known = values.clone().filter(|value| !value.is_nan());
        let (all, earthly) = (known.clone().count(), known.filter(|value| EARTHLY_M.contains(value)).count());
        (earthly > 0 && 100 * earthly >= 99 * all).then(|| Self::known_as_metres(coding, width, values))
    }

    pub fn known_as_metres(coding: HeightCoding, width: u32, values: impl Iterator<Item = f32>) -> Self {
        let values = values.map(|value| if EARTHLY_M.contains(&value) { value } else { f32::NAN }).collect();
        Self { coding, width, values, size_m: None }
    }

    pub fn sized(self, size_m: Option<[f64; 2]>) -> Self {
        Self { size_m: size_m.filter(|size| size.iter().all(|metres| (1.0..1e8).contains(metres))), ..self }
    }
}
