//! Whatever a designer can put in a script comes back from its file.

use super::*;
use crate::story::{Adjustment, Balancing, SearchBound};
use crate::{
    scripts::{Mission, Plane},
    story::{Choices, Runway},
    testing::{Scratch, seeded},
};
use fyrox::{core::reflect::Reflect, script::Script};
use proptest::prelude::*;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use std::fs;

const SCRAPS: [&str; 20] = [
    "\\",
    "\\n",
    "\"",
    "\">",
    "<str:",
    "]",
    "]{}",
    "}",
    "\n",
    "\r",
    "\r\n",
    "\t",
    " ",
    "n",
    "C:\\new",
    "é",
    "Ж",
    "富士",
    "🛩",
    "\u{feff}\0",
];

fn any_text(rng: &mut Pcg64) -> String {
    (0..rng.gen_range(0..5)).map(|_| *SCRAPS.choose(rng).unwrap()).collect()
}

/// Every script that a designer places, with every kind of condition, action, order, aim and override.
fn every_script() -> Vec<Script> {
    let orders = Vec::from_iter(Task::choices().into_iter().map(|task| order(task, Engage::InRange)));
    let conditions =
        [Condition::choices(), vec![Condition::Not { conditions: Condition::choices() }]].concat();
    let objectives =
        Aim::choices().into_iter().map(|aim| Script::new(Objective { aim, ..Objective::default() }));
    [
        Script::new(Mission::default()),
        Script::new(Plane::default()),
        Script::new(Zone::default()),
        Script::new(Runway::default()),
        Script::new(Route::default()),
        Script::new(Waypoint::default()),
        Script::new(Spawn { orders: orders.clone(), overrides: Override::choices(), ..Spawn::default() }),
        Script::new(SurfaceGroup { orders, overrides: Override::choices(), ..SurfaceGroup::default() }),
        Script::new(Trigger {
            conditions,
            actions: Step::choices(),
            repeat: Repeat::WhileItHolds,
            balancing: Balancing {
                bounds: SearchBound::choices(),
                easy: Adjustment::choices(),
                ..Balancing::default()
            },
        }),
    ]
    .into_iter()
    .chain(objectives)
    .collect()
}

/// Gives every text, number and tick box that the Inspector shows a value at random.
fn scramble(script: &mut Script, rng: &mut Pcg64) {
    let mut set = |part: &mut dyn Reflect| {
        let any = part.as_any_raw_mut();
        any.downcast_mut().into_iter().for_each(|text| *text = any_text(rng));
        any.downcast_mut().into_iter().for_each(|number: &mut f32| {
            *number = rng.gen_range(-1.0..1.0f32) * 10f32.powi(rng.gen_range(-30..30))
        });
        any.downcast_mut().into_iter().for_each(|number: &mut u32| *number = rng.r#gen());
        any.downcast_mut().into_iter().for_each(|number: &mut i32| *number = rng.r#gen());
        any.downcast_mut().into_iter().for_each(|is_ticked: &mut bool| *is_ticked = rng.r#gen());
    };
    script.as_reflect_mut(&mut |script| script.apply_recursively_mut(&mut set, &[]));
}

fn described(scene: &Scene) -> Vec<String> {
    let nodes = scene.graph.linear_iter();
    nodes.map(|node| format!("{:?}", (node.name(), node.tag(), Vec::from_iter(node.scripts())))).collect()
}

#[test]
fn fuzzing_any_value_of_any_script_and_any_name_come_back_from_a_save_and_from_a_snapshot() {
    route_engine_log();
    let (engine, folder) = (new_engine(&frozen(), Default::default()).unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("saved.rgs");
    proptest!(seeded(super::fuzzing::cases()), |(seed: u64)| {
        let (mut scene, rng) = (Scene::new(), &mut Pcg64::seed_from_u64(seed));
        scene.set_skybox(None);
        for mut script in every_script() {
            scramble(&mut script, rng);
            let base = BaseBuilder::new().with_name(any_text(rng)).with_tag(any_text(rng));
            let mut node = PivotBuilder::new(base.with_script(Zone::default())).build_node();
            node.replace_script(0, Some(script));
            scene.graph.add_node(node);
        }
        save_scene(&mut scene, &path).unwrap();
        let as_windows_saves_it = folder.path().join("windows.rgs");
        fs::write(&as_windows_saves_it, fs::read_to_string(&path).unwrap().replace('\n', "\r\n")).unwrap();
        for file in [SceneFile::read(&path), SceneFile::read(&as_windows_saves_it), SceneFile::snapshot(&mut scene, &path)] {
            prop_assert_eq!(described(&file.unwrap().load(&engine).unwrap()), described(&scene));
        }
    });
}

/// The frozen duel, with what the first release wrote for `text` in its Mission's `field`.
fn as_first_released(field: &str, text: &str) -> Level {
    let scratch = Scratch::new();
    let old = fs::read_to_string(scratch.data.path().join("missions/duel.rgs")).unwrap();
    let start = old.find(&format!("{field}<str:")).unwrap();
    scratch.edit(
        "missions/duel.rgs",
        &old[start..start + old[start..].find("\">").unwrap()],
        &format!("{field}<str:\"{text}"),
    );
    Harness::with(scratch.data.clone()).duel()
}

#[test]
fn a_mission_that_a_backslash_damaged_opens_whole() {
    let whole = Harness::new().duel();
    let level = as_first_released("Briefing", "Turn left \\");
    assert_eq!(
        (&*level.briefing, &level.debriefs, level.boundary.radius_m),
        ("Turn left \\", &whole.debriefs, whole.boundary.radius_m)
    );
    let level = as_first_released("DebriefLost", "\\\"a\\\"> \\");
    assert_eq!((&level.debriefs[0], &*level.debriefs[1]), (&whole.debriefs[0], "\"a\"> \\"));
}

#[test]
fn a_scene_that_would_not_open_again_does_not_replace_its_file() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, "old").unwrap();
    let mut scene = Harness::new().duel().scene;
    (0..300).fold(scene.graph.get_root(), |parent, _| {
        let child = scene.graph.add_node(PivotBuilder::new(BaseBuilder::new()).build_node());
        scene.graph.link_nodes(child, parent);
        child
    });
    assert!(save_scene(&mut scene, &file).unwrap_err().cause.contains("more than 250 nodes deep"));
    assert_eq!(fs::read(&file).unwrap(), b"old");
}

#[test]
fn a_number_in_a_script_means_the_same_however_it_is_typed() {
    let (harness, written) = (Harness::new(), "BoundaryRadiusM<f32:");
    let file = harness.duel_file();
    let text = String::from_utf8(file.bytes.to_vec()).unwrap();
    let (before, rest) = text.split_once(written).unwrap();
    for typed in ["14000", "14000.0", "1.4e4", "+14000.000", "014000", "14000.00000001"] {
        let text = format!("{before}{written}{typed}{}", &rest[rest.find('>').unwrap()..]);
        let level = harness.simulator.load(&SceneFile { bytes: text.as_bytes().into(), ..file.clone() });
        assert_eq!(level.map(|level| level.boundary.radius_m).ok(), Some(14_000.0), "{typed}");
    }
}
