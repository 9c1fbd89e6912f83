//! Generates the shipped models and sounds, and the prefabs that hold the models.

mod bomber;
mod cockpit_controls;
mod cockpits;
mod drone;
mod fighter;
mod gear;
mod gltf;
mod heavy_units;
mod jet;
mod jets;
mod markings;
mod missile;
mod obstacles;
mod pieces;
mod shape;
mod shuttle;
mod sounds;
mod stores;
mod synth;
mod trainer;
mod units;
mod warbird;

use boresight::authoring::{
    AircraftName, Bomb, Bullet, DataFolder, Fault, Missile, PilotName, Plane, Unit, write_atomically,
};
use boresight_sim::scene::save_scene;
use fyrox::{
    core::futures::executor::block_on,
    engine::Engine,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, ConvexPolyhedronShape, GeometrySource},
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
    script::ScriptTrait,
};
use markings::{Livery, painted};
use std::path::Path;

/// Writes every model and sound, and any prefab that `data/prefabs` lacks.
pub fn generate(data: &Path, engine: &Engine) -> Result<(), Fault> {
    let aircraft = [
        ("fighter", painted(fighter::fighter(), Livery::Camouflage([92, 104, 124]))),
        ("warbird", painted(warbird::warbird(), Livery::Plain)),
        ("bomber", painted(bomber::bomber(), Livery::Camouflage([70, 82, 62]))),
        ("drone", drone::drone()),
        ("shuttle", painted(shuttle::shuttle(), Livery::Plain)),
        ("trainer", painted(trainer::trainer(), Livery::Stripes([226, 120, 40]))),
        ("interceptor", painted(jets::interceptor(), Livery::Stripes([52, 58, 70]))),
        ("attacker", painted(jets::attacker(), Livery::Camouflage([62, 78, 54]))),
        ("light-fighter", painted(jets::light_fighter(), Livery::Camouflage([128, 96, 62]))),
        ("transport", painted(jets::transport(), Livery::Camouflage([84, 96, 88]))),
        ("radar-aircraft", painted(jets::radar_aircraft(), Livery::Stripes([44, 70, 122]))),
    ];
    let (obstacles, units) =
        (obstacles::obstacles(), [units::units().as_slice(), &heavy_units::units()].concat());
    for (name, parts) in aircraft
        .iter()
        .chain(&obstacles)
        .chain(&units)
        .chain(&cockpits::cockpits())
        .chain(&stores::missiles())
        .chain(&[("guided-bomb", stores::guided_bomb()), ("rocket-pod", stores::rocket_pod())])
        .chain(&[("missile", missile::missile()), ("bomb", missile::bomb())])
    {
        write_atomically(&model_path(data, name), &gltf::to_glb(parts))?;
    }
    for (name, samples) in sounds::sounds() {
        let path = data.join("sounds").join(format!("{name}.wav"));
        write_atomically(&path, &synth::to_wav(&samples).map_err(|error| Fault::new(&path, error))?)?;
    }
    // A scan gives each new file the `.meta` that scenes refer to it by.
    engine.resource_manager.update_or_load_registry();
    for (name, _) in aircraft {
        let mut plane = Plane::default();
        plane.aircraft = AircraftName(name.into());
        if name == "trainer" {
            plane.speed_mps = 55.0;
        }
        if name == "drone" {
            (plane.pilot, plane.speed_mps) = (PilotName("swarmer".into()), 0.0);
        }
        write_prefab(name, plane, data, engine)?;
    }
    obstacles.iter().try_for_each(|(name, _)| write_obstacle(name, data, engine))?;
    units.iter().try_for_each(|(name, _)| write_prefab(name, Unit::default(), data, engine))?;
    write_prefab("bomb", Bomb::default(), data, engine)?;
    write_prefab("missile", Missile::default(), data, engine)?;
    stores::missiles()
        .iter()
        .try_for_each(|(name, _)| write_prefab(name, Missile::default(), data, engine))?;
    write_prefab("guided-bomb", Bomb::default(), data, engine)?;
    write_prefab("bullet", Bullet::default(), data, engine)?;
    pieces::write_missing(data)?;
    engine.resource_manager.update_or_load_registry();
    Ok(())
}

fn model_path(data: &Path, name: &str) -> std::path::PathBuf {
    data.join("models").join(format!("{name}.glb"))
}

fn write_prefab(name: &str, script: impl ScriptTrait, data: &Path, engine: &Engine) -> Result<(), Fault> {
    let path = data.join("prefabs").join(format!("{name}.rgs"));
    if path.exists() {
        return Ok(());
    }
    let mut scene = boresight_sim::scene::empty_scene();
    let root = scene.graph.get_root();
    scene.graph[root].set_name(name);
    scene.graph[root].add_script(script);
    let model = model_path(data, name);
    if model.exists() {
        let loaded = block_on(engine.resource_manager.request::<Model>(&model));
        let instance = loaded.map_err(|error| Fault::new(&model, error))?.instantiate(&mut scene);
        // The engine adds a model's missing nodes as it loads. Saved ones would be mixed up with those of a new model.
        scene.graph[instance].children().to_vec().into_iter().for_each(|part| scene.graph.remove_node(part));
    }
    save_scene(&mut scene, &path)
}

/// A model under a static rigid body, with a collider for each of its parts.
fn write_obstacle(name: &str, data: &Path, engine: &Engine) -> Result<(), Fault> {
    let (path, model) =
        (data.join(DataFolder::OBSTACLES).join(format!("{name}.rgs")), model_path(data, name));
    if path.exists() {
        return Ok(());
    }
    let mut scene = boresight_sim::scene::empty_scene();
    let root = scene.graph.get_root();
    scene.graph[root].set_name(name);
    let loaded = block_on(engine.resource_manager.request::<Model>(&model));
    let instance = loaded.map_err(|error| Fault::new(&model, error))?.instantiate(&mut scene);
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_name("body"))
        .with_body_type(RigidBodyType::Static)
        .build(&mut scene.graph);
    for part in scene.graph[instance].children().to_vec() {
        let shape =
            ColliderShape::Polyhedron(ConvexPolyhedronShape { geometry_source: GeometrySource(part) });
        let collider = ColliderBuilder::new(BaseBuilder::new().with_name("collider"))
            .with_shape(shape)
            .build(&mut scene.graph);
        scene.graph.link_nodes(collider, body);
    }
    save_scene(&mut scene, &path)
}
