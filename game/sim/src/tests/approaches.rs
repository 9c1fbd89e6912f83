//! Coming in to land past hills, inside a boundary and in wind.

use super::*;

/// The frames of a landing that was made, with whether it was to the north.
fn landing(
    harness: &mut Harness,
    aircraft: &str,
    write: impl FnOnce(&mut MissionBuilder),
) -> (Vec<Frame>, bool) {
    let frames = harness.glimpses_of(900.0, 1, |mission| {
        mission.watch_in_wind();
        let runway = mission.plain_with_runway(2500.0);
        mission.squadron((1, aircraft), at(3500.0, 2500.0, -500.0), &[Task::Land { runway }]);
        write(mission);
    });
    assert_eq!(
        harness.simulator.report().fates(),
        ["landed"],
        "{aircraft}: {:?}",
        harness.simulator.report().aircraft[1]
    );
    let northward =
        track(&frames, 1).find(|one| one.score.touchdown.is_some()).unwrap().state.velocity.z > 0.0;
    (frames, northward)
}

/// A hill of this height and radius.
fn hill(from_top_m: f64, (height_m, radius_m): (f64, f64)) -> f64 {
    height_m * (1.0 - (from_top_m / radius_m).powi(2)).max(0.0)
}

#[test]
fn every_aircraft_lands_into_the_wind_and_in_a_stiff_crosswind() {
    let mut harness = Harness::new();
    for (aircraft, speed_mps) in [("fighter", 25.0), ("warbird", 15.0), ("trainer", 10.0)] {
        for (from_deg, northward) in [(10.0, true), (190.0, false), (80.0, true), (260.0, false)] {
            assert_eq!(
                landing(&mut harness, aircraft, |mission| mission.blow(from_deg, speed_mps)).1,
                northward,
                "{aircraft}, from {from_deg}"
            );
        }
    }
}

#[test]
fn an_approach_goes_over_a_hill_round_a_mountain_or_to_the_other_end() {
    let mut harness = Harness::new();
    // A cliff shuts off the north end.
    let cliff = |north: f64| (north - 3300.0).clamp(0.0, 2000.0);
    let (frames, northward) = landing(&mut harness, "fighter", |mission| {
        mission.shape_ground(|_, north| 100.0 + cliff(north) + hill(north + 2500.0, (200.0, 700.0)))
    });
    assert!(
        northward
            && track(&frames, 1).any(|one| (one.state.position - at(0.0, 0.0, -2500.0)).xz().norm() < 1500.0
                && one.state.systems.gear_lever_down)
    );
    let (frames, northward) = landing(&mut harness, "fighter", |mission| {
        mission.shape_ground(|east, north| {
            100.0 + cliff(north) + hill(east.hypot(north + 4200.0), (1800.0, 1300.0))
        })
    });
    assert!(
        northward
            && track(&frames, 1)
                .all(|one| one.state.position.z > -3000.0 || one.state.position.x.abs() > 500.0)
    );
    assert!(
        !landing(&mut harness, "fighter", |mission| mission
            .shape_ground(|_, north| 100.0 + cliff(2500.0 - north)))
        .1
    );
}

#[test]
fn an_approach_keeps_inside_a_small_boundary() {
    let (frames, _) = landing(&mut Harness::new(), "fighter", |mission| {
        mission.rules().boundary_radius_m = 5000.0;
        mission.scene.graph[mission.player.0].set_position(at(0.0, 5000.0, -1000.0).cast());
    });
    assert!(track(&frames, 1).skip(60).all(|one| one.state.position.xz().norm() < 5000.0));
}
