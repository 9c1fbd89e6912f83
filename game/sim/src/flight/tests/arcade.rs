use super::*;
use crate::{stats::Arcade, world::geometry::Vec3};

fn retuned(name: &str, edit: impl FnOnce(&mut Arcade)) -> AircraftStats {
    let mut stats = aircraft(name);
    let FlightModel::Arcade(model) = &mut stats.flight else { panic!("it is not on the arcade model") };
    edit(model);
    stats
}

fn gliding(stats: &AircraftStats, altitude_m: f64, speed_mps: f64) -> FlightState {
    FlightState { power: 0.0, ..level(stats, altitude_m, speed_mps) }
}

fn energy_m(state: &FlightState) -> f64 {
    state.position.y + state.velocity.norm_squared() / (2.0 * GRAVITY_MPS2)
}

/// Metres flown for each metre of energy spent, over a short while.
fn glide_ratio(stats: &AircraftStats, start: FlightState, controls: Controls) -> f64 {
    let last = end(stats, start, 0.25, controls);
    (last.position - start.position).norm() / (energy_m(&start) - energy_m(&last))
}

#[test]
fn the_shuttle_glides_four_or_five_to_one_and_about_two_to_one_when_supersonic() {
    let stats = aircraft("shuttle");
    let flown =
        |altitude_m, speed| glide_ratio(&stats, gliding(&stats, altitude_m, speed), Controls::default());
    let best = (80..200).step_by(5).map(|speed| flown(0.0, speed.into())).fold(0.0, f64::max);
    let envelope = Performance::new(&stats, 0.0).envelope();
    assert!((4.0..=5.0).contains(&best) && (best / envelope.best_glide_ratio - 1.0).abs() < 0.03, "{best}");
    assert_eq!((envelope.top_speed_mps, envelope.sustained_turn_dps), (0.0, 0.0));
    // At Mach 1.5, in air thin enough for the wing to work at its best.
    let stats = retuned("shuttle", |model| model.least_density_kg_m3 = 0.0);
    let supersonic = (20..30).map(|km| {
        let altitude_m = 1000.0 * f64::from(km);
        let start = gliding(&stats, altitude_m, 1.5 * Air::at(altitude_m).sound_speed_mps);
        // Where the wing cannot carry the whole weight, only what it does carry counts.
        glide_ratio(&stats, start, Controls::default()) * end(&stats, start, 0.25, Controls::default()).load_g
    });
    let best = supersonic.fold(0.0, f64::max);
    assert!((1.6..=2.4).contains(&best), "{best}");
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn a_glider_never_gains_energy_in_still_air(
        (pitch, roll, yaw) in (-1.0..1.0, -1.0..1.0, -1.0..1.0),
        (altitude_m, speed_mps) in (3000.0..61_000.0, 20.0..600.0),
    ) {
        let stats = aircraft("shuttle");
        let states = fly(&stats, gliding(&stats, altitude_m, speed_mps), 20.0, |_| Controls { pitch, roll, yaw, ..FULL_POWER });
        prop_assert!(states.windows(2).all(|pair| energy_m(&pair[1]) <= energy_m(&pair[0]) + 1e-6));
    }
}

#[test]
fn the_path_bends_to_the_nose_sooner_when_fast_and_the_nose_drops_when_slow() {
    let stats = aircraft("trainer");
    let bent = |speed_mps| {
        let start = FlightState {
            orientation: Quat::from_scaled_axis(UP * -0.1),
            ..gliding(&stats, 500.0, speed_mps)
        };
        heading_deg(end(&stats, start, 0.2, Controls::default()).velocity)
    };
    assert!(0.0 < bent(35.0) && 1.5 * bent(35.0) < bent(70.0) && bent(70.0) < 0.1_f64.to_degrees());
    let slow = FlightState { velocity: FORWARD * 12.0, ..gliding(&stats, 500.0, 30.0) };
    assert!(slow.nose().y > 0.0 && end(&stats, slow, 2.5, Controls::default()).nose().y < -0.3);
}

#[test]
fn banking_alone_turns_it_and_lowers_the_nose() {
    let stats = aircraft("trainer");
    let start = level(&stats, 500.0, 60.0);
    let banked =
        FlightState { orientation: Quat::from_scaled_axis(FORWARD * 0.5) * start.orientation, ..start };
    let [straight, turned] = [start, banked].map(|start| end(&stats, start, 5.0, FULL_POWER));
    let balanced_deg = 5.0 * (GRAVITY_MPS2 * banked.bank().tan() / 60.0).to_degrees();
    assert!(
        (heading_deg(turned.velocity) / balanced_deg - 1.0).abs() < 0.25,
        "{}",
        heading_deg(turned.velocity)
    );
    assert!(turned.nose().y < straight.nose().y - 0.01);
}

#[test]
fn the_airbrake_flaps_and_gear_each_add_drag() {
    let ratio = |name, airbrake: f64, flaps: f64, gear: f64, speed_mps| {
        let stats = aircraft(name);
        let flap_notch = 3 * flaps as u32;
        let systems = Systems { flaps, flap_notch, gear, gear_lever_down: gear == 1.0, ..Systems::default() };
        let start = FlightState { airbrake, systems, ..gliding(&stats, 500.0, speed_mps) };
        glide_ratio(&stats, start, Controls { airbrake, ..Controls::default() })
    };
    let clean = ratio("shuttle", 0.0, 0.0, 0.0, 150.0);
    assert!(
        ratio("shuttle", 1.0, 0.0, 0.0, 150.0) < 0.6 * clean
            && ratio("shuttle", 0.0, 0.0, 1.0, 150.0) < 0.9 * clean
    );
    assert!(ratio("trainer", 0.0, 1.0, 1.0, 60.0) < 0.6 * ratio("trainer", 0.0, 0.0, 1.0, 60.0));
}

#[test]
fn the_controls_fade_in_thin_air_unless_the_atmosphere_is_switched_off() {
    let rolled = |feels, altitude_m| {
        let stats =
            retuned("trainer", |model| (model.feels_atmosphere, model.least_density_kg_m3) = (feels, 0.0));
        end(&stats, level(&stats, altitude_m, 42.0), 0.5, Controls { roll: 1.0, ..FULL_POWER }).bank()
    };
    assert!(rolled(true, 7000.0) < 0.8 * rolled(true, 0.0));
    assert_eq!(rolled(false, 7000.0), rolled(false, 0.0));
    for (feels, felt) in [(true, RIGHT), (false, Vec3::zeros())] {
        let stats = retuned("trainer", |model| model.feels_wind = feels);
        assert_eq!(Craft::new(&stats, Air::at(0.0)).felt(RIGHT), felt);
    }
}

#[test]
fn the_least_density_turns_a_plunge_from_the_edge_of_space_into_a_glide() {
    let sink_mps = |stats: AircraftStats| {
        let start = FlightState::trimmed(&stats, UP * 60_960.0, (FORWARD - UP * 0.25).normalize(), 265.0);
        -end(&stats, start, 60.0, Controls::default()).velocity.y
    };
    assert!((30.0..100.0).contains(&sink_mps(aircraft("shuttle"))));
    assert!(sink_mps(retuned("shuttle", |model| model.least_density_kg_m3 = 0.0)) > 400.0);
}
