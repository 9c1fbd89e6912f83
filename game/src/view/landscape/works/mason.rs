//! Boxes, roofs and round towers within one building's box.

use super::faces::{FacePaint, Faces};
use boresight_sim::world::{Building, geometry::Vec3};
use std::f64::consts::TAU;

/// A level rectangle, in shares of a building's size: its height, and its edges across and along.
#[derive(Clone, Copy)]
pub struct Course {
    pub up: f64,
    pub across: [f64; 2],
    pub along: [f64; 2],
}

impl Course {
    /// One in the middle, with these shares of the width and the length.
    pub fn centred(up: f64, width: f64, length: f64) -> Self {
        Self { up, across: [-0.5 * width, 0.5 * width], along: [-0.5 * length, 0.5 * length] }
    }

    pub fn at(self, up: f64) -> Self {
        Self { up, ..self }
    }
}

pub struct Mason<'a> {
    pub building: &'a Building,
    pub faces: &'a mut Faces,
    /// Every paint is multiplied by this, which is less than 1 where it burns.
    pub brightness: f32,
}

impl Mason<'_> {
    /// Its whole plan, at the bottom of its footing.
    pub fn base(&self) -> Course {
        Course::centred(-self.building.footing_m / self.building.size_m.y, 1.0, 1.0)
    }

    /// The first and the third side are the ends.
    fn ring(&self, Course { up, across: [left, right], along: [back, front] }: Course) -> [Vec3; 4] {
        [(left, back), (right, back), (right, front), (left, front)]
            .map(|(x, z)| self.building.point([x, up, z]))
    }

    /// Four sides. The ends have the first paint, and the others the second.
    pub fn walls(&mut self, courses: [Course; 2], paints: [FacePaint; 2], has_windows: bool) {
        let ([low, high], brightness) = (courses.map(|course| self.ring(course)), self.brightness);
        self.faces.add_sides(
            [&low, &high],
            |side| paints[side % 2] * brightness,
            has_windows.then_some(self.building.foot.y),
        );
    }

    pub fn lid(&mut self, course: Course, paint: FacePaint) {
        let ring = self.ring(course);
        self.faces.add(&ring, ring[0] - Vec3::y(), paint * self.brightness, None);
    }

    /// Plain sides and a lid, from a course up to a height.
    pub fn block(&mut self, low: Course, up: f64, [side, top]: [FacePaint; 2]) {
        self.walls([low, low.at(up)], [side; 2], false);
        self.lid(low.at(up), top);
    }

    /// The same with an underside, for what is in the air.
    pub fn beam(&mut self, low: Course, up: f64, paints: [FacePaint; 2]) {
        self.block(low, up, paints);
        let ring = self.ring(low);
        self.faces.add(&ring, ring[0] + Vec3::y(), paints[0] * self.brightness, None);
    }

    /// Skins rings of points, in shares of its size, one to the next. Each has the paint of the band below it.
    pub fn loft(&mut self, rings: &[(Vec<[f64; 3]>, FacePaint)]) {
        let points =
            |ring: &[[f64; 3]]| Vec::from_iter(ring.iter().map(|shares| self.building.point(*shares)));
        for pair in rings.windows(2) {
            self.faces.add_sides(
                [&points(&pair[0].0), &points(&pair[1].0)],
                |_| pair[1].1 * self.brightness,
                None,
            );
        }
    }

    /// A round tower of this many `sides`, from levels of a height, a width and the paint below.
    pub fn column(&mut self, sides: u8, levels: &[(f64, f64, FacePaint)]) {
        let ring = |&(up, width, paint): &(f64, f64, FacePaint)| {
            let angles = (0..sides).map(|side| (TAU * (f64::from(side) + 0.5) / f64::from(sides)).sin_cos());
            (angles.map(|(sin, cos)| [0.53 * width * sin, up, 0.53 * width * cos]).collect(), paint)
        };
        self.loft(&Vec::from_iter(levels.iter().map(ring)));
    }

    /// One face, from points in shares of its size.
    pub fn panel(&mut self, corners: &[[f64; 3]], paint: FacePaint) {
        let corners = Vec::from_iter(corners.iter().map(|shares| self.building.point(*shares)));
        self.faces.add(&corners, self.building.point([0.0, 0.3, 0.0]), paint * self.brightness, None);
    }
}
