//! The marks that explosions leave on the ground.

use super::{glows::ground_normal, sprites::Sprite};
use boresight_sim::{
    frame::Event,
    world::{
        Ground,
        geometry::{Vec3, at_altitude},
    },
};
use std::collections::VecDeque;

/// Past this many, the oldest goes.
const MOST: usize = 96;
/// An explosion higher than this over the ground leaves none.
const HIGHEST_M: f64 = 12.0;
const SEEN_M: f64 = 5000.0;

/// Each one's middle, the ground's normal there, and its radius in metres.
#[derive(Default)]
pub struct Scorches(VecDeque<(Vec3, Vec3, f64)>);

impl Scorches {
    pub fn take_in(&mut self, event: &Event, ground: &Ground) {
        let (position, radius_m) = match *event {
            Event::GroundBurst { position, .. } => (position, 20.0),
            Event::Exploded { position, .. } => (position, 14.0),
            Event::AirBurst { position, .. } => (position, 6.0),
            _ => return,
        };
        if ground.clearance_m(position) < HIGHEST_M.min(radius_m) && !ground.is_water(position) {
            self.0.truncate(MOST - 1);
            self.0.push_front((
                at_altitude(position, ground.height_m(position)),
                ground_normal(position, ground),
                radius_m,
            ));
        }
    }

    pub fn sprites(&self, eye: Vec3) -> impl Iterator<Item = Sprite> {
        self.0.iter().filter(move |(middle, ..)| (middle - eye).norm() < SEEN_M).map(
            move |&(middle, normal, radius_m)| Sprite {
                // Lifted by more than the depth buffer's step.
                position: middle + normal * (0.3 + (middle - eye).norm() / 1500.0),
                stretch: Vec3::zeros(),
                radius_m,
                color: [0.05, 0.04, 0.035, 0.85].into(),
                glow: 0.0,
                hardness: 1.4,
                lying_on: Some(normal),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Vector2;

    #[test]
    fn only_a_burst_near_dry_ground_leaves_a_mark_and_the_marks_are_limited() {
        let (ground, mut marks) =
            (Ground::new(Vector2::zeros(), Vector2::repeat(500.0), 2, vec![50.0; 4]), Scorches::default());
        let mut burst = |x, y| {
            marks.take_in(
                &Event::GroundBurst { position: Vec3::new(x, y, 100.0), shooter: None, store: None },
                &ground,
            )
        };
        [(100.0, 50.0), (100.0, 300.0), (-900.0, 0.0)].into_iter().for_each(|(x, y)| burst(x, y));
        assert_eq!(Vec::from_iter(marks.0.iter().map(|mark| mark.0)), [Vec3::new(100.0, 50.0, 100.0)]);
        let event = Event::GroundBurst { position: Vec3::repeat(50.0), shooter: None, store: None };
        (0..500).for_each(|_| marks.take_in(&event, &ground));
        assert_eq!(marks.sprites(Vec3::zeros()).count(), MOST);
    }
}
