use super::*;
use crate::{flight::Controls, frame::Event, stats::WeaponKind, world::Ground};

/// Two places on land 2 km apart, with a hill between them that hides one from 150 m over the other.
fn either_side_of_a_hill(ground: &Ground) -> (Vec3, Vec3) {
    let on_ground = |place: Vec3| place + UP * ground.height_m(place);
    let places = (-20..20).flat_map(|east| {
        (-20..20).map(move |north| at(400.0 * f64::from(east), 0.0, 400.0 * f64::from(north)))
    });
    let pairs = places
        .map(|place| (on_ground(place), on_ground(place + RIGHT * 1400.0)))
        .filter(|(one, other)| one.y.min(other.y) > 1.0);
    pairs.min_by_key(|(one, other)| ground.clearance_m(one.lerp(other, 0.5)) as i64).unwrap()
}

#[test]
fn guns_and_missile_sites_shoot_at_what_they_can_see_and_not_through_a_hill() {
    let mut harness = Harness::new();
    let (site, beyond) = either_side_of_a_hill(&harness.duel().ground);
    for unit in ["flak-gun", "missile-site"] {
        let shots = [beyond + UP * 50.0, site + UP * 1500.0].map(|place| {
            let run = harness.report_of(12.0, |mission| {
                mission.objective("Wait", Aim::Survive, 99.0);
                let (bait, _) =
                    (mission.flight("Bait", Team::Blue, "dummy", place), mission.units(unit, site));
                (mission.spawn(bait).aircraft.0, mission.spawn(bait).speed_mps) = ("drone".into(), 0.0);
            });
            run.units[0].shots[WeaponKind::Gun].fired + run.units[0].shots[WeaponKind::Missile].fired
        });
        assert!(shots[0] == 0 && shots[1] > 0, "{unit}: {shots:?}");
    }
}

#[test]
fn a_convoy_keeps_to_the_ground_its_speed_and_its_spacing() {
    let mut harness = Harness::new();
    let ground = harness.duel().ground;
    let frames = harness.frames_of(200.0, |mission| {
        mission.watch();
        let (group, (task, _)) = (
            mission.units("truck", at(0.0, 900.0, -8000.0)),
            mission.route(false, 10.0, &[at(0.0, 0.0, -7400.0), at(900.0, 0.0, -7400.0)]),
        );
        let convoy = mission.script::<SurfaceGroup>(group.0);
        (convoy.count, convoy.spacing_m, convoy.orders) = (3, 50.0, vec![order(task, Engage::InRange)]);
    });
    for frame in frames.iter().step_by(30) {
        let trucks = [1, 2, 3].map(|id| frame.aircraft[id].state.position);
        assert!(trucks.iter().all(|truck| (0.0..6.0).contains(&ground.clearance_m(*truck))));
        assert!(
            trucks.windows(2).all(|pair| (35.0..55.0).contains(&(pair[0] - pair[1]).xz().norm())),
            "{trucks:?}"
        );
    }
    // About 1,500 m at 10 m/s.
    assert!((140.0..155.0).contains(&harness.simulator.report().times("has carried out")[0]));
    assert!(frames.last().unwrap().aircraft[1..].iter().all(|truck| truck.state.speed_mps() == 0.0));
}

#[test]
fn a_bomb_lands_on_the_mark_that_the_hud_showed() {
    let mut harness = Harness::new();
    harness.frames_of(0.0, |mission| {
        mission.objective("Wait", Aim::Survive, 99.0);
        mission.spawn(mission.player).overrides =
            vec![Override::Bombs { weapon: WeaponName("bomb".into()), count: 2 }];
    });
    let frames = harness.fly(40.0, |frame| {
        Some(PlayerInput {
            controls: Controls { throttle: 0.6, ..Controls::default() }
                .firing(WeaponKind::Bomb, frame.tick == 30),
            ..PlayerInput::default()
        })
    });
    let mark = frames[30].aircraft[0].instruments.bomb_impact.unwrap();
    let bursts = frames.iter().flat_map(|frame| &frame.events).filter_map(|event| match event {
        Event::GroundBurst { position, .. } => Some((position - mark).norm()),
        _ => None,
    });
    assert!(matches!(Vec::from_iter(bursts)[..], [miss_m] if miss_m < 5.0));
}

#[test]
fn every_pilot_destroys_trucks_among_the_hills_with_each_weapon_and_pulls_out_in_time() {
    let mut harness = Harness::new();
    let named = |name: &str| WeaponName(name.into());
    let weapons = [
        Override::Gun { weapon: named("cannon"), rounds: 2000 },
        Override::Missiles { weapon: named("lance"), count: 6 },
        Override::Bombs { weapon: named("bomb"), count: 6 },
    ];
    let mut failures = Vec::new();
    for (pilot, weapon) in ["rookie", "veteran", "ace", "wingman"]
        .into_iter()
        .flat_map(|pilot| weapons.iter().map(move |weapon| (pilot, weapon)))
    {
        for place in [at(0.0, 0.0, -7000.0), at(-5000.0, 0.0, 4000.0), at(7000.0, 0.0, -1000.0)] {
            let run = harness.report_of(600.0, |mission| {
                let group = mission.units("truck", place);
                mission.script::<SurfaceGroup>(group.0).count = 2;
                mission.objective("Trucks", Aim::Destroy { group, percent: 100.0 }, 0.0);
                let player = mission.spawn(mission.player);
                (player.pilot.0, player.overrides) = (pilot.into(), vec![Override::Unarmed, weapon.clone()]);
            });
            failures.extend(
                (run.verdict.outcome != Outcome::Success)
                    .then(|| format!("{pilot}, {weapon:?}, {place:?}: {:?}", run.aircraft[0].score)),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
