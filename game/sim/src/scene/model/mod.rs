//! Reads glTF models. The engine's importer drops meshes with no material and images in files of their own,
//! and jumbles meshes that nodes share.

mod animations;
mod file;
mod limits;
mod materials;
mod names;
mod nodes;
mod source;
mod surfaces;

pub use file::ModelFile;
pub use materials::{ALPHA_CUTOFF, IS_BLENDED, IS_UNLIT};
pub use surfaces::COLOR_LOCATION;

use super::{scene_file::IS_LOADING, scene_text::LARGEST_SCENE};
use crate::files::{Fault, read_file};
use fyrox::{
    graph::NodeMapping,
    resource::model::Model,
    scene::{
        Scene,
        animation::AnimationPlayerBuilder,
        base::{BaseBuilder, Property, PropertyValue},
        node::Node,
    },
};
use source::{FileReading, ModelSource};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

/// The properties of a model's root that say what was left out. Its instances inherit them.
const WARNING: &str = "Model warning";

/// The model in the `.glb` or `.gltf` file at `path`, or why there is none. `read` gives the bytes of a file.
pub fn read_model(path: &Path, read: FileReading) -> Result<Model, String> {
    // The `gltf` crate panics on some damage that its own check lets through.
    let was_loading = IS_LOADING.replace(true);
    let model = catch_unwind(AssertUnwindSafe(|| build(path, read)));
    IS_LOADING.set(was_loading);
    model.unwrap_or_else(|_| Err("it is damaged".into()))
}

/// The same from the files on disk, as they stand.
pub fn read_model_file(path: &Path) -> Result<Model, Fault> {
    read_model(path, &|path| read_file(path, LARGEST_SCENE).map_err(|fault| fault.cause))
        .map_err(|cause| Fault::new(path, cause))
}

fn build(path: &Path, read: FileReading) -> Result<Model, String> {
    let (source, mut scene) = (ModelSource::open(path, read)?, Scene::new());
    scene.set_skybox(None);
    let graph = &mut scene.graph;
    let (root, name) = (graph.get_root(), path.file_name().unwrap_or_default().to_string_lossy());
    graph[root].set_name(&name);
    let nodes = nodes::add_nodes(&source, graph)?;
    let animations = animations::animations_of(&source, &nodes);
    if animations.alive_count() > 0 {
        AnimationPlayerBuilder::new(BaseBuilder::new().with_name("AnimationPlayer"))
            .with_animations(animations)
            .build(graph);
    }
    names::add_suffixes(graph);
    nodes::finish_nodes(&source, &nodes, graph);
    names::add_numbers(graph);
    graph.update_hierarchical_data();
    if !graph.linear_iter().any(Node::is_mesh) {
        source.warn("it has no mesh".into());
    }
    let property = |warning| Property {
        name: WARNING.into(),
        value: PropertyValue::String(format!("the model {name}: {warning}")),
    };
    graph[root].set_properties(source.warnings.take().into_iter().map(property).collect());
    Ok(Model::new(NodeMapping::UseNames, scene))
}

/// What was left out of the model whose root is `node`, in words.
pub fn model_warnings(node: &Node) -> impl Iterator<Item = &String> {
    node.properties.iter().filter_map(|property| match &property.value {
        PropertyValue::String(warning) if property.name == WARNING => Some(warning),
        _ => None,
    })
}
