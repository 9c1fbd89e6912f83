//! What lies between an eye and the world: the cockpit, its HUD, and a headset's panels and hands.
//!
//! It is drawn in the seat's own axes and at the eye's full size, over the engine's finished picture.
//! In the scene it would shake, since positions there are only good to a millimetre, and blur with the render scale.

mod batches;
mod pass;
mod sheet;

use fyrox::{
    core::{algebra::Vector3, color::Color},
    scene::mesh::surface::SurfaceData,
};
pub use pass::ForegroundPass;
pub use sheet::{Sheet, SheetLayer, plane_facing_seat};
use std::sync::LazyLock;

use super::{
    camera::Eye,
    shading::{daylight::Daylight, material_look::MaterialLook},
};
use boresight_sim::world::geometry::Quat;
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    scene::{camera::Camera, mesh::surface::SurfaceResource},
};

/// A mesh near the seat.
#[derive(Clone, Debug)]
pub struct NearMesh {
    pub surface: SurfaceResource,
    /// Into the seat's axes.
    pub transform: Matrix4<f32>,
    pub look: MaterialLook,
    /// Sheets of [`SheetLayer::ThroughGlass`] are seen through it.
    pub is_glass: bool,
}

pub struct Foreground {
    /// Each with the camera that draws the world for it. The window shows the first.
    pub eyes: Vec<(Handle<Camera>, Eye)>,
    pub light: Daylight,
    /// How the seat is turned in the world.
    pub orientation: Quat,
    pub meshes: Vec<NearMesh>,
    pub sheets: Vec<Sheet>,
}

impl Foreground {
    /// How finely its eyes see.
    pub fn pixels_per_radian(&self) -> f32 {
        self.eyes[0].1.pixels_per_radian() as f32
    }
}

impl NearMesh {
    /// A box of one colour, round the origin of `placement`.
    pub fn block(placement: Matrix4<f32>, size_m: Vector3<f32>, color: Color) -> Self {
        static CUBE: LazyLock<SurfaceResource> =
            LazyLock::new(|| SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity())));
        let transform = placement * Matrix4::new_nonuniform_scaling(&size_m);
        Self { surface: CUBE.clone(), transform, look: MaterialLook::painted(color), is_glass: false }
    }
}
