//! References to other nodes. They hold handles, so renaming breaks nothing, and they have a type for
//! each kind of node, so that the Inspector can offer a list.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
};

/// What a link can lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum LinkKind {
    /// A flight, a placed aircraft or a surface group.
    Group,
    /// A zone.
    Zone,
    /// A route.
    Route,
    /// A waypoint.
    Waypoint,
    /// An objective.
    Objective,
    /// A runway.
    Runway,
}

macro_rules! links {
    ($($name:ident: $kind:ident, $uuid:literal;)*) => {
        $(
            #[doc = concat!("A link to a node of the kind [`LinkKind::", stringify!($kind), "`].")]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, TypeUuidProvider)]
            #[type_uuid(id = $uuid)]
            pub struct $name(pub Handle<Node>);

            impl Visit for $name {
                fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                    self.0.visit(name, visitor)
                }
            }
        )*

        /// Every link inside `holder`, in the order of its fields.
        pub(crate) fn links_in(holder: &dyn Reflect) -> Vec<(LinkKind, Handle<Node>)> {
            let mut found = Vec::new();
            let mut note = |part: &dyn Reflect| {
                $(found.extend(part.as_any_raw().downcast_ref().map(|link: &$name| (LinkKind::$kind, link.0)));)*
            };
            holder.apply_recursively(&mut note, &[]);
            found
        }
    };
}

/// Every link in the scripts of `node`. A trigger's conditions come before its actions.
pub fn links_of(node: &Node) -> Vec<(LinkKind, Handle<Node>)> {
    let mut found = Vec::new();
    node.scripts().for_each(|script| script.as_reflect(&mut |script| found.extend(links_in(script))));
    found
}

links! {
    GroupLink: Group, "8bbbe154-dfcc-4a71-aaf5-1d7b7c9b67b9";
    RunwayLink: Runway, "9369cdfd-a4d5-4169-85e6-795980a004d6";
    ZoneLink: Zone, "daf4cbe1-062e-4469-a2ba-b0c9cdf38c7e";
    RouteLink: Route, "b9c1bd51-5a5d-4bee-9dce-97d3e298e7d9";
    WaypointLink: Waypoint, "8f5884ec-fcad-4b5f-8c67-5ac5a234a990";
    ObjectiveLink: Objective, "cd94ac06-24fb-4141-a71f-ed088c527055";
}
