//! The mission's words, beside the briefing as the player will see it.

use super::MissionToFly;
use crate::{
    editing::{Intent, NodeId},
    ui::{self, ERROR, FAINT, Widget, button, clicked},
};
use boresight::{
    authoring::{Canvas, DataFolder, Faults, Mission, Picture, Point},
    for_the_editor::BriefingPreview,
};
use boresight_sim::scripts::LONGEST_BRIEFING;
use fyrox_ui::{
    BuildContext, Thickness, UserInterface, VerticalAlignment,
    button::Button,
    core::{color::Color, pool::Handle},
    formatted_text::WrapMode,
    grid::{Column, Row},
    message::UiMessage,
    text::{Text, TextMessage},
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::WindowMessage,
};
use std::thread::{self, JoinHandle};

const PAGE_SCALE: f32 = 0.66;
/// In place of the mission's scenery, which lies behind the page.
const BACKDROP: Color = Color::opaque(84, 116, 150);
const BOXES: [(&str, f32); 4] =
    [("Title", 24.0), ("Briefing text", 190.0), ("After a win", 62.0), ("After a loss", 62.0)];

pub struct BriefingDialog {
    window: Widget,
    boxes: [Handle<TextBox>; 4],
    canvas: Handle<Canvas>,
    status: Handle<Text>,
    accept: Handle<Button>,
    cancel: Handle<Button>,
    mission: NodeId,
    preview: BriefingPreview,
    loading: Option<JoinHandle<Result<BriefingPreview, Faults>>>,
    has_errors: bool,
    is_stale: bool,
}

impl BriefingDialog {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let boxes = BOXES.map(|(name, height)| {
            let text_box = TextBoxBuilder::new(ui::control(name).with_height(height))
                .with_text_commit_mode(TextCommitMode::Immediate);
            text_box
                .with_multiline(height > 24.0)
                .with_wrap(WrapMode::Word)
                .with_vertical_text_alignment(VerticalAlignment::Top)
                .build(ctx)
        });
        let (status, accept, cancel) = (
            ui::paragraph(ctx, FAINT, ""),
            button(ctx, "Done", "Keep these words"),
            button(ctx, "Cancel", "Leave the words as they were"),
        );
        let form = Vec::from_iter(
            BOXES
                .iter()
                .zip(boxes)
                .flat_map(|((name, _), text_box)| [ui::label(ctx, name).to_base(), text_box.to_base()]),
        );
        let (form, buttons) = (ui::stack(ctx, form), ui::button_row(ctx, &[accept, cancel]));
        let size = BriefingPreview::SIZE * PAGE_SCALE;
        let canvas = Canvas::build(
            WidgetBuilder::new()
                .with_name("Briefing page")
                .with_width(size.x)
                .with_height(size.y)
                .with_margin(Thickness::uniform(4.0)),
            ctx,
        );
        let left = ui::rows(ctx, vec![(Row::stretch(), form), (Row::auto(), buttons)]);
        let right = ui::rows(ctx, vec![(Row::auto(), canvas.to_base()), (Row::stretch(), status.to_base())]);
        let content = ui::columns(
            ctx,
            Row::stretch(),
            vec![(Column::stretch(), left), (Column::strict(size.x + 8.0), right)],
        );
        let window = ui::dialog("Briefing and debrief", 1200.0, 560.0)
            .can_close(false)
            .with_close_by_esc(false)
            .can_maximize(false)
            .can_resize(false);
        let window = window.with_content(content).build(ctx).to_base();
        Self {
            window,
            boxes,
            canvas,
            status,
            accept,
            cancel,
            mission: NodeId::NONE,
            preview: Default::default(),
            loading: None,
            has_errors: false,
            is_stale: false,
        }
    }

    pub fn open(
        &mut self,
        (node, mission): (NodeId, &Mission),
        flight: Result<MissionToFly, Faults>,
        data: &DataFolder,
        ui: &UserInterface,
    ) {
        let texts = [&mission.title, &mission.briefing, &mission.debrief_won, &mission.debrief_lost];
        self.boxes
            .into_iter()
            .zip(texts)
            .for_each(|(text_box, text)| ui.send(text_box, TextMessage::Text(text.clone())));
        let data = data.clone();
        self.loading = Some(thread::spawn(move || {
            flight.and_then(|flight| BriefingPreview::of(&flight.mission, &data, &flight.library))
        }));
        (self.mission, self.preview, self.has_errors, self.is_stale) =
            (node, BriefingPreview::default(), false, true);
        ui::open(ui, self.window, true);
        ui.send(self.boxes[1], WidgetMessage::Focus);
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_some()
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Intent> {
        self.is_stale |= message.data::<TextMessage>().is_some()
            && self.boxes.iter().any(|text_box| message.destination() == *text_box);
        if clicked(message, self.accept) || clicked(message, self.cancel) {
            ui.send(self.window, WindowMessage::Close);
        }
        clicked(message, self.accept).then(|| {
            let (node, texts) = (self.mission, self.boxes.map(|text_box| ui[text_box].text()));
            Intent::change("Write Briefing", move |edit| {
                edit.change_script(node, |own: &mut Mission| {
                    [own.title, own.briefing, own.debrief_won, own.debrief_lost] = texts.clone()
                })
            })
        })
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) {
        if let Some(loading) = self.loading.take_if(|loading| loading.is_finished()) {
            let preview = loading.join().ok().and_then(Result::ok);
            (self.has_errors, self.preview, self.is_stale) =
                (preview.is_none(), preview.unwrap_or_default(), true);
        }
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let (texts, mut picture) = (self.boxes.map(|text_box| ui[text_box].text()), Picture::new(PAGE_SCALE));
        picture.fill_box(Point::zeros(), BriefingPreview::SIZE, BACKDROP);
        self.preview.draw(&texts[0], &texts[1], &mut picture);
        ui[self.canvas].show(picture);
        let (color, words) = match texts[1..].iter().map(|text| text.chars().count()).max().unwrap_or(0) {
            count if count > LONGEST_BRIEFING => (
                ERROR,
                format!("One text has {count} letters, and only its first {LONGEST_BRIEFING} are shown."),
            ),
            _ if self.has_errors => {
                (ERROR, "The map and the forces show once the mission has no errors.".into())
            }
            _ => (FAINT, "A control's name in braces, such as {Gun}, shows the player's own button.".into()),
        };
        ui::say(ui, self.status, color, words);
    }
}
