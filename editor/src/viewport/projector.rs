use crate::{map::MapFrame, workspace};
use boresight::authoring::{Ground, Picture, Point, Vec3};
use fyrox::core::{algebra::Matrix4, color::Color};
use fyroxed_base::Editor;

/// The map looks from this high, and as far down.
const OVERHEAD_M: f64 = 100_000.0;

/// Maps the scene to the scene view's frame and back.
#[derive(Clone, Copy, PartialEq)]
pub struct Projector {
    view_projection: Matrix4<f64>,
    pub size: Point,
}

impl Projector {
    /// Straight down, with north at the top.
    pub fn overhead(MapFrame { centre, pixel_m }: MapFrame, size: Point) -> Self {
        let [x, z] = [-size.x, size.y].map(|side| 2.0 / (f64::from(side) * pixel_m));
        let rows = [
            [x, 0.0, 0.0, -x * centre.x],
            [0.0, 0.0, z, -z * centre.z],
            [0.0, -1.0 / OVERHEAD_M, 0.0, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ];
        Self { view_projection: Matrix4::from(rows).transpose(), size }
    }

    pub fn is_overhead(&self) -> bool {
        self.view_projection[(2, 1)] == -1.0 / OVERHEAD_M
    }

    /// Whether `place` is in the frame, or within `margin` of it.
    pub fn shows(&self, place: Point, margin: f32) -> bool {
        place.min() > -margin && (self.size - place).min() > -margin
    }

    /// That of the editor's own camera.
    pub fn of(editor: &Editor) -> Option<Self> {
        let size = editor.engine.user_interfaces.first()[editor.scene_viewer.frame()].actual_local_size();
        let camera =
            &workspace::scene(editor)?.graph[workspace::game_scene(editor)?.camera_controller.camera];
        let view_projection =
            camera.projection().matrix(size).cast::<f64>() * camera.view_matrix().cast::<f64>();
        (size.min() > 1.0 && view_projection.sum().is_finite()).then_some(Self { view_projection, size })
    }

    /// Where a point appears. `None` if it is behind the camera or far outside the frame.
    pub fn place(&self, point: Vec3) -> Option<Point> {
        let clip = self.view_projection * point.push(1.0);
        let place = (clip.xy() / clip.w).cast::<f32>();
        (clip.w > 0.0 && (place.abs().max() < 20.0 || self.is_overhead()))
            .then(|| Point::new(1.0 + place.x, 1.0 - place.y).component_mul(&self.size) * 0.5)
    }

    /// The length of one pixel at a point.
    pub fn metres_per_pixel(&self, point: Vec3) -> f64 {
        let depth = (self.view_projection * point.push(1.0)).w.abs();
        2.0 * depth / (f64::from(self.size.y) * self.view_projection.fixed_view::<1, 3>(1, 0).norm())
    }

    /// The nearest and the furthest point that the camera sees at `place`.
    fn ray(&self, place: Point) -> Option<(Vec3, Vec3)> {
        let (inverse, share) =
            (self.view_projection.try_inverse()?, place.component_div(&self.size).cast::<f64>());
        let at =
            |depth| inverse.transform_point(&[2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, depth].into()).coords;
        Some((at(-1.0), at(1.0)))
    }

    /// The land or sea under `place`. The editor's own picker takes terrain to be flat.
    pub fn ground_under(&self, place: Point, ground: &Ground) -> Option<Vec3> {
        let (near, far) = self.ray(place)?;
        if self.is_overhead() {
            return Some(Vec3::new(near.x, ground.height_m(near), near.z));
        }
        Some(near.lerp(&far, ground.first_hit(near, far)?))
    }

    /// The point at `height_m` that appears at `place`.
    pub fn level_under(&self, place: Point, height_m: f64) -> Option<Vec3> {
        let (near, far) = self.ray(place)?;
        Some((height_m - near.y) / (far.y - near.y))
            .filter(|share| *share > 0.0 && share.is_finite())
            .map(|share| near.lerp(&far, share))
    }

    /// A line through `points`, broken where they are out of sight.
    pub fn line(
        &self,
        points: impl IntoIterator<Item = Vec3>,
        width: f32,
        color: Color,
        picture: &mut Picture,
    ) {
        let places = Vec::from_iter(points.into_iter().map(|point| self.place(point)));
        for run in places.split(Option::is_none) {
            picture.line(&Vec::from_iter(run.iter().flatten().copied()), width, color);
        }
    }
}
