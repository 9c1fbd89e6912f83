//! The square of an imported height map that is to be the mission's map. A whole tile is often far too large.

use crate::ui::{self, ACCENT, Slider, Widget};
use boresight::authoring::{Canvas, Picture, Point};
use boresight_sim::generate::HeightMap;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UserInterface,
    core::{color::Color, pool::Handle},
    message::{ButtonState, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
};

/// A click on a whole map takes a part of this size, or half of the map if that is less.
const USUAL_KM: f64 = 40.0;
const LEAST_KM: f64 = 2.0;

pub struct MapPart {
    pub row: Widget,
    /// It lies over the picture of the whole.
    pub canvas: Handle<Canvas>,
    /// At 0 the whole is taken.
    side_km: Slider,
    /// From 0 to 1, across and down the picture.
    middle: [f64; 2],
    whole_km: std::cell::Cell<f64>,
}

impl MapPart {
    pub fn new(ctx: &mut BuildContext, caption_width: f32) -> Self {
        let side_km = Slider::new(ctx, "Part (km)", 0.0..=120.0, true, 0.0).linear(true);
        let row = ui::captioned(ctx, "Part (km)", caption_width, side_km.widget);
        Self {
            row,
            canvas: Canvas::build(WidgetBuilder::new().with_name("Map part"), ctx),
            side_km,
            middle: [0.5; 2],
            whole_km: Default::default(),
        }
    }

    /// Starts again from the whole, and shows itself only if `is_offered`.
    pub fn offer(&mut self, is_offered: bool, ui: &UserInterface) {
        self.side_km.set(0.0, ui);
        [self.row, self.canvas.to_base()]
            .into_iter()
            .for_each(|widget| ui.send(widget, WidgetMessage::Visibility(is_offered)));
    }

    pub fn changed(&mut self, message: &UiMessage, ui: &UserInterface) -> bool {
        let position = match message.data().filter(|_| message.destination() == self.canvas) {
            Some(&WidgetMessage::MouseDown { pos, .. }) => pos,
            Some(&WidgetMessage::MouseMove { pos, state }) if state.left == ButtonState::Pressed => pos,
            _ => return self.side_km.changed(message, ui),
        };
        self.middle = ui[self.canvas]
            .screen_to_local(position)
            .component_div(&ui[self.canvas].actual_local_size())
            .cast()
            .into();
        if self.side_km.value() == 0.0 {
            self.side_km.set(USUAL_KM.min((0.5 * self.whole_km.get()).round()), ui);
        }
        true
    }

    fn share(&self, whole_m: f32) -> Option<f64> {
        (self.side_km.value() > 0.0).then(|| 1000.0 * self.side_km.value().max(LEAST_KM) / f64::from(whole_m))
    }

    /// The part of a `map` that is `whole_m` long, and its side in metres. `None` if the whole is taken.
    pub fn of(&self, map: &HeightMap, whole_m: f32) -> Option<(HeightMap, f32)> {
        let share = self.share(whole_m)?;
        Some((map.part(share, self.middle), whole_m * map.part_square(share, self.middle).1 as f32))
    }

    /// Draws the square, and gives the side of what is taken in metres.
    pub fn draw(&self, map: Option<&HeightMap>, whole_m: f32, ui: &mut UserInterface) -> f32 {
        self.whole_km.set(f64::from(whole_m) / 1000.0);
        let (mut picture, size) = (Picture::new(1.0), ui[ui[self.canvas].parent()].actual_local_size());
        // Only what is drawn takes a click.
        picture.fill_box(Point::zeros(), size, Color::TRANSPARENT);
        let square = map.zip(self.share(whole_m)).map(|(map, share)| map.part_square(share, self.middle));
        match square {
            Some((corner, side)) => picture.frame(
                Point::new(corner[0] as f32, corner[1] as f32).component_mul(&size),
                size * side as f32,
                2.0,
                ACCENT,
            ),
            None => picture.text(
                Point::new(0.5 * size.x, 14.0),
                HorizontalAlignment::Center,
                14.0,
                ACCENT,
                "Click to take only a part",
            ),
        }
        ui[self.canvas].show(picture);
        whole_m * square.map_or(1.0, |(_, side)| side as f32)
    }
}
