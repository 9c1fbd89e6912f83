//! Carries out the fixes that the check suggests.

use super::{
    EditResult, MissionView, NodeId, SceneEdit,
    arranging::{self, MapMove},
    copying, flights, siting, story,
};
use boresight::authoring::{
    Condition, GroupLink, Mission, Objective, Runway, Spawn, Step, SurfaceGroup, Waves, Waypoint,
};
use boresight_sim::{check::Remedy, world::geometry::angle_to_the_right};

/// A flight that is raised is this far over the highest ground near it.
const RAISED_M: f64 = 400.0;
/// A wider boundary has this much room beyond what lay outside it.
const ROOM_M: f64 = 2500.0;
/// A leg that is to follow the ground is at least this high over it.
const LOWEST_M: f64 = 100.0;

/// What its button says.
pub fn words(remedy: &Remedy, view: &MissionView) -> String {
    match remedy {
        Remedy::TurnSensorsOn => "Turn Sensors on".into(),
        Remedy::TickInland => "Tick Inland".into(),
        Remedy::MakeWait(node) => format!("Make {} wait", view.name(*node)),
        Remedy::SwitchOn(node) => format!("Switch {} on", view.name(*node)),
        Remedy::GiveTarget(node) => format!("Make {} a target", view.name(*node)),
        Remedy::ChooseLink => "Choose it".into(),
        Remedy::AddSpawningTrigger => "Add a trigger for it".into(),
        Remedy::ReplaceLosses => "Replace its losses".into(),
        Remedy::MakePlayer(node) => format!("Make {} the player's", view.name(*node)),
        Remedy::UntickPlayer => "Let the AI lead it".into(),
        Remedy::Raise => "Raise it".into(),
        Remedy::StartAt { speed_mps } => format!("Start at {speed_mps} m/s"),
        Remedy::ParkOnRunway => "Park it on a runway".into(),
        Remedy::MoveIntoElement => "Move it".into(),
        Remedy::WidenBoundary => "Widen the boundary".into(),
        Remedy::FollowGround => "Follow the ground".into(),
        Remedy::TakeLoadout { loadout, .. } => format!("Carry {loadout}"),
        Remedy::LengthenRunway { length_m, .. } => format!("Make it {length_m} m long"),
        Remedy::TurnRunway(_) => "Turn the runway".into(),
        Remedy::Delete => "Delete it".into(),
    }
}

fn change_waves(group: NodeId, change: fn(&mut Waves), edit: &mut SceneEdit) {
    edit.change_script(group, |spawn: &mut Spawn| change(&mut spawn.waves));
    edit.change_script(group, |units: &mut SurfaceGroup| change(&mut units.waves));
}

/// `node` is the one that has the problem.
pub fn apply(remedy: &Remedy, node: NodeId, edit: &mut SceneEdit) -> EditResult {
    let view = edit.view();
    let (mission, position) =
        (view.mission().map_or(NodeId::NONE, |(mission, _)| mission), view.position(node));
    match *remedy {
        Remedy::TurnSensorsOn => edit.change_script(mission, |mission: &mut Mission| mission.sensors = true),
        Remedy::TickInland => edit.change_script(mission, |mission: &mut Mission| mission.inland = true),
        Remedy::MakeWait(other) => {
            change_waves(other, |waves| waves.waits = true, edit);
            edit.change_script(other, |objective: &mut Objective| objective.waits = true);
        }
        Remedy::SwitchOn(other) => {
            let is_off = |above: &NodeId| view.is_among(other, &[*above]) && !view.graph[*above].is_enabled();
            let off = Vec::from_iter(view.tree(view.content).into_iter().filter(is_off));
            off.into_iter().for_each(|node| edit.change(node, |node| _ = node.set_enabled(true)));
        }
        Remedy::GiveTarget(site) => flights::make_target(site, edit),
        Remedy::ChooseLink => edit.selected = vec![node],
        Remedy::AddSpawningTrigger => {
            let (name, spawn) =
                (format!("Bring in {}", view.name(node)), Step::Spawn { group: GroupLink(node) });
            edit.selected =
                vec![story::add_trigger(&name, vec![Condition::Time { seconds: 60.0 }], vec![spawn], edit)];
        }
        Remedy::ReplaceLosses => change_waves(node, |waves| waves.replaces = true, edit),
        Remedy::MakePlayer(flight) => flights::make_player(flight, edit),
        Remedy::UntickPlayer => flights::untick_player(node, edit),
        Remedy::Raise => {
            let top_m = siting::spiral(200.0, 10)
                .map(|offset| view.ground.height_m(position + offset))
                .fold(position.y, f64::max);
            flights::set_height(node, top_m + RAISED_M - view.ground.height_m(position), edit);
        }
        Remedy::StartAt { speed_mps } => {
            edit.change_script(node, |spawn: &mut Spawn| spawn.speed_mps = speed_mps);
            edit.change_script(node, |plane: &mut boresight::authoring::Plane| plane.speed_mps = speed_mps);
        }
        Remedy::ParkOnRunway => flights::park_on_nearest(node, edit)?,
        Remedy::MoveIntoElement => arranging::move_into_element(node, edit)
            .ok_or("There is no place for it within 4 km. Drag it to one.")?,
        Remedy::WidenBoundary => {
            let radius_m =
                (((position - view.position(mission)).xz().norm() + ROOM_M) / 500.0).ceil() as f32 * 500.0;
            edit.change_script(mission, |mission: &mut Mission| {
                mission.boundary_radius_m = radius_m.max(mission.boundary_radius_m)
            });
        }
        Remedy::FollowGround => {
            let height_m = view.ground.clearance_m(position).clamp(LOWEST_M, 5000.0).round() as f32;
            edit.change_script(node, |waypoint: &mut Waypoint| waypoint.over_ground_m = height_m);
        }
        Remedy::TakeLoadout { group, ref loadout } => {
            edit.change_script(group, |spawn: &mut Spawn| spawn.loadout.0.clone_from(loadout))
        }
        Remedy::LengthenRunway { runway, length_m } => {
            edit.change_script(runway, |runway: &mut Runway| runway.length_m = length_m)
        }
        Remedy::TurnRunway(runway) => {
            let strip =
                view.script::<Runway>(runway).ok_or("The runway has gone.")?.strip(&view.graph[runway]);
            let centre = strip.point(0.5 * strip.length_m, 0.0);
            let angle_rad =
                angle_to_the_right(strip.direction, siting::runway_direction(centre, strip.length_m, &view));
            if angle_rad.sin().abs() < 0.05 {
                return Err("It already lies as well as it can there. Drag it to more open ground, or further inside the boundary.".into());
            }
            let nodes = arranging::with_parked_flights(&[runway], &view);
            arranging::move_on_map(&nodes, MapMove { centre, angle_rad, ..MapMove::default() }, edit);
        }
        Remedy::Delete => copying::delete(&[node], edit),
    }
    Ok(())
}
