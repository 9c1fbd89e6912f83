//! Checks that a scene's nodes form a tree. The engine follows parents and children without end.

use super::{
    flaw::Flaw,
    tree::{Region, SceneTree},
};
use fyrox::fxhash::FxHashMap;
use std::collections::BTreeMap;

/// The engine and the editor follow children by recursion.
const MOST_GENERATIONS: usize = 250;

/// An index and a generation.
type SavedHandle = [u32; 2];

fn handle_in(region: &Region) -> Option<SavedHandle> {
    Some([region.value("Index")?.parse().ok()?, region.value("Generation")?.parse().ok()?])
}

/// What every kind of node has: its name, its parent and its children. Each kind keeps it at another depth.
pub(super) fn base_of<'a, 'b>(record: &'a Region<'b>) -> Option<&'a Region<'b>> {
    record.all().find(|region| region.region("Parent").is_some() && region.region("Children").is_some())
}

pub(super) fn check_hierarchy(tree: &SceneTree) -> Result<(), Flaw> {
    let nodes = BTreeMap::from_iter(tree.records().filter_map(|(index, record)| {
        Some(([index, record.value("Generation")?.parse().ok()?], base_of(record)?))
    }));
    let flaw = |node: SavedHandle, cause: &str| {
        let base = nodes[&node];
        Flaw::new(format!("the node \"{}\" {cause}", base.value("Name").unwrap_or_default()))
            .on_line(base.line)
    };
    let (mut listed_by, mut named_parents, mut twice) = (FxHashMap::default(), FxHashMap::default(), None);
    for (node, base) in &nodes {
        for child in base.region("Children").into_iter().flat_map(|list| &list.regions).filter_map(handle_in)
        {
            if !nodes.contains_key(&child) {
                return Err(flaw(*node, "has a child that is not in the scene"));
            }
            twice = twice.or(listed_by.insert(child, *node).map(|_| child));
        }
        let parent = base.region("Parent").and_then(handle_in).filter(|parent| nodes.contains_key(parent));
        named_parents.extend(parent.map(|parent| (*node, parent)));
    }
    for parents in [&listed_by, &named_parents] {
        for node in nodes.keys() {
            let line = Vec::from_iter(
                std::iter::successors(Some(*node), |node| parents.get(node).copied())
                    .take(MOST_GENERATIONS + 1),
            );
            match line.get(MOST_GENERATIONS) {
                Some(last) if line[..MOST_GENERATIONS].contains(last) => {
                    return Err(flaw(*last, "is inside itself: its children form a loop"));
                }
                Some(_) => return Err(flaw(*node, &format!("is more than {MOST_GENERATIONS} nodes deep"))),
                None => {}
            }
        }
    }
    twice.map_or(Ok(()), |child| {
        Err(flaw(child, "is the child of two nodes, or of one twice, which can form a loop"))
    })
}
