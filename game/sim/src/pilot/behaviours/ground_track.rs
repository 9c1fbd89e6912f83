//! Holding a course and a rate of climb over the ground, whatever the wind does.

use super::{
    Situation,
    climb_first::{WantedPull, climb_first},
    steering::Manoeuvre,
};
use crate::{
    maths::Portable,
    stats::SteeringStats,
    world::{
        GRAVITY_MPS2,
        geometry::{UP, Vec3, across, unit_or},
    },
};

/// An autopilot's hands.
pub const SERVOS: SteeringStats = SteeringStats {
    stick_per_s: 8.0,
    turn_dps_per_deg: 2.0,
    roll_dps_per_deg: 2.0,
    push_angle_deg: 30.0,
    rudder_angle_deg: 5.0,
};
/// Turn rate asked for, for each radian of course still to go.
const TURN_GAIN: f64 = 0.4;
/// Time allowed to reach a wanted rate of climb, and a wanted speed by diving.
const SETTLING_S: (f64, f64) = (0.9, 7.0);

/// A way to go over the ground.
#[derive(Clone, Copy, Debug)]
pub struct GroundTrack {
    /// A level unit vector.
    pub course: Vec3,
    /// Radians to the right for each metre.
    pub curvature: f64,
    pub climb_mps: f64,
    /// How fast that is about to change, each second.
    pub pull_mps2: f64,
}

impl GroundTrack {
    pub fn straight(course: Vec3, climb_mps: f64) -> Self {
        Self { course, curvature: 0.0, climb_mps, pull_mps2: 0.0 }
    }

    /// The unit vector along it, at a speed over the ground.
    pub fn direction(&self, speed_mps: f64) -> Vec3 {
        unit_or(self.course * speed_mps + UP * self.climb_mps, self.course)
    }

    pub fn fly(&self, doing: &'static str, max_bank_deg: f64, situation: &Situation) -> Manoeuvre {
        let (state, over_ground) = (situation.state, across(situation.state.velocity, UP));
        let (speed, level) = (over_ground.norm(), GRAVITY_MPS2 * state.course().xz().norm());
        let off = self.course.cross(&over_ground).y.arctangent_over(self.course.dot(&over_ground));
        let pull = WantedPull {
            up_mps2: level
                + self.pull_mps2
                + ((self.climb_mps - state.velocity.y) / SETTLING_S.0).clamp(-5.0, 9.0),
            right_mps2: speed * (TURN_GAIN * off + speed * self.curvature),
            least_g: 0.3,
            most_mps2: (0.9 * situation.airframe.available_g(state.speed_mps())).max(1.05) * GRAVITY_MPS2,
        };
        climb_first(doing, pull, |up_mps2| up_mps2 * max_bank_deg.to_radians().tangent(), situation)
    }
}

/// The rate of climb at which, with no thrust, it comes to a speed and holds it.
pub fn glide_for(speed_mps: f64, situation: &Situation) -> f64 {
    let (state, now_mps) = (situation.state, situation.state.speed_mps());
    let needed_mps2 = situation.airframe.drag_mps2(now_mps, state.course().xz().norm(), state.airbrake)
        + (speed_mps - now_mps) / SETTLING_S.1;
    now_mps * (-needed_mps2 / GRAVITY_MPS2).clamp(-0.6, 0.1)
}

/// The power, from -1 to 1, that holds a speed on the present slope.
pub fn power_to_hold(speed_mps: f64, situation: &Situation) -> f64 {
    let (state, airframe, now_mps) = (situation.state, &situation.airframe, situation.state.speed_mps());
    let drag = |airbrake| airframe.drag_mps2(now_mps, state.load_g, airbrake);
    let needed_mps2 = drag(0.0) + GRAVITY_MPS2 * state.course().y + 0.4 * (speed_mps - now_mps);
    let given_mps2 = if needed_mps2 > 0.0 {
        airframe.thrust_at(now_mps) / airframe.stats.mass_kg
    } else {
        drag(1.0) - drag(0.0)
    };
    (needed_mps2 / given_mps2.max(1e-3)).clamp(-1.0, 1.0)
}
