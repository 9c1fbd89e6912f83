use crate::scripts::{AircraftFrame, Frame, Health, System};

const INSTRUMENTS: [System; 4] = [System::Airspeed, System::Altimeter, System::Attitude, System::Hud];

/// What the player's frozen instruments still show.
#[derive(Default)]
pub struct Dials([Option<AircraftFrame>; INSTRUMENTS.len()]);

impl Dials {
    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame) {
        for (held, system) in self.0.iter_mut().zip(INSTRUMENTS) {
            *held = (frame.failures.of(system) == Health::Frozen)
                .then(|| held.take().or_else(|| frame.player().cloned()))
                .flatten();
        }
    }

    /// The aircraft as one of its instruments has it. `None` if that is blank.
    pub fn reading<'a>(
        &'a self,
        system: System,
        frame: &Frame,
        own: &'a AircraftFrame,
    ) -> Option<&'a AircraftFrame> {
        let failed = |system| own.player && frame.failures.of(system) == Health::Failed;
        let held = |wanted| {
            self.0
                .iter()
                .zip(INSTRUMENTS)
                .find(|(_, system)| own.player && *system == wanted)
                .and_then(|(held, _)| held.as_ref())
        };
        (!failed(system) && !failed(System::Hud)).then(|| held(system).or(held(System::Hud)).unwrap_or(own))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frozen_altimeter_keeps_its_reading_and_a_failed_one_has_none() {
        let (mut frame, mut dials) = (crate::testing::opening_frame(1), Dials::default());
        let readings = [
            (Health::Frozen, 100.0),
            (Health::Frozen, 200.0),
            (Health::Failed, 300.0),
            (Health::Working, 400.0),
        ]
        .map(|(health, height_m)| {
            frame.failures.set(System::Altimeter, health);
            frame.aircraft[0].state.position.y = height_m;
            dials.hear(&frame);
            dials.reading(System::Altimeter, &frame, &frame.aircraft[0]).map(|own| own.state.position.y)
        });
        assert_eq!(readings, [Some(100.0), Some(100.0), None, Some(400.0)]);
    }
}
