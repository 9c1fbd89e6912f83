mod arcade;
mod wheels;

use super::*;
use crate::{
    stats::{Aerodynamics, AircraftStats, Curve, FlightModel, PerWeapon},
    testing::{aircraft, fighter, seeded},
    world::{
        Air, GRAVITY_MPS2, TICK,
        geometry::{FORWARD, Quat, RIGHT, UP, heading_deg},
    },
};
use proptest::prelude::*;

const FULL_POWER: Controls = Controls {
    pitch: 0.0,
    roll: 0.0,
    yaw: 0.0,
    throttle: 1.0,
    airbrake: 0.0,
    sideways: 0.0,
    vertical: 0.0,
    wheel_brakes: 0.0,
    gear_down: None,
    flap_notch: None,
    chute: false,
    shut_down: false,
    triggers: PerWeapon::all(false),
    command: None,
    store: None,
    target: None,
    radio: super::RadioCalls { finished_order: None, lacks_weapon_for: None, to_tower: None },
};

fn model(stats: &mut AircraftStats) -> &mut Aerodynamics {
    let FlightModel::Aerodynamic(model) = &mut stats.flight else { panic!("it has no wings") };
    model
}

fn level(stats: &AircraftStats, altitude_m: f64, speed_mps: f64) -> FlightState {
    FlightState { power: 1.0, ..FlightState::trimmed(stats, UP * altitude_m, FORWARD, speed_mps) }
}

/// Every state of a flight of `seconds` under `pilot`.
fn fly(
    stats: &AircraftStats,
    start: FlightState,
    seconds: f64,
    pilot: impl Fn(&FlightState) -> Controls,
) -> Vec<FlightState> {
    let next = |state: &FlightState| {
        Some(state.step(stats, pilot(state).clamped(), Air::at(state.position.y), TICK))
    };
    std::iter::successors(Some(start), next).take(1 + (seconds / TICK).round() as usize).collect()
}

fn end(stats: &AircraftStats, start: FlightState, seconds: f64, controls: Controls) -> FlightState {
    *fly(stats, start, seconds, |_| controls).last().unwrap()
}

/// A right turn in which the bank holds the height and `pull` gives the stick. Returns the speed
/// and the turn rate in its last second.
fn level_turn(start: FlightState, seconds: f64, pull: impl Fn(&FlightState) -> f64) -> (f64, f64) {
    let stats = fighter();
    let states = fly(&stats, start, seconds, |state| {
        let wanted_lift = ((1.0 - 0.1 * state.velocity.y) / state.load_g.max(1.1)).clamp(-0.9, 0.9);
        let lift = (state.orientation * RIGHT).cross(&state.course()).normalize();
        Controls { pitch: pull(state), roll: 1.5 * (lift.y - wanted_lift), ..FULL_POWER }
    });
    let (before, last) = (states[states.len() - 61], states[states.len() - 1]);
    assert!(last.velocity.y.abs() < 3.0, "not level: {last:?}");
    let turned = (heading_deg(last.velocity) - heading_deg(before.velocity)).rem_euclid(360.0);
    (0.5 * (before.speed_mps() + last.speed_mps()), turned)
}

fn banked(altitude_m: f64, speed_mps: f64) -> FlightState {
    let start = level(&fighter(), altitude_m, speed_mps);
    FlightState { orientation: Quat::from_scaled_axis(FORWARD * 1.4) * start.orientation, ..start }
}

#[test]
fn the_fighter_is_inside_the_published_bands_of_an_f16() {
    let stats = fighter();
    let (low, high) = (Performance::new(&stats, 0.0).envelope(), Performance::new(&stats, 4500.0).envelope());
    assert!((170.0..=225.0).contains(&low.corner_speed_mps), "{low:?}");
    assert!((23.0..=28.0).contains(&low.instantaneous_turn_dps), "{low:?}");
    assert!((16.0..=22.0).contains(&low.sustained_turn_dps), "{low:?}");
    assert!((11.0..=16.0).contains(&high.sustained_turn_dps), "{high:?}");
    let rolling = end(&stats, level(&stats, 500.0, 220.0), 1.0, Controls { roll: 1.0, ..FULL_POWER });
    assert!((240.0..=340.0).contains(&rolling.angular_velocity.z.to_degrees()));
}

#[test]
fn the_warbird_turns_tightest_and_the_bomber_lies_between_the_others_in_speed() {
    let library = crate::testing::library();
    let [warbird, bomber, fighter] = ["warbird", "bomber", "fighter"]
        .map(|name| Performance::new(library.aircraft(name).unwrap(), 0.0).envelope());
    assert!(
        1.3 * warbird.top_speed_mps < bomber.top_speed_mps
            && 1.3 * bomber.top_speed_mps < fighter.top_speed_mps
    );
    assert!(
        warbird.instantaneous_turn_dps > fighter.instantaneous_turn_dps
            && fighter.instantaneous_turn_dps > bomber.instantaneous_turn_dps
    );
}

#[test]
fn a_flown_level_turn_confirms_the_sustained_figure() {
    let stats = fighter();
    for altitude_m in [100.0, 4500.0] {
        let envelope = Performance::new(&stats, altitude_m).envelope();
        let goal = envelope.sustained_turn_speed_mps;
        // The stick is what holds the speed, so the turn settles where thrust equals drag.
        let pull =
            |state: &FlightState| envelope.sustained_turn_dps / 32.0 + 0.02 * (state.speed_mps() - goal);
        let (speed, rate) = level_turn(banked(altitude_m, goal), 60.0, pull);
        assert!((speed / goal - 1.0).abs() < 0.03, "{speed} m/s against {envelope:?}");
        assert!((rate / envelope.sustained_turn_dps - 1.0).abs() < 0.03, "{rate} °/s against {envelope:?}");
    }
}

#[test]
fn a_flown_level_turn_confirms_the_instantaneous_figure_and_costs_speed() {
    let stats = fighter();
    let performance = Performance::new(&stats, 100.0);
    let (speed, rate) = level_turn(banked(100.0, 215.0), 5.0, |_| 1.0);
    assert!(
        (rate / performance.instantaneous_turn_dps(speed) - 1.0).abs() < 0.03,
        "{rate} °/s at {speed} m/s"
    );
    assert!(speed < 205.0);
}

#[test]
fn level_flight_at_full_throttle_settles_at_the_top_speed() {
    let stats = fighter();
    let hold_height = |state: &FlightState| Controls { pitch: -0.005 * state.velocity.y, ..FULL_POWER };
    let last = *fly(&stats, level(&stats, 100.0, 250.0), 120.0, hold_height).last().unwrap();
    let top_speed = Performance::new(&stats, last.position.y).envelope().top_speed_mps;
    assert!((last.speed_mps() / top_speed - 1.0).abs() < 0.01);
}

#[test]
fn stall_speed_and_glide_ratio_match_the_textbook_formulas() {
    let mut stats = fighter();
    let wing = model(&mut stats);
    wing.wing.lift_by_angle = Curve(vec![(-15.0, -1.2), (15.0, 1.2), (30.0, 0.5)]);
    (wing.wing.area_m2, wing.drag.parasitic, wing.drag.induced, wing.drag.broadside) =
        (30.0, 0.02, 0.125, 0.0);
    let envelope = Performance::new(&stats, 0.0).envelope();
    assert!(
        (envelope.stall_speed_mps - (2.0 * stats.mass_kg * GRAVITY_MPS2 / (1.225 * 30.0 * 1.2)).sqrt()).abs()
            < 0.01
    );
    assert!((envelope.best_glide_ratio - 0.5 / (0.02f64 * 0.125).sqrt()).abs() < 0.01);
}

#[test]
fn with_thrust_and_drag_off_a_loop_keeps_its_energy() {
    let mut stats = fighter();
    let ideal = model(&mut stats);
    ideal.engine.thrust_n = 0.0;
    (ideal.drag.parasitic, ideal.drag.induced, ideal.drag.broadside) = (0.0, 0.0, 0.0);
    ideal.drag.rise_by_mach = Curve(vec![(0.0, 0.0)]);
    let states = fly(&stats, level(&stats, 0.0, 250.0), 20.0, |_| Controls { pitch: 1.0, ..FULL_POWER });
    let turned: f64 = states.windows(2).map(|pair| pair[0].velocity.angle(&pair[1].velocity)).sum();
    assert!(turned > std::f64::consts::TAU);
    let energy = |state: &FlightState| 0.5 * state.speed_mps().powi(2) + GRAVITY_MPS2 * state.position.y;
    assert!(states.iter().all(|state| (energy(state) / energy(&states[0]) - 1.0).abs() < 0.01));
}

#[test]
fn pitching_up_is_the_strongest_way_to_turn() {
    let stats = fighter();
    let turned = |controls| end(&stats, level(&stats, 3000.0, 200.0), 2.0, controls).velocity.angle(&FORWARD);
    let pull = turned(Controls { pitch: 1.0, ..FULL_POWER });
    assert!(pull > 1.3 * turned(Controls { pitch: -1.0, ..FULL_POWER }));
    assert!(pull > 3.0 * turned(Controls { yaw: 1.0, ..FULL_POWER }));
}

#[test]
fn right_stick_and_right_rudder_go_right() {
    let (stats, start) = (fighter(), level(&fighter(), 3000.0, 200.0));
    assert!(end(&stats, start, 0.3, Controls { roll: 1.0, ..FULL_POWER }).canopy().dot(&RIGHT) > 0.5);
    assert!(end(&stats, start, 3.0, Controls { yaw: 1.0, ..FULL_POWER }).velocity.dot(&RIGHT) > 5.0);
}

#[test]
fn authority_fades_at_low_speed() {
    let stats = fighter();
    let roll_rate = |speed| {
        end(&stats, level(&stats, 500.0, speed), 0.5, Controls { roll: 1.0, ..Controls::default() })
            .angular_velocity
            .norm()
    };
    assert!(roll_rate(70.0) < 0.65 * roll_rate(200.0));
}

#[test]
fn a_stalled_nose_drops_even_with_the_stick_back() {
    let stats = fighter();
    let start =
        FlightState { power: 0.0, ..FlightState::trimmed(&stats, UP * 5000.0, UP + FORWARD * 0.1, 50.0) };
    let states = fly(&stats, start, 12.0, |_| Controls { pitch: 1.0, ..Controls::default() });
    assert!(states.iter().any(|state| state.nose().y < -0.3));
}

#[test]
fn a_dive_gives_speed_and_the_airbrake_takes_it() {
    let stats = fighter();
    let dive = FlightState::trimmed(&stats, UP * 6000.0, FORWARD - UP, 150.0);
    let speed = |airbrake| end(&stats, dive, 10.0, Controls { airbrake, ..Controls::default() }).speed_mps();
    assert!(speed(0.0) > 190.0);
    assert!(speed(1.0) < speed(0.0) - 15.0);
}

#[test]
fn the_limiters_hold_on_a_wing_as_light_as_a_hang_gliders() {
    let mut stats = fighter();
    stats.mass_kg = 110.0;
    for pitch in [-1.0, 1.0] {
        let states = fly(&stats, level(&stats, 4000.0, 300.0), 5.0, |_| Controls { pitch, ..FULL_POWER });
        let wildest = states.iter().map(|state| state.load_g * pitch).fold(0.0, f64::max) * pitch;
        assert!((-3.3..=9.3).contains(&wildest), "{wildest} g");
    }
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn the_limiters_hold_whatever_the_stick_does(
        speed in 150.0..420.0, inputs in prop::collection::vec(prop::array::uniform3(-1.5..1.5), 8)
    ) {
        let stats = fighter();
        let mut state = level(&stats, 4000.0, speed);
        for [pitch, roll, yaw] in inputs {
            for next in fly(&stats, state, 1.0, |_| Controls { pitch, roll, yaw, ..FULL_POWER }) {
                let flow = next.orientation.inverse() * next.velocity;
                let angle = (-flow.y).atan2(flow.z).to_degrees();
                prop_assert!((-3.0..=9.0).contains(&next.load_g), "{} g", next.load_g);
                prop_assert!((-12.5..=22.5).contains(&angle), "{angle}°");
                state = next;
            }
        }
    }
}
