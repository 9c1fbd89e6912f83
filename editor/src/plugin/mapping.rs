//! Does what the map dialog asks for.

use crate::{
    new_mission::{create_mission, free_mission_path, generate_mission},
    panels::MapOrder,
    terrain, workspace,
};
use boresight::authoring::{DataFolder, Fault, Faults, Library};
use fyroxed_base::{Editor, Message};

/// What comes back is warnings.
pub fn carry_out(
    MapOrder { title, generated, mut map, is_shared }: MapOrder,
    (data, library): (&DataFolder, &Library),
    editor: &mut Editor,
) -> Result<Vec<Fault>, Faults> {
    let path = match (&title, workspace::scene(editor)) {
        (Some(title), _) => free_mission_path(data.path(), title)?,
        (None, None) => return Err(Fault::new(data.path(), "open a mission first").into()),
        (None, Some(scene)) => {
            let path = editor.scenes.current_scene_entry_ref().path.clone().unwrap_or("map".into());
            if is_shared && !terrain::can_take_shared_map(&scene.graph) {
                let cause = "a shared map would not keep the paint or the nodes that its terrain has with it. Untick Shared, or delete the terrain first";
                return Err(Fault::new(path, cause).into());
            }
            path
        }
    };
    if is_shared && map.shared.is_none() {
        map.share(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            data,
            &editor.engine.resource_manager,
        )?;
    }
    let mut warnings = Vec::new();
    match title {
        Some(title) => {
            match generated {
                Some(order) => {
                    warnings = generate_mission((&title, order), &map, (data, library), &editor.engine)?
                }
                None => _ = create_mission(data.path(), &title, &map)?,
            }
            editor.engine.resource_manager.update_or_load_registry();
            editor.message_sender.send(Message::LoadScene(path));
        }
        None => _ = terrain::place_terrain(editor, &map),
    }
    Ok(warnings)
}
