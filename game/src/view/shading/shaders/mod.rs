//! The game's own shaders. The engine has no fog, and its stock lighting is ten times too slow for
//! a software renderer, so everything is drawn in the forward pass with these.

use super::{climate, daylight};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{parking_lot::Mutex, uuid::Uuid},
    material::shader::{ShaderResource, ShaderResourceExtension},
};
use std::collections::BTreeMap;

/// The most point and spot lights that shine on one mesh, or on one square of ground.
pub const MOST_LAMPS: usize = 16;
/// The arrays of the property group `lamps`, which `common.glsl` explains.
pub const LAMP_PROPERTIES: [&str; 3] = ["places", "colors", "cones"];

const PREMULTIPLIED: &str = "Some((func: (sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One), equation: (rgb: Add, alpha: Add)))";
const TEXTURES: [&str; 9] = [
    "noiseMap",
    "surveyMap",
    "heightMap",
    "coverMap",
    "cloudMap",
    "maskMap",
    "diffuseTexture",
    "emissionTexture",
    "normalTexture",
];
const PROPERTIES: [&str; 6] = ["surveyTransform", "drift", "paint", "emission", "style", "tiling"];

/// Each one's name, in capitals, is defined in its source.
// A software renderer runs both sides of every branch, so what differs by distance or detail is a shader of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum_macros::VariantArray)]
pub enum GameShader {
    Near,
    Far,
    /// Ground with no grain, facets or hedges, for far off on Low.
    Distant,
    /// A terrain's painted layer.
    Layer,
    Trees,
    Runway,
    Building,
    /// Roads, yards and the shadows of buildings.
    Paving,
    /// The lights of towns.
    Beacon,
    Sky,
    /// The sky at night or from high up, with stars and a curved horizon.
    Starry,
    Sea,
    Inland,
    Cloud,
    Deck,
    Model,
    /// A model with more than a colour and a texture.
    Detailed,
    /// The same, with what is behind it showing through.
    Translucent,
    /// The game's own smoke, fire and tracers.
    Sprite,
    /// A scene's Sprite node.
    Billboard,
    /// A scene's particle system.
    Particle,
}

/// A shader, with what can be added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShaderVariant {
    pub shader: GameShader,
    /// Point or spot lights shine on it. `LAMPS` is then defined in its source.
    pub has_lamps: bool,
    /// The backs of its triangles are not drawn.
    pub is_one_sided: bool,
    /// It is ground with no water. `DRY` is then defined in its source.
    pub is_dry: bool,
}

impl GameShader {
    fn source(self) -> &'static str {
        match self {
            Self::Near | Self::Far | Self::Distant => include_str!("ground.glsl"),
            Self::Layer => include_str!("layer.glsl"),
            Self::Trees => include_str!("trees.glsl"),
            Self::Runway => include_str!("runway.glsl"),
            Self::Sky | Self::Starry | Self::Sea | Self::Inland => include_str!("sky.glsl"),
            Self::Building => include_str!("building.glsl"),
            Self::Paving => include_str!("paving.glsl"),
            Self::Beacon => include_str!("beacon.glsl"),
            Self::Cloud => include_str!("cloud.glsl"),
            Self::Deck => include_str!("deck.glsl"),
            Self::Model | Self::Detailed | Self::Translucent => include_str!("model.glsl"),
            Self::Sprite => include_str!("sprite.glsl"),
            Self::Billboard | Self::Particle => include_str!("billboard.glsl"),
        }
    }

    /// Whether it blends with what is behind it.
    pub fn blends(self) -> bool {
        matches!(
            self,
            Self::Layer
                | Self::Paving
                | Self::Beacon
                | Self::Translucent
                | Self::Sprite
                | Self::Billboard
                | Self::Particle
        )
    }

    /// With no lamps, and both sides.
    pub const fn plain(self) -> ShaderVariant {
        ShaderVariant { shader: self, has_lamps: false, is_one_sided: false, is_dry: false }
    }
}

impl ShaderVariant {
    pub fn resource(self) -> ShaderResource {
        static MADE: Mutex<BTreeMap<ShaderVariant, ShaderResource>> = Mutex::new(BTreeMap::new());
        MADE.lock().entry(self).or_insert_with(|| self.wrapped()).clone()
    }

    /// Wraps GLSL in the engine's shader format, which has no includes.
    fn wrapped(self) -> ShaderResource {
        let (name, source) = (format!("{:?}", self.shader).to_uppercase(), self.shader.source());
        let (lamps_switch, lamps) = match self.has_lamps {
            false => ("", String::new()),
            true => {
                let arrays = LAMP_PROPERTIES.map(|name| {
                    format!(r#"(name: "{name}", kind: Vector4Array(value: [], max_len: {MOST_LAMPS})),"#)
                });
                let count = r#"(name: "count", kind: Int(value: 0))"#;
                (
                    "#define LAMPS\n",
                    format!(
                        r#"(name: "lamps", binding: 3, kind: PropertyGroup([{}{count}])),"#,
                        arrays.concat()
                    ),
                )
            }
        };
        let dry_switch = if self.is_dry { "#define DRY\n" } else { "" };
        let common = format!("\n#define {name}\n{dry_switch}{lamps_switch}{}", include_str!("common.glsl"));
        let (vertex, fragment) = source.split_once("// fragment").expect("a shader file has both stages");
        let is_used = |name: &&&str| {
            source.contains(**name)
                && !(self.shader == GameShader::Model && ["emissionTexture", "normalTexture"].contains(name))
        };
        let textures: String = (TEXTURES.iter().filter(is_used).enumerate())
            .map(|(binding, name)| format!(r#"(name: "{name}", kind: Texture(kind: Sampler2D, fallback: White), binding: {binding}),"#))
            .collect();
        let properties: String =
            (PROPERTIES.iter().chain(&climate::PROPERTIES).filter(is_used).chain(&daylight::PROPERTIES))
                .map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),"#))
                .collect();
        let (blend, depth_write) = if self.shader.blends() { (PREMULTIPLIED, false) } else { ("None", true) };
        let cull_face = if self.is_one_sided { "Some(Back)" } else { "None" };
        let definition = format!(
            r##"(
                name: "{name}",
                resources: [
                    {textures}
                    (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
                    (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
                    (name: "properties", binding: 2, kind: PropertyGroup([{properties}])),
                    {lamps}
                ],
                disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
                passes: [(
                    name: "Forward",
                    draw_parameters: (
                        cull_face: {cull_face},
                        color_write: (red: true, green: true, blue: true, alpha: true),
                        depth_write: {depth_write},
                        stencil_test: None,
                        depth_test: Some(LessOrEqual),
                        blend: {blend},
                        stencil_op: (fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0),
                        scissor_box: None,
                    ),
                    vertex_shader: r#"{common}{vertex}"#,
                    fragment_shader: r#"{common}{fragment}"#,
                )],
            )"##
        );
        ShaderResource::from_str(Uuid::new_v4(), &definition, ResourceKind::Embedded)
            .expect("the game's own shaders parse")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    /// No compiler finds this. An edge is a number, or a number times a length.
    #[test]
    fn every_smooth_step_has_rising_edges() {
        let sources =
            GameShader::VARIANTS.iter().map(|shader| shader.source()).chain([include_str!("common.glsl")]);
        let calls = sources
            .flat_map(|source| ["smoothstep(", "fadeOut("].map(|name| source.split(name).skip(1)))
            .flatten();
        let calls = Vec::from_iter(
            calls.filter(|call| !call.starts_with("low, high") && !call.starts_with("float low")),
        );
        assert!(calls.len() > 20);
        for call in calls {
            let edges = Vec::from_iter(
                call.split(',').take(2).map(|edge| edge.split_whitespace().next()?.parse::<f32>().ok()),
            );
            assert!(edges[0].is_some() && edges[0] < edges[1], "{}", call.lines().next().unwrap());
        }
    }
}
