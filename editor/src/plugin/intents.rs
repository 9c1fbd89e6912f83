//! Finds what a click asks for, and does it.

use super::MissionPlugin;
use crate::{
    editing::{
        EditResult, Intent, MissionView, NodeId, SceneEdit, copying::Clipboard, flights, pieces, story,
    },
    new_mission::file_name,
    ui::{OpenMenu, WordEvent, clicked},
    workspace,
};
use boresight::authoring::{Draft, Spawn, SurfaceGroup, Trigger, write_atomically};
use fyrox_ui::{message::UiMessage, text::TextMessage, widget::WidgetMessage};
use fyroxed_base::Editor;

impl MissionPlugin {
    pub fn mission_view<'a>(&'a self, editor: &'a Editor) -> Option<MissionView<'a>> {
        self.scenes
            .get(&editor.scenes.current_scene_entry_ref().id)?
            .view(editor, (self.watcher.library(), &self.data))
    }

    pub(super) fn close_menu(&mut self, editor: &Editor) {
        self.menu.take().into_iter().for_each(|mut menu| menu.close(editor.engine.user_interfaces.first()));
    }

    pub(super) fn intent_of(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<Intent> {
        let ui = editor.engine.user_interfaces.first_mut();
        self.are_words_stale |= message.data_from::<TextMessage>(self.panels.search).is_some();
        let chosen = self.menu.as_mut().and_then(|menu| menu.handle(message, ui));
        if self.menu.take_if(|menu| menu.is_over()).is_some() {
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
        let panels = &mut self.panels;
        let (outlined, detailed) = (panels.outline.handle(message), panels.details.clicked(message));
        let is_adding = ui.keyboard_modifiers().control || ui.keyboard_modifiers().shift;
        let direct = (chosen
            .or(detailed)
            .or(panels.profile.handle(message, ui))
            .or(panels.briefing.handle(message, ui)))
        .or(clicked(message, panels.write_briefing).then_some(Intent::Briefing));
        let outlined = outlined.and_then(|event| match event {
            WordEvent::Clicked(Intent::Show(node)) if is_adding => {
                let selected = workspace::selected(editor);
                Some(Intent::Select(
                    selected
                        .iter()
                        .copied()
                        .filter(|other| *other != node)
                        .chain((!selected.contains(&node)).then_some(node))
                        .collect(),
                ))
            }
            WordEvent::Clicked(intent) => Some(intent),
            WordEvent::Dropped(Intent::Show(node), Intent::Show(other)) => {
                let view = self.mission_view(editor)?;
                let is_filed = |node| view.has::<Trigger>(node) || view.is_folder(node);
                let are_objectives =
                    [node, other].iter().all(|node| view.has::<boresight::authoring::Objective>(*node));
                (are_objectives || (is_filed(node) && is_filed(other)))
                    .then(|| Intent::change("Reorder", move |edit| story::drop_on(node, other, edit)))
            }
            WordEvent::Dropped(..) => None,
        });
        direct
            .or(outlined)
            .or_else(|| self.shortcut(message, editor))
            .or_else(|| self.tuner_intent(message, editor))
            .or_else(|| {
                let open = self.scenes.get_mut(&editor.scenes.current_scene_entry_ref().id)?;
                self.view.handle(
                    message,
                    open,
                    &mut self.panels.preview,
                    (self.watcher.library(), &self.data),
                    editor,
                )
            })
    }

    /// The Tuner button opens the selected group's file, or else the player's. The tuner's own gives that group the open file.
    fn tuner_intent(&self, message: &UiMessage, editor: &Editor) -> Option<Intent> {
        if clicked(message, self.panels.tune) {
            let file = self.mission_view(editor).and_then(|view| {
                view.selected.iter().copied().chain(view.player()).find_map(|node| {
                    let aircraft =
                        view.script::<Spawn>(node).map(|spawn| format!("aircraft/{}", spawn.aircraft.0));
                    aircraft
                        .or(view.script::<SurfaceGroup>(node).map(|group| format!("units/{}", group.unit.0)))
                })
            });
            return Some(Intent::Tune(file.unwrap_or("aircraft/fighter".into())));
        }
        let (folder, name) = self.panels.tuner.offered_to_selection(message)?;
        Some(Intent::edit("Take From Tuner", move |edit| {
            let view = edit.view();
            let takes = |node: &NodeId| match &*folder {
                "aircraft" | "pilots" => view.has::<Spawn>(*node),
                _ => folder == "units" && view.has::<SurfaceGroup>(*node),
            };
            let groups = Some(Vec::from_iter(view.selected.iter().copied().filter(takes)))
                .filter(|groups| !groups.is_empty());
            for group in
                groups.ok_or("Select a flight for an aircraft or a pilot, or a surface group for a unit.")?
            {
                match &*folder {
                    "aircraft" => flights::set_aircraft(group, &name, edit),
                    "pilots" => {
                        edit.change_script(group, |spawn: &mut Spawn| spawn.pilot.0.clone_from(&name))
                    }
                    _ => edit.change_script(group, |units: &mut SurfaceGroup| units.unit.0.clone_from(&name)),
                }
            }
            Ok(())
        }))
    }

    /// Does it now, unless the editor has yet to carry out an earlier edit.
    pub fn ask(&mut self, intent: Intent, editor: &mut Editor) {
        match self.is_edit_pending || !self.intents.is_empty() {
            true => self.intents.push_back(intent),
            false => self.carry_out(intent, editor),
        }
    }

    /// For the end of a frame, by when the editor has carried out all commands.
    pub(super) fn carry_out_waiting(&mut self, editor: &mut Editor) {
        self.is_edit_pending = false;
        self.intents.pop_front().into_iter().for_each(|intent| self.carry_out(intent, editor));
    }

    fn carry_out(&mut self, intent: Intent, editor: &mut Editor) {
        // A widget that has the focus, or had it and is gone, would swallow Ctrl+Z.
        editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        self.are_words_stale = true;
        if let Err(cause) = self.try_to(intent, editor) {
            self.tell("That cannot be done", &cause, editor);
        }
    }

    fn edit(
        &mut self,
        name: &str,
        job: &dyn Fn(&mut SceneEdit) -> EditResult,
        editor: &mut Editor,
    ) -> EditResult {
        let open =
            self.scenes.get(&editor.scenes.current_scene_entry_ref().id).filter(|_| editor.mode.is_edit());
        let then = SceneEdit::make(
            name,
            job,
            (open.ok_or("Stop the game first.")?, self.watcher.library(), &self.data),
            editor,
        )?;
        self.is_edit_pending = true;
        match then {
            // The very next click may be for it.
            Some(Intent::TakeUp(tool)) => self.view.take_up(tool, editor),
            then => then.into_iter().for_each(|then| self.intents.push_front(then)),
        }
        Ok(())
    }

    pub(super) fn bring_into_view(&mut self, node: NodeId, is_forced: bool, editor: &Editor) -> Option<()> {
        let id = editor.scenes.current_scene_entry_ref().id;
        let frame =
            self.view.frame_showing(node, is_forced, self.scenes.get(&id)?, &self.mission_view(editor)?)?;
        self.scenes.get_mut(&id)?.map_frame = Some(frame);
        Some(())
    }

    fn try_to(&mut self, intent: Intent, editor: &mut Editor) -> EditResult {
        let id = editor.scenes.current_scene_entry_ref().id;
        let view = self.mission_view(editor).ok_or("Open a mission first.");
        match intent {
            Intent::Edit(name, job) => self.edit(&name, &*job, editor)?,
            Intent::Menu(make) => {
                let menu = make(&view?);
                self.close_menu(editor);
                self.menu = Some(OpenMenu::open(menu, editor.engine.user_interfaces.first_mut()));
            }
            Intent::Select(nodes) => workspace::select(editor, nodes),
            Intent::Show(node) => {
                workspace::select(editor, Vec::from_iter(view?.node(node).map(|_| node)));
                self.bring_into_view(node, false, editor);
            }
            Intent::TakeUp(tool) => self.view.take_up(tool, editor),
            Intent::Copy(nodes) => self.clipboard = Some(Clipboard::of(&nodes, id, &view?)),
            Intent::Paste(place) => {
                let clipboard = self.clipboard.take().ok_or("Copy something first.")?;
                let paste = |edit: &mut SceneEdit| {
                    clipboard.clipping_for(id).paste(place, edit);
                    Ok(())
                };
                let pasted = self.edit("Paste", &paste, editor);
                self.clipboard = Some(clipboard);
                pasted?;
            }
            Intent::SavePiece(nodes, title) => {
                let path = pieces::save(&nodes, &title, &view?).map_err(|fault| fault.to_string())?;
                editor.engine.resource_manager.update_or_load_registry();
                self.tell(
                    "The piece is saved",
                    &format!("It is {}, and is now in the list of pieces.", path.display()),
                    editor,
                );
            }
            Intent::NewAircraft(flight, title) => {
                let original =
                    view?.script::<Spawn>(flight).ok_or("The flight has gone.")?.aircraft.0.clone();
                self.copy_aircraft(flight, &original, &file_name(&title)?, editor)?;
            }
            Intent::Briefing => {
                let (node, mission) = view?
                    .mission()
                    .map(|(node, mission)| (node, mission.clone()))
                    .ok_or("This scene is no mission.")?;
                let flight = self.snapshot(editor);
                self.panels.briefing.open(
                    (node, &mission),
                    flight,
                    &self.data,
                    editor.engine.user_interfaces.first(),
                );
            }
            Intent::Fold(node) => self
                .scenes
                .get_mut(&id)
                .into_iter()
                .for_each(|open| _ = open.folded.remove(&node) || open.folded.insert(node)),
            Intent::WholeMap => self.scenes.get_mut(&id).into_iter().for_each(|open| open.map_frame = None),
            Intent::SwitchView => self.view.wants_map ^= true,
            Intent::RadarCover(height_m) => self.view.map.radar.height_m = height_m,
            Intent::Tune(file) => self.panels.tuner.open(&file, editor.engine.user_interfaces.first_mut()),
        }
        Ok(())
    }

    fn copy_aircraft(
        &mut self,
        flight: NodeId,
        original: &str,
        name: &str,
        editor: &mut Editor,
    ) -> EditResult {
        let files = self.data.list("aircraft", "ron");
        let (_, source) = files
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(original))
            .ok_or(format!("There is no aircraft `{original}`."))?;
        let bytes = Draft::read(source).map_err(|faults| faults.to_string())?.bytes();
        write_atomically(&source.with_file_name(format!("{name}.ron")), &bytes)
            .map_err(|fault| fault.to_string())?;
        self.take_in_stat_files(editor);
        let take = |edit: &mut SceneEdit| {
            edit.change_script(flight, |spawn: &mut Spawn| spawn.aircraft.0 = name.into());
            edit.then = Some(Intent::Tune(format!("aircraft/{name}")));
            Ok(())
        };
        self.edit("New Aircraft", &take, editor)
    }
}
