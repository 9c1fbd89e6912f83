//! The executable, as a user or a script calls it.

use serde_json::Value;
use std::{fs, path::Path, process::Command};

/// Exit status, standard output and standard error, with no display and outside the checkout.
fn boresight(args: &str, data: Option<&Path>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boresight"));
    command
        .args(args.split_whitespace())
        .current_dir(std::env::temp_dir())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command.arg("--data").arg(data.unwrap_or(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")));
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn json(args: &str) -> Value {
    let (status, output, errors) = boresight(args, None);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

fn assert_keys(value: &Value, keys: &str) {
    keys.split(' ').for_each(|key| assert!(value.get(key).is_some(), "no {key} in {value}"));
}

#[test]
fn simulate_prints_the_documented_json() {
    let report = json(
        "simulate duel --blue 2xfighter:veteran --red fighter:dummy --runs 2 --seed 7 --time-limit 2 --json",
    );
    assert_eq!(report["aircraft_ticks"], 2 * 3 * 120);
    assert_keys(&report, "wall_seconds");
    let run = &report["runs"][1];
    assert_keys(run, "winner state_hash");
    assert!(run["seed"] == 8 && run["outcome"] == "timeout" && run["seconds"] == 2.0, "{run}");
    let red = &run["aircraft"][2];
    assert_keys(
        red,
        "aircraft seconds_flown max_g kills rounds_fired rounds_hit missiles_fired missiles_hit",
    );
    assert!(
        red["name"] == "Red 1" && red["team"] == "red" && red["pilot"] == "dummy" && red["fate"] == "flying",
        "{red}"
    );
}

#[test]
fn the_autopilot_flag_changes_the_players_seat_alone() {
    let aircraft = &json("simulate duel --autopilot dummy --time-limit 1 --json")["runs"][0]["aircraft"];
    assert!(aircraft[0]["pilot"] == "dummy" && aircraft[1]["pilot"] == "veteran");
}

#[test]
fn envelope_prints_the_documented_json_for_an_altitude() {
    let (low, high) = (json("envelope fighter --json"), json("envelope fighter --altitude 5000 --json"));
    assert_keys(
        &low,
        "top_speed_mps corner_speed_mps instantaneous_turn_dps sustained_turn_dps best_glide_ratio",
    );
    let ratio = high["stall_speed_mps"].as_f64().unwrap() / low["stall_speed_mps"].as_f64().unwrap();
    assert!((ratio - (1.225f64 / 0.73643).sqrt()).abs() < 1e-3);
}

#[test]
fn the_shipped_data_passes_its_check() {
    assert_eq!(json("check --json")["faults"], Value::Array(Vec::new()));
}

#[test]
fn every_command_refuses_bad_data_in_the_same_words() {
    let data = tempfile::tempdir().unwrap();
    for file in ["aircraft/fighter.ron", "missions/duel.rgs"].map(|file| data.path().join(file)) {
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(file, "(\n  mas_kg: 1,\n)").unwrap();
    }
    let words = "fighter.ron:2: unknown field `mas_kg`; did you mean `mass_kg`?";
    let (status, output, _) = boresight("check", Some(data.path()));
    assert!(status == 1 && output.contains(words), "{output}");
    for args in ["", "play", "simulate duel", "envelope fighter"] {
        let (status, output, errors) = boresight(args, Some(data.path()));
        assert!(status == 1 && output.is_empty() && errors.contains(words), "{args}: {errors}");
    }
}

#[test]
fn unknown_names_exit_1_and_bad_usage_exits_2() {
    for (args, expected, words) in [
        ("simulate dual", 1, "did you mean `duel`?"),
        ("simulate duel --red fighter:vetran", 1, "did you mean `veteran`?"),
        ("envelope figther", 1, "did you mean `fighter`?"),
        ("--override-scene nowhere.rgs", 1, "no such mission"),
        ("simulate duel --red fighter", 2, "AIRCRAFT:PILOT"),
        ("check --override-scene duel", 2, "only with `play`"),
        ("simulate duel --runs 0", 2, "--runs"),
        ("simulate duel --time-limit nan", 2, "expected a number"),
        ("simulate duel --range 500", 2, "--blue"),
    ] {
        let (status, _, errors) = boresight(args, None);
        assert!(status == expected && errors.contains(words), "{args}: {status} {errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_says_so() {
    let (status, _, errors) = boresight("play", None);
    assert!(status == 1 && errors.contains("no display"), "{errors}");
}
