//! What a pilot does with nothing left to fire.

use super::*;
use crate::{
    stats::WeaponKind,
    story::{Runway, RunwayLink},
};

fn a_few_rounds() -> Vec<Override> {
    vec![Override::Unarmed, Override::Gun { weapon: WeaponName::default(), rounds: 3 }]
}

/// A fighter at `position` that is to attack a building which it cannot destroy.
fn hopeless_attack(mission: &mut MissionBuilder, position: Vec3) -> GroupLink {
    mission.watch();
    mission.plain_with_runway(2500.0);
    let group = mission.units("building", at(4000.0, 0.0, 6000.0));
    mission.script::<SurfaceGroup>(group.0).overrides = vec![Override::Health { percent: 10_000.0 }];
    let flight = mission.squadron((1, "fighter"), position, &[Task::Attack { group }]);
    mission.spawn(flight).overrides = a_few_rounds();
    flight
}

#[test]
fn with_its_bombs_gone_it_uses_its_gun_and_then_goes_back_to_its_runway() {
    let run = Harness::new().report_of(700.0, |mission| {
        let flight = hopeless_attack(mission, at(0.0, 100.0, 100.0));
        mission.spawn(flight).overrides.push(Override::Bombs { weapon: WeaponName("bomb".into()), count: 1 });
    });
    assert_eq!(
        [WeaponKind::Bomb, WeaponKind::Gun].map(|weapon| run.aircraft[1].score.shots[weapon].fired),
        [1, 3]
    );
    assert_eq!(run.fates(), ["landed"]);
}

#[test]
fn with_no_runway_it_leaves_the_fight_unless_the_story_counts_on_it() {
    let mut harness = Harness::new();
    for (is_watched, fate) in [(false, "withdrew"), (true, "flying")] {
        let run = harness.report_of(400.0, |mission| {
            let group = hopeless_attack(mission, at(0.0, 1000.0, -3000.0));
            if is_watched {
                mission.objective("Guard", Aim::Protect { group, percent: 100.0 }, 0.0);
            }
        });
        assert_eq!(run.fates(), [fate]);
        assert_eq!(run.aircraft[1].score.shots[WeaponKind::Gun].fired, 3);
    }
}

#[test]
fn a_fight_in_which_nobody_can_fire_again_ends_and_says_so() {
    let run = Harness::new().report_of(600.0, |mission| {
        let enemy = mission.flight("Red", Team::Red, "orbiter", at(0.0, 5000.0, -8000.0));
        mission.spawn(enemy).overrides = vec![Override::Health { percent: 10_000.0 }];
        let player = mission.spawn(mission.player);
        (player.pilot.0, player.overrides) = ("ace".into(), a_few_rounds());
        // With nothing on the ground, these are no weapons.
        player.overrides.push(Override::Bombs { weapon: WeaponName("bomb".into()), count: 2 });
    });
    assert_eq!(
        (run.verdict.outcome, run.verdict.winner, run.reason.as_deref()),
        (Outcome::Failure, None, Some("Nobody can fire again."))
    );
}

#[test]
fn one_who_has_landed_with_nothing_left_stays_there() {
    let run = Harness::new().report_of(700.0, |mission| {
        let flight = hopeless_attack(mission, at(0.0, 1000.0, -3000.0));
        let runway = RunwayLink(nodes_with::<Runway>(&mission.scene.graph).next().unwrap().0);
        mission.spawn(flight).orders.push(order(Task::Land { runway }, Engage::Never));
    });
    assert!(run.times("has carried out")[0] < 500.0);
    assert_eq!(run.fates(), ["landed"]);
}

#[test]
fn a_wave_that_has_gone_home_is_replaced() {
    let run = Harness::new().report_of(400.0, |mission| {
        let group = hopeless_attack(mission, at(0.0, 1000.0, -3000.0));
        mission.spawn(group).waves.count = 2;
        mission.objective("Guard", Aim::Protect { group, percent: 100.0 }, 0.0);
    });
    assert_eq!(run.times("wave 2 of 2").len(), 1);
}
