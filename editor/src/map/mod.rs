//! The mission from straight above, with north at the top.

mod background;
mod gestures;
mod radar_cover;
mod rulers;
mod symbols;

pub use gestures::Gesture;
pub use rulers::{draw_ruler, draw_scale};
pub use symbols::{draw_reaches, draw_symbols};

use crate::{editing::MissionView, ui::Widget, viewport::Projector};
use background::Background;
use boresight::authoring::{Ground, Point, Problem, Vec3};
use fyrox_ui::{
    BuildContext, Thickness, UserInterface,
    border::BorderBuilder,
    core::pool::Handle,
    image::{Image, ImageBuilder, ImageMessage},
    widget::WidgetBuilder,
};
use radar_cover::RadarCover;
use std::sync::Arc;

const ZOOM_PER_NOTCH: f64 = 0.8;
const METRES_PER_PIXEL: (f64, f64) = (1.0, 5000.0);
/// The whole map is shown with this much to spare.
const MARGIN: f64 = 1.1;

/// What the map shows: the place in its middle, and the length of a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapFrame {
    pub centre: Vec3,
    pub pixel_m: f64,
}

impl MapFrame {
    pub fn whole(size: Point, view: &MissionView) -> Self {
        let (centre, radius_m) = view.mission().map_or((Vec3::zeros(), 15_000.0), |(node, mission)| {
            (view.position(node), mission.boundary_radius_m)
        });
        let pixel_m = MARGIN * f64::from(2.0 * radius_m / size.min().max(1.0));
        Self { centre, pixel_m: pixel_m.clamp(METRES_PER_PIXEL.0, METRES_PER_PIXEL.1) }
    }

    /// Moves the picture by some pixels.
    pub fn pan(&mut self, by: Point) {
        self.centre += Vec3::new(by.x.into(), 0.0, by.y.into()) * self.pixel_m;
    }

    /// What is `offset` from the middle stays there.
    pub fn zoom(&mut self, notches: f32, offset: Point) {
        self.pan(-offset);
        self.pixel_m = (self.pixel_m * ZOOM_PER_NOTCH.powf(notches.into()))
            .clamp(METRES_PER_PIXEL.0, METRES_PER_PIXEL.1);
        self.pan(offset);
    }
}

/// The map's ground, on a widget that covers the editor's scene view and takes the mouse.
pub struct MapView {
    pub surface: Widget,
    image: Handle<Image>,
    pub radar: RadarCover,
    background: Background,
}

impl MapView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let image = ImageBuilder::new(WidgetBuilder::new().with_hit_test_visibility(false))
            .with_sync_with_texture_size(false)
            .with_keep_aspect_ratio(false)
            .build(ctx);
        let surface = BorderBuilder::new(
            WidgetBuilder::new().with_name("Map view").with_visibility(false).with_child(image),
        );
        let surface = surface.with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base();
        Self { surface, image, radar: RadarCover::default(), background: Background::default() }
    }

    /// Draws the ground again if it, the radars' cover or the frame has changed.
    pub fn refresh(
        &mut self,
        ground: &Arc<Result<Ground, Problem>>,
        view: &MissionView,
        projector: &Projector,
        ui: &UserInterface,
    ) {
        self.radar.refresh(ground, view);
        let density = ui[self.surface].screen_bounds().w() / projector.size.x;
        if let Some(texture) =
            self.background.redrawn(ground, view.ground, self.radar.grid(), projector, density)
        {
            ui.send(self.image, ImageMessage::Texture(Some(texture)));
        }
    }

    /// The height between two contours, in metres.
    pub fn contour_m(&self) -> f64 {
        self.background.contour_m
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up_east_is_right_and_a_zoom_keeps_what_is_under_the_pointer() {
        let (mut frame, size) =
            (MapFrame { centre: Vec3::new(500.0, 0.0, -300.0), pixel_m: 10.0 }, Point::new(800.0, 600.0));
        let north_east = frame.centre
            + boresight::authoring::on_heading(0.0) * 1000.0
            + boresight::authoring::on_heading(90.0) * 2000.0;
        let place = |frame| Projector::overhead(frame, size).place(north_east).unwrap();
        assert!((place(frame) - Point::new(600.0, 200.0)).norm() < 0.01);
        frame.zoom(3.0, Point::new(200.0, -100.0));
        assert!((place(frame) - Point::new(600.0, 200.0)).norm() < 0.01 && frame.pixel_m < 6.0);
    }
}
