//! The menus of what can be added to a mission.

use super::{MissionRow, field_menus};
use crate::{
    editing::{Intent, ScriptField, Stroke, Tool, routes::Travel, sites, story},
    files::names,
    ui::{FAINT, PLAIN, PopupMenu, Word, WordRow},
};
use boresight::authoring::{Aim, Choices, LinkKind, Objective, Shape, SurfaceGroup, Team, Vec3, team_color};
use boresight_sim::story::SiteKind;

/// Uses a `tool` at once where there is a `place` for it, and otherwise takes it up.
fn using(tool: Tool, place: Option<Vec3>) -> Intent {
    match place {
        Some(from) => tool.used(Stroke { from, to: None }),
        None => Intent::TakeUp(tool),
    }
}

/// A row for each file in a `folder`, which a click places for Red, with a button for each side.
fn by_side(folder: &'static str, tool: fn(Team, String) -> Tool, place: Option<Vec3>) -> Intent {
    Intent::menu(move |view| {
        let row = |name: String| {
            let side = |team| {
                Word::button(
                    format!("{team}"),
                    team_color(team).lerp(PLAIN, 0.35),
                    using(tool(team, name.clone()), place),
                )
            };
            WordRow::of([side(Team::Blue), side(Team::Red), Word::plain(&name, PLAIN)])
                .doing(using(tool(Team::Red, name.clone()), place))
        };
        PopupMenu::new("Blue is the player's side.", names(view.data, folder).into_iter().map(row))
    })
}

pub fn flights(place: Option<Vec3>) -> Intent {
    by_side("aircraft", Tool::Flight, place)
}

pub fn units(place: Option<Vec3>) -> Intent {
    by_side("units", Tool::Units, place)
}

pub fn pieces(place: Option<Vec3>) -> Intent {
    Intent::menu(move |view| {
        let rows = boresight_sim::generate::list_pieces(view.data)
            .into_iter()
            .map(|(name, path)| WordRow::choice(name, using(Tool::Piece(path), place)));
        PopupMenu::new(
            "Groups that come with their orders and triggers. To make your own, select some and right-click them.",
            rows,
        )
    })
}

pub fn places(place: Option<Vec3>) -> Intent {
    Intent::menu(move |view| {
        let follower = view
            .selected_of(LinkKind::Group)
            .next()
            .filter(|group| crate::editing::flights::orders_of(*group, view).is_some());
        let travel = if follower.is_some_and(|group| view.has::<SurfaceGroup>(group)) {
            Travel::Driven
        } else {
            Travel::Level
        };
        let tools = [
            ("Runway", Tool::Runway),
            ("Zone", Tool::Zone(Shape::Cylinder)),
            ("Gate", Tool::Zone(Shape::Gate)),
            ("Route", Tool::Waypoint { route: None, follower, travel }),
        ];
        let site = |(name, kind)| {
            // Those that need two ends.
            let place = place.filter(|_| !matches!(kind, SiteKind::Road { .. } | SiteKind::PowerLine { .. }));
            WordRow::choice(name, using(Tool::Site(kind), place))
        };
        PopupMenu::new(
            "",
            sites::offered()
                .into_iter()
                .map(site)
                .chain(tools.map(|(name, tool)| WordRow::choice(name, using(tool, place)))),
        )
    })
}

pub fn objectives() -> Intent {
    let row = |aim: Aim| {
        WordRow::choice(
            <&str>::from(aim.clone()),
            Intent::change("Add Objective", move |edit| {
                let (name, aim) =
                    (edit.view().numbered_name("Objective"), story::aim_at_selection(&aim, &edit.view()));
                let node = story::add_objective(&name, aim, false, edit);
                edit.selected = vec![node];
                ScriptField::of::<Objective>(&edit.view().graph[node])
                    .into_iter()
                    .for_each(|script| field_menus::complete(&script.place, edit));
            }),
        )
    };
    Intent::menu(move |_| {
        PopupMenu::new("It starts out about what is selected.", Aim::choices().into_iter().map(row))
    })
}

pub fn trigger() -> Intent {
    Intent::change("Add Trigger", story::add_trigger_about_selection)
}

/// The rows for a right click on a `place` on the ground.
pub fn rows_for(place: Vec3) -> Vec<MissionRow> {
    let menus = [
        ("Flight", flights as fn(_) -> _),
        ("Units", units),
        ("Piece", pieces),
        ("Place: airbase, dam, zone", places),
    ];
    let rows = menus.map(|(name, menu)| WordRow::choice(format!("{name} …"), menu(Some(place))).indented(1));
    [WordRow::heading("Add here", FAINT)]
        .into_iter()
        .chain(rows)
        .chain([WordRow::choice("Paste", Intent::Paste(Some(place))).indented(1)])
        .collect()
}
