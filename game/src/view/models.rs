//! The models of aircraft, surface units and shots, kept where the frame says.

use super::{
    Daylight,
    breakage::Breakage,
    scenery::{SIDE_TAG, look_on_vehicle},
    shading::material_look::{MaterialLook, has_vertex_colors},
    silhouette::Silhouette,
    undercarriage::Undercarriage,
};
use boresight_sim::{
    flight::Systems,
    frame::{AircraftFrame, Frame, Looks},
    run::Prefabs,
    stats::{UnitStats, WeaponKind},
    weapons::ShotId,
    world::{
        AircraftId, Team,
        geometry::{Quat, UP, Vec3, across, approach, facing},
    },
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        graph::Graph,
        mesh::{Mesh, RenderPath},
        node::Node,
    },
};
use std::{collections::BTreeMap, sync::Arc};

/// Radians a second at which a moving part follows the controls.
const HINGE_RATE: f64 = 3.0;

/// Radians a second that a propeller seems to turn, at idle and at full power.
const SPIN: (f64, f64) = (14.0, 37.0);

/// The parts that move, by the start of a node's name, with their angle in radians about the
/// node's own X axis. With X to the left, a positive angle raises a trailing edge.
type Deflection = fn(&AircraftFrame) -> f64;
const HINGES: [(&str, Deflection); 6] = [
    ("flap", |aircraft| -0.65 * aircraft.state.systems.flaps),
    ("aileron_left", |aircraft| -0.45 * aircraft.controls.roll),
    ("aileron_right", |aircraft| 0.45 * aircraft.controls.roll),
    ("elevator", |aircraft| 0.35 * aircraft.controls.pitch),
    ("rudder", |aircraft| 0.45 * aircraft.controls.yaw),
    ("airbrake", |aircraft| 0.95 * aircraft.state.airbrake),
];

/// The points on a model that effects and the camera use, in the aircraft's own axes.
#[derive(Debug, Default)]
pub struct Fittings {
    pub exhausts: Vec<Vec3>,
    pub afterburners: Vec<Vec3>,
    pub wingtips: Vec<Vec3>,
    /// Each one's hub, axis and radius in metres.
    pub propellers: Vec<(Vec3, Vec3, f64)>,
    /// The pilot's eye.
    pub cockpit: Vec3,
    pub radius_m: f64,
}

struct Hinge {
    node: Handle<Node>,
    rest: UnitQuaternion<f32>,
    deflection: Deflection,
    angle: f64,
}

#[derive(Default)]
struct Model {
    root: Handle<Node>,
    fittings: Fittings,
    hinges: Vec<Hinge>,
    propellers: Vec<Handle<Node>>,
    /// Hidden from the pilot, who would see only the inside of it.
    canopies: Vec<Handle<Node>>,
    /// The missile shown on each hardpoint.
    stores: Vec<Handle<Node>>,
    /// Parts of a surface unit that turn with its weapons, and those that also tilt.
    turrets: Vec<Handle<Node>>,
    barrels: Vec<Handle<Node>>,
    undercarriage: Undercarriage,
    /// What hangs on its pylons: each with the number of its store, and how many shots must be left for it to be there.
    hung: Vec<(Handle<Node>, usize, u32)>,
    breakage: Breakage,
}

#[derive(Default)]
pub struct SceneModels {
    aircraft: Vec<Model>,
    looks: Vec<Arc<Looks>>,
    shots: BTreeMap<ShotId, Handle<Node>>,
    prefabs: Prefabs,
    /// By the name of the prefab.
    silhouettes: BTreeMap<String, Silhouette>,
}

/// Adds a prefab to `scene` at the origin, for looks only, in the game's lighting and a side's colour.
pub fn add_model(prefab: &ModelResource, team: Team, light: &Daylight, scene: &mut Scene) -> Handle<Node> {
    let root = add_vehicle(prefab, team, scene);
    for handle in scene.graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let Some(mesh) = scene.graph[handle].cast_mut::<Mesh>() else { continue };
        let (name, path) = (mesh.name_owned(), mesh.set_render_path(RenderPath::Forward));
        for surface in mesh.surfaces_mut() {
            let look =
                surface.material().state().data_ref().and_then(|material| MaterialLook::of(material, path));
            if let Some(mut look) = look.map(|look| look_on_vehicle(look, &name, team)) {
                look.has_vertex_colors =
                    has_vertex_colors(surface.data_ref().data_ref().vertex_buffer.layout_descriptor());
                surface.set_material(MaterialResource::new_embedded(look.material(look.variant(), light)));
            }
        }
    }
    root
}

/// The same with its own materials, to go under a `SceneRenderer`.
pub fn add_vehicle(prefab: &ModelResource, team: Team, scene: &mut Scene) -> Handle<Node> {
    let root = prefab.instantiate_at(scene, Vector3::zeros(), UnitQuaternion::identity());
    for handle in scene.graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        (0..scene.graph[handle].script_count())
            .for_each(|index| scene.graph[handle].replace_script(index, None));
    }
    Undercarriage::of(root, &scene.graph).pose(&Systems::default(), &mut scene.graph);
    scene.graph[root].set_tag(format!("{SIDE_TAG}{team}"));
    root
}

fn place(graph: &mut Graph, node: Handle<Node>, position: Vec3, orientation: Quat) {
    graph[node].local_transform_mut().set_position(position.cast()).set_rotation(orientation.cast());
}

impl SceneModels {
    pub fn new(frame: &Frame, prefabs: &Prefabs, scene: &mut Scene) -> Self {
        let models =
            frame.aircraft.iter().map(|aircraft| Model::new(aircraft, prefabs, scene).unwrap_or_default());
        let (aircraft, mut silhouettes) = (Vec::from_iter(models), BTreeMap::new());
        let looks = Vec::from_iter(frame.aircraft.iter().map(|aircraft| aircraft.looks.clone()));
        for (model, looks) in aircraft.iter().zip(&looks).filter(|(model, _)| model.root.is_some()) {
            silhouettes
                .entry(looks.prefab.clone())
                .or_insert_with(|| Silhouette::of(model.root, &scene.graph));
        }
        Self { aircraft, looks, shots: BTreeMap::new(), prefabs: prefabs.clone(), silhouettes }
    }

    /// A site's building has none.
    pub fn silhouette(&self, aircraft: &AircraftFrame) -> Option<&Silhouette> {
        self.silhouettes.get(&aircraft.looks.prefab)
    }

    /// Whether its models are still those that `frame` names.
    pub fn suits(&self, frame: &Frame) -> bool {
        self.looks.iter().eq(frame.aircraft.iter().map(|aircraft| &aircraft.looks))
    }

    /// Takes all its models out of the scene.
    pub fn remove(&self, graph: &mut Graph) {
        let nodes = self.aircraft.iter().map(|model| &model.root).chain(self.shots.values());
        nodes.filter(|node| node.is_some()).for_each(|node| graph.remove_node(*node));
    }

    /// The node of the model of `id`.
    pub fn root(&self, id: AircraftId) -> Handle<Node> {
        self.aircraft[id.0].root
    }

    pub fn fittings(&self, id: AircraftId) -> &Fittings {
        &self.aircraft[id.0].fittings
    }

    /// `inside` is the aircraft whose cockpit the camera is in.
    pub fn pose(&mut self, frame: &Frame, inside: Option<AircraftId>, dt: f64, scene: &mut Scene) {
        for (model, aircraft) in
            self.aircraft.iter_mut().zip(&frame.aircraft).filter(|(model, _)| model.root.is_some())
        {
            model.pose(aircraft, dt, &mut scene.graph);
            (model.canopies.iter().chain(&model.propellers))
                .for_each(|part| _ = scene.graph[*part].set_visibility(inside != Some(aircraft.id)));
        }
        self.shots.retain(|id, node| {
            let flying = frame.shots.iter().any(|shot| shot.id == *id);
            if !flying {
                scene.graph.remove_node(*node);
            }
            flying
        });
        for shot in &frame.shots {
            let shooter = shot.id.shooter.0;
            let Some(prefab) =
                frame.aircraft[shooter].looks.prefab_of(shot).and_then(|name| self.prefabs.get(name))
            else {
                continue;
            };
            let node = *self
                .shots
                .entry(shot.id)
                .or_insert_with(|| add_vehicle(prefab, frame.aircraft[shooter].team, scene));
            place(&mut scene.graph, node, shot.position, facing(shot.velocity));
        }
    }
}

impl Model {
    fn new(aircraft: &AircraftFrame, prefabs: &Prefabs, scene: &mut Scene) -> Option<Self> {
        let looks = &aircraft.looks;
        let root = add_vehicle(prefabs.get(&looks.prefab)?, aircraft.team, scene);
        let named = |prefix: &'static str| {
            scene.graph.traverse_iter(root).filter(move |(_, node)| node.name().starts_with(prefix))
        };
        let points = |prefix| Vec::from_iter(named(prefix).map(|(_, node)| node.global_position().cast()));
        let disc = |node: &Node| {
            (
                node.global_position().cast(),
                node.side_vector().normalize().cast(),
                node.local_bounding_box().half_extents().max().into(),
            )
        };
        let nodes = |prefix| named(prefix).map(|(node, _)| node).collect();
        // A prefab's own marker goes before a part of its model that has such a name.
        let eye = named("cockpit")
            .min_by_key(|(_, node)| node.parent() != root)
            .map(|(_, node)| node.global_position().cast());
        let fittings = Fittings {
            exhausts: points("exhaust"),
            afterburners: points("afterburner"),
            wingtips: points("wingtip"),
            propellers: named("propeller").map(|(_, node)| disc(node)).collect(),
            cockpit: eye.unwrap_or(Vec3::new(0.0, 0.3, 0.9) * looks.radius_m),
            radius_m: looks.radius_m,
        };
        let hinges = (HINGES.into_iter())
            .flat_map(|(prefix, deflection)| {
                named(prefix).map(move |(node, part)| Hinge {
                    node,
                    rest: **part.local_transform().rotation(),
                    deflection,
                    angle: 0.0,
                })
            })
            .collect();

        let mut model = Self {
            root,
            fittings,
            hinges,
            propellers: nodes("propeller"),
            canopies: nodes("canopy"),
            undercarriage: Undercarriage::of(root, &scene.graph),
            turrets: nodes("turret"),
            barrels: nodes("barrel"),
            breakage: Breakage::of(root, &scene.graph),
            ..Self::default()
        };
        if let Some(prefab) = looks.shots[WeaponKind::Missile]
            .as_ref()
            .and_then(|name| prefabs.get(name))
            .filter(|_| !aircraft.is_surface())
        {
            for hardpoint in &looks.hardpoints {
                let store = add_vehicle(prefab, aircraft.team, scene);
                scene.graph.link_nodes(store, root);
                place(&mut scene.graph, store, *hardpoint, Quat::identity());
                model.stores.push(store);
            }
        }
        for (number, store) in looks.stores.iter().enumerate() {
            for (place_number, offset) in store.places.iter().rev().enumerate() {
                let node = add_vehicle(prefabs.get(&store.prefab)?, aircraft.team, scene);
                scene.graph.link_nodes(node, root);
                place(&mut scene.graph, node, *offset, Quat::identity());
                // A pod stays when it is empty.
                model.hung.push((
                    node,
                    number,
                    if store.kind == WeaponKind::Rocket { 0 } else { place_number as u32 + 1 },
                ));
            }
        }
        Some(model)
    }

    /// A unit's model has its origin on the ground. What is left of a destroyed one lies there, flattened.
    fn pose_unit(&self, unit: &AircraftFrame, aim: Vec3, graph: &mut Graph) {
        const WRECK_HEIGHT: f32 = 0.3;
        let (state, is_wreck) = (&unit.state, unit.score.is_lost());
        graph[self.root].set_visibility(!unit.gone || is_wreck);
        graph[self.root].set_scale(Vector3::new(1.0, if is_wreck { WRECK_HEIGHT } else { 1.0 }, 1.0));
        place(
            graph,
            self.root,
            state.position - UP * (UnitStats::CENTRE * unit.looks.radius_m),
            state.orientation,
        );
        let aim = state.orientation.inverse() * aim;
        for (parts, way) in [(&self.turrets, across(aim, UP)), (&self.barrels, aim)] {
            parts.iter().for_each(|part| graph[*part].set_rotation(facing(way).cast()));
        }
    }

    fn pose(&mut self, aircraft: &AircraftFrame, dt: f64, graph: &mut Graph) {
        if let Some(aim) = aircraft.turret {
            return self.pose_unit(aircraft, aim, graph);
        }
        graph[self.root].set_visibility(!aircraft.gone);
        place(graph, self.root, aircraft.state.position, aircraft.state.orientation);
        self.undercarriage.pose(&aircraft.state.systems, graph);
        for hinge in &mut self.hinges {
            hinge.angle = approach(hinge.angle, (hinge.deflection)(aircraft), HINGE_RATE * dt);
            graph[hinge.node].set_rotation(
                hinge.rest * UnitQuaternion::from_scaled_axis(Vector3::x() * hinge.angle as f32),
            );
        }
        let spin = UnitQuaternion::from_scaled_axis(
            Vector3::x()
                * if aircraft.state.systems.engine_off {
                    0.0
                } else {
                    ((SPIN.0 + (SPIN.1 - SPIN.0) * aircraft.state.power) * dt) as f32
                },
        );
        for propeller in &self.propellers {
            let turned = **graph[*propeller].local_transform().rotation() * spin;
            graph[*propeller].set_rotation(UnitQuaternion::new_normalize(*turned));
        }
        self.breakage.pose(aircraft, dt, graph);
        for (node, store, needed) in &self.hung {
            graph[*node]
                .set_visibility(aircraft.instruments.stores.get(*store).is_some_and(|left| left >= needed));
        }
        for (store, reloading_s) in self.stores.iter().zip(&aircraft.instruments.reloading_s) {
            graph[*store].set_visibility(*reloading_s == 0.0);
        }
    }
}
