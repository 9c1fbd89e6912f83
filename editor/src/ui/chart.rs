use crate::ui::{FAINT, PLAIN};
use boresight::authoring::{Picture, Point};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};
use std::ops::Range;

const PAPER: Color = Color::opaque(24, 28, 34);
const GRID: Color = Color::opaque(52, 58, 68);

/// A pair of axes on a picture.
#[derive(Clone, Debug)]
pub struct Chart {
    corner: Point,
    size: Point,
    pub x: Range<f64>,
    pub y: Range<f64>,
}

/// A round step that divides `range` into about five.
fn step_of(range: &Range<f64>) -> f64 {
    let rough = (range.end - range.start) / 5.0;
    let power = 10f64.powf(rough.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|step| step * power * 1.3 >= rough).unwrap_or(10.0)
}

/// The round range that holds zero and all of `values`, with some room.
pub fn range_for(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) = values.fold((0.0f64, 0.0f64), |(low, high), value| (low.min(value), high.max(value)));
    let range = low * 1.1..if high > low { high * 1.1 } else { 1.0 };
    let step = step_of(&range);
    (range.start / step).floor() * step..(range.end / step).ceil() * step
}

impl Chart {
    /// Axes that fill the box at `corner`, with room for their numbers.
    pub fn new(corner: Point, size: Point, x: Range<f64>, y: Range<f64>) -> Self {
        Self {
            corner: corner + Point::new(42.0, 24.0),
            size: (size - Point::new(58.0, 46.0)).sup(&Point::repeat(1.0)),
            x,
            y,
        }
    }

    pub fn place(&self, (x, y): (f64, f64)) -> Point {
        let share =
            |value: f64, range: &Range<f64>| ((value - range.start) / (range.end - range.start)) as f32;
        self.corner + Point::new(share(x, &self.x), 1.0 - share(y, &self.y)).component_mul(&self.size)
    }

    pub fn value_at(&self, place: Point) -> (f64, f64) {
        let share = (place - self.corner).component_div(&self.size).cast::<f64>();
        (
            self.x.start + share.x * (self.x.end - self.x.start),
            self.y.end - share.y * (self.y.end - self.y.start),
        )
    }

    pub fn draw_axes(&self, title: &str, picture: &mut Picture) {
        picture.fill_box(self.corner, self.size, PAPER);
        picture.text(self.corner - Point::y() * 12.0, Left, 13.0, PLAIN, title);
        let ticks = |range: &Range<f64>| {
            let step = step_of(range);
            ((range.start / step - 1e-9).ceil() as i64..=(range.end / step + 1e-9).floor() as i64)
                .map(move |index| crate::ui::round_to_three_digits(index as f64 * step))
        };
        for x in ticks(&self.x) {
            let foot = self.place((x, self.y.start));
            picture.fill_box(Point::new(foot.x, self.corner.y), Point::new(1.0, self.size.y), GRID);
            picture.text(foot + Point::y() * 11.0, Center, 11.0, FAINT, x.to_string());
        }
        for y in ticks(&self.y) {
            let side = self.place((self.x.start, y));
            picture.fill_box(side, Point::new(self.size.x, 1.0), GRID);
            picture.text(side - Point::x() * 5.0, Right, 11.0, FAINT, y.to_string());
        }
    }

    pub fn draw_line(&self, points: &[(f64, f64)], width: f32, color: Color, picture: &mut Picture) {
        picture.line(&Vec::from_iter(points.iter().map(|point| self.place(*point))), width, color);
    }

    /// The place for line `row` of a legend, whose text ends at the right edge.
    pub fn legend_place(&self, row: usize) -> Point {
        self.corner + Point::new(self.size.x - 8.0, 12.0 + 15.0 * row as f32)
    }
}
