//! A menu at the pointer, with a box to type in if it asks for a value.

use super::{
    ERROR, FAINT, Widget, WordList, WordRow, button, clicked, columns, paragraph, say, scrolled, stack,
    text_box,
};
use fyrox_ui::{
    UserInterface,
    button::Button,
    core::pool::Handle,
    formatted_text::WrapMode,
    grid::{Column, Row},
    message::{KeyCode, MessageDirection, UiMessage},
    popup::{PopupBuilder, PopupMessage},
    text::Text,
    text_box::{TextBox, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
};
use std::rc::Rc;

const WIDTH: f32 = 270.0;
/// A menu of more rows than this has this height, and scrolls.
const MOST_SHOWN: usize = 24;
const TALLEST: f32 = 460.0;

/// Gives the action for what was typed, or says why that will not do.
pub type TextReader<T> = Rc<dyn Fn(&str) -> Result<T, String>>;

pub struct PopupMenu<T> {
    help: String,
    /// What its box holds at first.
    prompt: Option<(String, TextReader<T>)>,
    rows: Vec<WordRow<T>>,
}

impl<T> PopupMenu<T> {
    pub fn new(help: impl Into<String>, rows: impl IntoIterator<Item = WordRow<T>>) -> Self {
        Self { help: help.into(), prompt: None, rows: rows.into_iter().collect() }
    }

    pub fn asking(self, text: impl Into<String>, read: impl Fn(&str) -> Result<T, String> + 'static) -> Self {
        Self { prompt: Some((text.into(), Rc::new(read))), ..self }
    }
}

struct OpenPrompt<T> {
    text_box: Handle<TextBox>,
    accept: Handle<Button>,
    first: String,
    read: TextReader<T>,
}

/// A menu on the screen.
pub struct OpenMenu<T> {
    popup: Widget,
    help: Handle<Text>,
    prompt: Option<OpenPrompt<T>>,
    list: WordList<T>,
    is_over: bool,
}

impl<T: Clone> OpenMenu<T> {
    pub fn open(PopupMenu { help, prompt, rows }: PopupMenu<T>, ui: &mut UserInterface) -> Self {
        let (ctx, is_long) = (&mut ui.build_ctx(), rows.len() > MOST_SHOWN);
        let (words, list) = (paragraph(ctx, FAINT, &help), WordList::new(ctx, "Menu", rows));
        ctx[words].set_visibility(!help.is_empty());
        let mut parts = vec![words.to_base()];
        let prompt = prompt.map(|(first, read)| {
            let (text_box, accept) = (
                text_box(ctx, "Answer", &first, TextCommitMode::Immediate),
                button(ctx, "OK", "Or press Enter"),
            );
            ctx[text_box].set_height(f32::NAN).set_min_size([0.0, 24.0].into());
            ctx[text_box].formatted_text.borrow_mut().set_wrap(WrapMode::Word);
            parts.push(columns(
                ctx,
                Row::auto(),
                vec![(Column::stretch(), text_box.to_base()), (Column::strict(44.0), accept.to_base())],
            ));
            OpenPrompt { text_box, accept, first, read }
        });
        let rows = if is_long { scrolled(ctx, list.widget) } else { list.widget };
        ctx[rows].set_height(if is_long { TALLEST } else { f32::NAN });
        let content = stack(ctx, parts.into_iter().chain([rows]));
        let popup = PopupBuilder::new(WidgetBuilder::new().with_name("Popup menu").with_width(WIDTH));
        let popup = popup.with_content(content).build(ctx).to_base();
        ui.send(popup, PopupMessage::Open);
        Self { popup, help: words, prompt, list, is_over: false }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn close(&mut self, ui: &UserInterface) {
        self.is_over = true;
        ui.send(self.popup, PopupMessage::Close);
        ui.send(self.popup, WidgetMessage::Remove);
    }

    /// The action that `message` chooses. What has been typed counts even after a click elsewhere, but not after Esc.
    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<T> {
        let key = match message.data() {
            Some(WidgetMessage::KeyDown(key)) => Some(*key),
            _ => None,
        };
        let popup = message.data().filter(|_| {
            message.destination() == self.popup && message.direction() == MessageDirection::FromWidget
        });
        let (mut chosen, is_left) = (self.list.clicked(message), matches!(popup, Some(PopupMessage::Close)));
        if let Some(OpenPrompt { text_box, accept, first, read }) = &self.prompt {
            if matches!(popup, Some(PopupMessage::Open)) {
                ui.send(*text_box, WidgetMessage::Focus);
            }
            let is_accepted =
                clicked(message, *accept) || matches!(key, Some(KeyCode::Enter | KeyCode::NumpadEnter));
            if is_accepted || (is_left && ui[*text_box].text() != *first) {
                match read(ui[*text_box].text().trim()) {
                    Ok(action) => chosen = Some(action),
                    Err(cause) => say(ui, self.help, ERROR, cause),
                }
            }
        }
        if chosen.is_some() || is_left || key == Some(KeyCode::Escape) {
            self.close(ui);
        }
        chosen
    }
}
