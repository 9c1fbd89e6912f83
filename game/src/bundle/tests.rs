use super::*;
use crate::testing::{Scratch, frozen};
use boresight_sim::files::DataFolder;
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
