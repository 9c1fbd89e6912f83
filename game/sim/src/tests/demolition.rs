//! Buildings stop what hits them, burn, fall, and can be targets.

use super::*;
use crate::{flight::Controls, frame::Event, stats::WeaponKind};

fn town(mission: &mut MissionBuilder) -> Handle<Node> {
    mission.shape_ground(|_, _| 100.0);
    mission.site(SiteKind::Town { radius_m: 900.0, density: 1.0, storeys: 40 }, Vec3::zeros())
}

fn bombs() -> Vec<Override> {
    vec![Override::Bombs { weapon: WeaponName("bomb".into()), count: 12 }]
}

#[test]
fn an_aircraft_under_the_roofs_crashes_into_a_wall_and_one_that_looks_ahead_climbs_over() {
    let mut harness = Harness::new();
    let [blind, careful] = ["dummy", "veteran"].map(|pilot| {
        let frames = harness.frames_of(16.0, |mission| {
            mission.watch();
            town(mission);
            let task = mission.route(false, 180.0, &[at(17.0, 150.0, 5000.0)]).0;
            let group = mission.squadron((1, "fighter"), at(17.0, 125.0, -1600.0), &[task]);
            mission.spawn(group).pilot.0 = pilot.into();
        });
        frames.last().unwrap().clone()
    });
    let wreck = blind.aircraft[1].state.position;
    assert!(
        blind.aircraft[1].score.fate == Fate::Crashed && wreck.y > 105.0 && wreck.xz().norm() < 900.0,
        "{wreck}"
    );
    assert!(
        !blind.ruins.is_empty() && careful.ruins.is_empty() && careful.aircraft[1].score.fate == Fate::Flying
    );
}

#[test]
fn a_bomb_fells_what_is_near_and_lights_what_is_further_which_falls_in_half_a_minute() {
    let mut harness = Harness::new();
    let level = harness.scenery(|mission| {
        town(mission);
        // From 490 m a bomb falls for 10 s, and goes 2,000 m.
        mission.scene.graph[mission.player.0].set_position(at(500.0, 590.0, -2000.0).cast());
        mission.spawn(mission.player).overrides = bombs();
    });
    for _ in 0..2 {
        harness.simulator.start(&level, &Setup::default()).unwrap();
        harness.simulator.step(None);
        let frames = harness.fly(45.0, |frame| {
            let controls =
                Controls { throttle: 0.8, ..Controls::default() }.firing(WeaponKind::Bomb, frame.tick == 2);
            Some(PlayerInput { controls, aim: Some(FORWARD), ..PlayerInput::default() })
        });
        let burst = |(tick, frame): (usize, &Frame)| {
            frame.events.iter().find_map(|event| {
                if let Event::GroundBurst { position, .. } = event { Some((tick, *position)) } else { None }
            })
        };
        let (tick, position) = frames.iter().enumerate().find_map(burst).unwrap();
        let gap_m = |building: usize| (level.ground.works.buildings[building].foot - position).norm();
        let [fallen, burning] = [true, false].map(|has_fallen| {
            Vec::from_iter(
                frames[tick]
                    .ruins
                    .iter()
                    .filter(|ruin| ruin.has_fallen == has_fallen)
                    .map(|ruin| gap_m(ruin.building)),
            )
        });
        let mean = |gaps: &[f64]| gaps.iter().sum::<f64>() / gaps.len() as f64;
        // The blast reaches 90 m, and a building's foot is up to 15 m behind its wall.
        assert!(
            frames[tick - 1].ruins.is_empty()
                && mean(&fallen) < mean(&burning)
                && burning.iter().all(|gap_m| *gap_m < 105.0)
        );
        let standing =
            |seconds: usize| frames[tick + 60 * seconds].ruins.iter().filter(|ruin| !ruin.has_fallen).count();
        assert_eq!([standing(29), standing(31)], [burning.len(), 0]);
    }
}

#[test]
fn rounds_bring_a_building_down_and_then_fly_through_where_it_stood() {
    let mut harness = Harness::new();
    let level = harness.scenery(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.site(SiteKind::PowerLine { length_m: 300.0 }, Vec3::zeros());
        mission.scene.graph[mission.player.0].set_position(at(0.0, 125.0, -900.0).cast());
    });
    harness.simulator.start(&level, &Setup::default()).unwrap();
    harness.simulator.step(None);
    let frames = harness.fly(5.0, |frame| {
        let aim = Some((at(0.0, 125.0, 100.0) - frame.aircraft[0].state.position).normalize());
        Some(PlayerInput {
            controls: Controls::default().firing(WeaponKind::Gun, true),
            aim,
            ..PlayerInput::default()
        })
    });
    let last = frames.last().unwrap();
    assert!(
        last.ruins[0].has_fallen
            && last.aircraft[0].score.fate == Fate::Flying
            && last.aircraft[0].state.position.z > 10.0
    );
}

#[test]
fn the_ai_bombs_the_targets_of_each_kind_of_site_and_that_wins_an_objective() {
    let mut harness = Harness::new();
    for kind in
        [SiteKind::Factory { radius_m: 200.0 }, SiteKind::default(), SiteKind::PowerLine { length_m: 2000.0 }]
    {
        let frames = harness.glimpses_of(900.0, 1, |mission| {
            mission.watch();
            mission.shape_ground(|_, _| 100.0);
            let group = GroupLink(mission.site(kind, Vec3::zeros()));
            mission.script::<Site>(group.0).targets = 3;
            mission.objective("Raid", Aim::Destroy { group, percent: 100.0 }, 0.0);
            let flight = mission.squadron((1, "fighter"), at(0.0, 900.0, -9000.0), &[Task::Attack { group }]);
            mission.spawn(flight).overrides = bombs();
        });
        let (last, run) = (frames.last().unwrap(), harness.simulator.report());
        assert!(
            !run.times("Raid").is_empty() && last.story.objectives[1].state == State::Done,
            "{kind:?} {:?}",
            run.fates()
        );
        assert!(
            last.aircraft[1].score.in_the_fight()
                && last.ruins.iter().filter(|ruin| ruin.has_fallen).count() >= 3
        );
    }
}

#[test]
fn an_objective_about_a_site_with_no_targets_says_what_to_do() {
    let level = Harness::new().try_story(|mission| {
        let group = GroupLink(town(mission));
        mission.objective("Raid", Aim::Destroy { group, percent: 100.0 }, 0.0);
    });
    assert!(
        level.map(drop).unwrap_err().to_string().contains("Town, which has no targets: raise its Targets")
    );
}

#[test]
fn a_target_is_hit_at_its_walls_and_nowhere_else_and_is_a_plain_building_once_removed() {
    let mut harness = Harness::new();
    // The pylon is 8 m wide, and the fighter is 4 m in radius.
    let mut pass = |east_m: f64, is_removed: bool, fires: bool| {
        let level = harness.scenery(|mission| {
            mission.shape_ground(|_, _| 100.0);
            let group = GroupLink(mission.site(SiteKind::PowerLine { length_m: 300.0 }, Vec3::zeros()));
            mission.script::<Site>(group.0).targets = 2;
            mission.once("Remove", after(if is_removed { 0.0 } else { 99.0 }), &[Step::Remove { group }]);
            mission.scene.graph[mission.player.0].set_position(at(east_m, 125.0, -900.0).cast());
        });
        harness.simulator.start(&level, &Setup::default()).unwrap();
        harness.simulator.step(None);
        let frames = harness.fly(5.0, |frame| {
            let aim = Some((at(east_m, 125.0, 200.0) - frame.aircraft[0].state.position).normalize());
            Some(PlayerInput {
                controls: Controls::default().firing(WeaponKind::Gun, fires),
                aim,
                ..PlayerInput::default()
            })
        });
        let (last, own) = (frames.last().unwrap(), frames.last().unwrap().aircraft[0].score);
        (
            own.fate,
            own.shots[WeaponKind::Gun].hit > 0,
            last.aircraft[1].score.is_lost(),
            last.ruins.first().is_some_and(|ruin| ruin.has_fallen),
        )
    };
    assert_eq!(pass(16.0, false, false), (Fate::Flying, false, false, false));
    assert_eq!(pass(0.0, false, false), (Fate::Crashed, false, true, true));
    assert_eq!(pass(0.0, false, true), (Fate::Flying, true, true, true));
    assert_eq!(pass(0.0, true, true), (Fate::Flying, false, false, true));
}
