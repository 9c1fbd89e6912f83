//! How a model is to be turned and sized, and the points that are marked on it.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        math::aabb::AxisAlignedBoundingBox,
    },
    scene::{
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
    },
};
use strum_macros::{AsRefStr, Display, EnumString, VariantNames};

pub type Metres = Vector3<f32>;

/// What a model becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, AsRefStr, EnumString, VariantNames)]
pub enum ModelUse {
    #[default]
    Aircraft,
    #[strum(serialize = "Surface unit")]
    SurfaceUnit,
    Obstacle,
    Scenery,
}

/// The file's own axes, by name.
pub const AXES: [(&str, [f32; 3]); 6] = [
    ("+Z", [0.0, 0.0, 1.0]),
    ("-Z", [0.0, 0.0, -1.0]),
    ("+X", [1.0, 0.0, 0.0]),
    ("-X", [-1.0, 0.0, 0.0]),
    ("+Y", [0.0, 1.0, 0.0]),
    ("-Y", [0.0, -1.0, 0.0]),
];

#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum MarkerKind {
    /// Of mass.
    Centre,
    Eye,
    Exhaust,
    Muzzle,
    Hardpoint,
    Pylon,
    Wheel,
    /// A point that must not touch the ground.
    Hull,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub kind: MarkerKind,
    /// From the model's middle, as shares of its width, height and length, so that it stays put when the size changes.
    pub share: Vector3<f32>,
}

#[derive(Clone, Debug)]
pub struct Fit {
    /// In the file's own axes and units.
    pub bounds: AxisAlignedBoundingBox,
    pub forward: Vector3<f32>,
    pub up: Vector3<f32>,
    /// Its longest side.
    pub size_m: f32,
    pub markers: Vec<Marker>,
}

/// The box round every vertex in `graph`. `None` if that has no size.
pub fn bounds_of(graph: &Graph) -> Option<AxisAlignedBoundingBox> {
    let mut bounds = AxisAlignedBoundingBox::default();
    for mesh in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
        for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
            let (data, transform) = (surface.data_ref().data_ref(), mesh.global_transform());
            let positions = data
                .vertex_buffer
                .iter()
                .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok());
            positions
                .for_each(|position| bounds.add_point(transform.transform_point(&position.into()).coords));
        }
    }
    ((bounds.max - bounds.min).max() > 0.0).then_some(bounds)
}

impl Fit {
    /// As the file has it.
    pub fn new(bounds: AxisAlignedBoundingBox) -> Self {
        Self {
            bounds,
            forward: Vector3::z(),
            up: Vector3::y(),
            size_m: (bounds.max - bounds.min).max(),
            markers: Vec::new(),
        }
    }

    pub fn scale(&self) -> f32 {
        self.size_m / (self.bounds.max - self.bounds.min).max()
    }

    /// From the file's axes to the game's.
    pub fn rotation(&self) -> UnitQuaternion<f32> {
        UnitQuaternion::face_towards(&self.forward, &self.up).inverse()
    }

    /// Its width, height and length. None is quite 0, so that a share can be taken of each.
    pub fn sides_m(&self) -> Metres {
        (self.rotation() * (self.bounds.max - self.bounds.min) * self.scale())
            .map(|side| side.abs().max(1e-3))
    }

    /// Where the file's origin goes, for the model's middle to be at 0.
    pub fn shift_m(&self) -> Metres {
        self.rotation() * self.bounds.center() * -self.scale()
    }

    /// From the model's middle.
    pub fn places_m(&self, kind: MarkerKind) -> impl Iterator<Item = Metres> {
        self.markers
            .iter()
            .filter(move |marker| marker.kind == kind)
            .map(|marker| marker.share.component_mul(&self.sides_m()))
    }

    /// The prefab's origin, from the model's middle: an aircraft's centre of mass, or else the middle of its foot.
    pub fn origin_m(&self) -> Metres {
        self.places_m(MarkerKind::Centre).next().unwrap_or(Metres::y() * -0.5 * self.sides_m().y)
    }

    /// Puts a marker at `place_m` from the model's middle. Its twin on the other side moves with it.
    pub fn move_marker(&mut self, index: usize, place_m: Metres) {
        let (old, share) = (self.markers[index], place_m.component_div(&self.sides_m()));
        let mirrored = |share: Vector3<f32>| Vector3::new(-share.x, share.y, share.z);
        let is_twin =
            |other: &&mut Marker| other.kind == old.kind && (other.share - mirrored(old.share)).norm() < 1e-3;
        let others = self
            .markers
            .iter_mut()
            .enumerate()
            .filter(|(other, _)| *other != index)
            .map(|(_, marker)| marker);
        others.filter(is_twin).take(1).for_each(|twin| twin.share = mirrored(share));
        self.markers[index].share = share;
    }
}
