//! The executable, as a user or a script calls it.

mod balancing;
#[path = "../support/frozen.rs"]
mod frozen;
mod outputs;
mod sharing;

use serde_json::Value;
use std::{fs, path::Path, process::Command};

fn frozen() -> std::path::PathBuf {
    frozen::frozen().path().into()
}

/// Exit status, standard output and standard error, with no display and outside the checkout.
fn boresight(args: &str, data: Option<&Path>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boresight"));
    command
        .args(args.split_whitespace())
        .current_dir(std::env::temp_dir())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command.arg("--data").arg(data.unwrap_or(&frozen()));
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

#[cfg(unix)]
#[test]
fn with_no_openxr_runtime_vr_says_so_in_one_sentence() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boresight"));
    let output = command
        .args(["play", "duel", "--vr", "--data"])
        .arg(frozen())
        .env("XR_RUNTIME_JSON", "/nonexistent.json")
        .env_remove("XR_LOADER_DEBUG")
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.lines().count() == 1, "{errors}");
    assert!(errors.contains("the OpenXR loader") || errors.contains("no OpenXR runtime"), "{errors}");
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
    let (_, output, _) =
        boresight("check", Some(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")));
    assert!(output.ends_with("0 errors, 0 warnings\n"), "{output}");
}

#[test]
fn the_data_of_version_1_passes_its_check() {
    assert_eq!(json("check --json")["faults"], Value::Array(Vec::new()));
}

#[test]
fn a_copy_of_the_data_of_version_1_checks_and_flies_every_mission_and_is_left_as_it_was() {
    let scratch = frozen::Scratch::new();
    let before = scratch.contents();
    let missions = scratch
        .data
        .list("missions", "rgs")
        .into_iter()
        .map(|(name, _)| format!("simulate {name} --time-limit 2"));
    for args in missions.chain(["check".into()]) {
        let (status, _, errors) = boresight(&args, Some(scratch.data.path()));
        assert!(status == 0 && errors.is_empty(), "{args}: {errors}");
    }
    assert!(scratch.contents() == before && frozen::library().aircraft("fighter").is_ok());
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
    // The menu opens in spite of it, and only on Linux can a test take the display away.
    let menu = cfg!(target_os = "linux").then_some("");
    for args in menu.into_iter().chain(["play", "simulate duel", "envelope fighter"]) {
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
        ("simulate duel --red fighter", 2, "AIRCRAFT[+LOADOUT]:PILOT"),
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

fn hashes(args: &str) -> Vec<Value> {
    json(&format!("simulate duel --time-limit 30 --json {args}"))["runs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|run| run["state_hash"].clone())
        .collect()
}

#[test]
fn split_batches_add_up_to_the_whole_and_a_sweep_is_its_steps() {
    assert_eq!(
        hashes("--runs 5 --jobs 2"),
        [hashes("--runs 2 --jobs 1"), hashes("--seed 3 --runs 3")].concat()
    );
    let steps = [hashes("--runs 2 --set fighter:mass_kg=9000"), hashes("--runs 2")];
    assert!(
        steps[0] != steps[1] && hashes("--runs 2 --sweep fighter:mass_kg=9000..11000:2") == steps.concat()
    );
}

#[test]
fn names_stay_text_in_the_table_and_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let [mission, table, page] =
        ["m.rgs", "t.csv", "p.html"].map(|name| folder.path().join(name).display().to_string());
    let storm = include_str!("../fixtures/1/data/missions/shuttle-storm.rgs");
    fs::write(
        &mission,
        storm.replace("Shuttle: Storm", "<script>1</script>").replace("\"Rollout\"", "\"=SUM(1,2)<b>\""),
    )
    .unwrap();
    let (status, _, errors) =
        boresight(&format!("simulate {mission} --runs 3 --time-limit 1 --csv {table} --report {page}"), None);
    assert_eq!(status, 0, "{errors}");
    let rows = Vec::from_iter(csv::Reader::from_path(table).unwrap().into_records().map(Result::unwrap));
    assert!(rows.len() == 3 && rows[2][13].starts_with("'=SUM(1,2)<b>"), "{rows:?}");
    let page = fs::read_to_string(page).unwrap();
    assert!(
        page.contains("&lt;script&gt;1")
            && page.contains("=SUM(1,2)&lt;b&gt;")
            && !["<script", "<b>", "http:", "https:"].iter().any(|text| page.contains(text))
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_runs_that_are_done() {
    use std::io::{BufRead, BufReader, Read};
    let data = frozen();
    let mut game = Command::new(env!("CARGO_BIN_EXE_boresight"))
        .args(["simulate", "duel", "--runs", "1000000", "--json", "--data"])
        .arg(data)
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut text) = (BufReader::new(game.stdout.take().unwrap()), String::new());
    (0..3).for_each(|_| _ = output.read_line(&mut text));
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", game.id())).status().unwrap();
    output.read_to_string(&mut text).unwrap();
    let report: Value = serde_json::from_str(&text).unwrap();
    let runs = report["runs"].as_array().unwrap();
    assert!(
        game.wait().unwrap().code() == Some(130)
            && report["interrupted"] == true
            && runs[runs.len() - 1]["seed"] == runs.len()
    );
}

#[test]
fn the_missions_stat_files_bundles_and_replay_of_version_1_open_whole() {
    let (data, fixtures) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1"));
    fs::create_dir(data.path().join("aircraft")).unwrap();
    let run = |command: &str, file: &str| {
        let output = Command::new(env!("CARGO_BIN_EXE_boresight"))
            .current_dir(&fixtures)
            .args([command, file, "--data"])
            .arg(data.path())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    for mission in ["strike", "shuttle-storm"] {
        run("import", &format!("{mission}.bundle"));
        assert!(
            run("check", mission).contains("0 errors, 0 warnings")
                && run("simulate", mission).contains("timeline")
        );
    }
    // The game that recorded it was killed.
    assert!(run("check", "flight.replay").contains("cut short after 38 s\n1 file checked: 0 errors"));
}

#[test]
fn alone_in_an_empty_folder_it_flies_its_own_data_and_init_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join(format!("bore sight é{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(env!("CARGO_BIN_EXE_boresight"), &program)
        .or_else(|_| fs::copy(env!("CARGO_BIN_EXE_boresight"), &program).map(drop))
        .unwrap();
    let succeeds = |args: &str| {
        let mut command = Command::new(&program);
        command
            .args(args.split(' '))
            .current_dir(folder.path())
            .env_remove("BORESIGHT_DATA")
            .env("XDG_CACHE_HOME", folder.path().join("cache"));
        command.output().unwrap().status.success()
    };
    assert!(succeeds("simulate duel --time-limit 1") && succeeds("completions bash"));
    let mine = folder.path().join("data/aircraft/fighter.ron");
    fs::create_dir_all(mine.parent().unwrap()).and_then(|()| fs::write(&mine, "mine")).unwrap();
    assert!(succeeds("init data") && fs::read(mine).unwrap() == b"mine");
    assert!(!succeeds("simulate duel") && succeeds("simulate shuttle-final --time-limit 1"));
}

#[test]
fn a_file_with_no_command_is_played() {
    for file in ["Lost Raid.BUNDLE", "lost.rgs"] {
        let output = Command::new(env!("CARGO_BIN_EXE_boresight")).arg(file).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.starts_with(&format!("error: {file}")), "{said}");
    }
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    for args in ["completions zsh", "simulate nowhere", "simulate duel --runs 1000000 --json"]
        .map(str::split_whitespace)
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = Command::new(env!("CARGO_BIN_EXE_boresight"))
            .args(args)
            .arg("--data")
            .arg(frozen())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status()
            .unwrap();
        assert!(matches!(status.code(), Some(0 | 141)), "{status}");
    }
}
