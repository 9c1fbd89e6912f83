use boresight::authoring::{Ground, relief};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
};

/// A shaded picture of a map, `side` pixels square with north at the top.
pub fn relief_map(ground: &Ground, side: usize) -> Option<TextureResource> {
    let bytes =
        relief(ground, side).into_iter().flat_map(|color| [color.r, color.g, color.b, color.a]).collect();
    let kind = TextureKind::Rectangle { width: side as u32, height: side as u32 };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}
