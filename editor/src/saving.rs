//! Saves that never leave half a file, and copies of unsaved work.
//!
//! The editor writes a scene in place, and a plugin cannot stop it. So the plugin saves first, and for
//! one message disguises the scene, so that the editor's own save finds none.

use boresight::authoring::{DataFolder, Fault};
use boresight_sim::scene::{PrefabFinder, follow_prefabs, save_scene, save_scene_unchecked};
use fyrox::{
    core::{log::Log, uuid::Uuid},
    scene::Scene,
};
use fyrox_ui::{UserInterface, tab_control::TabControl};
use fyroxed_base::{Editor, Message, scene::GameScene};
use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const COPY_AFTER: Duration = Duration::from_secs(if cfg!(test) { 0 } else { 5 });

pub struct Saving {
    /// Where the copy of a scene that has no file goes.
    pub missions: PathBuf,
    disguise: Option<Disguise>,
    copy_due: Option<Instant>,
    /// The copies that this sitting has made. One from an earlier sitting is never removed unasked.
    copies: Vec<(Uuid, PathBuf)>,
}

struct Disguise {
    worn: Uuid,
    id: Uuid,
    path: Option<PathBuf>,
    is_unsaved: bool,
}

/// The editor would close the tab of a scene whose id has gone, and so turn to another scene.
fn rename_tab(old: Uuid, new: Uuid, ui: &mut UserInterface) {
    for row in Vec::from_iter(
        ui.nodes()
            .iter()
            .filter(|widget| widget.cast::<TabControl>().is_some())
            .map(|widget| widget.handle()),
    ) {
        let tabs = ui[row].cast_mut::<TabControl>().into_iter().flat_map(|row| &mut row.tabs);
        tabs.filter(|tab| tab.uuid == old).for_each(|tab| tab.uuid = new);
    }
}

/// The copy of a scene's unsaved work.
pub fn copy_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.unsaved", path.file_name().unwrap_or_default().to_string_lossy()))
}

/// The scenes in `missions` that have a copy and no file, so that no opening would bring them up.
pub fn orphans(missions: &Path) -> Vec<PathBuf> {
    let names = fs::read_dir(missions).into_iter().flatten().flatten().map(|entry| entry.file_name());
    names
        .filter_map(|name| Some(name.to_str()?.strip_prefix('.')?.strip_suffix(".unsaved")?.to_owned()))
        .map(|name| missions.join(name))
        .filter(|path| !path.exists())
        .collect()
}

/// Makes such a copy a mission of its own beside `path`, and gives its path.
pub fn recover(path: &Path) -> Result<PathBuf, Fault> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let free = (1..)
        .map(|number| path.with_file_name(format!("{stem}-recovered-{number}.rgs")))
        .find(|free| !free.exists())
        .unwrap_or_default();
    fs::rename(copy_of(path), &free).map(|()| free).map_err(|error| Fault::new(copy_of(path), error))
}

/// What the designer has made, without the editor's own nodes. `None` if that is not a 3D scene.
fn content(id: Uuid, editor: &mut Editor) -> Option<Scene> {
    let scene = editor.scenes.entry_by_scene_id(id)?.controller.downcast_ref::<GameScene>()?;
    let mut content = scene.make_purified_scene(&mut editor.engine);
    // A prefab may have changed while this scene was in the background.
    follow_prefabs(&mut content.graph);
    Some(content)
}

fn write(id: Uuid, path: &Path, editor: &mut Editor) -> Option<Result<(), Fault>> {
    let mut scene = content(id, editor)?;
    let checked = PrefabFinder::of(&editor.engine.resource_manager).check_scene(&scene, path);
    Some(
        checked
            .map_err(|flaw| Fault::new(path, format!("it would not open again: {flaw}")))
            .and_then(|()| save_scene(&mut scene, path)),
    )
}

fn write_copy(id: Uuid, copy: &Path, editor: &mut Editor) {
    content(id, editor).into_iter().for_each(|mut scene| Log::verify(save_scene_unchecked(&mut scene, copy)));
}

/// Saves the current scene where it belongs, and gives that path.
pub fn save_current(editor: &mut Editor) -> Result<PathBuf, Fault> {
    let entry = editor.scenes.current_scene_entry_ref();
    let path = entry.path.clone().ok_or(Fault::new("the scene", "save it first"))?;
    if entry.has_unsaved_changes {
        write(entry.id, &path, editor).transpose()?;
        editor.scenes.current_scene_entry_mut().has_unsaved_changes = false;
        editor.message_sender.send(Message::ForceSync);
    }
    Ok(path)
}

impl Saving {
    pub fn new(data: &DataFolder) -> Self {
        Self { missions: data.path().join("missions"), disguise: None, copy_due: None, copies: Vec::new() }
    }

    /// Hears a message before the editor does.
    pub fn hear(&mut self, message: &Message, editor: &mut Editor) -> Result<(), Fault> {
        self.unmask(editor);
        match message {
            Message::SaveScene { id, path } => self.save(*id, path, editor),
            Message::DoCommand(_) | Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.copy_due.get_or_insert(Instant::now() + COPY_AFTER);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn save(&mut self, id: Uuid, path: &Path, editor: &mut Editor) -> Result<(), Fault> {
        let path = fyrox::core::make_relative_path(path)
            .map_err(|_| Fault::new(path, "the editor saves only inside its project's folder"))?;
        let Some(saved) = write(id, &path, editor) else { return Ok(()) };
        if saved.is_ok() {
            _ = fs::remove_file(copy_of(&path));
        } else {
            // The editor may go on to close the scene, so its copy must outlast this sitting.
            write_copy(id, &copy_of(&path), editor);
            self.copies.retain(|(other, _)| *other != id);
        }
        if let Some(entry) = editor.scenes.entry_by_scene_id_mut(id) {
            let (worn, old_path) = (Uuid::new_v4(), entry.path.take());
            entry.id = worn;
            rename_tab(id, worn, editor.engine.user_interfaces.first_mut());
            self.disguise = Some(Disguise {
                worn,
                id,
                path: if saved.is_ok() { Some(path) } else { old_path },
                is_unsaved: saved.is_err(),
            });
            editor.message_sender.send(Message::ForceSync);
        }
        saved
    }

    fn unmask(&mut self, editor: &mut Editor) {
        let Some(Disguise { worn, id, path, is_unsaved }) = self.disguise.take() else { return };
        let title = format!("Scene Preview - {}", path.as_deref().unwrap_or("unsaved".as_ref()).display());
        rename_tab(worn, id, editor.engine.user_interfaces.first_mut());
        editor.scene_viewer.set_title(editor.engine.user_interfaces.first(), title);
        if let Some(entry) = editor.scenes.entry_by_scene_id_mut(worn) {
            (entry.id, entry.path, entry.has_unsaved_changes) = (id, path, is_unsaved);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.copy_due.is_some()
    }

    /// Copies what is unsaved when that is due, and removes the copies of what has been saved or closed.
    pub fn refresh(&mut self, editor: &mut Editor) {
        self.unmask(editor);
        let unsaved =
            Vec::from_iter(editor.scenes.iter().filter(|entry| entry.has_unsaved_changes).map(|entry| {
                let untitled = || self.missions.join(format!("untitled-{:08x}.rgs", entry.id.as_fields().0));
                (entry.id, copy_of(&entry.path.clone().unwrap_or_else(untitled)))
            }));
        self.copies
            .extract_if(.., |copy| !unsaved.contains(copy))
            .for_each(|(_, copy)| _ = fs::remove_file(copy));
        if self.copy_due.take_if(|due| *due <= Instant::now()).is_some() {
            unsaved.iter().for_each(|(id, copy)| write_copy(*id, copy, editor));
            self.copies = unsaved;
        }
    }

    /// The designer has chosen what to do with unsaved work.
    pub fn close(&mut self) {
        self.copies.drain(..).for_each(|(_, copy)| _ = fs::remove_file(copy));
    }
}
