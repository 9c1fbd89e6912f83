//! A drone's forces: lift that cancels its weight, thrust any way, and drag in step with its speed.

use super::{
    Controls, FlightState,
    state::{Loads, inertia},
};
use crate::{
    stats::{AircraftStats, HoverStats},
    world::{
        GRAVITY_MPS2,
        geometry::{FORWARD, RIGHT, UP},
    },
};

/// A hovering aircraft. The height of the air makes no difference to it.
#[derive(Clone, Copy)]
pub struct Hoverer<'a> {
    pub stats: &'a AircraftStats,
    pub model: &'a HoverStats,
}

impl Hoverer<'_> {
    pub fn top_speed_mps(&self) -> f64 {
        self.model.thrust_n / self.stats.mass_kg * self.model.coast_s
    }

    /// What its side thrust does to it, in metres a second each second.
    pub fn agility_mps2(&self) -> f64 {
        self.model.side_thrust_n / self.stats.mass_kg
    }

    pub(super) fn loads(&self, state: &FlightState, controls: Controls) -> Loads {
        let model = self.model;
        let sidelong = RIGHT * controls.sideways + UP * controls.vertical - FORWARD * controls.airbrake;
        let lift_and_drag = (UP * GRAVITY_MPS2 - state.air_velocity() / model.coast_s) * self.stats.mass_kg;
        let rates = (RIGHT * controls.pitch + FORWARD * controls.roll - UP * controls.yaw)
            * model.turn_dps.to_radians();
        Loads {
            force_n: FORWARD * (controls.throttle * model.thrust_n)
                + sidelong * model.side_thrust_n
                + state.orientation.inverse() * lift_and_drag,
            torque_nm: (rates - state.angular_velocity) * (inertia(self.stats) / model.response_s),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        flight::Performance,
        testing::library,
        world::{Air, TICK},
    };

    #[test]
    fn a_drone_hangs_still_and_thrusts_each_way_up_to_where_drag_equals_thrust() {
        let stats = library().aircraft("drone").unwrap().clone();
        let after = |controls| {
            (0..900).fold(FlightState::default(), |state, _| state.step(&stats, controls, Air::at(0.0), TICK))
        };
        let idle = Controls::default();
        assert!(after(idle).position.norm() < 0.01);
        // 6,000 N on 120 kg, against a drag that takes 1/1.5 of the speed each second.
        for (controls, way) in [
            (Controls { throttle: 1.0, ..idle }, FORWARD),
            (Controls { sideways: 1.0, ..idle }, RIGHT),
            (Controls { vertical: -1.0, ..idle }, -UP),
        ] {
            assert!((after(controls).velocity - way * 75.0).norm() < 0.5, "{way:?}");
        }
        assert_eq!(Performance::new(&stats, 0.0).envelope().top_speed_mps, 75.0);
    }
}
