//! A heading, some words and a list to choose from, down the left of the screen.

use super::Choice;
use crate::{
    options::{Medal, Medals},
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, PANEL, TEXT, TEXT_FAINT},
    },
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

pub const WIDTH: f32 = 500.0;
const MARGIN: f32 = 48.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const ROW: Point = Point::new(INNER + 32.0, 36.0);
const LAST_ROW_ENDS: f32 = 606.0;
/// The middle of a value that has an arrow on each side, and how far off those are.
const DIAL: (f32, f32) = (WIDTH - MARGIN - 86.0, 80.0);

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Shown at the foot of the page while the row is selected.
    pub help: String,
    pub choice: Choice,
    /// A mission's, after its value.
    pub medals: Option<Medals>,
}

impl Row {
    pub fn new(label: impl ToString, choice: impl Into<Choice>) -> Self {
        Self {
            label: label.to_string(),
            value: String::new(),
            help: String::new(),
            choice: choice.into(),
            medals: None,
        }
    }

    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub heading: String,
    pub color: Color,
    pub text: String,
    pub rows: Vec<Row>,
}

/// Which row is selected, and which is the first in sight.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub selected: usize,
    scrolled: usize,
}

impl Page {
    pub fn new(
        heading: impl Into<String>,
        text: impl Into<String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        Self { heading: heading.into(), color: TEXT, text: text.into(), rows: rows.into_iter().collect() }
    }

    /// Long text is set smaller.
    fn text_size(&self) -> f32 {
        if self.text.chars().count() > 420 { 13.0 } else { 17.0 }
    }

    /// Rows start under the text.
    fn first_row(&self) -> Point {
        let letters_in_a_line = (1.8 * INNER / self.text_size()) as usize;
        let lines: usize = self.text.lines().map(|line| line.chars().count() / letters_in_a_line + 1).sum();
        Point::new(
            MARGIN - 16.0,
            (172.0 + 1.5 * self.text_size() * lines as f32).min(LAST_ROW_ENDS - 2.0 * ROW.y),
        )
    }

    fn rows_shown(&self) -> usize {
        ((LAST_ROW_ENDS - self.first_row().y) / ROW.y) as usize
    }

    /// Moves the selection down by `rows`, going round at the ends.
    pub fn step(&self, cursor: &mut Cursor, rows: isize) {
        cursor.selected = super::turned(cursor.selected, rows, self.rows.len());
        cursor.scrolled =
            cursor.scrolled.clamp((cursor.selected + 1).saturating_sub(self.rows_shown()), cursor.selected);
    }

    /// The middles of the arrows that scroll a long list up and down, where there is more that way.
    fn arrows(&self, cursor: Cursor) -> impl Iterator<Item = (Point, isize)> {
        let (top, shown) = (self.first_row() + Point::x() * (ROW.x + 18.0), self.rows_shown());
        let up = (cursor.scrolled > 0).then_some((top + Point::y() * (0.5 * ROW.y), -1));
        let down = (cursor.scrolled + shown < self.rows.len())
            .then_some((top + Point::y() * (ROW.y * (shown as f32 - 0.5)), 1));
        up.into_iter().chain(down)
    }

    /// Scrolls by a page if `place` is on an arrow. A pointer may be all that the player has.
    pub fn scroll_at(&self, cursor: &mut Cursor, place: Point) {
        let Some((_, way)) = self.arrows(*cursor).find(|(middle, _)| (place - middle).norm() < ROW.y) else {
            return;
        };
        let shown = self.rows_shown();
        cursor.scrolled =
            cursor.scrolled.saturating_add_signed(way * shown as isize).min(self.rows.len() - shown);
        cursor.selected = cursor.selected.clamp(cursor.scrolled, cursor.scrolled + shown - 1);
    }

    /// The row at `place`, and which way a click there turns its value.
    pub fn row_at(&self, cursor: Cursor, place: Point) -> Option<(usize, isize)> {
        let cell = (place - self.first_row()).component_div(&ROW);
        let index = cursor.scrolled + cell.y as usize;
        let over = cell.min() >= 0.0
            && cell.x < 1.0
            && (cell.y as usize) < self.rows_shown()
            && index < self.rows.len();
        over.then_some((index, if (place.x - DIAL.0 + DIAL.1).abs() < 0.5 * DIAL.1 { -1 } else { 1 }))
    }

    pub fn draw(&self, cursor: Cursor, hint: &str, size: Point, picture: &mut Picture) {
        picture.fill_box(Point::zeros(), Point::new(WIDTH, size.y), PANEL);
        picture.fitted(
            Point::new(MARGIN, 88.0),
            Left,
            INNER,
            if self.heading.len() > 13 { 28.0 } else { 42.0 },
            self.color,
            &self.heading,
        );
        picture.fill_box(Point::new(MARGIN, 124.0), Point::new(64.0, 4.0), CAUTION);
        picture.paragraph(Point::new(MARGIN, 146.0), INNER, self.text_size(), TEXT_FAINT, &self.text);
        for (line, (index, row)) in
            self.rows.iter().enumerate().skip(cursor.scrolled).take(self.rows_shown()).enumerate()
        {
            draw_row(
                row,
                self.first_row() + Point::y() * (ROW.y * line as f32),
                index == cursor.selected,
                picture,
            );
        }
        if self.rows.len() > self.rows_shown() {
            let row_height = ROW.y * self.rows_shown() as f32 / self.rows.len() as f32;
            let top = self.first_row() + Point::new(ROW.x + 3.0, row_height * cursor.scrolled as f32);
            picture.fill_box(top, Point::new(3.0, row_height * self.rows_shown() as f32), TEXT_FAINT);
        }
        for (middle, way) in self.arrows(cursor) {
            picture.fill(
                &[[-8.0, -6.0], [8.0, -6.0], [0.0, 7.0]]
                    .map(|corner| middle + Point::from(corner) * way as f32),
                CAUTION,
            );
        }
        if let Some(row) = self.rows.get(cursor.selected) {
            picture.paragraph(
                Point::new(MARGIN, LAST_ROW_ENDS + 8.0),
                INNER,
                14.0,
                TEXT,
                crate::view::text::shortened(&row.help, 150),
            );
        }
        picture.text(Point::new(MARGIN, size.y - 24.0), Left, 13.0, TEXT_FAINT, hint);
    }
}

/// A disc with its initial, or an empty place for one.
pub fn draw_medal(medal: Option<Medal>, middle: Point, radius: f32, picture: &mut Picture) {
    let Some(medal) = medal else { return picture.disc(middle, 0.3 * radius, TEXT.with_new_alpha(70)) };
    let metal = match medal {
        Medal::Bronze => Color::opaque(205, 134, 74),
        Medal::Silver => Color::opaque(205, 214, 224),
        Medal::Gold => Color::opaque(255, 212, 64),
    };
    picture.disc(middle, radius, metal);
    picture.circle(middle, radius, 1.0, metal);
    picture.plain_text(middle, Center, 1.35 * radius, PANEL.to_opaque(), &medal.to_string()[..1]);
}

fn draw_row(row: &Row, corner: Point, selected: bool, picture: &mut Picture) {
    let (color, y) = (if selected { CAUTION } else { TEXT }, corner.y + 0.5 * ROW.y);
    if selected {
        picture.fill_box(corner, ROW, TEXT.with_new_alpha(28));
        picture.fill_box(corner, Point::new(4.0, ROW.y), CAUTION);
    }
    picture.fitted(
        Point::new(MARGIN, y),
        Left,
        if row.value.is_empty() {
            INNER
        } else if row.medals.is_some() {
            250.0
        } else {
            220.0
        },
        20.0,
        color,
        &row.label,
    );
    let mut right = WIDTH - MARGIN;
    for medal in row.medals.iter().flat_map(|medals| medals.each()).rev() {
        draw_medal(medal, Point::new(right - 8.0, y), 9.0, picture);
        right -= 22.0;
    }
    if !row.choice.is_dial() {
        return picture.fitted(
            Point::new(right, y),
            Right,
            220.0,
            16.0,
            if selected { TEXT } else { TEXT_FAINT },
            &row.value,
        );
    }
    picture.fitted(Point::new(DIAL.0, y), Center, 2.0 * DIAL.1 - 16.0, 16.0, TEXT, &row.value);
    for side in [-1.0, 1.0] {
        let base = Point::new(DIAL.0 + side * DIAL.1, y);
        picture.fill(
            &[base - Point::y() * 6.0, base + Point::x() * (7.0 * side), base + Point::y() * 6.0],
            if selected { CAUTION } else { TEXT_FAINT },
        );
    }
}
