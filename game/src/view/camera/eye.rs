//! What one eye sees: a headset has two, and a screen is one.

use super::{FIELD_OF_VIEW, Viewpoint};
use fyrox::core::algebra::{Matrix4, Vector2};

/// Nothing nearer than this is drawn in the cockpit.
const NEAREST_M: f64 = 0.02;
/// The depth of what is infinitely far. At 1, rounding would cut it off.
const FURTHEST_DEPTH: f64 = 0.9999;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eye {
    /// In the seat's axes.
    pub pose: Viewpoint,
    /// The tangents of the angles, right and up, to the lower left and the upper right corner of its picture.
    pub corners: [Vector2<f64>; 2],
    pub pixels: [u32; 2],
}

impl Eye {
    /// The one that a window of this many `pixels` stands for.
    pub fn of_screen(pose: Viewpoint, pixels: [u32; 2]) -> Self {
        let corner =
            Vector2::new(f64::from(pixels[0]) / f64::from(pixels[1]), 1.0) * (0.5 * FIELD_OF_VIEW).tan();
        Self { pose, corners: [-corner, corner], pixels }
    }

    /// In the middle of its picture.
    pub fn pixels_per_radian(&self) -> f64 {
        f64::from(self.pixels[1]) / (self.corners[1] - self.corners[0]).y
    }

    /// The upper right corner of the least symmetric view that holds its own. The engine draws no other kind.
    fn symmetric_corner(&self) -> Vector2<f64> {
        self.corners[0].abs().sup(&self.corners[1].abs())
    }

    /// That view's height, in radians.
    pub fn symmetric_field(&self) -> f64 {
        2.0 * self.symmetric_corner().y.atan()
    }

    /// That view's size at a render `scale`. The engine takes its width from these.
    pub fn symmetric_pixels(&self, scale: f64) -> [u32; 2] {
        let corner = self.symmetric_corner();
        let height = (2.0 * corner.y * self.pixels_per_radian() * scale).round().max(1.0);
        [(height * corner.x / corner.y - 1e-6).ceil() as u32, height as u32]
    }

    /// From its own axes to OpenGL's clip space. It takes directions as well as points.
    pub fn projection(&self) -> Matrix4<f32> {
        let [low, high] = self.corners;
        let (span, sum) = (high - low, high + low);
        Matrix4::from_rows(&[
            [-2.0 / span.x, 0.0, -sum.x / span.x, 0.0].into(),
            [0.0, 2.0 / span.y, -sum.y / span.y, 0.0].into(),
            [0.0, 0.0, FURTHEST_DEPTH, -2.0 * NEAREST_M].into(),
            [0.0, 0.0, 1.0, 0.0].into(),
        ])
        .cast()
    }

    /// The same from the seat's axes.
    pub fn seat_to_clip(&self) -> Matrix4<f32> {
        self.projection() * self.pose.local(Viewpoint::default()).matrix()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::{FORWARD, Quat, RIGHT, UP, Vec3};

    /// It sees further outward than toward the nose, as a headset's does.
    fn eye(right_m: f64) -> Eye {
        let pose = Viewpoint { position: RIGHT * right_m, orientation: Quat::identity() };
        Eye { pose, corners: [Vector2::new(-1.2, -1.0), Vector2::new(0.8, 0.6)], pixels: [1000, 800] }
    }

    /// Pixels right and up from the lower left corner. With a `weight` of 0, `place` is a direction.
    fn pixel(eye: &Eye, place: Vec3, weight: f64) -> Vector2<f32> {
        let clip = eye.seat_to_clip() * place.push(weight).cast();
        assert!(clip.z.abs() < clip.w, "it is cut off");
        (clip.xy() / clip.w).add_scalar(1.0).component_mul(&Vector2::from(eye.pixels).cast()) / 2.0
    }

    #[test]
    fn the_corners_of_a_lopsided_view_are_those_of_its_picture() {
        let seen = |right, up| pixel(&eye(0.0), FORWARD + RIGHT * right + UP * up, 0.0);
        for (found, wanted) in [
            (seen(-1.2, -1.0), [0.0, 0.0]),
            (seen(0.8, 0.6), [1000.0, 800.0]),
            (seen(0.0, 0.0), [600.0, 500.0]),
        ] {
            assert!((found - Vector2::from(wanted)).norm() < 0.01, "{found:?}");
        }
    }

    #[test]
    fn what_is_far_is_in_the_same_place_in_both_eyes_and_what_is_near_shifts_by_their_distance_over_its_own()
    {
        let shift = |place, weight| pixel(&eye(-0.032), place, weight) - pixel(&eye(0.032), place, weight);
        assert!(shift(FORWARD + UP * 0.2 - RIGHT * 0.3, 0.0).norm() < 1e-3);
        assert!(
            (shift(FORWARD * 0.64 - UP * 0.3, 1.0) - Vector2::new(500.0 * 0.064 / 0.64, 0.0)).norm() < 0.01
        );
    }

    #[test]
    fn a_head_turned_to_the_right_sees_what_is_ahead_on_the_left() {
        let mut turned = eye(0.0);
        turned.pose.orientation = Quat::from_scaled_axis(-UP * 0.5f64.atan());
        assert!((pixel(&turned, FORWARD, 0.0) - Vector2::new(600.0 - 250.0, 500.0)).norm() < 0.01);
    }

    #[test]
    fn the_symmetric_view_holds_a_lopsided_one_at_the_same_sharpness_and_is_a_screens_own() {
        assert_eq!(
            (eye(0.0).symmetric_pixels(1.0), eye(0.0).symmetric_pixels(0.5)),
            ([1200, 1000], [600, 500])
        );
        assert!((eye(0.0).symmetric_field() - std::f64::consts::FRAC_PI_2).abs() < 1e-12);
        assert_eq!(Eye::of_screen(Viewpoint::default(), [1280, 720]).symmetric_pixels(1.0), [1280, 720]);
    }
}
