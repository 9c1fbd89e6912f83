//! What a click on the word for a field offers.

use super::{
    MissionRow,
    balancing::{adjustments_for, bounds_for},
    color_of,
};
use crate::{
    editing::{
        EditResult, FieldPlace, Intent, MissionView, SceneEdit, ScriptField, Tool, flights,
        kinds::{Kinds, changed_kind},
        links::{self, link_in},
    },
    files::names_with_built_in,
    ui::{FAINT, LINK, PopupMenu, Word, WordRow, round_to_three_digits},
};
use boresight::authoring::{
    AircraftName, Choices, Condition, LinkKind, Order, Override, PilotName, Spawn, Step, SurfaceGroup, Task,
    Team, UnitName, WeaponName, ZoneLink,
};
use boresight_sim::story::{Adjustment, ClimateName, LoadoutName, SearchBound, Site};
use fyrox::core::reflect::Reflect;
use std::{collections::BTreeSet, ops::RangeInclusive, rc::Rc};

pub const USUAL_LOADOUT: &str = "its usual load";
/// A menu lists no more nodes than this. Any can be picked in the view.
const MOST_OFFERED: usize = 200;
const SINGULARS: [(&str, &str); 4] =
    [("waves", "wave"), ("targets", "target"), ("passes", "pass"), ("rounds", "round")];

/// A field that holds a number of any type.
#[derive(Clone)]
pub struct Number {
    value: f64,
    range: RangeInclusive<f64>,
    is_whole: bool,
    boxed: fn(f64) -> Rc<dyn Reflect>,
}

impl Number {
    pub fn of(field: &ScriptField) -> Option<Self> {
        let within = |least: f64, most: f64| field.range.start().max(least)..=field.range.end().min(most);
        let of = |value, range, is_whole, boxed| Self { value, range, is_whole, boxed };
        // Through text, so that 0.3 stays 0.3.
        (field.get::<f32>().map(|value| {
            of(value.to_string().parse().unwrap_or(0.0), within(-1e9, 1e9), false, |value| {
                Rc::new(value as f32)
            })
        }))
        .or(field.get::<u32>().map(|value| {
            of((*value).into(), within(0.0, u32::MAX.into()), true, |value| Rc::new(value as u32))
        }))
        .or(field
            .get::<i32>()
            .map(|value| of((*value).into(), within(-1e9, 1e9), true, |value| Rc::new(value as i32))))
    }

    /// One that is no field.
    pub fn within(value: f64, range: RangeInclusive<f64>) -> Self {
        Self { value: value.round(), range, is_whole: false, boxed: |value| Rc::new(value) }
    }

    pub fn words(&self, wordings: &[&str]) -> String {
        let wording = wordings.get(usize::from(self.value == 0.0)).or(wordings.first()).unwrap_or(&"#");
        let words = wording.replace('#', &self.value.to_string());
        match SINGULARS.into_iter().find(|(many, _)| self.value == 1.0 && words.ends_with(many)) {
            Some((many, one)) => words.replace(many, one),
            None => words,
        }
    }

    /// Round values near its own, for the mouse.
    fn offered(&self) -> Vec<f64> {
        let (least, most) = (*self.range.start(), *self.range.end());
        let mut values = match self.value.abs() {
            size if self.is_whole && size < 12.0 => vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0],
            _ if most <= 1.0 => vec![0.2, 0.4, 0.6, 0.8, 1.0],
            _ if most == 24.0 => vec![5.5, 7.0, 9.0, 12.0, 15.0, 17.5, 22.0],
            _ if most == 100.0 => vec![25.0, 50.0, 75.0, 100.0],
            0.0 => vec![10.0, 30.0, 60.0, 120.0, 300.0, 600.0],
            _ => [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 4.0]
                .map(|share| round_to_three_digits(share * self.value).round())
                .into(),
        };
        values.insert(0, 0.0);
        values.retain(|value| (least..=most).contains(value));
        values.dedup();
        values
    }

    /// `chosen` gives what to do with a value.
    pub fn menu(
        self,
        help: &str,
        wordings: &[&str],
        chosen: impl Fn(f64) -> Intent + 'static,
    ) -> PopupMenu<Intent> {
        let row = |value| {
            WordRow::choice(Self { value, ..self.clone() }.words(wordings), chosen(value))
                .selected(value == self.value)
        };
        PopupMenu::new(help, Vec::from_iter(self.offered().into_iter().map(row))).asking(
            self.value.to_string(),
            move |text| {
                let typed = text.parse().ok().filter(|value: &f64| {
                    self.range.contains(value) && (!self.is_whole || value.fract() == 0.0)
                });
                let kind = if self.is_whole { "whole number" } else { "number" };
                typed.map(&chosen).ok_or(format!(
                    "Type a {kind} from {} to {}, in digits alone.",
                    self.range.start(),
                    self.range.end()
                ))
            },
        )
    }
}

/// The folder and the name in a field that names a stat file. A loadout has no folder.
pub fn file_name_in(field: &ScriptField) -> Option<(&'static str, &str)> {
    (field.get().map(|AircraftName(name)| ("aircraft", &**name)))
        .or(field.get().map(|PilotName(name)| ("pilots", &**name)))
        .or(field.get().map(|UnitName(name)| ("units", &**name)))
        .or(field.get().map(|WeaponName(name)| ("weapons", &**name)))
        .or(field.get().map(|ClimateName(name)| ("climates", &**name)))
        .or(field.get().map(|LoadoutName(name)| ("", &**name)))
}

/// A variant's name inside a sentence.
pub fn lower_case(field: &ScriptField, name: &str) -> String {
    if field.get::<Team>().is_some() || ["Blue", "Red"].contains(&name) {
        name.into()
    } else {
        name.to_lowercase()
    }
}

fn read(place: &FieldPlace, view: &MissionView) -> Option<ScriptField> {
    place.read(view.node(place.node)?)
}

pub fn set(place: &FieldPlace, value: impl Reflect) -> Intent {
    set_shared(place, Rc::new(value))
}

fn set_shared(place: &FieldPlace, value: Rc<dyn Reflect>) -> Intent {
    let place = place.clone();
    Intent::edit("Change Field", move |edit| {
        place.set(&*value, edit);
        follow_through(&place, edit)
    })
}

/// Makes what else must change with a flight's field.
fn follow_through(place: &FieldPlace, edit: &mut SceneEdit) -> EditResult {
    let (view, flight) = (edit.view(), place.node);
    let Some((field, spawn)) = read(place, &view).zip(view.script::<Spawn>(flight)) else { return Ok(()) };
    match &*field.name {
        "player" if spawn.player => flights::make_player(flight, edit),
        "parked" if spawn.parked => flights::park_on_nearest(flight, edit)?,
        "parked" => flights::set_height(flight, flights::FLIGHT_HEIGHT_M, edit),
        _ => {}
    }
    Ok(())
}

/// Fills in what can be guessed of something new at `place`, and then asks for the first link or message that it lacks.
pub fn complete(place: &FieldPlace, edit: &mut SceneEdit) {
    links::guess_links(place, edit);
    let view = edit.view();
    let is_blank_message =
        |part: &&ScriptField| part.name == "text" && part.get::<String>().is_some_and(String::is_empty);
    edit.then = read(place, &view).and_then(|field| {
        let lacking = links::broken_in(&field, &view)
            .first()
            .copied()
            .or(field.with_parts().into_iter().find(is_blank_message));
        Some(change(lacking?.place.clone(), &[]))
    });
}

/// Opens the menu of the field at `place`, whose values have these `wordings`.
pub fn change(place: FieldPlace, wordings: &[&str]) -> Intent {
    let wordings = Vec::from_iter(wordings.iter().map(|words| words.to_string()));
    Intent::menu(move |view| {
        let wordings = Vec::from_iter(wordings.iter().map(String::as_str));
        read(&place, view)
            .and_then(|field| menu(&field, &wordings, view))
            .unwrap_or(PopupMenu::new("It is no longer there.", []))
    })
}

fn menu(field: &ScriptField, wordings: &[&str], view: &MissionView) -> Option<PopupMenu<Intent>> {
    let place = field.place.clone();
    if let Some((kind, node)) = link_in(&*field.value) {
        return Some(link_menu(place, kind, node, view));
    }
    if let Some(number) = Number::of(field) {
        let boxed = number.boxed;
        return Some(number.menu(&field.help, wordings, move |value| set_shared(&place, boxed(value))));
    }
    if let Some(text) = field.get::<String>() {
        return Some(text_menu(field, text, view));
    }
    let rows = if let Some(Kinds { all, chosen }) = Kinds::of_plain(&*field.value) {
        let row = |(index, (name, kind)): (usize, (String, _))| {
            WordRow::choice(
                wordings.get(index).map_or(name, |words| words.to_string()),
                set_shared(&place, kind),
            )
            .selected(index == chosen)
        };
        all.into_iter().enumerate().map(row).collect()
    } else if let Some(Kinds { all, chosen }) = Kinds::of_holding(&*field.value) {
        all.into_iter()
            .enumerate()
            .map(|(index, (name, kind))| {
                WordRow::choice(name, change_kind(&place, kind)).selected(index == chosen)
            })
            .collect()
    } else {
        file_rows(field, view)?
    };
    Some(PopupMenu::new(if field.name == "aircraft" { "" } else { &field.help }, rows))
}

fn change_kind(place: &FieldPlace, kind: Rc<dyn Reflect>) -> Intent {
    let place = place.clone();
    Intent::change("Change Kind", move |edit| {
        let old = read(&place, &edit.view()).filter(|old| {
            Kinds::of_holding(&*old.value).map(|own| own.chosen)
                != Kinds::of_holding(&*kind).map(|own| own.chosen)
        });
        if let Some(new) = old.and_then(|old| changed_kind(&*old.value, &*kind)) {
            place.set(&*new, edit);
            complete(&place, edit);
        }
    })
}

fn link_menu(
    place: FieldPlace,
    kind: LinkKind,
    present: crate::editing::NodeId,
    view: &MissionView,
) -> PopupMenu<Intent> {
    let choose = Rc::new(move |node| {
        let place = place.clone();
        Intent::change("Choose Link", move |edit| {
            if kind == LinkKind::Group {
                flights::make_target(node, edit);
            }
            links::set_link(&place, node, edit);
        })
    });
    let mut nodes = view.all(kind);
    nodes.extend(
        view.tree(view.content)
            .into_iter()
            .filter(|node| kind == LinkKind::Group && view.has::<Site>(*node) && !view.is(kind, *node)),
    );
    let row = |node| {
        WordRow::of([Word::plain(view.name(node), color_of(node, view))])
            .doing(choose(node))
            .selected(node == present)
    };
    let pick = WordRow::of([Word::plain("Pick it in the view", LINK)])
        .doing(Intent::TakeUp(Tool::Pick(kind, choose.clone())));
    let help = if nodes.is_empty() {
        format!("The mission has no {kind} yet. Add one in the outline.")
    } else {
        String::new()
    };
    let pick = (kind != LinkKind::Objective && !nodes.is_empty()).then_some(pick);
    PopupMenu::new(help, pick.into_iter().chain(nodes.into_iter().take(MOST_OFFERED).map(row)))
}

fn text_menu(field: &ScriptField, text: &str, view: &MissionView) -> PopupMenu<Intent> {
    let (place, old) = (field.place.clone(), text.trim().to_owned());
    if !links::is_flag(field) {
        return PopupMenu::new(&field.help, []).asking(text, move |text| Ok(set(&place, text.to_owned())));
    }
    let named = |text: &str| {
        Some(text.to_owned()).filter(|text| !text.is_empty()).ok_or(String::from("A flag needs a name."))
    };
    let known = BTreeSet::from_iter(links::all_flags(view).into_iter().map(|(_, name)| name));
    let others = known
        .iter()
        .filter(|name| **name != old)
        .take(MOST_OFFERED)
        .map(|name| WordRow::choice(format!("Use “{name}” here"), set(&place, name.clone())));
    let own = place.clone();
    let another = Intent::menu(move |_| {
        let place = own.clone();
        PopupMenu::new("The name of a new flag, for this place alone.", [])
            .asking("", move |text| Ok(set(&place, named(text)?)))
    });
    let rows = Vec::from_iter(others.chain([WordRow::choice("Use a new one here", another)]));
    PopupMenu::new("A new name goes for all its uses.", rows).asking(text, move |text| {
        let (old, new) = (old.clone(), named(text)?);
        if new != old && known.contains(&new) {
            return Err(format!("There is a “{new}” already. To use that here, choose it below."));
        }
        Ok(Intent::change("Rename Flag", move |edit| links::rename_flag(&old, &new, edit)))
    })
}

/// What a loadout carries, in words.
fn load_words(spawn: &Spawn, name: &str, view: &MissionView) -> String {
    let Ok(stats) = view.library.aircraft(&spawn.aircraft.0) else { return String::new() };
    let counted = |(weapon, count): (&str, u32)| match count {
        0 => format!("{weapon}, reloading"),
        _ => format!("{count} × {weapon}"),
    };
    Vec::from_iter(boresight_sim::stats::stores_of(stats, name).into_iter().map(counted)).join(", ")
}

fn file_rows(field: &ScriptField, view: &MissionView) -> Option<Vec<MissionRow>> {
    let ((folder, present), flight) = (file_name_in(field)?, field.place.node);
    let spawn = view.script::<Spawn>(flight);
    let mut names = names_with_built_in(view.data, folder);
    match folder {
        "" => {
            let own = view
                .library
                .aircraft(&spawn?.aircraft.0)
                .into_iter()
                .flat_map(|stats| stats.loadout_names())
                .cloned();
            names = [String::new()].into_iter().chain(own).collect();
        }
        "pilots" => names.retain(|pilot| {
            spawn.is_none_or(|spawn| view.library.check_pilot_suits(&spawn.aircraft.0, pilot).is_ok())
        }),
        _ => {}
    }
    let row = |name: String| {
        let chosen = name.clone();
        let choose = match folder {
            "aircraft" => {
                Intent::change("Change Aircraft", move |edit| flights::set_aircraft(flight, &chosen, edit))
            }
            _ => set(&field.place.inner(0), chosen),
        };
        let note = spawn
            .filter(|_| folder.is_empty())
            .map(|spawn| (load_words(spawn, &name, view), FAINT))
            .filter(|(words, _)| !words.is_empty());
        WordRow {
            note,
            ..WordRow::choice(if name.is_empty() { USUAL_LOADOUT } else { &name }, choose)
                .selected(name == present)
        }
    };
    Some(names.into_iter().map(row).collect())
}

/// Adds `item` to the end of a `list`, and asks for what it lacks.
pub fn push(list: &FieldPlace, item: &dyn Reflect, edit: &mut SceneEdit) {
    let count = read(list, &edit.view()).map_or(0, |list| list.parts.len());
    list.change_list(edit, |items| _ = item.try_clone_box().map(|item| items.reflect_push(item)));
    complete(&list.inner(count), edit);
}

/// Opens the menu of what can go at the end of a `list`.
pub fn add_item(list: FieldPlace) -> Intent {
    Intent::menu(move |view| {
        let kinds = |any: &dyn Reflect| Kinds::of_holding(any).map_or(Vec::new(), |kinds| kinds.all);
        let one = |name: &str, item: Rc<dyn Reflect>| (name.to_owned(), item);
        let is_driven = view.has::<SurfaceGroup>(list.node);
        let items = match read(&list, view).map(|list| list.value.into_any()) {
            Some(any) if any.is::<Vec<Condition>>() => kinds(&Condition::default()),
            Some(any) if any.is::<Vec<Step>>() => kinds(&Step::default()),
            Some(any) if any.is::<Vec<Override>>() => kinds(&Override::default()),
            Some(any) if any.is::<Vec<Adjustment>>() => {
                let own = adjustments_for(&view.graph[list.node]).into_iter();
                own.map(|kind| one((&kind).into(), Rc::new(kind))).collect()
            }
            Some(any) if any.is::<Vec<SearchBound>>() => bounds_for(&view.graph[list.node])
                .into_iter()
                .map(|bound| one(bound.into(), Rc::new(bound)))
                .collect(),
            Some(any) if any.is::<Vec<Order>>() => (Task::choices().into_iter())
                .filter(|task| !is_driven || matches!(task, Task::FollowRoute { .. } | Task::Hold { .. }))
                .map(|task| one(task.clone().into(), Rc::new(flights::order_to(task))))
                .collect(),
            Some(any) if any.is::<Vec<ZoneLink>>() => view
                .all(LinkKind::Zone)
                .into_iter()
                .map(|zone| one(view.name(zone), Rc::new(ZoneLink(zone))))
                .collect(),
            _ => (view
                .script::<Spawn>(list.node)
                .and_then(|spawn| view.library.aircraft(&spawn.aircraft.0).ok())
                .into_iter())
            .flat_map(|stats| stats.loadout_names().map(|name| one(name, Rc::new(LoadoutName(name.clone())))))
            .collect(),
        };
        let row = |(name, item): (String, Rc<dyn Reflect>)| {
            let list = list.clone();
            WordRow::choice(name, Intent::change("Add Item", move |edit| push(&list, &*item, edit)))
        };
        PopupMenu::new(
            if items.is_empty() { "There is nothing to add." } else { "" },
            items.into_iter().take(MOST_OFFERED).map(row),
        )
    })
}
