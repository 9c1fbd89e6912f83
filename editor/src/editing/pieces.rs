//! Groups of nodes with their logic, kept as scenes in the data folder and copied onto the map.

use super::{
    EditResult, Intent, MissionView, NodeId, SceneEdit, ScriptField, Stroke, Tool,
    arranging::{self, grounded},
    copying::{Clipping, set_apart},
    links::{self, link_in},
    siting,
};
use crate::{files::free_path, new_mission::file_name};
use boresight::authoring::{Fault, Runway, Trigger, Vec3};
use boresight_sim::{
    generate::PIECES_FOLDER,
    scene::{copy_into, empty_scene, save_scene},
    world::geometry::{FORWARD, angle_to_the_right, at_altitude, turned_right},
};
use fyrox::{core::futures::executor::block_on, graph::SceneGraph, resource::model::Model};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

/// Writes `nodes` as a new piece called `title`, and gives its file. A link to anything else is left empty.
pub fn save(nodes: &[NodeId], title: &str, view: &MissionView) -> Result<PathBuf, Fault> {
    let folder = view.data.path().join(PIECES_FOLDER);
    let path = free_path(&folder, &file_name(title).map_err(|cause| Fault::new(&folder, cause))?, "rgs");
    // A folder that holds it all would be a second one round the piece's own.
    let nodes = match nodes {
        [only] if view.is_folder(*only) => view.graph[*only].children(),
        _ => nodes,
    };
    let mut clipping = Clipping::of(nodes, view);
    clipping.cut_loose();
    let (centre, placed, graph) =
        (at_altitude(clipping.centre, 0.0), grounded(nodes, view), &mut clipping.graph);
    for node in view.tops(nodes).into_iter().flat_map(|top| view.tree(top)) {
        let position = match view.position(node) {
            position if placed.contains(&node) && arranging::ignores_the_ground(node, view) => {
                position - centre
            }
            position if placed.contains(&node) => {
                at_altitude(position - centre, view.ground.clearance_m(position).max(0.0))
            }
            _ if arranging::is_placed(node, view) => continue,
            _ => Vec3::zeros(),
        };
        let inward = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
        graph[node].set_position(inward.transform_point(&position.cast().into()).coords);
        graph.update_hierarchical_data_for_descendants(node);
    }
    let mut scene = empty_scene();
    let (holder, root) = (copy_into(graph, &mut scene), scene.graph.get_root());
    scene.graph[holder].children().to_vec().into_iter().for_each(|child| scene.graph.link_nodes(child, root));
    scene.graph.remove_node(holder);
    scene.graph[root].set_name(title);
    save_scene(&mut scene, &path).map(|()| path)
}

/// The turn to the right for a piece at the origin. After a click, one with a runway lies as the ground suggests.
fn turn_rad(top: NodeId, stroke: Stroke, view: &MissionView) -> f64 {
    let runway = view
        .tree(top)
        .into_iter()
        .find_map(|node| Some(view.script::<Runway>(node)?.strip(&view.graph[node])));
    match runway.filter(|_| stroke.to.is_none()) {
        Some(strip) => {
            angle_to_the_right(strip.direction, siting::runway_direction(stroke.from, strip.length_m, view))
        }
        None => angle_to_the_right(FORWARD, stroke.direction()),
    }
}

/// Copies the piece in a file onto the map. An empty link of a condition is to the player's flight, and the first other one is asked for.
pub fn place(path: &Path, stroke: Stroke, edit: &mut SceneEdit) -> EditResult {
    let piece = block_on(edit.resources.request::<Model>(path))
        .map_err(|error| format!("{} does not load: {error}", path.display()))?;
    let top = edit.add_tree(None, |scene| copy_into(&piece.data_ref().get_scene().graph, scene));
    let view = edit.view();
    let heights =
        Vec::from_iter(grounded(&[top], &view).into_iter().map(|node| (node, view.position(node).y)));
    edit.place(top, at_altitude(stroke.from, 0.0), Some(turned_right(FORWARD, turn_rad(top, stroke, &view))));
    set_apart(top, edit);
    for &(node, height_m) in &heights {
        let view = edit.view();
        let ground_m = if arranging::ignores_the_ground(node, &view) {
            0.0
        } else {
            view.ground.height_m(view.position(node))
        };
        edit.place(node, at_altitude(view.position(node), ground_m + height_m), None);
        arranging::level_runway(node, edit);
        arranging::move_into_element(node, edit);
    }
    let nodes = edit.view().tree(top);
    let triggers = nodes.iter().filter_map(|node| ScriptField::of::<Trigger>(edit.view().node(*node)?));
    for conditions in
        Vec::from_iter(triggers.filter_map(|trigger| Some(trigger.part("conditions")?.place.clone())))
    {
        links::guess_links(&conditions, edit);
    }
    let view = edit.view();
    let scripts = Vec::from_iter(nodes.iter().flat_map(|node| ScriptField::all_of(&view.graph[*node])));
    let broken = scripts.iter().flat_map(|script| links::broken_in(script, &view));
    let broken =
        Vec::from_iter(broken.filter_map(|link| Some((link_in(&*link.value)?.0, link.place.clone()))));
    // Those of one kind are most likely all about one thing, such as a strike's target.
    edit.then = broken.first().map(|(kind, _)| *kind).map(|kind| {
        let places =
            Rc::<[_]>::from_iter(broken.into_iter().filter(|(own, _)| *own == kind).map(|(_, place)| place));
        Intent::TakeUp(Tool::Pick(
            kind,
            Rc::new(move |node| {
                let places = places.clone();
                Intent::change("Choose Link", move |edit| {
                    super::flights::make_target(node, edit);
                    places.iter().for_each(|place| links::set_link(place, node, edit));
                })
            }),
        ))
    });
    edit.selected = vec![top];
    Ok(())
}
