use super::{
    data_io::{DataIo, MOUNT},
    loaders::use_own_loaders,
    scene_file::{SceneFile, missing_resources},
};
use crate::{
    files::{DataFolder, Fault, Faults},
    run::Prefabs,
    scripts::GamePlugin,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, log::Log, task::TaskPool},
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    resource::model::{Model, ModelResource},
};
use std::{
    path::Path,
    sync::{Arc, mpsc},
};

/// An engine that knows the game's scripts and reads from `data`. Each leaks two threads when
/// dropped, so keep one for as long as there is work.
pub fn new_engine(
    data: &DataFolder,
    graphics_context_params: GraphicsContextParams,
) -> Result<Engine, Fault> {
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::default(),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(DataIo(data.path().into())), task_pool.clone()),
        task_pool,
    })
    .map_err(|error| Fault::new(data.path(), format!("the engine did not start: {error}")))?;
    engine.add_plugin(GamePlugin::default());
    use_own_loaders(&engine.resource_manager);
    engine.resource_manager.update_or_load_registry();
    Ok(engine)
}

/// Adds to `prefabs` those of `names` that it lacks.
pub fn load_prefabs<'a>(
    engine: &Engine,
    data: &DataFolder,
    names: impl Iterator<Item = &'a String>,
    prefabs: &mut Prefabs,
) -> Result<(), Faults> {
    for name in names {
        if !prefabs.contains_key(name) {
            prefabs.insert(name.clone(), load_prefab(engine, data, name)?);
        }
    }
    Ok(())
}

/// The prefab or model called `name`, with everything that it uses.
fn load_prefab(engine: &Engine, data: &DataFolder, name: &str) -> Result<ModelResource, Faults> {
    let path = data.prefab(name).map_err(|cause| Fault::new(data.path(), cause))?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs")) {
        // Loaded as a resource, a damaged scene fails on another thread and says little.
        SceneFile::read(&path)?.load(engine)?;
    }
    let mounted = Path::new(MOUNT).join(path.strip_prefix(data.path()).unwrap_or(&path));
    let prefab = block_on(engine.resource_manager.request::<Model>(mounted))
        .map_err(|error| Fault::new(&path, format!("it does not load: {error}")))?;

    let faults = missing_resources(prefab.data_ref().get_scene(), &engine.resource_manager, &path);
    if faults.is_empty() { Ok(prefab) } else { Err(Faults(faults)) }
}

/// Keeps the engine's log off standard output, which is for results. With `BORESIGHT_LOG` set it
/// goes to standard error.
pub fn route_engine_log() {
    Log::enable_writing_to_stdout(false);
    if std::env::var_os("BORESIGHT_LOG").is_some() {
        let (sender, messages) = mpsc::channel();
        Log::add_listener(sender);
        std::thread::spawn(move || {
            messages.into_iter().for_each(|message| eprintln!("{}", message.content.trim_end()))
        });
    }
}
