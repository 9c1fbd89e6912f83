//! Turns glTF's materials into the engine's standard ones, with a few properties more that the game reads.

use super::{
    limits::MOST_PIXELS,
    source::{ModelSource, called},
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2, Vector3},
        color::Color,
    },
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureImportOptions, TextureMagnificationFilter, TextureResource, TextureWrapMode,
    },
};
use gltf::{
    image::Source,
    material::AlphaMode,
    texture::{Info, MagFilter, WrappingMode},
};
use std::collections::BTreeMap;

/// A material's `Float` property: the opacity below which it is cut out. At 0 it is solid all over.
pub const ALPHA_CUTOFF: &str = "alphaCutoff";
/// A material's `Bool` property: what is behind it shows through.
pub const IS_BLENDED: &str = "isBlended";
/// A material's `Bool` property: it has its own colour in any light.
pub const IS_UNLIT: &str = "isUnlit";

/// Clear glass would not be seen at all.
const GLASS_OPACITY: f32 = 0.25;

/// A material, and where on its textures a vertex lies.
#[derive(Clone)]
pub(super) struct MappedMaterial {
    pub material: MaterialResource,
    pub coordinate_set: u32,
    pub transform: Matrix3<f32>,
}

/// Makes each material and texture once.
#[derive(Default)]
pub(super) struct ModelMaterials {
    materials: BTreeMap<Option<usize>, MappedMaterial>,
    /// By image and sampler.
    textures: BTreeMap<(usize, Option<usize>), Option<TextureResource>>,
    pixels: usize,
}

/// A channel of glTF's, which is linear, as it appears on screen.
pub(super) fn on_screen(linear: f32) -> f32 {
    libm::powf(linear.max(0.0), 1.0 / 2.2)
}

pub(super) fn color_of([red, green, blue, alpha]: [f32; 4]) -> Color {
    let [red, green, blue, alpha] = [on_screen(red), on_screen(green), on_screen(blue), alpha]
        .map(|channel| (255.0 * channel).round() as u8);
    Color::from_rgba(red, green, blue, alpha)
}

fn mapping_of(info: &Info) -> (u32, Matrix3<f32>) {
    let Some(transform) = info.texture_transform() else { return (info.tex_coord(), Matrix3::identity()) };
    // The angle is anticlockwise in a picture whose y runs down.
    #[expect(clippy::disallowed_methods, reason = "a texture changes no run")]
    let matrix = Matrix3::new_translation(&Vector2::from(transform.offset()))
        * Matrix3::new_rotation(-transform.rotation())
        * Matrix3::new_nonuniform_scaling(&Vector2::from(transform.scale()));
    (transform.tex_coord().unwrap_or(info.tex_coord()), matrix)
}

fn decoded(texture: &gltf::Texture, source: &ModelSource) -> Result<Texture, String> {
    let (image, sampler) = (texture.source(), texture.sampler());
    let (bytes, name) = match image.source() {
        Source::Uri { uri, .. } => (source.fetch(uri)?, Some(uri).filter(|uri| !uri.starts_with("data:"))),
        Source::View { view, .. } => {
            let bytes = source
                .buffer(view.buffer())
                .and_then(|buffer| buffer.get(view.offset()..)?.get(..view.length()));
            (bytes.unwrap_or_default().into(), None)
        }
    };
    let [across, down] = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
        WrappingMode::ClampToEdge => TextureWrapMode::ClampToEdge,
        WrappingMode::MirroredRepeat => TextureWrapMode::MirroredRepeat,
        WrappingMode::Repeat => TextureWrapMode::Repeat,
    });
    let mut options = TextureImportOptions::default().with_s_wrap_mode(across).with_t_wrap_mode(down);
    if sampler.mag_filter() == Some(MagFilter::Nearest) {
        options.set_magnification_filter(TextureMagnificationFilter::Nearest);
    }
    Texture::load_from_memory(&bytes, options).map_err(|_| {
        format!(
            "its image {} is not a whole PNG, JPEG or WebP picture",
            called(name.or(image.name()), image.index())
        )
    })
}

impl ModelMaterials {
    pub fn get(&mut self, material: &gltf::Material, source: &ModelSource) -> MappedMaterial {
        if !self.materials.contains_key(&material.index()) {
            let made = self.make(material, source);
            self.materials.insert(material.index(), made);
        }
        self.materials[&material.index()].clone()
    }

    fn texture(&mut self, texture: Option<gltf::Texture>, source: &ModelSource) -> Option<TextureResource> {
        let texture = texture?;
        let load = || {
            let loaded = match self.pixels < MOST_PIXELS {
                true => decoded(&texture, source),
                false => Err(format!("its images have more than {MOST_PIXELS} pixels, so one is not read")),
            };
            self.pixels += loaded
                .iter()
                .filter_map(|texture| texture.kind().rectangle_size())
                .map(|size| size.cast::<usize>().product())
                .sum::<usize>();
            let loaded = loaded.map(TextureResource::new_embedded);
            loaded.map_err(|cause| source.warn(format!("{cause}. It is drawn without that texture"))).ok()
        };
        self.textures
            .entry((texture.source().index(), texture.sampler().index()))
            .or_insert_with(load)
            .clone()
    }

    fn make(&mut self, from: &gltf::Material, source: &ModelSource) -> MappedMaterial {
        let (metallic, glossy) = (from.pbr_metallic_roughness(), from.pbr_specular_glossiness());
        let (mut color, base) = match &glossy {
            Some(glossy) => (glossy.diffuse_factor(), glossy.diffuse_texture()),
            // White would glare.
            None if from.index().is_none() => ([0.6, 0.6, 0.6, 1.0], None),
            None => (metallic.base_color_factor(), metallic.base_color_texture()),
        };
        let clearness = from.transmission().map_or(0.0, |glass| glass.transmission_factor());
        let own_opacity = if from.alpha_mode() == AlphaMode::Opaque { 1.0 } else { color[3] };
        color[3] = own_opacity * (1.0 - (1.0 - GLASS_OPACITY) * clearness);

        let (glow, bumps) = (from.emissive_texture(), from.normal_texture());
        let mappings = Vec::from_iter([&base, &glow].into_iter().flatten().map(mapping_of));
        let bump_set = bumps.as_ref().map(|bumps| bumps.tex_coord());
        let (coordinate_set, transform) =
            mappings.first().copied().unwrap_or((bump_set.unwrap_or(0), Matrix3::identity()));
        if mappings.iter().any(|other| *other != (coordinate_set, transform))
            || bump_set.is_some_and(|set| set != coordinate_set)
        {
            source.warn(format!(
                "the textures of its material {} are mapped in different ways, and are all drawn like the first",
                called(from.name(), from.index().unwrap_or(0))
            ));
        }

        let mut material =
            if from.double_sided() { Material::standard_two_sides() } else { Material::standard() };
        let glow_texture = self.texture(glow.as_ref().map(Info::texture), source);
        // Without its texture, a few lit windows would become a wholly lit wall.
        let strength = if glow.is_some() && glow_texture.is_none() {
            0.0
        } else {
            from.emissive_strength().unwrap_or(1.0)
        };
        material.bind("diffuseTexture", self.texture(base.map(|info| info.texture()), source));
        material.bind("emissionTexture", glow_texture);
        material.bind("normalTexture", self.texture(bumps.map(|bumps| bumps.texture()), source));
        material.set_property("diffuseColor", color_of(color));
        material.set_property(
            "emissionStrength",
            Vector3::from(from.emissive_factor()).map(|channel| on_screen(channel * strength)),
        );
        let cutoff =
            if from.alpha_mode() == AlphaMode::Mask { from.alpha_cutoff().unwrap_or(0.5) } else { 0.0 };
        material.set_property(ALPHA_CUTOFF, cutoff);
        material.set_property(IS_BLENDED, from.alpha_mode() == AlphaMode::Blend || clearness > 0.0);
        material.set_property(IS_UNLIT, from.unlit());
        MappedMaterial { material: MaterialResource::new_embedded(material), coordinate_set, transform }
    }
}
