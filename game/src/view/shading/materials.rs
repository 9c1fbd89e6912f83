//! Materials that use the game's own shaders.

use super::{
    daylight::Daylight,
    material_look::MaterialLook,
    shaders::{GameShader, ShaderVariant},
};
use boresight_sim::world::{LAND_NOISE, LAND_NOISE_SIZE, Strip};
use fyrox::{
    core::algebra::{Vector3, Vector4},
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
    },
};
use std::sync::LazyLock;

static NOISE: LazyLock<TextureResource> = LazyLock::new(|| {
    texture(
        LAND_NOISE_SIZE,
        LAND_NOISE_SIZE,
        TexturePixelKind::RGBA8,
        LAND_NOISE.clone(),
        TextureWrapMode::Repeat,
    )
});

/// A smoothly filtered texture.
pub(crate) fn texture(
    width: usize,
    height: usize,
    pixels: TexturePixelKind,
    bytes: Vec<u8>,
    wrap: TextureWrapMode,
) -> TextureResource {
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let mut texture = Texture::from_bytes(kind, pixels, bytes).expect("the bytes fill the texture");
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

/// The textures that tell shaders of a map.
#[derive(Clone, Debug)]
pub(crate) struct GroundMaps {
    pub survey: TextureResource,
    pub heights: TextureResource,
    pub cover: TextureResource,
    /// It scales and then shifts world x and z into those three.
    pub transform: Vector4<f32>,
    pub cloud_shade: TextureResource,
}

impl GroundMaps {
    /// For the ground, or for what is on it.
    pub fn material(&self, variant: ShaderVariant, light: &Daylight) -> MaterialResource {
        let mut material = Material::from_shader(variant.resource());
        light.apply(&mut material);
        self.bind_to(&mut material);
        MaterialResource::new_embedded(material)
    }

    fn bind_to(&self, material: &mut Material) {
        let textures = [
            ("noiseMap", &*NOISE),
            ("surveyMap", &self.survey),
            ("heightMap", &self.heights),
            ("coverMap", &self.cover),
            ("cloudMap", &self.cloud_shade),
        ];
        textures.into_iter().for_each(|(name, texture)| material.bind(name, texture.clone()));
        material.set_property("surveyTransform", self.transform);
    }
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
    let mut material =
        Material::from_shader(ShaderVariant { is_one_sided: true, ..GameShader::Cloud.plain() }.resource());
    light.apply(&mut material);
    MaterialResource::new_embedded(material)
}

pub(crate) fn sprites(light: &Daylight) -> MaterialResource {
    MaterialResource::new_embedded(lit(GameShader::Sprite, light))
}

/// One chunk of a painted layer. `transform` scales and then shifts world x and z into its `mask`.
pub(crate) fn layer(
    look: &MaterialLook,
    mask: &TextureResource,
    transform: Vector4<f32>,
    maps: &GroundMaps,
    light: &Daylight,
) -> MaterialResource {
    let mut material = look.material(GameShader::Layer.plain(), light);
    maps.bind_to(&mut material);
    material.bind("maskMap", mask.clone());
    material.set_property("style", transform);
    MaterialResource::new_embedded(material)
}
