//! Moving, turning and resizing on the map, where a node's height follows from the ground.

use super::{MissionView, NodeId, SceneEdit, siting};
use boresight::authoring::{
    Mission, Objective, Route, Runway, Shape, Spawn, SurfaceGroup, Trigger, Vec3, Waypoint, Zone,
};
use boresight_sim::{
    generate::siting::runway_level_m,
    story::Site,
    world::geometry::{at_altitude, turned_right},
};
use fyrox::core::algebra::UnitQuaternion;

/// What is in the air keeps its height over the sea, unless that leaves it less room than this, or than it had.
const LEAST_CLEARANCE_M: f64 = 150.0;

/// A turn to the right about a `centre`, and then a `shift`, both level.
#[derive(Clone, Copy, Debug, Default)]
pub struct MapMove {
    pub centre: Vec3,
    pub angle_rad: f64,
    pub shift: Vec3,
}

impl MapMove {
    pub fn by(shift: Vec3) -> Self {
        Self { shift: at_altitude(shift, 0.0), ..Self::default() }
    }

    pub fn of(&self, position: Vec3) -> Vec3 {
        self.centre + turned_right(position - self.centre, self.angle_rad) + self.shift
    }
}

/// Whether it has a place of its own in the mission, which a trigger or a folder does not.
pub fn is_placed(node: NodeId, view: &MissionView) -> bool {
    !(view.has::<Trigger>(node)
        || view.has::<Objective>(node)
        || view.has::<Route>(node)
        || view.is_folder(node))
}

/// Those under `nodes` whose heights follow from the ground. The parts of a model go with their whole.
pub fn grounded(nodes: &[NodeId], view: &MissionView) -> Vec<NodeId> {
    let stands_alone = |node: NodeId, top| {
        let own = &view.graph[node];
        (own.script_count() > 0 || node == top || view.is_folder(own.parent())) && is_placed(node, view)
    };
    let under = |top| view.tree(top).into_iter().filter(move |node| stands_alone(*node, top));
    view.tops(nodes).into_iter().flat_map(under).collect()
}

/// Whether its height is over the sea wherever it stands.
pub fn ignores_the_ground(node: NodeId, view: &MissionView) -> bool {
    view.has::<Mission>(node) || view.script::<Zone>(node).is_some_and(|zone| zone.shape == Shape::Cylinder)
}

/// Puts a runway where it needs the least digging.
pub fn level_runway(node: NodeId, edit: &mut SceneEdit) {
    let view = edit.view();
    if let Some(runway) = view.script::<Runway>(node) {
        let position = view.position(node);
        let level_m = runway_level_m(position, view.direction(node), runway.length_m.into(), view.ground);
        edit.place(node, at_altitude(position, level_m), None);
    }
}

/// `clearances` has the height over the ground that each had, and the position that each is now to be above or below.
fn settle(clearances: Vec<(NodeId, f64, Vec3)>, edit: &mut SceneEdit) {
    for (node, clearance_m, position) in clearances {
        let view = edit.view();
        let is_on_the_ground = clearance_m < 1.0
            || view.has::<SurfaceGroup>(node)
            || view.has::<Site>(node)
            || view.script::<Spawn>(node).is_some_and(|spawn| spawn.parked);
        let keeps_clearance = view.graph[node].script_count() == 0
            || view.script::<Waypoint>(node).is_some_and(|own| own.over_ground_m > 0.0);
        let ground_m = view.ground.height_m(position);
        let altitude_m = match () {
            _ if ignores_the_ground(node, &view) => position.y,
            _ if keeps_clearance => ground_m + clearance_m,
            _ if is_on_the_ground => ground_m,
            _ => position.y.max(ground_m + clearance_m.min(LEAST_CLEARANCE_M)),
        };
        edit.place(node, at_altitude(position, altitude_m), None);
        level_runway(node, edit);
    }
}

/// `nodes`, and the flights that are parked on the runways among them.
pub fn with_parked_flights(nodes: &[NodeId], view: &MissionView) -> Vec<NodeId> {
    let strips = Vec::from_iter(
        grounded(nodes, view)
            .into_iter()
            .filter_map(|node| Some(view.script::<Runway>(node)?.strip(&view.graph[node]))),
    );
    let is_on_one = |node: &NodeId| {
        view.script::<Spawn>(*node).is_some_and(|spawn| spawn.parked)
            && strips.iter().any(|strip| strip.distance_m(view.position(*node)) < 100.0)
    };
    nodes.iter().copied().chain(view.tree(view.content).into_iter().filter(is_on_one)).collect()
}

/// Moves `nodes` as one.
pub fn move_on_map(nodes: &[NodeId], way: MapMove, edit: &mut SceneEdit) {
    let view = edit.view();
    let clearance = |node| (node, view.ground.clearance_m(view.position(node)), way.of(view.position(node)));
    let clearances = Vec::from_iter(grounded(nodes, &view).into_iter().map(clearance));
    for node in view.tops(nodes) {
        edit.place(node, way.of(edit.view().position(node)), None);
        if way.angle_rad != 0.0 {
            let turn = UnitQuaternion::from_axis_angle(
                &fyrox::core::algebra::Vector3::y_axis(),
                -way.angle_rad as f32,
            );
            edit.change(node, |node| {
                let rotation = turn * **node.local_transform().rotation();
                node.set_rotation(rotation);
            });
        }
    }
    settle(clearances, edit);
}

/// The radius on the map of a zone or a round site, in metres.
pub fn radius_m(node: NodeId, view: &MissionView) -> Option<f64> {
    let own = view.node(node)?;
    (view.script::<Zone>(node).map(|zone| zone.area(own).radius_m))
        .or(view.script::<Site>(node).and_then(|site| site.kind_on(own).radius_m().map(f64::from)))
}

pub fn resize(node: NodeId, radius_m: f64, edit: &mut SceneEdit) {
    let scale = edit.view().node(node).map_or(1.0, |node| node.side_vector().norm());
    let radius_m = (radius_m as f32 / scale / 10.0).round().clamp(1.0, 10_000.0) * 10.0;
    edit.change_script(node, |zone: &mut Zone| zone.radius_m = radius_m);
    edit.change_script(node, |site: &mut Site| site.kind = site.kind.resized(|_| radius_m));
}

/// Moves a surface group to the nearest place at which all of it is on land, or for ships in water. `None` if there is none near.
pub fn move_into_element(node: NodeId, edit: &mut SceneEdit) -> Option<()> {
    let view = edit.view();
    let floats = view.has::<SurfaceGroup>(node).then(|| view.floats(node))?;
    let seats = Vec::from_iter(
        boresight::authoring::first_waves(view.graph, view.ground)
            .into_iter()
            .filter(|seat| seat.node == node),
    );
    let fits = |shift: &Vec3| seats.iter().all(|seat| view.ground.is_water(seat.position + shift) == floats);
    let shift = siting::spiral(40.0, 100).find(fits)?;
    if shift != Vec3::zeros() {
        move_on_map(&[node], MapMove::by(shift), edit);
    }
    Some(())
}
