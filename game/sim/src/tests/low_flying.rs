//! Routes that follow the ground.

use super::*;
use std::f64::consts::TAU;

/// Hills 120 m from trough to crest, and 3 or 4 km from one to the next.
fn rolling_m(east: f64, north: f64) -> f64 {
    200.0 + 40.0 * (TAU * north / 3100.0).sin() + 20.0 * (TAU * (east + north) / 4300.0).sin()
}

/// The heights over rolling ground, in order, of a fighter that is asked for `height_m` at 200 m/s.
fn clearances_m(harness: &mut Harness, pilot: &str, height_m: f32, by_waypoint: bool) -> Vec<f64> {
    let frames = harness.glimpses_of(200.0, 1, |mission| {
        mission.watch();
        mission.shape_ground(rolling_m);
        let (task, waypoints) = mission.route(false, 200.0, &[at(0.0, 1500.0, 12_000.0)]);
        let group = mission.squadron((1, "fighter"), at(0.0, 500.0, -12_000.0), &[task]);
        mission.spawn(group).pilot.0 = pilot.into();
        *if by_waypoint {
            &mut mission.script::<Waypoint>(waypoints[0].0).over_ground_m
        } else {
            &mut mission.spawn(group).orders[0].follow_terrain_m
        } = height_m;
    });
    let settled = track(&frames[40..frames.len() - 2], 1);
    assert!(settled.clone().all(|one| (one.state.speed_mps() - 200.0).abs() < 10.0));
    let mut heights = Vec::from_iter(settled.map(|one| one.instruments.clearance_m));
    heights.sort_by(f64::total_cmp);
    heights
}

#[test]
fn a_veteran_holds_60_m_over_rolling_ground_at_200_m_a_second() {
    let mut harness = Harness::new();
    for by_waypoint in [false, true] {
        let heights = clearances_m(&mut harness, "veteran", 60.0, by_waypoint);
        let [lowest, median, highest] = [0, heights.len() / 2, heights.len() - 1].map(|index| heights[index]);
        assert!(
            lowest > 40.0 && (median - 60.0).abs() < 10.0 && highest < 100.0,
            "{lowest} {median} {highest}"
        );
    }
}

#[test]
fn skill_sets_how_low_a_pilot_dares() {
    let mut harness = Harness::new();
    for (pilot, lowest_m) in [("ace", 30.0), ("veteran", 50.0), ("rookie", 120.0)] {
        let heights = clearances_m(&mut harness, pilot, 10.0, false);
        assert!(
            (heights[heights.len() / 2] - lowest_m).abs() < 12.0,
            "{pilot}: {}",
            heights[heights.len() / 2]
        );
    }
}

#[test]
fn a_flight_follows_a_winding_valley_below_its_rim() {
    // The floor is 500 m wide at 100 m, the rim is at 700 m, and it winds 900 m to each side.
    let middle_m = |north: f64| 900.0 * (TAU * north / 8000.0).sin();
    let mut harness = Harness::new();
    for (leg_m, follow_terrain_m) in [(2000, 0.0), (2000, 80.0), (20_000, 80.0)] {
        let frames = harness.glimpses_of(200.0, 1, |mission| {
            mission.watch();
            mission.shape_ground(|east, north| {
                100.0 + ((east - middle_m(north)).abs() - 250.0).clamp(0.0, 600.0)
            });
            let place = |north: i32| at(middle_m(north.into()), 250.0, north.into());
            let task = mission
                .route(
                    false,
                    200.0,
                    &Vec::from_iter((leg_m - 10_000..=10_000).step_by(leg_m as usize).map(place)),
                )
                .0;
            let group = mission.squadron((2, "fighter"), place(-10_000), &[task]);
            mission.spawn(group).orders[0].follow_terrain_m = follow_terrain_m;
        });
        let highest_m = [1, 2].map(|id| {
            track(&frames[..frames.len() - 2], id).map(|one| one.state.position.y).fold(0.0, f64::max)
        });
        let run = harness.simulator.report();
        assert!(
            highest_m.iter().all(|height_m| *height_m < 700.0) && run.times("has carried out").len() == 1,
            "{leg_m} {follow_terrain_m}: {highest_m:?}"
        );
        assert_eq!(run.fates(), ["flying"; 2]);
    }
}

#[test]
fn an_escort_and_a_flight_on_its_way_to_land_follow_the_ground_too() {
    let mut harness = Harness::new();
    for escorts in [true, false] {
        let frames = harness.glimpses_of(20.0, 1, |mission| {
            mission.watch();
            let runway = mission.plain_with_runway(2500.0);
            let group = mission.units("truck", at(0.0, 0.0, 5000.0));
            mission.script::<SurfaceGroup>(group.0).team = Team::Blue;
            let flight = mission.squadron(
                (1, "warbird"),
                at(0.0, 300.0, -14_000.0),
                &[if escorts { Task::Escort { group } } else { Task::Land { runway } }],
            );
            mission.spawn(flight).orders[0].follow_terrain_m = 10.0;
        });
        // A veteran dares 50 m, and each aircraft adds a little of its own.
        assert!(
            (48.0..65.0).contains(&frames.last().unwrap().aircraft[1].instruments.clearance_m),
            "{escorts}"
        );
    }
}

#[test]
fn a_flight_that_is_to_fly_low_stays_low_from_its_take_off() {
    let frames = Harness::new().glimpses_of(100.0, 1, |mission| {
        mission.watch();
        mission.plain_with_runway(2500.0);
        let task = mission.route(false, 200.0, &[at(0.0, 200.0, 12_000.0)]).0;
        let group = mission.squadron((2, "fighter"), at(0.0, 100.0, 200.0), &[task]);
        mission.spawn(group).orders[0].follow_terrain_m = 80.0;
    });
    let highest_m = [1, 2].map(|id| {
        track(&frames[..frames.len() - 1], id).map(|one| one.instruments.clearance_m).fold(0.0, f64::max)
    });
    assert!(highest_m.iter().all(|height_m| (80.0..300.0).contains(height_m)), "{highest_m:?}");
}
