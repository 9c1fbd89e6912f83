use super::*;
use crate::testing::{Scratch, frozen};
use boresight_sim::files::{DataFolder, Faults};
use std::{
    fs,
    io::{Cursor, Write},
};

fn zipped(manifest: &str, extra: &str) -> Result<Bundle, String> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [(MANIFEST, manifest), ("missions/m.rgs", "scene"), (extra, "theirs")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    Bundle::from_bytes("m.bundle".as_ref(), zip.finish().unwrap().get_ref()).map_err(|fault| fault.cause)
}

impl Bundle {
    fn import(&self, data: &DataFolder, clash: Clash) -> Result<Vec<std::path::PathBuf>, Faults> {
        Ok(self.plan(data, clash)?.land(data)?)
    }
}

fn holding(extra: &str) -> Result<Bundle, String> {
    zipped(r#"(version: 1, mission: "m")"#, extra)
}

#[test]
fn an_exported_mission_passes_its_check_in_an_empty_data_folder() {
    boresight_sim::scene::route_engine_log();
    for name in ["strike", "canyon"] {
        let folder = tempfile::tempdir().unwrap();
        let (file, data) = (folder.path().join("m.bundle"), folder.path().join("d é"));
        export_mission(&frozen(), &frozen().mission(name.as_ref()).unwrap(), &file).unwrap();
        fs::create_dir_all(data.join("aircraft")).unwrap();
        let (data, bundle) = (DataFolder::find(Some(&data)).unwrap(), Bundle::read(&file).unwrap());
        assert!(
            !bundle.import(&data, Clash::Refuse).unwrap().is_empty()
                && bundle.import(&data, Clash::Refuse).unwrap().is_empty()
        );
        let simulator = boresight_sim::simulate::Simulator::new(
            &data,
            &boresight_sim::stats::Library::load(&data).unwrap().into(),
        )
        .unwrap();
        let level = simulator
            .load(&boresight_sim::scene::SceneFile::read(&data.mission(name.as_ref()).unwrap()).unwrap())
            .unwrap();
        assert!(level.warnings.is_empty() && !data.path().join("aircraft/shuttle.ron").exists());
    }
}

#[test]
fn an_import_takes_on_the_ids_that_the_data_folder_has_given_its_own_files() {
    let (scratch, folder) = (Scratch::new(), tempfile::tempdir().unwrap());
    let (file, read) = (folder.path().join("m.bundle"), |name: &str| {
        fs::read_to_string(scratch.data.path().join(name)).unwrap()
    });
    export_mission(&frozen(), &frozen().mission("duel".as_ref()).unwrap(), &file).unwrap();
    let (theirs, mine) = (
        read("models/fighter.glb.meta").split('"').nth(1).unwrap().to_owned(),
        "11111111-2222-4333-8444-555555555555",
    );
    scratch.edit("models/fighter.glb.meta", &theirs, mine);
    fs::remove_file(scratch.data.path().join("prefabs/fighter.rgs")).unwrap();
    Bundle::read(&file).unwrap().import(&scratch.data, Clash::Refuse).unwrap();
    assert!(
        ["models/fighter.glb.meta", "prefabs/fighter.rgs"]
            .map(read)
            .iter()
            .all(|text| text.contains(mine) && !text.contains(&theirs))
    );
}

#[test]
fn a_name_that_could_lead_out_of_the_data_folder_is_refused() {
    for name in [
        "../x.ron",
        "/tmp/x.ron",
        "aircraft/../../x.ron",
        "aircraft/..\\..\\x.ron",
        "C:/x.ron",
        "campaign.ron",
        ".git/x.ron",
        "aircraft/run.sh",
        "aircraft/NUL.ron",
        "missions/M.rgs",
    ] {
        assert!(holding(name).is_err_and(|cause| cause.contains("is refused")), "{name}");
    }
    assert!(
        zipped(r#"(version: 2, mission: "m", more: 1)"#, "a/b.ron").unwrap_err().contains("format version 2")
    );
}

#[test]
fn a_file_that_differs_is_replaced_only_when_asked_and_then_kept_beside() {
    let (scratch, bundle) = (Scratch::new(), holding("aircraft/fighter.ron").unwrap());
    let read = |name: &str| fs::read_to_string(scratch.data.path().join(name)).ok();
    let mine = read("aircraft/fighter.ron");
    assert!(bundle.import(&scratch.data, Clash::Refuse).is_err() && read("missions/m.rgs").is_none());
    bundle.import(&scratch.data, Clash::Keep).unwrap();
    assert!(read("aircraft/fighter.ron") == mine && read("missions/m.rgs").is_some());
    bundle.import(&scratch.data, Clash::Replace).unwrap();
    assert_eq!(
        (read("aircraft/fighter.ron"), read("aircraft/fighter.ron.1.bak")),
        (Some("theirs".into()), mine)
    );
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    let (scratch, outside) = (Scratch::new(), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(outside.path(), scratch.data.path().join("linked")).unwrap();
    assert!(holding("linked/x.ron").unwrap().import(&scratch.data, Clash::Replace).is_err());
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
}

#[test]
fn an_import_that_cannot_finish_takes_back_what_it_wrote() {
    let (scratch, bundle) = (Scratch::new(), holding("aircraft/fighter.ron").unwrap());
    // The mission is written last, and a folder is in its way.
    fs::create_dir(scratch.data.path().join("missions/m.rgs")).unwrap();
    let before = scratch.contents();
    assert!(bundle.import(&scratch.data, Clash::Replace).is_err());
    assert!(holding("new/deep/a.ron").unwrap().import(&scratch.data, Clash::Replace).is_err());
    assert!(scratch.contents() == before && !scratch.data.path().join("new").exists());
}

#[test]
fn a_name_in_another_letter_case_is_the_same_file() {
    for name in ["aircraft/Fighter.ron", "AIRCRAFT/fighter.RON"] {
        let (scratch, bundle) = (Scratch::new(), holding(name).unwrap());
        assert!(bundle.import(&scratch.data, Clash::Refuse).is_err());
        let written = bundle.import(&scratch.data, Clash::Replace).unwrap();
        assert_eq!(
            written,
            ["aircraft/fighter.ron", "missions/m.rgs"].map(|file| scratch.data.path().join(file))
        );
    }
}

#[test]
fn a_file_that_windows_has_saved_again_is_no_clash() {
    let scratch = Scratch::new();
    let text = fs::read_to_string(scratch.data.path().join("pilots/ace.ron")).unwrap();
    let mut bundle = holding("a/b.ron").unwrap();
    bundle.files.insert("pilots/ace.ron".into(), format!("\u{feff}{}", text.replace('\n', "\r\n")).into());
    assert_eq!(bundle.import(&scratch.data, Clash::Refuse).unwrap().len(), 2);
}

#[test]
fn a_model_whose_buffer_goes_apart_finds_it() {
    let (scratch, mut bundle) = (Scratch::new(), holding("parts/a b.bin").unwrap());
    boresight_sim::files::write_atomically(&scratch.data.path().join("parts/a b.bin"), b"mine").unwrap();
    bundle.files.insert("models/jet.gltf".into(), br#"{"buffers":[{"uri":"../parts/a%20b.bin"}]}"#.into());
    bundle.import(&scratch.data, Clash::Apart).unwrap();
    let read = |file| fs::read_to_string(scratch.data.path().join(file)).unwrap();
    assert_eq!(
        ["models/jet.gltf", "parts/a b-m.bin", "parts/a b.bin"].map(read),
        [r#"{"buffers":[{"uri":"../parts/a%20b-m.bin"}]}"#, "theirs", "mine"]
    );
}

#[test]
fn a_bare_model_is_not_hidden_by_a_prefab_of_its_name() {
    let (scratch, mut bundle) = (Scratch::new(), holding("models/Bomber.gltf").unwrap());
    bundle.files.insert("units/hulk.ron".into(), br#"(prefab: "bomber") // "bomber""#.into());
    bundle.import(&scratch.data, Clash::Refuse).unwrap();
    assert_eq!(
        fs::read_to_string(scratch.data.path().join("units/hulk.ron")).unwrap(),
        r#"(prefab: "Bomber-m") // "bomber""#
    );
    assert!(scratch.data.prefab("Bomber-m").unwrap().ends_with("models/Bomber-m.gltf"));
}

#[test]
fn a_trial_has_every_file_that_a_scene_can_use() {
    let (scratch, files) = (Scratch::new(), ["sign.bmp", "sign.bmp.meta", "sign.bmp.options", "notes.txt"]);
    files.into_iter().for_each(|file| fs::write(scratch.data.path().join(file), "x").unwrap());
    let plan = holding("a/b.ron").unwrap().plan(&scratch.data, Clash::Refuse).unwrap();
    let trial = TrialFolder::after(&plan, "m.bundle".as_ref(), &scratch.data).unwrap();
    assert_eq!(files.map(|file| trial.data.path().join(file).exists()), [true, true, true, false]);
}

#[test]
fn a_stat_file_from_before_a_field_was_added_is_the_same_as_one_with_its_default() {
    for (lowest_m, is_same) in [(50, true), (51, false)] {
        let (scratch, mut bundle) = (Scratch::new(), holding("pilots/veteran.ron").unwrap());
        let path = scratch.data.path().join("pilots/veteran.ron");
        let old = fs::read_to_string(&path).unwrap();
        fs::write(&path, old.replace("variety_deg", &format!("lowest_m: {lowest_m}, variety_deg"))).unwrap();
        bundle.files.insert("pilots/veteran.ron".into(), old.into_bytes());
        assert_eq!(bundle.import(&scratch.data, Clash::Refuse).is_ok(), is_same);
    }
}

#[test]
fn a_bundle_carries_a_models_textures_and_effects_and_keeps_them_apart_from_others_of_their_names() {
    use crate::testing::model_file::{as_glb, picture, textured_square};
    use boresight_sim::{
        files::write_atomically,
        scene::{ModelFile, route_engine_log},
        stats::Library,
    };
    route_engine_log();
    let [theirs, mine] = [("7", picture()), ("3", b"mine".into())].map(|(count, picture)| {
        let scratch = Scratch::new();
        for (file, bytes) in [
            ("models/fighter.glb", as_glb(&textured_square("../skins/blue%20jet.png"))),
            ("skins/blue jet.png", picture),
            ("effects/steam.ron", format!("(version: 1, particles: [(count: {count})])").into()),
        ] {
            write_atomically(&scratch.data.path().join(file), &bytes).unwrap();
        }
        scratch.edit("aircraft/fighter.ron", "mass_kg:", "effects: (smoke: \"steam\"), mass_kg:");
        scratch
    });
    let file = theirs.data.path().join("m.bundle");
    export_mission(&theirs.data, &theirs.data.mission("duel".as_ref()).unwrap(), &file).unwrap();
    Bundle::read(&file).unwrap().import(&mine.data, Clash::Apart).unwrap();

    let model = mine.data.path().join("models/fighter-duel.glb");
    let textures = ModelFile::parse(&fs::read(&model).unwrap()).unwrap().files_beside(&model);
    assert_eq!(fs::read(&textures[0]).unwrap(), picture());
    assert!(
        fs::read_to_string(mine.data.path().join("aircraft/fighter-duel.ron"))
            .unwrap()
            .contains("steam-duel")
    );
    assert_eq!(Library::load(&mine.data).unwrap().effect("steam-duel").unwrap().particles[0].count, 7);
}

#[test]
fn a_changed_shipped_effect_travels_and_changes_no_other_mission() {
    use boresight_sim::{files::write_atomically, scene::route_engine_log, stats::Library};
    route_engine_log();
    let (theirs, mine) = (Scratch::new(), Scratch::new());
    for name in ["explosion", "sparks"] {
        write_atomically(
            &theirs.data.path().join(format!("effects/{name}.ron")),
            b"(version: 1, particles: [])",
        )
        .unwrap();
    }
    let file = theirs.data.path().join("m.bundle");
    export_mission(&theirs.data, &theirs.data.mission("duel".as_ref()).unwrap(), &file).unwrap();
    let bundle = Bundle::read(&file).unwrap();
    assert_eq!(bundle.import(&mine.data, Clash::Refuse).unwrap_err().0.len(), 2);

    bundle.import(&mine.data, Clash::Apart).unwrap();
    assert!(
        fs::read_to_string(mine.data.path().join("aircraft/fighter-duel.ron"))
            .unwrap()
            .contains("explosion: \"explosion-duel\"")
    );
    let library = Library::load(&mine.data).unwrap();
    assert_eq!(
        ["explosion", "explosion-duel"].map(|name| library.effect(name).unwrap().particles.is_empty()),
        [false, true]
    );
    bundle.import(&mine.data, Clash::Replace).unwrap();
    assert!(Library::load(&mine.data).unwrap().effect("sparks").unwrap().particles.is_empty());
}

#[test]
fn a_changed_climate_travels_and_can_be_kept_apart_from_the_shipped_one() {
    use boresight_sim::{
        files::write_atomically,
        scene::route_engine_log,
        stats::{Library, built_in_text},
    };
    route_engine_log();
    let (theirs, mine) = (Scratch::new(), Scratch::new());
    let climate = theirs.data.path().join("climates/desert.ron");
    let thicker = built_in_text(&climate).unwrap().replace("haze: ", "haze: 3.5, // ");
    write_atomically(&climate, thicker.as_bytes()).unwrap();
    theirs.edit("missions/duel.rgs", "Title<", "Climate<str:\"desert\">Title<");
    let file = theirs.data.path().join("m.bundle");
    export_mission(&theirs.data, &theirs.data.mission("duel".as_ref()).unwrap(), &file).unwrap();

    let written = Bundle::read(&file).unwrap().import(&mine.data, Clash::Apart).unwrap();
    let mission = written.iter().find(|path| path.extension() == Some("rgs".as_ref())).unwrap();
    assert!(fs::read_to_string(mine.data.path().join(mission)).unwrap().contains("\"desert-duel\""));
    let library = Library::load(&mine.data).unwrap();
    assert_eq!(
        ["desert", "desert-duel"].map(|name| library.climate(name).unwrap().sky.haze == 3.5),
        [false, true]
    );
}

#[test]
fn a_designers_cockpit_travels_with_its_aircraft() {
    boresight_sim::scene::route_engine_log();
    let (theirs, mine) = (Scratch::new(), Scratch::new());
    let (stats, model) = (theirs.data.path().join("aircraft/fighter.ron"), "models/office.glb");
    fs::copy(theirs.data.path().join("models/bomb.glb"), theirs.data.path().join(model)).unwrap();
    fs::write(
        &stats,
        fs::read_to_string(&stats).unwrap().replacen("mass_kg:", "cockpit: \"office\",\n mass_kg:", 1),
    )
    .unwrap();
    let file = theirs.data.path().join("m.bundle");

    export_mission(&theirs.data, &theirs.data.mission("duel".as_ref()).unwrap(), &file).unwrap();
    Bundle::read(&file).unwrap().import(&mine.data, Clash::Replace).unwrap();

    assert!(mine.data.path().join(model).exists());
}

#[test]
fn a_pilot_who_flies_only_on_hard_travels_and_can_be_kept_apart() {
    use boresight_sim::{
        pilot::Difficulty,
        scene::{SceneFile, alterations_for, new_engine, route_engine_log, save_scene, set_difficulty},
        story::{Adjustment, PilotName},
    };
    route_engine_log();
    let (theirs, mine) = (Scratch::new(), Scratch::new());
    let flown_by = |name: &str| Adjustment::Pilot { pilot: PilotName(name.into()) };
    let open = |data: &DataFolder, path| {
        SceneFile::read(path).unwrap().load(&new_engine(data, Default::default()).unwrap()).unwrap()
    };
    let [mission, file] = ["missions/hard.rgs", "m.bundle"].map(|name| theirs.data.path().join(name));
    let [duel, imported] =
        [frozen().path().join("missions/duel.rgs"), mine.data.path().join("missions/hard.rgs")];
    let mut scene = open(&theirs.data, &duel);
    fyrox::graph::SceneGraph::linear_iter_mut(&mut scene.graph)
        .for_each(|node| set_difficulty(node, Difficulty::Hard, &[flown_by("rookie")]));
    save_scene(&mut scene, &mission).unwrap();
    theirs.edit("pilots/rookie.ron", "max_bank_deg:", "max_bank_deg: 61, //");
    export_mission(&theirs.data, &mission, &file).unwrap();

    Bundle::read(&file).unwrap().import(&mine.data, Clash::Apart).unwrap();
    let hard = alterations_for(&open(&mine.data, &imported).graph, Difficulty::Hard);
    assert_eq!(hard[0].adjustment, flown_by("rookie-hard"));
}

#[test]
fn a_campaign_goes_apart_with_its_missions_its_branches_and_what_it_unlocks() {
    boresight_sim::scene::route_engine_log();
    let (theirs, mine) = (Scratch::new(), Scratch::new());
    let [file, out] = ["war.ron", "war.bundle"].map(|name| theirs.data.path().join(name));
    let text = r#"(version: 1, missions: ["ace", "duel"], branches: [(mission: "duel", flag: "campaign.x", on: false)],
        unlocks: [(after: "duel", aircraft: "warbird")])"#;
    fs::write(&file, text).unwrap();
    theirs.edit("missions/duel.rgs", "150; 2387; 4000", "150; 2387; 5000");
    theirs.edit("aircraft/warbird.ron", "health: ", "health: 1");
    export_campaign(&theirs.data, &file, &out).unwrap();
    fs::write(&file, text.replace("warbird", "warbrid")).unwrap();
    assert!(
        export_campaign(&theirs.data, &file, &out)
            .unwrap_err()
            .to_string()
            .contains("did you mean `warbird`?")
    );

    Bundle::read(&out).unwrap().import(&mine.data, Clash::Apart).unwrap();
    let campaign =
        boresight_sim::stats::Campaign::read(&mine.data.path().join("campaigns/war.ron"), &mine.data)
            .unwrap();
    assert_eq!(campaign.missions, ["ace", "duel-war"]);
    assert_eq!(
        [&campaign.branches[0].mission, &campaign.unlocks[0].after, &campaign.unlocks[0].aircraft],
        ["duel-war", "duel-war", "warbird-war"]
    );
    assert!(mine.data.path().join("aircraft/warbird-war.ron").exists());
}
