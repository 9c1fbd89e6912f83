//! How far the stick, the levers and the switches are moved.

use super::Cockpit;
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    scene::{CockpitPart, LeverKind},
};
use fyrox::core::algebra::{Isometry3, UnitQuaternion, Vector3};

/// Radians from the middle to either stop.
pub const LEVER_SWING: f64 = 0.45;
pub const STICK_SWING: f64 = 0.3;

/// From 0, back or down, to 1, forward or up.
pub fn lever_position(kind: LeverKind, own: &AircraftFrame) -> f64 {
    let systems = &own.state.systems;
    match kind {
        LeverKind::Throttle if !own.instruments.is_glider => own.controls.throttle,
        // A replay has where the airbrake was, and not its lever.
        LeverKind::Throttle | LeverKind::Airbrake => 1.0 - own.state.airbrake,
        LeverKind::Gear => (!systems.gear_lever_down).into(),
        LeverKind::Flaps => {
            1.0 - f64::from(systems.flap_notch)
                / f64::from(own.instruments.flap_notches.max(systems.flap_notch).max(1))
        }
    }
}

fn turn(part: &CockpitPart, frame: &Frame, own: &AircraftFrame) -> UnitQuaternion<f32> {
    let swung = |position: f64| Vector3::x() * (LEVER_SWING * (2.0 * position - 1.0));
    let axis = match part {
        CockpitPart::Stick => Vector3::new(-own.controls.pitch, 0.0, own.controls.roll) * STICK_SWING,
        CockpitPart::Lever(kind) => swung(lever_position(*kind, own)),
        CockpitPart::Switch(index) => swung((own.player && frame.mission_control.switches[*index]).into()),
        _ => Vector3::zeros(),
    };
    UnitQuaternion::from_scaled_axis(axis.cast())
}

impl Cockpit {
    /// Each part's frame, as the controls of `own` have moved it.
    pub(super) fn moved_frames(&self, frame: &Frame, own: &AircraftFrame) -> Vec<Isometry3<f32>> {
        let mut frames: Vec<Isometry3<f32>> = Vec::new();
        for part in &self.parts {
            let carried = part.parent.map_or(part.frame, |parent| {
                frames[parent] * self.parts[parent].frame.inverse() * part.frame
            });
            frames.push(carried * turn(&part.kind, frame, own));
        }
        frames
    }
}
