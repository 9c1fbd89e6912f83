use super::Projector;
use crate::{editing::Stroke, workspace};
use boresight::authoring::{Ground, Plane, Point, Vec3};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, type_traits::prelude::*},
    engine::Engine,
};
use fyrox_ui::{BuildContext, button::Button};
use fyroxed_base::{
    Editor,
    interaction::InteractionMode,
    scene::{Selection, controller::SceneController},
    settings::Settings,
};

/// A shorter drag is a click.
const LEAST_DRAG_PX: f32 = 6.0;

/// The editor's mode while something is being placed. It keeps the stock tools off the mouse.
#[derive(Default, TypeUuidProvider)]
#[type_uuid(id = "e4b81f06-7a3c-4d95-b2e8-19c5a0d7f363")]
pub struct Placing;

/// A button, held down in the scene view.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub from: Point,
    pub to: Point,
}

impl Drag {
    pub fn is_click(&self) -> bool {
        (self.to - self.from).norm() < LEAST_DRAG_PX
    }

    /// It on the ground. Past the horizon, its end is level with its start.
    pub fn stroke(&self, ground: &Ground, projector: &Projector) -> Option<Stroke> {
        let from = projector.ground_under(self.from, ground)?;
        let to = projector.ground_under(self.to, ground).or(projector.level_under(self.to, from.y));
        Some(Stroke { from, to: to.filter(|_| !self.is_click()) })
    }
}

/// Keeps a prefab that is being dragged in on the real ground under the cursor, or `height_m` above
/// it if it is an aircraft. The editor would leave it at sea level.
pub fn hold_dragged_prefab(
    height_m: f64,
    ground: &Ground,
    projector: &Projector,
    editor: &mut Editor,
) -> Option<()> {
    let (ui, scene) = (editor.engine.user_interfaces.first(), workspace::game_scene(editor)?);
    let (scene, dragged) = (scene.scene, scene.preview_instance.as_ref()?.instance);
    let foot = projector
        .ground_under(ui[editor.scene_viewer.frame()].screen_to_local(ui.cursor_position()), ground)?;
    let node = &mut editor.engine.scenes[scene].graph[dragged];
    let lift_m = if node.has_script::<Plane>() { height_m } else { 0.0 };
    node.set_position((foot + Vec3::y() * lift_m).cast());
    Some(())
}

impl InteractionMode for Placing {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn make_button(&mut self, ctx: &mut BuildContext, _: bool) -> Handle<Button> {
        let button = crate::ui::button(ctx, "+", "Place another of whatever was placed last");
        ctx[button].set_width(26.0);
        button
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
