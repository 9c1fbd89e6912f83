use crate::ui::{self, DropDown, Widget};
use boresight::authoring::{Vec3, heading_deg};
use fyrox_ui::{BuildContext, UserInterface, check_box::CheckBox, core::pool::Handle, message::UiMessage};

/// A camera that shows a whole map is too high to fly at, unless the player starts higher anyway.
const HIGHEST_M: f64 = 4000.0;
/// Each costs the editor time in every frame. `--fire` takes any.
const MOST_OFFERED: usize = 200;
const NO_TRIGGER: &str = "(no trigger)";

/// How Play skips to a late part of a mission.
pub struct HeadStartForm {
    pub widget: Widget,
    at_camera: Handle<CheckBox>,
    trigger: DropDown,
}

impl HeadStartForm {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let (at_camera, trigger) = (
            ui::check_box(ctx, "Start at camera"),
            DropDown::new(ctx, "Fire at start", vec![NO_TRIGGER.into()], ""),
        );
        let rows = [
            ui::captioned(ctx, "At camera", 84.0, at_camera.to_base()),
            ui::captioned(ctx, "Firing", 84.0, trigger.widget()),
        ];
        Self { widget: ui::stack(ctx, rows), at_camera, trigger }
    }

    pub fn handle(&mut self, message: &UiMessage) {
        self.trigger.changed(message);
    }

    pub fn refresh(&mut self, triggers: &[String], ui: &mut UserInterface) {
        let names = Vec::from_iter(
            [NO_TRIGGER.into()].into_iter().chain(triggers.iter().take(MOST_OFFERED).cloned()),
        );
        if !self.trigger.offers(&names) {
            self.trigger.offer(names, ui);
        }
    }

    /// The game's arguments for it, with the camera at a place and looking along a direction.
    pub fn arguments(
        &self,
        camera: Option<(Vec3, Vec3)>,
        own_height_m: f64,
        ui: &UserInterface,
    ) -> Vec<String> {
        let camera = camera.filter(|_| *ui[self.at_camera].checked == Some(true));
        let ceiling_m = own_height_m.max(HIGHEST_M);
        let place = camera.map(|(at, way)| {
            format!("--start-at={:.0},{:.0},{:.0},{:.0}", at.x, at.y.min(ceiling_m), at.z, heading_deg(way))
        });
        place
            .into_iter()
            .chain((self.trigger.index() > 0).then(|| format!("--fire={}", self.trigger.name())))
            .collect()
    }
}
