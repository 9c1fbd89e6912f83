//! The moments at which work could be lost: Play, opening after a crash, and leaving.

use super::MissionPlugin;
use crate::{editing::flights::FLIGHT_HEIGHT_M, play, saving, ui::Question, workspace};
use boresight::authoring::{Vec3, seats_in};
use fyrox_ui::message::UiMessage;
use fyroxed_base::{Editor, Message};
use std::path::PathBuf;

impl MissionPlugin {
    pub(super) fn play(&mut self, editor: &mut Editor) -> Result<(), String> {
        if let Some(error) = self.finished_review(editor).and_then(|review| review.first_error.as_ref()) {
            return Err(format!("Mend the errors in the Problems list first.\n{error}"));
        }
        let seats = workspace::scene(editor).map_or(Vec::new(), |scene| seats_in(&scene.graph));
        let own_height_m = seats.iter().find(|seat| seat.player).map_or(0.0, |seat| seat.position.y);
        let on_the_map = self
            .mission_view(editor)
            .zip(self.view.projector.filter(|_| self.view.shows_map()))
            .and_then(|(view, projector)| {
                Some((
                    projector.ground_under(projector.size * 0.5, view.ground)? + Vec3::y() * FLIGHT_HEIGHT_M,
                    Vec3::z(),
                ))
            });
        let head_start = self.panels.head_start.arguments(
            on_the_map.or(workspace::camera(editor)),
            own_height_m,
            editor.engine.user_interfaces.first(),
        );
        self.just_saved = true;
        saving::save_current(editor)
            .and_then(|mission| play::start(&mission, &self.data, head_start, editor))
            .map_err(|fault| fault.to_string())
    }

    pub(super) fn share(&mut self, editor: &mut Editor) {
        self.just_saved = true;
        match saving::save_current(editor) {
            Err(fault) => self.tell("It cannot be shared yet", &fault.to_string(), editor),
            Ok(_) if self.panels.tuner.has_unsaved_changes() => self.tell(
                "It cannot be shared yet",
                "The tuner has changes that are not saved. Save or revert them first.",
                editor,
            ),
            Ok(_) => self.panels.export.share(&self.data, editor),
        }
    }

    pub(super) fn offer_recovery(&mut self, scenes: impl IntoIterator<Item = PathBuf>, editor: &mut Editor) {
        for path in scenes.into_iter().filter(|path| saving::copy_of(path).exists()) {
            let text = format!(
                "The editor did not close properly, and {} had changes that were not saved. They can be opened as a new mission beside it.",
                path.display()
            );
            let answers = vec![("Recover them", (path.clone(), true)), ("Discard them", (path, false))];
            self.recoveries.push(Question::ask(
                editor.engine.user_interfaces.first_mut(),
                "Unsaved work",
                &text,
                answers,
            ));
        }
    }

    pub(super) fn answer_recovery(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<()> {
        let ui = editor.engine.user_interfaces.first();
        let mut questions = self.recoveries.iter().enumerate();
        let (index, (path, is_wanted)) =
            questions.find_map(|(index, question)| Some((index, question.answer(message, ui)?)))?;
        self.recoveries.remove(index);
        match is_wanted.then(|| saving::recover(&path)) {
            Some(Ok(recovered)) => {
                editor.engine.resource_manager.update_or_load_registry();
                editor.message_sender.send(Message::LoadScene(recovered));
            }
            Some(Err(fault)) => self.tell("It cannot be recovered", &fault.to_string(), editor),
            None => _ = std::fs::remove_file(saving::copy_of(&path)),
        }
        Some(())
    }

    /// A plugin cannot refuse an exit. The editor does stop for an unsaved scene, so for one frame
    /// pretend to have one, with the editor's own question out of reach.
    pub(super) fn hold_exit(&mut self, editor: &mut Editor) {
        let unsaved =
            std::mem::replace(&mut editor.scenes.current_scene_entry_mut().has_unsaved_changes, true);
        self.held_exit.get_or_insert((std::mem::take(&mut editor.exit_message_box), unsaved));
        self.panels.tuner.ask_before_exit(editor.engine.user_interfaces.first_mut());
    }

    pub(super) fn release_exit(&mut self, editor: &mut Editor) {
        if let Some(held) = self.held_exit.take() {
            (editor.exit_message_box, editor.scenes.current_scene_entry_mut().has_unsaved_changes) = held;
        }
        if std::mem::take(&mut self.panels.tuner.exit_allowed) {
            editor.message_sender.send(Message::Exit { force: false });
        }
    }
}
