//! The tabs that cut a long stat file into sections. Each loadout is one of its own.

use super::{
    form::{BASICS, names, section_of},
    stat_words::StatAction,
};
use crate::ui::{ACCENT, FAINT, FIX, PLAIN, Word, WordRow};
use boresight_sim::stats::{StatChange, StatEntry, StatForm};

const LOADOUTS: &str = "loadouts";

/// The entries of the `chosen` section, or of the nearest that there is, and the rows of tabs.
pub fn section(all: &[StatEntry], chosen: &str) -> (Vec<StatEntry>, Vec<WordRow<StatAction>>) {
    let loadouts = Vec::from_iter(all.iter().filter_map(|entry| {
        match (&entry.form, entry.path.strip_suffix(".name")) {
            (StatForm::Text(name), Some(item)) if section_of(entry) == LOADOUTS => Some((item, name)),
            _ => None,
        }
    }));
    let mut sections = Vec::new();
    all.iter()
        .map(section_of)
        .for_each(|section| sections.extend((!sections.contains(&section)).then_some(section)));
    let block = chosen
        .split('.')
        .next()
        .filter(|block| sections.contains(block))
        .or(sections.first().copied())
        .unwrap_or(BASICS);
    let fallback = if chosen == LOADOUTS { loadouts.first() } else { loadouts.last() };
    let item = loadouts
        .iter()
        .find(|(item, _)| *item == chosen)
        .or(fallback)
        .map(|(item, _)| *item)
        .filter(|_| block == LOADOUTS);
    let tab = |words: &str, section: &str, is_open: bool| {
        let is_absent = all.iter().any(|entry| {
            entry.path == section && matches!(entry.form, StatForm::Block(false) | StatForm::List(0))
        });
        Word::button(
            words,
            if is_open {
                ACCENT
            } else if is_absent {
                FAINT
            } else {
                PLAIN
            },
            StatAction::Section(section.into()),
        )
    };
    let mut rows = vec![WordRow::of(
        sections
            .iter()
            .map(|section| tab(names(section).1.trim_end_matches(" (m)"), section, *section == block)),
    )];
    if let Some(open) = item {
        let copy = StatChange::AddItem(loadouts.iter().position(|(item, _)| *item == open));
        let tabs = loadouts.iter().map(|(item, name)| tab(name, item, *item == open));
        rows.push(
            WordRow::of(tabs.chain([Word::button(
                "+ loadout",
                FIX,
                StatAction::Change(LOADOUTS.into(), copy),
            )]))
            .indented(1),
        );
    }
    let is_shown = |entry: &&StatEntry| {
        section_of(entry) == block
            && item.is_none_or(|item| format!("{}.", entry.path).starts_with(&format!("{item}.")))
    };
    (all.iter().filter(is_shown).cloned().collect(), rows)
}

/// The section to show after a `change` at `path`: a loadout that has just been added, which is the last.
pub fn after(path: &str, change: &StatChange) -> Option<String> {
    (path == LOADOUTS && matches!(change, StatChange::AddItem(_))).then(|| format!("{LOADOUTS}.last"))
}
