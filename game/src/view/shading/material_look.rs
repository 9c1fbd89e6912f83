//! What one of the engine's standard materials asks for, and the game's material that draws it.

use super::{
    daylight::Daylight,
    shaders::{GameShader, ShaderVariant},
};
use boresight_sim::scene::{ALPHA_CUTOFF, COLOR_LOCATION, IS_BLENDED, IS_UNLIT};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3, Vector4},
        color::Color,
    },
    material::{
        Material, MaterialProperty,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::{gltf::material::GLTF_SHADER, texture::TextureResource},
    scene::mesh::{
        RenderPath,
        buffer::{VertexAttributeDescriptor, VertexAttributeUsage},
    },
};

/// The standard shader's, where a material sets none.
const USUAL_EMISSION: Vector3<f32> = Vector3::new(2.0, 2.0, 2.0);
const USUAL_CUTOFF: f32 = 0.5;

/// Which of the engine's shaders a material has.
#[derive(Clone, Copy, Debug, PartialEq)]
enum StockShader {
    OneSided,
    TwoSided,
    /// That of its glTF importer, which older scenes may hold. Its colours are linear.
    Imported,
    Sprite,
    Particle,
}

/// Colours are as they appear on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct MaterialLook {
    stock: StockShader,
    pub color: Vector4<f32>,
    pub texture: Option<TextureResource>,
    pub tiling: Vector2<f32>,
    pub emission: Vector3<f32>,
    pub emission_texture: Option<TextureResource>,
    pub normal_map: Option<TextureResource>,
    pub cutoff: f32,
    pub is_blended: bool,
    pub is_unlit: bool,
    pub is_two_sided: bool,
    pub has_vertex_colors: bool,
}

/// Whether vertices with these attributes have colours where the game's shader looks for them.
pub fn has_vertex_colors(mut layout: impl Iterator<Item = VertexAttributeDescriptor>) -> bool {
    layout.any(|attribute| {
        attribute.usage == VertexAttributeUsage::Color && attribute.shader_location == COLOR_LOCATION
    })
}

fn stock_shader(material: &Material) -> Option<StockShader> {
    let shaders = [
        (ShaderResource::standard(), StockShader::OneSided),
        (ShaderResource::standard_terrain(), StockShader::OneSided),
        (ShaderResource::standard_twosides(), StockShader::TwoSided),
        (GLTF_SHADER.resource.clone(), StockShader::Imported),
        (ShaderResource::standard_sprite(), StockShader::Sprite),
        (ShaderResource::standard_particle_system(), StockShader::Particle),
    ];
    let id = material.shader().resource_uuid();
    shaders.into_iter().find_map(|(shader, stock)| (shader.resource_uuid() == id).then_some(stock))
}

impl MaterialLook {
    /// `None` if the shader is the designer's own. As in the engine, the forward `path` blends and the deferred one cuts out.
    pub fn of(material: &Material, path: RenderPath) -> Option<Self> {
        let (stock, group) = (stock_shader(material)?, material.property_group_ref("properties"));
        let property = |name: &str| group.and_then(|group| group.property_ref(name));
        let switch = |name| property(name).and_then(MaterialProperty::as_bool);
        let mut color =
            property("diffuseColor").and_then(MaterialProperty::as_color).unwrap_or_default().as_frgba();
        if stock == StockShader::Imported {
            color = color.xyz().map(|channel| channel.powf(1.0 / 2.2)).push(1.0);
        }
        let (texture, emission_texture) =
            (material.texture("diffuseTexture"), material.texture("emissionTexture"));
        let strength =
            property("emissionStrength").and_then(MaterialProperty::as_vector3).unwrap_or(USUAL_EMISSION);
        let is_blended = path == RenderPath::Forward || switch(IS_BLENDED).unwrap_or(color.w < 1.0);
        let usual_cutoff = if texture.is_some() && !is_blended { USUAL_CUTOFF } else { 0.0 };
        Some(Self {
            stock,
            color,
            texture,
            tiling: property("texCoordScale")
                .and_then(MaterialProperty::as_vector2)
                .unwrap_or(Vector2::repeat(1.0)),
            emission: if emission_texture.is_none() && strength == USUAL_EMISSION {
                Vector3::zeros()
            } else {
                strength
            },
            emission_texture,
            normal_map: material.texture("normalTexture"),
            cutoff: property(ALPHA_CUTOFF).and_then(MaterialProperty::as_float).unwrap_or(usual_cutoff),
            is_blended,
            is_unlit: if stock == StockShader::Particle {
                switch("useLighting") != Some(true)
            } else {
                switch(IS_UNLIT) == Some(true)
            },
            is_two_sided: stock != StockShader::OneSided,
            has_vertex_colors: false,
        })
    }

    /// One colour, which may let through what is behind it.
    pub fn painted(color: Color) -> Self {
        Self {
            stock: StockShader::TwoSided,
            color: color.as_frgba(),
            texture: None,
            tiling: Vector2::repeat(1.0),
            emission: Vector3::zeros(),
            emission_texture: None,
            normal_map: None,
            cutoff: 0.0,
            is_blended: color.a < u8::MAX,
            is_unlit: false,
            is_two_sided: true,
            has_vertex_colors: false,
        }
    }

    /// Whether it is as a new material is: white, and no more.
    pub fn is_blank(&self) -> bool {
        self.color == Vector4::repeat(1.0) && self.texture.is_none() && self.emission == Vector3::zeros()
    }

    /// The cheapest shader that can draw it on a mesh, a sprite or particles.
    pub fn variant(&self) -> ShaderVariant {
        let is_detailed = self.emission != Vector3::zeros()
            || self.normal_map.is_some()
            || self.cutoff > 0.0
            || self.is_unlit
            || self.has_vertex_colors;
        let shader = match self.stock {
            StockShader::Sprite => GameShader::Billboard,
            StockShader::Particle => GameShader::Particle,
            _ if self.is_blended => GameShader::Translucent,
            _ if is_detailed => GameShader::Detailed,
            _ => GameShader::Model,
        };
        ShaderVariant { is_one_sided: !self.is_two_sided, ..shader.plain() }
    }

    pub fn material(&self, variant: ShaderVariant, light: &Daylight) -> Material {
        let mut material = Material::from_shader(variant.resource());
        light.apply(&mut material);
        material.bind("diffuseTexture", self.texture.clone());
        material.bind("emissionTexture", self.emission_texture.clone());
        material.bind("normalTexture", self.normal_map.clone());
        material.set_property("paint", self.color);
        material.set_property("emission", self.emission.push(0.0));
        material.set_property("tiling", self.tiling.push(0.0).push(0.0));
        let first =
            if self.stock == StockShader::Particle { self.texture.is_some().into() } else { self.cutoff };
        material.set_property(
            "style",
            Vector4::new(
                first,
                self.has_vertex_colors.into(),
                self.normal_map.is_some().into(),
                self.is_unlit.into(),
            ),
        );
        material
    }
}
