use super::{
    Viewpoint,
    spring::{Spring, Sprung},
};
use boresight_sim::world::{
    Ground,
    geometry::{FORWARD, Quat, UP, Vec3, across, unit_or},
};

/// The rest point behind and above the aircraft, in its hit radii.
const BEHIND: f64 = 6.6;
const ABOVE: f64 = 1.75;
const LOWEST_M: f64 = 4.0;
const BOOM: Spring = Spring { mass: 1.0, stiffness: 100.0, damping: 19.0 };
/// Softer than the boom, so that a roll is seen as the aircraft's and not the world's.
const ROLL: Spring = Spring { mass: 1.0, stiffness: 36.0, damping: 12.0 };

/// A camera on a sprung boom. The springs act relative to the aircraft, so steady flight leaves
/// them at rest and speed does not stretch them.
#[derive(Clone, Copy, Debug)]
pub struct Chase {
    boom: Sprung,
    up: Sprung,
}

impl Chase {
    /// The rest point itself, with no spring.
    pub fn at_rest(position: Vec3, radius_m: f64, facing: Quat, ground: &Ground) -> Viewpoint {
        Self::behind(facing).follow(position, radius_m, facing, ground, 0.0)
    }

    pub fn behind(facing: Quat) -> Self {
        Self { boom: Sprung::at(facing * -FORWARD), up: Sprung::at(facing * UP) }
    }

    /// Follows an aircraft at `position`, toward a rest point behind it along `facing`.
    pub fn follow(
        &mut self,
        position: Vec3,
        radius_m: f64,
        facing: Quat,
        ground: &Ground,
        dt: f64,
    ) -> Viewpoint {
        self.boom.pull(BOOM, facing * -FORWARD, dt);
        self.up.pull(ROLL, facing * UP, dt);
        let look = unit_or(-self.boom.position, facing * FORWARD);
        let up = unit_or(across(self.up.position, look), facing * UP);
        let mut eye = position + (up * ABOVE - look * BEHIND) * radius_m;
        eye.y = eye.y.max(ground.height_m(eye) + LOWEST_M);
        Viewpoint { position: eye, orientation: Quat::face_towards(&look, &up) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::facing;

    #[test]
    fn it_stays_above_the_ground_behind_a_low_climb() {
        let climbing = facing(UP * 5.0 + FORWARD);
        let view = Chase::behind(climbing).follow(UP * 5.0, 4.0, climbing, &Ground::default(), 0.1);
        assert_eq!(view.position.y, LOWEST_M);
    }

    #[test]
    fn after_a_reversal_it_settles_behind_the_aircraft_even_at_two_frames_a_second() {
        let (mut chase, turned) = (Chase::behind(Quat::identity()), facing(-FORWARD));
        let views: Vec<_> =
            (0..8).map(|_| chase.follow(UP * 900.0, 4.0, turned, &Ground::default(), 0.5)).collect();
        assert!(views.iter().all(|view| (view.position - UP * 900.0).norm() < 30.0));
        assert!(views[7].orientation.angle_to(&turned) < 1e-3);
    }
}
