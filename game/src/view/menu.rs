use super::{
    canvas::{Picture, Point},
    palette::{CAUTION, PANEL, TEXT, TEXT_FAINT},
};
use crate::input::key_list;
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Left, Right};

const MARGIN: f32 = 56.0;
const WIDTH: f32 = 480.0;
const ROW: Point = Point::new(WIDTH - 2.0 * MARGIN + 32.0, 44.0);
const FIRST_ROW: Point = Point::new(MARGIN - 16.0, 330.0);
const ROWS_SHOWN: usize = 7;

/// A heading, some words and a list to choose from, down the left of the screen.
pub struct Menu<T> {
    pub heading: String,
    pub color: Color,
    pub text: String,
    items: Vec<(String, T)>,
    selected: usize,
    scrolled: usize,
}

impl<T: Clone> Menu<T> {
    pub fn new(
        heading: impl Into<String>,
        color: Color,
        text: impl Into<String>,
        items: Vec<(String, T)>,
    ) -> Self {
        Self { heading: heading.into(), color, text: text.into(), items, selected: 0, scrolled: 0 }
    }

    /// Moves the selection down by `rows`, going round at the ends.
    pub fn step(&mut self, rows: isize) {
        self.selected = (self.selected as isize + rows).rem_euclid(self.items.len() as isize) as usize;
        self.scrolled = self.scrolled.clamp((self.selected + 1).saturating_sub(ROWS_SHOWN), self.selected);
    }

    /// Selects the item under the cursor, and says whether there is one.
    pub fn hover(&mut self, cursor: Point) -> bool {
        let place = (cursor - FIRST_ROW).component_div(&ROW);
        let index = self.scrolled + place.y as usize;
        let over = place.min() >= 0.0
            && place.x < 1.0
            && (place.y as usize) < ROWS_SHOWN
            && index < self.items.len();
        if over {
            self.selected = index;
        }
        over
    }

    pub fn choice(&self) -> T {
        self.items[self.selected].1.clone()
    }

    pub fn draw(&self, size: Point, picture: &mut Picture) {
        picture.fill_box(Point::zeros(), Point::new(WIDTH, size.y), PANEL);
        picture.text(Point::new(MARGIN, 120.0), Left, 42.0, self.color, &self.heading);
        picture.fill_box(Point::new(MARGIN, 156.0), Point::new(64.0, 4.0), CAUTION);
        picture.paragraph(Point::new(MARGIN, 180.0), WIDTH - 2.0 * MARGIN, 17.0, TEXT_FAINT, &self.text);
        for (row, (index, (label, _))) in
            self.items.iter().enumerate().skip(self.scrolled).take(ROWS_SHOWN).enumerate()
        {
            let corner = FIRST_ROW + Point::y() * (ROW.y * row as f32);
            if index == self.selected {
                picture.fill_box(corner, ROW, TEXT.with_new_alpha(28));
                picture.fill_box(corner, Point::new(4.0, ROW.y), CAUTION);
            }
            picture.text(
                corner + Point::new(16.0, 0.5 * ROW.y),
                Left,
                22.0,
                if index == self.selected { CAUTION } else { TEXT },
                label,
            );
        }
    }
}

/// The list of controls, with its top right corner at `corner`.
pub fn draw_key_list(corner: Point, picture: &mut Picture) {
    const LINE: f32 = 21.0;
    let size = Point::new(290.0, LINE * key_list().len() as f32 + 20.0);
    picture.fill_box(corner - Point::x() * size.x, size, PANEL.with_new_alpha(170));
    for (row, (action, keys)) in key_list().into_iter().enumerate() {
        let y = 20.0 + LINE * row as f32;
        picture.text(corner + Point::new(14.0 - size.x, y), Left, 13.0, TEXT_FAINT, action);
        picture.text(corner + Point::new(-14.0, y), Right, 13.0, TEXT, keys);
    }
}
