//! What a hand or the mouse does to the stick, the levers and the switches.

use super::{
    Cockpit,
    glove::FINGER_M,
    travel::{LEVER_SWING, STICK_SWING, lever_position},
};
use crate::{
    input::{Action, GripInput},
    view::camera::Viewpoint,
};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    scene::{CockpitPart, LeverKind},
    world::geometry::Vec3,
};
use fyrox::core::algebra::Isometry3;

/// A palm this near a handle can close on it.
const GRASP_M: f64 = 0.09;
/// One this near the stick has missed it, and is not pointing at the buttons beyond.
const FUMBLE_M: f64 = 0.17;
/// A ray this near a part is on it.
const POINTING_M: f64 = 0.02;
/// A finger presses within the first distance, once it has been further than the second from every switch and button.
const POKE_M: (f64, f64) = (0.012, 0.035);
/// A hand moves as if on a lever whose length is between these, so that none is twitchy or out of an arm's sweep.
const ARM_M: (f64, f64) = (0.08, 0.3);
/// A lever that is let go within this of where it was taken has been clicked.
const CLICK_M: f64 = 0.01;

/// A hand or the mouse pointer, in the seat's axes.
#[derive(Clone, Copy, Debug)]
pub struct HandReach {
    /// A hand's palm, or the eye behind the pointer. It faces the way that it points.
    pub pose: Viewpoint,
    pub is_hand: bool,
    pub is_closed: bool,
}

/// A part that is within reach.
#[derive(Clone, Copy, Debug)]
struct Target {
    part: usize,
    /// How far along the ray it is, unless the palm is on it.
    beam_m: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    taken_at: Vec3,
    /// Where the lever was then.
    position: f64,
    has_moved: bool,
    /// The notch that it was last in, and the tick after which it may be tapped toward that again.
    notch: Option<(u32, u64)>,
}

/// The state of one hand, or of the mouse.
#[derive(Clone, Debug, Default)]
pub struct Grips {
    was_closed: bool,
    target: Option<Target>,
    hold: Option<Hold>,
    can_poke: bool,
}

/// A cockpit as it stands.
struct Station<'a> {
    cockpit: &'a Cockpit,
    frames: Vec<Isometry3<f32>>,
}

fn action_of(part: &CockpitPart) -> Option<Action> {
    match part {
        CockpitPart::Switch(index) => Some(Action::SWITCHES[*index]),
        CockpitPart::Button(action) => Some(*action),
        _ => None,
    }
}

impl Station<'_> {
    /// How far `point` is from a part's box.
    fn distance_m(&self, part: usize, point: Vec3) -> f64 {
        let (local, bounds) = (
            self.frames[part].inverse_transform_point(&point.cast().into()).coords,
            &self.cockpit.parts[part].bounds,
        );
        (local - local.sup(&bounds.min).inf(&bounds.max)).norm().into()
    }

    fn handle(&self, part: usize) -> Vec3 {
        (self.frames[part] * self.cockpit.parts[part].handle()).coords.cast()
    }

    /// The part that is nearest by `distance_m`, if that is under `limit_m`.
    fn nearest(
        &self,
        is_wanted: impl Fn(&CockpitPart) -> bool,
        limit_m: f64,
        distance_m: impl Fn(usize) -> f64,
    ) -> Option<usize> {
        let wanted = self.cockpit.parts.iter().enumerate().filter(|(_, part)| is_wanted(&part.kind));
        let near =
            wanted.map(|(part, _)| (part, distance_m(part))).filter(|(_, distance_m)| *distance_m < limit_m);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(part, _)| part)
    }

    fn target(&self, HandReach { pose, is_hand, .. }: HandReach) -> Option<Target> {
        let has_handle = |part: &CockpitPart| matches!(part, CockpitPart::Stick | CockpitPart::Lever(_));
        let grasped = self
            .nearest(has_handle, GRASP_M, |part| (self.handle(part) - pose.position).norm())
            .filter(|_| is_hand);
        let along_m = |part| (self.handle(part) - pose.position).dot(&pose.ahead()).max(0.0);
        // A hand that points at the panel is often over the stick.
        let can_point_at = |part: &CockpitPart| {
            action_of(part).is_some() || (has_handle(part) && !(is_hand && *part == CockpitPart::Stick))
        };
        let is_fumbling = is_hand
            && self
                .nearest(
                    |part| *part == CockpitPart::Stick,
                    FUMBLE_M,
                    |part| (self.handle(part) - pose.position).norm(),
                )
                .is_some();
        let pointed_at = || {
            self.nearest(can_point_at, POINTING_M, |part| {
                self.distance_m(part, pose.position + pose.ahead() * along_m(part))
            })
        };
        grasped.map(|part| Target { part, beam_m: None }).or_else(|| {
            pointed_at().filter(|_| !is_fumbling).map(|part| Target { part, beam_m: Some(along_m(part)) })
        })
    }

    /// The angles by which a hand that has moved by `offset` turns a part: about its X axis, and to the right.
    fn angles(&self, part: usize, offset: Vec3) -> [f64; 2] {
        let part = &self.cockpit.parts[part];
        let (offset, handle) =
            (part.frame.rotation.cast::<f64>().inverse() * offset, part.handle().coords.cast::<f64>());
        let forward = Vec3::x().cross(&handle).try_normalize(1e-6).unwrap_or(Vec3::z());
        [offset.dot(&forward), -offset.x].map(|moved_m| moved_m / handle.norm().clamp(ARM_M.0, ARM_M.1))
    }
}

impl Grips {
    /// The part that it is on or holds.
    pub fn part(&self) -> Option<usize> {
        Some(self.target?.part)
    }

    /// How far off that is, if it is pointed at.
    pub fn beam_m(&self) -> Option<f64> {
        self.target?.beam_m
    }

    /// Drops what it holds. A hand that `is_closed` must open before it takes anything.
    pub fn let_go(&mut self, is_closed: bool) {
        *self = Self { was_closed: is_closed, ..Self::default() };
    }

    /// Follows `reach` in the player's `cockpit`, and adds what it does to `input`. Returns whether a hand would feel a click.
    pub fn follow(
        &mut self,
        reach: HandReach,
        cockpit: &Cockpit,
        (frame, own): (&Frame, &AircraftFrame),
        input: &mut GripInput,
    ) -> bool {
        let station = Station { cockpit, frames: cockpit.moved_frames(frame, own) };
        let has_closed = !std::mem::replace(&mut self.was_closed, reach.is_closed) && reach.is_closed;
        let point = |target: Target| reach.pose.position + reach.pose.ahead() * target.beam_m.unwrap_or(0.0);
        // A stat file may have changed the cockpit meanwhile.
        let held = self.target.filter(|target| target.part < cockpit.parts.len()).zip(self.hold.take());
        if let Some((target, mut hold)) = held {
            let (kind, offset) = (&cockpit.parts[target.part].kind, point(target) - hold.taken_at);
            if !reach.is_closed {
                let is_click = !hold.has_moved && *kind == CockpitPart::Lever(LeverKind::Gear);
                input.taps.extend(is_click.then_some(Action::Gear));
                return is_click;
            }
            hold.has_moved |= offset.norm() > CLICK_M;
            return self.hold.insert(hold).work(
                kind,
                station.angles(target.part, offset),
                frame.tick,
                own,
                input,
            );
        }

        self.target = station.target(reach);
        // A hand on a lever has its finger near the panel.
        let is_poking =
            reach.is_hand && !reach.is_closed && self.target.is_none_or(|target| target.beam_m.is_some());
        self.can_poke &= is_poking;
        let Some(target) = self.target.filter(|_| has_closed) else {
            return is_poking
                && self.poke(&station, reach.pose.position + reach.pose.ahead() * FINGER_M, input);
        };
        let hold = |position| Some(Hold { taken_at: point(target), position, has_moved: false, notch: None });
        match &cockpit.parts[target.part].kind {
            CockpitPart::Stick => self.hold = hold(0.0),
            CockpitPart::Lever(kind) => self.hold = hold(lever_position(*kind, own)),
            other => input.taps.extend(action_of(other)),
        }
        true
    }

    fn poke(&mut self, station: &Station, fingertip: Vec3, input: &mut GripInput) -> bool {
        let within = |limit_m| {
            station.nearest(
                |part| action_of(part).is_some(),
                limit_m,
                |part| station.distance_m(part, fingertip),
            )
        };
        let poked = within(POKE_M.0).filter(|_| self.can_poke);
        self.can_poke = within(POKE_M.1).is_none() || (self.can_poke && poked.is_none());
        input.taps.extend(poked.and_then(|part| action_of(&station.cockpit.parts[part].kind)));
        poked.is_some()
    }
}

impl Hold {
    /// Returns whether the lever has dropped into another notch.
    fn work(
        &mut self,
        part: &CockpitPart,
        [forward, right]: [f64; 2],
        tick: u64,
        own: &AircraftFrame,
        input: &mut GripInput,
    ) -> bool {
        let (position, systems) =
            ((self.position + forward / (2.0 * LEVER_SWING)).clamp(0.0, 1.0), &own.state.systems);
        let (notches, now, [up, down]) = match part {
            CockpitPart::Lever(LeverKind::Gear) => (1, systems.gear_lever_down.into(), [Action::Gear; 2]),
            CockpitPart::Lever(LeverKind::Flaps) => {
                (own.instruments.flap_notches, systems.flap_notch, [Action::FlapsUp, Action::FlapsDown])
            }
            _ => {
                match part {
                    CockpitPart::Lever(LeverKind::Airbrake) if !own.instruments.is_glider => {
                        input.airbrake = Some(1.0 - position)
                    }
                    // A glider's throttle works its airbrake.
                    CockpitPart::Lever(_) => input.throttle = Some(position),
                    _ => {
                        input.stick =
                            Some([-forward, right].map(|angle| (angle / STICK_SWING).clamp(-1.0, 1.0)))
                    }
                }
                return false;
            }
        };
        let wanted = ((1.0 - position) * f64::from(notches)).round() as u32;
        let (before, free_at) = self.notch.unwrap_or((wanted, tick));
        // Frames can outrun ticks, and a tap shows only after one.
        let is_tapped = wanted != now && tick >= free_at;
        input.taps.extend(is_tapped.then_some(if wanted < now { up } else { down }));
        self.notch = Some((wanted, if is_tapped { tick + 2 } else { free_at }));
        wanted != before
    }
}
