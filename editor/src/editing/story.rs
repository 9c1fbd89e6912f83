//! New objectives and triggers, and the folders that triggers are kept in.

use super::{MissionView, NodeId, SceneEdit, flights};
use boresight::authoring::{
    Aim, Condition, GroupLink, LinkKind, Objective, ObjectiveLink, RunwayLink, Shape, Step, Task, Trigger,
    Vec3, WaypointLink, Who, Zone, ZoneLink,
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

/// An objective or a trigger has no place on the map.
const NOWHERE: (Vec3, Vec3) = (Vec3::new(0.0, 0.0, 0.0), Vec3::new(0.0, 0.0, 1.0));

pub fn add_objective(name: &str, aim: Aim, is_optional: bool, edit: &mut SceneEdit) -> NodeId {
    let mut objective = Objective::default();
    (objective.aim, objective.optional) = (aim, is_optional);
    edit.add(&edit.view().free_name(name, NodeId::NONE), objective, NOWHERE, None)
}

pub fn add_trigger(
    name: &str,
    conditions: Vec<Condition>,
    actions: Vec<Step>,
    edit: &mut SceneEdit,
) -> NodeId {
    let mut trigger = Trigger::default();
    (trigger.conditions, trigger.actions) = (conditions, actions);
    edit.add(&edit.view().free_name(name, NodeId::NONE), trigger, NOWHERE, None)
}

/// `aim`, about whatever is selected.
pub fn aim_at_selection(aim: &Aim, view: &MissionView) -> Aim {
    let (group, zones) = (
        view.selected_of(LinkKind::Group).next().map(GroupLink),
        Vec::from_iter(view.selected_of(LinkKind::Zone).map(ZoneLink)),
    );
    let is_gate = |node: &NodeId| view.script::<Zone>(*node).is_some_and(|zone| zone.shape == Shape::Gate);
    match *aim {
        Aim::Destroy { percent, .. } => Aim::Destroy {
            group: group.filter(|group| !view.is_player(group.0)).unwrap_or_default(),
            percent,
        },
        Aim::Protect { percent, .. } => Aim::Protect { group: group.unwrap_or_default(), percent },
        Aim::Reach { .. } => Aim::Reach {
            group: group.or(view.player().map(GroupLink)).unwrap_or_default(),
            zone: zones.first().copied().unwrap_or_default(),
        },
        // A gate that has just been placed is selected, and nobody means that one alone.
        Aim::Gates { .. } if zones.len() < 2 => {
            Aim::Gates { gates: view.all(LinkKind::Zone).into_iter().filter(is_gate).map(ZoneLink).collect() }
        }
        Aim::Gates { .. } => Aim::Gates { gates: zones },
        Aim::Land { .. } => {
            Aim::Land { runway: RunwayLink(view.selected_of(LinkKind::Runway).next().unwrap_or_default()) }
        }
        _ => aim.clone(),
    }
}

/// Adds a trigger, and selects it. It spawns a selected group that waits, and watches whatever else is selected.
pub fn add_trigger_about_selection(edit: &mut SceneEdit) {
    let view = edit.view();
    let (waiting, present): (Vec<_>, Vec<_>) =
        view.selected_of(LinkKind::Group).partition(|group| view.waits(*group));
    let watched = present.first().copied().map(GroupLink);
    let group = watched.or(view.player().map(GroupLink)).unwrap_or_default();
    let condition = (view.selected_of(LinkKind::Zone).map(|zone| Condition::InZone {
        group,
        zone: ZoneLink(zone),
        who: Who::Any,
    }))
    .chain(
        view.selected_of(LinkKind::Waypoint)
            .map(|waypoint| Condition::WaypointReached { group, waypoint: WaypointLink(waypoint) }),
    )
    .chain(
        view.selected_of(LinkKind::Objective)
            .map(|objective| Condition::ObjectiveDone { objective: ObjectiveLink(objective) }),
    )
    .chain(watched.map(|group| Condition::Destroyed { group, percent: 100.0 }))
    .next();
    let actions = waiting.into_iter().map(|group| Step::Spawn { group: GroupLink(group) }).collect();
    edit.selected =
        vec![add_trigger(&view.numbered_name("Trigger"), vec![condition.unwrap_or_default()], actions, edit)];
}

/// Orders the player's flight to land, and makes that an objective. It begins once the primary ones so far are done.
pub fn end_on_landing(flight: NodeId, runway: NodeId, edit: &mut SceneEdit) {
    let view = edit.view();
    let comes_first = |objective: &Objective| {
        !objective.optional
            && (objective.time_limit_s > 0.0 || !matches!(objective.aim, Aim::Protect { .. } | Aim::Survive))
    };
    let before =
        view.all(LinkKind::Objective).into_iter().filter(|node| view.script(*node).is_some_and(comes_first));
    let conditions =
        Vec::from_iter(before.map(|node| Condition::ObjectiveDone { objective: ObjectiveLink(node) }));
    let landing = add_objective("Land at home", Aim::Land { runway: RunwayLink(runway) }, false, edit);
    if !conditions.is_empty() {
        edit.change_script(landing, |objective: &mut Objective| objective.waits = true);
        let call = Step::Radio { speaker: "Control".into(), text: "Good work. Come home and land.".into() };
        add_trigger(
            "Come home",
            conditions,
            vec![Step::ActivateObjective { objective: ObjectiveLink(landing) }, call],
            edit,
        );
    }
    flights::give(flight, flights::order_to(Task::Land { runway: RunwayLink(runway) }), edit);
}

pub fn add_folder(name: &str, edit: &mut SceneEdit) -> NodeId {
    let name = edit.view().free_name(name, NodeId::NONE);
    edit.add_tree(None, |scene| {
        PivotBuilder::new(BaseBuilder::new().with_name(name)).build(&mut scene.graph).to_base()
    })
}

/// Puts `node` in a folder, or else in the place of `other` among the nodes beside that.
pub fn drop_on(node: NodeId, other: NodeId, edit: &mut SceneEdit) {
    let view = edit.view();
    let Some(parent) = view.node(other).map(|other| other.parent()) else { return };
    match view.is_folder(other) {
        true => edit.move_under(node, other, None),
        false => edit.move_under(
            node,
            parent,
            view.graph[parent].children().iter().position(|child| *child == other),
        ),
    }
}
