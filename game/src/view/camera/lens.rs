use super::Viewpoint;
use crate::view::canvas::Point;
use boresight_sim::world::geometry::Vec3;

/// The camera's vertical field of view, in radians.
pub const FIELD_OF_VIEW: f64 = 1.05;

/// Maps the world onto the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub view: Viewpoint,
    /// The screen's size, in whatever unit the results should have.
    pub size: Point,
}

impl Lens {
    /// In the unit of its size.
    pub fn focal_length(&self) -> f64 {
        0.5 * f64::from(self.size.y) / (0.5 * FIELD_OF_VIEW).tan()
    }

    /// The unit vector from the camera through a `place` on the screen.
    pub fn ray(&self, place: Point) -> Vec3 {
        self.view.orientation * (self.size * 0.5 - place).cast().push(self.focal_length()).normalize()
    }

    fn place(&self, local: Vec3) -> Point {
        self.size * 0.5 - (local.xy() * (self.focal_length() / local.z)).cast()
    }

    /// Where something infinitely far along `direction` appears. `None` if it is behind the camera.
    pub fn direction(&self, direction: Vec3) -> Option<Point> {
        let local = self.view.orientation.inverse() * direction;

        (local.z > 0.05 * local.norm()).then(|| self.place(local))
    }

    /// Where a point appears, which may be off the screen.
    pub fn point(&self, point: Vec3) -> Option<Point> {
        self.direction(point - self.view.position)
    }

    /// Where a point appears, if it is on the screen.
    pub fn visible(&self, point: Vec3) -> Option<Point> {
        self.point(point).filter(|at| at.min() >= 0.0 && (self.size - at).min() >= 0.0)
    }

    /// The unit vector on the screen along which to turn toward a point. It leaves out the division
    /// by depth, which would flip it for a point behind the camera.
    pub fn bearing(&self, point: Vec3) -> Point {
        let local = self.view.orientation.inverse() * (point - self.view.position);
        (-local.xy()).try_normalize(1e-9).map_or(Point::y(), |bearing| bearing.cast())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::{FORWARD, RIGHT, UP};

    fn lens() -> Lens {
        Lens { view: Viewpoint::default(), size: Point::new(1280.0, 720.0) }
    }

    #[test]
    fn the_top_of_the_field_of_view_is_the_top_of_the_screen() {
        let top = lens().point(FORWARD + UP * (0.5 * FIELD_OF_VIEW).tan()).unwrap();
        assert!((top - Point::new(640.0, 0.0)).norm() < 1e-3);
        assert!(lens().point(FORWARD + RIGHT * 0.1).unwrap().x > 640.0);
    }

    #[test]
    fn the_ray_through_where_a_direction_appears_is_that_direction() {
        let turned = Lens {
            view: Viewpoint {
                orientation: boresight_sim::world::geometry::Quat::from_euler_angles(0.2, -0.5, 0.3),
                ..Viewpoint::default()
            },
            ..lens()
        };
        let direction = (FORWARD + RIGHT * 0.3 - UP * 0.1).normalize();
        assert!((turned.ray(turned.direction(direction).unwrap()) - direction).norm() < 1e-5);
    }

    #[test]
    fn arrows_point_the_same_way_for_things_ahead_and_behind() {
        for depth in [500.0, 0.0, -500.0] {
            assert_eq!(lens().bearing(FORWARD * depth + RIGHT * 900.0), Point::x());
            assert_eq!(lens().bearing(FORWARD * depth + UP * 900.0), -Point::y());
        }
        assert_eq!(lens().point(-FORWARD), None);
    }
}
