//! Scenes that would abort the engine or hang it.

use super::checking::first_fault;
use crate::testing::Scratch;
use std::fs;

const DUEL: &str = "missions/duel.rgs";
const CHILDLESS: &str = "Children[Length<u32:0>]{}";

fn with_child(index: u32) -> String {
    format!("Children[Length<u32:1>]{{Item0[Index<u32:{index}>Generation<u32:1>]{{}}}}")
}

#[test]
fn nodes_that_form_no_tree_are_refused_with_a_name_and_a_line() {
    // The first node with no children is the Mission, whose index is 1. The root's is 0.
    for (old, new, words) in [
        (CHILDLESS, with_child(0), "is inside itself"),
        (CHILDLESS, with_child(1), "\"Mission\" is inside itself"),
        (CHILDLESS, with_child(3), "is the child of two nodes"),
        (CHILDLESS, with_child(77), "\"Mission\" has a child that is not in the scene"),
        (
            "Parent[Index<u32:0>Generation<u32:0>]",
            "Parent[Index<u32:1>Generation<u32:1>]".into(),
            "is inside itself",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.edit(DUEL, old, &new);
        let fault = first_fault(&scratch);
        assert!(fault.cause.contains(words) && fault.line.is_some(), "{fault}");
    }
}

#[test]
fn a_loop_of_nodes_in_a_prefab_is_refused() {
    let scratch = Scratch::new();
    scratch.edit("prefabs/fighter.rgs", CHILDLESS, &with_child(0));
    let fault = first_fault(&scratch);
    assert!(fault.file.ends_with("fighter.rgs") && fault.cause.contains("form a loop"), "{fault}");
}

#[test]
fn prefabs_that_hold_each_other_or_themselves_are_refused() {
    for held in [["bomber", "fighter"], ["fighter", "bomber"]] {
        let scratch = Scratch::new();
        let id = |file: String| {
            fs::read_to_string(scratch.data.path().join(file + ".meta"))
                .unwrap()
                .split('"')
                .nth(1)
                .unwrap()
                .to_owned()
        };
        for (holder, held) in ["fighter", "bomber"].into_iter().zip(held) {
            scratch.edit(
                &format!("prefabs/{holder}.rgs"),
                &id(format!("models/{holder}.glb")),
                &id(format!("prefabs/{held}.rgs")),
            );
        }
        let fault = first_fault(&scratch);
        assert!(
            fault.cause.contains("its prefabs form a loop") && fault.cause.contains("fighter.rgs"),
            "{fault}"
        );
    }
}

#[test]
fn a_value_that_is_not_of_its_kind_is_refused_with_its_line() {
    let scratch = Scratch::new();
    let line = scratch.edit(DUEL, "SpeedMps<f32:220>", "SpeedMps<f32:220,5>");
    let fault = first_fault(&scratch);
    assert!(fault.line == Some(line) && fault.cause.contains("`SpeedMps`"), "{fault}");
}
