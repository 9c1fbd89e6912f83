//! The AI parks and taxis at an airbase.

use super::*;
use crate::{
    story::RunwayLink,
    world::{Ground, geometry::distance_to_stretch},
};

/// A runway north from the middle, with its apron 700 m along it and `east_m` to one side.
fn base(mission: &mut MissionBuilder, east_m: f64) -> RunwayLink {
    let runway = mission.plain_with_runway(2500.0);
    mission.site(SiteKind::Airbase { runway, hangars: 4 }, at(east_m, 100.0, 700.0));
    runway
}

/// Whether it is within `margin_m` of tarmac.
fn is_paved(place: Vec3, margin_m: f64, ground: &Ground) -> bool {
    let is_on = |[left, right, far_right, far_left]: [Vec3; 4]| {
        let middles = [left.lerp(&right, 0.5), far_left.lerp(&far_right, 0.5)];
        distance_to_stretch(place, middles) < 0.5 * (right - left).norm() + margin_m
    };
    ground.runways[0].distance_m(place) < margin_m
        || ground.works.pavings.iter().any(|paving| is_on(paving.corners))
}

fn assert_kept_to_the_tarmac(frames: &[Frame], ground: &Ground) {
    let rolling =
        frames.iter().flat_map(|frame| &frame.aircraft).filter(|one| one.state.systems.wheels_touching() > 0);
    let astray = Vec::from_iter(
        rolling.map(|one| one.state.position.map(f64::round)).filter(|place| !is_paved(*place, 2.0, ground)),
    );
    assert!(astray.is_empty(), "{} places, from {:?}", astray.len(), &astray[..astray.len().min(12)]);
}

#[test]
fn those_who_land_leave_by_a_link_and_park_on_the_stands() {
    let mut harness = Harness::new();
    for (aircraft, east_m) in [("fighter", 200.0), ("warbird", -200.0), ("trainer", 200.0)] {
        let frames = harness.glimpses_of(1500.0, 1, |mission| {
            mission.watch();
            let runway = base(mission, east_m);
            mission.squadron((4, aircraft), at(0.0, 900.0, -6000.0), &[Task::Land { runway }]);
        });
        let ground = harness.scenery(|mission| _ = base(mission, east_m)).ground;
        let frames = [frames, harness.fly(200.0, |_| None)].concat();
        assert_eq!(harness.simulator.report().fates(), ["landed"; 4], "{aircraft}");
        for one in &frames.last().unwrap().aircraft[1..] {
            let place = one.state.position;
            assert!(
                ground.works.aprons[0].stands().any(|stand| (stand - place).norm() < 10.0)
                    && -place.x * east_m > 0.0,
                "{aircraft} {place}"
            );
        }
        assert_kept_to_the_tarmac(&frames, &ground);
    }
}

#[test]
fn a_flight_put_on_the_apron_starts_on_the_stands_and_leaves_by_the_taxiway_in_any_wind() {
    let mut harness = Harness::new();
    for (aircraft, from_deg) in [("fighter", 0.0), ("fighter", 180.0), ("warbird", 90.0)] {
        let frames = harness.glimpses_of(900.0, 2, |mission| {
            mission.watch_in_wind();
            mission.blow(from_deg, 10.0);
            base(mission, 200.0);
            let task = mission.route(false, 150.0, &[at(0.0, 900.0, 7000.0)]).0;
            mission.squadron((4, aircraft), at(80.0, 100.0, 700.0), &[task]);
        });
        let ground = harness.scenery(|mission| _ = base(mission, 200.0)).ground;
        assert!(frames[0].aircraft[1..].iter().all(|one| {
            ground.works.aprons[0].stands().any(|stand| (stand - one.state.position).norm() < 5.0)
        }));
        let left = &frames.last().unwrap().aircraft[1..];
        assert!(
            left.iter().all(|one| one.score.in_the_fight() && one.instruments.clearance_m > 50.0),
            "{aircraft} {from_deg}"
        );
        assert_kept_to_the_tarmac(&frames, &ground);
    }
}

#[test]
fn some_leave_while_others_come_in_and_those_who_left_come_back() {
    let mut harness = Harness::new();
    harness.glimpses_of(2400.0, 2, |mission| {
        mission.watch();
        let runway = base(mission, -200.0);
        let task = mission.route(false, 150.0, &[at(0.0, 900.0, 7000.0)]).0;
        mission.squadron(
            (4, "fighter"),
            at(-80.0, 100.0, 700.0),
            &[task, Task::Land { runway }, Task::Hold { seconds: 200.0 }],
        );
        mission.squadron((6, "fighter"), at(0.0, 900.0, -6000.0), &[Task::Land { runway }]);
    });
    assert_eq!(harness.simulator.report().fates(), ["landed"; 10]);
}

#[test]
fn every_stand_is_offered_on_any_heading_and_a_base_short_of_room_keeps_its_targets() {
    let harness = Harness::new();
    for heading_deg in [0.0, 25.0, 45.0, 65.0] {
        let level = harness.scenery(|mission| {
            let runway = mission.plain_with_runway(500.0);
            mission.scene.graph[runway.0]
                .set_rotation(facing(crate::world::geometry::on_heading(heading_deg)).cast());
            let site = mission.site(SiteKind::Airbase { runway, hangars: 16 }, at(900.0, 100.0, 0.0));
            mission.script::<Site>(site).targets = 3;
        });
        let (ground, stands) = (&level.ground, level.ground.places_beside(level.ground.runways[0], 0.0));
        assert_eq!(stands.filter(|(place, _)| ground.apron_holding(*place).is_some()).count(), 10);
        assert!(
            level.said().contains("only 5 of its 16 hangars") && level.seats().len() == 4,
            "{}",
            level.said()
        );
    }
}
