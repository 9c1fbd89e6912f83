//! Works the real editor, through its widgets.

use super::own_process::run_this_test_again;
use crate::{launch::Project, plugin::MissionPlugin, workspace};
use boresight::authoring::{Ground, Seat, ground_of, seats_in};
use fyrox::{core::algebra::Vector2, engine::ApplicationLoopController, graph::SceneGraph, walkdir::WalkDir};
use fyrox_ui::{
    UiNode, UserInterface,
    core::pool::Handle,
    file_browser::FileSelectorMessage,
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    text::{Text, TextMessage},
    window::WindowMessage,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::{
    env, fs,
    path::Path,
    process::{self, Command},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

const PROJECT_VARIABLE: &str = "BORESIGHT_TEST_PROJECT";
/// Frames for the messages of one step to reach everything that they change.
const SETTLING_FRAMES: usize = 4;
const PATIENCE_STEPS: usize = 1200;
const LONGEST_FRAME: std::time::Duration = std::time::Duration::from_secs(120);
const EXIT_UNASKED: i32 = 3;

type EditorJob = Box<dyn FnOnce(&mut Editor) + Send>;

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

pub struct Designer(Sender<EditorJob>);

/// Runs `test` against an editor on a copy of the project. An editor owns its process's working
/// folder, so the calling test runs itself again in a process of its own.
pub fn in_editor(test: fn(&Designer)) {
    in_editor_run_by(|_| (), Editor::run_headless, test);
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
    for entry in WalkDir::new(frozen.join("data")).into_iter().flatten() {
        let to = copy.path().join(entry.path().strip_prefix(&frozen).unwrap());
        if entry.file_type().is_dir() { fs::create_dir(to) } else { fs::copy(entry.path(), to).map(drop) }
            .unwrap();
    }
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

    ui(&mut editor).set_screen_size(Vector2::new(1440.0, 810.0));
    let designer = thread::spawn(move || {
        let designer = Designer(jobs);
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

fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

fn widget(ui: &UserInterface, name: &str) -> Handle<UiNode> {
    let named = ui.pair_iter().filter(|(_, widget)| widget.name() == name && widget.is_globally_visible());
    // The plugin's widgets come after the editor's, which have some of the same names.
    named.last().unwrap_or_else(|| panic!("no widget `{name}` is showing")).0
}

impl Designer {
    pub fn read<T: Send + 'static>(&self, job: impl FnOnce(&mut Editor) -> T + Send + 'static) -> T {
        let (reply, answer) = channel();
        self.0.send(Box::new(move |editor| reply.send(job(editor)).unwrap())).unwrap();
        // An editor that hangs would never end the process.
        answer.recv_timeout(LONGEST_FRAME).unwrap_or_else(|error| {
            eprintln!("the editor does not answer: {error}");
            process::exit(EXIT_UNASKED)
        })
    }

    pub fn act(&self, job: impl FnOnce(&mut Editor) + Send + 'static) {
        self.read(job);
        (0..SETTLING_FRAMES).for_each(|_| self.read(|_| ()));
        if self.read(|editor| editor.plugins.get::<MissionPlugin>().is_reviewing(editor)) {
            while self.read(|editor| editor.plugins.get::<MissionPlugin>().is_reviewing(editor)) {}
            (0..SETTLING_FRAMES).for_each(|_| self.read(|_| ()));
        }
    }

    pub fn send(&self, message: fn() -> Message) {
        self.act(move |editor| editor.message_sender.send(message()));
    }

    pub fn wait_for(&self, what: &str, holds: impl Fn() -> bool) {
        assert!((0..PATIENCE_STEPS).any(|_| holds()), "waited in vain for {what}");
        self.act(|_| ());
    }

    pub fn wait_for_scene(&self, file: &str) {
        let path = || self.read(|editor| editor.scenes.current_scene_entry_ref().path.clone());
        self.wait_for(file, || path().is_some_and(|path| path.ends_with(file)));
    }

    pub fn wait_for_text(&self, words: &str) {
        self.wait_for(words, || self.place_of_text(words).is_some());
    }

    /// The middle of a showing text that contains `words`.
    pub fn place_of_text(&self, words: &str) -> Option<Vector2<f32>> {
        let words = words.to_owned();
        self.read(move |editor| {
            let mut texts = ui(editor).nodes().iter().filter_map(|widget| widget.cast::<Text>());
            texts
                .find(|text| text.is_globally_visible() && text.text().contains(&words))
                .map(|text| text.screen_bounds().center())
        })
    }

    /// The point `share` of the way across and down a widget.
    pub fn place_in(&self, name: &'static str, share: [f32; 2]) -> Vector2<f32> {
        let bounds = self.read(move |editor| {
            let ui = ui(editor);
            ui[widget(ui, name)].screen_bounds()
        });
        bounds.position + bounds.size.component_mul(&Vector2::from(share))
    }

    pub fn drag(&self, from: Vector2<f32>, to: Vector2<f32>) {
        let button = |state| OsEvent::MouseInput { button: MouseButton::Left, state };
        let moved = |position| OsEvent::CursorMoved { position };
        for event in [
            moved(from),
            button(ButtonState::Pressed),
            moved(from.lerp(&to, 0.5)),
            moved(to),
            button(ButtonState::Released),
        ] {
            self.act(move |editor| {
                ui(editor).process_os_event(&event);
            });
        }
    }

    pub fn click(&self, name: &'static str) {
        self.act(move |editor| {
            let ui = ui(editor);
            let target = widget(ui, name);
            if let Some((scroller, _)) =
                ui.find_up(target, &mut |widget| widget.cast::<ScrollViewer>().is_some())
            {
                // The viewer's own BringIntoView is content with a sliver.
                let (seen, wanted) = (ui[scroller].screen_bounds(), ui[target].screen_bounds());
                let scrolled =
                    ui[scroller].cast::<ScrollViewer>().map_or(0.0, |viewer| *ui[viewer.v_scroll_bar].value);
                ui.send(
                    scroller,
                    ScrollViewerMessage::VerticalScroll(scrolled + wanted.center().y - seen.center().y),
                );
            }
        });
        // The very middle lies on the seam of a widget's triangles, where the engine's hit test can miss.
        let place = self.place_in(name, [0.5, 0.43]);
        self.drag(place, place);
    }

    /// Clicks on a showing text that is exactly `words`, such as a tab or an item of an open list.
    pub fn click_text(&self, words: &'static str) {
        let place = self.read(move |editor| {
            let texts = ui(editor).nodes().iter().filter_map(|widget| widget.cast::<Text>());
            texts
                .filter(|text| text.is_globally_visible() && text.text() == words)
                .last()
                .map(|text| text.screen_bounds().center())
        });
        self.drag(place.expect(words), place.expect(words));
    }

    pub fn fill_in(&self, name: &'static str, text: &'static str) {
        self.type_into(name, text);
        self.press(KeyCode::Enter, "");
    }

    /// Replaces a box's text, and leaves the focus in it.
    pub fn type_into(&self, name: &'static str, text: &'static str) {
        self.click(name);
        self.act(move |editor| {
            let ui = ui(editor);
            ui.send(widget(ui, name), TextMessage::Text(String::new()));
        });
        self.press(KeyCode::Digit0, text);
    }

    pub fn press(&self, button: KeyCode, text: &str) {
        let event = OsEvent::KeyboardInput { button, state: ButtonState::Pressed, text: text.into() };
        self.act(move |editor| _ = ui(editor).process_os_event(&event));
    }

    pub fn press_with_ctrl(&self, key: KeyCode) {
        let hold = |control| {
            let event = OsEvent::KeyboardModifiers(KeyboardModifiers { control, ..Default::default() });
            self.act(move |editor| _ = ui(editor).process_os_event(&event));
        };
        hold(true);
        self.press(key, "");
        hold(false);
    }

    /// Answers a file dialog.
    pub fn choose_file(&self, dialog: &'static str, path: &'static str) {
        self.act(move |editor| {
            let ui = ui(editor);
            ui.post(widget(ui, dialog), FileSelectorMessage::Commit(path.into()));
            ui.send(widget(ui, dialog), WindowMessage::Close);
        });
    }

    pub fn save(&self) {
        self.send(|| Message::SaveAllScenes);
    }

    /// Closes the current scene and loads its file.
    pub fn reopen(&self, path: &'static str) {
        self.act(|editor| {
            editor.message_sender.send(Message::CloseScene(editor.scenes.current_scene_entry_ref().id))
        });
        self.act(move |editor| editor.message_sender.send(Message::LoadScene(path.into())));
        self.wait_for_scene(path);
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.read(|editor| seats_in(&workspace::scene(editor).unwrap().graph))
    }

    pub fn ground(&self) -> Ground {
        self.read(|editor| ground_of(&workspace::scene(editor).unwrap().graph).unwrap())
    }
}
