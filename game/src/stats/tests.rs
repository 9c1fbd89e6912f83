use super::{fields::fields, outline::Outline, *};
use crate::testing::{Scratch, library, shipped};
use fyrox::core::reflect::Reflect;
use std::fs;

const FIGHTER: &str = "aircraft/fighter.ron";

/// The one fault that an edit causes. It must be on the edited line.
fn fault_from(file: &str, old: &str, new: &str) -> String {
    let scratch = Scratch::new();
    let line = scratch.edit(file, old, new);
    let Faults(faults) = Library::load(&scratch.data).unwrap_err();
    assert_eq!(faults.len(), 1, "{faults:?}");
    assert_eq!(
        (&faults[0].file, faults[0].line),
        (&scratch.data.path().join(file), Some(line)),
        "{}",
        faults[0]
    );
    faults[0].cause.clone()
}

#[test]
fn each_kind_of_mistake_is_named_with_its_file_and_line() {
    for (file, old, new, expected) in [
        (FIGHTER, "mass_kg: 11000", "mass_kg: heavy", "expected a number"),
        (FIGHTER, "mass_kg: 11000", "mass_kg = 11000", "expected `:`"),
        (FIGHTER, "mass_kg: 11000,", "mass_kg: 11000", "comma"),
        (FIGHTER, "max_g: 9", "max_g: 7,5", "did you mean 7.5?"),
        (FIGHTER, "parasitic: 0.022", "parasitic: 0,022", "did you mean 0.022?"),
        (FIGHTER, "11000", "11,000", "did you mean 11000?"),
        (FIGHTER, "11000", "11 000", "did you mean 11000?"),
        (FIGHTER, "11000", "11000kg", "write 11000 without `kg`"),
        (FIGHTER, "11000", "20", "under 2 kg for each square metre"),
        (FIGHTER, "rounds: 500", "rounds: 500.5", "a whole number"),
        (FIGHTER, "\"cannon\"", "cannon", "a name in quotes"),
        (FIGHTER, "\"cannon\"", "“cannon”", "curly"),
        (FIGHTER, "mass_kg", "mas_kg", "unknown field `mas_kg`; did you mean `mass_kg`?"),
        (FIGHTER, "mass_kg: 11000", "mass_kg: -5", "`mass_kg` is -5, outside its range of 1 to 500000"),
        (FIGHTER, "max_g: 9", "max_g: NaN", "`flight.handling.max_g` is NaN, which is not a finite number"),
        (FIGHTER, "(14, 1.12)", "(14, inf)", "not a finite number"),
        (FIGHTER, "(14, 1.12)", "(24, 1.12)", "rising order"),
        (FIGHTER, "(-0.6, 0.3, 3.5)", "(-0.6, 300, 3.5)", "`gun.muzzles_m.0.1` is 300"),
        (FIGHTER, "[(-0.6, 0.3, 3.5)]", "[]", "the gun cannot fire"),
        (FIGHTER, "Aerodynamic(", "Aerodynamik(", "did you mean `Aerodynamic`?"),
        (FIGHTER, "\"cannon\"", "\"canon\"", "there is no file weapons/canon.ron; did you mean `cannon`?"),
        (FIGHTER, "\"cannon\"", "\"heatseeker\"", "is not a cannon"),
        (FIGHTER, "\"fighter\"", "\"../fighter\"", "there is no file prefabs/"),
        (FIGHTER, "version: 1", "version: 7", "format version 7"),
        ("weapons/heatseeker.ron", "lock_angle_deg: 45", "lock_angle_deg: 450", "outside its range"),
        ("weapons/heatseeker.ron", "blast_radius_m: ", "blast_radius_m: 0.", "less than `fuse_radius_m`"),
        ("pilots/veteran.ron", "stick_per_s: 5", "stick_per_s: 0", "`mind.steering.stick_per_s` is 0"),
    ] {
        let cause = fault_from(file, old, new);
        assert!(cause.contains(expected), "{new}: {cause}");
    }
}

#[test]
fn a_missing_field_is_named_where_its_block_begins() {
    let scratch = Scratch::new();
    let block = scratch.edit(FIGHTER, "engine: (", "engine: (");
    scratch.edit(FIGHTER, "spool_s", "// spool_s");
    let Faults(faults) = Library::load(&scratch.data).unwrap_err();
    assert_eq!(
        (&*faults[0].cause, faults[0].line),
        ("missing field `spool_s` in `flight.engine`", Some(block))
    );
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let scratch = Scratch::new();
    let path = scratch.data.path().join(FIGHTER);
    fs::write(&path, format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n")))
        .unwrap();
    assert_eq!(Library::load(&scratch.data).unwrap(), library());
}

#[test]
fn the_watcher_takes_good_edits_and_keeps_the_last_good_values_through_bad_ones() {
    let scratch = Scratch::new();
    let mut watcher = Watcher::new(scratch.data.clone());
    assert!(!watcher.poll());
    for (old, new, mass_kg, faults) in
        [("11000", "12000", 12000.0, 0), ("12000", "oops", 12000.0, 1), ("oops", "9000", 9000.0, 0)]
    {
        scratch.edit(FIGHTER, old, new);
        assert!(watcher.poll());
        assert_eq!(
            (watcher.library().aircraft("fighter").unwrap().mass_kg, watcher.faults().len()),
            (mass_kg, faults)
        );
    }
}

#[test]
fn a_new_file_is_a_new_aircraft() {
    let scratch = Scratch::new();
    fs::copy(scratch.data.path().join(FIGHTER), scratch.data.path().join("aircraft/copy.ron")).unwrap();
    assert!(Library::load(&scratch.data).unwrap().aircraft("copy").is_ok());
}

#[test]
fn every_shipped_number_has_a_range_and_its_help_as_a_comment() {
    fn check<T: StatFile>() {
        for (_, path) in shipped().list(T::FOLDER, "ron") {
            let text = fs::read_to_string(&path).unwrap();
            for field in fields(&T::parse(&path, &text).unwrap() as &dyn Reflect) {
                let line = Outline::of(&text).line(&field.path).unwrap();
                let mut nearby = text.lines().skip(line - 2).take(2);
                assert!(
                    !field.help.is_empty() && nearby.any(|line| line.ends_with(&field.help)),
                    "{path:?}: {field:?}"
                );
                assert!(*field.range.start() > f64::MIN && *field.range.end() < f64::MAX, "{field:?}");
            }
        }
    }
    check::<AircraftStats>();
    check::<WeaponStats>();
    check::<PilotStats>();
    check::<UnitStats>();
}

#[cfg(target_os = "linux")]
#[test]
fn two_files_of_one_name_are_refused() {
    let scratch = Scratch::new();
    fs::copy(scratch.data.path().join(FIGHTER), scratch.data.path().join("aircraft/fighter.RON")).unwrap();
    assert!(Library::load(&scratch.data).unwrap_err().0[0].cause.contains("has the same name"));
}
