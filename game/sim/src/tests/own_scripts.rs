//! Switches, and a designer's own script.

use super::*;
use crate::scripts::{Switch, custom::Watchtower};

/// A Red aircraft dives into the sea within 3 s, at the origin.
fn crash_at_the_origin(mission: &mut MissionBuilder) {
    mission.flood();
    mission.watch();
    let diver = mission.flight("Diver", Team::Red, "dummy", at(0.0, 250.0, -200.0));
    mission.spawn(diver).slope_deg = -60.0;
}

#[test]
fn a_script_hears_events_and_sets_what_triggers_read_with_nobody_watching() {
    let mut harness = Harness::new();
    let mut heard_at = |distance_m| {
        let report = harness.report_of(6.0, |mission| {
            crash_at_the_origin(mission);
            (0..2).for_each(|_| _ = mission.add("Tower", Watchtower::default(), at(distance_m, 0.0, 0.0)));
            mission.once("Alarm", flag("alarm"), &[]);
            mission.once(
                "Both",
                Condition::Counter { name: "explosions".into(), is: Compare::Exactly, value: 2 },
                &[],
            );
        });
        [report.times("Alarm").len(), report.times("Both").len()]
    };
    assert_eq!([heard_at(2000.0), heard_at(4000.0)], [[1, 1], [0, 0]]);
}

#[test]
fn what_a_script_does_to_its_node_is_in_the_frame() {
    let mut tower = Handle::NONE;
    let frames = Harness::new().frames_of(4.0, |mission| {
        mission.watch();
        tower = mission.add("Tower", Watchtower::default(), at(0.0, 0.0, 0.0));
        mission.once("Drill", after(1.0), &[set("alarm", true)]);
    });
    assert!(frames[50].scenery.is_empty());
    let [change] = frames[239].scenery[..] else { panic!("{:?}", frames[239].scenery) };
    // 3 s at 30 degrees a second.
    assert!(
        change.handle() == tower && (2.0 * change.pose.rotation[1].asin().to_degrees() - 90.0).abs() < 0.6,
        "{change:?}"
    );
}

#[test]
fn a_switch_shows_its_node_while_its_flag_is_on_and_says_since_when() {
    let frames = Harness::new().frames_of(3.0, |mission| {
        mission.watch();
        mission.add("Lamp", Switch { flag: "lit".into(), inverted: false }, Vec3::zeros());
        mission.once("On", after(1.0), &[set("lit", true), Step::Wait { seconds: 1.0 }, set("lit", false)]);
    });
    let [before, during, later] = [0, 90, 150].map(|tick| frames[tick].scenery[0]);
    assert_eq!([before, during, later].map(|change| change.pose.is_shown), [false, true, false]);
    assert!((during.shown_since_s - 1.0).abs() < 0.03);
}

#[test]
fn a_flag_that_nothing_sets_is_a_warning_unless_a_script_might() {
    let harness = Harness::new();
    let warnings = |has_script: bool| {
        let level = harness.try_story(|mission| {
            mission.watch();
            mission.add("Lamp", Switch { flag: "alarm".into(), inverted: false }, Vec3::zeros());
            mission.once("Over", flag("alarm"), &[end(Ending::Success)]);
            has_script.then(|| mission.add("Tower", Watchtower::default(), Vec3::zeros()));
        });
        level.unwrap().warnings.iter().filter(|warning| warning.cause.contains("nothing sets it")).count()
    };
    assert_eq!([warnings(false), warnings(true)], [2, 0]);
}
