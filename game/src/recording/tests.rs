use super::{format::TICKS_PER_SAMPLE, *};
use crate::testing::{frozen, library};
use boresight_sim::{
    frame::{Event, Frame, NodeChange, NodePose, Ruin},
    scene::{SceneFile, route_engine_log},
    simulate::{Level, Setup, Simulator},
    stats::WeaponKind,
    world::{
        TICK,
        geometry::{FORWARD, Quat, RIGHT, UP, facing},
    },
};
use std::{fs, path::Path};
use tacview::record::{EventKind, Property, Record, Tag};

fn flown(mission: &str, seconds: usize) -> (Level, Vec<Frame>) {
    route_engine_log();
    let mut simulator = Simulator::new(&frozen(), &library().into()).unwrap();
    let level =
        simulator.load(&SceneFile::read(&frozen().mission(mission.as_ref()).unwrap()).unwrap()).unwrap();
    simulator.start(&level, &Setup { seed: 1, ..Setup::default() }).unwrap();
    let frames = (0..=60 * seconds).map(|_| (simulator.step(None), simulator.frame()).1).collect();
    (level, frames)
}

fn record(path: &Path, level: &Level, frames: &[Frame]) {
    let mut recorder = Recorder::begin(path, level, &frames[0]).unwrap();
    frames[1..].iter().for_each(|frame| recorder.hear(frame).unwrap());
}

#[test]
fn a_replay_gives_back_every_tick_of_a_fight_and_a_cut_one_gives_its_start() {
    let ((level, frames), folder) = (flown("furball", 60), tempfile::tempdir().unwrap());
    let path = folder.path().join("whole.replay");
    record(&path, &level, &frames);
    let replay = Replay::read(&path).unwrap();
    let played = Vec::from_iter((0..=replay.last_tick()).map(|tick| replay.frame(tick, &level.ground)));
    assert_eq!((played.len(), &replay.damage), (frames.len(), &None));
    for (played, flown) in played
        .iter()
        .zip(&frames)
        .flat_map(|(a, b)| a.aircraft.iter().zip(&b.aircraft))
        .filter(|(_, flown)| flown.score.in_the_fight() && flown.health == 1.0)
        // A wave that comes between two samples is shown from the second.
        .filter(|(played, flown)| {
            !played.score.waiting || flown.score.seconds_flown > TICKS_PER_SAMPLE as f64 * TICK
        })
    {
        assert!(
            (played.state.position - flown.state.position).norm() < 0.5
                && played.state.orientation.angle_to(&flown.state.orientation) < 0.03,
            "{played:?}"
        );
    }
    let losses = |frames: &[Frame]| {
        frames
            .iter()
            .flat_map(|frame| &frame.events)
            .filter(|event| matches!(event, Event::Lost { .. }))
            .count()
    };
    assert!(losses(&played) == losses(&frames) && losses(&frames) > 0);

    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 20_000]).unwrap();
    let cut = Replay::read(&path).unwrap();
    assert!(cut.damage.is_some() && (3000..replay.last_tick()).contains(&cut.last_tick()));
    assert_eq!(cut.frame(3000, &level.ground).aircraft[0].state, played[3000].aircraft[0].state);
    fs::write(&path, &bytes[..100]).unwrap();
    assert!(Replay::read(&path).err().unwrap().cause.contains("cut short"));
}

#[test]
fn a_game_that_dies_loses_at_most_a_second() {
    let ((level, frames), folder) = (flown("duel", 5), tempfile::tempdir().unwrap());
    let mut recorder = Recorder::begin(&folder.path().join("a.replay"), &level, &frames[0]).unwrap();
    frames[1..270].iter().for_each(|frame| recorder.hear(frame).unwrap());
    assert_eq!(Replay::read(&recorder.path).unwrap().last_tick(), 240);
}

#[test]
fn the_folder_drops_its_oldest_flights_and_never_one_that_was_renamed() {
    let ((level, frames), folder) = (flown("duel", 0), tempfile::tempdir().unwrap());
    for (age, name) in ["flight-new.replay", "flight-old.replay", "my best.replay"].into_iter().enumerate() {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_len(600)
            .and(file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1000 - age as u64)))
            .unwrap();
    }
    let replay_folder =
        ReplayFolder { folder: folder.path().into(), most_bytes: recorder::LARGEST_FILE + 1000 };
    replay_folder.record(&level, &frames[0]).unwrap();
    assert_eq!(
        Vec::from_iter(replay_folder.list().iter().map(|(path, _)| ReplayFolder::caption(path).0)),
        ["duel", "flight-new", "my best"]
    );
}

fn as_tacview_reads(level: &Level, frames: &[Frame]) -> Vec<Record> {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut acmi = Acmi::begin(&file, level, &library(), &frames[0]).unwrap();
    frames[1..].iter().for_each(|frame| acmi.hear(frame).unwrap());
    acmi.finish().unwrap();
    let text = fs::read_to_string(&file).unwrap();
    let records = Vec::from_iter(tacview::Parser::new(text.as_bytes()).unwrap().map(Result::unwrap));
    assert_eq!(records.len(), text.lines().count() - 2);
    records
}

fn properties(records: &[Record]) -> impl Iterator<Item = &Property> {
    records
        .iter()
        .filter_map(|record| if let Record::Update(update) = record { Some(&update.props) } else { None })
        .flatten()
}

#[test]
fn an_independent_reader_finds_every_aircraft_missile_flare_unit_and_loss() {
    for (mission, seconds) in [("furball", 60), ("strike", 5)] {
        let (level, frames) = flown(mission, seconds);
        let records = as_tacview_reads(&level, &frames);
        let tagged = |tag: Tag| {
            properties(&records)
                .filter(|property| matches!(property, Property::Type(tags) if tags.contains(&tag)))
                .count()
        };
        let events = || frames.iter().flat_map(|frame| &frame.events);
        let fired = |kind| {
            events().filter(|event| matches!(event, Event::Fired { weapon, .. } if *weapon == kind)).count()
        };
        let came = |surface| {
            frames[frames.len() - 1]
                .aircraft
                .iter()
                .filter(|one| one.is_surface() == surface && !one.score.waiting)
                .count()
        };
        let destroyed = records
            .iter()
            .filter(|record| matches!(record, Record::Event(event) if event.kind == EventKind::Destroyed))
            .count();
        assert_eq!(
            [
                tagged(Tag::Air),
                tagged(Tag::Ground) + tagged(Tag::Sea),
                tagged(Tag::Missile),
                tagged(Tag::Flare),
                destroyed
            ],
            [
                came(false),
                came(true),
                fired(WeaponKind::Missile),
                fired(WeaponKind::Flare),
                events().filter(|event| matches!(event, Event::Lost { .. })).count()
            ]
        );
        assert!(came(true) > 0 || fired(WeaponKind::Flare).min(destroyed) > 0);
    }
}

#[test]
fn a_climbing_right_turn_to_the_east_reads_as_one_and_a_name_stays_a_name() {
    let (level, mut frames) = flown("duel", 0);
    let own = &mut frames[0].aircraft[0];
    own.name = "A,Color=Red\n\n-1\\".into();
    own.state.position = RIGHT * 1000.0 + UP * 500.0 + FORWARD * 2000.0;
    own.state.orientation = facing(RIGHT)
        * Quat::from_scaled_axis(RIGHT * 10f64.to_radians())
        * Quat::from_scaled_axis(FORWARD * 30f64.to_radians());
    assert!(own.state.nose().y > 0.0 && (own.state.orientation * RIGHT).y < 0.0);
    let records = as_tacview_reads(&level, &frames);
    let Some(Property::T(at)) = properties(&records).next() else { panic!("{records:?}") };
    assert_eq!(
        [at.roll, at.pitch, at.yaw, at.u, at.v, at.altitude],
        [30.0, 10.0, 90.0, 1000.0, 2000.0, 500.0].map(Some)
    );
    assert!(properties(&records).any(|property| matches!(property, Property::Pilot(name) if name.replace('\\', "") == "A,Color=Red  -1/")), "{records:?}");
}

#[test]
fn a_replay_keeps_what_scripts_did_to_the_scenery() {
    let ((level, mut frames), folder) = (flown("duel", 1), tempfile::tempdir().unwrap());
    let pose = NodePose {
        position_m: [1.0, 2.0, 3.0],
        rotation: [0.0, 0.6, 0.0, 0.8],
        scale: [2.0; 3],
        is_shown: true,
    };
    let change = NodeChange { node: [7, 1], pose, shown_since_s: 0.5 };
    frames[30..].iter_mut().for_each(|frame| frame.scenery = vec![change]);
    let path = folder.path().join("gate.replay");
    record(&path, &level, &frames);
    let replay = Replay::read(&path).unwrap();
    assert_eq!([20, 40].map(|tick| replay.frame(tick, &level.ground).scenery), [vec![], vec![change]]);
}

#[test]
fn a_replay_keeps_the_cockpit_and_the_state_of_each_runway() {
    let ((level, mut frames), folder) = (flown("shuttle-final", 1), tempfile::tempdir().unwrap());
    frames[30..].iter_mut().for_each(|frame| frame.runways = serde_json::from_str(r#"["dark"]"#).unwrap());
    let path = folder.path().join("night.replay");
    record(&path, &level, &frames);

    let [before, after] = [20, 40].map(|tick| Replay::read(&path).unwrap().frame(tick, &level.ground));

    assert!(before.runways.is_empty() && after.runways == frames[40].runways);
    assert_eq!(after.aircraft[0].looks.cockpit, "cockpit-shuttle");
}

#[test]
fn a_replay_has_each_building_as_it_was_at_any_tick_and_after_going_back_to_a_checkpoint() {
    let ((level, mut frames), folder) = (flown("duel", 4), tempfile::tempdir().unwrap());
    for (ticks, has_fallen) in [(60..120, false), (120..180, true)] {
        frames[ticks].iter_mut().for_each(|frame| frame.ruins = vec![Ruin { building: 7, has_fallen }]);
    }
    let path = folder.path().join("raid.replay");
    record(&path, &level, &frames);
    let replay = Replay::read(&path).unwrap();
    assert!(
        [170, 30, 200, 90]
            .into_iter()
            .all(|tick| replay.frame(tick, &level.ground).ruins == frames[tick as usize].ruins)
    );
}
