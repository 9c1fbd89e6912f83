//! Gives each node of a model a name of its own, since a saved scene finds it by that.
//!
//! Missions were saved with the suffixes of the engine's importer, so those stay.

use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::collections::{BTreeMap, BTreeSet};

/// The sets of nodes that share a name. A child may take on its parent's suffix, so their order must be that of this kind of map.
fn namesakes(graph: &Graph) -> Vec<Vec<Handle<Node>>> {
    let mut by_name = FxHashMap::<&str, Vec<_>>::default();
    graph.pair_iter().for_each(|(handle, node)| by_name.entry(node.name()).or_default().push(handle));
    by_name.into_values().filter(|nodes| nodes.len() > 1).collect()
}

fn ancestors(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(Some(&graph[node]), |node| graph.try_get_node(node.parent()).ok()).skip(1)
}

/// The names of the nearest generation of ancestors in which all of `nodes` differ.
fn differing_ancestors(graph: &Graph, nodes: &[Handle<Node>]) -> Option<Vec<String>> {
    let generation =
        |up| nodes.iter().map(|node| Some(ancestors(graph, *node).nth(up)?.name_owned())).collect();
    (0..).map_while(generation).find(|names: &Vec<String>| BTreeSet::from_iter(names).len() == nodes.len())
}

/// Adds to a shared name how many namesakes the node is inside, and then an ancestor's name, where those help.
pub(super) fn add_suffixes(graph: &mut Graph) {
    for nodes in namesakes(graph) {
        let (name, mut by_depth) = (graph[nodes[0]].name_owned(), BTreeMap::<_, Vec<_>>::new());
        for node in nodes {
            by_depth
                .entry(ancestors(graph, node).take_while(|above| above.name() == name).count())
                .or_default()
                .push(node);
        }
        let mut renamed = Vec::new();
        for (depth, nodes) in by_depth {
            let start = if depth == 0 { name.clone() } else { format!("{name}+{depth}") };
            let ends = differing_ancestors(graph, &nodes).filter(|_| nodes.len() > 1).unwrap_or_default();
            let end = |place: usize| ends.get(place).map_or(String::new(), |end| format!("+{end}"));
            renamed.extend(
                nodes.into_iter().enumerate().map(|(place, node)| (node, start.clone() + &end(place))),
            );
        }
        renamed.into_iter().for_each(|(node, name)| graph[node].set_name(name));
    }
}

/// Numbers those that still share a name, but for the first.
pub(super) fn add_numbers(graph: &mut Graph) {
    for (node, number) in namesakes(graph).into_iter().flat_map(|nodes| nodes.into_iter().zip(1..).skip(1)) {
        let name = format!("{}#{number}", graph[node].name());
        graph[node].set_name(name);
    }
}
