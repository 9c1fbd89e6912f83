//! The readers of replays, bundles, head trackers and consoles, on damaged input. `tools/fuzz` runs them for longer.

use crate::{bundle::Bundle, recording::Replay, testing::fuzz};
use std::io::{Cursor, Write};

#[test]
fn playing_a_damaged_replay() {
    let mut bytes = Vec::new();
    _ = std::io::Read::read_to_end(
        &mut flate2::read::GzDecoder::new(&include_bytes!("../tests/fixtures/1/flight.replay")[..]),
        &mut bytes,
    );
    let text = String::from_utf8_lossy(&bytes);
    let mut header: serde_json::Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
    header["scene"] = "".into();
    let busy = text
        .lines()
        .filter(|line| line.contains("Hit"))
        .take(2)
        .zip([0, 4])
        .map(|(line, tick)| format!("\n{{\"tick\":{tick},{}", line.split_once(',').unwrap().1));
    fuzz((header.to_string() + &String::from_iter(busy)).as_bytes(), |bytes| {
        Replay::from_text(bytes, "r".as_ref()).is_ok_and(|replay| {
            let frames = (0..6).map(|tick| replay.frame(tick, &Default::default()));
            assert!(
                frames.flat_map(|frame| frame.aircraft).all(|aircraft| aircraft
                    .state
                    .nose()
                    .norm()
                    .is_finite())
            );
            replay.losses().count() < 100 && replay.damage.is_none()
        })
    });
}

#[test]
fn opening_a_damaged_bundle() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("bundle.ron", r#"(version: 1, mission: "m")"#), ("missions/m.rgs", "scene")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    fuzz(zip.finish().unwrap().get_ref(), |bytes| Bundle::from_bytes("b".as_ref(), bytes).is_ok());
}

#[test]
fn hearing_a_damaged_head_packet() {
    let packet = [1.0, 2.0, 3.0, 40.0, 5.0, 6.0].map(f64::to_le_bytes).concat();
    fuzz(&packet, |bytes| {
        crate::input::HeadPose::from_packet(bytes)
            .inspect(|pose| assert!(pose.position.norm() < 1.0 && pose.orientation.angle().is_finite()))
            .is_some()
    });
}

#[test]
fn hearing_a_damaged_call() {
    for call in [
        r#"{"version":1,"type":"cue","heading_deg":250,"speed_mps":1e2}"#,
        r#"{"type":"checklist","system":"gear","step":1}"#,
        r#"{"type":"message","text":"é\u00e9"}"#,
    ] {
        fuzz(call.as_bytes(), |bytes| crate::control::tests::is_taken(&String::from_utf8_lossy(bytes)));
    }
}
