//! Rows of words, each of which can be clicked.

use super::{FAINT, PLAIN, Widget, stack};
use fyrox_ui::{
    BuildContext, Orientation, Thickness, UserInterface,
    border::BorderBuilder,
    brush::Brush,
    core::color::Color,
    decorator::{DecoratorBuilder, DecoratorMessage},
    formatted_text::WrapMode,
    message::{MouseButton, UiMessage},
    text::TextBuilder,
    widget::{WidgetBuilder, WidgetMessage},
    wrap_panel::WrapPanelBuilder,
};

const ROW: Color = Color::opaque(36, 38, 43);
const HEADING: Color = Color::opaque(22, 23, 27);
const BUTTON: Color = Color::opaque(62, 67, 77);
const HOVERED: Color = Color::opaque(84, 92, 108);
const SELECTED: Color = Color::opaque(46, 84, 128);
const INDENT_PX: f32 = 12.0;
/// A longer text is a widget for each of its words, so that it can wrap.
const LONGEST_UNBROKEN: usize = 30;

/// Some text, and what a click on it means.
#[derive(Clone)]
pub struct Word<T> {
    pub text: String,
    pub color: Color,
    pub action: Option<T>,
}

impl<T> Word<T> {
    pub fn plain(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, action: None }
    }

    pub fn button(text: impl Into<String>, color: Color, action: T) -> Self {
        Self { action: Some(action), ..Self::plain(text, color) }
    }
}

#[derive(Clone)]
pub struct WordRow<T> {
    pub words: Vec<Word<T>>,
    /// A paragraph under the words.
    pub note: Option<(String, Color)>,
    pub indent: u8,
    /// What a click on the rest of the row means, and a right click anywhere on it.
    pub action: Option<T>,
    pub menu: Option<T>,
    pub is_selected: bool,
    pub is_heading: bool,
}

impl<T> WordRow<T> {
    pub fn of(words: impl IntoIterator<Item = Word<T>>) -> Self {
        Self {
            words: words.into_iter().collect(),
            note: None,
            indent: 0,
            action: None,
            menu: None,
            is_selected: false,
            is_heading: false,
        }
    }

    pub fn note(text: impl Into<String>, color: Color) -> Self {
        Self { note: Some((text.into(), color)), ..Self::of([]) }
    }

    /// What the next lines of a menu are about.
    pub fn heading(text: impl Into<String>, color: Color) -> Self {
        Self { is_heading: true, ..Self::note(text, color) }
    }

    /// One line of a menu.
    pub fn choice(text: impl Into<String>, action: T) -> Self {
        Self::of([Word::plain(text, PLAIN)]).doing(action)
    }

    pub fn doing(self, action: T) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn indented(self, indent: u8) -> Self {
        Self { indent, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let same = |(one, other): (&Word<T>, &Word<T>)| {
            (&one.text, one.color, one.action.is_some()) == (&other.text, other.color, other.action.is_some())
        };
        (self.words.len(), &self.note, self.indent, self.action.is_some())
            == (other.words.len(), &other.note, other.indent, other.action.is_some())
            && self.words.iter().zip(&other.words).all(same)
    }
}

/// What the mouse has done in a [`WordList`].
pub enum WordEvent<T> {
    Clicked(T),
    /// One row was dragged onto another. These are their actions.
    Dropped(T, T),
}

/// A widget that takes clicks, its row, and its word unless it is the row itself.
type ClickTarget = (Widget, usize, Option<usize>);

pub struct WordList<T> {
    pub widget: Widget,
    rows: Vec<WordRow<T>>,
    targets: Vec<ClickTarget>,
    pressed: Option<ClickTarget>,
}

fn text(ctx: &mut BuildContext, words: &str, color: Color, wrap: WrapMode) -> Widget {
    let margin = Thickness { left: 2.0, top: 1.0, right: 2.0, bottom: 1.0 };
    let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_margin(margin);
    TextBuilder::new(widget.with_foreground(Brush::Solid(color).into()))
        .with_text(words)
        .with_wrap(wrap)
        .with_vertical_text_alignment(fyrox_ui::VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

fn backed(widget: WidgetBuilder, color: Color, can_be_clicked: bool) -> DecoratorBuilder {
    let brush = |color| Brush::Solid(color).into();
    let border = BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into());
    DecoratorBuilder::new(border.with_pad_by_corner_radius(false).with_corner_radius(3.0.into()))
        .with_pressable(can_be_clicked)
        .with_normal_brush(brush(color))
        .with_hover_brush(brush(if can_be_clicked { HOVERED } else { color }))
        .with_pressed_brush(brush(SELECTED))
        .with_selected_brush(brush(SELECTED))
}

impl<T: Clone> WordList<T> {
    pub fn new(ctx: &mut BuildContext, name: &str, rows: Vec<WordRow<T>>) -> Self {
        let mut list = Self { widget: Widget::NONE, rows, targets: Vec::new(), pressed: None };
        let children = list.build_rows(ctx);
        list.widget = stack(ctx, children);
        ctx[list.widget].set_name(name);
        list
    }

    fn build_rows(&mut self, ctx: &mut BuildContext) -> Vec<Widget> {
        let targets = &mut self.targets;
        targets.clear();
        let build = |(index, row): (usize, &WordRow<T>)| {
            let mut line = WidgetBuilder::new();
            for (place, word) in row.words.iter().enumerate() {
                let longest = if word.text.chars().count() > LONGEST_UNBROKEN { usize::MAX } else { 1 };
                for part in word.text.splitn(longest, char::is_whitespace) {
                    // A button is lighter than its row.
                    let color = if word.color == FAINT && word.action.is_some() {
                        FAINT.lerp(PLAIN, 0.55)
                    } else {
                        word.color
                    };
                    let mut widget = text(ctx, part, color, WrapMode::NoWrap);
                    if word.action.is_some() {
                        let gap = if longest == 1 { 1.5 } else { 0.0 };
                        let margin = Thickness { left: gap, top: 1.0, right: gap, bottom: 1.0 };
                        let button =
                            WidgetBuilder::new().with_margin(margin).with_min_size([14.0, 19.0].into());
                        widget = backed(button.with_child(widget), BUTTON, true).build(ctx).to_base();
                        targets.push((widget, index, Some(place)));
                    }
                    line = line.with_child(widget);
                }
            }
            let line =
                WrapPanelBuilder::new(line).with_orientation(Orientation::Horizontal).build(ctx).to_base();
            let note = row.note.as_ref().map(|(note, color)| text(ctx, note, *color, WrapMode::Word));
            let content = stack(ctx, [line].into_iter().chain(note));
            ctx[content].set_margin(Thickness {
                left: 2.0 + INDENT_PX * f32::from(row.indent),
                top: 1.0,
                right: 2.0,
                bottom: 1.0,
            });
            let widget = backed(
                WidgetBuilder::new().with_child(content),
                if row.is_heading { HEADING } else { ROW },
                row.action.is_some(),
            );
            let widget = widget.with_selected(row.is_selected).build(ctx).to_base();
            targets.push((widget, index, None));
            widget
        };
        self.rows.iter().enumerate().map(build).collect()
    }

    /// Takes new rows. Its widgets stay if those look the same.
    pub fn show(&mut self, rows: Vec<WordRow<T>>, ui: &mut UserInterface) {
        let old = std::mem::replace(&mut self.rows, rows);
        if old.len() == self.rows.len() && old.iter().zip(&self.rows).all(|(old, new)| old.looks_like(new)) {
            let changed = self.targets.iter().filter(|(_, row, word)| {
                word.is_none() && old[*row].is_selected != self.rows[*row].is_selected
            });
            changed.for_each(|(widget, row, _)| {
                ui.send(*widget, DecoratorMessage::Select(self.rows[*row].is_selected))
            });
        } else {
            let children = self.build_rows(&mut ui.build_ctx());
            ui.send(self.widget, WidgetMessage::ReplaceChildren(children));
            self.pressed = None;
        }
    }

    pub fn handle(&mut self, message: &UiMessage) -> Option<WordEvent<T>> {
        let target = || self.targets.iter().copied().find(|(widget, ..)| *widget == message.destination());
        match *message.data()? {
            WidgetMessage::MouseDown { .. } => self.pressed = target(),
            WidgetMessage::MouseUp { button, .. } => {
                let ((_, row, word), (_, from, pressed)) = (target()?, self.pressed.take()?);
                let own = &self.rows[row];
                return match (button, word) {
                    (MouseButton::Right, _) => own.menu.clone().map(WordEvent::Clicked),
                    _ if from != row => {
                        Some(WordEvent::Dropped(self.rows[from].action.clone()?, own.action.clone()?))
                    }
                    _ if pressed != word => None,
                    (_, Some(word)) => own.words[word].action.clone().map(WordEvent::Clicked),
                    (_, None) => own.action.clone().map(WordEvent::Clicked),
                };
            }
            _ => {}
        }
        None
    }

    /// The action that `message` clicks on.
    pub fn clicked(&mut self, message: &UiMessage) -> Option<T> {
        match self.handle(message)? {
            WordEvent::Clicked(action) => Some(action),
            WordEvent::Dropped(..) => None,
        }
    }
}
