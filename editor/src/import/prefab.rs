//! Writes the files of an imported model: its copy, its prefab, and its stat file.

use super::{
    copying::copies_of,
    fit::{Fit, MarkerKind, Metres, ModelUse},
    template::Template,
};
use boresight::authoring::{AircraftName, DataFolder, Fault, Faults, Plane, Unit, write_atomically};
use boresight_sim::scene::empty_scene;
use boresight_sim::scene::save_scene;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        animation::AnimationPlayer,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, ConvexPolyhedronShape, GeometrySource},
        graph::Graph,
        node::Node,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};
use std::path::Path;
use strum_macros::{EnumString, VariantNames};

/// The shapes that an obstacle can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, VariantNames)]
pub enum Solidity {
    #[default]
    #[strum(serialize = "Its own triangles")]
    Triangles,
    #[strum(serialize = "A hull round each part")]
    Hulls,
    #[strum(serialize = "One box")]
    OneBox,
}

/// All that the designer has chosen.
pub struct ImportOrder<'a> {
    pub file: &'a Path,
    pub name: &'a str,
    pub model_use: ModelUse,
    pub fit: &'a Fit,
    /// An aircraft's or a unit's.
    pub template: Option<&'a Template>,
    pub solidity: Solidity,
}

/// Adds `model` under a node that turns and sizes it, with the model's middle at `middle_m`.
pub fn add_fitted(model: &ModelResource, fit: &Fit, middle_m: Metres, scene: &mut Scene) -> Handle<Node> {
    let (instance, holder) =
        (model.instantiate(scene), add_point("model", fit.shift_m() + middle_m, &mut scene.graph));
    scene.graph[holder].set_rotation(fit.rotation());
    scene.graph[holder].set_uniform_scale(fit.scale());
    scene.graph.link_nodes(instance, holder);
    holder
}

/// An aircraft's animations are mostly of its gear and doors, which would open and shut for ever.
pub fn stop_animations(graph: &mut Graph) {
    graph
        .linear_iter_mut()
        .filter(|node| node.cast::<AnimationPlayer>().is_some())
        .for_each(|node| _ = node.set_enabled(false));
}

fn add_point(name: &str, place_m: Metres, graph: &mut Graph) -> Handle<Node> {
    let mut node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node();
    node.set_position(place_m);
    graph.add_node(node)
}

impl ImportOrder<'_> {
    /// It never replaces a file.
    pub fn carry_out(&self, data: &DataFolder, resources: &ResourceManager) -> Result<(), Faults> {
        let (model, mut files) = copies_of(self.file, self.name, data)?;
        let stats = self.template.map(|template| template.copy_for(self.name, self.fit)).transpose()?;
        let folder = match self.model_use {
            ModelUse::Aircraft | ModelUse::SurfaceUnit => "prefabs",
            ModelUse::Obstacle => DataFolder::OBSTACLES,
            ModelUse::Scenery => DataFolder::SCENERY,
        };
        let prefab = data.path().join(folder).join(format!("{}.rgs", self.name));
        // The same model may be imported for a second use.
        files.retain(|(file, bytes)| !std::fs::read(file).is_ok_and(|known| known == *bytes));
        let hidden = data
            .prefab(self.name)
            .ok()
            .filter(|other| *other != model && (stats.is_some() || !files.is_empty()));
        let namesakes =
            DataFolder::PLACEABLE.map(|folder| data.path().join(folder).join(format!("{}.rgs", self.name)));
        let paths = files
            .iter()
            .map(|(file, _)| file)
            .chain([&prefab])
            .chain(stats.iter().map(|(file, _)| file))
            .chain(&hidden)
            .chain(namesakes.iter().filter(|_| stats.is_none()));
        if let Some(taken) = paths.into_iter().find(|path| path.exists()) {
            return Err(Fault::new(taken, "it exists already; choose another name").into());
        }

        files.iter().try_for_each(|(file, bytes)| write_atomically(file, bytes))?;
        // A scan gives each new file the `.meta` that scenes refer to it by.
        resources.update_or_load_registry();
        let loaded =
            block_on(resources.request::<Model>(&model)).map_err(|error| Fault::new(&model, error))?;
        save_scene(&mut self.scene(&loaded), &prefab)?;
        resources.update_or_load_registry();
        Ok(stats.into_iter().try_for_each(|(file, text)| write_atomically(&file, text.as_bytes()))?)
    }

    fn scene(&self, model: &ModelResource) -> Scene {
        let mut scene = empty_scene();
        add_fitted(model, self.fit, -self.fit.origin_m(), &mut scene);
        let graph = &mut scene.graph;
        let root = graph.get_root();
        graph[root].set_name(self.name);
        match self.model_use {
            ModelUse::Aircraft => {
                let mut plane = Plane::default();
                plane.aircraft = AircraftName(self.name.into());
                graph[root].add_script(plane);
                self.add_fittings(graph);
                stop_animations(graph);
            }
            ModelUse::SurfaceUnit => graph[root].add_script(Unit::default()),
            ModelUse::Obstacle => self.add_colliders(graph),
            ModelUse::Scenery => {}
        }
        scene
    }

    fn add_fittings(&self, graph: &mut Graph) {
        let has_afterburner = self.template.is_some_and(|template| template.has_afterburner);
        let names = [(MarkerKind::Eye, "cockpit"), (MarkerKind::Exhaust, "exhaust")]
            .into_iter()
            .chain(has_afterburner.then_some((MarkerKind::Exhaust, "afterburner")));
        for (kind, name) in names {
            self.fit
                .places_m(kind)
                .for_each(|place_m| _ = add_point(name, place_m - self.fit.origin_m(), graph));
        }
    }

    fn add_colliders(&self, graph: &mut Graph) {
        let meshes = Vec::from_iter(
            graph.pair_iter().filter(|(_, node)| node.is_mesh()).map(|(handle, _)| GeometrySource(handle)),
        );
        let half = self.fit.sides_m() * 0.5;
        let shapes = match self.solidity {
            Solidity::Triangles => vec![ColliderShape::trimesh(meshes)],
            Solidity::Hulls => meshes
                .into_iter()
                .map(|geometry_source| ColliderShape::Polyhedron(ConvexPolyhedronShape { geometry_source }))
                .collect(),
            Solidity::OneBox => vec![ColliderShape::cuboid(half.x, half.y, half.z)],
        };
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_name("body"))
            .with_body_type(RigidBodyType::Static)
            .build(graph);
        for shape in shapes {
            let collider =
                ColliderBuilder::new(BaseBuilder::new().with_name("collider")).with_shape(shape).build(graph);
            graph[collider].set_position(-self.fit.origin_m());
            graph.link_nodes(collider, body);
        }
    }
}
