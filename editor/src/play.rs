//! The editor's Play and Stop buttons. Its own Play would run cargo, and write the scene in place.

use crate::files::program;
use boresight::authoring::{DataFolder, Fault};
use fyroxed_base::{Editor, Mode};
use std::{path::Path, process::Command, sync::Arc};

/// Calls off a build that the editor is about to begin, and says whether it was for Play. `None` if there is
/// none, or the game is running.
pub fn call_off_build(editor: &mut Editor) -> Option<bool> {
    let Mode::Build { play_after_build, .. } = editor.mode else { return None };
    editor
        .build_window
        .take()
        .into_iter()
        .for_each(|window| window.destroy(editor.engine.user_interfaces.first()));
    editor.mode = editor
        .running_game_process
        .take()
        .map_or(Mode::Edit, |(process, active)| Mode::Play { process, active });
    editor.mode.is_edit().then_some(play_after_build)
}

/// Starts the game that is beside the editor, with `more` arguments for `boresight play`.
pub fn start(mission: &Path, data: &DataFolder, more: Vec<String>, editor: &mut Editor) -> Result<(), Fault> {
    let game = program("boresight")?;
    let process = Command::new(&game)
        .arg("--data")
        .arg(data.path())
        .arg("play")
        .args(more)
        .arg("--override-scene")
        .arg(mission)
        .spawn();
    editor.mode =
        Mode::Play { process: process.map_err(|error| Fault::new(game, error))?, active: Arc::default() };
    Ok(())
}

/// Ends the game ahead of the editor, which would leave its process unreaped.
pub fn stop(editor: &mut Editor) {
    if let Mode::Play { process, .. } = &mut editor.mode {
        _ = process.kill().and_then(|()| process.wait());
    }
}
