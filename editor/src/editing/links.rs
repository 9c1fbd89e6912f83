//! Links between nodes: reading them whatever their kind, guessing one, and finding what refers to a node.

use super::{FieldPlace, MissionView, NodeId, SceneEdit, ScriptField};
use boresight::authoring::{
    Condition, GroupLink, LinkKind, Objective, ObjectiveLink, RouteLink, RunwayLink, Step, Trigger,
    WaypointLink, ZoneLink, links_of,
};
use boresight_sim::scripts::Switch;
use fyrox::core::reflect::Reflect;

macro_rules! link_types {
    ($($name:ident: $kind:ident),*) => {
        /// The kind and the node of a `value` that is a link.
        pub fn link_in(value: &dyn Reflect) -> Option<(LinkKind, NodeId)> {
            None$(.or(value.as_any_raw().downcast_ref().map(|link: &$name| (LinkKind::$kind, link.0))))*
        }

        /// Points `value` at `node`, if it is a link.
        pub fn relink(value: &mut dyn Reflect, node: NodeId) {
            $(value.as_any_raw_mut().downcast_mut().into_iter().for_each(|link: &mut $name| link.0 = node);)*
        }
    };
}

link_types!(GroupLink: Group, ZoneLink: Zone, RouteLink: Route, WaypointLink: Waypoint, ObjectiveLink: Objective, RunwayLink: Runway);

/// Points the link at `place` at `node`.
pub fn set_link(place: &FieldPlace, node: NodeId, edit: &mut SceneEdit) {
    if let Some(mut link) = edit.view().node(place.node).and_then(|holder| place.read(holder)) {
        relink(&mut *link.value, node);
        place.set(&*link.value, edit);
    }
}

/// The links in `field` that lead to nothing of their kind.
pub fn broken_in<'a>(field: &'a ScriptField, view: &MissionView) -> Vec<&'a ScriptField> {
    field
        .with_parts()
        .into_iter()
        .filter(|part| link_in(&*part.value).is_some_and(|(kind, node)| !view.is(kind, node)))
        .collect()
}

/// Fills in each empty link inside the field at `place` for which there is one likely node.
pub fn guess_links(place: &FieldPlace, edit: &mut SceneEdit) {
    let view = edit.view();
    let Some(field) = view.node(place.node).and_then(|node| place.read(node)) else { return };
    let guess = |(holder, link): (&ScriptField, &ScriptField)| {
        let (kind, _) = link_in(&*link.value).filter(|(_, node)| node.is_none())?;
        let mut likely = view.all(kind);
        match (holder.get(), holder.get::<Condition>()) {
            (Some(Step::Spawn { .. }), _) => likely.retain(|group| view.waits(*group)),
            (Some(Step::ActivateObjective { .. }), _) => {
                likely.retain(|node| view.script::<Objective>(*node).is_some_and(|own| own.waits))
            }
            (_, Some(Condition::Destroyed { .. })) => likely.retain(|group| !view.is_player(*group)),
            (_, Some(_)) if kind == LinkKind::Group => likely.retain(|group| view.is_player(*group)),
            _ => likely.retain(|node| *node != place.node),
        }
        (likely.len() == 1).then(|| (link.place.clone(), likely[0]))
    };
    let parts =
        field.with_parts().into_iter().flat_map(|holder| holder.parts.iter().map(move |part| (holder, part)));
    Vec::from_iter(parts.filter_map(guess))
        .into_iter()
        .for_each(|(place, node)| set_link(&place, node, edit));
}

/// Each place on `node` that names a flag or a counter, with that name.
pub fn flags_of(node: NodeId, view: &MissionView) -> Vec<(FieldPlace, String)> {
    let scripts = view
        .node(node)
        .into_iter()
        .flat_map(|node| [ScriptField::of::<Trigger>(node), ScriptField::of::<Switch>(node)]);
    let named = |field: &ScriptField| {
        Some((field.place.clone(), field.get::<String>().filter(|_| is_flag(field))?.trim().to_owned()))
    };
    scripts
        .flatten()
        .flat_map(|script| Vec::from_iter(script.with_parts().into_iter().filter_map(named)))
        .collect()
}

/// Whether a text field of a trigger or a switch names a flag or a counter.
pub fn is_flag(field: &ScriptField) -> bool {
    ["name", "flag"].contains(&&*field.name)
}

pub fn all_flags(view: &MissionView) -> Vec<(FieldPlace, String)> {
    view.tree(view.content).into_iter().flat_map(|node| flags_of(node, view)).collect()
}

pub fn rename_flag(old: &str, new: &str, edit: &mut SceneEdit) {
    let uses = all_flags(&edit.view()).into_iter().filter(|(_, name)| name == old.trim());
    uses.for_each(|(place, _)| place.set(&new.to_owned(), edit));
}

/// Gives a new name to each flag that `nodes` both set and read, if others use it too.
pub fn set_flags_apart(nodes: &[NodeId], edit: &mut SceneEdit) {
    let view = edit.view();
    let own = Vec::from_iter(nodes.iter().flat_map(|node| flags_of(*node, &view)));
    let steps = nodes.iter().filter_map(|node| view.script::<Trigger>(*node)).flat_map(|own| &own.actions);
    let set = Vec::from_iter(steps.filter_map(|step| match step {
        Step::SetFlag { name, .. } | Step::SetCounter { name, .. } | Step::AddToCounter { name, .. } => {
            Some(name.trim().to_owned())
        }
        _ => None,
    }));
    for old in std::collections::BTreeSet::from_iter(&set) {
        let all = all_flags(&edit.view());
        let uses =
            |flags: &[(FieldPlace, String)], name: &str| flags.iter().filter(|(_, own)| own == name).count();
        let is_read = uses(&own, old) > set.iter().filter(|name| *name == old).count();
        let new = (2..).map(|number| format!("{old} {number}")).find(|new| uses(&all, new) == 0);
        if let Some(new) = new.filter(|_| is_read && uses(&all, old) > uses(&own, old)) {
            own.iter().filter(|(_, name)| name == old).for_each(|(place, _)| place.set(&new, edit));
        }
    }
}

/// The other nodes that link to `node` or to one under it, or that use a flag which it uses.
pub fn referrers(node: NodeId, view: &MissionView) -> Vec<NodeId> {
    let flags = flags_of(node, view);
    let refers = |other: &NodeId| {
        let shares_a_flag = || {
            !flags.is_empty()
                && flags_of(*other, view).iter().any(|(_, name)| flags.iter().any(|(_, own)| own == name))
        };
        links_of(&view.graph[*other]).into_iter().any(|(_, target)| view.is_among(target, &[node]))
            || shares_a_flag()
    };
    view.tree(view.content)
        .into_iter()
        .filter(|other| !view.is_among(*other, &[node]))
        .filter(refers)
        .collect()
}
