//! All that a stat file holds, whatever its type: numbers, names, switches, kinds, optional blocks and lists.

use super::{
    Draft, Field, FlightModel, Locks, Mind, Surface, WeaponModel,
    fields::{one_line, walk},
};
use fyrox::core::reflect::Reflect;
use strum::VariantNames;

/// One thing in a stat file that can be changed.
#[derive(Clone, Debug, PartialEq)]
pub struct StatEntry {
    /// As in [`Field::path`].
    pub path: String,
    pub help: String,
    pub form: StatForm,
}

/// What sort of thing it is, and how it stands.
#[derive(Clone, Debug, PartialEq)]
pub enum StatForm {
    Number(Field),
    Text(String),
    OptionalText(Option<String>),
    Switch(bool),
    /// One of some words.
    Word {
        chosen: String,
        all: &'static [&'static str],
    },
    /// The name of a variant that has fields of its own, which follow.
    Kind(String),
    /// Whether an optional block is there. If so its fields follow.
    Block(bool),
    /// Places in `pylons_m`, counted from 1.
    Pylons(Vec<u32>),
    /// How many items follow.
    List(usize),
    /// The start of an item of a list.
    Item,
}

impl StatEntry {
    pub fn all_of(draft: &Draft) -> &[Self] {
        &draft.entries
    }

    pub(super) fn all_in(stats: &dyn Reflect) -> Vec<Self> {
        let mut found = Vec::new();
        walk(stats, "", "", &mut |item, about, path, help| {
            let form = match about {
                Some(about) => {
                    Field::of(item, about, path, help).map(StatForm::Number).or_else(|| StatForm::of(item))
                }
                None => Some(StatForm::Item),
            };
            let goes_in = matches!(
                form,
                None | Some(StatForm::Kind(_) | StatForm::Block(_) | StatForm::List(_) | StatForm::Item)
            );
            found.extend(form.map(|form| Self { path: path.into(), help: one_line(help), form }));
            goes_in
        });
        found
    }
}

impl StatForm {
    /// `None` for a block that is always there.
    fn of(item: &dyn Reflect) -> Option<Self> {
        let any = item.as_any_raw();
        let variant =
            || format!("{item:?}").chars().take_while(char::is_ascii_alphanumeric).collect::<String>();
        let word = |is: bool, all| is.then(|| Self::Word { chosen: variant(), all });
        let mut length = None;
        item.as_list(&mut |list| length = list.map(|list| list.reflect_len()));
        (any.downcast_ref().cloned().map(Self::Text))
            .or_else(|| any.downcast_ref().cloned().map(Self::OptionalText))
            .or_else(|| any.downcast_ref().copied().map(Self::Switch))
            .or_else(|| any.downcast_ref().cloned().map(Self::Pylons))
            .or_else(|| word(any.is::<Locks>(), Locks::VARIANTS))
            .or_else(|| word(any.is::<Surface>(), Surface::VARIANTS))
            .or_else(|| {
                (any.is::<FlightModel>() || any.is::<WeaponModel>() || any.is::<Mind>())
                    .then(|| Self::Kind(variant()))
            })
            .or_else(|| {
                item.type_name().starts_with("core::option::Option").then(|| Self::Block(variant() == "Some"))
            })
            .or(length.map(Self::List))
    }
}
