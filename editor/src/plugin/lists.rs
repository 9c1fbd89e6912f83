//! Keeps the Problems and Triggers lists, and all else that follows the current scene, up to date.

use super::MissionPlugin;
use crate::{
    panels::{raise, selected_route},
    review::Review,
    sentences,
    ui::{ACCENT, Line},
    workspace,
};
use boresight_sim::scene::follow_prefabs;
use fyrox::core::pool::Handle;
use fyroxed_base::{Editor, Message};

/// Every edit is a command. A change to a stat file or a prefab is followed by `ForceSync`.
pub(super) fn may_change_a_scene(message: &Message) -> bool {
    matches!(
        message,
        Message::DoCommand(_)
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::ForceSync
    )
}

impl MissionPlugin {
    /// Whether the lists are behind the current scene.
    pub fn is_reviewing(&self, editor: &Editor) -> bool {
        self.is_touched
            || self
                .scenes
                .get(&editor.scenes.current_scene_entry_ref().id)
                .is_some_and(|open| open.reviewer.is_busy() || open.ground.is_behind)
    }

    /// Waits for the review of the current scene as it stands.
    pub(super) fn finished_review(&mut self, editor: &mut Editor) -> Option<&Review> {
        self.is_touched = true;
        while self.is_reviewing(editor) {
            self.refresh_scene(editor);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Some(&self.scenes.get(&editor.scenes.current_scene_entry_ref().id)?.review)
    }

    /// Keeps the outline, the details and the side view up to date.
    pub(super) fn refresh_words(&mut self, editor: &mut Editor) {
        let (ui, open) = (
            editor.engine.user_interfaces.first(),
            self.scenes.get(&editor.scenes.current_scene_entry_ref().id),
        );
        let view = open.and_then(|open| open.view(editor, (self.watcher.library(), &self.data)));
        let preview = self.panels.preview.explained(ui);
        let shown = (
            preview.map(|(_, seconds, asked_about)| (seconds, asked_about)),
            view.as_ref().and_then(selected_route),
        );
        let before = std::mem::replace(&mut self.shown, shown);
        // The report stays in front while it is being filled in.
        if shown.1.is_some() && shown.1 != before.1 && !self.panels.balance.is_flying() {
            raise("Side view", ui);
        }
        let rows =
            (std::mem::take(&mut self.are_words_stale) || shown != before).then(|| match open.zip(view) {
                Some((open, view)) => [
                    sentences::outline(&view, &open.review, &ui[self.panels.search].text(), &open.folded),
                    sentences::details(&view, &open.review, preview),
                ],
                None => Default::default(),
            });
        let (profile, ui) =
            (self.panels.profile.draw(view.as_ref(), ui), editor.engine.user_interfaces.first_mut());
        profile.into_iter().for_each(|picture| self.panels.profile.show(picture, ui));
        if let Some([outline, details]) = rows {
            self.panels.outline.show(outline, ui);
            self.panels.details.show(details, ui);
        }
    }

    pub(super) fn refresh_scene(&mut self, editor: &mut Editor) {
        let (entry, is_touched, nothing) = (
            editor.scenes.current_scene_entry_ref(),
            std::mem::take(&mut self.is_touched),
            Review::default(),
        );
        let is_prefab = entry.path.as_ref().is_some_and(|path| {
            path.parent().is_some_and(|folder| folder.iter().any(|name| name == "prefabs"))
        });
        let (mut review, mut of_models) = (&nothing, Default::default());
        if let (Some(open), Some((scene, content))) = (
            self.scenes.get_mut(&entry.id),
            workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root)),
        ) {
            if std::mem::take(&mut self.just_saved) {
                open.compare_with_file(editor);
                // The scene's tab still has the name of the disguise that it was saved in.
                editor.message_sender.send(Message::ForceSync);
            }
            let (eye, _) = workspace::camera(editor).unwrap_or_default();
            let graph = &mut editor.engine.scenes[scene].graph;
            if is_touched {
                open.reviewer.scene_changed();
                if follow_prefabs(graph) | self.directory.refresh(graph) {
                    editor.message_sender.send(Message::ForceSync);
                }
            }
            let was_working = open.reviewer.is_working();
            if open.refresh(graph, content, self.watcher.library(), is_prefab) {
                self.panels.balance.mission_changed();
                self.panels.preview.clear(editor.engine.user_interfaces.first());
            }
            self.are_words_stale |= is_touched || (was_working && !open.reviewer.is_working());
            let light = open.ground.show_from(eye, graph);
            open.content.refresh(graph, content, light);
            (review, of_models) = (&open.review, open.models.faults());
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let of_files = self.watcher.faults().iter().map(ToString::to_string).chain(of_models);
        let of_files = Vec::from_iter(of_files.map(|text| Line { color: ACCENT, node: Handle::NONE, text }));
        self.panels.head_start.refresh(&review.trigger_names, ui);
        self.panels.problems.show(of_files.iter().chain(&review.problems), ui);
        self.panels.sentences.show(&review.sentences, ui);
        self.panels.timeline.show(&self.panels.preview.timeline(), ui);
    }
}
