//! Bundles, between two designers who have each changed the same files.

use super::{boresight, frozen::Scratch};
use serde_json::Value;
use std::{
    fs,
    io::{Read, Write},
    path::Path,
};
use tempfile::TempDir;

fn succeeds(args: &str, data: &Path) -> (String, String) {
    let (status, output, errors) = boresight(args, Some(data));
    assert_eq!(status, 0, "{args}: {output}{errors}");
    (output, errors)
}

fn hash(mission: &str, data: &Path) -> Value {
    let (output, _) = succeeds(&format!("simulate {mission} --time-limit 25 --json"), data);
    serde_json::from_str::<Value>(&output).unwrap()["runs"][0]["state_hash"].clone()
}

/// A friend's mission, `raid`, which is the strike with a heavier fighter, another bomb, another model and another sound.
struct Gift {
    bundle: String,
    /// How it plays at home.
    hash: Value,
    _folder: TempDir,
}

impl Gift {
    fn new() -> Self {
        let (friend, folder) = (Scratch::new(), tempfile::tempdir().unwrap());
        let path = |file| friend.data.path().join(file);
        friend.edit("aircraft/fighter.ron", "mass_kg: 11000", "mass_kg: 14000");
        friend.edit("aircraft/fighter.ron", "radius_m:", "engine_sound: Some(\"jet\"), radius_m:");
        friend.edit("weapons/bomb.ron", "(", "( // mine\n");
        for (from, to) in [
            ("missions/strike.rgs", "missions/raid.rgs"),
            ("models/warbird.glb", "models/fighter.glb"),
            ("sounds/rotors.wav", "sounds/jet.wav"),
        ] {
            fs::copy(path(from), path(to)).unwrap();
        }
        let bundle = folder.path().join("raid.bundle").display().to_string();
        succeeds(&format!("export raid {bundle}"), friend.data.path());
        Self { bundle, hash: hash("raid", friend.data.path()), _folder: folder }
    }

    /// Changes one file in it.
    fn spoil(&self, file: &str, change: impl Fn(String) -> String) {
        let mut old = zip::ZipArchive::new(std::io::Cursor::new(fs::read(&self.bundle).unwrap())).unwrap();
        let mut new = zip::ZipWriter::new(fs::File::create(&self.bundle).unwrap());
        for index in 0..old.len() {
            let (mut entry, mut text) = (old.by_index(index).unwrap(), String::new());
            if entry.name() == file {
                entry.read_to_string(&mut text).unwrap();
                new.start_file(file, zip::write::SimpleFileOptions::default()).unwrap();
                new.write_all(change(text).as_bytes()).unwrap();
            } else {
                new.raw_copy_file(entry).unwrap();
            }
        }
        new.finish().unwrap();
    }
}

#[test]
fn export_and_then_import_gives_the_same_run() {
    let scratch = Scratch::new();
    for mission in ["escort", "canyon", "shuttle-storm"] {
        let folder = tempfile::tempdir().unwrap();
        let (bundle, data) =
            (folder.path().join("m.bundle").display().to_string(), folder.path().join("data"));
        fs::create_dir_all(data.join("aircraft")).unwrap();
        succeeds(&format!("export {mission} {bundle}"), scratch.data.path());
        succeeds(&format!("import {bundle}"), &data);
        assert_eq!(hash(mission, &data), hash(mission, scratch.data.path()), "{mission}");
    }
}

#[test]
fn imported_apart_both_play_as_their_authors_meant_and_a_second_import_adds_nothing() {
    let (gift, mine) = (Gift::new(), Scratch::new());
    let (data, before, own_hash) = (mine.data.path(), mine.contents(), hash("strike", mine.data.path()));
    let (output, _) = succeeds(&format!("import {} --apart", gift.bundle), data);
    assert!(
        output.contains("aircraft/fighter.ron is aircraft/fighter-raid.ron") && !output.contains("veteran"),
        "{output}"
    );
    assert!(gift.hash != own_hash && hash("raid", data) == gift.hash && hash("strike", data) == own_hash);
    let after = mine.contents();
    assert!(
        before.iter().all(|(file, bytes)| after[file] == *bytes)
            && succeeds("check", data).0.contains("0 errors, 0 warnings")
    );

    // What it needs shows which model and which sound it has been given.
    let again = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    succeeds(&format!("export raid {}", again.display()), data);
    let needs = zip::ZipArchive::new(fs::File::open(&again).unwrap()).unwrap();
    let has = |file| needs.index_for_name(file).is_some();
    assert!(
        has("models/fighter-raid.glb")
            && has("sounds/jet-raid.wav")
            && has("weapons/bomb-raid.ron")
            && !has("models/fighter.glb")
    );

    succeeds(&format!("import {} --apart", gift.bundle), data);
    assert!(mine.contents() == after);
    gift.spoil("aircraft/fighter.ron", |text| text.replace("14000", "9000"));
    assert!(succeeds(&format!("import {} --apart", gift.bundle), data).0.contains("The mission `raid-3`"));
    assert_eq!(hash("raid", data), gift.hash);
}

#[test]
fn keep_and_replace_say_which_missions_they_change() {
    let gift = Gift::new();
    let warnings = |flag| succeeds(&format!("import {} {flag}", gift.bundle), Scratch::new().data.path()).1;
    assert!(
        warnings("--keep").contains("fighter.ron: yours was kept, so the imported mission does not play as")
    );
    let replaced = warnings("--replace");
    let fighter = replaced.lines().find(|line| line.contains("fighter.ron")).unwrap();
    assert!(fighter.contains("`duel`") && !fighter.contains("shuttle"), "{fighter}");
}

#[test]
fn a_bundle_that_fails_its_check_or_would_break_the_folder_writes_nothing() {
    type Change = fn(String) -> String;
    let cases: [(&str, Change, &str); 3] = [
        ("aircraft/fighter.ron", |text| text.replace("version: 1", "version: 99"), "format version 99"),
        ("missions/raid.rgs", |text| text[..text.len() / 2].into(), "cut short"),
        (
            "pilots/veteran.ron",
            |_| include_str!("../fixtures/1/data/pilots/swarmer.ron").into(),
            "cannot fly",
        ),
    ];
    for (file, change, words) in cases {
        let (gift, mine) = (Gift::new(), Scratch::new());
        gift.spoil(file, change);
        let before = mine.contents();
        for flag in ["--replace", "--apart"] {
            let (status, _, errors) =
                boresight(&format!("import {} {flag}", gift.bundle), Some(mine.data.path()));
            assert!(
                status == 1 && errors.contains(words) && errors.contains("nothing was written"),
                "{errors}"
            );
        }
        assert!(mine.contents() == before);
    }
}

#[test]
fn a_fault_that_the_folder_has_already_does_not_stop_an_import() {
    let (gift, mine) = (Gift::new(), Scratch::new());
    mine.edit("aircraft/shuttle.ron", "mass_kg", "mas_kg");
    succeeds(&format!("import {} --apart", gift.bundle), mine.data.path());
}

#[test]
fn a_bundle_is_a_mission_to_every_command_and_nothing_is_written() {
    let (gift, mine) = (Gift::new(), Scratch::new());
    let (data, before) = (mine.data.path(), mine.contents());
    assert_eq!(hash(&gift.bundle, data), gift.hash);
    succeeds(&format!("simulate {} --red warbird:ace --time-limit 1", gift.bundle), data);
    succeeds(&format!("export {0} {0}", gift.bundle), data);
    assert!(succeeds(&format!("check {}", gift.bundle), data).0.contains("0 errors"));
    #[cfg(target_os = "linux")]
    assert!(boresight(&format!("play {}", gift.bundle), Some(data)).2.contains("no display"));
    gift.spoil("aircraft/fighter.ron", |text| text.replace("mass_kg", "mas_kg"));
    let (status, output, _) = boresight(&format!("check {}", gift.bundle), Some(data));
    let place = Path::new(&gift.bundle).join("aircraft").join("fighter.ron");
    assert!(
        status == 1 && output.contains(&format!("error: {}:", place.display())) && mine.contents() == before,
        "{output}"
    );
}

#[test]
fn a_bundle_of_version_1_goes_into_the_shipped_data_with_no_clash() {
    let folder = tempfile::tempdir().unwrap();
    let (data, bundle) =
        (folder.path().join("data"), crate::frozen::checkout().join("game/tests/fixtures/1/strike.bundle"));
    assert_eq!(boresight(&format!("init {}", data.display()), None).0, 0);
    let fighter = fs::read(data.join("aircraft/fighter.ron")).unwrap();
    succeeds(&format!("import {}", bundle.display()), &data);
    assert_eq!(fs::read(data.join("aircraft/fighter.ron")).unwrap(), fighter);
}

#[test]
fn a_bundle_carries_the_weapons_of_every_loadout() {
    let (theirs, mine) = (Scratch::for_combat(), Scratch::new());
    let [fighter, jet] =
        ["fighter", "jet"].map(|name| theirs.data.path().join(format!("aircraft/{name}.ron")));
    fs::copy(jet, fighter).unwrap();
    let bundle = theirs.data.path().join("duel.bundle");
    succeeds(&format!("export duel {}", bundle.display()), theirs.data.path());
    succeeds(&format!("import {} --replace", bundle.display()), mine.data.path());
    assert!(
        succeeds("simulate duel --loadout radars --time-limit 1", mine.data.path()).0.contains("timeout")
    );
}
