//! Runs a test in a process of its own, with the real editor on a copy of the project.

use super::{
    driver::{Designer, EXIT_UNASKED, EditorJob, ui},
    own_process::run_this_test_again,
};
use crate::launch::Project;
use fyrox::{core::algebra::Vector2, engine::ApplicationLoopController, walkdir::WalkDir};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::{
    env, fs,
    path::Path,
    process::{self, Command},
    sync::mpsc::{Receiver, channel},
    thread,
};

const PROJECT_VARIABLE: &str = "BORESIGHT_TEST_PROJECT";

/// Carries out one job in each frame.
struct Hands(Receiver<EditorJob>);

impl EditorPlugin for Hands {
    /// In a window, the editor would sleep until there was input.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        true
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.0.recv().into_iter().for_each(|job| job(editor));
    }
}

/// Runs `test` against an editor on a copy of the project. An editor owns its process's working
/// folder, so the calling test runs itself again in a process of its own.
pub fn in_editor(test: fn(&Designer)) {
    in_editor_run_by(|_| (), Editor::run_headless, test);
}

/// The same, with today's data over that of the first release.
pub fn in_editor_with_shipped_data(test: fn(&Designer)) {
    let add_shipped = |command: &mut Command| {
        let (_, project) = command.get_envs().find(|(name, _)| *name == PROJECT_VARIABLE).unwrap();
        copy_data(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), project.unwrap().as_ref());
    };
    in_editor_run_by(add_shipped, Editor::run_headless, test);
}

fn copy_data(from: &Path, to: &Path) {
    for entry in WalkDir::new(from.join("data")).into_iter().flatten() {
        let to = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(to)
        } else {
            fs::copy(entry.path(), to).map(drop)
        }
        .unwrap();
    }
}

/// The same, with a way to `prepare` that process and to `run` the editor in it.
pub fn in_editor_run_by(prepare: impl FnOnce(&mut Command), run: fn(Editor), test: fn(&Designer)) {
    if let Some(project) = env::var_os(PROJECT_VARIABLE) {
        return drive(&Path::new(&project).join("data"), run, test);
    }
    // The editor's file browser sorts each folder above the project, and panics if one in a long list goes meanwhile.
    let quiet_folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("editor-tests");
    fs::create_dir_all(&quiet_folder).unwrap();
    let (source, copy) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(),
        tempfile::tempdir_in(quiet_folder).unwrap(),
    );
    let frozen = source.join("game/tests/fixtures/1");
    fs::copy(source.join("settings.ron"), copy.path().join("settings.ron")).unwrap();
    copy_data(&frozen, copy.path());
    run_this_test_again(|command| prepare(command.env(PROJECT_VARIABLE, copy.path())));
    assert_eq!(
        fs::read(copy.path().join("settings.ron")).unwrap(),
        fs::read(source.join("settings.ron")).unwrap()
    );
}

fn drive(data: &Path, run: fn(Editor), test: fn(&Designer)) {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let (jobs, queue) = channel();
    let mut editor = Project::enter(Some(data), None).unwrap().editor().unwrap();
    editor.add_editor_plugin(Hands(queue));

    ui(&mut editor).set_screen_size(Vector2::new(1366.0, 768.0));
    let designer = thread::spawn(move || {
        let designer = Designer::new(jobs);
        designer.wait_for_scene("duel.rgs");
        let outcome = std::panic::catch_unwind(|| test(&designer));
        designer.read(|editor| {
            // A window test has changed this, and the settings must end as they began.
            if editor.settings.general.keep_editor_active {
                (editor.settings.general.keep_editor_active, editor.focused) = (false, true);
            }
            editor.message_sender.send(Message::Exit { force: true })
        });
        outcome.is_ok()
    });
    run(editor);
    if !designer.join().unwrap_or(false) {
        process::exit(EXIT_UNASKED);
    }
}
