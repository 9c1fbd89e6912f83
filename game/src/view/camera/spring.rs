use boresight_sim::world::geometry::Vec3;
use fyrox::core::algebra::Matrix2;

/// A mass on a spring and a damper, pulled toward a rest point.
#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub mass: f64,
    pub stiffness: f64,
    pub damping: f64,
}

/// Where a sprung mass is, and how it moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprung {
    pub position: Vec3,
    velocity: Vec3,
}

impl Sprung {
    pub fn at(position: Vec3) -> Self {
        Self { position, velocity: Vec3::zeros() }
    }

    /// Moves on by `dt` seconds. This is the exact solution, so no step is too long for it.
    pub fn pull(&mut self, spring: Spring, rest: Vec3, dt: f64) {
        let flow = (Matrix2::new(0.0, 1.0, -spring.stiffness / spring.mass, -spring.damping / spring.mass)
            * dt)
            .exp();
        let stretch = self.position - rest;
        self.position = rest + stretch * flow.m11 + self.velocity * flow.m12;
        self.velocity = stretch * flow.m21 + self.velocity * flow.m22;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_critically_damped_solution_at_any_frame_rate() {
        let spring = Spring { mass: 2.0, stiffness: 50.0, damping: 20.0 };
        for frames in [1, 5, 60, 500] {
            let mut sprung = Sprung::at(Vec3::x());
            (0..frames).for_each(|_| sprung.pull(spring, Vec3::zeros(), 1.0 / f64::from(frames)));
            // x = (1 + ωt) exp(-ωt), with ω = 5.
            assert!((sprung.position.x - 6.0 * (-5.0f64).exp()).abs() < 1e-9);
        }
    }
}
