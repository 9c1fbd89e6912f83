use super::Projector;
use boresight::authoring::{DataFolder, Daylight, Library, Seat, Spawn, Team, add_model, facing, nodes_with};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::Model,
    scene::{Scene, node::Node},
};

/// From afar a model is enlarged until its hit radius is this many pixels.
const RADIUS_PX: f64 = 12.0;
/// A flight is spread out until its neighbours are this many radii apart.
const SPACING_RADII: f64 = 2.0;

/// The aircraft of every spawn, as models outside the scene's content.
#[derive(Default)]
pub struct Models {
    /// Each one's prefab and side, and its node if the prefab loaded.
    shown: Vec<((String, Team), Handle<Node>)>,
}

impl Models {
    pub fn refresh(
        &mut self,
        scene: &mut Scene,
        projector: &Projector,
        library: &Library,
        data: &DataFolder,
        resources: &ResourceManager,
    ) {
        let flights: Vec<(Vec<Seat>, f32)> = nodes_with::<Spawn>(&scene.graph)
            .map(|(_, node, spawn)| (spawn.seats(node), spawn.spacing_m))
            .collect();
        let mut index = 0;
        for (seats, spacing_m) in &flights {
            let Some((leader, stats)) =
                seats.first().and_then(|leader| Some((leader, library.aircraft(&leader.aircraft).ok()?)))
            else {
                continue;
            };
            let scale = (RADIUS_PX * projector.metres_per_pixel(leader.position) / stats.radius_m).max(1.0);
            let spread = (SPACING_RADII * stats.radius_m * scale / f64::from(spacing_m.max(1.0))).max(1.0);
            for seat in seats {
                let wanted = (stats.prefab.clone(), seat.team);
                if self.shown.get(index).is_none_or(|(shown, _)| *shown != wanted) {
                    self.keep(index, scene);
                    let prefab = data
                        .prefab(&stats.prefab)
                        .ok()
                        .and_then(|path| block_on(resources.request::<Model>(path)).ok());
                    self.shown.push((
                        wanted,
                        prefab.map_or(Handle::NONE, |prefab| {
                            add_model(&prefab, seat.team, &Daylight::at(12.0).cleared(), scene)
                        }),
                    ));
                }
                if let Ok(node) = scene.graph.try_get_node_mut(self.shown[index].1) {
                    (node
                        .local_transform_mut()
                        .set_position(leader.position.lerp(&seat.position, spread).cast()))
                    .set_rotation(facing(seat.direction).cast())
                    .set_scale(Vector3::repeat(scale as f32));
                }
                index += 1;
            }
        }
        self.keep(index, scene);
    }

    fn keep(&mut self, count: usize, scene: &mut Scene) {
        self.shown
            .drain(count..)
            .filter(|(_, node)| node.is_some())
            .for_each(|(_, node)| scene.graph.remove_node(node));
    }
}
