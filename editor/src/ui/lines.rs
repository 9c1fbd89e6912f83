use super::{FAINT, Widget, paragraph};
use fyrox::scene::node::Node;
use fyrox_ui::{
    BuildContext, UserInterface,
    border::BorderBuilder,
    core::{color::Color, pool::Handle},
    decorator::DecoratorBuilder,
    list_view::{ListView, ListViewBuilder, ListViewMessage},
    message::UiMessage,
    scroll_viewer::ScrollViewerBuilder,
    style::{Style, resource::StyleResourceExt},
    widget::WidgetBuilder,
};
use std::cell::Cell;

/// A widget for each of thousands of lines would stall the editor.
const PAGE: usize = 100;

/// One line of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub color: Color,
    /// The node that it is about, if any.
    pub node: Handle<Node>,
    pub text: String,
}

/// A list of sentences that can be clicked.
pub struct Lines {
    list: Handle<ListView>,
    /// The page that is showing, and how many lines there are in all.
    shown: Option<(Vec<Line>, usize)>,
    /// Where the page starts.
    first: Cell<usize>,
    when_empty: &'static str,
}

impl Lines {
    pub fn new(ctx: &mut BuildContext, when_empty: &'static str) -> Self {
        let scroller =
            ScrollViewerBuilder::new(WidgetBuilder::new()).with_horizontal_scroll_allowed(false).build(ctx);
        Self {
            list: ListViewBuilder::new(WidgetBuilder::new()).with_scroll_viewer(scroller).build(ctx),
            shown: None,
            first: Cell::new(0),
            when_empty,
        }
    }

    pub fn widget(&self) -> Widget {
        self.list.to_base()
    }

    pub fn show<'a>(
        &mut self,
        all: impl IntoIterator<Item = &'a Line, IntoIter: Clone>,
        ui: &mut UserInterface,
    ) {
        let all = all.into_iter();
        let count = all.clone().count();
        let first = Some(self.first.get()).filter(|first| *first < count).unwrap_or(0);
        self.first.set(first);
        let page = all.skip(first).take(PAGE);
        if self.shown.as_ref().is_some_and(|(lines, total)| *total == count && lines.iter().eq(page.clone()))
        {
            return;
        }
        let lines = Vec::from_iter(page.cloned());
        let turner = format!(
            "Showing {} to {} of {count}. Click here for {}.",
            first + 1,
            first + lines.len(),
            if first + PAGE < count { "the next" } else { "the first" }
        );
        let ctx = &mut ui.build_ctx();
        let item = |(color, text)| {
            let text = paragraph(ctx, color, text);
            let decorator = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(text)));
            decorator.with_normal_brush(ctx.style.property(Style::BRUSH_DARK)).build(ctx).to_base()
        };
        let texts = (count > PAGE)
            .then_some((FAINT, &*turner))
            .into_iter()
            .chain(lines.iter().map(|line| (line.color, &*line.text)))
            .chain(lines.is_empty().then_some((FAINT, self.when_empty)));
        let items = texts.map(item).collect();
        ui.send(self.list, ListViewMessage::Items(items));
        self.shown = Some((lines, count));
    }

    /// The node of the line that `message` clicks on.
    pub fn clicked(&self, message: &UiMessage, ui: &UserInterface) -> Option<Handle<Node>> {
        Some(self.shown.as_ref()?.0.get(self.clicked_row(message, ui)? - self.first.get())?.node)
            .filter(|node| node.is_some())
    }

    /// The place among all the lines of the one that `message` clicks on. A click on the row above them turns the page.
    pub fn clicked_row(&self, message: &UiMessage, ui: &UserInterface) -> Option<usize> {
        let ListViewMessage::Selection(rows) = message.data_from(self.list)? else { return None };
        let row = *rows.first()?;
        // So that the same line can be clicked again.
        ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
        let has_turner = self.shown.as_ref()?.1 > PAGE;
        let line = row.checked_sub(has_turner.into()).map(|row| self.first.get() + row);
        self.first.update(|first| if line.is_none() { first + PAGE } else { first });
        line
    }
}
