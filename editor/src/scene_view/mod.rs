//! The picture over the editor's scene view, which is the mission in 3D or as a map, and the mouse in it.

mod drawing;
mod mouse;

use crate::{
    editing::{Intent, MissionView, NodeId, Tool, arranging},
    map::{Gesture, MapFrame, MapView},
    open_scene::OpenScene,
    panels::Panels,
    sculpt,
    sentences::MissionRow,
    ui::{ACCENT, FAINT, PLAIN, PopupMenu, Word, WordList, WordRow},
    viewport::{self, Drag, LabelBox, Placing, Projector},
    workspace,
};
use boresight::authoring::{Canvas, DataFolder, Library, Picture, Point, Team, Vec3};
use fyrox::{
    core::{TypeUuidProvider, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
};
use fyrox_ui::{
    HorizontalAlignment, VerticalAlignment,
    message::MouseButton,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{Editor, Message, interaction::move_mode::MoveInteractionMode, scene::GameScene};

/// The editor's Focus fits a spawn's one-metre node to the view. This far back, its reach fits instead.
const FOCUS_DISTANCE_M: f32 = 5000.0;
const RADAR_HEIGHTS_M: [f64; 7] = [30.0, 60.0, 100.0, 200.0, 500.0, 1500.0, 5000.0];

/// A button that is held down in the view.
struct HeldButton {
    button: MouseButton,
    drag: Drag,
    /// It has been more than a click, even if it has come back.
    has_moved: bool,
    /// On the map, with the left button and no tool.
    gesture: Option<Gesture>,
    selected: Vec<NodeId>,
}

pub struct SceneView {
    canvas: Handle<Canvas>,
    toolbar: WordList<Intent>,
    pub map: MapView,
    /// The designer has chosen the map. A scene that is no mission is in 3D all the same.
    pub wants_map: bool,
    press: Option<HeldButton>,
    /// What the placing mode places.
    tool: Tool,
    /// Nodes whose marks were clicked in 3D. They are selected after the editor's own picking has had its turn.
    clicked: Option<Vec<NodeId>>,
    /// The editor has just picked something, which may be only a part of a prefab.
    picked: bool,
    focusing: bool,
    /// As the view was last drawn.
    pub projector: Option<Projector>,
    labels: Vec<LabelBox>,
    /// The camera's place is known a frame late, so the picture needs one more to catch up.
    pub is_moving: bool,
}

fn in_mode(editor: &Editor, mode: Uuid) -> bool {
    editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(mode)
}

fn put_tool_down(editor: &Editor) {
    editor.message_sender.send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
}

impl SceneView {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let (map, toolbar) = (MapView::new(ctx), WordList::new(ctx, "View tools", Vec::new()));
        ctx[toolbar.widget]
            .set_horizontal_alignment(HorizontalAlignment::Left)
            .set_vertical_alignment(VerticalAlignment::Top);
        let canvas =
            Canvas::build(WidgetBuilder::new().with_name("Overlay").with_hit_test_visibility(false), ctx);
        for widget in [map.surface, canvas.to_base(), toolbar.widget] {
            ui.send(widget, WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()));
        }
        Self {
            canvas,
            toolbar,
            map,
            wants_map: false,
            press: None,
            tool: Tool::Flight(Team::Red, "fighter".into()),
            clicked: None,
            picked: false,
            focusing: false,
            projector: None,
            labels: Vec::new(),
            is_moving: false,
        }
    }

    pub fn take_up(&mut self, tool: Tool, editor: &Editor) {
        self.tool = tool;
        editor.message_sender.send(Message::SetInteractionMode(Placing::type_uuid()));
    }

    fn tool_in_hand(&self, editor: &Editor) -> Option<&Tool> {
        in_mode(editor, Placing::type_uuid()).then_some(&self.tool)
    }

    pub fn shows_map(&self) -> bool {
        self.projector.is_some_and(|projector| projector.is_overhead())
    }

    /// Backs away from what the editor is about to focus on, in a mission.
    pub fn stand_back(&mut self) {
        self.focusing = true;
    }

    /// The map's frame with `node` in its middle, unless that is in sight and `is_forced` is false.
    pub fn frame_showing(
        &self,
        node: NodeId,
        is_forced: bool,
        open: &OpenScene,
        view: &MissionView,
    ) -> Option<MapFrame> {
        let is_placed = arranging::is_placed(node, view) || view.has::<boresight::authoring::Route>(node);
        let (projector, centre) =
            (self.projector.filter(|_| self.shows_map())?, view.shown_at(node).filter(|_| is_placed)?);
        (is_forced || !projector.shows(projector.place(centre)?, -20.0))
            .then(|| MapFrame { centre, ..open.map_frame.unwrap_or(MapFrame::whole(projector.size, view)) })
    }

    /// The place on the ground under the pointer, if that is in the view.
    pub fn pointer(&self, view: &MissionView, editor: &Editor) -> Option<Vec3> {
        let ui = editor.engine.user_interfaces.first();
        let (place, projector) = (ui[self.canvas].screen_to_local(ui.cursor_position()), self.projector?);
        projector.ground_under(Some(place).filter(|place| projector.shows(*place, 0.0))?, view.ground)
    }

    fn toolbar_rows(&self, is_mission: bool) -> Vec<MissionRow> {
        let name =
            |height_m: Option<f64>| height_m.map_or("off".into(), |height_m| format!("at {height_m} m"));
        let cover = Intent::menu(move |_| {
            let heights = [None].into_iter().chain(RADAR_HEIGHTS_M.map(Some));
            let help = "Shades where Red's surface radars, or a selected one, see the player's aircraft at a height over the ground.";
            PopupMenu::new(
                help,
                heights.map(|height_m| WordRow::choice(name(height_m), Intent::RadarCover(height_m))),
            )
            .asking("", |text| {
                let height_m = text.parse().ok().filter(|height_m| (1.0..=30_000.0).contains(height_m));
                Ok(Intent::RadarCover(Some(
                    height_m.ok_or("Type a height from 1 to 30000 m, in digits alone.")?,
                )))
            })
        });
        let on_the_map = [
            Word::button("Whole map", PLAIN, Intent::WholeMap),
            Word::button("Ruler", PLAIN, Intent::TakeUp(Tool::Ruler)),
            Word::button(format!("Radar cover {}", name(self.map.radar.height_m)), PLAIN, cover),
        ];
        let switch = [
            Word::button(if self.shows_map() { "Show 3D" } else { "Show map" }, PLAIN, Intent::SwitchView),
            Word::plain("M", FAINT),
        ];
        Vec::from_iter(is_mission.then(|| {
            WordRow::of(switch.into_iter().chain(on_the_map.into_iter().filter(|_| self.shows_map())))
        }))
    }

    pub fn refresh(
        &mut self,
        mut open: Option<&mut OpenScene>,
        panels: &Panels,
        files: (&Library, &DataFolder),
        editor: &mut Editor,
    ) {
        let whole =
            std::mem::take(&mut self.picked).then(|| workspace::whole_of_selected_part(editor)).flatten();
        self.clicked
            .take()
            .or(whole.map(|node| vec![node]))
            .into_iter()
            .for_each(|nodes| workspace::select(editor, nodes));
        let size = editor.engine.user_interfaces.first()[editor.scene_viewer.frame()].actual_local_size();
        let mission = open
            .as_deref()
            .and_then(|open| Some((open, open.view(editor, files).filter(|view| view.mission().is_some())?)));
        let frame = mission
            .filter(|_| self.wants_map && size.min() > 1.0)
            .map(|(open, view)| open.map_frame.unwrap_or(MapFrame::whole(size, &view)));
        let (is_mission, projector) = (
            mission.is_some(),
            frame.map(|frame| Projector::overhead(frame, size)).or(Projector::of(editor)),
        );
        self.is_moving = self.focusing || std::mem::replace(&mut self.projector, projector) != projector;
        let mut picture = Picture::new(1.0);
        if let Some((open, projector)) = open.as_mut().zip(projector) {
            self.refresh_scene(open, &projector, files, editor);
            if let Some(brush) = sculpt::brush_outline(editor) {
                let draped = brush
                    .into_iter()
                    .map(|point| point - Vec3::y() * open.ground.or_sea().clearance_m(point));
                projector.line(draped, 2.0, ACCENT, &mut picture);
            }
            if let Some(view) = open.view(editor, files) {
                if projector.is_overhead() {
                    self.map.refresh(
                        &open.ground.ground,
                        &view,
                        &projector,
                        editor.engine.user_interfaces.first(),
                    );
                }
                self.labels = self.draw(view, panels, editor, &projector, &mut picture);
            }
        }
        let ui = editor.engine.user_interfaces.first_mut();
        if ui[self.map.surface].visibility() != frame.is_some() {
            ui.send(self.map.surface, WidgetMessage::Visibility(frame.is_some()));
        }
        self.toolbar.show(self.toolbar_rows(is_mission), ui);
        ui[self.canvas].show(picture);
    }

    /// Keeps the editor's camera and the groups' models in step. Nothing is drawn in 3D behind the map.
    fn refresh_scene(
        &mut self,
        open: &mut OpenScene,
        projector: &Projector,
        (library, data): (&Library, &DataFolder),
        editor: &mut Editor,
    ) -> Option<()> {
        if let Ok(ground) = &*open.ground.ground {
            viewport::hold_dragged_prefab(
                crate::editing::flights::FLIGHT_HEIGHT_M,
                ground,
                projector,
                editor,
            );
        }
        let (selected, graph) = (workspace::selected(editor), &workspace::scene(editor)?.graph);
        let is_flight_selected = open.seats.iter().any(|seat| selected.contains(&seat.node));
        // The editor's own Focus suits what has a size.
        let has_mesh = |node: &NodeId| {
            graph.is_valid_handle(*node) && graph.traverse_iter(*node).any(|(_, part)| part.is_mesh())
        };
        let is_scenery_selected = !is_flight_selected && selected.iter().any(has_mesh);
        let editing = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()?;
        if std::mem::take(&mut self.focusing) && !open.seats.is_empty() && !is_scenery_selected {
            editing.camera_controller.z_offset =
                -FOCUS_DISTANCE_M * if is_flight_selected { 1.0 } else { 0.15 };
        }
        let scene = &mut editor.engine.scenes[editing.scene];
        scene.graph[editing.camera_controller.camera].set_enabled(!projector.is_overhead());
        open.models.refresh(&open.seats, scene, projector, library, data, &editor.engine.resource_manager);
        open.models.link_to(open.content.renderer, &mut scene.graph);
        Some(())
    }

    fn local(&self, position: Point, editor: &Editor) -> Point {
        editor.engine.user_interfaces.first()[self.canvas].screen_to_local(position)
    }
}
