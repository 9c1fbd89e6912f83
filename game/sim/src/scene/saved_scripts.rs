//! Compares the scripts in a scene's file with those that loaded. The engine drops a script that it
//! does not know, and skips a field that it cannot read, without a word.

use super::{
    binary::text_of,
    scene_text::visitor_of,
    tree::{Region, SavedField, SceneTree},
};
use fyrox::{
    core::visitor::{Visit, Visitor},
    fxhash::FxHashSet,
    scene::node::Node,
    script::Script,
};
use std::collections::BTreeSet;

pub(super) const SCRIPT_REGION: &str = "ScriptData";

/// A value in a script, with the regions that lead to it.
type PlacedValue<'a> = (Vec<&'a str>, &'a SavedField<'a>);

/// What `node` lacks of the scripts in its `record`, in words.
pub(super) fn losses(record: &Region, node: &Node) -> Vec<String> {
    let saved = Vec::from_iter(record.all().filter(|region| region.name == SCRIPT_REGION));
    if node.scripts().count() < saved.len() {
        return vec![
            "a script on it did not load: it is damaged, or from another version of the game".into(),
        ];
    }
    let names = BTreeSet::from_iter(
        saved.into_iter().zip(node.scripts()).flat_map(|(saved, script)| skipped(saved, script)),
    );
    names
        .into_iter()
        .map(|name| format!("its script's field `{name}` is unknown, or has a value of the wrong kind"))
        .collect()
}

/// The names of the fields in `saved` that `script` does not hold.
fn skipped(saved: &Region, script: &Script) -> Vec<String> {
    let mut visitor = Visitor::new();
    let text = script
        .clone()
        .visit(SCRIPT_REGION, &mut visitor)
        .ok()
        .and_then(|()| text_of(&visitor).ok())
        .unwrap_or_default();
    let tree = SceneTree::parse(&text).ok();
    let loaded = tree.iter().filter_map(|tree| tree.root.region(SCRIPT_REGION));
    let loaded = FxHashSet::from_iter(loaded.flat_map(values_in));
    let is_held = |(path, field): &PlacedValue| {
        respelled(field).is_some_and(|field| loaded.contains(&(path.clone(), &field)))
    };
    let lost = values_in(saved).into_iter().filter(|value| !loaded.contains(value) && !is_held(value));
    lost.map(|(path, field)| path.first().copied().unwrap_or(field.name).into()).collect()
}

/// A value as the engine would write it: `200` for `200.0` or `2e2`.
fn respelled<'a>(field: &SavedField<'a>) -> Option<SavedField<'a>> {
    let text = text_of(&visitor_of(field).filter(|_| !field.is_string())?).ok()?;
    let value = SceneTree::parse(&text).ok()?.root.value(field.name)?.to_owned();
    Some(SavedField { value: value.into(), ..field.clone() })
}

fn values_in<'a>(script: &'a Region<'a>) -> Vec<PlacedValue<'a>> {
    let (mut values, mut open) =
        (Vec::new(), Vec::from_iter(script.region("Data").map(|data| (Vec::new(), data))));
    while let Some((path, region)) = open.pop() {
        values.extend(region.fields.iter().map(|field| (path.clone(), field)));
        open.extend(region.regions.iter().map(|inner| ([&path[..], &[inner.name]].concat(), inner)));
    }
    values
}
