//! What a headset says for one frame, in the game's axes, and what it is asked to make a hand feel.

use crate::{
    input::HandControls,
    view::camera::{Eye, Viewpoint},
};
use boresight_sim::world::geometry::{Quat, Vec3};
use fyrox::core::algebra::{Quaternion, Vector2};
use openxr::{Posef, View};

/// Poses are in the room's axes. Pairs are left, then right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tracking {
    pub eyes: [Eye; 2],
    /// Each palm, facing the way that the hand points. `None` while it is not tracked.
    pub hands: [Option<Viewpoint>; 2],
    pub controls: [HandControls; 2],
    /// The game has the controllers, and not the runtime's own menu.
    pub has_focus: bool,
    /// The runtime's own recentre has just moved the room.
    pub is_recentred: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Pulse {
    /// From 0, for none, to 1.
    pub strength: f32,
    pub seconds: f32,
}

impl Tracking {
    /// Between the eyes.
    pub fn head(&self) -> Viewpoint {
        let [left, right] = self.eyes.map(|eye| eye.pose);
        Viewpoint {
            position: left.position.lerp(&right.position, 0.5),
            orientation: left.orientation.slerp(&right.orientation, 0.5),
        }
    }

    /// A still head at the origin, with eyes 64 mm apart that see further outward than inward, as most headsets' do.
    pub fn at_rest(pixels: [u32; 2]) -> Self {
        let height = 0.9 * f64::from(pixels[1]) / f64::from(pixels[0]);
        let eye = |left_m: f64, [from, to]: [f64; 2]| Eye {
            pose: Viewpoint { position: Vec3::x() * left_m, ..Viewpoint::default() },
            corners: [Vector2::new(from, -height), Vector2::new(to, height)],
            pixels,
        };
        Self { eyes: [eye(0.032, [-1.0, 0.8]), eye(-0.032, [-0.8, 1.0])], has_focus: true, ..Self::default() }
    }
}

/// OpenXR has X to the right and Z back. The game's axes are those turned half round.
pub(super) fn viewpoint(Posef { position, orientation: turn }: Posef) -> Viewpoint {
    Viewpoint {
        position: Vec3::new((-position.x).into(), position.y.into(), (-position.z).into()),
        orientation: Quat::new_normalize(Quaternion::new(turn.w, -turn.x, turn.y, -turn.z).cast()),
    }
}

pub(super) fn eye(View { pose, fov }: &View, pixels: [u32; 2]) -> Eye {
    let corners = [[fov.angle_left, fov.angle_down], [fov.angle_right, fov.angle_up]];
    Eye {
        pose: viewpoint(*pose),
        corners: corners.map(|angles| Vector2::from(angles).cast().map(f64::tan)),
        pixels,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::{FORWARD, RIGHT, UP};
    use openxr::{Fovf, Quaternionf, Vector3f};

    /// By the specification, turns follow the right hand round X to the right, Y up and Z back.
    #[test]
    fn the_runtimes_right_up_and_forward_are_the_games() {
        let quarter_round = |[x, y, z]: [f32; 3]| {
            let orientation = Quaternionf { x, y, z, w: 1.0 };
            viewpoint(Posef { position: Vector3f { x: 1.0, y: 2.0, z: -3.0 }, orientation })
        };
        let [raised, turned, tilted] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(quarter_round);

        assert_eq!(raised.position, RIGHT + UP * 2.0 + FORWARD * 3.0);
        for (found, wanted) in
            [(raised.ahead(), UP), (turned.ahead(), -RIGHT), (tilted.orientation * UP, -RIGHT)]
        {
            assert!((found - wanted).norm() < 1e-6, "{found} for {wanted}");
        }
    }

    #[test]
    fn each_angle_of_the_runtimes_field_of_view_falls_on_its_edge_of_the_picture() {
        let fov = Fovf { angle_left: -0.9, angle_right: 0.7, angle_up: 0.8, angle_down: -0.95 };
        let to_clip = eye(&View { pose: Posef::IDENTITY, fov }, [1000, 1100]).seat_to_clip();
        for (way, angle, axis, edge) in
            [(-RIGHT, 0.9f64, 0, -1.0), (RIGHT, 0.7, 0, 1.0), (UP, 0.8, 1, 1.0), (-UP, 0.95, 1, -1.0)]
        {
            let clip = to_clip * (FORWARD * angle.cos() + way * angle.sin()).cast::<f32>().push(0.0);
            assert!((clip[axis] / clip.w - edge).abs() < 1e-5);
        }
    }
}
