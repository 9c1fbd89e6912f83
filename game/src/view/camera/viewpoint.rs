use boresight_sim::world::geometry::{FORWARD, Quat, Vec3};
use fyrox::core::algebra::{Isometry3, Matrix4};

/// Where a camera, an eye or a hand is, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    pub position: Vec3,
    pub orientation: Quat,
}

impl Viewpoint {
    pub fn ahead(&self) -> Vec3 {
        self.orientation * FORWARD
    }

    /// Where something is that is at `local` in this one's own axes.
    pub fn carrying(&self, local: Self) -> Self {
        Self {
            position: self.position + self.orientation * local.position,
            orientation: self.orientation * local.orientation,
        }
    }

    /// `other` in this one's own axes.
    pub fn local(&self, other: Self) -> Self {
        let back = self.orientation.inverse();
        Self { position: back * (other.position - self.position), orientation: back * other.orientation }
    }

    /// From its own axes to those that it is given in.
    pub fn matrix(&self) -> Matrix4<f32> {
        Isometry3::from_parts(self.position.into(), self.orientation).to_homogeneous().cast()
    }
}
