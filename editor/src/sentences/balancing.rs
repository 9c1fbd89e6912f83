//! What Balance may do to a node, and how the node differs on Easy and on Hard.

use super::{field_menus, phrases, wording::Wording};
use crate::{
    editing::ScriptField,
    ui::{FAINT, PLAIN, Word, WordRow},
};
use boresight::authoring::Choices;
use boresight_sim::{
    scene::present_value,
    story::{Adjustment, SearchBound},
};
use fyrox::scene::node::Node;

/// Each list, with the words before its first item and those of the button that adds one.
const LISTS: [(&str, &str, &str); 3] = [
    ("bounds", "It keeps", "+ bound"),
    ("easy", "On Easy it has", "+ on Easy"),
    ("hard", "On Hard it has", "+ on Hard"),
];

/// One adjustment of each kind that `node` can take, with the value that it has now.
pub fn adjustments_for(node: &Node) -> Vec<Adjustment> {
    Adjustment::choices().iter().filter_map(|kind| present_value(node, kind)).collect()
}

/// One bound on each kind of value that `node` has.
pub fn bounds_for(node: &Node) -> Vec<SearchBound> {
    let own = adjustments_for(node);
    SearchBound::choices().into_iter().filter(|bound| own.iter().any(|kind| bound.is_about(kind))).collect()
}

/// Adds nothing for a script that has nothing to change.
pub fn word_balancing(script: &ScriptField, wording: &mut Wording) {
    let can_change = !adjustments_for(&wording.view.graph[script.place.node]).is_empty();
    let Some(balancing) = script.part("balancing") else { return };
    let lists = LISTS.into_iter().filter_map(|(name, lead, add)| Some((balancing.part(name)?, lead, add)));
    let (empty, filled): (Vec<_>, Vec<_>) = lists.partition(|(list, ..)| list.parts.is_empty());
    if can_change || !filled.is_empty() {
        let adders = empty
            .iter()
            .map(|(list, _, add)| Word::button(*add, FAINT, field_menus::add_item(list.place.clone())));
        wording
            .rows
            .push(WordRow::of(wording.words(phrases::BALANCING, balancing).into_iter().chain(adders)));
    }
    for (list, lead, add) in filled {
        wording.list(list, (vec![Word::plain(lead, PLAIN)], "and"), add, 0);
    }
}
