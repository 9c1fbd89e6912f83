use boresight_sim::{
    frame::{AircraftFrame, Frame},
    story::{Health, System},
    world::geometry::{facing, on_heading},
};

const INSTRUMENTS: [System; 4] = [System::Airspeed, System::Altimeter, System::Attitude, System::Hud];

/// What the player's frozen and misreading instruments show.
#[derive(Default)]
pub struct Dials([Option<AircraftFrame>; INSTRUMENTS.len()]);

fn misread(mut own: AircraftFrame, frame: &Frame) -> AircraftFrame {
    let (factor, height_m, turn_deg) = frame.failures.errors();
    let (state, instruments, turn) = (&mut own.state, &mut own.instruments, facing(on_heading(turn_deg)));
    (state.orientation, state.velocity, state.wind) =
        (turn * state.orientation, turn * state.velocity * factor, turn * state.wind * factor);
    (instruments.indicated_mps, instruments.mach) =
        (factor * instruments.indicated_mps, factor * instruments.mach);
    (state.position.y, instruments.clearance_m) =
        (state.position.y + height_m, instruments.clearance_m + height_m);
    own
}

impl Dials {
    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame) {
        for (held, system) in self.0.iter_mut().zip(INSTRUMENTS) {
            *held = match frame.failures.of(system) {
                Health::Frozen => held.take().or_else(|| frame.player().cloned()),
                Health::Misreading => frame.player().map(|own| misread(own.clone(), frame)),
                _ => None,
            };
        }
    }

    /// The aircraft as one of its instruments has it. `None` if that is blank.
    pub fn sensed<'a>(
        &'a self,
        system: System,
        frame: &Frame,
        own: &'a AircraftFrame,
    ) -> Option<&'a AircraftFrame> {
        let is_blank = own.player && matches!(frame.failures.of(system), Health::Failed | Health::Tripped);
        (!is_blank).then(|| self.held(system, own).unwrap_or(own))
    }

    /// The same, as the HUD passes it on.
    pub fn reading<'a>(
        &'a self,
        system: System,
        frame: &Frame,
        own: &'a AircraftFrame,
    ) -> Option<&'a AircraftFrame> {
        let (shown, _) = self.sensed(System::Hud, frame, own).zip(self.sensed(system, frame, own))?;
        Some(self.held(system, own).unwrap_or(shown))
    }

    fn held(&self, wanted: System, own: &AircraftFrame) -> Option<&AircraftFrame> {
        self.0.iter().zip(INSTRUMENTS).find(|(_, system)| own.player && *system == wanted)?.0.as_ref()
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
            (Health::Misreading, 500.0),
        ]
        .map(|(health, height_m)| {
            frame.failures.set(System::Altimeter, health);
            frame.aircraft[0].state.position.y = height_m;
            dials.hear(&frame);
            dials.reading(System::Altimeter, &frame, &frame.aircraft[0]).map(|own| own.state.position.y)
        });
        assert_eq!(readings, [Some(100.0), Some(100.0), None, Some(400.0), Some(900.0)]);
    }
}
