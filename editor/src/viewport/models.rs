use super::Projector;
use boresight::{
    authoring::{DataFolder, Fault, Library, Plane, Seat, Team, facing},
    for_the_editor::add_vehicle,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::Model,
    scene::{Scene, graph::Graph, node::Node},
};

use boresight_sim::check::vehicle_warnings;
use std::collections::BTreeSet;

/// From afar a model is enlarged until it is this many pixels long or wide.
const SIZE_PX: f64 = 44.0;
/// A surface unit is shown at this share of that.
const UNIT_SHARE: f64 = 0.5;
/// A flight is spread out until its neighbours are this share of that apart.
const SPACING: f64 = 0.6;

struct Shown {
    prefab: String,
    team: Team,
    /// None if the prefab did not load.
    node: Handle<Node>,
    size_m: f64,
    /// What is wrong with the prefab.
    faults: Vec<Fault>,
}

/// The aircraft and units of every group, as models outside the scene's content.
#[derive(Default)]
pub struct Models(Vec<Shown>);

impl Shown {
    fn new(
        prefab: &str,
        team: Team,
        scene: &mut Scene,
        data: &DataFolder,
        resources: &ResourceManager,
    ) -> Self {
        let path = data.prefab(prefab).unwrap_or_default();
        let model = path.is_file().then(|| block_on(resources.request::<Model>(&path)));
        let faults = match &model {
            Some(Ok(model)) => vehicle_warnings(&model.data_ref().get_scene().graph, &path),
            Some(Err(error)) => vec![Fault::new(&path, format!("it does not load: {error}"))],
            // Its stat file has that fault.
            None => Vec::new(),
        };
        let node = model.and_then(Result::ok).map_or(Handle::NONE, |model| add_vehicle(&model, team, scene));
        let size_m = scene
            .graph
            .aabb_of_descendants(node, |_, _| true)
            .map_or(1.0, |bounds| (bounds.max - bounds.min).max());
        Self { prefab: prefab.into(), team, node, size_m: size_m.max(0.1).into(), faults }
    }
}

impl Models {
    pub fn refresh(
        &mut self,
        seats: &[Seat],
        scene: &mut Scene,
        projector: &Projector,
        library: &Library,
        data: &DataFolder,
        resources: &ResourceManager,
    ) {
        let mut index = 0;
        for seats in seats.chunk_by(|one, other| one.node == other.node) {
            // A placed aircraft has a model of its own.
            let leader = &seats[0];
            let Some(prefab) =
                leader.prefab(library).filter(|_| !scene.graph[leader.node].has_script::<Plane>())
            else {
                continue;
            };
            let seen_m = SIZE_PX
                * projector.metres_per_pixel(leader.position)
                * if leader.surface { UNIT_SHARE } else { 1.0 };
            let spacing_m =
                seats.get(1).map_or(0.0, |second| (second.position - leader.position).xz().amax());
            let spread = (SPACING * seen_m / spacing_m.max(1.0)).max(1.0);
            for seat in seats {
                if self.0.get(index).is_none_or(|shown| (&shown.prefab, shown.team) != (&prefab, seat.team)) {
                    self.keep(index, scene);
                    self.0.push(Shown::new(&prefab, seat.team, scene, data, resources));
                }
                if let Ok(node) = scene.graph.try_get_node_mut(self.0[index].node) {
                    (node
                        .local_transform_mut()
                        .set_position(leader.position.lerp(&seat.position, spread).cast()))
                    .set_rotation(facing(seat.direction).cast())
                    .set_scale(Vector3::repeat((seen_m / self.0[index].size_m).max(1.0) as f32));
                }
                index += 1;
            }
        }
        self.keep(index, scene);
    }

    /// What is wrong with their prefabs and models, each once.
    pub fn faults(&self) -> BTreeSet<String> {
        self.0.iter().flat_map(|shown| &shown.faults).map(Fault::to_string).collect()
    }

    /// Puts those that are new under the node that draws them.
    pub fn link_to(&self, renderer: Handle<Node>, graph: &mut Graph) {
        for shown in &self.0 {
            if shown.node.is_some() && graph[shown.node].parent() != renderer {
                graph.link_nodes(shown.node, renderer);
            }
        }
    }

    fn keep(&mut self, count: usize, scene: &mut Scene) {
        self.0
            .drain(count..)
            .filter(|shown| shown.node.is_some())
            .for_each(|shown| scene.graph.remove_node(shown.node));
    }
}
