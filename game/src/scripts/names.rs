//! Names of stat files. They have types of their own so that the Inspector can offer a list.

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

/// A file in `data/aircraft`, without its `.ron`.
#[derive(Clone, Debug, PartialEq, Reflect)]
pub struct AircraftName(pub String);

/// A file in `data/pilots`, without its `.ron`.
#[derive(Clone, Debug, PartialEq, Reflect)]
pub struct PilotName(pub String);

impl Default for AircraftName {
    fn default() -> Self {
        Self("fighter".into())
    }
}

impl Default for PilotName {
    fn default() -> Self {
        Self("veteran".into())
    }
}

impl Visit for AircraftName {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}

impl Visit for PilotName {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}
