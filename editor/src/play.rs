//! The editor's Play and Stop buttons.

use boresight::authoring::DataFolder;
use fyroxed_base::{Editor, Message, Mode};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Makes Play start the game that is beside the editor, if there is one, with no build.
pub fn use_built_game(editor: &mut Editor, data: &DataFolder) {
    let Ok(game) = crate::package::program("boresight") else { return };
    for profile in &mut editor.settings.data_mut().build.profiles {
        let run = &mut profile.run_command;
        (run.command, run.skip_passthrough_marker) = (game.to_string_lossy().into(), true);
        // The editor insists on one build command that succeeds.
        run.args = vec!["--version".into()];
        profile.build_commands = vec![run.clone()];
        profile.run_command.args = vec!["--data".into(), data.path().to_string_lossy().into()];
    }
}

pub struct PlayButton {
    /// The arguments that start the game in each build profile, up to those that it reads itself.
    arguments: Vec<Vec<String>>,
    /// The flag that keeps the editor's two readers of the game's output going.
    readers: Option<Arc<AtomicBool>>,
}

impl PlayButton {
    pub fn new(editor: &mut Editor) -> Self {
        let arguments = editor.settings.data_mut().build.profiles.iter_mut().map(|profile| {
            let run = &mut profile.run_command;
            run.args
                .extend((!std::mem::replace(&mut run.skip_passthrough_marker, true)).then(|| "--".into()));
            run.args.clone()
        });
        Self { arguments: arguments.collect(), readers: None }
    }

    /// Makes the next Play give these arguments to `boresight play`.
    pub fn pass_on(&self, more: Vec<String>, editor: &mut Editor) {
        for (profile, usual) in editor.settings.data_mut().build.profiles.iter_mut().zip(&self.arguments) {
            profile.run_command.args = [usual, &["play".into()][..], &more].concat();
        }
    }

    /// Ends the game ahead of the editor, which would leave its process unreaped.
    pub fn stop(editor: &mut Editor) {
        if let Mode::Play { process, .. } = &mut editor.mode {
            _ = process.kill().and_then(|()| process.wait());
        }
    }

    /// Follows a change of mode. It refuses to start a mission that `has_errors`, and says whether it did refuse.
    pub fn mode_changed(&mut self, editor: &mut Editor, has_errors: bool) -> bool {
        match &editor.mode {
            Mode::Build { .. } if has_errors => {
                editor
                    .build_window
                    .take()
                    .into_iter()
                    .for_each(|window| window.destroy(editor.engine.user_interfaces.first()));
                editor.message_sender.send(Message::SwitchToEditMode);
                return true;
            }
            Mode::Build { .. } => {}
            Mode::Play { active, .. } => self.readers = Some(active.clone()),
            // Stop kills the game and forgets the readers, which then spin for ever.
            Mode::Edit => {
                self.readers.take().into_iter().for_each(|active| active.store(false, Ordering::SeqCst))
            }
        }
        false
    }
}
