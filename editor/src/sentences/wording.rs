//! Turns a [phrase](super::phrases) and a script's fields into rows of words.

use super::{
    MissionRow, MissionWord,
    field_menus::{self, Number},
    phrases,
};
use crate::{
    editing::{FieldPlace, Intent, MissionView, ScriptField, kinds::Kinds, links::link_in},
    ui::{ACCENT, ERROR, FAINT, LINK, PLAIN, Word, WordRow},
};
use boresight::authoring::Order;

/// Each row has widgets of its own, so a longer list is left to the Inspector.
const MOST_ITEMS: usize = 40;

/// The rows so far.
pub struct Wording<'a> {
    pub view: &'a MissionView<'a>,
    pub rows: Vec<MissionRow>,
}

/// The words of one row, and the lists that are to follow it.
#[derive(Default)]
struct Clause<'a> {
    words: Vec<MissionWord>,
    lists: Vec<&'a ScriptField>,
}

impl Wording<'_> {
    /// Adds a row for each of a script's `phrases`.
    pub fn say(&mut self, script: &ScriptField, phrases: &[&str]) {
        for phrase in phrases {
            let mut clause = Clause::default();
            self.fill(phrase, script, &mut clause);
            self.finish(clause, 0);
        }
    }

    /// The words of a `phrase` that names no list.
    pub fn words(&self, phrase: &str, script: &ScriptField) -> Vec<MissionWord> {
        let mut clause = Clause::default();
        self.fill(phrase, script, &mut clause);
        clause.words
    }

    fn finish(&mut self, Clause { words, lists }: Clause, indent: u8) {
        self.rows.push(WordRow::of(words).indented(indent));
        lists.into_iter().for_each(|list| self.list(list, (Vec::new(), ""), "+ add", indent + 1));
    }

    /// Adds a row for each item of a `list`, and one that adds another. `leads` come before the first, and before each later one.
    pub fn list(&mut self, list: &ScriptField, leads: (Vec<MissionWord>, &str), add: &str, indent: u8) {
        let (mut lead, later) = leads;
        for (index, item) in list.parts.iter().enumerate().take(MOST_ITEMS) {
            let next = Vec::from_iter((!later.is_empty()).then(|| Word::plain(later, PLAIN)));
            let mut clause = Clause { words: std::mem::replace(&mut lead, next), lists: Vec::new() };
            self.field(item, &[], &mut clause);
            clause
                .words
                .extend((index > 0).then(|| Word::button("↑", FAINT, raise(list.place.clone(), index))));
            clause.words.push(Word::button("×", FAINT, remove(list.place.clone(), index)));
            self.finish(clause, indent);
        }
        let more = list.parts.len().saturating_sub(MOST_ITEMS);
        self.rows
            .extend((more > 0).then(|| WordRow::note(format!("and {more} more, in the Inspector"), FAINT)));
        lead.retain(|_| list.parts.is_empty());
        lead.push(Word::button(add, FAINT, field_menus::add_item(list.place.clone())));
        self.rows.push(WordRow::of(lead).indented(indent));
    }

    fn fill<'f>(&self, phrase: &str, owner: &'f ScriptField, clause: &mut Clause<'f>) {
        for (index, part) in phrase.split(['{', '}']).enumerate() {
            let (name, wordings) = part.split_once(':').unwrap_or((part, ""));
            match owner.part(name) {
                _ if index % 2 == 0 => {
                    clause.words.extend(part.split_whitespace().map(|word| Word::plain(word, PLAIN)))
                }
                Some(field) if !name.is_empty() => self.field(
                    field,
                    &Vec::from_iter(wordings.split('|').filter(|words| !words.is_empty())),
                    clause,
                ),
                _ => clause.words.push(Word::button(
                    wordings,
                    PLAIN,
                    field_menus::change(owner.place.clone(), &[]),
                )),
            }
        }
    }

    fn field<'f>(&self, field: &'f ScriptField, wordings: &[&str], clause: &mut Clause<'f>) {
        if let Some(kinds) = Kinds::of_holding(&*field.value) {
            return self.fill(phrases::of_kind(field, &kinds), field, clause);
        }
        if let Some(order) = field.get::<Order>() {
            return self.fill(&phrases::of_order(order, field, self), field, clause);
        }
        let wording = |index: usize| wordings.get(index).map(|words| words.to_string());
        let change = field_menus::change(field.place.clone(), wordings);
        let word = if let Some((kind, node)) = link_in(&*field.value) {
            match self.view.is(kind, node) {
                true => Word::button(self.view.name(node), LINK, change),
                false => Word::button(format!("choose the {kind}"), ERROR, change),
            }
        } else if let Some(is_on) = field.get::<bool>() {
            Word::button(
                wording(usize::from(!is_on)).unwrap_or(is_on.to_string()),
                ACCENT,
                field_menus::set(&field.place, !is_on),
            )
        } else if let Some(number) = Number::of(field) {
            Word::button(number.words(wordings), ACCENT, change)
        } else if let Some(kinds) = Kinds::of_plain(&*field.value) {
            Word::button(
                wording(kinds.chosen).unwrap_or(field_menus::lower_case(field, kinds.name())),
                ACCENT,
                change,
            )
        } else if let Some(text) = field.get::<String>() {
            match text.trim() {
                "" => Word::button(wording(0).unwrap_or("type a name".into()), FAINT, change),
                text => Word::button(format!("“{text}”"), ACCENT, change),
            }
        } else if let Some((_, name)) = field_menus::file_name_in(field) {
            Word::button(if name.is_empty() { field_menus::USUAL_LOADOUT } else { name }, ACCENT, change)
        } else {
            return clause.lists.push(field);
        };
        clause.words.push(word);
    }
}

fn remove(list: FieldPlace, index: usize) -> Intent {
    Intent::change("Remove Item", move |edit| {
        list.change_list(edit, |items| _ = (index < items.reflect_len()).then(|| items.reflect_remove(index)))
    })
}

fn raise(list: FieldPlace, index: usize) -> Intent {
    Intent::change("Move Item Up", move |edit| {
        list.change_list(edit, |items| {
            let item = (index < items.reflect_len()).then(|| items.reflect_remove(index)).flatten();
            _ = item.map(|item| items.reflect_insert(index - 1, item));
        })
    })
}
