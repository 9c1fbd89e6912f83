use super::geometry::{FORWARD, UP, Vec3, across};
use crate::maths::Portable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::Serialize;
use std::f64::consts::TAU;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The form of a zone.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0d6f3b52-91ac-4e78-b4d3-7a25c8e9f160")]
#[non_exhaustive]
pub enum Shape {
    /// It stands upright on its node.
    #[default]
    Cylinder,
    /// It is centred on its node.
    Sphere,
    /// A ring across its node's Z axis. One is in it only in the tick of passing through, either way.
    Gate,
}

/// The space that a zone takes up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// Its form.
    pub shape: Shape,
    /// The middle of a sphere, of a gate, or of a cylinder's floor, in metres.
    pub centre: Vec3,
    /// The unit vector through a gate.
    pub axis: Vec3,
    /// Its radius.
    pub radius_m: f64,
    /// A cylinder's height.
    pub height_m: f64,
}

impl Area {
    /// Whether something that has just moved `from` one point `to` another is in it.
    pub(crate) fn holds(&self, from: Vec3, to: Vec3) -> bool {
        let (before, now) = (from - self.centre, to - self.centre);
        match self.shape {
            Shape::Sphere => now.norm() <= self.radius_m,
            Shape::Cylinder => now.xz().norm() <= self.radius_m && (0.0..=self.height_m).contains(&now.y),
            Shape::Gate => {
                let (behind, ahead) = (before.dot(&self.axis), now.dot(&self.axis));
                (behind < 0.0) != (ahead < 0.0)
                    && before.lerp(&now, behind / (behind - ahead)).norm() <= self.radius_m
            }
        }
    }

    /// Its middle. For a cylinder, the point well inside that is nearest in height to `altitude_m`.
    #[doc(hidden)]
    pub fn heart(&self, altitude_m: f64) -> Vec3 {
        match self.shape {
            Shape::Cylinder => {
                self.centre
                    + UP * (altitude_m - self.centre.y).min(0.85 * self.height_m).max(0.15 * self.height_m)
            }
            _ => self.centre,
        }
    }

    /// A level ring of its radius around `centre`.
    #[doc(hidden)]
    pub fn level_through(&self, centre: Vec3) -> Self {
        Self { shape: Shape::Gate, centre, axis: UP, ..*self }
    }

    /// Height of its highest point.
    pub(crate) fn top_m(&self) -> f64 {
        self.centre.y + if self.shape == Shape::Cylinder { self.height_m } else { self.radius_m }
    }

    /// Lines that show it, each as points in metres.
    pub fn outline(&self) -> Vec<Vec<Vec3>> {
        const SIDES: u8 = 36;
        let ring = |centre: Vec3, axis: Vec3| {
            let one = across(UP, axis).try_normalize(1e-6).unwrap_or(FORWARD) * self.radius_m;
            let point = |side| {
                let (sin, cos) = (TAU * f64::from(side) / f64::from(SIDES)).sine_cosine();
                centre + one * cos + axis.cross(&one) * sin
            };
            Vec::from_iter((0..=SIDES).map(point))
        };
        match self.shape {
            Shape::Gate => vec![ring(self.centre, self.axis)],
            Shape::Sphere => [Vec3::x(), UP, FORWARD].map(|axis| ring(self.centre, axis)).into(),
            Shape::Cylinder => {
                let [floor, roof] = [0.0, self.height_m].map(|up| ring(self.centre + UP * up, UP));
                let posts = Vec::from_iter(
                    floor.iter().zip(&roof).skip(4).step_by(9).map(|(foot, top)| vec![*foot, *top]),
                );
                [vec![floor, roof], posts].concat()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::geometry::RIGHT;

    fn area(shape: Shape) -> Area {
        Area { shape, centre: Vec3::zeros(), axis: FORWARD, radius_m: 100.0, height_m: 500.0 }
    }

    #[test]
    fn a_cylinder_stands_on_its_centre_and_a_sphere_surrounds_it() {
        let points = [UP * 499.0 + RIGHT * 99.0, UP * 501.0, -UP, RIGHT * 101.0];
        let inside = |shape| points.map(|point| area(shape).holds(point, point));
        assert_eq!(inside(Shape::Cylinder), [true, false, false, false]);
        assert_eq!(inside(Shape::Sphere), [false, false, true, false]);
    }

    #[test]
    fn a_gate_counts_one_pass_whatever_the_tick_phase_and_none_outside_its_ring() {
        let passes = |aside_m: f64, phase: f64| {
            let at = |tick: i32| RIGHT * aside_m + FORWARD * (7.0 * (f64::from(tick) + phase));
            (-5..5).filter(|tick| area(Shape::Gate).holds(at(*tick), at(tick + 1))).count()
        };
        assert_eq!([0.0, 0.3, 0.99].map(|phase| (passes(99.0, phase), passes(101.0, phase))), [(1, 0); 3]);
    }
}
