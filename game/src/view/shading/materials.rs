//! Materials that use the game's own shaders.

use super::{daylight::Daylight, material_look::MaterialLook, shaders::GameShader};
use boresight_sim::world::Strip;
use fyrox::{
    core::algebra::{Vector3, Vector4},
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
    },
};
use rand::RngCore;
use std::sync::LazyLock;

const NOISE_SIZE: usize = 128;

static NOISE: LazyLock<TextureResource> = LazyLock::new(|| {
    let mut bytes = vec![0; 4 * NOISE_SIZE * NOISE_SIZE];
    rand_pcg::Pcg32::new(1, 1).fill_bytes(&mut bytes);
    texture(NOISE_SIZE, NOISE_SIZE, TexturePixelKind::RGBA8, bytes, TextureWrapMode::Repeat)
});

/// A smoothly filtered texture of four bytes to a pixel.
pub(crate) fn texture(
    width: usize,
    height: usize,
    pixels: TexturePixelKind,
    bytes: Vec<u8>,
    wrap: TextureWrapMode,
) -> TextureResource {
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let mut texture = Texture::from_bytes(kind, pixels, bytes).expect("four bytes to a pixel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(wrap);
    texture.set_t_wrap_mode(wrap);
    TextureResource::new_embedded(texture)
}

fn lit(shader: GameShader, light: &Daylight) -> Material {
    let mut material = Material::from_shader(shader.plain().resource());
    light.apply(&mut material);
    material
}

/// The near ground's, the far ground's and the trees'. `transform` scales and then shifts world x and z into both textures.
pub(crate) fn land(
    survey: TextureResource,
    heights: TextureResource,
    transform: Vector4<f32>,
    light: &Daylight,
) -> [MaterialResource; 3] {
    let [near, far, mut trees] = [GameShader::Near, GameShader::Far, GameShader::Trees].map(|shader| {
        let mut material = lit(shader, light);
        material.bind("noiseMap", NOISE.clone());
        material.bind("surveyMap", survey.clone());
        material.set_property("surveyTransform", transform);
        material
    });
    trees.bind("heightMap", heights);
    [near, far, trees].map(MaterialResource::new_embedded)
}

fn grainy(shader: GameShader, paint: Vector4<f32>, light: &Daylight) -> MaterialResource {
    let mut material = lit(shader, light);
    material.bind("noiseMap", NOISE.clone());
    material.set_property("paint", paint);
    MaterialResource::new_embedded(material)
}

/// With a `lake`, of a middle's x and z and a radius, land lies round that.
pub(crate) fn sky_and_sea(light: &Daylight, lake: Option<Vector3<f32>>) -> [MaterialResource; 2] {
    [GameShader::Sky, if lake.is_some() { GameShader::Inland } else { GameShader::Sea }]
        .map(|shader| grainy(shader, lake.unwrap_or_default().push(0.0), light))
}

pub(crate) fn starry_sky(light: &Daylight) -> MaterialResource {
    grainy(GameShader::Starry, Vector4::zeros(), light)
}

pub(crate) fn deck(light: &Daylight) -> MaterialResource {
    grainy(GameShader::Deck, Vector4::zeros(), light)
}

pub(crate) fn runway(strip: &Strip, light: &Daylight) -> MaterialResource {
    grainy(
        GameShader::Runway,
        Vector4::new(strip.length_m, strip.width_m, strip.number().into(), 0.0).cast(),
        light,
    )
}

pub(crate) fn cloud(light: &Daylight) -> MaterialResource {
    MaterialResource::new_embedded(lit(GameShader::Cloud, light))
}

pub(crate) fn sprites(light: &Daylight) -> MaterialResource {
    MaterialResource::new_embedded(lit(GameShader::Sprite, light))
}

/// One chunk of a painted layer. `transform` scales and then shifts world x and z into its `mask`, and `ground` is the material that it lies on.
pub(crate) fn layer(
    look: &MaterialLook,
    mask: &TextureResource,
    transform: Vector4<f32>,
    ground: &MaterialResource,
    light: &Daylight,
) -> MaterialResource {
    let (mut material, ground) = (look.material(GameShader::Layer.plain(), light), ground.data_ref());
    material.bind("noiseMap", NOISE.clone());
    material.bind("maskMap", mask.clone());
    material.bind("surveyMap", ground.texture("surveyMap"));
    if let Some(survey) =
        ground.property_group_ref("properties").and_then(|group| group.property_ref("surveyTransform"))
    {
        material.set_property("surveyTransform", survey.clone());
    }
    material.set_property("style", transform);
    MaterialResource::new_embedded(material)
}
