//! What the mouse asks for in the view.

use super::{HeldButton, SceneView, in_mode, put_tool_down};
use crate::{
    editing::{Intent, MissionView, Tool},
    map::{Gesture, MapFrame},
    open_scene::OpenScene,
    panels::Preview,
    sentences::pointing_menu,
    viewport::{Drag, Marks, track_at},
    workspace,
};
use boresight::authoring::{DataFolder, Library, LinkKind, Point};
use boresight_sim::story::Site;
use fyrox::core::TypeUuidProvider;
use fyrox_ui::{
    message::{KeyCode, MouseButton, UiMessage},
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, interaction::terrain::TerrainInteractionMode};

impl SceneView {
    pub fn handle(
        &mut self,
        message: &UiMessage,
        open: &mut OpenScene,
        preview: &mut Preview,
        files: (&Library, &DataFolder),
        editor: &mut Editor,
    ) -> Option<Intent> {
        if let Some(intent) = self.toolbar.clicked(message) {
            return Some(intent);
        }
        let (event, is_on_map) =
            (message.data::<WidgetMessage>()?, message.destination() == self.map.surface);
        if matches!(event, WidgetMessage::KeyDown(KeyCode::Escape)) && self.tool_in_hand(editor).is_some() {
            put_tool_down(editor);
        }
        if !is_on_map && message.destination() != editor.scene_viewer.frame() {
            return None;
        }
        let ui = editor.engine.user_interfaces.first_mut();
        match event {
            WidgetMessage::MouseDown { .. } if is_on_map => _ = ui.capture_mouse(self.map.surface),
            WidgetMessage::MouseUp { .. } if is_on_map => ui.release_mouse_capture(),
            _ => {}
        }
        let (view, projector) = (open.view(editor, files)?, self.projector?);
        let mut frame = open.map_frame.unwrap_or_else(|| MapFrame::whole(projector.size, &view));
        match *event {
            WidgetMessage::MouseDown { pos, button } => {
                self.begin(self.local(pos, editor), button, view, editor)
            }
            WidgetMessage::MouseMove { pos, .. } => {
                let (to, press) = (self.local(pos, editor), self.press.as_mut()?);
                let before = std::mem::replace(&mut press.drag.to, to);
                let before = if press.has_moved { before } else { press.drag.from };
                press.has_moved |= !press.drag.is_click();
                if is_on_map && press.has_moved && press.button != MouseButton::Left {
                    frame.pan(to - before);
                    open.map_frame = Some(frame);
                }
            }
            WidgetMessage::MouseWheel { pos, amount } if is_on_map => {
                frame.zoom(amount.clamp(-3.0, 3.0), self.local(pos, editor) - projector.size * 0.5);
                open.map_frame = Some(frame);
            }
            WidgetMessage::MouseUp { button, .. } => {
                let press = self.press.take_if(|press| press.button == button)?;
                return self.release(press, view, preview, editor);
            }
            _ => {}
        }
        None
    }

    fn marks<'a>(&'a self, view: MissionView<'a>) -> Option<Marks<'a>> {
        Some(Marks { view, projector: self.projector.as_ref()?, labels: &self.labels })
    }

    fn begin(&mut self, at: Point, button: MouseButton, view: MissionView, editor: &Editor) {
        let is_gesture =
            self.shows_map() && button == MouseButton::Left && self.tool_in_hand(editor).is_none();
        let gesture = self.marks(view).filter(|_| is_gesture).map(|marks| Gesture::begin(at, &marks));
        self.press = Some(HeldButton {
            button,
            drag: Drag { from: at, to: at },
            has_moved: false,
            gesture,
            selected: workspace::selected(editor).into(),
        });
    }

    fn release(
        &mut self,
        HeldButton { button, drag, has_moved, gesture, selected }: HeldButton,
        view: MissionView,
        preview: &mut Preview,
        editor: &Editor,
    ) -> Option<Intent> {
        let (marks, ui) = (self.marks(view)?, editor.engine.user_interfaces.first());
        let (stroke, tool) = (drag.stroke(view.ground, marks.projector), self.tool_in_hand(editor));
        if button != MouseButton::Left {
            view.mission().filter(|_| button == MouseButton::Right && !has_moved)?;
            tool.inspect(|_| put_tool_down(editor));
            let (place, node) = (stroke?.from, marks.node_at(drag.from));
            return Some(Intent::menu(move |view| pointing_menu(place, node, view)));
        }
        if let Some(tool) = tool {
            let intent = match tool {
                Tool::Ruler => return None,
                Tool::Pick(kind, pick) => {
                    let routes = marks
                        .nodes_at(drag.to)
                        .into_iter()
                        .flat_map(|node| [node, view.graph[node].parent()]);
                    pick(routes.into_iter().find(|node| {
                        view.is(*kind, *node) || (*kind == LinkKind::Group && view.has::<Site>(*node))
                    })?)
                }
                _ => tool
                    .used(stroke.filter(|_| matches!(tool, Tool::Obstacle(..)) || view.mission().is_some())?),
            };
            put_tool_down(editor);
            return Some(intent);
        }
        let is_adding = ui.keyboard_modifiers().control || ui.keyboard_modifiers().shift;
        let flown = preview
            .shown(ui)
            .filter(|_| drag.is_click())
            .and_then(|(trace, seconds)| track_at(drag.to, trace, seconds, marks.projector));
        let flown = flown.and_then(|id| preview.ask_about(id));
        if let Some(gesture) = gesture {
            return flown
                .map(|node| Intent::Select(vec![node]))
                .or_else(|| gesture.end(drag, is_adding, &marks));
        }
        if drag.is_click() && !in_mode(editor, TerrainInteractionMode::type_uuid()) {
            // The editor's own picking will have emptied the selection by the time that this one is made.
            let kept = selected.into_iter().filter(|_| is_adding);
            self.clicked = flown
                .or(marks.node_at(drag.to))
                .map(|node| kept.filter(|other| *other != node).chain([node]).collect());
            self.picked = self.clicked.is_none();
        }
        None
    }
}
