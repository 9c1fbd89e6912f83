//! Loadouts, armour, and the AI's use of each weapon.

use super::*;
use crate::{
    flight::Controls,
    frame::ShotAdvice,
    pilot::{Action, Taps},
    stats::WeaponKind,
};

#[test]
fn each_weapon_destroys_what_it_is_for() {
    let (mut harness, _data) = Harness::for_combat();
    for (aircraft, unit, weapon) in [
        (("attacker", "Armour"), "tank", WeaponKind::Missile),
        (("jet", "Strike"), "bunker", WeaponKind::Bomb),
        (("jet", "Radars"), "early-warning-radar", WeaponKind::Missile),
        (("jet", "Radars"), "truck", WeaponKind::Rocket),
        (("jet", "Ships"), "warship", WeaponKind::Missile),
    ] {
        let run = harness.report_of(150.0, |mission| {
            mission.shape_ground(|_, _| if unit == "warship" { -50.0 } else { 100.0 });
            let (target, flight) = (
                mission.units(unit, at(0.0, 0.0, 6000.0)),
                mission.armed(Team::Blue, aircraft, "veteran", at(0.0, 1200.0, -9000.0)),
            );
            mission.script::<SurfaceGroup>(target.0).overrides = vec![Override::Unarmed];
            mission.spawn(flight).orders = vec![order(Task::Attack { group: target }, Engage::Never)];
            mission.spawn(mission.player).pilot.0 = "orbiter".into();
            mission.objective("Destroy", Aim::Destroy { group: target, percent: 100.0 }, 0.0);
        });
        let shots = run.aircraft[1].score.shots;
        assert!(run.units[0].destroyed && shots[weapon].hit > 0, "{unit}: {shots:?}");
        // The warship takes two, and the rest one.
        assert!(
            weapon == WeaponKind::Rocket || shots[weapon].fired == 1 + u32::from(unit == "warship"),
            "{unit}: {shots:?}"
        );
    }
}

#[test]
fn a_fuel_tank_takes_its_neighbours_with_it_and_not_what_is_far_or_armoured() {
    let (mut harness, _data) = Harness::for_combat();
    let run = harness.report_of(60.0, |mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        let first = mission.units("fuel-tank", at(0.0, 0.0, 0.0));
        for (unit, east) in
            [("fuel-tank", 90.0), ("fuel-tank", 180.0), ("fuel-tank", 400.0), ("bunker", -60.0)]
        {
            mission.units(unit, at(east, 0.0, 0.0));
        }
        let flight = mission.armed(Team::Blue, ("attacker", "Armour"), "veteran", at(0.0, 900.0, -7000.0));
        mission.spawn(flight).orders = vec![order(Task::Attack { group: first }, Engage::Never)];
    });
    assert_eq!(Vec::from_iter(run.units.iter().map(|unit| unit.destroyed)), [true, true, true, false, false]);
    assert_eq!(run.aircraft[1].score.kills, 3);
}

#[test]
fn stores_slow_an_aircraft_by_their_mass_and_drag() {
    let (mut harness, _data) = Harness::for_combat();
    let [clean, laden] = ["", "Strike"].map(|loadout| {
        let level = harness.try_story(|mission| {
            mission.watch();
            let player = mission.spawn(mission.player);
            (player.aircraft.0, player.loadout.0) = ("jet".into(), loadout.into());
        });
        harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
        harness.simulator.step(None);
        let full = PlayerInput {
            controls: Controls { throttle: 1.0, ..Controls::default() },
            ..PlayerInput::default()
        };
        let frames = harness.fly(3.0, |_| Some(full));
        frames[180].aircraft[0].state.speed_mps() - frames[120].aircraft[0].state.speed_mps()
    });
    // Four bombs of 480 kg on 11,000 kg leave 85% of the acceleration, and their drag takes more.
    assert!((0.65..0.85).contains(&(laden / clean)), "{laden} against {clean}");
}

#[test]
fn the_players_weapon_follows_the_target_until_they_choose_one() {
    let (mut harness, _data) = Harness::for_combat();
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        mission.spawn(mission.player).aircraft.0 = "attacker".into();
        mission.units("tank", at(0.0, 0.0, 0.0));
    });
    harness
        .simulator
        .start(&level.unwrap(), &Setup { loadout: Some("armour".into()), ..Setup::default() })
        .unwrap();
    let mut press = |taps: &[Action], fires: bool| {
        let controls =
            Controls::default().firing(WeaponKind::Missile, fires).firing(WeaponKind::Rocket, fires);
        harness.simulator.step(Some(PlayerInput {
            controls,
            taps: Taps::from_iter(taps.iter().copied()),
            ..PlayerInput::default()
        }));
        (0..3).for_each(|_| harness.simulator.step(Some(PlayerInput::default())));
        harness.simulator.frame().aircraft[0].instruments.clone()
    };
    let first = press(&[], false);
    assert!(first.chosen == 0 && matches!(first.shot, Some(ShotAdvice::TooFar(..=5000.0))), "{first:?}");
    press(&[Action::NextWeapon], false);
    assert_eq!(press(&[], true).stores, [4, 23, 2]);
    assert_eq!(press(&[Action::NextWeapon], false).shot, Some(ShotAdvice::WrongWeapon));
}

/// The attacker with its loadout for armour, in the player's hands, with tanks at these distances north.
fn player_over_tanks(harness: &mut Harness, norths_m: &[f64]) {
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        mission.spawn(mission.player).aircraft.0 = "attacker".into();
        norths_m.iter().for_each(|north_m| _ = mission.units("tank", at(0.0, 0.0, *north_m)));
    });
    harness
        .simulator
        .start(&level.unwrap(), &Setup { loadout: Some("armour".into()), ..Setup::default() })
        .unwrap();
    harness.simulator.step(None);
}

#[test]
fn a_button_that_went_down_for_a_missile_fires_no_rocket() {
    let (mut harness, _data) = Harness::for_combat();
    player_over_tanks(&mut harness, &[0.0]);
    let mut rockets_after = |is_tapped, taps: &[Action]| {
        let controls = Controls::default().firing(WeaponKind::Rocket, true);
        let held = PlayerInput { controls, ..PlayerInput::default() };
        let (controls, taps) =
            (controls.firing(WeaponKind::Missile, is_tapped), taps.iter().copied().collect());
        harness.simulator.step(Some(PlayerInput { controls, taps, ..held }));
        harness.fly(1.5, |_| Some(held)).pop().unwrap().aircraft[0].instruments.stores[1]
    };
    assert_eq!([rockets_after(true, &[]), rockets_after(false, &[Action::NextWeapon])], [24, 24]);
    assert!(rockets_after(true, &[]) < 24);
}

#[test]
fn the_players_target_is_what_an_objective_wants_until_they_pick_another() {
    let (mut harness, _data) = Harness::for_combat();
    player_over_tanks(&mut harness, &[0.0, 5000.0]);
    let mut target_north_m = |wanted, taps: &[Action]| {
        let input = PlayerInput { wanted, ..PlayerInput::default() };
        harness.simulator.step(Some(PlayerInput { taps: taps.iter().copied().collect(), ..input }));
        let frame = harness.fly(0.1, |_| Some(input)).pop().unwrap();
        frame.target_of(&frame.aircraft[0]).unwrap().state.position.z.round()
    };
    let far = (2, 3);
    let norths_m =
        [target_north_m((0, 0), &[]), target_north_m(far, &[]), target_north_m(far, &[Action::NextTarget])];
    assert_eq!(norths_m, [0.0, 5000.0, 0.0]);
}

#[test]
fn a_ground_target_that_the_player_did_not_pick_gives_way_to_an_aircraft_that_comes_near() {
    let (mut harness, _data) = Harness::for_combat();
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        mission.units("tank", at(0.0, 0.0, -9500.0));
        // It starts 6.25 km from the player, and overtakes.
        let chaser = mission.flight("Chaser", Team::Red, "dummy", at(0.0, 9000.0, -14_800.0));
        mission.spawn(chaser).speed_mps = 320.0;
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    let frames = harness.fly(20.0, |_| Some(PlayerInput::default()));
    let mut is_surface = Vec::from_iter(
        frames.iter().skip(1).map(|frame| frame.target_of(&frame.aircraft[0]).unwrap().is_surface()),
    );
    is_surface.dedup();
    assert_eq!(is_surface[..2], [true, false]);
}

/// Whether a jet at `height_m` outlives one radar missile, which is launched at it from `range_m`.
fn outlives_a_missile(
    harness: &mut Harness,
    heading_deg: f64,
    height_m: f64,
    range_m: f64,
    drops_chaff: bool,
    seed: u64,
) -> bool {
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        let player = mission.spawn(mission.player);
        (player.aircraft.0, player.pilot.0, player.speed_mps) = ("jet".into(), "dummy".into(), 250.0);
        let rotation = facing(crate::world::geometry::on_heading(heading_deg)).cast();
        mission.scene.graph[mission.player.0]
            .local_transform_mut()
            .set_position(at(0.0, height_m, 0.0).cast())
            .set_rotation(rotation);
        let red = mission.armed(Team::Red, ("jet", "Air"), "veteran", at(0.0, height_m, -range_m));
        mission.once("One", Condition::FiredUpon { group: mission.player }, &[Step::Remove { group: red }]);
    });
    harness.simulator.start(&level.unwrap(), &Setup { seed, ..Setup::default() }).unwrap();
    harness.simulator.step(None);
    let last = harness.fly(35.0, |frame| {
        let own = &frame.aircraft[0];
        let is_near = frame
            .missiles_chasing(own.id)
            .any(|missile| (missile.position - own.state.position).norm() < 1100.0);
        (drops_chaff && is_near).then(|| PlayerInput {
            controls: Controls { throttle: 0.7, ..Controls::default() }.firing(WeaponKind::Flare, true),
            ..PlayerInput::default()
        })
    });
    let last = last.last().unwrap();
    assert_eq!(last.aircraft[1].score.shots[WeaponKind::Missile].fired, 1);
    last.aircraft[0].health == 1.0
}

#[test]
fn a_radar_missile_is_beaten_side_on_low_down_or_by_chaff_and_not_by_flying_on() {
    let (mut harness, _data) = Harness::for_combat();
    // By the time of the launch, it has flown about 8° round from north of the shooter.
    const SIDE_ON_DEG: f64 = 98.0;
    assert!(!outlives_a_missile(&mut harness, 180.0, 700.0, 7000.0, false, 1));
    assert!(!outlives_a_missile(&mut harness, SIDE_ON_DEG, 4000.0, 4000.0, false, 1));
    assert!(outlives_a_missile(&mut harness, SIDE_ON_DEG, 700.0, 4000.0, false, 1));
    assert!((1..=4).any(|seed| outlives_a_missile(&mut harness, SIDE_ON_DEG, 4000.0, 4000.0, true, seed)));
}

#[test]
fn the_flight_plan_lists_every_route_and_moves_on_as_the_player_does() {
    let mut harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        let (first, _) = mission.route(false, 200.0, &[at(0.0, 5000.0, -9000.0)]);
        let (second, _) = mission.route(false, 200.0, &[at(0.0, 5000.0, 0.0), at(3000.0, 5000.0, 0.0)]);
        mission.spawn(mission.player).orders = vec![
            order(first, Engage::Never),
            Order { follow_terrain_m: 60.0, ..order(second, Engage::Never) },
        ];
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    harness.simulator.step(None);
    let frames = harness.fly(6.0, |_| Some(PlayerInput::default()));
    let [before, after] = [1, 360].map(|tick| &frames[tick].aircraft[0].instruments);
    assert_eq!([before.next_waypoint, after.next_waypoint], [Some(0), Some(1)]);
    assert_eq!(Vec::from_iter(after.plan.iter().map(|stop| stop.y.round())), [5000.0, 160.0, 160.0]);
}

#[test]
fn a_flight_that_turns_from_radar_missiles_together_does_not_collide() {
    let (mut harness, _data) = Harness::for_combat();
    let side = |pilot: &str| vec![Flight { count: 4, aircraft: "jet+Air".into(), pilot: pilot.into() }];
    let skirmish =
        Skirmish { blue: side("ace"), red: side("veteran"), range_m: Some(20_000.0), ..Skirmish::default() };
    let all = Vec::from_iter(harness.runs(skirmish, 6).into_iter().flat_map(|run| run.aircraft));
    assert!(all.iter().any(|one| one.score.fate == Fate::ShotDown));
    assert!(all.iter().filter(|one| one.score.fate == Fate::Collided).count() <= 2);
}

#[test]
fn slow_presses_of_next_target_go_through_all_of_a_cluster_ahead() {
    let mut harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        mission.scene.graph[mission.player.0].set_position(at(0.0, 1000.0, -10_000.0).cast());
        for east in [-600.0, 0.0, 500.0, 900.0] {
            mission.units("truck", at(east, 0.0, 9000.0));
        }
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    harness.simulator.step(None);
    let frames = harness.fly(11.0, |frame| {
        Some(PlayerInput {
            taps: Taps::from_iter((frame.tick % 120 == 0).then_some(Action::NextTarget)),
            ..PlayerInput::default()
        })
    });
    let targets =
        std::collections::BTreeSet::from_iter(track(&frames, 0).filter_map(|own| own.controls.target));
    assert_eq!(targets.len(), 4);
}

#[test]
fn the_start_of_a_flight_is_checked_with_the_weight_of_its_stores() {
    let (harness, _data) = Harness::for_combat();
    let warns = ["", "Strike"].map(|loadout| {
        let level = harness.try_story(|mission| {
            mission.flood();
            // Clean, it stalls at 66 m/s. With 19% more mass, at 9% more.
            let jet = mission.armed(Team::Red, ("jet", loadout), "ace", at(0.0, 50.0, 0.0));
            mission.spawn(jet).speed_mps = 69.0;
        });
        Faults(level.unwrap().warnings).to_string().contains("below its stall speed")
    });
    assert_eq!(warns, [false, true]);
}
