use super::*;
use crate::world::geometry::on_heading;
use image::{ImageBuffer, ImageFormat, Luma, Rgb, RgbImage};
use std::io::{Cursor, Write};
use tiff::{
    encoder::{
        TiffEncoder, TiffValue,
        colortype::{self, ColorType},
    },
    tags::Tag,
};

const VOID: i16 = i16::MIN;

fn readings(name: &str, bytes: &[u8]) -> Result<Vec<HeightMap>, Fault> {
    let folder = tempfile::tempdir().unwrap();
    crate::files::write_atomically(&folder.path().join(name), bytes).unwrap();
    HeightMap::read(&folder.path().join(name))
}

fn read(name: &str, bytes: &[u8]) -> Result<HeightMap, Fault> {
    Ok(readings(name, bytes)?.remove(0))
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
        if (12..20).contains(&(index % 33)) && (12..20).contains(&(index / 33)) {
            VOID
        } else if index == 0 {
            0
        } else {
            1500
        }
    };
    let map =
        read("N59E007.hgt", &Vec::from_iter((0..33 * 33).flat_map(|index| sample(index).to_be_bytes())))
            .unwrap();
    assert_eq!((map.size_m, map.peak_m), (Some(111_200.0), Some(1500.0)));
    assert!(map.notes[1].starts_with("64 points (6%) had no data"), "{:?}", map.notes);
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
    let fits = |samples: Result<Vec<Samples>, String>| {
        let is_finite =
            |map: &HeightMap| map.fit(3000.0, 900.0, 0.1, 9).metres.iter().all(|metres| metres.is_finite());
        samples.and_then(HeightMap::of_each).inspect(|maps| assert!(maps.iter().all(is_finite))).is_ok()
    };
    let (name, square) = (Path::new("N46E007.hgt"), hgt(hillside_m().into_iter().take(64)));
    crate::testing::fuzz(picture.get_ref(), |bytes| fits(super::picture::png(bytes, name)));
    crate::testing::fuzz(&square, |bytes| fits(square::raw(bytes, name)) & fits(square::srtm(bytes, name)));
    crate::testing::fuzz(&zipped(&["a.hgt"], &square), |bytes| fits(square::zipped_srtm(bytes, name)));
    crate::testing::fuzz(
        &tiff_of::<colortype::Gray32Float>(&[1.0, 2.0, 3.0, -1.0], &[(1024, 2)], [0.1, 0.1, 45.0], "-1"),
        |bytes| fits(geotiff::geotiff(bytes, name)),
    );
}

#[test]
fn anything_else_is_refused_with_its_name_and_the_reason() {
    for (name, bytes, words) in [
        ("a.jpg", &b"x"[..], "not a height map"),
        ("a.png", b"plain text", "not a readable PNG"),
        ("a.raw", &[0; 30], "30 bytes are not a square"),
        ("a.tif", b"II*", "not a readable TIFF"),
        ("a.zip", &zipped(&["a.txt"], b"x"), "no .hgt tile"),
        ("a.zip", &zipped(&["a.hgt", "b.hgt"], b"x"), "2 tiles"),
        ("a.hgt.gz", b"plain text", "damaged"),
        ("a.hgt", &[], "0 bytes are not a square"),
        ("a.hgt", &[128, 0, 128, 0, 128, 0, 128, 0], "all voids"),
    ] {
        let fault = read(name, bytes).unwrap_err();
        assert!(fault.file.ends_with(name) && fault.cause.contains(words), "{fault}");
    }
}

/// A hillside of 33 points a side, from 200 m in the south-west to 3,080 m in the north-east.
fn hillside_m() -> Vec<f32> {
    (0..33 * 33u16).map(|index| f32::from(200 + 30 * (index % 33) + 60 * (32 - index / 33))).collect()
}

/// The heights of `map` at its own scale, in the order of a file's rows.
fn metres_of(map: &HeightMap, points: usize) -> Vec<f32> {
    map.fit(3200.0, map.peak_m.unwrap(), 0.0, points).metres.into_iter().rev().collect()
}

fn assert_is_the_hillside(map: &HeightMap, within_m: f32) {
    let worst = metres_of(map, 33)
        .iter()
        .zip(hillside_m())
        .map(|(own, right)| (own - right).abs())
        .fold(0.0, f32::max);
    assert!(worst < within_m, "{:?} is {worst} m out", map.coding);
}

fn png_of(picture: impl Into<image::DynamicImage>) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.into().write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

fn zipped(names: &[&str], bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A square GeoTIFF with these `keys`, a pixel of this width and length, and its top edge this far north.
fn tiff_of<C: ColorType>(
    values: &[C::Inner],
    keys: &[(u16, u16)],
    [across, down, top]: [f64; 3],
    no_data: &str,
) -> Vec<u8>
where
    [C::Inner]: TiffValue,
{
    let (mut bytes, side) = (Cursor::new(Vec::new()), values.len().isqrt() as u32);
    let mut file = TiffEncoder::new(&mut bytes).unwrap();
    let mut image = file.new_image::<C>(side, side).unwrap();
    let directory = [1, 1, 0, keys.len() as u16]
        .into_iter()
        .chain(keys.iter().flat_map(|(key, value)| [*key, 0, 1, *value]));
    image.encoder().write_tag(Tag::GeoKeyDirectoryTag, &Vec::from_iter(directory)[..]).unwrap();
    image.encoder().write_tag(Tag::ModelPixelScaleTag, &[across, down, 0.0][..]).unwrap();
    image.encoder().write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, 7.0, top, 0.0][..]).unwrap();
    image.encoder().write_tag(Tag::GdalNodata, no_data).unwrap();
    image.write_data(values).unwrap();
    bytes.into_inner()
}

#[test]
fn terrarium_and_terrain_rgb_tiles_give_their_metres_and_can_be_read_as_brightness_too() {
    let terrarium: fn(f32) -> u32 = |metres| (metres as u32 + 32_768) * 256;
    for (coding, number) in [
        (HeightCoding::Terrarium, terrarium),
        (HeightCoding::TerrainRgb, |metres| (metres as u32 + 10_000) * 10),
    ] {
        let colors =
            hillside_m().into_iter().flat_map(|metres| number(metres).to_be_bytes().into_iter().skip(1));
        let maps = readings("10/512/511.png", &png_of(RgbImage::from_raw(33, 33, colors.collect()).unwrap()))
            .unwrap();
        assert_eq!(Vec::from_iter(maps.iter().map(|map| map.coding)), [coding, HeightCoding::Brightness]);
        assert_is_the_hillside(&maps[0], 0.01);
        // A 1,024th of the equator.
        assert!((maps[0].size_m.unwrap() - 39_135.8).abs() < 1.0);
    }
}

#[test]
fn a_colour_picture_that_is_no_tile_is_read_as_brightness() {
    let rainbow = RgbImage::from_fn(16, 16, |x, y| Rgb([16 * x as u8, 16 * y as u8, 99]));
    assert!(matches!(
        readings("a.png", &png_of(rainbow)).unwrap()[..],
        [HeightMap { coding: HeightCoding::Brightness, size_m: None, .. }]
    ));
}

#[test]
fn a_geotiff_of_whole_numbers_floats_or_feet_gives_its_metres_and_fills_its_no_data() {
    let with_hole = |mark: f32, unit_m: f32| {
        hillside_m()
            .into_iter()
            .enumerate()
            .map(move |(index, metres)| if index == 500 { mark } else { metres / unit_m })
    };
    let (grid, utm) = ([100.0, 100.0, 5e6], [(1024, 1), (3072, 32_632)]);
    for file in [
        tiff_of::<colortype::GrayI16>(
            &Vec::from_iter(with_hole(-32_768.0, 1.0).map(|value| value as i16)),
            &utm,
            grid,
            "-32768",
        ),
        tiff_of::<colortype::Gray16>(
            &Vec::from_iter(with_hole(0.0, 1.0).map(|value| value as u16)),
            &utm,
            grid,
            "0",
        ),
        tiff_of::<colortype::Gray32Float>(&Vec::from_iter(with_hole(-9999.0, 1.0)), &utm, grid, "-9999"),
        tiff_of::<colortype::Gray32Float>(
            &Vec::from_iter(with_hole(f32::MIN, 1.0)),
            &utm,
            grid,
            "-3.4028234663852886e+38",
        ),
        tiff_of::<colortype::Gray64Float>(
            &Vec::from_iter(with_hole(f32::NAN, 0.3048).map(f64::from)),
            &[(1024, 1), (4099, 9002)],
            grid,
            "nan",
        ),
    ] {
        let map = read("a.TIF", &file).unwrap();
        assert_is_the_hillside(&map, 0.01);
        assert!(
            map.size_m == Some(3300.0) && map.notes[1].starts_with("1 point had no data"),
            "{:?}",
            map.notes
        );
    }
}

#[test]
fn a_geotiff_in_degrees_or_web_mercator_has_its_size_on_the_ground() {
    // At 60° north, a degree of longitude is half one of latitude, and Web Mercator doubles every length.
    for (keys, grid, size_m) in [
        ([(1024, 2), (2048, 4326)], [0.2, 0.05, 60.05], 22_240.0),
        ([(1024, 1), (3072, 3857)], [5000.0, 5000.0, 8_404_738.0], 5000.0),
    ] {
        let map = read("a.tif", &tiff_of::<colortype::Gray16>(&[5, 6, 7, 8], &keys, grid, "")).unwrap();
        assert!((map.size_m.unwrap() - size_m).abs() < 1.0, "{:?}", map.size_m);
    }
}

fn hgt(metres: impl IntoIterator<Item = f32>) -> Vec<u8> {
    metres.into_iter().flat_map(|metres| (metres as i16).to_be_bytes()).collect()
}

#[test]
fn a_zipped_tile_is_the_same_as_a_plain_one() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(&hgt(hillside_m())).unwrap();
    let plain = metres_of(&read("N59E007.hgt", &hgt(hillside_m())).unwrap(), 33);
    for (name, bytes) in [
        ("download.zip", zipped(&["N59E007.hgt", "__MACOSX/._N59E007.hgt"], &hgt(hillside_m()))),
        ("N59E007.hgt.gz", gzip.finish().unwrap()),
    ] {
        assert_eq!(metres_of(&read(name, &bytes).unwrap(), 33), plain);
    }
}

#[test]
fn an_inland_tile_or_picture_is_dry_to_the_edge_of_the_square() {
    let picture = png_of(ImageBuffer::<Luma<u16>, _>::from_fn(40, 20, |x, y| Luma([(900 * (x + y)) as u16])));
    for (name, bytes) in [("N59E007.hgt", hgt(hillside_m())), ("a.png", picture)] {
        let map = read(name, &bytes).unwrap().fit(30_000.0, 3080.0, 0.0, 65);
        assert!(map.is_inland() && map.metres.iter().all(|metres| *metres > 0.0), "{name}");
    }
}

#[test]
fn ground_below_sea_level_becomes_sea_with_a_note_or_is_lifted() {
    let maps = readings("N00E007.hgt", &hgt([-86.0, -10.0, 40.0, 300.0])).unwrap();
    assert_eq!(maps[0].notes, ["2 points (50%) below sea level, down to -86 m, became sea."]);
    let heights =
        Vec::from_iter(maps.iter().map(|map| Vec::from_iter(metres_of(map, 2).into_iter().map(f32::round))));
    assert_eq!(heights, [[-86.0, -10.0, 40.0, 300.0], [1.0, 77.0, 127.0, 387.0]]);
}

#[test]
fn a_part_has_the_heights_that_the_whole_has_there_and_stays_on_it() {
    let whole = read("a.raw", &Vec::from_iter(slope().into_iter().flat_map(u16::to_le_bytes))).unwrap();
    // The north-east corner: the slope is 900 m high there, and loses a sixth of that to the west and a third to the south.
    let ground = whole.part(17.0 / 33.0, [1.0, 0.0]).fit(1600.0, 900.0, 0.0, 17).ground();
    for (heading, expected_m) in [(0.0, 750.0), (90.0, 712.5), (180.0, 600.0), (270.0, 637.5)] {
        assert!((ground.height_m(on_heading(heading) * 400.0) - expected_m).abs() < 0.1, "at {heading}°");
    }
}
