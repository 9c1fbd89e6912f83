//! Puts the editor together.

use crate::{
    inspector,
    loading::CheckedIo,
    plugin::MissionPlugin,
    settings::{self, Tidier},
};
use boresight::{
    authoring::{DataFolder, Fault, Faults, widen_font},
    for_the_editor::{Bundle, ICON, unpack_beside},
};
use boresight_sim::{
    files::whole_path,
    scene::{PrefabFinder, use_own_loaders},
    scripts::GamePlugin,
};
use fyrox::core::SafeLock;
use fyroxed_base::{Editor, StartupData};
use std::{
    env,
    path::{Path, PathBuf},
};

/// A data folder and the mission to open on, as seen from the folder above the data.
pub struct Project {
    pub data: DataFolder,
    mission: Option<PathBuf>,
}

impl Project {
    /// Makes the folder above `data` the working folder, because the engine reaches nothing outside that.
    pub fn enter(data: Option<&Path>, mission: Option<&Path>) -> Result<Self, Faults> {
        let data = DataFolder::find(data)?;
        if let Some(bundle) = mission.filter(|mission| Bundle::is_meant_by(mission)) {
            let (unpacked, mission) = unpack_beside(bundle, &data)?;
            eprintln!(
                "{} is unpacked in \"{}\". To go on with it later, give that to --data.",
                bundle.display(),
                unpacked.path().display()
            );
            return Self::enter(Some(unpacked.path()), Some(&mission));
        }
        let any_mission = || {
            data.mission("duel".as_ref())
                .ok()
                .or_else(|| Some(data.list("missions", "rgs").into_iter().next()?.1))
        };
        let mission = mission.map(|name| data.mission(name)).transpose()?.or_else(any_mission);
        let folder = whole_path(data.path())?;
        // The folder above one of any other name may be the user's whole home, which the editor would watch and write to.
        let root = folder.parent().filter(|_| folder.ends_with("data")).unwrap_or(&folder);
        let inside = |path: &Path| {
            let outside = |_| {
                Fault::new(
                    path,
                    format!("the editor opens only what is under {}; copy it there", root.display()),
                )
            };
            whole_path(path)?.strip_prefix(root).map(Path::to_owned).map_err(outside)
        };
        let (data, mission) = (inside(&folder)?, mission.as_deref().map(inside).transpose()?);
        let data = if data.as_os_str().is_empty() { ".".into() } else { data };
        env::set_current_dir(root).map_err(|error| Fault::new(root, error))?;
        Ok(Self { data: DataFolder::find(Some(&data))?, mission })
    }

    /// FyroxEd with the game's scripts and the mission plugin, ready to run.
    pub fn editor(self) -> Result<Editor, Fault> {
        let settings = settings::load()?;
        let tidier = Tidier::new(&settings);
        let startup = StartupData {
            working_directory: env::current_dir().unwrap_or_default(),
            scenes: Vec::new(),
            named_objects: false,
        };
        let mut editor = Editor::new_with_settings(Some(startup), settings);
        editor.user_project_name = " for Boresight".into();
        editor.user_project_icon = Some(ICON.into());
        editor
            .engine
            .resource_manager
            .state()
            .resource_registry
            .safe_lock()
            .set_path(self.data.path().join("resources.registry"));
        let files = CheckedIo(PrefabFinder::of(&editor.engine.resource_manager));
        editor.engine.resource_manager.state().set_resource_io(std::sync::Arc::new(files));
        editor.add_game_plugin(GamePlugin::default());
        use_own_loaders(&editor.engine.resource_manager);
        let directory = inspector::Directory::default();
        inspector::register_editors(&editor.property_editors, &self.data, &directory);
        widen_font(&editor.engine.user_interfaces.first().default_font);

        let plugin = MissionPlugin::new(&mut editor, self.data, self.mission, tidier, directory);
        editor.add_editor_plugin(plugin);
        Ok(editor)
    }
}
