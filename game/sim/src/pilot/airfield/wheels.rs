//! Steering and braking on the ground.

use crate::{
    flight::Controls,
    maths::Portable,
    pilot::Situation,
    world::{
        Contact, GRAVITY_MPS2,
        geometry::{UP, Vec3, across, angle_to_the_right, level_or, turned_right},
    },
};

/// It taxis at this speed, and turns at this one.
pub const TAXI_MPS: (f64, f64) = (12.0, 4.0);
/// It keeps this far from another's wing tip.
const ROOM_M: f64 = 7.0;
/// It plans to slow down at this rate.
const SLOWING_MPS2: f64 = 1.0;
/// With no room to roll, it pivots against its brakes.
const PIVOTING_THROTTLE: f64 = 0.05;
/// The nose comes down at this many radians a second.
const LOWERING: f64 = 0.04;

/// The notch nearest to a `share` of full flaps.
pub fn notch(share: f64, situation: &Situation) -> Option<u32> {
    Some((share * f64::from(situation.airframe.stats.flaps.as_ref()?.notches)).round() as u32)
}

/// The pitch rate that puts weight on the wheel that steers. A tail wheel comes down once the wing can no longer fly.
fn onto_steered_wheel(situation: &Situation) -> f64 {
    let is_at_the_tail = situation.airframe.stats.gear.as_ref().is_some_and(|gear| gear.wheels_m[0].2 < 0.0);
    if is_at_the_tail && situation.state.speed_mps() < 0.75 * situation.airframe.stall_speed_mps() {
        2.0 * LOWERING
    } else {
        -LOWERING
    }
}

/// Brakes along `way` with a `share` of what the brakes give.
pub fn brake(way: Vec3, share: f64, doing: &str, situation: &Situation) -> Controls {
    // With the flaps in, the wing lets the tyres grip.
    Controls {
        airbrake: 1.0,
        wheel_brakes: share,
        flap_notch: Some(0),
        chute: true,
        ..roll_along(way, onto_steered_wheel(situation), doing, situation)
    }
}

/// Stops, and then stops its engine.
pub fn stand(doing: &str, situation: &Situation) -> Controls {
    Controls {
        shut_down: situation.state.velocity.norm() < 0.1,
        ..brake(situation.state.nose(), 1.0, doing, situation)
    }
}

/// Taxis toward `place` and round whoever is in the way, so as to be able to stop within `stop_m`.
pub fn taxi(place: Vec3, stop_m: f64, doing: &str, situation: &Situation) -> Controls {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (nose, speed_mps) = (level_or(state.nose(), Vec3::z()), state.velocity.xz().norm());
    let others = || {
        situation
            .airspace
            .within(state.position, 120.0)
            .filter(|other| other.id != situation.id && other.is_on_the_ground())
    };
    let offset_of = |other: &Contact| across(other.position - state.position, UP);
    let touching_m = |other: &Contact| other.radius_m + situation.loadout.radius_m;
    // How far it can go along a way before it comes within `room_m` of another.
    let free_m = |way: Vec3, room_m: f64| {
        let meeting_m = |other: &Contact| {
            let (ahead_m, aside_m) = (offset_of(other).dot(&way), across(offset_of(other), way).norm());
            (ahead_m > 0.0 && aside_m < touching_m(other) + room_m)
                .then(|| ahead_m - ((touching_m(other) + room_m).powi(2) - aside_m * aside_m).sqrt())
        };
        others().filter_map(meeting_m).fold(f64::INFINITY, f64::min)
    };
    let (direct, needed_m) =
        (level_or(place - state.position, nose), (place - state.position).xz().norm().min(50.0));
    let side = angle_to_the_right(direct, nose).signum();
    let mut ways = (0..21)
        .flat_map(|step| [side, -side].map(|side| turned_right(direct, side * 0.15 * f64::from(step))));
    let way = ways
        .find(|way| {
            free_m(*way, ROOM_M) > needed_m
                && situation.ground.is_firm(state.position + way * needed_m.min(25.0))
        })
        .unwrap_or(direct);
    let turning = (angle_to_the_right(nose, way).abs() / 0.7).min(1.0);
    let room_m = stop_m.min(free_m(nose, 1.0) - 0.5).max(0.0);
    let wanted_mps =
        (TAXI_MPS.0 + (TAXI_MPS.1 - TAXI_MPS.0) * turning).min((2.0 * SLOWING_MPS2 * room_m).sqrt());
    let needed_mps2 = (wanted_mps - speed_mps).min(2.0)
        + 0.03 * GRAVITY_MPS2
        + airframe.drag_mps2(state.speed_mps().max(1.0), 0.0, 0.0);
    Controls {
        throttle: if wanted_mps > speed_mps {
            needed_mps2 * airframe.stats.mass_kg / airframe.thrust_at(state.speed_mps()).max(1.0)
        } else if room_m == 0.0 {
            PIVOTING_THROTTLE
        } else {
            0.0
        },
        wheel_brakes: if room_m == 0.0 { 1.0 } else { 0.8 * (speed_mps - wanted_mps) },
        flap_notch: Some(0),
        ..roll_along(way, onto_steered_wheel(situation), doing, situation)
    }
}

/// Taxis to a `stand`, by the taxiway if it is on an apron.
pub fn taxi_in(stand: Vec3, situation: &Situation) -> Controls {
    let state = situation.state;
    let by_taxiway =
        situation.ground.apron_holding(stand).map(|apron| apron.way_to(stand, state.position, state.nose()));
    taxi(by_taxiway.unwrap_or(stand), (stand - state.position).xz().norm(), "taxiing in", situation)
}

/// The way to a line that lies `right_m` to the left of it and runs along `direction`.
pub fn onto_line(direction: Vec3, right_m: f64, situation: &Situation) -> Vec3 {
    let (right, velocity) = (direction.cross(&UP), situation.state.velocity);
    // While the wing still carries it, a crosswind slides it sideways.
    let sliding_mps = across(velocity, level_or(situation.state.nose(), direction)).dot(&right);
    direction - right * ((right_m + 4.0 * sliding_mps) / (40.0 + 4.0 * velocity.norm()))
}

/// The way back to the middle of the runway that it is on.
pub fn centre_line(situation: &Situation) -> Vec3 {
    let state = situation.state;
    situation.ground.runway_under(state.position).map_or(state.nose(), |strip| {
        let strip = strip.facing(state.nose());
        onto_line(strip.direction, strip.locate(state.position).1, situation)
    })
}

/// Steers along `way` with the wings level, and moves the nose up at `pitch_rate` radians a second.
pub fn roll_along(way: Vec3, pitch_rate: f64, doing: &str, situation: &Situation) -> Controls {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (nose, handling, authority) =
        (across(state.nose(), UP), airframe.handling, airframe.authority(state.speed_mps()).max(0.05));
    situation.notes.decide(doing, state.position + way * 200.0);
    // On the ground the weight on the nose wheel has to be lifted too.
    let lifting = if pitch_rate > 0.0 { 0.15 } else { 0.0 };
    Controls {
        yaw: (way.cross(&nose).y.arctangent_over(way.dot(&nose)) * (3.0 + 0.15 * state.velocity.norm())
            + 3.0 * state.angular_velocity.y)
            .clamp(-1.0, 1.0),
        roll: -2.0 * state.bank().to_degrees() / (handling.roll_dps * authority),
        pitch: lifting + pitch_rate.to_degrees() / (authority * handling.pitch_dps(pitch_rate)),
        ..Controls::default()
    }
}
