//! What a designer's nodes look like in play. Each test stands things in a row before the player.

use super::{OpenWindow, in_window};
use crate::{
    app::FlightRequest,
    options::Quality,
    testing::{model_file::*, screen::*},
    view::{canvas::Point, scenery::SIDE_TAG},
};
use boresight_sim::{
    generate::Heights,
    scene::{read_model_file, save_scene},
    scripts::{Mission, Switch},
    simulate::Setup,
    story::{Aim, Condition, Objective, Spawn, Step, Trigger},
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector2, Vector3},
        color::Color,
        color_gradient::{ColorGradient, GradientPoint},
        pool::Handle,
        uuid::Uuid,
    },
    graph::{SceneGraph, constructor::VariantResult},
    keyboard::KeyCode,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::{
        Scene,
        base::BaseBuilder,
        graph::Graph,
        light::{
            BaseLightBuilder, directional::DirectionalLightBuilder, point::PointLightBuilder,
            spot::SpotLightBuilder,
        },
        mesh::{
            MeshBuilder, RenderPath,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::{Node, constructor::new_node_constructor_container},
        particle_system::{
            ParticleSystemBuilder,
            emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
        },
        pivot::PivotBuilder,
        sprite::SpriteBuilder,
        terrain::Layer,
    },
    script::ScriptTrait,
};
use serde_json::{Value, json};

const MAGENTA: Color = Color::opaque(255, 0, 255);
const HALF_WIDTH_M: f32 = 32.0;

/// The middle of one of 10 places across the sky, from left to right, and clear of the HUD.
fn slot(number: u8) -> Vector3<f32> {
    Vector3::new(405.0 - 90.0 * f32::from(number), 560.0, 900.0)
}

pub(super) fn add_script(
    graph: &mut Graph,
    script: impl ScriptTrait,
    position: Vector3<f32>,
) -> Handle<Node> {
    add_at(graph, PivotBuilder::new(BaseBuilder::new().with_script(script)).build_node(), position)
}

fn add_at(graph: &mut Graph, mut node: Node, position: Vector3<f32>) -> Handle<Node> {
    node.set_position(position);
    graph.add_node(node)
}

/// A glTF model in a slot, whose +Z faces the player. Gives its node `wall`.
fn add_model(graph: &mut Graph, model: &Value, number: u8) -> Handle<Node> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.glb"), as_glb(model)).unwrap();
    std::fs::write(folder.path().join("half.png"), picture()).unwrap();
    let model = read_model_file(&folder.path().join("m.glb")).unwrap();
    let source = &model.get_scene().graph;
    let (root, _) = source.copy_node(
        source.get_root(),
        graph,
        false,
        &mut |_, _| true,
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    graph[root].set_position(slot(number));
    graph[root].set_rotation(UnitQuaternion::from_euler_angles(0.0, std::f32::consts::PI, 0.0));
    graph[root].set_uniform_scale(HALF_WIDTH_M);
    graph.find_by_name(root, "wall").unwrap().0
}

fn add_wall(graph: &mut Graph, material: Material, number: u8) -> &mut Node {
    let wall = add_model(graph, &square(), number);
    graph[wall].as_mesh_mut().surfaces_mut()[0].set_material(MaterialResource::new_embedded(material));
    &mut graph[wall]
}

fn colored(mut material: Material, color: Color) -> Material {
    material.set_property("diffuseColor", color);
    material
}

fn one_pixel(kind: TexturePixelKind, bytes: &[u8]) -> TextureResource {
    TextureResource::new_embedded(
        Texture::from_bytes(TextureKind::Rectangle { width: 1, height: 1 }, kind, bytes.into()).unwrap(),
    )
}

/// Opens on a trainer that flies north over a plain at this `hour`, toward what `build` adds.
pub(super) fn before_the_player(hour: f32, build: fn(&mut Graph), test: fn(&mut OpenWindow)) {
    let (folder, mut scene) = (tempfile::tempdir().unwrap(), Scene::new());
    scene.set_skybox(None);
    let graph = &mut scene.graph;
    let (mut rules, mut player, mut objective) = (Mission::default(), Spawn::default(), Objective::default());
    (rules.time_of_day_h, rules.cloud_cover) = (hour, 0.0);
    (player.player, player.aircraft.0, player.speed_mps) = (true, "trainer".into(), 50.0);
    (objective.aim, objective.time_limit_s) = (Aim::Survive, 999.0);
    add_script(graph, rules, Vector3::zeros());
    add_script(graph, objective, Vector3::zeros());
    add_script(graph, player, Vector3::y() * 350.0);
    graph.add_node(Heights::from_fn(8000.0, 65, |_, _| 100.0).to_node());
    build(graph);
    let mission = folder.path().join("m.rgs");
    save_scene(&mut scene, &mission).unwrap();
    in_window(Some(FlightRequest { mission, setup: Setup::default(), seed: Some(1) }), test);
}

/// The mean colour round a point of the world, from 0 to 1.
pub(super) fn color_at(open: &OpenWindow, screen: &Screenshot, point: Vector3<f32>) -> Vector3<f32> {
    let place = open
        .window
        .game
        .session
        .as_ref()
        .unwrap()
        .lens(Point::new(1280.0, 720.0))
        .visible(point.cast())
        .unwrap();
    let [across, down] = [place.x, place.y].map(|middle| middle as usize - 3..middle as usize + 3);
    let sum = std::cell::Cell::new(Vector3::zeros());
    screen.share(across, down, |pixel| sum.replace(sum.get() + pixel.as_frgb()).x > 0.0);
    sum.get() / 36.0
}

fn is_magenta(color: Vector3<f32>) -> bool {
    color.x.min(color.z) > color.y + 0.35
}

#[test]
fn in_a_window_materials_have_their_colour_texture_cut_out_transparency_and_sides() {
    before_the_player(
        12.0,
        |graph| {
            let behind = UnitQuaternion::from_euler_angles(0.0, std::f32::consts::PI, 0.0);
            add_wall(graph, colored(Material::standard(), MAGENTA), 0);
            add_wall(graph, colored(Material::standard(), MAGENTA), 1).set_rotation(behind);
            add_wall(graph, colored(Material::standard_two_sides(), MAGENTA), 2).set_rotation(behind);
            add_wall(graph, colored(Material::standard(), MAGENTA.with_new_alpha(128)), 3)
                .as_mesh_mut()
                .set_render_path(RenderPath::Forward);
            let mut pictured = textured_square("half.png");
            add_model(graph, &pictured, 4);
            pictured["materials"][0]["alphaMode"] = "MASK".into();
            add_model(graph, &pictured, 5);
            let mut tinted = square();
            tinted["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] =
                add_floats(&mut tinted, "VEC3", &[[1.0, 0.0, 1.0]; 4].concat()).into();
            add_model(graph, &tinted, 6);
            add_at(
                graph,
                SpriteBuilder::new(BaseBuilder::new()).with_color(MAGENTA).with_size(64.0).build_node(),
                slot(7),
            );
            let mut gradient = ColorGradient::new();
            gradient.add_point(GradientPoint::new(0.0, MAGENTA));
            let emitter = SphereEmitterBuilder::new(
                BaseEmitterBuilder::new().with_spawn_rate(3).with_size_range(30.0..31.0),
            )
            .build();
            let smoke = ParticleSystemBuilder::new(BaseBuilder::new())
                .with_emitters(vec![emitter])
                .with_acceleration(Vector3::zeros());
            add_at(
                graph,
                smoke.with_color_over_lifetime_gradient(gradient).with_visible_distance(5000.0).build_node(),
                slot(8),
            );
            let own = include_str!("magenta.shader");
            let own = ShaderResource::from_str(Uuid::new_v4(), own, ResourceKind::Embedded).unwrap();
            add_wall(graph, Material::from_shader(own), 9).as_mesh_mut().set_render_path(RenderPath::Forward);
        },
        |open| {
            let screen = open.after(0.2);
            // The player's right is -X.
            let [left, right] = [0.5, -0.5].map(|side| {
                [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
                    .map(|number| color_at(open, &screen, slot(number) + Vector3::x() * side * HALF_WIDTH_M))
            });
            assert_eq!(
                [0, 2, 4, 5, 6, 7, 8, 9].map(|number| is_magenta(left[number])),
                [true; 8],
                "{left:?}"
            );
            assert_eq!([left[1], right[4], right[5]].map(is_magenta), [false, true, false], "{right:?}");
            assert!((left[3] - (left[0] + left[1]) * 0.5).amax() < 0.15, "{left:?}");
        },
    );
}

#[test]
fn in_a_window_lamps_and_emission_light_the_night() {
    before_the_player(
        0.0,
        |graph| {
            let lamp = || BaseLightBuilder::new(BaseBuilder::new()).with_color(MAGENTA).with_intensity(2.0);
            (0..10).for_each(|number| _ = add_wall(graph, Material::standard(), number));
            // Many more than shine on any one mesh.
            for number in (0..6).cycle().take(30) {
                add_at(
                    graph,
                    PointLightBuilder::new(lamp().with_intensity(0.4)).with_radius(50.0).build_node(),
                    slot(number) - Vector3::z() * 15.0,
                );
            }
            for (number, pitch) in [(6, -1.57), (7, 1.57)] {
                let spot = add_at(
                    graph,
                    SpotLightBuilder::new(lamp()).with_distance(50.0).build_node(),
                    slot(number) - Vector3::z() * 20.0,
                );
                graph[spot].set_rotation(UnitQuaternion::from_euler_angles(pitch, 0.0, 0.0));
            }
            let mut glowing = Material::standard();
            glowing.bind("emissionTexture", one_pixel(TexturePixelKind::RGBA8, &[128, 0, 128, 255]));
            add_wall(graph, glowing, 8).set_position(Vector3::z() * 0.1);
            add_at(
                graph,
                PointLightBuilder::new(lamp().with_intensity(9.0)).with_radius(250.0).build_node(),
                Vector3::new(300.0, 190.0, 1000.0),
            );
        },
        |open| {
            let screen = open.after(0.2);
            let colors = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(|number| color_at(open, &screen, slot(number)));
            assert_eq!(
                colors.map(is_magenta),
                [true, true, true, true, true, true, true, false, true, false],
                "{colors:?}"
            );
            let [lit, dark] =
                [300.0, -300.0].map(|x| color_at(open, &screen, Vector3::new(x, 100.0, 1000.0)));
            assert!(lit.x > dark.x + 0.3, "{lit} and {dark}");
        },
    );
}

#[test]
fn in_a_window_a_directional_light_is_the_sun_and_normal_maps_show_on_high() {
    before_the_player(
        0.0,
        |graph| {
            // From high on the player's side, though it is midnight.
            let sun = DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new())).build(graph);
            graph[sun].set_rotation(UnitQuaternion::from_euler_angles(-0.6, 0.0, 0.0));
            for (number, green) in [(2, 218), (3, 37)] {
                let mut bumpy = colored(Material::standard(), Color::opaque(150, 150, 150));
                bumpy.bind("normalTexture", one_pixel(TexturePixelKind::RGBA8, &[128, green, 218, 255]));
                add_wall(graph, bumpy, number);
            }
        },
        |open| {
            let screen = open.after(0.2);
            assert!(color_at(open, &screen, slot(8)).z > 0.6, "no day");
            let [low, high] = [Quality::Low, Quality::High].map(|quality| {
                open.window.game.options.change(|options| options.quality = Some(quality));
                let screen = open.after(0.0);
                color_at(open, &screen, slot(2)).x - color_at(open, &screen, slot(3)).x
            });
            assert!(low.abs() < 0.04 && high > 0.2, "tilted up, it is brighter by {low} and {high}");
        },
    );
}

#[test]
fn in_a_window_paint_lies_on_the_ground_and_a_switch_starts_an_animation() {
    before_the_player(
        12.0,
        |graph| {
            let terrain = graph
                .linear_iter_mut()
                .find_map(|node| node.is_terrain().then(|| node.as_terrain_mut()))
                .unwrap();
            terrain.set_mask_size(Vector2::repeat(64));
            terrain.add_layer(Layer::default(), Vec::new());
            let west = (0..64 * 64).map(|pixel| if pixel % 64 >= 32 { 255 } else { 0 }).collect();
            let mask = Texture::from_bytes(
                TextureKind::Rectangle { width: 64, height: 64 },
                TexturePixelKind::R8,
                west,
            )
            .unwrap();
            let material = MaterialResource::new_embedded(colored(Material::standard_terrain(), MAGENTA));
            terrain
                .add_layer(Layer { material, ..Layer::default() }, vec![TextureResource::new_embedded(mask)]);

            // In 1 s it slides 180 m to the right, and then stays there for long.
            let mut gate = textured_square("half.png");
            let input = add_floats(&mut gate, "SCALAR", &[0.0, 1.0, 90.0]);
            let output = add_floats(
                &mut gate,
                "VEC3",
                &[0.0, 180.0, 180.0].map(|slid_m| [slid_m / HALF_WIDTH_M, 0.0, 0.0]).concat(),
            );
            gate["animations"] = json!([{"channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}], "samplers": [{"input": input, "output": output}]}]);
            add_model(graph, &gate, 1);
            let (player, _) = graph.find_by_name_from_root("AnimationPlayer").unwrap();
            graph[player].add_script(Switch { flag: "open".into(), inverted: false });
            let mut trigger = Trigger::default();
            (trigger.conditions, trigger.actions) = (
                vec![Condition::Time { seconds: 1.5 }],
                vec![Step::SetFlag { name: "open".into(), on: true }],
            );
            add_script(graph, trigger, Vector3::zeros());
        },
        |open| {
            let screen = open.after(1.2);
            let [west, east] =
                [300.0, -300.0].map(|x| color_at(open, &screen, Vector3::new(x, 100.0, 1000.0)));
            assert!(is_magenta(west) && east.y > east.x.max(east.z), "{west} and {east}");
            assert_eq!([1, 3].map(|number| is_magenta(color_at(open, &screen, slot(number)))), [true, false]);
            let screen = open.after(1.6);
            assert_eq!([1, 3].map(|number| is_magenta(color_at(open, &screen, slot(number)))), [false, true]);
        },
    );
}

#[test]
fn in_a_window_no_node_of_the_create_menu_spoils_the_picture() {
    before_the_player(
        12.0,
        |graph| {
            for variant in
                new_node_constructor_container().map().values().flat_map(|constructor| &constructor.variants)
            {
                if let VariantResult::Owned(node) = (variant.constructor)(graph)
                    && !node.is_terrain()
                {
                    add_at(graph, node, slot(4));
                }
            }
            add_wall(graph, colored(Material::standard(), MAGENTA), 7);
        },
        |open| {
            let screen = open.after(0.4);
            assert!(
                is_magenta(color_at(open, &screen, slot(7)))
                    && screen.share(200..1000, 500..700, is_green) > 0.5
            );
        },
    );
}

#[test]
fn in_a_window_the_pilot_sees_out_of_a_closed_model() {
    before_the_player(
        12.0,
        |_| (),
        |open| {
            let scene = open.window.game.session.as_ref().unwrap().world.scene;
            let graph = &mut open.window.game.engine.scenes[scene].graph;
            let (aircraft, _) = graph.pair_iter().find(|(_, node)| node.tag().starts_with(SIDE_TAG)).unwrap();
            let hull = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_scaling(6.0)));
            let hull = SurfaceBuilder::new(hull).with_material(MaterialResource::new_embedded(colored(
                Material::standard_two_sides(),
                MAGENTA,
            )));
            let hull = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![hull.build()]).build(graph);
            graph.link_nodes(hull, aircraft);
            assert!(open.after(0.2).share(540..740, 450..550, |pixel| is_magenta(pixel.as_frgb())) > 0.5);
            open.tap(KeyCode::KeyV);
            assert!(
                open.after(1.0)
                    .share(400..880, 70..200, |pixel| is_blue(pixel) && !is_magenta(pixel.as_frgb()))
                    > 0.5
            );
        },
    );
}
