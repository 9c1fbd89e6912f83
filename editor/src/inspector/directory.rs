use boresight::authoring::LinkKind;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::sync::{Arc, Mutex};

const KINDS: [LinkKind; 6] = [
    LinkKind::Runway,
    LinkKind::Group,
    LinkKind::Zone,
    LinkKind::Route,
    LinkKind::Waypoint,
    LinkKind::Objective,
];

type Entry = (LinkKind, String, Handle<Node>);

/// The nodes of the open mission that a link can lead to. The Inspector's editors cannot see the scene.
#[derive(Clone, Default)]
pub struct Directory(Arc<Mutex<Vec<Entry>>>);

impl Directory {
    /// Says whether anything has changed.
    pub fn refresh(&self, graph: &Graph) -> bool {
        let entry = |(handle, node): (_, &Node)| {
            Some((KINDS.into_iter().find(|kind| kind.fits(node))?, node.name().to_owned(), handle))
        };
        let mut entries = Vec::from_iter(graph.pair_iter().filter_map(entry));
        // By length too, so that "Gate 10" follows "Gate 9".
        entries.sort_by_cached_key(|(_, name, _)| {
            (name.trim_end_matches(char::is_numeric).to_lowercase(), name.len(), name.clone())
        });
        self.0.lock().is_ok_and(|mut known| std::mem::replace(&mut *known, entries) != *known)
    }

    pub fn of(&self, wanted: LinkKind) -> Vec<(String, Handle<Node>)> {
        let known = self.0.lock().map(|known| known.clone()).unwrap_or_default();
        known.into_iter().filter(|(kind, ..)| *kind == wanted).map(|(_, name, node)| (name, node)).collect()
    }
}
