//! The player in a headset: where they sit, what their hands do, and what they feel.

use crate::{
    input::{GripInput, HandButton, HandSide, HandWatcher, Signal},
    view::{
        camera::{Eye, Viewpoint},
        canvas::Point,
        cockpit::{Cockpit, Grips, HandReach, glove},
        foreground::{NearMesh, Sheet},
        headset::{Pulse, Tracking},
    },
};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    stats::WeaponKind,
    world::geometry::{Quat, UP},
};
use fyrox::core::algebra::Matrix4;
use strum::VariantArray;

const CLICK: Pulse = Pulse { strength: 0.5, seconds: 0.025 };
const GUN: Pulse = Pulse { strength: 0.4, seconds: 0.06 };
const BUFFET: Pulse = Pulse { strength: 0.25, seconds: 0.06 };
const JOLT: Pulse = Pulse { strength: 1.0, seconds: 0.2 };

#[derive(Default)]
struct WornHand {
    watcher: HandWatcher,
    grips: Grips,
    /// In the seat's axes.
    pose: Option<Viewpoint>,
    /// How far off the panel is that it points at.
    panel_m: Option<f64>,
    pulse: Pulse,
}

/// What a jolt or a shot is told from.
#[derive(Clone, Copy)]
struct Felt {
    health: f64,
    wheels_down: usize,
    rounds_fired: u32,
}

#[derive(Default)]
pub struct Wearer {
    /// Where the pilot's eye is in the room. Until it is settled, it follows the head.
    seat: Option<Viewpoint>,
    /// These are in the seat's axes.
    pub eyes: [Eye; 2],
    pub head: Viewpoint,
    pub has_focus: bool,
    hands: [WornHand; 2],
    /// The left hand was the last to click.
    points_with_left: bool,
    felt: Option<Felt>,
}

impl WornHand {
    fn is_closed(&self) -> bool {
        self.watcher.is_held(HandButton::Grip)
    }

    fn add_pulse(&mut self, pulse: Pulse) {
        if pulse > self.pulse {
            self.pulse = pulse;
        }
    }
}

impl Wearer {
    /// Takes in a frame's tracking, and gives what the controllers have done.
    pub fn follow(&mut self, tracking: &Tracking) -> Vec<Signal> {
        let head = tracking.head();
        // The floor stays level, however the head is held.
        let level = Viewpoint {
            orientation: Quat::from_scaled_axis(UP * head.ahead().x.atan2(head.ahead().z)),
            ..head
        };
        let settled = self.seat.filter(|_| !tracking.is_recentred);
        let seat = settled.unwrap_or(level);
        // A headset that lies on the desk has no focus.
        self.seat = settled.or(tracking.has_focus.then_some(seat));
        self.eyes = tracking.eyes.map(|eye| Eye { pose: seat.local(eye.pose), ..eye });
        (self.head, self.has_focus) = (seat.local(head), tracking.has_focus);

        let mut signals = Vec::new();
        for (index, (hand, side)) in self.hands.iter_mut().zip(HandSide::VARIANTS).enumerate() {
            // Cameras lose sight of a hand that is low down, on the stick.
            hand.pose =
                tracking.hands[index].map(|pose| seat.local(pose)).or(hand.pose.filter(|_| hand.is_closed()));
            // The seat's move would be taken for the hand's.
            if settled.is_none() {
                hand.grips.let_go(hand.is_closed());
            }
            let own = hand.watcher.signals(*side, &tracking.controls[index]);
            if own.iter().any(|signal| matches!(signal, Signal::Press(button) if button.is_click())) {
                self.points_with_left = *side == HandSide::Left;
            }
            signals.extend(own);
        }
        signals
    }

    /// The next frame puts the seat where the head is.
    pub fn recentre(&mut self) {
        self.seat = None;
    }

    /// Where a hand points on a `panel` of some placement and size, if there is one to point at.
    pub fn point_at(&mut self, panel: Option<(Matrix4<f32>, Point)>) -> Option<Point> {
        let hits = self.hands.each_ref().map(|hand| {
            panel.zip(hand.pose).and_then(|((placement, size), pose)| Sheet::hit(&placement, size, pose))
        });
        let chosen = if self.points_with_left { [0, 1] } else { [1, 0] }
            .into_iter()
            .find(|index| hits[*index].is_some());
        for (index, hand) in self.hands.iter_mut().enumerate() {
            hand.panel_m =
                hits[index].filter(|_| chosen == Some(index)).map(|(_, distance_m)| distance_m.into());
        }
        Some(hits[chosen?]?.0)
    }

    /// Lets the hands work the cockpit of the player's aircraft, or with none, lets go.
    pub fn reach(&mut self, station: Option<(&Cockpit, (&Frame, &AircraftFrame))>, input: &mut GripInput) {
        for hand in &mut self.hands {
            let is_closed = hand.is_closed();
            let Some(((cockpit, own), pose)) = station.zip(hand.pose) else {
                hand.grips.let_go(is_closed);
                continue;
            };
            if hand.grips.follow(HandReach { pose, is_hand: true, is_closed }, cockpit, own, input) {
                hand.add_pulse(CLICK);
            }
        }
    }

    /// The parts of the cockpit that the hands are on.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        self.hands.iter().filter_map(|hand| hand.grips.part())
    }

    /// Passes on to the hands what happens to the aircraft that they fly.
    pub fn feel(&mut self, own: Option<&AircraftFrame>) {
        let now = own.map(|own| Felt {
            health: own.health,
            wheels_down: own.state.systems.wheels_touching(),
            rounds_fired: own.score.shots[WeaponKind::Gun].fired,
        });
        let Some((before, now)) = std::mem::replace(&mut self.felt, now).zip(now) else { return };
        let pulses = [
            (now.health < before.health || now.wheels_down > before.wheels_down, JOLT),
            (now.rounds_fired > before.rounds_fired, GUN),
            (own.is_some_and(|own| own.instruments.stalling), BUFFET),
        ];
        for (_, pulse) in pulses.into_iter().filter(|(is_felt, _)| *is_felt) {
            self.hands.iter_mut().for_each(|hand| hand.add_pulse(pulse));
        }
    }

    /// What each hand is to feel, since this was last asked.
    pub fn take_pulses(&mut self) -> [Pulse; 2] {
        self.hands.each_mut().map(|hand| std::mem::take(&mut hand.pulse))
    }

    pub fn gloves(&self) -> impl Iterator<Item = NearMesh> {
        let drawn = |(hand, side): (&WornHand, &HandSide)| {
            Some(glove(*side, hand.pose?, hand.is_closed(), hand.panel_m.or(hand.grips.beam_m())))
        };
        self.hands.iter().zip(HandSide::VARIANTS).filter_map(drawn).flatten()
    }
}
