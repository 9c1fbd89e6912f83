//! What is no number in a stat file, as words to click: names, switches, kinds, optional blocks and lists.

use super::form::names;
use crate::{
    files::names_with_built_in,
    ui::{ACCENT, FAINT, FIX, PLAIN, PopupMenu, Word, WordRow},
};
use boresight::authoring::{DataFolder, Draft, Library};
use boresight_sim::stats::{Examples, StatChange, StatEntry, StatForm, USUAL_COCKPITS, WeaponKind};
use include_dir::{Dir, include_dir};
use std::{path::Path, sync::LazyLock};

const USUAL: &str = "the usual one";
/// The lists whose items are points, as metres right, up and forward.
const POINTS: [&str; 5] = ["pylons_m", "muzzles_m", "hardpoints_m", "wheels_m", "hull_m"];

static SHIPPED: [(&str, Dir); 5] = [
    ("aircraft", include_dir!("$CARGO_MANIFEST_DIR/../data/aircraft")),
    ("weapons", include_dir!("$CARGO_MANIFEST_DIR/../data/weapons")),
    ("pilots", include_dir!("$CARGO_MANIFEST_DIR/../data/pilots")),
    ("units", include_dir!("$CARGO_MANIFEST_DIR/../data/units")),
    ("effects", include_dir!("$CARGO_MANIFEST_DIR/../data/effects")),
];

/// The shipped files, since a designer's own folder may have no example of a block.
pub static EXAMPLES: LazyLock<Examples> = LazyLock::new(|| {
    let files = SHIPPED.iter().flat_map(|(folder, files)| {
        files.files().map(move |file| (Path::new(folder).join(file.path()), file.contents()))
    });
    let mut files = Vec::from_iter(files);
    // The fighter's blocks suit most aircraft.
    files.sort_by_key(|(path, _)| (!path.ends_with("fighter.ron"), path.clone()));
    Examples(files.into_iter().filter_map(|(path, bytes)| Draft::new(&path, bytes.into()).ok()).collect())
});

/// What a click on a word asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum StatAction {
    Change(String, StatChange),
    /// The menu of the entry at this path.
    Menu(String),
    /// Show this section of the file, or this item of a list.
    Section(String),
}

/// The caption of one of a point's three numbers.
pub fn axis_of(path: &str) -> Option<&'static str> {
    let [axis, _, list, ..] = path.rsplit('.').collect::<Vec<_>>()[..] else { return None };
    ["Right (m)", "Up (m)", "Forward (m)"]
        .get(axis.parse::<usize>().ok().filter(|_| POINTS.contains(&list))?)
        .copied()
}

/// `all` are the entries of the whole file.
pub fn rows(
    StatEntry { path, help, form }: &StatEntry,
    caption: &str,
    all: &[StatEntry],
) -> Vec<WordRow<StatAction>> {
    let change =
        |words: &str, color, change| Word::button(words, color, StatAction::Change(path.clone(), change));
    let menu = |words: &str| {
        Word::button(if words.is_empty() { "(none)" } else { words }, ACCENT, StatAction::Menu(path.clone()))
    };
    let mut words = vec![Word::plain(caption, PLAIN)];
    match form {
        StatForm::Number(_) => {}
        StatForm::Text(text) | StatForm::Word { chosen: text, .. } | StatForm::Kind(text) => {
            words.push(menu(text))
        }
        StatForm::OptionalText(text) => words.push(menu(text.as_deref().unwrap_or(USUAL))),
        StatForm::Switch(is_on) => {
            words.push(change(if *is_on { "yes" } else { "no" }, ACCENT, StatChange::Switch(!is_on)))
        }
        StatForm::Block(true) => words.push(change("Take it out", FAINT, StatChange::Block(false))),
        StatForm::Block(false) => {
            words.extend([Word::plain("none", FAINT), change("Fit one", FIX, StatChange::Block(true))])
        }
        StatForm::List(count) => words.push(change("+ add", FIX, StatChange::AddItem(count.checked_sub(1)))),
        StatForm::Pylons(own) => {
            let count = all.iter().find_map(|entry| {
                if let ("pylons_m", StatForm::List(count)) = (&*entry.path, &entry.form) {
                    Some(*count as u32)
                } else {
                    None
                }
            });
            let places = Vec::from_iter(
                (1..=count.unwrap_or(0))
                    .chain(own.iter().copied().filter(|place| Some(*place) > count || *place == 0)),
            );
            words.extend(places.iter().map(|place| {
                let toggled =
                    places.iter().copied().filter(|other| own.contains(other) != (other == place)).collect();
                let (words, color) = if own.contains(place) {
                    (format!("[{place}]"), ACCENT)
                } else {
                    (place.to_string(), FAINT)
                };
                change(&words, color, StatChange::Pylons(toggled))
            }));
        }
        StatForm::Item => {
            let Some((list, Ok(index))) =
                path.rsplit_once('.').map(|(list, index)| (list, index.parse::<usize>()))
            else {
                return Vec::new();
            };
            let on_list =
                |words: &str, change| Word::button(words, FAINT, StatAction::Change(list.into(), change));
            let name = Word::plain(
                format!(
                    "{} {}",
                    names(list).1.split(" (").next().unwrap_or_default().trim_end_matches('s'),
                    index + 1
                ),
                ACCENT,
            );
            return vec![WordRow::of([
                name,
                on_list("Copy", StatChange::AddItem(Some(index))),
                on_list("Remove", StatChange::RemoveItem(index)),
            ])];
        }
    }
    let is_plain = matches!(form, StatForm::Pylons(_))
        || (path.starts_with("loadouts.") && !matches!(form, StatForm::List(_)));
    vec![WordRow {
        note: (!is_plain && !help.is_empty()).then(|| (help.clone(), FAINT)),
        ..WordRow::of(words)
    }]
}

/// The files that a text field can name. `None` if it is free text.
fn files_for(path: &str, library: &Library, data: &DataFolder) -> Option<Vec<String>> {
    let prefabs = || {
        std::collections::BTreeSet::from_iter(
            DataFolder::PREFABS
                .iter()
                .flat_map(|(folder, kind)| data.list(folder, kind))
                .map(|(name, _)| name),
        )
    };
    let is_kind = |name: &String, kind| boresight_sim::stats::kind_of_weapon(name, library) == Some(kind);
    let weapons = |fits: &dyn Fn(&String) -> bool| {
        names_with_built_in(data, "weapons").into_iter().filter(fits).collect()
    };
    Some(match path {
        "prefab" => prefabs().into_iter().collect(),
        "cockpit" => USUAL_COCKPITS
            .map(String::from)
            .into_iter()
            .chain(prefabs().into_iter().filter(|name| !USUAL_COCKPITS.contains(&&**name)))
            .collect(),
        "engine_sound" => data.sounds().into_iter().map(|(name, _)| name).collect(),
        "gun.weapon" => weapons(&|name| is_kind(name, WeaponKind::Gun)),
        "missiles.weapon" => weapons(&|name| is_kind(name, WeaponKind::Missile)),
        "bombs.weapon" => weapons(&|name| is_kind(name, WeaponKind::Bomb)),
        _ if path.ends_with(".weapon") => weapons(&|name| !is_kind(name, WeaponKind::Gun)),
        _ if path.starts_with("effects.") => names_with_built_in(data, "effects"),
        _ => return None,
    })
}

pub fn menu(
    path: &str,
    draft: &Draft,
    library: &Library,
    data: &DataFolder,
) -> Option<PopupMenu<StatAction>> {
    let StatEntry { help, form, .. } = StatEntry::all_of(draft).iter().find(|entry| entry.path == path)?;
    let offer = |names: Vec<String>, present: &str, change: fn(String) -> StatChange| {
        Vec::from_iter(names.into_iter().map(|name| {
            WordRow::choice(&name, StatAction::Change(path.into(), change(name.clone())))
                .selected(name == present)
        }))
    };
    let (text, usual) = match form {
        StatForm::Word { chosen, all } => {
            return Some(PopupMenu::new(
                help,
                offer(all.iter().map(|word| word.to_string()).collect(), chosen, StatChange::Word),
            ));
        }
        StatForm::Kind(kind) => {
            let others = EXAMPLES.kinds(draft, path).into_iter().filter(|other| other != kind).collect();
            return Some(PopupMenu::new(
                "Another kind starts from a shipped file's values.",
                offer(others, kind, StatChange::Kind),
            ));
        }
        StatForm::Text(text) => (&**text, None),
        StatForm::OptionalText(text) => (
            text.as_deref().unwrap_or_default(),
            Some(WordRow::choice(USUAL, StatAction::Change(path.into(), StatChange::Text(None)))),
        ),
        _ => return None,
    };
    Some(match files_for(path, library, data) {
        Some(files) => PopupMenu::new(
            "",
            usual.into_iter().chain(offer(files, text, |name| StatChange::Text(Some(name)))),
        ),
        None => {
            let path = path.to_owned();
            PopupMenu::new(help, usual).asking(text, move |text| {
                Ok(StatAction::Change(path.clone(), StatChange::Text(Some(text.into()))))
            })
        }
    })
}
