use boresight_sim::world::geometry::{FORWARD, Quat, RIGHT, UP, Vec3};
use fyrox::core::algebra::Vector2;

pub const RADIANS_PER_COUNT: f64 = 0.0016;
/// The share of its tilt that the view loses in a second.
const LEVELLING: f64 = 2.5;

/// Where the player points. It turns about its own axes, so it can go over the top of a loop,
/// and then rights itself.
#[derive(Clone, Copy, Debug)]
pub struct MouseAim(pub Quat);

impl MouseAim {
    /// Follows the mouse, whose counts run right and down.
    pub fn turn(&mut self, counts: Vector2<f64>) {
        self.0 *= Quat::from_scaled_axis((UP * counts.x + RIGHT * counts.y) * -RADIANS_PER_COUNT);
        self.0.renormalize_fast();
    }

    /// Rolls toward `up` for `dt` seconds, except when pointing along it, where there is no upright.
    pub fn level(&mut self, up: Vec3, dt: f64) {
        let sky = self.0.inverse() * up;
        let tilt = sky.dot(&RIGHT).atan2(sky.y);
        self.0 *= Quat::from_scaled_axis(FORWARD * tilt * (1.0 - sky.z * sky.z) * LEVELLING * dt);
    }
}
