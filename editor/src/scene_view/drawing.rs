//! All that is drawn over the view, from the back to the front.

use super::SceneView;
use crate::{
    editing::{MissionView, Tool},
    map::{self, Gesture},
    panels::Panels,
    ui::ACCENT,
    viewport::{self, LabelBox, Labels, Marks, PLATE, Projector},
};
use boresight::authoring::{Picture, Point, team_color};
use fyrox_ui::{HorizontalAlignment::Center, message::MouseButton};
use fyroxed_base::Editor;

/// Of the toolbar's row, and of a tool's hint under that.
const ROW_PX: f32 = 25.0;

impl SceneView {
    /// Gives where the labels went.
    pub(super) fn draw(
        &self,
        view: MissionView,
        panels: &Panels,
        editor: &Editor,
        projector: &Projector,
        picture: &mut Picture,
    ) -> Vec<LabelBox> {
        let (ui, ground, marks) = (
            editor.engine.user_interfaces.first(),
            view.ground,
            Marks { view, projector, labels: &self.labels },
        );
        let mut labels = Labels::within(projector.size);
        labels.keep_clear(Point::zeros(), ui[self.toolbar.widget].actual_local_size());
        let Some((mission, rules)) = view.mission() else { return Vec::new() };
        let boundary_m = rules.boundary_radius_m.into();
        viewport::draw_boundary(view.position(mission), boundary_m, ground, projector, picture);
        if projector.is_overhead() {
            map::draw_reaches(&view, projector, picture);
        }
        if let Some(tally) = panels.balance.losses() {
            viewport::draw_heat(tally, boundary_m, ground, projector, picture);
        }
        if let Some((trace, seconds)) = panels.preview.shown(ui) {
            viewport::draw_trace(
                trace,
                seconds,
                panels.preview.shows_minds(ui),
                projector,
                &mut labels,
                picture,
            );
        }
        marks.draw(&mut labels, picture);
        let leaders = || view.seats.chunk_by(|one, other| one.node == other.node).map(|group| &group[0]);
        // A flight that is parked is not about to shoot or turn.
        if let Some(leader) = leaders().find(|leader| {
            view.selected == [leader.node] && (leader.surface || ground.clearance_m(leader.position) > 1.0)
        }) {
            viewport::draw_reach(leader, view.library, projector, &mut labels, picture);
        }
        if projector.is_overhead() {
            map::draw_symbols(&marks.obstacles(), &view, projector, picture);
            Gesture::draw_knobs(&view, projector, picture);
            map::draw_scale(
                self.map.contour_m(),
                self.pointer(&view, editor),
                projector,
                &mut labels,
                picture,
            );
        } else {
            leaders().for_each(|leader| {
                viewport::draw_heading(
                    leader.position,
                    leader.direction,
                    team_color(leader.team),
                    ground,
                    projector,
                    picture,
                )
            });
        }
        self.draw_press(&marks, editor, &mut labels, picture);
        labels.draw(picture)
    }

    fn draw_press(
        &self,
        marks: &Marks,
        editor: &Editor,
        labels: &mut Labels,
        picture: &mut Picture,
    ) -> Option<()> {
        let press = self.press.as_ref().filter(|press| press.button == MouseButton::Left);
        let Some(tool) = self.tool_in_hand(editor) else {
            return press?.gesture.as_ref()?.draw(press?.drag, marks, picture);
        };
        let (corner, size) = (Point::y() * ROW_PX, Point::new(marks.projector.size.x, ROW_PX));
        picture.fill_box(corner, size, PLATE);
        picture.text(corner + size * 0.5, Center, 13.0, ACCENT, tool.hint());
        labels.keep_clear(corner, size);
        let stroke = press?.drag.stroke(marks.view.ground, marks.projector)?;
        match tool {
            Tool::Ruler => map::draw_ruler(stroke, &marks.view, marks.projector, labels, picture),
            _ => viewport::draw_tool(tool, stroke, marks, labels, picture),
        }
    }
}
