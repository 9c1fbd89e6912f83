use crate::{
    pilot::Cue,
    story::{Health, System},
};
use serde::Serialize;
use strum::VariantArray as _;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Failures([Health; System::VARIANTS.len()]);

impl Failures {
    /// What misreading instruments do: the factor on the speed, and the metres and degrees added to height and heading.
    pub fn errors(&self) -> (f64, f64, f64) {
        let error = |system, by: f64| {
            if self.of(system) == Health::Misreading || self.of(System::Hud) == Health::Misreading {
                by
            } else {
                0.0
            }
        };
        (1.0 + error(System::Airspeed, 0.25), error(System::Altimeter, 400.0), error(System::Attitude, 30.0))
    }

    /// What a pilot really flies, who follows `cue` on these instruments.
    pub fn as_flown(&self, cue: Cue) -> Cue {
        let (factor, height_m, turn_deg) = self.errors();
        Cue {
            heading_deg: cue.heading_deg.map(|read| read - turn_deg),
            altitude_m: cue.altitude_m.map(|read| read - height_m),
            speed_mps: cue.speed_mps.map(|read| read / factor),
            ..cue
        }
    }

    pub fn of(&self, system: System) -> Health {
        self.0[system as usize]
    }

    pub fn has(&self, system: System) -> bool {
        self.of(system) != Health::Working
    }

    pub fn set(&mut self, system: System, health: Health) {
        self.0[system as usize] = health;
    }
}
