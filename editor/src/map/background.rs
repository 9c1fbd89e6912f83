//! The map's ground as a picture: shaded relief, contours, water, roads, buildings and what radars see.

use super::radar_cover::CoverGrid;
use crate::{panels::picture_texture, viewport::Projector};
use boresight::authoring::{Ground, Point, Problem, Vec3};
use fyrox::{core::algebra::Vector3, resource::texture::TextureResource};
use std::sync::Arc;

type MapColor = Vector3<f32>;

/// From the lowest ground in the map to the highest. They are dull, so that the marks on them stand out.
const LAND: [MapColor; 4] = [
    MapColor::new(78.0, 104.0, 76.0),
    MapColor::new(112.0, 122.0, 84.0),
    MapColor::new(140.0, 124.0, 98.0),
    MapColor::new(168.0, 164.0, 160.0),
];
const WATER: MapColor = MapColor::new(52.0, 88.0, 124.0);
const CONTOUR: MapColor = MapColor::new(46.0, 40.0, 28.0);
const ROAD: MapColor = MapColor::new(214.0, 204.0, 180.0);
const BUILT: MapColor = MapColor::new(66.0, 48.0, 48.0);
const SEEN: MapColor = MapColor::new(235.0, 70.0, 50.0);
/// On a slope of average steepness, contours are at least so many pixels apart.
const CONTOUR_GAP_PX: f64 = 5.0;
const CONTOURS_M: [f64; 8] = [5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];
/// A larger picture is stretched, so that panning stays quick.
const MOST_PIXELS: f32 = 1.5e6;

/// What a picture was made from.
type BackgroundSource = (Arc<Result<Ground, Problem>>, Option<Arc<CoverGrid>>, Projector, f32);

#[derive(Default)]
pub struct Background {
    source: Option<BackgroundSource>,
    pub contour_m: f64,
}

/// The lowest and the highest land, and its mean slope.
fn survey(ground: &Ground) -> (f32, f32, f64) {
    let step = (ground.points.x / 64).max(1);
    let points = (1..ground.points.y)
        .step_by(step)
        .flat_map(|row| (1..ground.points.x).step_by(step).map(move |column| (column, row)));
    let (mut low_m, mut high_m, mut rise_m, mut count) = (f32::MAX, 0.0f32, 0.0, 0.0);
    for (column, row) in points.filter(|(column, row)| ground.bed_m(*column, *row) > 0.0) {
        let height_m = ground.bed_m(column, row);
        (low_m, high_m, count) = (low_m.min(height_m), high_m.max(height_m), count + 1.0);
        rise_m += f64::from(
            (height_m - ground.bed_m(column - 1, row)).hypot(height_m - ground.bed_m(column, row - 1)),
        );
    }
    (low_m, high_m.max(low_m + 300.0), rise_m * ground.points.x as f64 / (count * ground.size_m().x).max(1.0))
}

impl Background {
    /// A new picture, unless the last still holds. `density` is the screen's pixels to one of the `projector`'s.
    pub fn redrawn(
        &mut self,
        shared: &Arc<Result<Ground, Problem>>,
        ground: &Ground,
        cover: Option<&Arc<CoverGrid>>,
        projector: &Projector,
        density: f32,
    ) -> Option<TextureResource> {
        let is_same = |(old, old_cover, old_projector, old_density): &BackgroundSource| {
            Arc::ptr_eq(old, shared)
                && old_cover.as_ref().map(Arc::as_ptr) == cover.map(Arc::as_ptr)
                && (old_projector, *old_density) == (projector, density)
        };
        if self.source.as_ref().is_some_and(is_same) {
            return None;
        }
        self.source = Some((shared.clone(), cover.cloned(), *projector, density));
        let density = density.clamp(1.0, 4.0).min((MOST_PIXELS / projector.size.product()).sqrt());
        let [width, height] =
            [projector.size.x, projector.size.y].map(|side| ((side * density) as usize).max(1));
        let (corner, frame_pixel_m) =
            (projector.level_under(Point::zeros(), 0.0)?, projector.metres_per_pixel(Vec3::zeros()));
        let pixel_m = frame_pixel_m / f64::from(density);
        let place = |column: usize, row: usize| {
            corner - Vec3::new(column as f64 + 0.5, 0.0, row as f64 + 0.5) * pixel_m
        };
        let (low_m, high_m, slope) = survey(ground);
        self.contour_m = CONTOURS_M
            .into_iter()
            .find(|step_m| *step_m >= CONTOUR_GAP_PX * frame_pixel_m * slope)
            .unwrap_or(CONTOURS_M[7]);
        let heights = Vec::from_iter(
            (0..(width + 1) * (height + 1))
                .map(|index| ground.height_m(place(index % (width + 1), index / (width + 1))) as f32),
        );
        let pixel = |index: usize| {
            let (column, row) = (index % width, index / width);
            let [here_m, east_m, south_m] =
                [0, 1, width + 1].map(|offset| heights[row * (width + 1) + column + offset]);
            let (rise, position) = (Point::new(east_m - here_m, south_m - here_m), place(column, row));
            let color = match ground.is_water(position) {
                true => WATER,
                false => land_color((here_m - low_m) / (high_m - low_m), rise / pixel_m as f32)
                    .lerp(&CONTOUR, contour_share(here_m, rise.norm() * density, self.contour_m as f32)),
            };
            let is_on_the_map = (position.xz() - ground.origin)
                .component_div(&ground.size_m())
                .iter()
                .all(|share| (0.0..=1.0).contains(share));
            color.lerp(&SEEN, 0.42 * cover.map_or(0.0, |cover| cover.share_at(position)))
                * if is_on_the_map { 1.0 } else { 0.72 }
        };
        let mut pixels = Vec::from_iter((0..width * height).map(pixel));
        let mut dot = |middle: Vec3, radius_m: f64, color: MapColor| {
            let (at, reach) = ((corner - middle).xz() / pixel_m, (radius_m / pixel_m).max(0.5));
            let span = |middle: f64, side: usize| {
                (middle - reach).round() as usize..((middle + reach).round() as usize).min(side)
            };
            span(at.y, height)
                .for_each(|row| span(at.x, width).for_each(|column| pixels[row * width + column] = color));
        };
        for pair in ground.works.roads.iter().flat_map(|road| &road.legs).flat_map(|leg| leg.windows(2)) {
            let steps = ((pair[1] - pair[0]).norm() / pixel_m).ceil().max(1.0);
            (0..steps as u32)
                .for_each(|step| dot(pair[0].lerp(&pair[1], f64::from(step) / steps), 5.0, ROAD));
        }
        ground
            .works
            .buildings
            .iter()
            .for_each(|building| dot(building.foot, 0.5 * building.radius_m().min(24.0), BUILT));
        picture_texture(
            pixels.into_iter().map(|color| [color.x as u8, color.y as u8, color.z as u8]),
            [width, height],
        )
    }
}

/// The colour of land that is a `share` of the way up, with a `slope` to the east and the south, lit from the north-west.
fn land_color(share: f32, slope: Point) -> MapColor {
    let place = share.clamp(0.0, 0.999) * (LAND.len() - 1) as f32;
    let normal = Vector3::new(-1.6 * slope.x, -1.6 * slope.y, 1.0).normalize();
    LAND[place as usize].lerp(&LAND[place as usize + 1], place.fract())
        * (0.42 + 0.8 * normal.dot(&Vector3::new(-0.5, -0.5, 0.707)).max(0.0))
}

/// How much of a contour lies on ground that rises `rise_m` in a pixel. Every fifth is darker.
fn contour_share(height_m: f32, rise_m: f32, step_m: f32) -> f32 {
    let nearest = (height_m / step_m).round();
    let off_px = (height_m - nearest * step_m).abs() / rise_m.max(1e-4);
    let is_clear = rise_m > 1e-3 && rise_m < 0.5 * step_m;
    if is_clear { (1.0 - off_px / 0.8).max(0.0) * if nearest % 5.0 == 0.0 { 0.75 } else { 0.4 } } else { 0.0 }
}
