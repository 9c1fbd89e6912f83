//! What `--csv`, `--report` and `--acmi` may replace.

use super::{boresight, frozen::Scratch};
use std::fs;

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let scratch = Scratch::new();
    let path = |file: &str| scratch.data.path().join(file).display().to_string();
    fs::copy(path("missions/duel.rgs"), path("mission.csv")).unwrap();
    let before = scratch.contents();
    for args in [
        "simulate duel --csv",
        "simulate duel --report",
        "simulate duel --acmi",
        "play duel --acmi",
        "export duel",
    ] {
        for file in ["missions/duel.rgs", "pilots/ace.ron", "sounds/jet.wav", "mission.csv"] {
            let (status, output, errors) =
                boresight(&format!("{args} {}", path(file)), Some(scratch.data.path()));
            assert!(
                status == 1 && output.is_empty() && errors.contains(&format!("{file}: it exists and is not")),
                "{args} {file}: {errors}"
            );
        }
    }
    let (status, _, errors) =
        boresight(&format!("simulate duel --csv {} --acmi {}", path("out"), path("missions/../out")), None);
    assert!(status == 1 && errors.contains("two outputs") && scratch.contents() == before, "{errors}");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_disguise_a_stat_file() {
    let scratch = Scratch::new();
    let link = scratch.data.path().join("runs.csv");
    std::os::unix::fs::symlink("pilots/ace.ron", &link).unwrap();
    assert_eq!(boresight(&format!("simulate duel --csv {}", link.display()), None).0, 1);
}

#[test]
fn an_output_replaces_its_own_kind_whatever_that_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let [table, page, flight] =
        ["t", "p.txt", "f.ron"].map(|name| folder.path().join(name).display().to_string());
    for seed in ["1", "77"] {
        let (status, _, errors) = boresight(
            &format!(
                "simulate duel --time-limit 1 --seed {seed} --csv {table} --report {page} --acmi {flight}"
            ),
            None,
        );
        assert!(
            status == 0 && fs::read_to_string(&table).unwrap().lines().nth(1).unwrap().starts_with(seed),
            "{errors}"
        );
    }
}

#[test]
fn a_recording_names_the_controls_in_a_message() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    assert_eq!(boresight(&format!("simulate training --time-limit 60 --acmi {}", file.display()), None).0, 0);
    let text = fs::read_to_string(file).unwrap();
    let messages = Vec::from_iter(text.lines().filter(|line| line.contains("Event=Message")));
    assert!(messages.iter().any(|line| line.contains('[')) && !text.contains('{'), "{messages:?}");
}
