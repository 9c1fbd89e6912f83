//! Changes what is no number in a stat file's text, and leaves the rest of it alone.

use super::{Draft, StatEntry, StatForm};
use crate::files::{
    Fault, Faults, ListItem, Outline, has_field, join, line_end, with_item, with_literal, without_item,
};

/// The one block of which no shipped file has an example.
const BOMB_RACK: &str = "(weapon: \"bomb\", count: 4)";

/// What to do to one [`StatEntry`].
#[derive(Clone, Debug, PartialEq)]
pub enum StatChange {
    /// With none, an optional one is left out.
    Text(Option<String>),
    Switch(bool),
    Word(String),
    Kind(String),
    Block(bool),
    Pylons(Vec<u32>),
    /// At the end of a list: a copy of the item of this number, or else of an example's.
    AddItem(Option<usize>),
    RemoveItem(usize),
}

/// Sound stat files, from which a block, a kind or a first item takes its starting values and its comments.
#[derive(Default)]
pub struct Examples(pub Vec<Draft>);

/// The last two names of a path, with each place in a list as the first. A bomb's seeker then matches a missile's.
fn ending(path: &str) -> Vec<&str> {
    path.rsplit('.').take(2).map(|part| if part.parse::<usize>().is_ok() { "0" } else { part }).collect()
}

fn literal_at(draft: &Draft, path: &str) -> Option<String> {
    Some(draft.text()[Outline::of(draft.text()).whole_span(path)?].into())
}

/// `text` with `literal` at `path`. A block on the way that the file leaves out is added.
fn with_value(text: &str, path: &str, literal: &str, help: &str) -> Option<String> {
    match (Outline::of(text).whole_span(path), path.rsplit_once('.')) {
        (Some(span), _) => Some([&text[..span.start], literal, &text[span.end..]].concat()),
        (None, Some((block, _))) if !has_field(text, block) => {
            with_literal(&with_value(text, block, "()", help)?, path, literal, help)
        }
        (None, _) => with_literal(text, path, literal, help),
    }
}

impl Examples {
    /// What each of the same kind of file has at `path`.
    fn at<'a>(&'a self, draft: &'a Draft, path: &'a str) -> impl Iterator<Item = (&'a Draft, &'a StatEntry)> {
        let wanted = ending(path);
        let alike = self.0.iter().filter(|example| example.folder() == draft.folder());
        alike.filter_map(move |example| {
            Some((example, example.entries.iter().find(|entry| ending(&entry.path) == wanted)?))
        })
    }

    /// The kinds that can stand at `path` in `draft`, in order.
    pub fn kinds(&self, draft: &Draft, path: &str) -> Vec<String> {
        let own = draft.entries.iter().filter(|entry| entry.path == path);
        let kinds =
            self.at(draft, path).map(|(_, entry)| entry).chain(own).filter_map(|entry| match &entry.form {
                StatForm::Kind(kind) => Some(kind.clone()),
                _ => None,
            });
        std::collections::BTreeSet::from_iter(kinds).into_iter().collect()
    }

    fn literal(&self, draft: &Draft, path: &str, form: &StatForm) -> Option<String> {
        let mut fitting = self.at(draft, path).filter(|(_, entry)| entry.form == *form);
        let literal = fitting.find_map(|(example, entry)| literal_at(example, &entry.path));
        let literal = literal.or((path == "bombs").then(|| BOMB_RACK.into()))?;
        Some(Vec::from_iter(literal.lines()).join(line_end(draft.text())))
    }

    /// `draft` after a `change` to its entry at `path`.
    pub fn change(&self, draft: &Draft, path: &str, change: &StatChange) -> Result<Draft, Faults> {
        let entry = draft.entries.iter().find(|entry| entry.path == path);
        let text = entry.and_then(|entry| self.changed_text(draft, entry, change));
        let changed =
            draft.rewritten(text.ok_or_else(|| {
                Fault::new(draft.file(), format!("there is no place for `{path}` in it"))
            })?)?;
        match (entry.map(|entry| &entry.form), change) {
            (Some(StatForm::List(count)), StatChange::AddItem(_)) => self.set_apart(changed, path, *count),
            (_, StatChange::RemoveItem(index)) if path == "pylons_m" => {
                self.without_pylon(changed, *index as u32 + 1)
            }
            _ => Ok(changed),
        }
    }

    /// Takes a pylon that has `gone` out of each store, and keeps the rest where they hung.
    fn without_pylon(&self, draft: Draft, gone: u32) -> Result<Draft, Faults> {
        draft.entries.clone().iter().try_fold(draft, |draft, entry| match &entry.form {
            StatForm::Pylons(old) if old.iter().any(|pylon| *pylon >= gone) => {
                let new =
                    old.iter().filter(|pylon| **pylon != gone).map(|pylon| pylon - u32::from(*pylon > gone));
                self.change(&draft, &entry.path, &StatChange::Pylons(new.collect()))
            }
            _ => Ok(draft),
        })
    }

    fn changed_text(
        &self,
        draft: &Draft,
        StatEntry { path, help, form }: &StatEntry,
        change: &StatChange,
    ) -> Option<String> {
        let text = draft.text();
        let literal = match change {
            StatChange::Text(None) | StatChange::Block(false) => "None".into(),
            StatChange::Text(Some(words)) => ron::to_string(words).ok()?,
            StatChange::Switch(is_on) => is_on.to_string(),
            StatChange::Word(word) => word.clone(),
            StatChange::Pylons(places) => format!("{places:?}"),
            StatChange::Kind(kind) => self.literal(draft, path, &StatForm::Kind(kind.clone()))?,
            StatChange::Block(true) => self.literal(draft, path, &StatForm::Block(true))?,
            StatChange::RemoveItem(index) => return Some(without_item(text, path, *index)?.0),
            StatChange::AddItem(original) => {
                let StatForm::List(count) = *form else { return None };
                let literal = match original {
                    Some(index) => literal_at(draft, &join(path, &index.to_string())),
                    None => self.literal(draft, &join(path, "0"), &StatForm::Item),
                };
                let text =
                    if has_field(text, path) { text.into() } else { with_value(text, path, "[]", help)? };
                return with_item(&text, path, count, &ListItem { literal: literal?, ..Default::default() });
            }
        };
        with_value(text, path, &literal, help)
    }

    /// Gives item `index` of a `list`, which is a copy, a name or pylons that the items before it do not have.
    fn set_apart(&self, draft: Draft, list: &str, index: usize) -> Result<Draft, Faults> {
        let path = |index: usize, field: &str| format!("{list}.{index}.{field}");
        let form =
            |path: String| draft.entries.iter().find(|entry| entry.path == path).map(|entry| &entry.form);
        if let Some(StatForm::Text(name)) = form(path(index, "name")) {
            let is_free = |name: &String| {
                (0..index).all(|other| form(path(other, "name")) != Some(&StatForm::Text(name.clone())))
            };
            let free = [name.clone()]
                .into_iter()
                .chain((2..).map(|number| format!("{name} {number}")))
                .find(is_free);
            return self.change(&draft, &path(index, "name"), &StatChange::Text(free));
        }
        if let (Some(StatForm::Pylons(_)), Some(StatForm::List(pylons))) =
            (form(path(index, "pylons")), form("pylons_m".into()))
        {
            let holds = |other, pylon: &u32| matches!(form(path(other, "pylons")), Some(StatForm::Pylons(taken)) if taken.contains(pylon));
            let free = (1..=*pylons as u32).filter(|pylon| !(0..index).any(|other| holds(other, pylon)));
            return self.change(&draft, &path(index, "pylons"), &StatChange::Pylons(free.take(2).collect()));
        }
        Ok(draft)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{stats::STAT_FOLDERS, testing::shipped};

    fn examples() -> Examples {
        let files = STAT_FOLDERS.iter().flat_map(|folder| shipped().list(folder, "ron"));
        Examples(files.map(|(_, path)| Draft::read(&path).unwrap()).collect())
    }

    /// Each way to change an entry, and the form that it then has.
    fn changes(entry: &StatEntry, draft: &Draft, examples: &Examples) -> Vec<(StatChange, StatForm)> {
        let odd = || String::from("a \"b\\ é");
        match entry.form.clone() {
            StatForm::Number(_) | StatForm::Item => Vec::new(),
            StatForm::Text(_) => vec![(StatChange::Text(Some(odd())), StatForm::Text(odd()))],
            StatForm::OptionalText(_) => [None, Some(odd())]
                .map(|text| (StatChange::Text(text.clone()), StatForm::OptionalText(text)))
                .into(),
            StatForm::Switch(is_on) => vec![(StatChange::Switch(!is_on), StatForm::Switch(!is_on))],
            StatForm::Word { all, .. } => {
                vec![(StatChange::Word(all[1].into()), StatForm::Word { chosen: all[1].into(), all })]
            }
            StatForm::Kind(_) => (examples.kinds(draft, &entry.path).into_iter())
                .map(|kind| (StatChange::Kind(kind.clone()), StatForm::Kind(kind)))
                .collect(),
            StatForm::Block(is_there) => vec![(StatChange::Block(!is_there), StatForm::Block(!is_there))],
            StatForm::Pylons(_) => vec![(StatChange::Pylons(vec![2]), StatForm::Pylons(vec![2]))],
            StatForm::List(0) => vec![(StatChange::AddItem(None), StatForm::List(1))],
            StatForm::List(count) => vec![
                (StatChange::AddItem(Some(0)), StatForm::List(count + 1)),
                (StatChange::RemoveItem(count - 1), StatForm::List(count - 1)),
            ],
        }
    }

    #[test]
    fn every_entry_of_every_shipped_file_can_be_changed_and_nothing_else_changes() {
        let examples = examples();
        for (draft, entry) in
            examples.0.iter().flat_map(|draft| draft.entries.iter().map(move |entry| (draft, entry)))
        {
            let others = |draft: &Draft| {
                let goes_with_it = |other: &StatEntry| {
                    format!("{}.", other.path).starts_with(&format!("{}.", entry.path))
                        || (entry.path == "pylons_m" && other.path.ends_with(".pylons"))
                };
                Vec::from_iter(draft.entries.iter().filter(|other| !goes_with_it(other)).cloned())
            };
            for (change, form) in changes(entry, draft, &examples) {
                let changed = examples
                    .change(draft, &entry.path, &change)
                    .unwrap_or_else(|faults| panic!("{change:?}: {faults}"));
                assert!(
                    changed.entries.contains(&StatEntry { form, ..entry.clone() }),
                    "{}: {change:?}",
                    entry.path
                );
                assert!(others(&changed) == others(draft), "{}: {change:?}", entry.path);
            }
        }
    }

    #[test]
    fn stores_of_a_shipped_aircraft_stay_where_they_hung_when_a_pylon_is_removed() {
        let draft = Draft::read(&shipped().path().join("aircraft/attacker.ron")).unwrap();
        let changed = examples().change(&draft, "pylons_m", &StatChange::RemoveItem(2)).unwrap();
        let pylons = |draft: &Draft| {
            Vec::from_iter(
                draft.aircraft().unwrap().loadouts[0].stores.iter().map(|store| store.pylons.clone()),
            )
        };
        assert_eq!(pylons(&draft), [vec![5, 6, 7, 8], vec![3, 4], vec![1, 2]]);
        assert_eq!(pylons(&changed), [vec![4, 5, 6, 7], vec![3], vec![1, 2]]);
    }

    #[test]
    fn a_letter_that_a_files_encoding_lacks_is_saved_all_the_same() {
        let (file, text) = (shipped().path().join("aircraft/attacker.ron"), String::from("Штурмовик"));
        let ascii = std::fs::read(&file).unwrap().into_iter().filter(u8::is_ascii);
        let draft = Draft::new(&file, ascii.chain(*b"// caf\xe9\n").collect()).unwrap();
        let changed =
            examples().change(&draft, "loadouts.0.name", &StatChange::Text(Some(text.clone()))).unwrap();
        let saved = Draft::new(&file, changed.bytes()).unwrap();
        assert!(saved.aircraft().unwrap().loadouts[0].name == text && saved.text().contains("café"));
    }

    #[test]
    fn a_copied_loadout_and_an_added_store_of_a_shipped_aircraft_are_sound() {
        let (examples, draft) =
            (examples(), Draft::read(&shipped().path().join("aircraft/attacker.ron")).unwrap());
        let copied = examples.change(&draft, "loadouts", &StatChange::AddItem(Some(2))).unwrap();
        let added = examples.change(&copied, "loadouts.6.stores", &StatChange::AddItem(Some(0))).unwrap();
        let loadout = &added.aircraft().unwrap().loadouts[6];
        assert_eq!((&*loadout.name, &loadout.stores[2].pylons[..]), ("Bombs 2", &[3, 4][..]));
    }
}
