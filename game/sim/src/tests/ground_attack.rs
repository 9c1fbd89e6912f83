//! Attack orders against what is on the ground.

use super::*;
use crate::{
    pilot::{AttackPlan, AttackProfile},
    stats::WeaponKind,
    world::geometry::on_heading,
};

fn bombs(count: u32) -> Override {
    Override::Bombs { weapon: WeaponName("bomb".into()), count }
}

/// Fighters 12 km south of three trucks on a plain. Gives the flight and the trucks.
fn raid(mission: &mut MissionBuilder, count: u32, attack: AttackPlan) -> (GroupLink, GroupLink) {
    mission.watch_in_wind();
    mission.shape_ground(|_, _| 100.0);
    let group = mission.units("truck", Vec3::zeros());
    (mission.script::<SurfaceGroup>(group.0).count, mission.script::<SurfaceGroup>(group.0).spacing_m) =
        (3, 400.0);
    let flight = mission.squadron((count, "fighter"), at(0.0, 600.0, -12_000.0), &[Task::Attack { group }]);
    (mission.spawn(flight).orders[0].attack, mission.spawn(flight).overrides) = (attack, vec![bombs(12)]);
    (flight, group)
}

fn plan(profile: AttackProfile) -> AttackPlan {
    AttackPlan { profile, ..AttackPlan::default() }
}

/// The first frame in which the flight's leader has fired.
fn first_shot(frames: &[Frame], weapon: WeaponKind) -> usize {
    track(frames, 1).position(|one| one.score.shots[weapon].fired > 0).unwrap()
}

#[test]
fn every_profile_destroys_a_moving_convoy_in_a_calm_a_breeze_and_the_strongest_wind() {
    let mut harness = Harness::new();
    for profile in [AttackProfile::Level, AttackProfile::Dive, AttackProfile::LowPopUp, AttackProfile::Strafe]
    {
        for speed_mps in [0.0, 3.0, 40.0, 150.0] {
            harness.glimpses_of(3000.0, 1, |mission| {
                let (flight, trucks) = raid(mission, 1, plan(profile));
                mission.blow(250.0, speed_mps);
                if profile != AttackProfile::Strafe {
                    mission.spawn(flight).overrides.insert(0, Override::Unarmed);
                }
                let task = mission.route(true, 12.0, &[at(0.0, 100.0, 4000.0), at(3000.0, 100.0, 0.0)]).0;
                mission.script::<SurfaceGroup>(trucks.0).orders = vec![order(task, Engage::Never)];
            });
            let run = harness.simulator.report();
            assert!(
                run.units.iter().all(|unit| unit.destroyed) && !run.aircraft[1].score.is_lost(),
                "{profile:?} in {speed_mps} m/s: {:?}",
                run.aircraft[1]
            );
        }
    }
}

#[test]
fn each_profile_has_its_own_shape() {
    let mut harness = Harness::new();
    let mut fly = |attack, weapon| {
        let frames = harness.glimpses_of(300.0, 1, |mission| _ = raid(mission, 1, attack));
        let shot = first_shot(&frames, weapon);
        let lowest_m =
            track(&frames[..shot], 1).map(|one| one.instruments.clearance_m).fold(f64::MAX, f64::min);
        (frames[shot].aircraft[1].state, lowest_m)
    };
    let (level, _) = fly(
        AttackPlan { height_m: 1500.0, heading_deg: 270.0, ..plan(AttackProfile::Level) },
        WeaponKind::Bomb,
    );
    assert!(
        (level.position.y - 1600.0).abs() < 150.0
            && level.course().angle(&on_heading(270.0)).to_degrees() < 12.0,
        "{level:?}"
    );
    assert!(fly(plan(AttackProfile::Dive), WeaponKind::Bomb).0.course().y < -0.3);
    let (popped, lowest_m) = fly(plan(AttackProfile::LowPopUp), WeaponKind::Bomb);
    assert!(lowest_m < 80.0 && popped.position.y > 300.0 && popped.velocity.y < 0.0, "{lowest_m} {popped:?}");
    assert!(fly(plan(AttackProfile::Strafe), WeaponKind::Gun).0.velocity.y < 0.0);
}

#[test]
fn an_attack_ends_after_its_passes() {
    let mut harness = Harness::new();
    for passes in [1, 2] {
        harness.glimpses_of(600.0, 1, |mission| {
            _ = raid(mission, 1, AttackPlan { passes, ..plan(AttackProfile::Strafe) })
        });
        let run = harness.simulator.report();
        assert!(
            run.times("has carried out").len() == 1 && run.aircraft[1].score.kills == passes,
            "{:?}",
            run.aircraft[1]
        );
    }
}

#[test]
fn members_of_a_flight_take_different_targets() {
    let frames =
        Harness::new().glimpses_of(25.0, 1, |mission| _ = raid(mission, 3, plan(AttackProfile::Dive)));
    let targets = std::collections::BTreeSet::from_iter(
        frames.last().unwrap().aircraft[1..4].iter().filter_map(|one| one.controls.target),
    );
    assert_eq!(targets.len(), 3);
}

#[test]
fn parked_aircraft_are_bombed_and_strafed() {
    let mut harness = Harness::new();
    for weapon in [bombs(6), Override::Gun { weapon: WeaponName::default(), rounds: 500 }] {
        harness.glimpses_of(600.0, 1, |mission| {
            mission.watch();
            mission.plain_with_runway(2000.0);
            let group =
                mission.squadron((2, "fighter"), at(0.0, 100.0, 500.0), &[Task::Hold { seconds: 0.0 }]);
            mission.spawn(group).team = Team::Red;
            let raider = mission.squadron((1, "fighter"), at(0.0, 900.0, -9000.0), &[Task::Attack { group }]);
            mission.spawn(raider).overrides = vec![Override::Unarmed, weapon.clone()];
        });
        assert_eq!(harness.simulator.report().fates(), ["shot down", "shot down", "flying"], "{weapon:?}");
    }
}

#[test]
fn a_whole_flight_moves_on_after_its_passes() {
    let mut harness = Harness::new();
    for count in 2..=5 {
        harness.glimpses_of(500.0, 1, |mission| {
            let (_, trucks) = raid(mission, count, AttackPlan { passes: 1, ..plan(AttackProfile::Dive) });
            mission.script::<SurfaceGroup>(trucks.0).count = 12;
        });
        let run = harness.simulator.report();
        assert!(
            run.times("has carried out").len() == 1
                && run.aircraft[1..].iter().all(|one| one.score.shots[WeaponKind::Bomb].fired == 1),
            "{count}: {:?}",
            run.aircraft
        );
    }
}
