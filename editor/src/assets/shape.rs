//! Low-polygon solids, in metres right, up and forward of a model's centre.

use fyrox::core::algebra::Isometry3;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use std::f32::consts::TAU;

pub type Vertex = Vector3<f32>;
/// Red, green and blue as they appear on screen.
pub type Paint = [u8; 3];

/// A point from its distances right, up and forward. glTF has X to the left.
pub fn at(right: f32, up: f32, forward: f32) -> Vertex {
    Vertex::new(-right, up, forward)
}

/// Triangles that wind anticlockwise seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Solid(pub Vec<[Vertex; 3]>);

impl Solid {
    /// A skin over `rings` that each have the same number of points, closed at both ends.
    pub fn loft(rings: &[Vec<Vertex>]) -> Self {
        let middle = |ring: &[Vertex]| ring.iter().sum::<Vertex>() / ring.len() as f32;
        let mut solid = Self::default();
        for pair in rings.windows(2) {
            let (near, far) = (&pair[0], &pair[1]);
            let inside = (middle(near) + middle(far)) * 0.5;
            for (one, next) in (0..near.len()).map(|index| (index, (index + 1) % near.len())) {
                solid.push_facing_from(inside, [near[one], near[next], far[next]]);
                solid.push_facing_from(inside, [far[next], far[one], near[one]]);
            }
        }
        for (end, neighbour) in [(0, 1), (rings.len() - 1, rings.len() - 2)] {
            for pair in rings[end][1..].windows(2) {
                solid.push_facing_from(middle(&rings[neighbour]), [rings[end][0], pair[0], pair[1]]);
            }
        }
        solid
    }

    fn push_facing_from(&mut self, inside: Vertex, [a, b, c]: [Vertex; 3]) {
        let normal = (b - a).cross(&(c - a));
        if normal.norm() > 1e-7 {
            self.0.push(if normal.dot(&(a - inside)) >= 0.0 { [a, b, c] } else { [a, c, b] });
        }
    }

    /// A body with eight sides, from stations of (forward, half its width, top, bottom).
    pub fn body(stations: &[(f32, f32, f32, f32)]) -> Self {
        const OUTLINE: [(f32, f32); 8] = [
            (0.0, 1.0),
            (0.66, 0.72),
            (1.0, 0.0),
            (0.66, -0.72),
            (0.0, -1.0),
            (-0.66, -0.72),
            (-1.0, 0.0),
            (-0.66, 0.72),
        ];
        let ring = |&(forward, half_width, top, bottom): &(f32, f32, f32, f32)| {
            OUTLINE
                .map(|(right, up)| {
                    at(right * half_width, 0.5 * (top + bottom + up * (top - bottom)), forward)
                })
                .to_vec()
        };
        Self::loft(&stations.iter().map(ring).collect::<Vec<_>>())
    }

    /// An upright prism, from levels of (height, radius), whose middle is `right` metres over.
    pub fn column(sides: u8, right: f32, levels: &[(f32, f32)]) -> Self {
        let ring = |&(up, radius): &(f32, f32)| {
            let angles = (0..sides).map(|side| TAU * (f32::from(side) + 0.5) / f32::from(sides));
            Vec::from_iter(angles.map(|angle| at(right + radius * angle.cos(), up, radius * angle.sin())))
        };
        Self::loft(&Vec::from_iter(levels.iter().map(ring)))
    }

    /// A wing or fin, from ribs of (leading edge, chord, thickness).
    pub fn surface(ribs: &[(Vertex, f32, f32)]) -> Self {
        let across = Vertex::z().cross(&(ribs[1].0 - ribs[0].0)).normalize();
        let ring = |&(leading, chord, thickness): &(Vertex, f32, f32)| {
            let thickest = leading - Vertex::z() * (0.35 * chord);
            vec![
                leading,
                thickest + across * (0.5 * thickness),
                leading - Vertex::z() * chord,
                thickest - across * (0.5 * thickness),
            ]
        };
        Self::loft(&ribs.iter().map(ring).collect::<Vec<_>>())
    }

    /// A flat convex `outline`, given a thickness along `depth`.
    pub fn slab(outline: &[Vertex], depth: Vertex) -> Self {
        Self::loft(&[outline.to_vec(), outline.iter().map(|corner| corner + depth).collect()])
    }

    /// A box round `middle`, of this width, height and length.
    pub fn cuboid(middle: Vertex, [width, height, length]: [f32; 3]) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self::slab(
            &corners.map(|(right, up)| middle + at(right * width, up * height, -0.5 * length)),
            Vertex::z() * length,
        )
    }

    /// Square bars from each of `points` to the next.
    pub fn bars(points: &[Vertex], thickness: f32) -> Self {
        let bar = |ends: &[Vertex]| {
            let along = ends[1] - ends[0];
            let turn = UnitQuaternion::rotation_between(&Vertex::z(), &along).unwrap_or_default();
            Self::cuboid(Vertex::zeros(), [thickness, thickness, along.norm() + 0.4 * thickness])
                .placed(Isometry3::from_parts(ends[0].lerp(&ends[1], 0.5).into(), turn))
        };
        points.windows(2).map(bar).collect()
    }

    /// The same solid, taken from the axes of `frame` into the model's.
    pub fn placed(self, frame: Isometry3<f32>) -> Self {
        Self(
            self.0
                .into_iter()
                .map(|corners| corners.map(|corner| frame.transform_point(&corner.into()).coords))
                .collect(),
        )
    }

    /// The same solid, moved by `offset`.
    pub fn moved(self, offset: Vertex) -> Self {
        Self(self.0.into_iter().map(|corners| corners.map(|corner| corner + offset)).collect())
    }

    /// The same solid, turned by `angle` radians about the model's length.
    pub fn rolled(self, angle: f32) -> Self {
        let turn = UnitQuaternion::from_scaled_axis(Vertex::z() * angle);
        Self(self.0.into_iter().map(|corners| corners.map(|corner| turn * corner)).collect())
    }

    /// A round body, from stations of (forward, radius).
    pub fn tube(stations: &[(f32, f32)]) -> Self {
        Self::body(&Vec::from_iter(
            stations.iter().map(|&(forward, radius)| (forward, radius, radius, -radius)),
        ))
    }

    /// Its reflection on the other side.
    pub fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|[a, b, c]| [a, c, b].map(|point| mirror(*point))).collect())
    }

    /// It, with its reflection.
    pub fn paired(self) -> Self {
        self.mirrored().and(self)
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl FromIterator<Solid> for Solid {
    fn from_iter<Solids: IntoIterator<Item = Solid>>(solids: Solids) -> Self {
        solids.into_iter().fold(Self::default(), Self::and)
    }
}

pub fn mirror(point: Vertex) -> Vertex {
    Vertex::new(-point.x, point.y, point.z)
}

/// One named node of a model.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: &'static str,
    pub paint: Paint,
    pub solid: Solid,
    /// The node's origin, and the direction of its X axis, about which the game turns it.
    pub pivot: (Vertex, Vertex),
    /// Radians by which the node is turned about that axis at rest.
    pub tilt: f32,
    /// What moves with it.
    pub children: Vec<Part>,
}

impl Part {
    pub fn new(name: &'static str, paint: Paint, solid: Solid) -> Self {
        Self { name, paint, solid, pivot: (Vertex::zeros(), Vertex::x()), tilt: 0.0, children: Vec::new() }
    }

    /// An empty node that only marks a place.
    pub fn marker(name: &'static str, position: Vertex) -> Self {
        Self::new(name, [0; 3], Solid::default()).hinged(position, Vertex::x())
    }

    pub fn hinged(self, origin: Vertex, axis: Vertex) -> Self {
        Self { pivot: (origin, axis.normalize()), ..self }
    }

    /// The same part on the other side, whose hinge still points the same way across the aircraft.
    pub fn mirrored(&self, name: &'static str) -> Self {
        Self::new(name, self.paint, self.solid.mirrored()).hinged(mirror(self.pivot.0), -mirror(self.pivot.1))
    }
}
