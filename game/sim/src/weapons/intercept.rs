use crate::world::{
    Contact,
    geometry::{FORWARD, Vec3, unit_or},
};
use serde::Serialize;

/// How to hit a target that holds its course and speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Intercept {
    /// The unit vector to fire along.
    pub direction: Vec3,
    /// Time of flight.
    pub seconds: f64,
}

/// Where to aim a shot that leaves `position` at `shot_speed_mps`, on top of the `velocity` that it
/// inherits. `None` if it can never catch the target.
pub fn intercept(position: Vec3, velocity: Vec3, shot_speed_mps: f64, target: &Contact) -> Option<Intercept> {
    let (offset, drift) = (target.position - position, target.velocity - velocity);
    // |offset + drift t| = speed t. This form of its earliest root also holds at equal speeds.
    let closing = -offset.dot(&drift);
    let excess = shot_speed_mps * shot_speed_mps - drift.norm_squared();
    let seconds =
        offset.norm_squared() / (closing + (closing * closing + excess * offset.norm_squared()).sqrt());
    (seconds.is_finite() && seconds > 0.0)
        .then(|| Intercept { direction: unit_or(offset + drift * seconds, FORWARD), seconds })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::contact, world::geometry::RIGHT};
    use proptest::prelude::*;

    #[test]
    fn a_crossing_target_makes_a_three_four_five_triangle() {
        let target = contact(FORWARD * 400.0, RIGHT * 300.0);
        let found = intercept(Vec3::zeros(), Vec3::zeros(), 500.0, &target).unwrap();
        assert_eq!(found, Intercept { direction: RIGHT * 0.6 + FORWARD * 0.8, seconds: 1.0 });
    }

    #[test]
    fn a_target_flying_alongside_needs_no_lead() {
        let target = contact(FORWARD * 400.0, RIGHT * 300.0);
        assert_eq!(intercept(Vec3::zeros(), RIGHT * 300.0, 500.0, &target).unwrap().direction, FORWARD);
    }

    #[test]
    fn a_target_as_fast_as_the_shot_is_hit_only_when_it_approaches() {
        let at =
            |velocity| intercept(Vec3::zeros(), Vec3::zeros(), 500.0, &contact(FORWARD * 1000.0, velocity));
        assert_eq!(at(FORWARD * -500.0).unwrap().seconds, 1.0);
        assert_eq!((at(FORWARD * 500.0), at(FORWARD * 600.0), at(RIGHT * 600.0)), (None, None, None));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn shot_and_target_arrive_together(v in prop::array::uniform9(-280.0..280.0)) {
            let target = contact(Vec3::new(v[0], v[1], v[2]) * 5.0, Vec3::new(v[3], v[4], v[5]));
            let own = Vec3::new(v[6], v[7], v[8]);
            let Intercept { direction, seconds } = intercept(Vec3::zeros(), own, 1000.0, &target).unwrap();
            let miss = (own + direction * 1000.0) * seconds - (target.position + target.velocity * seconds);
            prop_assert!(miss.norm() < 1e-6);
        }
    }
}
