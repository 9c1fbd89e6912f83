//! A flat picture that is placed round the seat.

use crate::view::{
    camera::{Lens, Viewpoint},
    canvas::{Picture, Point},
};
use boresight_sim::world::geometry::Quat;
use fyrox::core::algebra::{Matrix4, Vector3, Vector4};

/// In the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SheetLayer {
    /// Over the world, and behind the cockpit.
    Outside,
    /// What is nearer hides it.
    OnSurface,
    /// It shows only where a glass does.
    ThroughGlass,
    OverAll,
}

pub struct Sheet {
    pub picture: Picture,
    /// In the picture's units.
    pub size: Point,
    pub layer: SheetLayer,
    /// Takes a unit square round the origin, with X to the left and Y up, into the seat's axes.
    placement: Matrix4<f32>,
}

/// The placement of a sheet of this `size` straight ahead of the seat, where `units_per_radian` is its scale in the middle.
pub fn plane_facing_seat(size: Point, units_per_radian: f32, distance_m: f32) -> Matrix4<f32> {
    Matrix4::new_translation(&(Vector3::z() * distance_m))
        * Matrix4::new_nonuniform_scaling(&(size * distance_m / units_per_radian).push(1.0))
}

impl Sheet {
    /// An empty one on a plane, as sharp as an eye at the seat's origin can tell.
    pub fn on_plane(placement: Matrix4<f32>, size: Point, layer: SheetLayer, pixels_per_radian: f32) -> Self {
        let radians = placement.column(1).norm() / placement.column(3).xyz().norm().max(0.1);
        // A face that fills the view would otherwise fill the font's memory.
        let scale = (pixels_per_radian * radians / size.y).min(6.0);
        Self { picture: Picture::new(scale), size, layer, placement }
    }

    /// An empty one that is infinitely far away, where a [`Lens`] of this `size` would see it that is turned by `orientation` in the seat.
    pub fn far(orientation: Quat, size: Point, layer: SheetLayer, pixels_per_radian: f32) -> Self {
        let focal = Lens { view: Viewpoint::default(), size }.focal_length() as f32;
        let columns = [Vector4::x() * size.x, Vector4::y() * size.y, Vector4::zeros(), Vector4::z() * focal];
        let placement = orientation.cast::<f32>().to_homogeneous() * Matrix4::from_columns(&columns);
        Self { picture: Picture::new(pixels_per_radian / focal), size, layer, placement }
    }

    /// Where a `pixel` of its picture is in the seat's axes. For a direction, the fourth part is 0.
    pub(super) fn place(&self, pixel: Point) -> Vector4<f32> {
        let share = pixel.component_div(&self.size) / self.picture.scale();
        self.placement * Vector4::new(0.5 - share.x, 0.5 - share.y, 0.0, 1.0)
    }

    /// Where a ray along `pointer` meets a sheet of this `placement` and `size`, and how many metres off that is.
    pub fn hit(placement: &Matrix4<f32>, size: Point, pointer: Viewpoint) -> Option<(Point, f32)> {
        let back = placement.try_inverse()?;
        let (from, way) = (back * pointer.position.cast().push(1.0), back * pointer.ahead().cast().push(0.0));
        let distance_m = -from.z / way.z;
        let local = (from + way * distance_m).xy();
        (distance_m > 0.0 && local.amax() <= 0.5)
            .then(|| ((Point::repeat(0.5) - local).component_mul(&size), distance_m))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::{FORWARD, RIGHT, UP, facing};

    #[test]
    fn a_far_sheet_puts_a_mark_in_the_direction_that_its_lens_saw() {
        let (orientation, size) = (facing(FORWARD + RIGHT * 0.4), Point::new(900.0, 700.0));
        let direction = (FORWARD + RIGHT * 0.5 + UP * 0.2).normalize();
        let seen = Lens { view: Viewpoint { orientation, ..Default::default() }, size }
            .direction(direction)
            .unwrap();
        let sheet = Sheet::far(orientation, size, SheetLayer::OverAll, 1500.0);
        let placed = sheet.place(seen * sheet.picture.scale());
        assert!(placed.w == 0.0 && (placed.xyz().normalize() - direction.cast()).norm() < 1e-5, "{placed:?}");
    }

    #[test]
    fn a_ray_meets_a_panel_where_it_points_and_misses_beside_or_behind() {
        let size = Point::new(1000.0, 500.0);
        let hit = |way| {
            let pointer = Viewpoint { position: RIGHT * 0.2 - UP * 0.3, orientation: facing(way) };
            Sheet::hit(&plane_facing_seat(size, 1000.0, 2.0), size, pointer)
        };
        // Two metres off, a unit is 2 mm.
        let (place, distance_m) = hit(FORWARD).unwrap();
        assert!(
            (place - Point::new(600.0, 400.0)).norm() < 0.01 && (distance_m - 2.0).abs() < 1e-5,
            "{place:?}"
        );
        assert_eq!((hit(FORWARD + RIGHT), hit(-FORWARD)), (None, None));
    }
}
