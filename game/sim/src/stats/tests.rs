use super::*;
use crate::{
    files::{Faults, write_atomically},
    testing::Scratch,
};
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
        (FIGHTER, "11000", "9\u{a0}500", "did you mean 9500?"),
        (FIGHTER, "mass_kg: 11000,", "mass_kg: 11000, mass_kg: 9,", "given twice; remove one"),
        (FIGHTER, "(14, 1.12)", "(14, 1.12", "not closed; add its `)`"),
        (FIGHTER, "[(-0.6, 0.3, 3.5)]", "[(-0.6, 0.3, 3.5)", "not closed; add its `]`"),
        (FIGHTER, "engine: (", "engine: ( more: (", "not closed"),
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

/// One text as many programs and people would save it.
fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf_16 = |text: &str, big_endian| {
        Vec::from_iter(text.encode_utf16().flat_map(if big_endian {
            u16::to_be_bytes
        } else {
            u16::to_le_bytes
        }))
    };
    let (marked, windows) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    let mut lines = Vec::from_iter(text.lines());
    let first = lines.iter().position(|line| line.contains("version:")).unwrap();
    lines.swap(first, first + 2);
    let plain = [
        marked.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        windows.replacen("\r\n", "\r", 5),
        text.replace("    ", "\t"),
        text.replace(' ', "\u{a0}"),
        text.to_uppercase(),
        text.replace("_m: ", "_m /* a: ) /* b */ */ : // \" (\n"),
        format!("{text}// the end"),
        text.replace("11000", "11000.0"),
        lines.join("\n"),
    ];
    let wide = [
        utf_16(&marked, false),
        utf_16(&marked, true),
        utf_16(&windows, false),
        [&b"// \x93caf\xe9\x94 \xb0\r\n"[..], windows.as_bytes()].concat(),
        utf_16(&windows, true),
    ];
    plain.map(String::into_bytes).into_iter().chain(wide).collect()
}

#[test]
fn however_a_file_is_saved_it_means_the_same_and_the_tuner_saves_it_that_way() {
    let scratch = Scratch::new();
    for file in [FIGHTER, "aircraft/shuttle.ron"] {
        let path = scratch.data.path().join(file);
        let original = Draft::read(&path).unwrap();
        for (way, bytes) in as_people_save(original.text()).into_iter().enumerate() {
            fs::write(&path, &bytes).unwrap();
            let (draft, loaded) = (
                Draft::read(&path).unwrap_or_else(|faults| panic!("{way}: {faults}")),
                Library::load(&scratch.data).unwrap(),
            );
            assert!(draft.fields() == original.fields() && loaded.aircraft("Fighter").is_ok(), "{way}");
            let radius = &original.fields().iter().find(|field| field.path == "radius_m").unwrap().value;
            assert!(
                draft
                    .with("radius_m", &Value::Number(7.25))
                    .unwrap()
                    .with("radius_m", radius)
                    .unwrap()
                    .bytes()
                    == bytes,
                "{way}"
            );
        }
    }
}

#[test]
fn a_stray_byte_in_a_comment_of_a_utf_8_file_does_no_harm() {
    let path = crate::testing::frozen().path().join(FIGHTER);
    let clean = Draft::read(&path).unwrap();
    for mark in ["", "\u{feff}"] {
        let mixed = [mark.as_bytes(), clean.text().replace(' ', "\u{a0}").as_bytes(), b"// caf\xe9"].concat();
        assert_eq!(Draft::new(&path, mixed).unwrap().fields(), clean.fields());
    }
}

/// `text` with each block that follows `opening`, at the top level, put between `before` and `after`.
fn wrap_blocks(text: &str, opening: &[&str], before: &str, after: &str) -> String {
    let mut is_inside = false;
    let wrapped = text.lines().map(|line| {
        match opening.iter().find(|start| line.starts_with(&format!("    {start}("))) {
            Some(start) => {
                is_inside = true;
                line.replacen(&format!("{start}("), &format!("{start}{before}("), 1)
            }
            None if line.starts_with("    )") && std::mem::take(&mut is_inside) => {
                line.replacen(')', &format!("){after}"), 1)
            }
            None => line.into(),
        }
    });
    Vec::from_iter(wrapped).join("\n")
}

/// One text in the spellings that RON's grammar allows.
fn as_ron_allows(text: &str) -> Vec<String> {
    let optional = ["gun: ", "missiles: ", "flares: ", "gear: "];
    let variants = ["flight: Aerodynamic", "mind: Ace", "kind: Missile"];
    let named = |text: &str, name: &str| format!("\n{text}").replacen("\n(", &format!("\n{name}("), 1);
    let both = |some, variant, after| {
        wrap_blocks(&wrap_blocks(text, &optional, some, after), &variants, variant, after)
    };
    vec![
        both("Some(", "(", ")"),
        both("Some ( /* ) */ ", "( ", " , // (\n)"),
        named(&both("Some(Rack", "(Numbers", ",)"), "Stats"),
        named(&wrap_blocks(text, &optional, "Rack", ""), "AircraftStats"),
        named(&text.replace("prefab: \"", "prefab: r\""), "Jet "),
        format!(
            "#![enable(implicit_some)]\n#![enable(unwrap_newtypes, unwrap_variant_newtypes,)]\n{}",
            both("Some(", "(", ")")
        ),
        format!(
            "#![type = \"a::B<[u8]>\"]\n#![schema = \"./a//b\"]\n#![enable(explicit_struct_names)]\n{}",
            named(text, "Stats")
        ),
        text.replace(")]", ",),]")
            .replace("engine_sound: \"propeller\"", "engine_sound: Some(r#\"propeller\"#,)"),
    ]
}

#[test]
fn every_spelling_that_ron_allows_means_the_same_to_the_game_and_the_tuner() {
    let scratch = Scratch::new();
    let library = Library::load(&scratch.data).unwrap();
    for file in [FIGHTER, "aircraft/warbird.ron", "pilots/ace.ron", "weapons/heatseeker.ron"] {
        let path = scratch.data.path().join(file);
        let clean = Draft::read(&path).unwrap();
        for text in as_ron_allows(clean.text()).into_iter().filter(|text| text.trim() != clean.text().trim())
        {
            fs::write(&path, &text).unwrap();
            assert_eq!(
                Library::load(&scratch.data).unwrap_or_else(|faults| panic!("{faults}\n{text}")),
                library
            );
            let draft = Draft::read(&path).unwrap();
            for field in clean.fields() {
                let value = match field.value {
                    Value::Number(number) => Value::Number(number + 0.125),
                    Value::Count(count) => Value::Count(count + 1),
                    Value::Curve(_) => Value::Curve(Curve(vec![(0.0, 0.0), (9.0, 1.0)])),
                };
                let [own, other] = [&draft, &clean].map(|draft| draft.with(&field.path, &value).unwrap());
                assert_eq!(own.fields(), other.fields(), "{text}");
            }
        }
    }
}

#[test]
fn a_fault_inside_some_keeps_its_line() {
    let scratch = Scratch::new();
    let path = scratch.data.path().join(FIGHTER);
    fs::write(&path, wrap_blocks(&fs::read_to_string(&path).unwrap(), &["flares: "], "Some(\nRack", "\n)"))
        .unwrap();
    for (old, new) in [("burn_s: ", "burn_s: -"), ("burn_s: -", "burns: ")] {
        let line = scratch.edit(FIGHTER, old, new);
        assert_eq!(Library::load(&scratch.data).unwrap_err().0[0].line, Some(line));
    }
}

#[test]
fn an_empty_huge_or_bottomless_file_is_refused_and_blocks_only_what_uses_it() {
    let scratch = Scratch::new();
    for (text, words) in [
        ("// nothing\n".into(), "empty"),
        (" ".repeat(2 << 20), "the limit is 1 MB"),
        ("(".repeat(100_000), "not closed"),
    ] {
        fs::write(scratch.data.path().join("weapons/cannon.ron"), text).unwrap();
        let (library, warnings) = Library::load_what_works(&scratch.data);
        let refusal = library.aircraft("fighter").unwrap_err();
        assert!(
            warnings.len() == 1
                && refusal.contains("cannon.ron")
                && refusal.contains(words)
                && library.aircraft("shuttle").is_ok(),
            "{refusal}"
        );
    }
}

#[test]
fn the_watcher_rides_out_a_save_by_renaming_a_half_written_file_and_backups() {
    let scratch = Scratch::new();
    let (mut watcher, path) = (Watcher::new(scratch.data.clone()), scratch.data.path().join(FIGHTER));
    let new = fs::read_to_string(&path).unwrap().replace("11000", "9000");
    let mut look =
        || (watcher.poll(), watcher.library().aircraft("fighter").unwrap().mass_kg, watcher.faults().len());
    ["fighter.ron.bak", ".fighter.ron.swp", "._fighter.ron", "#fighter.ron#"]
        .into_iter()
        .for_each(|name| fs::write(path.with_file_name(name), "junk").unwrap());
    fs::rename(&path, path.with_extension("ron~")).unwrap();
    assert_eq!(look(), (true, 11000.0, 0));
    fs::write(&path, &new[..new.len() / 2]).unwrap();
    assert_eq!(look(), (true, 11000.0, 1));
    write_atomically(&path, new.as_bytes()).unwrap();
    assert_eq!(look(), (true, 9000.0, 0));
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

#[cfg(target_os = "linux")]
#[test]
fn two_files_of_one_name_are_refused() {
    let scratch = Scratch::new();
    fs::copy(scratch.data.path().join(FIGHTER), scratch.data.path().join("aircraft/fighter.RON")).unwrap();
    assert!(Library::load(&scratch.data).unwrap_err().0[0].cause.contains("has the same name"));
}

#[test]
fn a_missile_rack_with_no_hardpoints_is_refused() {
    let data = crate::testing::frozen();
    let tweak = Tweak { file: "fighter".into(), field: "hardpoints_m".into(), value: "[]".into() };
    let Faults(faults) = crate::testing::library().tweaked(&data, &[tweak]).err().unwrap();
    assert!(faults[0].cause.contains("write `missiles: None`"), "{faults:?}");
}
