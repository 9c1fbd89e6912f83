//! Works the real editor, through its widgets.

use crate::{
    editing::{Intent, MissionView, SceneEdit, Stroke, Tool},
    open_scene::OpenScene,
    plugin::MissionPlugin,
    workspace,
};
use boresight::authoring::{DataFolder, Ground, Library, Seat, Story, Vec3, ground_of, seats_in};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graph::SceneGraph,
};
use fyrox_ui::{
    UiNode, UserInterface,
    core::pool::Handle,
    file_browser::FileSelectorMessage,
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
    popup::Popup,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    text::{Text, TextMessage},
    window::WindowMessage,
};
use fyroxed_base::{Editor, Message};
use std::{
    process,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{Sender, channel},
    },
};

/// Frames for the messages of one step to reach everything that they change.
const SETTLING_FRAMES: usize = 4;
const PATIENCE_STEPS: usize = 1200;
const LONGEST_FRAME: std::time::Duration = std::time::Duration::from_secs(120);
pub const EXIT_UNASKED: i32 = 3;

pub type EditorJob = Box<dyn FnOnce(&mut Editor) + Send>;

pub struct Designer {
    jobs: Sender<EditorJob>,
    /// How often a mouse button has been pressed.
    pub clicks: AtomicUsize,
}

pub fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

fn widget(ui: &UserInterface, name: &str) -> Handle<UiNode> {
    let named = ui.pair_iter().filter(|(_, widget)| widget.name() == name && widget.is_globally_visible());
    // The plugin's widgets come after the editor's, which have some of the same names.
    named.last().unwrap_or_else(|| panic!("no widget `{name}` is showing")).0
}

impl Designer {
    pub fn new(jobs: Sender<EditorJob>) -> Self {
        Self { jobs, clicks: AtomicUsize::new(0) }
    }

    pub fn read<T: Send + 'static>(&self, job: impl FnOnce(&mut Editor) -> T + Send + 'static) -> T {
        let (reply, answer) = channel();
        self.jobs.send(Box::new(move |editor| reply.send(job(editor)).unwrap())).unwrap();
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
        let is_there = (0..PATIENCE_STEPS).any(|_| self.place_of_text(words).is_some());
        assert!(is_there, "waited in vain for `{words}` among {:?}", self.texts());
        self.act(|_| ());
    }

    fn texts(&self) -> Vec<String> {
        self.read(|editor| {
            let texts = ui(editor).nodes().iter().filter_map(|widget| widget.cast::<Text>());
            texts.filter(|text| text.is_globally_visible()).map(Text::text).collect()
        })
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
        self.drag_with(MouseButton::Left, from, to);
    }

    pub fn right_click(&self, place: Vector2<f32>) {
        self.drag_with(MouseButton::Right, place, place);
    }

    fn drag_with(&self, button: MouseButton, from: Vector2<f32>, to: Vector2<f32>) {
        self.clicks.fetch_add(1, Relaxed);
        let button = |state| OsEvent::MouseInput { button, state };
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

    /// Scrolls to the widget that `find` gives, and gives its bounds.
    fn scroll_to(
        &self,
        find: impl Fn(&UserInterface) -> Handle<UiNode> + Clone + Send + 'static,
    ) -> Rect<f32> {
        let first = find.clone();
        self.act(move |editor| {
            let ui = ui(editor);
            let target = first(ui);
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
        self.read(move |editor| {
            let ui = ui(editor);
            ui[find(ui)].screen_bounds()
        })
    }

    /// Where the first text that is exactly `words` is in the widget called `list`, once that is scrolled to it.
    pub fn place_of_word(&self, list: &'static str, words: &str) -> Vector2<f32> {
        let words = words.to_owned();
        let bounds = self.scroll_to(move |ui| {
            let (mut open, mut seen) = (vec![widget(ui, list)], Vec::new());
            while let Some(widget) = open.pop() {
                match ui[widget].cast::<Text>().map(Text::text) {
                    Some(text) if text == words => return widget,
                    text => seen.extend(text),
                }
                open.extend(ui[widget].children().iter().rev());
            }
            panic!("`{words}` is not in {list}, which has {seen:?}")
        });
        bounds.position + bounds.size.component_mul(&Vector2::new(0.5, 0.43))
    }

    pub fn click_word(&self, list: &'static str, words: &str) {
        let place = self.place_of_word(list, words);
        self.drag(place, place);
    }

    /// Clicks a word of the outline, or of the details, and then a line of each menu that opens.
    pub fn in_outline(&self, words: &str, choices: &[&str]) {
        self.click_word("Outline rows", words);
        self.choose(choices);
    }

    pub fn in_details(&self, words: &str, choices: &[&str]) {
        self.click_word("Details rows", words);
        self.choose(choices);
    }

    pub fn choose(&self, choices: &[&str]) {
        for words in choices {
            self.wait_for_text(words);
            self.click_word("Menu", words);
        }
    }

    /// Types over what a menu's box holds, and presses Enter.
    pub fn answer(&self, text: &str) {
        self.press(KeyCode::Digit0, text);
        self.press(KeyCode::Enter, "");
    }

    /// Makes an edit as a click would.
    pub fn edit(&self, job: impl Fn(&mut SceneEdit) + Send + 'static) {
        self.act(|editor| {
            let open = OpenScene::default();
            let data = DataFolder::find(None).unwrap();
            let Intent::Edit(name, job) = Intent::change("Test", job) else { unreachable!() };
            SceneEdit::make(&name, &*job, (&open, &Library::default(), &data), editor).unwrap();
        });
    }

    pub fn place_prefab(&self, path: &'static str, from: Vec3) {
        self.edit(move |edit| {
            let Intent::Edit(_, job) = Tool::Obstacle(path.into(), 1.0).used(Stroke { from, to: None })
            else {
                unreachable!()
            };
            job(edit).unwrap();
        });
    }

    pub fn view<T: Send + 'static>(&self, job: impl FnOnce(&MissionView) -> T + Send + 'static) -> T {
        self.read(|editor| job(&editor.plugins.get::<MissionPlugin>().mission_view(editor).unwrap()))
    }

    /// Where a point of the mission appears on the screen, in 3D or on the map.
    pub fn on_screen(&self, point: Vec3) -> Vector2<f32> {
        let projector = self.read(|editor| editor.plugins.get::<MissionPlugin>().view.projector.unwrap());
        self.place_in("Overlay", [0.0; 2]) + projector.place(point).unwrap()
    }

    /// Where the mark of the node of this name is on the screen.
    pub fn mark_of(&self, name: &'static str) -> Vector2<f32> {
        self.on_screen(
            self.view(move |view| {
                view.shown_at(view.graph.find_by_name_from_root(name).expect(name).0).unwrap()
            }),
        )
    }

    pub fn sentences(&self) -> Vec<String> {
        self.view(|view| {
            Story::of(view.graph).sentences().into_iter().map(|sentence| sentence.text).collect()
        })
    }

    /// Clicks a button of the Build panel.
    pub fn build(&self, name: &'static str) {
        self.click_text("Build");
        self.click(name);
    }

    pub fn show_tab(&self, title: &'static str) {
        self.act(|editor| crate::panels::raise(title, ui(editor)));
    }

    pub fn click(&self, name: &'static str) {
        self.scroll_to(move |ui| widget(ui, name));
        // The very middle lies on the seam of a widget's triangles, where the engine's hit test can miss.
        let place = self.place_in(name, [0.5, 0.43]);
        self.drag(place, place);
    }

    /// Clicks on a showing text that is exactly `words`, such as a tab or an item of an open list.
    pub fn click_text(&self, words: &'static str) {
        let place = self.read(move |editor| {
            let ui = &*ui(editor);
            let is_in_list = |text: &&Text| {
                ui.find_up(text.handle(), &mut |widget| widget.cast::<Popup>().is_some()).is_some()
            };
            let texts = ui.nodes().iter().filter_map(|widget| widget.cast::<Text>());
            texts
                .filter(|text| text.is_globally_visible() && text.text() == words)
                .max_by_key(is_in_list)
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
