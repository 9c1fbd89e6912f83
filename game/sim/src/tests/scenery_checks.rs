//! Each kind of node either works in play, or the check says that it will not.

use super::*;
use crate::{
    scripts::Switch,
    testing::{Scratch, checkout, model_file::*},
};
use fyrox::{
    graph::constructor::VariantResult,
    scene::{
        collider::ColliderBuilder,
        graph::Graph,
        node::constructor::new_node_constructor_container,
        particle_system::{
            ParticleSystemBuilder,
            emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
        },
    },
};
use std::fs;

fn warnings_of(graph: &mut Graph) -> String {
    graph.update_hierarchical_data();
    inspect_scenery(graph).into_iter().map(|problem| problem.cause).collect()
}

#[test]
fn the_manual_has_a_row_for_all_that_the_create_menu_offers_and_it_agrees_with_the_check() {
    let (manual, constructors) =
        (fs::read_to_string(checkout().join("docs/scenery.md")).unwrap(), new_node_constructor_container());
    let mut count = 0;
    for constructor in constructors.map().values() {
        for variant in &constructor.variants {
            let mut graph = Graph::new();
            let VariantResult::Owned(node) = (variant.constructor)(&mut graph) else {
                panic!("{}", variant.name)
            };
            let name = format!("`{}`", variant.name);
            let (mut rows, is_unused) = (
                manual
                    .lines()
                    .filter(|line| line.split('|').nth(1).is_some_and(|names| names.contains(&name))),
                unused_kind(&node).is_some(),
            );
            assert!(rows.any(|row| row.contains("| no |") == is_unused), "{name}");
            graph.add_node(node);
            assert!(!is_unused || !warnings_of(&mut graph).is_empty(), "{name}");
            count += 1;
        }
    }
    assert!(count > 24);
}

#[test]
fn particles_that_would_not_be_seen_or_would_swamp_the_game_are_named() {
    let warnings = |rate, seen_m| {
        let emitter = BaseEmitterBuilder::new().with_spawn_rate(rate).with_lifetime_range(10.0..10.0);
        let mut graph = Graph::new();
        ParticleSystemBuilder::new(BaseBuilder::new())
            .with_emitters(vec![SphereEmitterBuilder::new(emitter).build()])
            .with_visible_distance(seen_m)
            .build(&mut graph);
        warnings_of(&mut graph)
    };
    assert_eq!(warnings(500, 3000.0), "");
    assert!(warnings(501, 3000.0).contains("5010 particles") && warnings(5, 30.0).contains("within 30 m"));
}

#[test]
fn a_collider_under_a_switch_is_said_to_stay() {
    let mut graph = Graph::new();
    let collider = ColliderBuilder::new(BaseBuilder::new()).build(&mut graph);
    assert_eq!(warnings_of(&mut graph), "");
    PivotBuilder::new(BaseBuilder::new().with_script(Switch::default()).with_child(collider))
        .build(&mut graph);
    assert!(warnings_of(&mut graph).contains("stays solid"));
}

#[test]
fn a_mission_is_warned_of_what_its_aircrafts_model_lacks_and_refused_for_what_cannot_be_read() {
    let (scratch, mut model) = (Scratch::new(), textured_square("lost.png"));
    let load = |model: &serde_json::Value| {
        fs::write(scratch.data.path().join("models/fighter.glb"), as_glb(model)).unwrap();
        let harness = Harness::with(scratch.data.clone());
        harness
            .simulator
            .load(&harness.duel_file())
            .map(|level| Faults(level.warnings).to_string())
            .map_err(|faults| faults.to_string())
    };
    assert!(load(&model).unwrap().contains("lost.png"));
    model["extensionsRequired"] = serde_json::json!(["KHR_draco_mesh_compression"]);
    let refusal = load(&model).unwrap_err();
    assert!(refusal.contains("Draco") && refusal.contains("fighter.glb"), "{refusal}");
}
