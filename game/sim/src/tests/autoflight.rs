use super::{airfield::*, *};
use crate::world::geometry::heading_deg;

const CRUISING: StartPlace = StartPlace::Flying(Vec3::new(0.0, 1500.0, 0.0), 55.0, 0.0);

fn last(
    aircraft: &str,
    place: StartPlace,
    seconds: f64,
    hands: impl Fn(f64) -> PlayerInput,
) -> AircraftFrame {
    let mut harness = Harness::new();
    let level = harness.airfield(aircraft, place, |_| ());
    harness.by_hand(&level, seconds, |now_s, _| hands(now_s)).pop().unwrap()
}

#[test]
fn the_stabiliser_levels_the_wings() {
    let [free, held] = [&[][..], &[(1.0, Action::Stabiliser)]].map(|taps| {
        let hands = |now_s| working(Controls { roll: f64::from(now_s < 0.6), ..throttle(0.6) }, now_s, taps);
        last("trainer", CRUISING, 8.0, hands).state.bank().to_degrees()
    });
    assert!(free > 20.0 && held.abs() < 2.0, "{free} {held}");
}

#[test]
fn the_autopilot_and_auto_throttle_hold_what_is_asked() {
    use Action::*;
    let taps = [
        (0.0, HoldCourse),
        (0.1, AutoThrottle),
        (1.0, AskRight),
        (1.5, AskRight),
        (2.0, AskHigher),
        (3.0, AskSlower),
    ];
    let own = last("trainer", CRUISING, 90.0, |now_s| working(throttle(0.5), now_s, &taps));
    let (modes, start) =
        (own.instruments.autoflight, last("trainer", CRUISING, 0.0, |_| PlayerInput::default()));
    assert!((heading_deg(own.state.velocity) - 10.0).abs() < 0.5, "{modes:?}");
    assert!((own.state.position.y - start.state.position.y - 100.0).abs() < 5.0, "{:?}", own.state);
    assert!((own.instruments.indicated_mps - start.instruments.indicated_mps + 5.0).abs() < 1.5, "{modes:?}");
}

#[test]
fn a_gliders_auto_throttle_works_the_airbrake() {
    let (diving, taps) = (
        StartPlace::Flying(at(0.0, 4000.0, 0.0), 160.0, -19.0),
        [(0.0, Action::HoldCourse), (0.1, Action::AutoThrottle)],
    );
    let own = last("shuttle", diving, 40.0, |now_s| working(throttle(1.0), now_s, &taps));
    assert!(
        (own.instruments.indicated_mps - own.instruments.autoflight.speed_mps).abs() < 3.0
            && own.state.airbrake > 0.1
    );
}

#[test]
fn asked_to_climb_and_slow_down_past_reason_otto_does_not_stall() {
    let asks = (1..60)
        .map(|tenth| (f64::from(tenth) / 10.0, [Action::AskHigher, Action::AskSlower][tenth as usize % 2]));
    let taps = Vec::from_iter(asks.chain([(0.0, Action::Otto)]));
    let own = last("trainer", CRUISING, 90.0, |now_s| working(throttle(0.5), now_s, &taps));
    assert!(
        own.instruments.status.is(Phase::Stable)
            && own.instruments.indicated_mps > 30.0
            && own.state.velocity.y > 0.0,
        "{:?}",
        own.state
    );
}

#[test]
fn the_stick_takes_control_back_in_the_same_tick_with_a_warning() {
    let mut harness = Harness::new();
    let level = harness.mission("shuttle-final");
    let frames = harness.by_hand(&level, 3.0, |now_s, _| {
        working(
            Controls { roll: if now_s < 2.0 { 0.0 } else { 0.5 }, ..throttle(0.7) },
            now_s,
            &[(0.0, Action::Otto)],
        )
    });
    let [before, after] =
        [120, 121].map(|tick| (frames[tick].instruments.autoflight, frames[tick].controls.roll));
    assert!(before.0.otto && before.0.warning_s == 0.0);
    assert!(!after.0.otto && after.0.warning_s > 0.0 && after.1 == 0.5);
}

#[test]
fn handed_a_roll_on_the_runway_otto_finishes_what_it_was() {
    let rising = last("trainer", StartPlace::Parked, 25.0, |now_s| {
        working(throttle(1.0), now_s, &[(6.0, Action::Otto)])
    });
    assert!(rising.instruments.status.is(Phase::InFlight));
    let slowing = last("trainer", StartPlace::Parked, 40.0, |now_s| {
        working(throttle(f64::from(now_s < 6.0)), now_s, &[(8.0, Action::Otto)])
    });
    assert!(slowing.instruments.status.is(Phase::Parked));
}

#[test]
fn a_failed_autopilot_gear_and_airbrake_do_not_answer_until_they_are_mended() {
    let mut harness = Harness::new();
    let level = harness.airfield(
        "shuttle",
        StartPlace::Flying(at(0.0, 4000.0, -12_000.0), 150.0, -15.0),
        |mission| {
            for (seconds, health) in [(0.0, Health::Failed), (5.0, Health::Working)] {
                let steps = [System::Autopilot, System::Gear, System::Airbrake]
                    .map(|system| Step::SetFailure { system, health });
                mission.once("Gremlin", after(seconds), &steps);
            }
        },
    );
    let taps =
        [(1.0, Action::Gear), (1.0, Action::Stabiliser), (6.0, Action::Gear), (6.0, Action::Stabiliser)];
    let frames = harness.by_hand(&level, 9.0, |now_s, _| working(throttle(0.0), now_s, &taps));
    let answers = |own: &AircraftFrame| {
        [own.state.systems.gear > 0.0, own.instruments.autoflight.stabiliser, own.state.airbrake > 0.2]
    };
    assert_eq!((answers(&frames[270]), answers(&frames[539])), ([false; 3], [true; 3]));
}

#[test]
fn otto_and_the_autopilot_finish_a_landing_or_a_take_off_that_is_handed_to_them() {
    let mut harness = Harness::new();
    // The AI flies to 12 m up or to 50 m/s, and then the player for one tick.
    for place in [StartPlace::Flying(at(0.0, 200.0, -3000.0), 100.0, -3.0), StartPlace::Parked] {
        let level = harness.airfield("fighter", place, |_| {});
        for otto in [true, false] {
            harness.simulator.start(&level, &Setup::default()).unwrap();
            harness.simulator.step(None);
            let is_parked = matches!(place, StartPlace::Parked);
            let mut has_handed_over = false;
            let frames = harness.fly(55.0, |frame| {
                let player = frame.player().unwrap();
                let is_due = if is_parked {
                    player.state.speed_mps() > 50.0
                } else {
                    player.instruments.clearance_m < 12.0
                };
                let now = is_due && !std::mem::replace(&mut has_handed_over, true);
                let taps = if now && otto { &[(0.0, Action::Otto)][..] } else { &[] };
                (now || (has_handed_over && otto)).then(|| {
                    working(throttle(player.controls.throttle * f64::from(u8::from(now))), 0.0, taps)
                })
            });
            let mut handed = frames.iter().map(|frame| frame.player().unwrap());
            let last = frames.last().unwrap().player().unwrap();
            match is_parked {
                true => assert!(
                    handed
                        .take(30 * 60)
                        .all(|one| one.controls.wheel_brakes == 0.0 || one.state.speed_mps() < 1.0)
                        && last.instruments.clearance_m > 50.0,
                    "{otto}"
                ),
                false => assert!(
                    handed.any(|one| one.score.touchdown.is_some()) && !last.score.is_lost(),
                    "{otto}"
                ),
            }
        }
    }
}
