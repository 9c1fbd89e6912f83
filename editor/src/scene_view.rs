//! The picture laid over the editor's scene view, and the mouse in it.

use crate::{
    open_scene::OpenScene,
    panels::Panels,
    sculpt,
    ui::ACCENT,
    viewport::{self, Drag, Hand, Labels, Placing, Projector, StoryMarks, Tool},
    workspace,
};
use boresight::authoring::{
    Canvas, DataFolder, Library, Mission, Picture, Point, Seat, Vec3, nodes_with, team_color,
};
use fyrox::{
    core::{TypeUuidProvider, color::Color, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_ui::{
    HorizontalAlignment,
    message::{KeyCode, MouseButton, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{
    Editor, Message,
    interaction::{move_mode::MoveInteractionMode, terrain::TerrainInteractionMode},
    scene::GameScene,
};

/// The editor's Focus fits a spawn's one-metre node to the view. This far back, its reach fits instead.
const FOCUS_DISTANCE_M: f32 = 5000.0;

pub struct SceneView {
    canvas: Handle<Canvas>,
    drag: Option<Drag>,
    /// Nodes whose marks were clicked. They are selected after the editor's own picking has had its turn.
    clicked: Option<Vec<Handle<Node>>>,
    /// What was selected when the button went down.
    selected: Vec<Handle<Node>>,
    /// What the placing mode places.
    tool: Tool,
    /// The editor has just picked something, which may be only a part of a prefab.
    picked: bool,
    focusing: bool,
    projector: Option<Projector>,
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
        let canvas = Canvas::build(
            WidgetBuilder::new().with_name("Overlay").with_hit_test_visibility(false),
            &mut ui.build_ctx(),
        );
        ui.send(canvas, WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()));
        Self {
            canvas,
            drag: None,
            clicked: None,
            selected: Vec::new(),
            tool: Tool::default(),
            picked: false,
            focusing: false,
            projector: None,
            is_moving: false,
        }
    }

    pub fn take_up(&mut self, tool: Tool, editor: &Editor) {
        self.tool = tool;
        editor.message_sender.send(Message::SetInteractionMode(Placing::type_uuid()));
    }

    /// Backs away from what the editor is about to focus on, in a mission.
    pub fn stand_back(&mut self) {
        self.focusing = true;
    }

    pub fn handle(&mut self, message: &UiMessage, open: &OpenScene, panels: &Panels, editor: &mut Editor) {
        if matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Escape)))
            && in_mode(editor, Placing::type_uuid())
        {
            put_tool_down(editor);
        }
        let frame = editor.scene_viewer.frame();
        let local = |pos| editor.engine.user_interfaces.first()[frame].screen_to_local(pos);
        match message.data().filter(|_| message.destination() == frame) {
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => {
                (self.drag, self.selected) =
                    (Some(Drag { from: local(pos), to: local(pos) }), workspace::selected(editor).into())
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) => {
                self.drag.iter_mut().for_each(|drag| drag.to = local(pos))
            }
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) => {
                _ = self.release(open, panels, editor)
            }
            _ => {}
        }
    }

    fn release(&mut self, open: &OpenScene, panels: &Panels, editor: &mut Editor) -> Option<()> {
        let (drag, projector) = (self.drag.take()?, &Projector::of(editor)?);
        let (graph, ground) = (&workspace::scene(editor)?.graph, open.ground.or_sea());
        if in_mode(editor, Placing::type_uuid()) {
            (self.tool == Tool::Obstacle || nodes_with::<Mission>(graph).next().is_some()).then_some(())?;
            match self.tool.apply(&Hand { drag, ground, projector, panels }, editor)? {
                Some(tool) => self.tool = tool,
                None => put_tool_down(editor),
            }
        } else if drag.is_click() && !in_mode(editor, TerrainInteractionMode::type_uuid()) {
            let marks = StoryMarks {
                graph,
                seats: &open.seats,
                leaders: &open.leaders,
                selected: &[],
                ground,
                projector,
            };
            // The editor's own picking will have emptied the selection by the time that this one is made.
            let is_adding = editor.engine.user_interfaces.first().keyboard_modifiers().control;
            let kept = self.selected.iter().copied().filter(|_| is_adding);
            self.clicked = marks
                .plate_under(drag.to)
                .or(viewport::node_under(drag.to, marks.places(), projector))
                .map(|node| kept.filter(|other| *other != node).chain([node]).collect());
            self.picked = self.clicked.is_none();
        }
        Some(())
    }

    pub fn refresh(
        &mut self,
        open: Option<&mut OpenScene>,
        panels: &Panels,
        library: &Library,
        data: &DataFolder,
        editor: &mut Editor,
    ) {
        let whole =
            std::mem::take(&mut self.picked).then(|| workspace::whole_of_selected_part(editor)).flatten();
        self.clicked
            .take()
            .or(whole.map(|node| vec![node]))
            .into_iter()
            .for_each(|nodes| workspace::select(editor, nodes));
        let mut picture = Picture::new(1.0);
        let projector = Projector::of(editor);
        self.is_moving = self.focusing || std::mem::replace(&mut self.projector, projector) != projector;
        if let (Some(open), Some(projector)) = (open, projector) {
            if let Ok(ground) = &*open.ground.ground {
                viewport::hold_dragged_prefab(panels.flight.height_m(), ground, &projector, editor);
            }
            let is_flight_selected =
                open.seats.iter().any(|seat| workspace::selected(editor).contains(&seat.node));
            // The editor's own Focus suits what has a size.
            let is_scenery_selected = workspace::scene(editor).is_some_and(|scene| {
                let nodes =
                    workspace::selected(editor).iter().filter(|node| scene.graph.is_valid_handle(**node));
                !is_flight_selected
                    && nodes.flat_map(|node| scene.graph.traverse_iter(*node)).any(|(_, node)| node.is_mesh())
            });
            if let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() {
                if std::mem::take(&mut self.focusing) && !open.seats.is_empty() && !is_scenery_selected {
                    scene.camera_controller.z_offset =
                        -FOCUS_DISTANCE_M * if is_flight_selected { 1.0 } else { 0.15 };
                }
                open.models.refresh(
                    &open.seats,
                    &mut editor.engine.scenes[scene.scene],
                    &projector,
                    library,
                    data,
                    &editor.engine.resource_manager,
                );
                open.models.link_to(open.content.renderer, &mut editor.engine.scenes[scene.scene].graph);
            }
            if let (Some(brush), Ok(ground)) = (sculpt::brush_outline(editor), &*open.ground.ground) {
                let draped = brush.into_iter().map(|point| point + Vec3::y() * -ground.clearance_m(point));
                projector.line(draped, 2.0, ACCENT, &mut picture);
            }
            self.draw(open, panels, library, editor, &projector, &mut picture);
        }
        editor.engine.user_interfaces.first_mut()[self.canvas].show(picture);
    }

    fn draw(
        &self,
        open: &OpenScene,
        panels: &Panels,
        library: &Library,
        editor: &Editor,
        projector: &Projector,
        picture: &mut Picture,
    ) {
        let Some(graph) = workspace::scene(editor).map(|scene| &scene.graph) else { return };
        let ui = editor.engine.user_interfaces.first();
        let ground = open.ground.or_sea();
        let Some((_, node, mission)) = nodes_with::<Mission>(graph).next() else { return };
        viewport::draw_boundary(
            node.global_position().cast(),
            mission.boundary_radius_m.into(),
            ground,
            projector,
            picture,
        );
        if let Some(tally) = panels.balance.shown() {
            viewport::draw_heat(tally, mission.boundary_radius_m.into(), ground, projector, picture);
        }
        if let Some((trace, seconds)) = panels.preview.shown(ui) {
            viewport::draw_trace(trace, seconds, panels.preview.shows_minds(ui), projector, picture);
        }
        StoryMarks {
            graph,
            seats: &open.seats,
            leaders: &open.leaders,
            selected: workspace::selected(editor),
            ground,
            projector,
        }
        .draw(picture);
        let flights = || open.seats.chunk_by(|one, other| one.node == other.node);
        let is_selected = |flight: &[Seat]| workspace::selected(editor).contains(&flight[0].node);
        if let Some(flight) = flights().find(|flight| is_selected(flight)) {
            viewport::draw_reach(&flight[0], library, projector, picture);
        }
        let mut labels = Labels::default();
        for flight in flights() {
            let leader = &flight[0];
            viewport::draw_heading(
                leader.position,
                leader.direction,
                team_color(leader.team),
                ground,
                projector,
                picture,
            );
            labels.add(graph[leader.node].name(), flight, is_selected(flight), ground, projector);
        }
        labels.draw(picture);
        if in_mode(editor, Placing::type_uuid()) {
            picture.fill_box(
                Point::zeros(),
                Point::new(projector.size.x, 30.0),
                Color::from_rgba(10, 16, 24, 200),
            );

            picture.text(
                Point::new(0.5 * projector.size.x, 15.0),
                HorizontalAlignment::Center,
                14.0,
                ACCENT,
                self.tool.hint(),
            );
            self.drag
                .into_iter()
                .for_each(|drag| _ = self.tool.draw(&Hand { drag, ground, projector, panels }, ui, picture));
        }
    }
}
