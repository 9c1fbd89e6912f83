//! The game's own shaders. The engine has no fog, and its stock lighting is ten times too slow for
//! a software renderer, so everything is drawn in the forward pass with these.

use super::daylight;
use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    material::shader::{ShaderResource, ShaderResourceExtension},
};
use std::sync::LazyLock;
use strum::VariantArray;

const PREMULTIPLIED: &str = "Some((func: (sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One), equation: (rgb: Add, alpha: Add)))";

/// Each one's name, in capitals, is defined in its source.
// A software renderer runs both sides of every branch, so what differs by distance is a shader of its own.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray)]
pub enum GameShader {
    Near,
    Far,
    Trees,
    Runway,
    Sky,
    Sea,
    Inland,
    Cloud,
    Deck,
    Model,
    /// The one that blends with what is behind it.
    Sprite,
}

impl GameShader {
    fn source(self) -> &'static str {
        match self {
            Self::Near | Self::Far => include_str!("ground.glsl"),
            Self::Trees => include_str!("trees.glsl"),
            Self::Runway => include_str!("runway.glsl"),
            Self::Sky | Self::Sea | Self::Inland => include_str!("sky.glsl"),
            Self::Cloud => include_str!("cloud.glsl"),
            Self::Deck => include_str!("deck.glsl"),
            Self::Model => include_str!("model.glsl"),
            Self::Sprite => include_str!("sprite.glsl"),
        }
    }

    pub fn resource(self) -> ShaderResource {
        static ALL: LazyLock<Vec<ShaderResource>> =
            LazyLock::new(|| GameShader::VARIANTS.iter().copied().map(wrapped).collect());
        ALL[self as usize].clone()
    }
}

/// Wraps GLSL in the engine's shader format, which has no includes.
fn wrapped(shader: GameShader) -> ShaderResource {
    let (name, source) = (format!("{shader:?}").to_uppercase(), shader.source());
    let common = format!("\n#define {name}\n{}", include_str!("common.glsl"));
    let (vertex, fragment) = source.split_once("// fragment").expect("a shader file has both stages");
    let textures: String = (["noiseMap", "surveyMap", "heightMap", "diffuseTexture"]
        .iter()
        .filter(|name| source.contains(**name))
        .enumerate())
    .map(|(binding, name)| {
        format!(r#"(name: "{name}", kind: Texture(kind: Sampler2D, fallback: White), binding: {binding}),"#)
    })
    .collect();
    let properties: String = (["surveyTransform", "paint"].iter().chain(&daylight::PROPERTIES))
        .map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),"#))
        .collect();
    let (blend, depth_write) =
        if shader == GameShader::Sprite { (PREMULTIPLIED, false) } else { ("None", true) };
    let definition = format!(
        r##"(
            name: "{name}",
            resources: [
                {textures}
                (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
                (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
                (name: "properties", binding: 2, kind: PropertyGroup([{properties}])),
            ],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            passes: [(
                name: "Forward",
                draw_parameters: (
                    cull_face: None,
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

#[cfg(test)]
mod tests {
    use super::*;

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
