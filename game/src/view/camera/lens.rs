use super::Viewpoint;
use crate::view::canvas::Point;
use boresight_sim::world::geometry::{Quat, Vec3};
use fyrox::core::algebra::Matrix3;

/// The camera's vertical field of view, in radians.
pub const FIELD_OF_VIEW: f64 = 1.05;

const NEAREST_M: f64 = 0.03;

/// Maps the world onto the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub view: Viewpoint,
    /// The screen's size, in whatever unit the results should have.
    pub size: Point,
}

impl Lens {
    fn focal_length(&self) -> f64 {
        0.5 * f64::from(self.size.y) / (0.5 * FIELD_OF_VIEW).tan()
    }

    /// The projective map onto this screen from that of a lens in the same place with another `orientation`.
    pub fn warp_from(&self, orientation: Quat) -> Matrix3<f32> {
        let (focal, middle) = (self.focal_length(), self.size.cast::<f64>() * 0.5);
        let projection = Matrix3::new(-focal, 0.0, middle.x, 0.0, -focal, middle.y, 0.0, 0.0, 1.0);
        let turn = (self.view.orientation.inverse() * orientation).to_rotation_matrix();
        (projection * turn.matrix() * projection.try_inverse().unwrap_or_default()).cast()
    }

    /// The outline on the screen of the part of a convex shape that is in front of the camera.
    pub fn outline(&self, corners: &[Vec3]) -> Vec<Point> {
        let ahead = self.view.orientation * Vec3::z();
        let depth = |corner: &Vec3| (corner - self.view.position).dot(&ahead) - NEAREST_M;
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let kept = edges.flat_map(|(from, to)| {
            let crossing = (depth(from) * depth(to) < 0.0)
                .then(|| from.lerp(to, depth(from) / (depth(from) - depth(to))));
            [(depth(from) >= 0.0).then_some(*from), crossing]
        });
        kept.flatten()
            .map(|corner| self.place(self.view.orientation.inverse() * (corner - self.view.position)))
            .collect()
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
    fn what_is_drawn_for_the_nose_stays_on_its_direction_as_the_head_turns() {
        let orientation = Quat::from_euler_angles(0.2, -0.5, 0.3);
        let turned = Lens { view: Viewpoint { orientation, ..Viewpoint::default() }, ..lens() };
        let direction = FORWARD + RIGHT * 0.3 - UP * 0.1;
        let warped =
            turned.warp_from(Quat::identity()).transform_point(&lens().direction(direction).unwrap().into());
        assert!((warped.coords - turned.direction(direction).unwrap()).norm() < 0.01);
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
