//! The nodes that a run has put into its scene.

use super::{Bullet, Missile, Plane, Theatre, flare::Flare, sortie::Sortie, stations::stations};
use crate::world::{
    AircraftId, Decoy,
    geometry::{Quat, Vec3},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    /// In order of id.
    planes: Vec<Handle<Node>>,
    missiles: Vec<Handle<Node>>,
    flares: Vec<Handle<Node>>,
    bullets: Vec<Handle<Node>>,
    spare_bullets: Vec<Handle<Node>>,
}

pub(super) fn place(node: &mut Node, position: Vec3, orientation: Quat) {
    node.local_transform_mut().set_position(position.cast()).set_rotation(orientation.cast());
}

/// Adds the node of a prefab that carries its `T` script. The models under it stay behind: only a
/// view needs them. A prefab with no such script, being just a model, gets a plain one.
fn instantiate<T: ScriptTrait + Default>(
    prefab: Option<&str>,
    theatre: &Theatre,
    graph: &mut Graph,
) -> Handle<Node> {
    let scripted = prefab.and_then(|name| theatre.prefabs.get(name)).and_then(|prefab| {
        let model = prefab.data_ref();
        let source = &model.get_scene().graph;
        let (handle, _) = source.pair_iter().find(|(_, node)| node.has_script::<T>())?;
        Some(source.copy_single_node(handle))
    });
    let mut node = scripted
        .unwrap_or_else(|| PivotBuilder::new(BaseBuilder::new().with_script(T::default())).build_node());
    node.set_enabled(true);
    graph.add_node(node)
}

fn weapon_prefab<'a>(weapon: &str, theatre: &'a Theatre) -> Option<&'a str> {
    Some(&theatre.library.weapons.get(weapon)?.prefab)
}

impl Stage {
    /// Gives every seat an aircraft. One that the designer placed is its own.
    pub fn board(&mut self, theatre: &Theatre, graph: &mut Graph) {
        let stations = stations(&theatre.seats, &theatre.library);
        for (index, seat) in theatre.seats.iter().enumerate() {
            let Some(sortie) = Sortie::new(AircraftId(index), seat, stations[index], theatre) else {
                continue;
            };
            let placed = graph.try_get_node(seat.node).is_ok_and(|node| node.has_script::<Plane>());
            let handle = match placed {
                true => seat.node,
                false => instantiate::<Plane>(Some(&sortie.loadout().aircraft.prefab), theatre, graph),
            };
            // Its transform is about to hold a world position.
            graph.link_nodes(handle, graph.get_root());
            graph[handle].set_name(&seat.name);
            if let Some(plane) = graph[handle].try_get_script_mut::<Plane>() {
                plane.sortie = Some(Box::new(sortie));
                self.planes.push(handle);
            }
        }
    }

    pub fn sorties<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Sortie> + Clone {
        self.planes.iter().filter_map(|handle| graph[*handle].try_get_script::<Plane>()?.sortie.as_deref())
    }

    pub fn sortie_mut<'a>(&self, id: AircraftId, graph: &'a mut Graph) -> Option<&'a mut Sortie> {
        graph[*self.planes.get(id.0)?].try_get_script_mut::<Plane>()?.sortie.as_deref_mut()
    }

    /// A spent round's node if there is one, and otherwise a new one from the `weapon`'s prefab.
    pub fn take_bullet<'a>(
        &mut self,
        weapon: &str,
        theatre: &Theatre,
        graph: &'a mut Graph,
    ) -> Option<&'a mut Bullet> {
        let handle = self.spare_bullets.pop().unwrap_or_else(|| {
            let handle = instantiate::<Bullet>(weapon_prefab(weapon, theatre), theatre, graph);
            self.bullets.push(handle);
            handle
        });
        graph[handle].try_get_script_mut()
    }

    pub fn recycle_bullet(&mut self, handle: Handle<Node>) {
        self.spare_bullets.push(handle);
    }

    pub fn bullets<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Bullet> {
        self.bullets.iter().filter_map(|handle| graph[*handle].try_get_script())
    }

    pub fn add_missile<'a>(
        &mut self,
        weapon: &str,
        theatre: &Theatre,
        graph: &'a mut Graph,
    ) -> Option<&'a mut Missile> {
        let handle = instantiate::<Missile>(weapon_prefab(weapon, theatre), theatre, graph);
        self.missiles.push(handle);
        graph[handle].try_get_script_mut()
    }

    pub fn add_flare(&mut self, decoy: Decoy, burn_s: f64, graph: &mut Graph) {
        self.flares.push(
            graph.add_node(
                PivotBuilder::new(BaseBuilder::new().with_script(Flare { burning: Some((decoy, burn_s)) }))
                    .build_node(),
            ),
        );
    }

    pub fn flares<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Decoy> {
        self.flares.iter().filter_map(|handle| Some(graph[*handle].try_get_script::<Flare>()?.burning?.0))
    }

    /// Takes a missile or a flare out of the scene.
    pub fn remove(&mut self, handle: Handle<Node>, graph: &mut Graph) {
        self.flares.retain(|flare| *flare != handle);
        self.missiles.retain(|missile| *missile != handle);
        graph.remove_node(handle);
    }

    pub fn missiles<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Missile> {
        self.missiles.iter().filter_map(|handle| graph[*handle].try_get_script())
    }
}
