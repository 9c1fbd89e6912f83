//! `balance`, `generate` and `--difficulty`.

use super::{boresight, frozen::checkout};
use serde_json::Value;
use std::fs;

#[test]
fn bad_usage_is_2_and_an_output_that_would_lose_a_file_is_refused_before_any_flying() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.rgs");
    fs::write(&notes, "my notes").unwrap();
    for args in [
        "balance duel --out a.rgs",
        "balance duel --target 120 --out a.rgs",
        "generate picnic --out a.rgs",
        "simulate duel --difficulty brutal",
    ] {
        assert_eq!(boresight(args, None).0, 2, "{args}");
    }
    for (out, cause) in [
        (notes.clone(), "is not a mission"),
        (folder.path().join("a.txt"), "must end in .rgs"),
        (notes.join("a.rgs"), "a.rgs"),
    ] {
        let (status, _, errors) =
            boresight(&format!("balance duel --target 50% --out {}", out.display()), None);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "my notes");
}

#[test]
fn balance_keeps_its_changes_as_easy_and_simulate_flies_them_to_the_same_figure() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("fair.rgs").display().to_string();
    let json = |args: String| -> Value {
        let (status, output, errors) = boresight(&args, None);
        assert_eq!(status, 0, "{errors}");
        serde_json::from_str(&output).unwrap()
    };
    let found = json(format!("balance duel --target 90 --difficulty easy --out {out} --json"));
    assert!(found["reached"] == true && found["changes"].as_array().unwrap().len() <= 2, "{found}");
    let flown = json(format!(
        "simulate {out} --difficulty easy --autopilot veteran --runs 200 --seed {} --json",
        found["first_fresh_seed"]
    ));
    assert_eq!(flown["summaries"][0], found["after"]);
    let hash = |mission: &str| json(format!("simulate {mission} --json"))["runs"][0]["state_hash"].clone();
    assert_eq!(hash(&out), hash("duel"));
}

#[test]
fn a_target_that_cannot_be_reached_is_1_with_the_reason_and_the_nearest_mission() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("nearest.rgs");
    let (status, output, _) = boresight(
        &format!("balance shuttle-final --autopilot dummy --target 50 --out {}", out.display()),
        None,
    );
    assert!(
        status == 1
            && output.starts_with("50% was not reached. ")
            && output.contains("crashed")
            && out.exists(),
        "{output}"
    );
}

#[test]
fn generate_with_the_shipped_pieces_writes_a_mission_that_passes_check_and_keeps_the_one_that_it_replaces() {
    let (folder, data) = (tempfile::tempdir().unwrap(), checkout().join("data"));
    let out = folder.path().join("new.rgs");
    let generate =
        |seed| boresight(&format!("generate strike --seed {seed} --out {}", out.display()), Some(&data)).0;
    assert_eq!(generate(1), 0);
    let first = fs::read(&out).unwrap();
    assert_eq!(generate(2), 0);
    assert!(fs::read(folder.path().join("new.rgs.1.bak")).unwrap() == first);
    let (status, output, errors) = boresight(&format!("check {}", out.display()), Some(&data));
    assert!(status == 0 && !(output + &errors).contains("warning:"));
}
