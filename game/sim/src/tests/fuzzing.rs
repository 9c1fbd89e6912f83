//! Damaged stat files, and the flight on any stats. `tools/fuzz` runs them for longer.

use crate::{
    flight::Controls,
    pilot::PlayerInput,
    scene::{SceneFile, route_engine_log},
    simulate::{Flight, Setup, Simulator, Skirmish},
    stats::{Curve, Draft, Field, Value, WeaponKind},
    testing::{frozen, fuzz, library, seeded},
};
use proptest::{prelude::*, sample::Index};

#[test]
fn editing_a_damaged_stat_file() {
    let path = frozen().path().join("weapons/heatseeker.ron");
    for (path, field, value) in [
        (path, "kind.turn_g", Value::Number(7.5)),
        (
            frozen().path().join("aircraft/fighter.ron"),
            "flight.wing.lift_by_angle",
            Value::Curve(Curve(vec![(0.0, 0.0), (9.0, 1.0)])),
        ),
    ] {
        fuzz(&std::fs::read(&path).unwrap(), |bytes| {
            let changed = Draft::new(&path, bytes.into()).and_then(|draft| draft.with(field, &value));
            changed.is_ok_and(|draft| {
                assert!(
                    Draft::new(&path, draft.bytes())
                        .unwrap()
                        .fields()
                        .iter()
                        .any(|found| found.path == field && found.value == value)
                );
                true
            })
        });
    }
}

/// A value `share` of the way through a field's range, the ends included.
fn value_at(field: &Field, share: f64) -> Value {
    let number =
        field.range.start() + (field.range.end() - field.range.start()) * share.clamp(0.0, 1.0).powi(3);
    match &field.value {
        Value::Number(_) => Value::Number(number.min(*field.range.end())),
        Value::Count(_) => Value::Count(number as u32),
        Value::Curve(Curve(points)) => Value::Curve(Curve(
            points
                .iter()
                .enumerate()
                .map(|(index, (x, y))| (*x, if index % 2 == 0 { number.min(*field.range.end()) } else { *y }))
                .collect(),
        )),
    }
}

/// The frozen `file` with each of `changes` that passes the check.
fn changed(file: &str, changes: &[(Index, f64)]) -> Draft {
    changes.iter().fold(Draft::read(&frozen().path().join(file)).unwrap(), |draft, (index, share)| {
        let field = index.get(draft.fields());
        let next = draft.with(&field.path, &value_at(field, *share)).unwrap();
        if next.faults().is_empty() { next } else { draft }
    })
}

fn changes() -> impl Strategy<Value = Vec<(Index, f64)>> {
    prop::collection::vec((any::<Index>(), -0.4..1.4), 1..25)
}

pub(super) fn cases() -> u32 {
    std::env::var("FUZZ_CASES").map_or(40, |cases| cases.parse::<u32>().unwrap() / 100)
}

#[test]
fn any_stats_that_pass_the_check_fly_with_any_controls() {
    route_engine_log();
    let simulator = std::cell::RefCell::new(Simulator::new(&frozen(), &library().into()).unwrap());
    let level = simulator
        .borrow()
        .load(&SceneFile::read(&frozen().mission("duel".as_ref()).unwrap()).unwrap())
        .unwrap();
    let pairs = [
        ("fighter", "ace"),
        ("warbird", "rookie"),
        ("bomber", "wingman"),
        ("shuttle", "otto"),
        ("trainer", "veteran"),
        ("drone", "swarmer"),
    ];
    let weapons = ["cannon", "heatseeker", "machine-guns", "spitter"];
    let sticks =
        prop::array::uniform8(prop::array::uniform5(prop_oneof![8 => -1.5..1.5, 1 => prop::num::f64::ANY]));
    proptest!(seeded(cases()), |((aircraft, pilot) in prop::sample::select(pairs.to_vec()), weapon in prop::sample::select(weapons.to_vec()), edits in [changes(), changes(), changes()], sticks in sticks)| {
        let files = [format!("aircraft/{aircraft}.ron"), format!("pilots/{pilot}.ron"), format!("weapons/{weapon}.ron")];
        let library = files.iter().zip(&edits).fold(library(), |library, (file, edits)| library.with(&frozen(), &changed(file, edits)).unwrap());
        let (side, mut simulator) = (vec![Flight { count: 2, aircraft: aircraft.into(), pilot: pilot.into() }], simulator.borrow_mut());
        simulator.set_library(&library.into()).unwrap();
        simulator.start(&level, &Setup { skirmish: Some(Skirmish { blue: side.clone(), red: side, range_m: Some(1500.0), altitude_m: Some(300.0) }), ..Setup::default() }).unwrap();
        for [pitch, roll, yaw, throttle, airbrake] in sticks {
            let controls = Controls { pitch, roll, yaw, throttle, airbrake, ..Controls::default() }.firing(WeaponKind::Gun, true).firing(WeaponKind::Missile, true).firing(WeaponKind::Flare, true);
            (0..90).for_each(|_| simulator.step(Some(PlayerInput { controls, ..PlayerInput::default() })));
            for state in simulator.frame().aircraft.iter().map(|aircraft| aircraft.state) {
                prop_assert!((state.position.sum() + state.velocity.sum() + state.orientation.coords.sum() + state.load_g).is_finite(), "{:?}", state);
            }
        }
    });
}

proptest! {
    #![proptest_config(seeded(cases()))]
    #[test]
    fn the_tuners_save_reads_back_as_the_same_values_with_every_comment(file in prop::sample::select(&["aircraft/fighter.ron", "aircraft/shuttle.ron", "pilots/ace.ron", "units/ship.ron", "weapons/sam.ron"][..]), edits in changes()) {
        let (old, new) = (changed(file, &[]), changed(file, &edits));
        let comments = |draft: &Draft| Vec::from_iter(draft.text().lines().filter_map(|line| Some(line.split_once("//")?.1.to_owned())));
        // A field that an old file lacks comes with a comment of its own.
        let mut kept = comments(&new).into_iter();
        prop_assert!(comments(&old).iter().all(|comment| kept.any(|new| new == *comment)));
        let read = Draft::new(&frozen().path().join(file), new.bytes()).unwrap();
        prop_assert_eq!(read.fields(), new.fields());
if let Some((index, share)) = edits.first() {
let field = index.get(old.fields());
let saved = old.with(&field.path, &value_at(field, *share)).unwrap().bytes();
prop_assert_eq!(&index.get(Draft::new(&frozen().path().join(file), saved).unwrap().fields()).value.clone(), &value_at(field, *share));
}
    }
}
