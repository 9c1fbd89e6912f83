//! Connects the panels and the scene view to the editor.

mod importing;
mod intents;
mod keeping;
mod lists;
mod mapping;
mod shortcuts;

use crate::{
    editing::{Intent, NodeId, Tool, copying::Clipboard},
    inspector::{self, Directory},
    loading::Loading,
    open_scene::OpenScene,
    paint,
    panels::{MissionToFly, Panels, ReportRequest, raise},
    play,
    saving::{Saving, orphans},
    scene_view::SceneView,
    sculpt,
    settings::Tidier,
    ui::{OpenMenu, Question, clicked},
    viewport::{keep_camera_through_a_click, keep_zoom_in_scale, mark_selection},
    workspace,
};
use boresight::authoring::{DataFolder, Fault, Faults, Mission, SceneFile, Watcher, nodes_with};
use fyrox::{
    asset::event::ResourceEvent,
    core::{pool::Handle, uuid::Uuid},
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
};
use fyrox_ui::{
    message::{KeyCode, UiMessage},
    messagebox::MessageBox,
    popup::Popup,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

const POLL: Duration = Duration::from_millis(250);

pub struct MissionPlugin {
    data: DataFolder,
    first_mission: Option<PathBuf>,
    watcher: Watcher,
    polled_at: Instant,
    /// The engine reads a prefab or a material again when its file changes.
    resource_events: Receiver<ResourceEvent>,
    pub panels: Panels,
    pub view: SceneView,
    menu: Option<OpenMenu<Intent>>,
    /// Those that wait for the editor to carry out an earlier edit, and whether it has yet to.
    intents: VecDeque<Intent>,
    is_edit_pending: bool,
    clipboard: Option<Clipboard>,
    /// The outline and the details may be behind.
    are_words_stale: bool,
    /// The preview's time and the aircraft asked about, and the route in the side view, as they were last shown.
    shown: (Option<(f64, Option<usize>)>, Option<NodeId>),
    directory: Directory,
    scenes: HashMap<Uuid, OpenScene>,
    /// A message or a stat file may have changed the scene or its problems.
    is_touched: bool,
    tidier: Tidier,
    notice: Option<Question<()>>,
    loading: Loading,
    saving: Saving,
    /// Each answer is a scene, and whether to recover its unsaved work.
    recoveries: Vec<Question<(PathBuf, bool)>>,
    just_saved: bool,
    /// The tuner acted at the end of this frame, so the result needs one more to show.
    just_asked: bool,
    /// What was changed to stop the editor from closing.
    held_exit: Option<(Handle<MessageBox>, bool)>,
}

impl MissionPlugin {
    pub fn new(
        editor: &mut Editor,
        data: DataFolder,
        first_mission: Option<PathBuf>,
        tidier: Tidier,
        directory: Directory,
    ) -> Self {
        let mut panels = Panels::new(editor, &data);
        panels.tuner.files_changed(editor.engine.user_interfaces.first_mut());
        let (sender, resource_events) = channel();
        editor.engine.resource_manager.state().event_broadcaster.add(sender);
        Self {
            watcher: Watcher::new(data.clone()),
            resource_events,
            polled_at: Instant::now(),
            view: SceneView::new(editor),
            menu: None,
            intents: VecDeque::new(),
            is_edit_pending: false,
            clipboard: None,
            are_words_stale: true,
            shown: Default::default(),
            panels,
            loading: Loading::default(),
            saving: Saving::new(&data),
            data,
            directory,
            first_mission,
            scenes: HashMap::new(),

            tidier,
            is_touched: false,
            notice: None,
            recoveries: Vec::new(),
            just_saved: false,
            just_asked: false,
            held_exit: None,
        }
    }

    fn poll_stat_files(&mut self, editor: &mut Editor) {
        if self.polled_at.elapsed() > POLL {
            self.polled_at = Instant::now();
            self.panels.obstacle.look_for_kinds(editor.engine.user_interfaces.first_mut());
            self.take_in_stat_files(editor);
        }
    }

    fn take_in_stat_files(&mut self, editor: &mut Editor) {
        if self.watcher.poll() {
            let ui = editor.engine.user_interfaces.first_mut();
            self.panels.tuner.files_changed(ui);
            self.panels.preview.clear(ui);
            self.panels.balance.mission_changed();
            editor.message_sender.send(Message::ForceSync);
        }
    }

    /// Says whether the open scene is a mission, and tells the designer if it is not.
    fn needs_mission(&mut self, editor: &mut Editor) -> bool {
        let is_mission = workspace::scene(editor)
            .is_some_and(|scene| nodes_with::<Mission>(&scene.graph).next().is_some());
        if !is_mission {
            self.tell(
                "This is not a mission",
                "That goes in a scene that has a Mission node. Open one, or press New mission.",
                editor,
            );
        }
        is_mission
    }

    fn take_up_brush(&mut self, is_for_paint: bool, editor: &mut Editor) {
        let open = self.scenes.get_mut(&editor.scenes.current_scene_entry_ref().id);
        if open.is_some_and(|open| std::mem::replace(&mut open.is_painting, is_for_paint)) {
            sculpt::widen_brush(editor);
        }
        self.view.wants_map = false;
        let (started, lack) = match is_for_paint {
            true => (paint::start(self.panels.paints.index(), editor), "There is nothing to paint"),
            false => (sculpt::start(editor), "There is nothing to sculpt"),
        };
        if started.is_none() {
            self.tell(lack, "Press Terrain to give the scene a map.", editor);
        }
    }

    fn tell(&mut self, title: &str, text: &str, editor: &mut Editor) {
        self.notice =
            Some(Question::ask(editor.engine.user_interfaces.first_mut(), title, text, vec![("OK", ())]));
    }

    /// The current scene as it stands.
    fn snapshot(&mut self, editor: &mut Editor) -> Result<MissionToFly, Faults> {
        // One that finished later would take what is flown from this for out of date.
        self.finished_review(editor);
        let timeout_s = workspace::scene(editor)
            .and_then(|scene| Some(nodes_with::<Mission>(&scene.graph).next()?.2.timeout_s))
            .unwrap_or_default()
            .into();
        let entry = editor.scenes.current_scene_entry_ref();
        let path = entry.path.clone().unwrap_or_else(|| "the unsaved scene".into());
        let scene = entry
            .controller
            .downcast_ref::<GameScene>()
            .ok_or_else(|| Fault::new(self.data.path(), "open a mission first"))?;
        Ok(MissionToFly {
            mission: SceneFile::snapshot(&mut scene.make_purified_scene(&mut editor.engine), &path)?,
            library: self.watcher.library().clone(),
            pilot: None,
            timeout_s,
        })
    }
}

impl EditorPlugin for MissionPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.first_mission
            .take()
            .into_iter()
            .for_each(|path| editor.message_sender.send(Message::LoadScene(path)));
        self.offer_recovery(orphans(&self.saving.missions), editor);
    }

    fn on_exit(&mut self, editor: &mut Editor) {
        self.tidier.tidy(&editor.settings);
        self.saving.close();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.is_touched = true;
        self.close_menu(editor);
        self.intents.clear();
        self.panels.balance.clear();
        self.panels.balance.search.clear();
        self.scenes.retain(|id, _| editor.scenes.entry_by_scene_id(*id).is_some());
        let id = editor.scenes.current_scene_entry_ref().id;
        if workspace::game_scene(editor).is_some() && !self.scenes.contains_key(&id) {
            self.scenes.insert(id, OpenScene::adopt(editor));
            self.offer_recovery(editor.scenes.current_scene_entry_ref().path.clone(), editor);
        }
        self.panels.preview.clear(editor.engine.user_interfaces.first());
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        match play::call_off_build(editor) {
            Some(true) => {
                if let Err(cause) = self.play(editor) {
                    self.tell("This mission cannot be played yet", &cause, editor);
                }
            }
            Some(false) => self.tell(
                "There is nothing to build",
                "Missions need no building. Press Play to fly this one, or choose File > Export Project to share it.",
                editor,
            ),
            None => {}
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Err(fault) = self.loading.hear(message, editor) {
            self.tell("The scene was not opened", &fault.to_string(), editor);
        }
        if let Err(fault) = self.saving.hear(message, editor) {
            self.tell("The scene was not saved", &format!("{fault}. The file is as it was."), editor);
        }
        self.is_touched |= lists::may_change_a_scene(message);
        self.are_words_stale |= self.is_touched;
        match message {
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => self.close_menu(editor),
            Message::SaveScene { .. } => self.just_saved = true,
            Message::SwitchToEditMode => play::stop(editor),
            Message::FocusObject(node) => {
                self.view.stand_back();
                self.bring_into_view(*node, true, editor);
            }
            Message::Exit { force: false } if self.panels.tuner.has_unsaved_changes() => {
                self.hold_exit(editor)
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        keep_camera_through_a_click(message, editor);
        self.answer_recovery(message, editor);
        self.panels.export.handle(message, &self.data, editor);
        self.handle_import(message, editor);
        self.panels.campaign.handle(message, editor);
        // It may be Undo or Redo, which the editor carries out only at the end of the frame.
        self.is_edit_pending |=
            matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::KeyZ | KeyCode::KeyY)));
        if let Some(intent) = self.intent_of(message, editor) {
            return self.ask(intent, editor);
        }
        let (panels, ui) = (&mut self.panels, editor.engine.user_interfaces.first_mut());
        panels.tuner.handle(message, ui);
        let is_new_paint = panels.paints.changed(message);
        panels.obstacle.handle(message, ui);
        panels.head_start.handle(message);
        panels.preview.handle(message, ui);
        // A list that Esc has closed keeps the focus, and would swallow Ctrl+S.
        if matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Escape)))
            && ui.find_up(message.destination(), &mut |widget| widget.cast::<Popup>().is_some()).is_some()
        {
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        let is_answered = self.notice.take_if(|notice| notice.answer(message, ui).is_some()).is_some();
        let buttons = [
            panels.preview.fly,
            panels.preview.clear,
            panels.balance.fly,
            panels.balance.search.start,
            panels.balance.search.fill,
        ];
        // So would a button.
        if is_answered || buttons.into_iter().any(|button| clicked(message, button)) {
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        if clicked(message, panels.new_mission) || clicked(message, panels.terrain) {
            let is_new = clicked(message, panels.new_mission);
            let mission =
                workspace::scene(editor).and_then(|scene| nodes_with::<Mission>(&scene.graph).next());
            let has_rivers = is_new || mission.is_none_or(|(.., mission)| mission.rivers);
            panels.map.open(is_new, has_rivers, editor.engine.user_interfaces.first_mut());
        } else if clicked(message, panels.order_campaign) {
            panels.campaign.open(ui);
        } else if clicked(message, panels.share) {
            self.share(editor);
        } else if clicked(message, panels.sculpt) || clicked(message, panels.paint) || is_new_paint {
            self.take_up_brush(!clicked(message, self.panels.sculpt), editor);
        } else if clicked(message, panels.obstacle.place) {
            let (prefab, scale) = panels.obstacle.chosen();
            self.view.take_up(Tool::Obstacle(prefab, scale), editor);
        } else if let Some(tool) =
            panels.sites.tool(message).or(clicked(message, panels.runway).then_some(Tool::Runway))
        {
            if self.needs_mission(editor) {
                self.view.take_up(tool, editor);
            }
        } else if let Some(node) =
            panels.problems.clicked(message, ui).or(panels.sentences.clicked(message, ui))
        {
            self.ask(Intent::Show(node), editor);
        } else if let Some(order) = panels.map.handle(message, ui) {
            self.view.wants_map |= order.title.is_some();
            let result = mapping::carry_out(order, (&self.data, self.watcher.library()), editor);
            let result = result.map(|warnings| {
                if !warnings.is_empty() {
                    self.tell("Not every piece could be used", &Faults(warnings).to_string(), editor);
                }
            });
            let ui = editor.engine.user_interfaces.first();
            // A button that has the focus swallows Ctrl+Z, even when it is hidden.
            result.iter().for_each(|()| ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus));
            self.panels.map.finish(result, ui);
        } else if clicked(message, panels.preview.fly) {
            let flight = self.snapshot(editor);
            self.panels.preview.start(flight, None, editor.engine.user_interfaces.first());
        } else if clicked(message, panels.preview.clear) {
            panels.balance.clear();
        } else if clicked(message, panels.balance.fly) && !panels.balance.is_flying() {
            raise("Balance report", ui);
            let flight = self.snapshot(editor);
            self.panels.balance.start(flight);
        } else if let Some(goal) = panels.balance.search.handle(message) {
            let flight = self.snapshot(editor);
            self.panels.balance.start_search(goal, flight);
        } else if let Some(request) = panels.balance.handle(message, ui) {
            match request {
                ReportRequest::Preview(flight, seed) => panels.preview.start(Ok(flight), Some(seed), ui),
                ReportRequest::Do(intent) => self.ask(intent, editor),
            }
        }
    }

    /// This keeps the editor awake, which it otherwise is only while there is input.
    fn is_in_preview_mode(&self, editor: &Editor) -> bool {
        self.saving.is_busy()
            || self.is_reviewing(editor)
            || self.panels.export.is_busy()
            || self.panels.import.is_busy()
            || self.panels.preview.is_flying()
            || self.panels.balance.is_flying()
            || self.panels.tuner.effect.is_flying()
            || self.just_asked
            || self.view.is_moving
            || self.view.map.radar.is_busy()
            || self.panels.briefing.is_busy()
            || self.is_edit_pending
            || !self.intents.is_empty()
    }

    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        // The editor itself would go on with no window.
        if let (ApplicationLoopController::ActiveEventLoop(_), GraphicsContext::Uninitialized(_)) =
            (controller, &editor.engine.graphics_context)
        {
            eprintln!("error: cannot open a window with OpenGL 3.3; check the graphics driver");
            std::process::exit(1);
        }
        self.release_exit(editor);
        self.loading.release(editor);
        self.saving.refresh(editor);
        self.poll_stat_files(editor);
        self.is_touched |= self
            .resource_events
            .try_iter()
            .filter(|event| matches!(event, ResourceEvent::Reloaded(_)))
            .count()
            > 0;
        self.refresh_scene(editor);
        self.carry_out_waiting(editor);
        if self.panels.tuner.effect.take_request() {
            let flight = self.snapshot(editor);
            self.panels.tuner.compare(
                flight,
                &self.panels.balance.balancer,
                editor.engine.user_interfaces.first(),
            );
        }
        self.panels.import.refresh(&mut editor.engine);
        let ui = editor.engine.user_interfaces.first_mut();
        self.panels.balance.refresh(ui);
        self.panels.export.refresh(ui);
        self.panels.map.refresh(ui);
        self.panels.briefing.refresh(ui);
        self.panels.preview.refresh(ui);
        self.just_asked = self.panels.tuner.refresh(self.watcher.library(), &mut editor.engine);
        self.refresh_words(editor);
        let open = self.scenes.get_mut(&editor.scenes.current_scene_entry_ref().id);
        self.view.refresh(open, &self.panels, (self.watcher.library(), &self.data), editor);
        inspector::tidy(editor);
        keep_zoom_in_scale(editor);
        mark_selection(editor);
        self.tidier.tidy_if_written(&editor.settings);
    }
}
