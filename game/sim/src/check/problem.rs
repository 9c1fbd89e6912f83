use super::Remedy;
use crate::files::{Fault, Severity};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::path::Path;

/// Something wrong with a mission.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops play.
    pub severity: Severity,
    /// The node at fault, or none for the mission as a whole.
    pub node: Handle<Node>,
    /// What is wrong.
    pub cause: String,
    pub(crate) remedy: Option<Remedy>,
}

impl Problem {
    pub(crate) fn error(node: Handle<Node>, cause: impl Into<String>) -> Self {
        Self { severity: Severity::Error, node, cause: cause.into(), remedy: None }
    }

    pub(crate) fn warning(node: Handle<Node>, cause: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(node, cause) }
    }

    pub(crate) fn mended_by(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub(crate) fn astray(node: Handle<Node>) -> Self {
        Self::error(node, "its position is not a number, or is over 10,000 km out")
    }

    pub(crate) fn into_fault(self, file: &Path, graph: &Graph) -> Fault {
        let mut fault = Fault::new(file, self.cause);
        fault.severity = self.severity;
        fault.node = graph.try_get_node(self.node).ok().map(|node| node.name().into());
        fault
    }
}
