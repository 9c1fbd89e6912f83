use crate::ui::{ACCENT, Chart, PLAIN, Widget, range_for, round_to_three_digits};
use boresight::authoring::{Canvas, Curve, Picture, Point};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UserInterface,
    core::pool::Handle,
    message::{MouseButton, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
};
use std::ops::RangeInclusive;

const HEIGHT: f32 = 170.0;
const GRAB_PX: f32 = 10.0;

/// A curve whose points are dragged. A click elsewhere adds one, and a right click removes one.
pub struct CurveEditor {
    canvas: Handle<Canvas>,
    curve: Curve,
    y_range: RangeInclusive<f64>,
    /// The point being dragged, on axes that hold still meanwhile.
    dragging: Option<(usize, Chart)>,
    drawn_at: Option<Point>,
}

impl CurveEditor {
    pub fn new(ctx: &mut BuildContext, name: &str, curve: Curve, y_range: RangeInclusive<f64>) -> Self {
        let canvas = Canvas::build(WidgetBuilder::new().with_name(name).with_height(HEIGHT), ctx);
        Self { canvas, curve, y_range, dragging: None, drawn_at: None }
    }

    pub fn widget(&self) -> Widget {
        self.canvas.to_base()
    }

    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    pub fn set(&mut self, curve: Curve) {
        if curve != self.curve {
            (self.curve, self.dragging, self.drawn_at) = (curve, None, None);
        }
    }

    fn chart(&self, ui: &UserInterface) -> Chart {
        let points = || self.curve.0.iter();
        let (x, y) = (range_for(points().map(|point| point.0)), range_for(points().map(|point| point.1)));
        let fitted = Chart::new(Point::zeros(), ui[self.canvas].actual_local_size(), x, y);
        self.dragging.as_ref().map_or(fitted, |(_, chart)| chart.clone())
    }

    /// Whether `message` is the user changing the curve.
    pub fn changed(&mut self, message: &UiMessage, ui: &mut UserInterface) -> bool {
        let Some(event) = message.data().filter(|_| message.destination() == self.canvas) else {
            return false;
        };
        let (before, chart) = (self.curve.clone(), self.chart(ui));
        let points = &mut self.curve.0;
        match *event {
            WidgetMessage::MouseDown { pos, button } => {
                let place = ui[self.canvas].screen_to_local(pos);
                let distance = |index: &usize| (chart.place(points[*index]) - place).norm();
                let grabbed = (0..points.len())
                    .filter(|index| distance(index) < GRAB_PX)
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)));
                let x = round_to_three_digits(chart.value_at(place).0);
                match (button, grabbed) {
                    (MouseButton::Right, Some(index)) if points.len() > 1 => _ = points.remove(index),
                    (MouseButton::Left, Some(index)) => self.dragging = Some((index, chart)),
                    (MouseButton::Left, None)
                        if chart.x.contains(&x) && points.iter().all(|point| point.0 != x) =>
                    {
                        let index = points.partition_point(|point| point.0 < x);
                        points.insert(index, (x, round_to_three_digits(before.at(x))));
                        self.dragging = Some((index, chart));
                    }
                    _ => {}
                }
                if self.dragging.is_some() {
                    ui.capture_mouse(self.canvas);
                }
            }
            WidgetMessage::MouseMove { pos, .. } => self.drag_to(ui[self.canvas].screen_to_local(pos)),
            WidgetMessage::MouseUp { .. } if self.dragging.take().is_some() => ui.release_mouse_capture(),
            _ => return false,
        }
        self.drawn_at = None;
        self.curve != before
    }

    fn drag_to(&mut self, place: Point) {
        let Some((index, chart)) = &self.dragging else { return };
        // To the power of ten under a hundredth of the axis, which a mouse can just hit.
        let snapped = |value: f64, axis: &std::ops::Range<f64>| {
            let step = 10f64.powf(((axis.end - axis.start) / 100.0).log10().floor());
            round_to_three_digits((value / step).round() * step) + 0.0
        };
        let (x, y) = chart.value_at(place);
        let (x, points) = (snapped(x, &chart.x), &mut self.curve.0);
        let keeps_order = points[..*index].last().is_none_or(|point| point.0 < x)
            && points.get(index + 1).is_none_or(|point| x < point.0);
        let y = snapped(y, &chart.y).clamp(*self.y_range.start(), *self.y_range.end());
        points[*index] = (if keeps_order { x } else { points[*index].0 }, y);
    }

    /// Draws it again if it or its size has changed.
    pub fn refresh(&mut self, ui: &mut UserInterface) {
        let size = ui[self.canvas].actual_local_size();
        if self.drawn_at.replace(size) == Some(size) {
            return;
        }
        let (chart, mut picture) = (self.chart(ui), Picture::new(1.0));
        chart.draw_axes("", &mut picture);
        chart.draw_line(&self.curve.0, 1.8, ACCENT, &mut picture);
        self.curve.0.iter().for_each(|point| picture.circle(chart.place(*point), 2.5, 3.5, PLAIN));
        let note = self
            .dragging
            .as_ref()
            .map_or("Drag a point. Click adds one, right click removes one.".into(), |(index, _)| {
                format!("{:?}", self.curve.0[*index])
            });
        picture.text(Point::new(size.x - 16.0, 12.0), HorizontalAlignment::Right, 11.0, PLAIN, note);
        ui[self.canvas].show(picture);
    }
}
