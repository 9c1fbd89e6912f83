//! Readies a terrain's layer of one colour, and the editor's own brush to paint it.

use crate::{sculpt, terrain::terrain_in, workspace};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    material::{Material, MaterialProperty, MaterialResource},
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::terrain::{BrushTarget, Layer, Terrain},
};
use fyroxed_base::{Editor, scene::commands::graph::ReplaceNodeCommand};

/// Each paint's name, its colour, and the brush's radius in metres.
pub const PAINTS: [(&str, Color, f32); 6] = [
    ("Road", Color::opaque(88, 90, 96), 20.0),
    ("Dirt", Color::opaque(150, 118, 84), 20.0),
    ("Field", Color::opaque(204, 178, 96), 200.0),
    ("Sand", Color::opaque(209, 194, 145), 200.0),
    ("Rock", Color::opaque(143, 133, 125), 200.0),
    ("Snow", Color::opaque(220, 222, 226), 400.0),
];
/// Across the whole terrain. On a map of 30 km, each is 15 m wide.
const MASK_PIXELS: u32 = 2048;
const HARDNESS: f32 = 0.7;

fn color_of(layer: &Layer) -> Option<Color> {
    let material = layer.material.state();
    material
        .data_ref()?
        .property_group_ref("properties")?
        .property_ref("diffuseColor")
        .and_then(MaterialProperty::as_color)
}

fn add_layer(terrain: &mut Terrain, color: Color) {
    if terrain.layers().is_empty() {
        let chunks = terrain.width_chunks().len().max(terrain.length_chunks().len()).max(1);
        terrain.set_mask_size(Vector2::repeat(MASK_PIXELS / chunks as u32));
    }
    let (mut material, size) = (Material::standard_terrain(), terrain.mask_size());
    material.set_property("diffuseColor", color);
    // The engine would fill a first layer's mask.
    let empty = |_| {
        Texture::from_bytes(
            TextureKind::Rectangle { width: size.x, height: size.y },
            TexturePixelKind::R8,
            vec![0; size.product() as usize],
        )
    };
    let masks = terrain.chunks_ref().iter().filter_map(empty).map(TextureResource::new_embedded).collect();
    terrain
        .add_layer(Layer { material: MaterialResource::new_embedded(material), ..Layer::default() }, masks);
}

/// Takes up the brush with one of [`PAINTS`], and adds its layer if the terrain lacks that. `None` if there is no terrain.
pub fn start(paint: usize, editor: &mut Editor) -> Option<()> {
    let ((_, color, radius_m), graph) = (PAINTS[paint], &workspace::scene(editor)?.graph);
    let handle = terrain_in(graph)?;
    let layers = graph[handle].as_terrain().layers();
    let layer = layers.iter().position(|layer| color_of(layer) == Some(color)).unwrap_or_else(|| {
        let mut node = graph.copy_single_node(handle);
        add_layer(node.as_terrain_mut(), color);
        editor.message_sender.do_command(ReplaceNodeCommand { handle, node });
        layers.len()
    });
    sculpt::set_brush(editor, BrushTarget::LayerMask { layer }, radius_m, 1.0, HARDNESS);
    sculpt::start(editor)
}
