use super::*;
use crate::world::geometry::Vec3;

const WHEELED: [&str; 4] = ["shuttle", "trainer", "fighter", "warbird"];

fn parked(stats: &AircraftStats, speed_mps: f64) -> FlightState {
    FlightState {
        velocity: FORWARD * speed_mps,
        ..FlightState::parked(stats, Vec3::zeros(), FORWARD).unwrap()
    }
}

fn roll(
    stats: &AircraftStats,
    start: FlightState,
    seconds: f64,
    controls: Controls,
    grip: f64,
) -> Vec<FlightState> {
    let footing = Some(Footing { height_m: 0.0, grip });
    let next =
        |state: &FlightState| Some(state.step_over(Craft::new(stats, Air::at(0.0)), controls, footing, TICK));
    std::iter::successors(Some(start), next).take((seconds / TICK) as usize).collect()
}

#[test]
fn each_rests_on_its_wheels_in_a_breeze_with_no_jitter_or_creep() {
    for name in WHEELED {
        let stats = aircraft(name);
        let start = FlightState { wind: (RIGHT - FORWARD) * 2.0, ..parked(&stats, 0.0) };
        let states = roll(&stats, start, 60.0, Controls::default(), 1.0);
        let settled = states[600];
        assert!(
            states[600..].iter().all(|state| (state.position - settled.position).norm() < 1e-3),
            "{name}"
        );
        // Between them, the springs carry the weight.
        let gear = stats.gear.as_ref().unwrap();
        let pressed_m: f64 = gear
            .wheels_m
            .iter()
            .zip(settled.systems.struts_m)
            .map(|(wheel, pressed_m)| gear.share(wheel.2) * f64::from(pressed_m))
            .sum();
        assert!(
            settled.systems.wheels_touching() == 3 && (pressed_m / gear.sag_m - 1.0).abs() < 0.02,
            "{name}"
        );
        assert!((settled.load_g - 1.0).abs() < 0.02, "{name}");
    }
}

#[test]
fn brakes_stop_it_in_the_distance_that_their_friction_gives_which_less_grip_lengthens() {
    let stats = aircraft("shuttle");
    let braking_g = stats.gear.as_ref().unwrap().braking_g;
    for grip in [1.0, 0.5] {
        let last = roll(
            &stats,
            parked(&stats, 15.0),
            15.0,
            Controls { wheel_brakes: 1.0, ..Controls::default() },
            grip,
        )
        .pop()
        .unwrap();
        let expected_m = 15.0 * 15.0 / (2.0 * GRAVITY_MPS2 * (0.02 + braking_g * grip));
        assert!((last.position.z / expected_m - 1.0).abs() < 0.03 && last.velocity.norm() < 0.01, "{last:?}");
    }
}

#[test]
fn the_chute_and_the_steered_wheel_work_only_on_the_ground() {
    let (stats, controls) = (aircraft("shuttle"), Controls { chute: true, yaw: 1.0, ..Controls::default() });
    let flown = end(&stats, level(&stats, 900.0, 120.0), 2.0, controls).systems;
    assert_eq!((flown.chute, flown.steering), (0.0, 0.0));
    let taxied = roll(&stats, parked(&stats, 5.0), 5.0, controls, 1.0).pop().unwrap();
    assert!((10.0..60.0).contains(&heading_deg(taxied.velocity)), "{taxied:?}");
    let [free, held] = [false, true].map(|chute| {
        roll(&stats, parked(&stats, 70.0), 5.0, Controls { chute, ..Controls::default() }, 1.0)
            .pop()
            .unwrap()
            .speed_mps()
    });
    assert!(held < free - 5.0, "{held} {free}");
}

#[test]
fn gear_and_flaps_take_their_time_and_the_gear_stays_down_under_weight() {
    let stats = fighter();
    let (gear_s, flaps) = (stats.gear.as_ref().unwrap().travel_s, stats.flaps.as_ref().unwrap());
    let down = Controls { gear_down: Some(true), flap_notch: Some(99), ..FULL_POWER };
    let systems = |seconds| end(&stats, level(&stats, 900.0, 120.0), seconds, down).systems;
    assert!(
        (systems(0.5 * gear_s).gear - 0.5).abs() < 0.01
            && (systems(0.5 * flaps.travel_s).flaps - 0.5).abs() < 0.01
    );
    assert_eq!((systems(20.0).gear, systems(20.0).flap_notch), (1.0, flaps.notches));
    let up = Controls { gear_down: Some(false), ..Controls::default() };
    assert_eq!(roll(&stats, parked(&stats, 0.0), 3.0, up, 1.0).pop().unwrap().systems.gear, 1.0);
}
