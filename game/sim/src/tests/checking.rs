use super::*;
use crate::{
    files::{Fault, Severity},
    scripts::Mission,
    testing::Scratch,
};
use fyrox::{core::algebra::Vector3, scene::terrain::Terrain};
use std::fs;

fn red(scene: &mut Scene) -> &mut Node {
    let handle = spawns(scene)[1];
    &mut scene.graph[handle]
}

fn red_spawn(scene: &mut Scene) -> &mut Spawn {
    red(scene).try_get_script_mut().unwrap()
}

fn terrain(scene: &Scene) -> Handle<Node> {
    scene.graph.pair_iter().find(|(_, node)| node.cast::<Terrain>().is_some()).unwrap().0
}

#[test]
fn the_duel_has_no_problems() {
    assert_eq!(Harness::new().duel().warnings, []);
}

#[test]
fn each_problem_is_found_and_only_errors_stop_play() {
    use Severity::{Error, Warning};
    type Edit = fn(&mut Scene);
    let cases: [(Severity, &str, Edit); 16] = [
        (Warning, "hits a slope", |scene| {
            let spawn = red_spawn(scene);
            (spawn.slope_deg, spawn.speed_mps) = (-60.0, 600.0);
        }),
        (Error, "there is no player", |scene| scene.graph.remove_node(spawns(scene)[0])),
        (Error, "a second player", |scene| red_spawn(scene).player = true),
        (Error, "no node has a Mission script", |scene| {
            let (mission, ..) = nodes_with::<Mission>(&scene.graph).next().unwrap();
            scene.graph.remove_node(mission);
        }),
        (Error, "under the ground", |scene| red(scene).set_position(Vector3::new(0.0, -1.0, 0.0))),
        (Error, "not a number", |scene| red(scene).set_position(Vector3::repeat(f32::NAN))),
        (Error, "overlaps Blue 1", |scene| {
            let position = scene.graph[spawns(scene)[0]].global_position();
            red(scene).set_position(position + Vector3::x());
        }),
        (Error, "no aircraft named `figter`; did you mean `fighter`?", |scene| {
            red_spawn(scene).aircraft.0 = "figter".into()
        }),
        (Error, "no pilot named `nobody`", |scene| red_spawn(scene).pilot.0 = "nobody".into()),
        (Error, "`count` is 0", |scene| red_spawn(scene).count = 0),
        (Error, "not rotated", |scene| {
            let terrain = terrain(scene);
            scene.graph[terrain].set_rotation_y(0.3);
        }),
        (Warning, "below its stall speed", |scene| red_spawn(scene).speed_mps = 40.0),
        (Warning, "outside the mission's boundary", |scene| {
            red(scene).set_position(Vector3::new(40_000.0, 900.0, 0.0))
        }),
        (Warning, "off the map", |scene| {
            let terrain = terrain(scene);
            scene.graph[terrain].set_position(Vector3::new(5000.0, 0.0, 0.0));
        }),
        (Warning, "hits a slope", |scene| {
            let ground = ground_of(&scene.graph).unwrap();
            let along = (-100..100).map(|step| Vec3::new(2000.0, 0.0, f64::from(step) * 100.0));
            let rise = |place: &Vec3| ground.height_m(place - Vec3::z() * 500.0) - ground.height_m(*place);
            let foot = along.max_by(|a, b| rise(a).total_cmp(&rise(b))).unwrap();
            red(scene).set_position((foot + Vec3::y() * (ground.height_m(foot) + 20.0)).cast());
        }),
        (Warning, "there is no terrain", |scene| scene.graph.remove_node(terrain(scene))),
    ];
    let harness = Harness::new();
    for (severity, words, edit) in cases {
        let (plays, faults) = harness
            .edited(edit)
            .map_or_else(|Faults(faults)| (false, faults), |level| (true, level.warnings));
        assert!(
            faults.iter().any(|fault| fault.severity == severity && fault.cause.contains(words)),
            "{words}: {faults:?}"
        );
        assert_eq!(plays, severity == Warning, "{words}");
    }
}

pub(super) fn first_fault(scratch: &Scratch) -> Fault {
    route_engine_log();
    let simulator = Simulator::new(&scratch.data, &Arc::new(Library::load(&scratch.data).unwrap()));
    let file = SceneFile::read(&scratch.data.mission("duel".as_ref()).unwrap()).unwrap();
    simulator.and_then(|simulator| simulator.load(&file)).err().unwrap().0.remove(0)
}

#[test]
fn a_script_that_the_engine_drops_silently_is_reported() {
    let scratch = Scratch::new();
    scratch.edit("missions/duel.rgs", "8e41b7a2-60cd", "00000000-60cd");
    let fault = first_fault(&scratch);
    assert!(fault.cause.contains("did not load") && fault.node.as_deref() == Some("Blue 1"), "{fault}");
}

#[test]
fn a_cut_or_foreign_scene_is_refused_by_name() {
    let scratch = Scratch::new();
    let path = scratch.data.path().join("missions/duel.rgs");
    let whole = fs::read(&path).unwrap();
    for bytes in [&b""[..], b"not a scene", &whole[..200], &whole[..whole.len() / 2]] {
        fs::write(&path, bytes).unwrap();
        let fault = first_fault(&scratch);
        assert!(fault.file == path && fault.cause.contains("does not load"), "{fault}");
    }
}

#[test]
fn a_missing_model_or_meta_file_is_reported_and_nothing_is_written() {
    for file in ["models/fighter.glb", "models/fighter.glb.meta"] {
        let scratch = Scratch::new();
        fs::remove_file(scratch.data.path().join(file)).unwrap();
        let (before, fault) = (scratch.contents(), first_fault(&scratch));
        assert!(fault.file.ends_with("prefabs/fighter.rgs") && fault.cause.contains("missing"), "{fault}");
        assert!(scratch.contents() == before);
    }
}

#[test]
fn a_warning_on_a_leader_does_not_hide_an_error_on_its_wingman() {
    let result = Harness::new().edited(|scene| {
        let blue = scene.graph[spawns(scene)[0]].global_position();
        red(scene).set_position(blue - Vector3::z() * 120.0);
        let spawn = red_spawn(scene);
        (spawn.count, spawn.formation, spawn.speed_mps) = (2, crate::story::Formation::Trail, 40.0);
    });
    assert!(result.err().unwrap().0[0].cause.contains("Red 1-2 overlaps Blue 1"));
}

#[test]
fn a_skirmish_is_checked_by_its_own_starts() {
    let harness = Harness::new();
    let level = harness.edited(|scene| red_spawn(scene).speed_mps = 40.0).unwrap();
    let warnings = |range_m| {
        let skirmish = Skirmish { range_m, ..fighters((3, "dummy"), (3, "dummy")) };
        harness.simulator.vet(&level, &Setup { skirmish: Some(skirmish), ..Setup::default() }).unwrap()
    };
    assert_eq!(warnings(None), []);
    let far = warnings(Some(90_000.0));
    assert!(far.len() == 2 && far.iter().all(|fault| fault.cause.contains("outside the mission's boundary")));
}

#[test]
fn a_script_field_that_the_engine_would_skip_is_reported() {
    for (old, new, field) in [
        ("SpeedMps<f32:220>", "SpeedMs<f32:300>", "SpeedMs"),
        ("Count<u32:1>SpacingM", "Count<f32:4>SpacingM", "Count"),
        ("Team[Id<u32:0>]", "Team[Id<u32:7>]", "Team"),
    ] {
        let scratch = Scratch::new();
        scratch.edit("missions/duel.rgs", old, new);
        let fault = first_fault(&scratch);
        assert!(
            fault.cause.contains(&format!("`{field}`")) && fault.node.as_deref() == Some("Blue 1"),
            "{fault}"
        );
    }
}

#[test]
fn a_bare_model_serves_as_a_prefab_and_a_broken_one_is_named() {
    let scratch = Scratch::new();
    let model = scratch.data.path().join("models/mine.glb");
    fs::copy(model.with_file_name("bomber.glb"), &model).unwrap();
    scratch.edit("aircraft/fighter.ron", "\"fighter\"", "\"mine\"");
    assert!(
        Harness::with(scratch.data.clone()).runs(fighters((1, "dummy"), (1, "dummy")), 1)[0].aircraft[0]
            .score
            .seconds_flown
            > 1.0
    );
    fs::write(&model, "not a model").unwrap();
    assert_eq!(first_fault(&scratch).file, model);
}

#[test]
fn a_model_can_be_replaced_by_one_with_other_parts() {
    let scratch = Scratch::new();
    let models = scratch.data.path().join("models");
    fs::copy(models.join("warbird.glb"), models.join("fighter.glb")).unwrap();
    let (engine, mut prefabs) = (new_engine(&scratch.data, Default::default()).unwrap(), Default::default());
    load_prefabs(&engine, &scratch.data, Library::load(&scratch.data).unwrap().prefabs(), &mut prefabs)
        .unwrap();
    let parts = |name: &str| {
        let prefab = prefabs[name].data_ref();
        let names = prefab.get_scene().graph.linear_iter().map(|node| node.name().to_owned());
        std::collections::BTreeSet::from_iter(names.filter(|part| !part.starts_with(name)))
    };
    assert!(parts("fighter").contains("propeller") && parts("fighter") == parts("warbird"));
}

#[test]
fn a_scene_and_its_meta_files_mean_the_same_as_windows_saves_them() {
    let scratch = Scratch::new();
    for file in ["missions/duel.rgs", "prefabs/fighter.rgs", "models/fighter.glb.meta"]
        .map(|file| scratch.data.path().join(file))
    {
        std::fs::write(
            &file,
            format!("\u{feff}{}", std::fs::read_to_string(&file).unwrap().replace('\n', "\r\n")),
        )
        .unwrap();
    }
    let [saved, frozen] = [Harness::with(scratch.data.clone()), Harness::new()]
        .map(|mut harness| harness.runs(fighters((1, "ace"), (1, "rookie")), 1));
    assert_eq!(saved, frozen);
}

#[test]
fn a_newer_or_bottomless_scene_is_refused() {
    for (old, new, words) in [
        ("Data[Title<", "Data[Version<u32:2>Title<".into(), "format version 2"),
        ("Scene[", format!("{}Scene[", "A[]{".repeat(100_000)), "nested more than"),
    ] {
        let scratch = Scratch::new();
        scratch.edit("missions/duel.rgs", old, &new);
        assert!(first_fault(&scratch).cause.contains(words), "{}", first_fault(&scratch));
    }
}

#[test]
fn a_bottomless_prefab_is_refused() {
    let scratch = Scratch::new();
    scratch.edit("prefabs/fighter.rgs", "Scene[", &format!("{}Scene[", "A[]{".repeat(100_000)));
    let fault = first_fault(&scratch).to_string();
    assert!(fault.contains("fighter.rgs") && fault.contains("nested more than"), "{fault}");
}

#[test]
fn too_many_aircraft_are_refused_with_the_limit() {
    let crowded = Harness::new().try_story(|mission| {
        (0..4).for_each(|row| {
            let flight =
                mission.flight("Horde", Team::Red, "dummy", at(0.0, 5000.0, 1000.0 * f64::from(row)));
            (mission.spawn(flight).count, mission.spawn(flight).waves.count) = (64, 20);
        })
    });
    assert!(
        crowded
            .err()
            .unwrap()
            .to_string()
            .contains("5121 aircraft and surface units, with their waves, and the limit is 4000")
    );
}

#[test]
fn a_broken_model_blocks_only_the_missions_that_use_it() {
    let scratch = Scratch::new();
    std::fs::write(scratch.data.path().join("models/shuttle.glb"), "torn").unwrap();
    let harness = Harness::with(scratch.data.clone());
    let shuttle = harness
        .simulator
        .load(&SceneFile::read(&scratch.data.mission("shuttle-final".as_ref()).unwrap()).unwrap());
    assert!(harness.duel().warnings.is_empty() && shuttle.err().unwrap().to_string().contains("shuttle.glb"));
}

#[test]
fn a_terrain_whose_chunks_do_not_fit_it_is_refused() {
    for (old, new) in [
        ("GridPosition<vec2i32:0; 0>", "GridPosition<vec2i32:1; 0>"),
        ("GridPosition<vec2i32:0; 0>", "GridPosition<vec2i32:0; -7>"),
    ] {
        let scratch = Scratch::new();
        scratch.edit("missions/duel.rgs", old, new);
        assert!(first_fault(&scratch).cause.contains("the terrain is damaged"), "{new}");
    }
}
