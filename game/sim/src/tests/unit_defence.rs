//! Surface units against the missiles that are made for them.

use super::*;
use crate::{stats::WeaponKind, testing::Scratch, world::TICK};

const DEFENCE: &str = "version: 1, defence: (notice_m: 20000, notice_s: 0.1, radar_off_s: OFF, \
    flares: (count: 50, interval_s: 0.2, burn_s: 4)),";

/// The frames of a veteran's attack on one `unit`, with these edits to the files.
fn attack(aircraft: (&str, &str), unit: &str, edits: &[(&str, &str, &str)], seconds: f64) -> Vec<Frame> {
    let scratch = Scratch::for_combat();
    edits.iter().for_each(|(file, old, new)| _ = scratch.edit(file, old, new));
    Harness::with(scratch.data.clone()).frames_of(seconds, |mission| {
        mission.shape_ground(|_, _| if unit == "warship" { -50.0 } else { 100.0 });
        mission.watch();
        mission.spawn(mission.player).pilot.0 = "orbiter".into();
        let flight = mission.armed(Team::Blue, aircraft, "veteran", at(0.0, 1200.0, -6000.0));
        let target = mission.units(unit, at(0.0, 0.0, 3000.0));
        mission.script::<SurfaceGroup>(target.0).overrides = vec![Override::Unarmed];
        mission.spawn(flight).orders = vec![order(Task::Attack { group: target }, Engage::Never)];
    })
}

/// The unit's health when the first missile has gone, and the frames until then.
fn after_first_missile(frames: &[Frame]) -> (f64, &[Frame]) {
    let first = frames.iter().find_map(|frame| frame.shots_of(WeaponKind::Missile).next()).unwrap().id;
    let last =
        frames.iter().rposition(|frame| frame.shots_of(WeaponKind::Missile).any(|one| one.id == first));
    let until = &frames[..last.unwrap() + 2];
    (until.last().unwrap().aircraft[2].health, until)
}

#[test]
fn a_radar_that_is_turned_off_is_missed_from_afar_and_cannot_be_locked_until_it_is_on_again() {
    let defence = DEFENCE.replace("OFF", "15");
    let edit = ("units/early-warning-radar.ron", "version: 1,", defence.as_str());
    let [undefended, defended] =
        [&[][..], &[edit]].map(|edits| attack(("jet", "Radars"), "early-warning-radar", edits, 45.0));
    assert_eq!([&undefended, &defended].map(|frames| after_first_missile(frames).0), [0.0, 1.0]);
    let is_off =
        |frame: &&Frame| frame.aircraft[1].instruments.shot == Some(crate::frame::ShotAdvice::RadarOff);
    let off = Vec::from_iter(defended.iter().skip_while(|frame| !is_off(frame)).take_while(is_off));
    assert!((off.len() as f64 * TICK - 15.0).abs() < 0.2, "{} ticks", off.len());
    // An AI's seeker keeps step with its decisions.
    assert!(off[7..].iter().all(|frame| !frame.aircraft[1].instruments.locked));
}

#[test]
fn flares_save_a_tank_and_a_ship_only_from_a_missile_that_takes_them() {
    let defence = DEFENCE.replace("OFF", "0");
    for (aircraft, unit, weapon) in [
        (("attacker", "Armour"), "tank", "ground-missile"),
        (("jet", "Ships"), "warship", "anti-ship-missile"),
    ] {
        let files = [format!("units/{unit}.ron"), format!("weapons/{weapon}.ron")];
        let is_unhurt = ["flare_chance: 0,", "flare_chance: 1,"].map(|chance| {
            let edits = [(&*files[0], "version: 1,", &*defence), (&*files[1], "flare_chance: 0,", chance)];
            let frames = attack(aircraft, unit, &edits, 60.0);
            let (health, until) = after_first_missile(&frames);
            assert!(until.iter().any(|frame| frame.shots_of(WeaponKind::Flare).count() > 0), "{unit}");
            health == 1.0
        });
        assert_eq!(is_unhurt, [false, true], "{unit}");
    }
}

#[test]
fn a_defence_that_could_do_nothing_is_refused_by_name() {
    for (file, old, new, cause) in [
        ("units/tank.ron", "version: 1,", &*DEFENCE.replace("OFF", "5"), "needs a `radar` to turn off"),
        ("weapons/guided-bomb.ron", "flare_chance: 0,", "flare_chance: 0.5,", "a bomb cannot turn"),
    ] {
        let scratch = Scratch::for_combat();
        let line = scratch.edit(file, old, new);
        let said = Library::load(&scratch.data).unwrap_err().to_string();
        let file = file.replace('/', std::path::MAIN_SEPARATOR_STR);
        assert!(said.contains(&format!("{file}:{line}:")) && said.contains(cause), "{said}");
    }
}
