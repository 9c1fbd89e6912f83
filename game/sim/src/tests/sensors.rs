//! Who sees whom, and what follows from it.

use super::*;
use crate::{frame::Alert, stats::WeaponKind};

/// The range at which a radar at 13 km north first has a jet that flies toward it from 14 km south.
fn found_at_m(harness: &mut Harness, height_m: f64, ridge_m: f64) -> f64 {
    let run = harness.report_of(140.0, |mission| {
        mission.plain_with_sensors();
        mission.shape_ground(|_, north| if (north - 11_000.0).abs() < 300.0 { ridge_m } else { 100.0 });
        mission.watch();
        mission.spawn(mission.player).player = false;
        mission.scene.graph.remove_node(mission.player.0);
        let jet = mission.armed(Team::Blue, ("jet", ""), "dummy", at(0.0, 100.0 + height_m, -14_000.0));
        mission.spawn(jet).player = true;
        mission.units("early-warning-radar", at(300.0, 0.0, 13_000.0));
        mission.once("Found", Condition::Detected { group: jet }, &[end(Ending::Failure)]);
    });
    27_000.0 - 200.0 * run.verdict.seconds
}

#[test]
fn a_radar_finds_a_high_jet_at_its_range_a_low_one_later_and_none_behind_a_ridge() {
    let (mut harness, _data) = Harness::for_combat();
    // Its file gives 24 km, 40% of that against the ground, and nothing under 90 m. Its crew sees 3 km.
    for (height_m, expected_m) in [(1000.0, 24_000.0), (200.0, 9600.0), (60.0, 3000.0)] {
        let range_m = found_at_m(&mut harness, height_m, 100.0);
        assert!((range_m - expected_m).abs() < 350.0, "{range_m} m at a height of {height_m} m");
    }
    // A ridge 500 m high and 2 km out hides what is 1,000 m up until it is 4 km off or less.
    assert!(found_at_m(&mut harness, 1000.0, 600.0) < 4200.0);
}

#[test]
fn a_pilot_goes_for_what_a_friend_sees_and_not_for_what_nobody_does() {
    let (mut harness, _data) = Harness::for_combat();
    let has_target = [(true, false), (true, true), (false, false)].map(|(sensors, has_radar)| {
        let frames = harness.frames_of(2.0, |mission| {
            mission.plain_with_sensors();
            mission.rules().sensors = sensors;
            mission.flight("Red", Team::Red, "veteran", at(0.0, 3000.0, 5000.0));
            if has_radar {
                mission.units("early-warning-radar", at(0.0, 0.0, 0.0));
            }
        });
        let last = frames.last().unwrap();
        assert_eq!(last.aircraft[0].is_known_to(Team::Red), has_radar || !sensors);
        last.aircraft[1].controls.target.is_some()
    });
    assert_eq!(has_target, [false, true, true]);
}

#[test]
fn a_pilot_searches_where_an_enemy_was_lost() {
    let (mut harness, _data) = Harness::for_combat();
    let frames = harness.frames_of(25.0, |mission| {
        mission.plain_with_sensors();
        mission.watch();
        let red = mission.flight("Red", Team::Red, "veteran", at(12_000.0, 3000.0, -2000.0));
        mission.spawn(red).orders = vec![order(Task::Hold { seconds: 0.0 }, Engage::Freely)];
        let radar = mission.units("early-warning-radar", at(0.0, 0.0, 0.0));
        mission.once("Gap", after(1.0), &[Step::Remove { group: radar }]);
    });
    let red = &frames.last().unwrap().aircraft[1];
    assert!(red.controls.target.is_none() && was_seen(&frames, 1, "searching"));
    assert!(red.state.velocity.xz().angle(&(at(0.0, 0.0, -5000.0) - red.state.position).xz()) < 0.3);
}

#[test]
fn a_battery_needs_its_radar_and_the_receiver_hears_search_then_lock_then_launch() {
    let (mut harness, _data) = Harness::for_combat();
    let mut fly = |has_radar: bool| {
        harness.frames_of(40.0, |mission| {
            mission.plain_with_sensors();
            mission.watch();
            mission.spawn(mission.player).pilot.0 = "dummy".into();
            mission.units("missile-battery", at(0.0, 0.0, 2000.0));
            let (player, radar) =
                (mission.player, mission.units("early-warning-radar", at(1000.0, 0.0, 2000.0)));
            mission.once("Gap", after(if has_radar { 900.0 } else { 0.5 }), &[Step::Remove { group: radar }]);
            mission.once("Locked", Condition::Locked { group: player }, &[set("a", true)]);
            mission.once("Fired upon", Condition::FiredUpon { group: player }, &[set("b", true)]);
        })
    };
    let (with, without) = (fly(true), fly(false));
    assert_eq!(without.last().unwrap().aircraft[1].score.shots[WeaponKind::Missile].fired, 0);
    // The player comes at 200 m/s, and is let in well inside the battery's 12 km.
    let launch = with.iter().find(|frame| !frame.shots.is_empty()).unwrap();
    assert!((launch.aircraft[0].state.position - launch.aircraft[1].state.position).norm() < 11_000.0);
    let mut heard =
        Vec::from_iter(track(&with, 0).filter_map(|own| own.instruments.warnings.as_ref()?.last().copied()));
    assert!(heard[0].bearing.z > 0.8 && heard[0].is_surface);
    heard.dedup_by_key(|warning| warning.alert);
    assert_eq!(
        Vec::from_iter(heard.iter().take(3).map(|warning| warning.alert)),
        [Alert::Search, Alert::Lock, Alert::Launch]
    );
    let fired = |frames: &[Frame]| {
        Vec::from_iter(
            frames
                .iter()
                .flat_map(|frame| &frame.story.news)
                .filter(|entry| entry.kind == Happening::Trigger)
                .map(|entry| entry.name.clone()),
        )
    };
    assert!(
        fired(&with).ends_with(&["Locked".into(), "Fired upon".into()])
            && !fired(&without).contains(&"Locked".into())
    );
}

#[test]
fn check_names_sensors_and_loadouts_that_come_to_nothing() {
    let (harness, _data) = Harness::for_combat();
    let level = harness.try_story(|mission| {
        mission.plain_with_sensors();
        mission.watch();
        mission.rules().sensors = false;
        mission.units("missile-battery", at(0.0, 0.0, 2000.0));
        let (player, tank) = (mission.player, mission.units("tank", at(0.0, 0.0, 0.0)));
        mission.script::<SurfaceGroup>(tank.0).concealed = true;
        mission.once("Seen", Condition::Detected { group: player }, &[set("a", true)]);
        mission.squadron((1, "fighter"), at(0.0, 2000.0, 0.0), &[Task::Attack { group: tank }]);
    });
    let warnings = format!("{}", Faults(level.unwrap().warnings));
    for words in [
        "needs a friendly surface radar within 5000 m",
        "concealed from nobody",
        "detected from the start",
        "nothing to attack tank with",
    ] {
        assert!(warnings.contains(words), "{warnings}");
    }
    let faults = harness
        .try_story(|mission| _ = mission.armed(Team::Red, ("jet", "Stryke"), "ace", at(0.0, 4000.0, 0.0)))
        .err()
        .unwrap();
    assert!(
        faults.to_string().contains("`jet` has no loadout named `Stryke`; did you mean `Strike`?"),
        "{faults}"
    );
}

#[test]
fn two_who_hunt_each_other_from_out_of_sight_meet() {
    let (mut harness, _data) = Harness::for_combat();
    let run = harness.report_of(400.0, |mission| {
        mission.plain_with_sensors();
        mission.spawn(mission.player).pilot.0 = "veteran".into();
        let red = mission.flight("Red", Team::Red, "veteran", at(9000.0, 900.0, 9000.0));
        mission.scene.graph[mission.player.0].set_position(at(0.0, 900.0, -2000.0).cast());
        mission.once("Found", Condition::Detected { group: red }, &[set("found", true)]);
    });
    assert!(matches!(run.times("trigger Found")[..], [20.0..200.0]), "{:?}", run.timeline);
}
