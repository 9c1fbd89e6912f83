//! Gives each node of a model a name of its own, since a saved scene finds it by that.
//!
//! Missions were saved with the suffixes of the engine's importer, so those stay.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::collections::{BTreeMap, BTreeSet};

/// The sets of nodes that share a name.
fn namesakes(graph: &Graph) -> Vec<Vec<Handle<Node>>> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    graph.pair_iter().for_each(|(handle, node)| by_name.entry(node.name()).or_default().push(handle));
    by_name.into_values().filter(|nodes| nodes.len() > 1).collect()
}

fn ancestors(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(Some(&graph[node]), |node| graph.try_get_node(node.parent()).ok()).skip(1)
}

/// The names of the nearest generation of ancestors in which all of `nodes` differ.
fn telling_ancestors(graph: &Graph, nodes: &[Handle<Node>]) -> Option<Vec<String>> {
    let generation =
        |up| nodes.iter().map(|node| Some(ancestors(graph, *node).nth(up)?.name_owned())).collect();
    (0..).map_while(generation).find(|names: &Vec<String>| BTreeSet::from_iter(names).len() == nodes.len())
}

fn add_suffixes(graph: &mut Graph, suffixes_of: impl Fn(&Graph, &[Handle<Node>]) -> Vec<Option<String>>) {
    let suffixes =
        Vec::from_iter(namesakes(graph).into_iter().map(|nodes| (suffixes_of(graph, &nodes), nodes)));
    for (suffix, node) in suffixes.into_iter().flat_map(|(suffixes, nodes)| suffixes.into_iter().zip(nodes)) {
        let name = graph[node].name_owned() + &suffix.unwrap_or_default();
        graph[node].set_name(name);
    }
}

pub(super) fn tell_apart(graph: &mut Graph) {
    add_suffixes(graph, |graph, nodes| {
        let depth = |node: &Handle<Node>| {
            ancestors(graph, *node).take_while(|above| above.name() == graph[*node].name()).count()
        };
        nodes.iter().map(depth).map(|depth| (depth > 0).then(|| format!("+{depth}"))).collect()
    });
    add_suffixes(graph, |graph, nodes| {
        telling_ancestors(graph, nodes).into_iter().flatten().map(|name| Some(format!("+{name}"))).collect()
    });
    add_suffixes(graph, |_, nodes| {
        (1..=nodes.len()).map(|number| (number > 1).then(|| format!("#{number}"))).collect()
    });
}
