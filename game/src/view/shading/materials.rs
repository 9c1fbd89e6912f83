//! The game's own shaders. The engine has no fog, and its stock lighting is ten times too slow for
//! a software renderer, so everything is drawn in the forward pass with these.

use super::daylight::{self, Daylight};
use boresight_sim::world::Strip;
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{Vector3, Vector4},
        pool::Handle,
        uuid::Uuid,
    },
    graph::SceneGraph,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
    },
    scene::{
        graph::Graph,
        mesh::{Mesh, RenderPath},
        node::Node,
    },
};
use rand::RngCore;
use std::sync::LazyLock;

/// The name of the one shader that blends with what is behind it.
const BLENDED: &str = "SPRITE";
const NOISE_SIZE: usize = 128;
const PREMULTIPLIED: &str = "Some((func: (sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One), equation: (rgb: Add, alpha: Add)))";

// A software renderer runs both sides of every branch, so what differs by distance is a shader of its own.
static GROUND: LazyLock<[ShaderResource; 2]> =
    LazyLock::new(|| ["NEAR", "FAR"].map(|variant| shader(variant, include_str!("shaders/ground.glsl"))));
static RUNWAY: LazyLock<ShaderResource> =
    LazyLock::new(|| shader("RUNWAY", include_str!("shaders/runway.glsl")));
static DECK: LazyLock<ShaderResource> = LazyLock::new(|| shader("DECK", include_str!("shaders/deck.glsl")));
static INLAND: LazyLock<ShaderResource> =
    LazyLock::new(|| shader("INLAND", include_str!("shaders/sky.glsl")));
static SKY_AND_SEA: LazyLock<[ShaderResource; 2]> =
    LazyLock::new(|| ["SKY", "SEA"].map(|variant| shader(variant, include_str!("shaders/sky.glsl"))));
static TREES: LazyLock<ShaderResource> =
    LazyLock::new(|| shader("TREES", include_str!("shaders/trees.glsl")));
static CLOUD: LazyLock<ShaderResource> =
    LazyLock::new(|| shader("CLOUD", include_str!("shaders/cloud.glsl")));
static MODEL: LazyLock<ShaderResource> =
    LazyLock::new(|| shader("MODEL", include_str!("shaders/model.glsl")));
static SPRITE: LazyLock<ShaderResource> =
    LazyLock::new(|| shader(BLENDED, include_str!("shaders/sprite.glsl")));
static NOISE: LazyLock<TextureResource> = LazyLock::new(|| {
    let mut bytes = vec![0; 4 * NOISE_SIZE * NOISE_SIZE];
    rand_pcg::Pcg32::new(1, 1).fill_bytes(&mut bytes);
    texture(NOISE_SIZE, NOISE_SIZE, TexturePixelKind::RGBA8, bytes, TextureWrapMode::Repeat)
});

/// Wraps GLSL in the engine's shader format, which has no includes. `name` is defined in it.
fn shader(name: &str, source: &str) -> ShaderResource {
    let common = format!("\n#define {name}\n{}", include_str!("shaders/common.glsl"));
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
    let (blend, depth_write) = if name == BLENDED { (PREMULTIPLIED, false) } else { ("None", true) };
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

fn lit(shader: &ShaderResource, light: &Daylight) -> Material {
    let mut material = Material::from_shader(shader.clone());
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
    let [near, far, mut trees] = [&GROUND[0], &GROUND[1], &TREES].map(|shader| {
        let mut material = lit(shader, light);
        material.bind("noiseMap", NOISE.clone());
        material.bind("surveyMap", survey.clone());
        material.set_property("surveyTransform", transform);
        material
    });
    trees.bind("heightMap", heights);
    [near, far, trees].map(MaterialResource::new_embedded)
}

fn grainy(shader: &ShaderResource, paint: Vector4<f32>, light: &Daylight) -> MaterialResource {
    let mut material = lit(shader, light);
    material.bind("noiseMap", NOISE.clone());
    material.set_property("paint", paint);
    MaterialResource::new_embedded(material)
}

/// With a `lake`, of a middle's x and z and a radius, land lies round that.
pub(crate) fn sky_and_sea(light: &Daylight, lake: Option<Vector3<f32>>) -> [MaterialResource; 2] {
    [&SKY_AND_SEA[0], if lake.is_some() { &INLAND } else { &SKY_AND_SEA[1] }]
        .map(|shader| grainy(shader, lake.unwrap_or_default().push(0.0), light))
}

pub(crate) fn deck(light: &Daylight) -> MaterialResource {
    grainy(&DECK, Vector4::zeros(), light)
}

pub(crate) fn runway(strip: &Strip, light: &Daylight) -> MaterialResource {
    grainy(&RUNWAY, Vector4::new(strip.length_m, strip.width_m, strip.number().into(), 0.0).cast(), light)
}

/// Puts every mesh that has been repainted in another light.
pub(crate) fn relight(graph: &Graph, light: &Daylight) {
    for surface in graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled())
        .filter_map(|node| node.cast::<Mesh>())
        .flat_map(Mesh::surfaces)
    {
        surface.material().state().data().into_iter().for_each(|material| light.apply(material));
    }
}

pub(crate) fn cloud(light: &Daylight) -> MaterialResource {
    MaterialResource::new_embedded(lit(&CLOUD, light))
}

pub(crate) fn sprites(light: &Daylight) -> MaterialResource {
    MaterialResource::new_embedded(lit(&SPRITE, light))
}

/// Gives the meshes at and under `root` the game's lighting, keeping their colours and textures.
/// Those whose name contains `team` take `team_color`, if there is one.
pub fn repaint(graph: &mut Graph, root: Handle<Node>, team_color: Option<Vector3<f32>>, light: &Daylight) {
    for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let team_color = team_color.filter(|_| graph[handle].name().contains("team"));
        let Some(mesh) = graph[handle].cast_mut::<Mesh>() else { continue };
        mesh.set_render_path(RenderPath::Forward);
        for surface in mesh.surfaces_mut() {
            let mut material = lit(&MODEL, light);
            let mut own_color = Vector3::repeat(0.8);
            if let Some(old) = surface.material().state().data_ref() {
                material.bind("diffuseTexture", old.texture("diffuseTexture"));
                let color = old
                    .property_group_ref("properties")
                    .and_then(|group| group.property_ref("diffuseColor")?.as_color());
                // glTF colours are linear.
                own_color =
                    color.map_or(own_color, |color| color.as_frgb().map(|channel| channel.powf(1.0 / 2.2)));
            }
            material.set_property("paint", team_color.unwrap_or(own_color).push(1.0));
            surface.set_material(MaterialResource::new_embedded(material));
        }
    }
}
