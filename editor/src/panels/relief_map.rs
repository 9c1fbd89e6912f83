use boresight::authoring::relief;
use boresight_sim::generate::Heights;
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
};

/// A shaded picture of a map, with north at the top.
pub fn relief_map(map: &Heights) -> Option<TextureResource> {
    let bytes = relief(&map.ground(), map.points)
        .into_iter()
        .flat_map(|color| [color.r, color.g, color.b, color.a])
        .collect();
    let kind = TextureKind::Rectangle { width: map.points as u32, height: map.points as u32 };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}
