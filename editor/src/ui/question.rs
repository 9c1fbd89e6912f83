use super::{PLAIN, Widget, button, button_row, clicked, dialog, open, paragraph, rows};
use fyrox_ui::{
    UserInterface, button::Button, core::pool::Handle, grid::Row, message::UiMessage, window::WindowMessage,
};

/// A modal question, with a button for each answer.
pub struct Question<T> {
    window: Widget,
    answers: Vec<(Handle<Button>, T)>,
}

impl<T: Clone> Question<T> {
    pub fn ask(ui: &mut UserInterface, title: &str, text: &str, answers: Vec<(&str, T)>) -> Self {
        let ctx = &mut ui.build_ctx();
        let answers: Vec<_> =
            answers.into_iter().map(|(words, answer)| (button(ctx, words, words), answer)).collect();
        let buttons = button_row(ctx, &Vec::from_iter(answers.iter().map(|(button, _)| *button)));
        let text = paragraph(ctx, PLAIN, text).to_base();
        let content = rows(ctx, vec![(Row::stretch(), text), (Row::auto(), buttons)]);
        let window =
            (dialog(title, 460.0, 140.0).can_close(false).can_maximize(false).with_close_by_esc(false))
                .with_remove_on_close(true)
                .with_content(content)
                .build(ctx)
                .to_base();
        open(ui, window, true);
        Self { window, answers }
    }

    /// The answer that `message` gives, which also closes the question.
    pub fn answer(&self, message: &UiMessage, ui: &UserInterface) -> Option<T> {
        let (_, answer) = self.answers.iter().find(|(button, _)| clicked(message, *button))?;
        ui.send(self.window, WindowMessage::Close);
        Some(answer.clone())
    }
}
