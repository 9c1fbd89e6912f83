use boresight::authoring::{Ground, relief};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
};

/// A shaded picture of a map, `side` pixels square with north at the top.
pub fn relief_map(ground: &Ground, side: usize) -> Option<TextureResource> {
    picture_texture(relief(ground, side).into_iter().map(|color| [color.r, color.g, color.b]), [side; 2])
}

/// `pixels` are in rows from the top.
pub fn picture_texture(
    pixels: impl Iterator<Item = [u8; 3]>,
    [width, height]: [usize; 2],
) -> Option<TextureResource> {
    let bytes = pixels.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect();
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}
