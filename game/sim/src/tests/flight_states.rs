use super::{airfield::*, *};

const PHASES: [Phase; 10] = {
    use Phase::*;
    [OnGround, InFlight, Stall, Landing, TakingOff, Stationary, Parked, Crashed, Stable, Upset]
};

fn phases(own: &AircraftFrame) -> Vec<Phase> {
    PHASES.into_iter().filter(|phase| own.instruments.status.is(*phase)).collect()
}

/// Each set of phases that it passes through.
fn story(frames: &[AircraftFrame]) -> Vec<Vec<Phase>> {
    let mut story = Vec::from_iter(frames.iter().map(phases));
    story.dedup();
    story
}

#[test]
fn a_take_off_goes_from_parked_through_taking_off_to_flight_and_a_trigger_sees_it() {
    use Phase::*;
    let mut harness = Harness::new();
    let level = harness.airfield("trainer", StartPlace::Parked, |mission| {
        mission.once(
            "Off",
            Condition::FlightState { group: mission.player, state: InFlight },
            &[end(Ending::Success)],
        );
    });
    let frames = harness.by_hand(&level, 30.0, |now_s, own| {
        let pitch = if own.state.speed_mps() > 33.0 { 2.0 * (0.15 - own.state.nose().y) + 0.1 } else { 0.0 };
        // A blip of the throttle starts the engine.
        let open = now_s >= 2.0 || (1.0..1.05).contains(&now_s);
        working(Controls { pitch, ..throttle(open.into()) }, now_s, &[])
    });
    let expected = [
        vec![OnGround, Stationary, Parked],
        vec![OnGround],
        vec![OnGround, Stationary],
        vec![OnGround],
        vec![OnGround, TakingOff],
        vec![InFlight, Landing, Stable],
    ];
    assert_eq!(story(&frames), expected);
    assert_eq!(frames[0].state.systems.flap_notch, 0);
    assert!(harness.simulator.frame().verdict.is_some());
}

#[test]
fn a_hard_pull_stalls_it_and_a_roll_upsets_it() {
    let mut harness = Harness::new();
    let level = harness.airfield("trainer", StartPlace::Flying(at(0.0, 2000.0, 0.0), 40.0, 0.0), |_| ());
    let mut flown = |controls| story(&harness.by_hand(&level, 4.0, |now_s, _| working(controls, now_s, &[])));
    assert_eq!(flown(throttle(0.6)), [[Phase::InFlight, Phase::Stable]]);
    assert!(flown(Controls { pitch: 1.0, ..throttle(0.0) }).concat().contains(&Phase::Stall));
    assert_eq!(flown(Controls { roll: 1.0, ..throttle(0.6) })[1], [Phase::InFlight, Phase::Upset]);
}

#[test]
fn each_way_to_crash_is_named() {
    let mut harness = Harness::new();
    // Each is an aircraft, metres right of the centre line, a speed, a slope, and the rudder once it is down.
    for (aircraft, right_m, speed_mps, slope_deg, yaw, crash) in [
        ("trainer", 0.0, 36.0, -2.0, 0.0, None),
        ("shuttle", 0.0, 100.0, -2.0, 0.0, Some(Crash::Contact)),
        ("trainer", 0.0, 75.0, -1.0, 0.0, Some(Crash::TooFast)),
        ("trainer", 0.0, 36.0, -12.0, 0.0, Some(Crash::TooHard)),
        ("trainer", 70.0, 36.0, -2.0, 0.0, Some(Crash::OffRunway)),
        ("trainer", 0.0, 36.0, -2.0, 0.5, Some(Crash::RolledOff)),
    ] {
        let level = harness.airfield(
            aircraft,
            StartPlace::Flying(at(right_m, 6.0, 100.0), speed_mps, slope_deg),
            |_| (),
        );
        let frames = harness.by_hand(&level, 30.0, |now_s, own| {
            let is_down = own.score.touchdown.is_some();
            let pitch =
                if is_down { 0.0 } else { 4.0 * (f64::from(slope_deg).to_radians() - own.state.course().y) };
            let airbrake = f64::from(is_down && yaw == 0.0);
            working(
                Controls { pitch, yaw: if is_down { yaw } else { 0.0 }, airbrake, ..throttle(0.0) },
                now_s,
                &[],
            )
        });
        let last = frames.last().unwrap();
        let (fate, phase) =
            if crash.is_some() { (Fate::Crashed, Phase::Crashed) } else { (Fate::Landed, Phase::Stationary) };
        assert_eq!((last.score.crash, last.score.fate), (crash, fate));
        assert!(phases(last).contains(&phase), "{crash:?}");
    }
}
