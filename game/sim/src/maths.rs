//! Sines, powers and angles that give the same bits on every platform, which each system's own library does not.
//! `clippy.toml` refuses the others in this package.

use fyrox::core::algebra::{Quaternion, UnitQuaternion, Vector3};

/// Most angles in a tick are under this, where four terms of a series are right to 13 places.
const SMALL: f64 = 0.04;

/// What stands in for the methods of `f64` that call the system's library. Angles are in radians.
pub trait Portable: Sized {
    fn sine(self) -> Self;
    fn cosine(self) -> Self;
    fn sine_cosine(self) -> (Self, Self);
    fn tangent(self) -> Self;
    fn arcsine(self) -> Self;
    fn arccosine(self) -> Self;
    /// The angle of the point whose x is `across` and whose y is `self`, from -π to π.
    fn arctangent_over(self, across: Self) -> Self;
    fn exponential(self) -> Self;
    /// To the base e.
    fn logarithm(self) -> Self;
    fn to_power(self, exponent: Self) -> Self;
    fn hypotenuse(self, other: Self) -> Self;
}

impl Portable for f64 {
    fn sine(self) -> f64 {
        libm::sin(self)
    }

    fn cosine(self) -> f64 {
        libm::cos(self)
    }

    fn sine_cosine(self) -> (f64, f64) {
        if self.abs() > SMALL {
            return libm::sincos(self);
        }
        let square = self * self;
        (
            self * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0)))),
            1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0))),
        )
    }

    fn tangent(self) -> f64 {
        libm::tan(self)
    }

    fn arcsine(self) -> f64 {
        if self.abs() > SMALL {
            return libm::asin(self);
        }
        let square = self * self;
        self * (1.0 + square * (1.0 / 6.0 + square * (3.0 / 40.0 + square * (5.0 / 112.0))))
    }

    fn arccosine(self) -> f64 {
        libm::acos(self)
    }

    fn arctangent_over(self, across: f64) -> f64 {
        libm::atan2(self, across)
    }

    fn exponential(self) -> f64 {
        libm::exp(self)
    }

    fn logarithm(self) -> f64 {
        libm::log(self)
    }

    fn to_power(self, exponent: f64) -> f64 {
        libm::pow(self, exponent)
    }

    // No length in a mission is great enough to overflow, and a square root is exact everywhere.
    fn hypotenuse(self, other: f64) -> f64 {
        (self * self + other * other).sqrt()
    }
}

/// What stands in for nalgebra's `angle`.
pub trait Direction {
    /// Radians between two vectors, or 0 if either has no length.
    fn angle_from(&self, other: &Self) -> f64;
}

impl Direction for Vector3<f64> {
    fn angle_from(&self, other: &Self) -> f64 {
        let lengths = (self.norm_squared() * other.norm_squared()).sqrt();
        if lengths == 0.0 { 0.0 } else { (self.dot(other) / lengths).clamp(-1.0, 1.0).arccosine() }
    }
}

/// The turn about `axis` by as many radians as that is long.
pub fn rotation(axis: Vector3<f64>) -> UnitQuaternion<f64> {
    let angle = axis.norm();
    if angle < f64::EPSILON {
        return UnitQuaternion::identity();
    }
    let (sine, cosine) = (0.5 * angle).sine_cosine();
    UnitQuaternion::new_unchecked(Quaternion::from_parts(cosine, axis * (sine / angle)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn angles_and_turns_agree_with_nalgebras(one in prop::array::uniform3(-4.0..4.0), other in prop::array::uniform3(-4.0..4.0)) {
            let (one, other) = (Vector3::<f64>::from(one), Vector3::from(other));
            prop_assert!((one.angle_from(&other) - one.angle(&other)).abs() < 1e-9);
            prop_assert!((rotation(one) * other - UnitQuaternion::from_scaled_axis(one) * other).norm() < 1e-12);
        }
    }

    #[test]
    fn the_series_for_small_angles_agree_with_the_systems_library() {
        for angle in (-100..=100).map(|step| f64::from(step) * SMALL / 90.0) {
            let (sine, cosine) = angle.sine_cosine();
            let errors = [sine - angle.sin(), cosine - angle.cos(), angle.arcsine() - angle.asin()];
            assert!(errors.iter().all(|error| error.abs() < 1e-13), "{angle}");
        }
    }

    #[test]
    fn a_vector_with_no_length_makes_no_angle_and_no_turn() {
        assert_eq!(Vector3::zeros().angle_from(&Vector3::x()), 0.0);
        assert_eq!(rotation(Vector3::zeros()), UnitQuaternion::identity());
    }
}
