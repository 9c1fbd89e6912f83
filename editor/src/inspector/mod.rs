//! What the Inspector shows for the game's scripts.

mod directory;
mod pick_list;
mod tidy;

use crate::{
    files::{names, names_with_built_in},
    ui::spaced,
};
use boresight::authoring::{
    Aim, AircraftName, Choices, Compare, Condition, DataFolder, Ending, Engage, Formation, GroupLink, Guided,
    Health, LinkKind, ObjectiveLink, Order, Override, Phase, PilotName, Repeat, RouteLink, RunwayLink, Shape,
    Step, System, Task, Team, UnitName, Waves, WaypointLink, WeaponName, Weather, Who, Wind, ZoneLink,
};
use boresight_sim::{
    pilot::{AttackPlan, AttackProfile},
    story::{
        Adjustment, Balancing, ClimateName, LoadoutName, Munition, SearchBound, Serves, SiteKind, Skill,
    },
    world::RunwayState,
};
pub use directory::Directory;
use fyrox::scene::node::Node;
use fyrox_ui::{
    core::{pool::Handle, reflect::Reflect},
    inspector::editors::{
        PropertyEditorDefinitionContainer,
        collection::VecCollectionPropertyEditorDefinition as ListOf,
        enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
        inspectable::InspectablePropertyEditorDefinition as FieldsOf,
    },
};
use pick_list::PickList;
use std::mem::discriminant;
use strum::VariantNames;
pub use tidy::tidy;

pub fn register_editors(
    editors: &PropertyEditorDefinitionContainer,
    data: &DataFolder,
    directory: &Directory,
) {
    editors.insert(plain::<Team>());
    editors.insert(plain::<Formation>());
    editors.insert(plain::<Shape>());
    editors.insert(plain::<Engage>());
    editors.insert(plain::<AttackProfile>());
    editors.insert(plain::<Repeat>());
    editors.insert(plain::<Who>());
    editors.insert(plain::<Munition>());
    editors.insert(plain::<Phase>());
    editors.insert(plain::<System>());
    editors.insert(plain::<Health>());
    editors.insert(plain::<RunwayState>());
    editors.insert(plain::<Guided>());
    editors.insert(plain::<Serves>());
    editors.insert(plain::<Skill>());
    editors.insert(FieldsOf::<Balancing>::new());
    editors.insert(with_fields::<Adjustment>());
    editors.insert(with_fields::<SearchBound>());
    editors.insert(ListOf::<Adjustment>::new());
    editors.insert(ListOf::<SearchBound>::new());
    editors.insert(loadouts(data));
    editors.insert(ListOf::<LoadoutName>::new());
    editors.insert(FieldsOf::<Weather>::new());
    editors.insert(FieldsOf::<Wind>::new());
    editors.insert(ListOf::<Wind>::new());
    editors.insert(nodes(directory, LinkKind::Runway, RunwayLink, |link| link.0));
    editors.insert(plain::<Compare>());
    editors.insert(plain::<Ending>());
    editors.insert(with_fields::<Aim>());
    editors.insert(with_fields::<SiteKind>());
    editors.insert(with_fields::<Task>());
    editors.insert(with_fields::<Condition>());
    editors.insert(with_fields::<Step>());
    editors.insert(with_fields::<Override>());
    editors.insert(FieldsOf::<Waves>::new());
    editors.insert(FieldsOf::<AttackPlan>::new());
    editors.insert(FieldsOf::<Order>::new());
    editors.insert(ListOf::<Order>::new());
    editors.insert(ListOf::<Override>::new());
    editors.insert(ListOf::<Condition>::new());
    editors.insert(ListOf::<Step>::new());
    editors.insert(ListOf::<ZoneLink>::new());
    editors.insert(files(data, "aircraft", AircraftName, |name| &name.0));
    editors.insert(files(data, "climates", ClimateName, |name| &name.0));
    editors.insert(files(data, "pilots", PilotName, |name| &name.0));
    editors.insert(files(data, "units", UnitName, |name| &name.0));
    editors.insert(files(data, "weapons", WeaponName, |name| &name.0));
    editors.insert(nodes(directory, LinkKind::Group, GroupLink, |link| link.0));
    editors.insert(nodes(directory, LinkKind::Zone, ZoneLink, |link| link.0));
    editors.insert(nodes(directory, LinkKind::Route, RouteLink, |link| link.0));
    editors.insert(nodes(directory, LinkKind::Waypoint, WaypointLink, |link| link.0));
    editors.insert(nodes(directory, LinkKind::Objective, ObjectiveLink, |link| link.0));
}

/// The editor of an enum, with its names as words.
fn plain<T: InspectableEnum + VariantNames + AsRef<str> + std::str::FromStr<Err: std::fmt::Debug>>()
-> EnumPropertyEditorDefinition<T> {
    EnumPropertyEditorDefinition {
        names_generator: || T::VARIANTS.iter().map(|name| spaced(name)).collect(),
        ..EnumPropertyEditorDefinition::new()
    }
}

fn with_fields<T: InspectableEnum + Choices + Into<&'static str>>() -> EnumPropertyEditorDefinition<T> {
    EnumPropertyEditorDefinition {
        variant_generator: |index| T::choices().swap_remove(index),
        index_generator: |value| {
            T::choices().iter().position(|choice| discriminant(choice) == discriminant(value)).unwrap_or(0)
        },
        names_generator: || T::choices().into_iter().map(|choice| choice.into().to_owned()).collect(),
    }
}

/// A list of the files in a folder. The one in use is listed even if it is gone.
fn files<T: Reflect>(
    data: &DataFolder,
    folder: &'static str,
    wrap: fn(String) -> T,
    unwrap: fn(&T) -> &String,
) -> PickList<T> {
    let data = data.clone();
    PickList::new(folder.into(), move |current| {
        let mut names = names_with_built_in(&data, folder);
        names.extend((!names.contains(unwrap(current))).then(|| unwrap(current).clone()));
        names.into_iter().map(|name| (name.clone(), wrap(name))).collect()
    })
}

/// A list of every aircraft's loadouts, since an editor cannot see the field beside its own. Each says whose it is.
fn loadouts(data: &DataFolder) -> PickList<LoadoutName> {
    let data = data.clone();
    PickList::new("loadouts".into(), move |current: &LoadoutName| {
        let (library, mut owners) = (
            boresight::authoring::Library::load_what_works(&data).0,
            std::collections::BTreeMap::<_, Vec<_>>::new(),
        );
        for aircraft in names(&data, "aircraft") {
            let own = library.aircraft(&aircraft).into_iter().flat_map(|stats| stats.loadout_names());
            own.for_each(|name| owners.entry(name.clone()).or_default().push(aircraft.clone()));
        }
        owners.entry(String::new()).or_default();
        owners.entry(current.0.clone()).or_default();
        let label = |name: &str, owners: &[String]| match (name, owners) {
            ("", _) => "(as its file has it)".into(),
            (_, []) => name.to_owned(),
            _ => format!("{name} ({})", owners.join(", ")),
        };
        owners.into_iter().map(|(name, owners)| (label(&name, &owners), LoadoutName(name))).collect()
    })
}

/// A list of the open mission's nodes of one kind.
fn nodes<T: Reflect>(
    directory: &Directory,
    kind: LinkKind,
    wrap: fn(Handle<Node>) -> T,
    unwrap: fn(&T) -> Handle<Node>,
) -> PickList<T> {
    let directory = directory.clone();
    PickList::new(kind.to_string(), move |current| {
        let (mut nodes, current) = (directory.of(kind), unwrap(current));
        if nodes.iter().all(|(_, node)| *node != current) {
            nodes
                .insert(0, (if current.is_none() { "(choose)".into() } else { "(deleted)".into() }, current));
        }
        nodes.into_iter().map(|(name, node)| (name, wrap(node))).collect()
    })
}
