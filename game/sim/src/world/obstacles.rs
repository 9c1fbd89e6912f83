//! Solid things that stand on the ground. They are copied out of the scene, as the ground is, so that
//! pilots and the editor can ask about them with no physics running.

use super::geometry::{Vec3, at_altitude};
use parry3d::{
    math::{Pose, Vector},
    query::{Ray, ShapeCastOptions, cast_shapes},
    shape::{Ball, Shape, SharedShape},
};

#[derive(Clone, Debug)]
pub struct Obstacle {
    /// Around `centre`, because single precision is coarse far from the origin.
    shape: SharedShape,
    centre: Vec3,
    half_size: Vec3,
}

impl PartialEq for Obstacle {
    fn eq(&self, other: &Self) -> bool {
        (self.centre, self.half_size) == (other.centre, other.half_size)
    }
}

pub(super) fn narrowed(vector: Vec3) -> Vector {
    Vector::new(vector.x as f32, vector.y as f32, vector.z as f32)
}

impl Obstacle {
    /// The convex solid around `points`, or the hollow surface of some `triangles` among them.
    pub fn new(points: &[Vec3], triangles: Option<Vec<[u32; 3]>>) -> Option<Self> {
        let first =
            *points.first().filter(|_| points.iter().all(|point| point.norm() < super::FURTHEST_M))?;
        let (low, high) =
            points.iter().fold((first, first), |(low, high), point| (low.inf(point), high.sup(point)));
        let centre = (low + high) * 0.5;
        let local = Vec::from_iter(points.iter().map(|point| narrowed(point - centre)));
        let shape = match triangles {
            Some(triangles) => SharedShape::trimesh(local, triangles).ok()?,
            None if local.len() < 4 || (high - low).min() < 1e-3 => return None,
            None => SharedShape::convex_hull(&local)?,
        };
        Some(Self { shape, centre, half_size: high - centre })
    }

    pub fn top_m(&self) -> f64 {
        self.centre.y + self.half_size.y
    }

    fn is_near(&self, from: Vec3, to: Vec3, reach_m: f64) -> bool {
        (((from + to) * 0.5 - self.centre).abs() - (to - from).abs() * 0.5 - self.half_size).max() <= reach_m
    }

    /// Whether its box is within `reach_m` of a straight stretch's, seen from above.
    pub fn stands_near(&self, stretch: [Vec3; 2], reach_m: f64) -> bool {
        let [from, to] = stretch.map(|end| at_altitude(end, self.centre.y));
        self.is_near(from, to, reach_m)
    }

    /// How far along the path, from 0 to 1, a ball first touches it. One that touches already may leave.
    pub fn first_touch(&self, from: Vec3, to: Vec3, radius_m: f64) -> Option<f64> {
        self.is_near(from, to, radius_m)
            .then(|| first_touch_on(&*self.shape, from - self.centre, to - from, radius_m))?
    }

    /// The vector from its nearest point to `position`, if that is within `reach_m`. Inside, it is zero.
    pub fn offset_from(&self, position: Vec3, reach_m: f64) -> Option<Vec3> {
        let offset = self
            .is_near(position, position, reach_m)
            .then(|| offset_from(&*self.shape, position - self.centre));
        offset.filter(|offset| offset.norm() <= reach_m)
    }
}

/// As [`Obstacle::first_touch`], in the axes of a `shape`.
pub(super) fn first_touch_on(shape: &dyn Shape, start: Vec3, travel: Vec3, radius_m: f64) -> Option<f64> {
    let (start, travel) = (narrowed(start), narrowed(travel));
    if radius_m == 0.0 {
        return shape.cast_local_ray(&Ray::new(start, travel), 1.0, true).map(f64::from);
    }
    let options =
        ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
    let (pose, ball) = (Pose::from_translation(start), Ball::new(radius_m as f32));
    let hit = cast_shapes(&Pose::IDENTITY, Vector::ZERO, shape, &pose, travel, &ball, options);
    Some(hit.ok()??.time_of_impact.into())
}

/// As [`Obstacle::offset_from`], in the axes of a `shape`.
pub(super) fn offset_from(shape: &dyn Shape, point: Vec3) -> Vec3 {
    let offset = narrowed(point) - shape.project_local_point(narrowed(point), true).point;
    Vec3::new(offset.x.into(), offset.y.into(), offset.z.into())
}
