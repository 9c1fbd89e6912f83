//! The menu for a right click in the view: orders for the selected group, and objectives and triggers about what is there.

use super::{MissionRow, add_menus, color_of, field_menus, node_menu};
use crate::{
    editing::{
        Intent, MissionView, NodeId, SceneEdit, ScriptField, Stroke, Tool,
        flights::{self, give, order_to},
        place_zone,
        routes::{self, Travel},
        sites, story,
    },
    ui::{PopupMenu, WordRow},
};
use boresight::authoring::{
    Aim, Choices, Condition, GroupLink, LinkKind, Route, RouteLink, Runway, RunwayLink, Shape, Spawn, Step,
    Task, Team, Trigger, Vec3, Waypoint, WaypointLink, Who, Zone, ZoneLink,
};

fn row(words: impl Into<String>, job: impl Fn(&mut SceneEdit) + 'static) -> MissionRow {
    let words = words.into();
    WordRow::choice(&words, Intent::change(&words, job)).indented(1)
}

/// `node` is what is at the `place` on the ground, if anything is.
pub fn pointing_menu(place: Vec3, node: Option<NodeId>, view: &MissionView) -> PopupMenu<Intent> {
    // With no group selected, a route's own is meant, or else the player's.
    let routes = view
        .selected
        .iter()
        .flat_map(|node| routes::routes_of(*node, view))
        .filter_map(|route| routes::follower_of(route, view));
    let mut groups = view.selected.iter().copied().chain(routes).chain(view.player());
    let group = groups.find(|group| flights::orders_of(*group, view).is_some());
    let orders = group.map_or(Vec::new(), |group| match node {
        Some(node) => orders_about(group, node, view),
        None => orders_to_go(group, place, view),
    });
    let mut rows = Vec::from_iter(
        group
            .filter(|_| !orders.is_empty())
            .map(|group| WordRow::heading(format!("Order {} to", view.name(group)), color_of(group, view))),
    );
    rows.extend(orders);
    match node {
        Some(node) => {
            rows.push(WordRow::heading(view.name(node), color_of(node, view)));
            rows.extend(story_about(node, group, view));
            rows.extend(node_menu::node_rows(node, view).into_iter().map(|row| row.indented(1)));
        }
        None => rows.extend(add_menus::rows_for(place)),
    }
    PopupMenu::new("", rows)
}

fn orders_to_go(group: NodeId, place: Vec3, view: &MissionView) -> Vec<MissionRow> {
    let (route, stroke, is_flight) =
        (routes::last_route(group, view), Stroke { from: place, to: None }, view.has::<Spawn>(group));
    let ways = match (is_flight, view.floats(group)) {
        (true, _) => vec![("Fly here", Travel::Level), ("Fly here, low", Travel::Low)],
        (_, true) => Vec::from_iter(view.ground.is_water(place).then_some(("Sail here", Travel::Driven))),
        _ => vec![("Drive here", Travel::Driven), ("Drive here by road", Travel::ByRoad)],
    };
    let go = |(words, travel)| {
        let tool = Tool::Waypoint {
            route: route.filter(|_| travel != Travel::ByRoad),
            follower: Some(group),
            travel,
        };
        WordRow::choice(words, tool.used(stroke)).indented(1)
    };
    let patrol = row("Patrol here", move |edit| {
        let zone = ZoneLink(place_zone(Shape::Cylinder, stroke, edit));
        give(group, order_to(Task::Patrol { zone, seconds: 0.0 }), edit);
    });
    ways.into_iter().map(go).chain(is_flight.then_some(patrol)).collect()
}

/// The side of a group. A site with no target yet could be on either, unless its runway serves Blue.
fn possible_sides(node: NodeId, view: &MissionView) -> Vec<Team> {
    let is_home = view
        .script::<Runway>(sites::runway_of(node, view))
        .is_some_and(|own| own.serves.includes(Team::Blue));
    match view.team(node) {
        None => Vec::new(),
        Some(team) if view.is(LinkKind::Group, node) => vec![team],
        Some(_) if is_home => vec![Team::Blue],
        Some(_) => vec![Team::Red, Team::Blue],
    }
}

fn orders_about(group: NodeId, node: NodeId, view: &MissionView) -> Vec<MissionRow> {
    let (name, is_player) = (view.name(node).to_owned(), view.is_player(group));
    let order = |words: String, task: Task| row(words, move |edit| give(group, order_to(task.clone()), edit));
    let runway = sites::runway_of(node, view);
    let route =
        routes::routes_of(node, view).pop().filter(|_| view.has::<Route>(node) || view.has::<Waypoint>(node));
    let mut rows = Vec::new();
    if let Some(route) = route.filter(|route| !routes::routes_of(group, view).contains(route)) {
        rows.push(order(
            format!("Follow {}", view.name(route)),
            Task::FollowRoute { route: RouteLink(route) },
        ));
    }
    if !view.has::<Spawn>(group) || node == group {
        return rows;
    }
    if view.has::<Runway>(runway) {
        rows.push(row("Start parked here", move |edit| {
            flights::park(group, runway, edit);
            edit.selected = vec![group];
        }));
        rows.push(order("Land here".into(), Task::Land { runway: RunwayLink(runway) }));
        rows.extend(is_player.then(|| {
            row("Land here to end the mission", move |edit| story::end_on_landing(group, runway, edit))
        }));
    }
    if view.has::<Zone>(node) {
        rows.push(order(format!("Patrol {name}"), Task::Patrol { zone: ZoneLink(node), seconds: 0.0 }));
    }
    match possible_sides(node, view).iter().any(|team| Some(*team) != view.team(group)) {
        false if view.is(LinkKind::Group, node) => {
            let verb = if view.has::<Spawn>(node) { "Escort" } else { "Guard" };
            rows.push(order(format!("{verb} {name}"), Task::Escort { group: GroupLink(node) }))
        }
        true => {
            rows.push(row(format!("Attack {name}"), move |edit| flights::attack(group, node, edit)));
            rows.extend(is_player.then(|| {
                row(format!("Attack {name}, as an objective"), move |edit| {
                    story::add_objective(
                        &format!("Destroy {name}"),
                        Aim::Destroy { group: GroupLink(node), percent: 100.0 },
                        false,
                        edit,
                    );
                    flights::attack(group, node, edit);
                })
            }));
        }
        false => {}
    }
    rows
}

/// Opens the menu of what a new trigger is to do when `condition` holds.
fn when(words: String, name: String, condition: Condition) -> MissionRow {
    let menu = Intent::menu(move |_| {
        let row = |step: Step| {
            let (name, condition) = (name.clone(), condition.clone());
            WordRow::choice(
                <&str>::from(step.clone()),
                Intent::change("Add Trigger", move |edit| {
                    let node = story::add_trigger(&name, vec![condition.clone()], Vec::new(), edit);
                    edit.selected = vec![node];
                    let actions = ScriptField::of::<Trigger>(&edit.view().graph[node])
                        .and_then(|script| Some(script.part("actions")?.place.clone()));
                    actions.into_iter().for_each(|actions| field_menus::push(&actions, &step, edit));
                }),
            )
        };
        PopupMenu::new("What happens then?", Step::choices().into_iter().map(row))
    });
    WordRow::choice(format!("{words} …"), menu).indented(1)
}

fn story_about(node: NodeId, group: Option<NodeId>, view: &MissionView) -> Vec<MissionRow> {
    let (name, own) = (view.name(node), GroupLink(node));
    let objective = |words: &str, title: String, aim: Aim, is_optional| {
        let side = if matches!(aim, Aim::Protect { .. }) { Team::Blue } else { Team::Red };
        row(words, move |edit| {
            flights::make_target_for(side, node, edit);
            edit.selected = vec![story::add_objective(&title, aim.clone(), is_optional, edit)];
        })
    };
    let mut rows = Vec::new();
    for team in possible_sides(node, view).into_iter().filter(|_| !view.is_player(node)) {
        let (verb, aim) = match team {
            Team::Blue => ("Protect", Aim::Protect { group: own, percent: 50.0 }),
            _ => ("Destroy", Aim::Destroy { group: own, percent: 100.0 }),
        };
        let kinds = [("Objective", false), ("Bonus", true)];
        rows.extend(kinds.map(|(kind, is_optional)| {
            objective(
                &format!("{kind}: {} it", verb.to_lowercase()),
                format!("{verb} {name}"),
                aim.clone(),
                is_optional,
            )
        }));
    }
    if view.is(LinkKind::Group, node) {
        rows.push(when(
            "When it is destroyed".into(),
            format!("{name} destroyed"),
            Condition::Destroyed { group: own, percent: 100.0 },
        ));
        rows.extend(view.several_waves(node).map(|count| {
            let condition = Condition::Destroyed { group: own, percent: (100 / count).max(1) as f32 };
            when("When one wave is down".into(), format!("{name} loses a wave"), condition)
        }));
        rows.extend(view.has::<Spawn>(node).then(|| {
            when("When it is detected".into(), format!("{name} detected"), Condition::Detected { group: own })
        }));
    }
    let on_route = routes::routes_of(node, view).pop().and_then(|route| routes::follower_of(route, view));
    if let Some(visitor) = on_route.or(group) {
        let (group, words, title) = (
            GroupLink(visitor),
            format!("When {} gets here", view.name(visitor)),
            format!("{} at {name}", view.name(visitor)),
        );
        if view.has::<Waypoint>(node) {
            rows.push(when(words, title, Condition::WaypointReached { group, waypoint: WaypointLink(node) }));
        } else if view.has::<Zone>(node) {
            rows.push(when(words, title, Condition::InZone { group, zone: ZoneLink(node), who: Who::Any }));
            let aim = Aim::Reach { group, zone: ZoneLink(node) };
            rows.push(objective(
                &format!("Objective: get {} here", view.name(visitor)),
                format!("Reach {name}"),
                aim,
                false,
            ));
        }
    }
    rows
}
